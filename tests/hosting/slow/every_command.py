"""A way to send each command that is accepted, so that one argument at a time can be spoiled with the rest in order.

An argument that is a function stands for an id, which it finds or makes at the table.
"""

import re
from contextlib import closing, contextmanager
from functools import cache

from campaigns.ledger.registry import COMMANDS
from showdowns.models import Rulebook
from tests.group import survivors
from tests.hosting.players import Player
from tests.ledger.test_access import QUERIES, ROUTES

# What the table has named itself is hostile from the start, and as long as it may be, for the commands that look it up.
ODD = "<x-x b='2\">🏮\u202eשלום".ljust(60, "ß")
GEAR, EVENT, SURVIVOR, MONSTER = ((ODD + each).ljust(100, "ﷺ") for each in "gesm")
KNIGHT = "Dung Beetle Knight"


def lay_table(owner, kind):
    """A scenario of that rulebook, or else a settlement with one of everything that a command can name."""
    if kind in Rulebook.values:
        return owner.open_scenario(kind)
    return owner.found(
        name=ODD,
        survivors=survivors(Ada={"name": SURVIVOR, "gear": ["Bone Axe", GEAR], "fighting_arts": ["Tumble", ODD]}),
        storage={"Bone Axe": 2, "Monster Bone": 9, "Monster Hide": 9, "Monster Organ": 9, GEAR: 2},
        timeline=[{"year": 12, "event": "Black Harvest", "rank": 1}],
        defeated=[{"monster": MONSTER, "level": 1}],
        locations=["Lantern Hoard", "Bone Smith", ODD],
        nemeses=["Butcher", MONSTER],
        own_cards=[{"kind": "gear", "name": GEAR}, {"kind": "resource", "name": ODD}],
        loadouts=[{"name": ODD, "gear": [GEAR, *[None] * 8]}],
        prices=[{"card": GEAR, "amounts": {"bone": 1}}],
        bonuses=[{"source": ODD, "gives": "survival", "amount": 1}],
        buried=["Zanbato"],
        endeavors=5,
        variants=["Arc Survivors"],
    )


def pages_of(table):
    """The address of every page that shows something of the table."""
    if not table.is_settlement:
        return [table.address, table.history_page, table.members_page, "/scenarios/"]
    values = {"pk": table.pk, "key": ada(table), "number": 1}
    routes = [each for each in ROUTES if "/do/" not in each]
    pages = ["/" + re.sub(r"<\w+:(\w+)>", lambda found: str(values[found[1]]), each) for each in routes]
    pages = [page + next((query for end, query in QUERIES.items() if page.endswith(end)), "") for page in pages]
    pages += [f"{table.address}showdowns/1/?as={who}" for who in ("monster", values["key"])]
    edited = [f"{table.address}own-cards/edit/?it={it}" for it in ("gear.bone-axe", "monster.butcher")]
    return ["/", *pages, f"{table.address}own-cards/?card={own_gear(table)}", *edited]


def survivor(name):
    return cache(lambda table: next(each["key"] for each in table.read()["survivors"] if each["name"] == name))


def row_of(rows):
    return cache(lambda table: table.read()[rows][0]["id"])


def own_card(kind, name):
    return cache(lambda table: next(each["id"] for each in table.read(f"/cards?kind={kind}") if each["name"] == name))


def run(table):
    return table.read()["events"][-1]["run"]


def last_reminder(table):
    return table.read("/showdowns/1")["reminders"][-1]["number"] if table.read("/showdowns") else 1


def invitation(table):
    table.invite()
    return table.read("/group")["invitations"][-1]["id"]


def member(table):
    with closing(Player(table.owner.server)) as friend:
        return table.admit(friend)


ada, bram, entry, own_gear = survivor(SURVIVOR), survivor("Bram"), row_of("timeline"), own_card("gear", GEAR)


class Example:
    """A command with its arguments, and the examples that must be played before it."""

    def __init__(self, command, /, *before, **arguments):
        self.command, self.before, self.arguments = command, before, arguments
        self.family = command.partition(".")[0].replace("scenario", "damsel")

    def __str__(self):
        return self.command

    def arguments_at(self, table):
        def filled(value):
            return [*map(filled, value)] if isinstance(value, list) else value(table) if callable(value) else value

        return {name: filled(value) for name, value in self.arguments.items()}

    def prepare(self, table):
        for step in self.before:
            step.play(table)

    def play(self, table):
        self.prepare(table)
        table.do(self.command, **self.arguments_at(table))

    @contextmanager
    def ready_at(self, table):
        """Bring the table to where the command is accepted, give its arguments, and rewind afterwards."""
        began = table.revision
        self.prepare(table)
        try:
            yield self.arguments_at(table)
        finally:
            if table.revision > began:
                table.do("history.rewind", revision=began + 1)


def newest(table):
    return table.revision


def roads(table):
    """The ways in which commands reach this table, as methods of a player. Scenarios have no API."""
    return [Player.by_page, Player.by_api] if table.is_settlement else [Player.by_page]


X = Example
TAP = X("storage.change", card=GEAR, by=1)
BY_HAND = X("story.play", event=EVENT)
MASKED = X("grid.equip", X("storage.change", card="Forsaker Mask", by=1), survivor=bram, card="Forsaker Mask")
FITTEST = X("settlement.principle", card="Survival of the Fittest", value=True)
AGE = X("story.answer", X("story.play", FITTEST, event="Age", rank=3), run=run, picks=[bram])
ROLLED = X("story.answer", AGE, run=run, faces=[5, 5])
HUNT = X("phase.depart", X("party.tick", survivor=ada, value=True), X("hunt.choose", monster="White Lion", level="1"))
VICTORY = {"level": "1", "outcome": "victory", "party": [ada], "died": [], "wounded": [ada]}
FIGHT = X("showdown.start", monster=KNIGHT, level="1", party=[ada, bram], on_board=True)
THEIR_TURN = X("showdown.end_turn", X("showdown.end_turn", FIGHT))
MINIATURES = X("showdown.habit", THEIR_TURN, what="on_board", value=False)
STRIKE = X("showdown.strike", MINIATURES, survivor=ada, weapon="Bone Axe")
NAMED = X("showdown.name_card", X("showdown.end_turn", FIGHT), name="Smash Shot")
STONE = X("grid.equip", X("storage.change", card="Founding Stone", by=1), survivor=bram, card="Founding Stone")
TORN = X("showdown.note", FIGHT, what="injuries", name="Torn Achilles Tendon", survivor=ada)

SETTLEMENT = [
    X("history.undo", TAP, revision=newest),
    X("history.rewind", TAP, revision=newest),
    X("group.invite"),
    X("group.revoke", invitation=invitation),
    X("group.share", on=True),
    X("group.role", member=member, value="viewer"),
    X("group.remove", member=member),
    X("develop.endeavor", card="Lantern Hoard", name="Innovate", spender=bram, pay={"Monster Bone": 1}),
    X("develop.other", note=EVENT, spender=ada),
    X("develop.craft", card=GEAR, pay={"Monster Bone": 1}),
    X("develop.build", X("develop.cost", kind="location", card="Skinnery"), card="Skinnery", spender=ada),
    X("develop.cost", kind="gear", card=GEAR, cost={"bone": 1}, named=ODD),
    X("price.forget", price=row_of("prices")),
    TAP,
    X("develop.craft_set", card="Rawhide Armor", survivor=ada),
    X("goal.pin", card=GEAR),
    X("party.as_last_year", X("party.tick", survivor=bram, value=True), go=True),
    X("grid.equip", survivor=ada, card=GEAR),
    X("grid.unequip", survivor=ada, slot=1),
    X("grid.archive", survivor=ada, slot=1),
    X("grid.swap", survivor=ada, slot=1, other=2),
    X("grid.empty", survivor=ada),
    X("grid.take_over", survivor=bram, holder=ada),
    X("grid.adjust", survivor=ada, what="head", by=1),
    X("loadout.save", survivor=ada, name=ODD),
    X("loadout.wear", survivor=ada, name=ODD),
    X("loadout.remove", name=ODD),
    X("buried.add", card=GEAR, embalmer=ada),
    X("buried.harvest", year=13),
    X("buried.resolve", piece=row_of("burials"), fate="calcified"),
    X("own_card.add", kind="gear", name=EVENT),
    *(X("own_card.write", card=own_gear, fact=each, value="7") for each in ("name", "text", "keywords", "speed")),
    X("own_card.kind", card=own_card("resource", ODD), value="gear"),
    X("own_card.remove", card=own_card("resource", ODD)),
    X("own_card.match", card=own_gear, name="Bone Dagger"),
    X("own.open", section="ai_cards", name=EVENT, monster=MONSTER),
    *(X("own.write", it="gear.bone-axe", at=each, value="7") for each in ("strength", "text", "source")),
    X("own.write", X("own.open", section="events", name="Ours"), it="event.ours", at="name", value=EVENT),
    *(X("own.add", it="gear.bone-axe", at=each, choice=ODD) for each in ("keywords", "recipes/0/cost")),
    X("own.remove", it="gear.bone-axe", at="keywords/0"),
    X("own.move_up", it="event.plague", at="steps/1"),
    X("own.confirm", it="event.intimacy"),
    X("own.finish", X("own.open", section="events", name="Draft"), it="event.draft"),
    X("own.discard", X("own.add", it="gear.bone-axe", at="modifiers"), it="gear.bone-axe"),
    X("own.restore", X("own.write", it="gear.bone-axe", at="speed", value="9"), it="gear.bone-axe"),
    X("own.remember", BY_HAND, run=run, low=1, high=2),
    X("own_pack.import", text="{name: Ours, gear: [{name: Bone Axe, strength: 4}]}"),
    X("own_pack.take", source=cache(lambda table: table.owner.found(name=ODD).pk)),
    X("phase.go", step="depart"),
    X("phase.onward", seen="develop"),
    X("phase.event", name=EVENT),
    X("bonus.add", source=EVENT, gives="survival", amount=1),
    X("bonus.remove", bonus=row_of("bonuses")),
    X("party.tick", survivor=ada, value=True),
    X("hunt.choose", monster=MONSTER, level="1"),
    X("hunt.move", HUNT, piece="party", value=1),
    X("hunt.enter", HUNT, space=1),
    X("hunt.revealer", HUNT, value=ada),
    X("develop.deck", card=EVENT, value=True),
    X("settlement.tally", name=EVENT, by=1),
    X("settlement.campaign", value="People of the Stars"),
    X("settlement.variant", name="Scouts", value=True),
    X("field.set", name="Tenet knowledge", value=ODD, survivor=ada),
    X("settlement.spoilers", value=True),
    X("story.reroll", ROLLED, run=run, card="Survival of the Fittest: Bram"),
    X("hand.change", BY_HAND, run=run, who=ada, what="damage", by=1, token=True, location="head"),
    X("hand.card", BY_HAND, run=run, card=EVENT, who=ada, by=1, kind="disorder"),
    X("hand.settlement", BY_HAND, run=run, what="endeavors", by=1),
    X("hand.roll", BY_HAND, run=run, die="location"),
    X("hunt.event", HUNT, name=EVENT),
    X("hunt.ambush", HUNT, value="monster"),
    X("settlement.name", value=EVENT),
    X("settlement.notes", value=EVENT),
    X("settlement.edition", value="1.6"),
    X("settlement.count", field="survival_limit", by=1),
    X("settlement.gain", kind="innovation", card=EVENT),
    X("settlement.lose", kind="location", card=ODD),
    X("settlement.principle", card="Graves", value=True),
    X("settlement.nemesis", card=MONSTER, level=1, value=True),
    X("settlement.milestone", key="first_death", value=True),
    X("defeated.add", card=MONSTER),
    X("defeated.remove", encounter=row_of("encounters")),
    X("sets.add", name="Gorm"),
    X("sets.remove", name=KNIGHT),
    X("paper.catch_up", year=12, ticked=[entry], reached=["first_death"], played=["Secret Meeting 2"]),
    X("paper.copying", value=True),
    BY_HAND,
    X("story.start", X("survivor.set", survivor=ada, field="courage", value=3), run=run),
    X("story.answer", X("story.play", event="Rumbling in the Dark"), run=run, picks=[ada]),
    X("story.answer", X("effect.draw", BY_HAND, run=run, kind="resource"), run=run, amounts={"Skull": 1}),
    X("story.answer", X("showdown.record", monster=MONSTER, **VICTORY), run=run, amounts={"basic": 1}),
    X("story.skip", BY_HAND, run=run),
    X("story.stop", BY_HAND, run=run),
    X("effect.change", BY_HAND, run=run, what="courage", by=1, who=[ada]),
    X("effect.card", BY_HAND, run=run, card=EVENT, kind="disorder", who=[ada]),
    X("effect.draw", BY_HAND, run=run, kind="disorder", who=[ada]),
    X("effect.death", BY_HAND, run=run, who=[ada]),
    X("effect.damage", BY_HAND, run=run, location="head", points=1, who=[ada]),
    X("effect.schedule", BY_HAND, run=run, name=EVENT, years=1),
    X("effect.note", BY_HAND, run=run, text=EVENT),
    X("survivor.add", sexes={"1": "F"}, names={"1": SURVIVOR}),
    X("survivor.import", survivors=[{"name": "Ivo", "sex": "M"}]),
    X("survivor.birth", mother=ada, father=bram, sex="F"),
    X("survivor.count", survivor=ada, field="insanity", by=1),
    X("survivor.set", survivor=ada, field="strength", value=1),
    *(X("survivor.write", survivor=bram, field=each, value=EVENT) for each in ("name", "exhausted_as")),
    X("survivor.notes", survivor=ada, value=EVENT),
    X("survivor.year", survivor=ada, field="born_year", value=1),
    X("survivor.sex", survivor=ada, value="M"),
    X("survivor.tick", survivor=ada, field="retired", value=True),
    X("survivor.weapon_type", survivor=ada, value=EVENT),
    X("survivor.gain", survivor=ada, kind="fighting_art", card=EVENT, instead_of=ODD),
    X("survivor.lose", survivor=ada, card=ODD),
    X("survivor.card_note", survivor=ada, card=ODD, value=EVENT),
    X("survivor.token", survivor=ada, what="luck", by=1),
    X("survivor.use", MASKED, survivor=bram, card="Forsaker Mask", name="Build the Mask Maker"),
    X("survivor.mark", survivor=ada, name=EVENT),
    X("survivor.parent", survivor=bram, side="mother", value=ada),
    X("survivor.die", survivor=bram, cause=EVENT),
    X("survivor.revive", X("survivor.die", survivor=ada), survivor=ada),
    X("survivor.remove", survivor=bram),
    X("timeline.add", name=EVENT, year=10),
    X("timeline.move", entry=entry, value=13),
    X("timeline.rank", entry=entry, value=2),
    X("timeline.remove", entry=entry),
    X("timeline.tick", entry=entry),
    X("timeline.play", entry=entry),
    X("timeline.advance"),
    X("timeline.year", value=11),
    X("showdown.record", monster=MONSTER, **VICTORY | {"party": [ada, bram], "died": [bram]}),
    FIGHT,
    X("showdown.end_turn", FIGHT),
    X("showdown.answer", STRIKE),
    X("showdown.reroll", X("showdown.answer", FITTEST, STRIKE), card="Survival of the Fittest"),
    X("showdown.walk", THEIR_TURN, survivor=ada, column=1, row=1),
    STRIKE,
    X("showdown.activate", THEIR_TURN, survivor=ada),
    X(
        "showdown.spend_survival",
        X("showdown.mark", THEIR_TURN, survivor=bram, what="knocked_down"),
        survivor=ada,
        action="encourage",
        other=bram,
    ),
    X("showdown.end_act", THEIR_TURN, survivor=ada),
    X("showdown.wound", THEIR_TURN, survivor=ada, weapon="Bone Axe"),
    X("showdown.effect", FIGHT, do="attack", target=ada, speed=1, accuracy=2, damage="1"),
    X("showdown.effect", FIGHT, do="roll_ball", target=ada, way="towards", amount="2", damage="1"),
    X("showdown.adjust", FIGHT, survivor=ada, what="insanity", by=1),
    X("showdown.fill_boxes", FIGHT, survivor=ada, location="arms", filled=1),
    X("showdown.mark", FIGHT, survivor=ada, what="stinky"),
    *(X("showdown.note", FIGHT, what=each, name=GEAR, survivor=ada) for each in ("tactic", "lost_gear")),
    X("showdown.note", FIGHT, what="loot", name=GEAR),
    X("showdown.adjust_monster", FIGHT, what="wounds_left", by=-1),
    X("showdown.mark_monster", FIGHT, what="sundered"),
    X("showdown.move_card", FIGHT, deck="ai", source="draw", to="discard"),
    X("showdown.place", FIGHT, piece=ada, column=1, row=1),
    X("showdown.face", FIGHT, direction="east"),
    X("showdown.add_terrain", FIGHT, name="Stone Column"),
    X("showdown.remove_terrain", FIGHT, piece="tile:0"),
    X("showdown.declare", FIGHT, outcome="victory"),
    X("showdown.habit", FIGHT, what="app_draws", value=True),
    X("showdown.app_rolls", FIGHT, dice="monster"),
    X("showdown.way", FIGHT, way="miniatures"),
    X("showdown.draw_terrain", FIGHT, name="Tall Grass"),
    X("showdown.adjust_counter", FIGHT, name="age", by=1, survivor=ada),
    NAMED,
    X("showdown.play_again", X("showdown.effect", NAMED, do="bleed", target=ada), target=bram),
    X("showdown.use", THEIR_TURN, STONE, survivor=bram, action="Sling the Founding Stone"),
    X("showdown.offer", TORN, number=last_reminder, take=False),
]

DEN = X("aya.start")
HER_TURN = X("aya.correct", DEN, what="phase", value="aya")
AYA = [
    DEN,
    X("aya.patrol", DEN, face=1),
    HER_TURN,
    X("aya.shift", X("aya.patrol", X("aya.correct", DEN, what="sword", value="in play"), face=1), location=1),
    *(X(f"aya.{each}", HER_TURN, column=6, row=16) for each in ("move", "spear", "place")),
    X("aya.place_antelope", DEN, column=12, row=7),
]

TYPES = [X("damsel.enter_type", side=side, name=ODD, move=4, cost=5) for side in ("attacker", "defender")]
UNITS = [X("damsel.take_unit", each, side=each.arguments["side"], type=ODD, stands=2) for each in TYPES]
MEADOW = X("damsel.close_muster", *UNITS)
HILL = X("damsel.terrain", MEADOW, name=ODD, width=4, depth=4, face=1)
DEPLOYMENT = X("damsel.edge", MEADOW, face=1)
BATTLE = X("damsel.begin", DEPLOYMENT)
ITEM = X("damsel.equip", UNITS[0], unit=1, name=ODD, cost=1)
DAMSEL = [
    X("scenario.rename", value=EVENT),
    X("scenario.forget", TYPES[0], name=ODD),
    X("damsel.agree", points=500, width=48, depth=48),
    X("damsel.tribe", side="attacker", value=ODD),
    TYPES[0],
    X("damsel.recall_type", TYPES[0], side="defender", name=ODD),
    X("damsel.drop_type", TYPES[0], side="attacker", name=ODD),
    UNITS[0],
    X("damsel.resize_unit", UNITS[0], unit=1, by=1),
    X("damsel.dismiss_unit", UNITS[0], unit=1),
    ITEM,
    X("damsel.unequip", ITEM, unit=1, name=ODD),
    HILL,
    X("damsel.move_terrain", HILL, piece=3, column=2, row=2),
    X("damsel.remove_terrain", HILL, piece=3),
    DEPLOYMENT,
    X("damsel.place", DEPLOYMENT, unit=1, column=2, row=2),
    X("damsel.reserve", DEPLOYMENT, unit=2, held=False),
    X("damsel.reinforcements", BATTLE, face=4),
    X("damsel.stands", BATTLE, unit=1, by=-1),
    X("damsel.remove_unit", BATTLE, unit=2),
    X("damsel.end_turn", BATTLE, turn=1),
    X("damsel.correct", BATTLE, stage="battle", turn=2, edge="north"),
]

# In the example encounter, figure 1 is the Warden on (2, 5), 3 a hound and 6 the Reactive Lurker. Item 7 is a trap.
CHARACTER = X("maladum.enter_character", name=ODD, side="beasts", health=2)
ROUND = X("maladum.next_round")
TRAP = X("maladum.set_trap", ROUND, figure=1, item=7, column=3, row=5)
FREE_ATTACK = X("maladum.start_turn", X("maladum.place", figure=1, column=7, row=7), ROUND, figure=1)
MALADUM = [
    CHARACTER,
    X("maladum.add", CHARACTER, name=ODD, column=1, row=1),
    X("maladum.adjust", figure=1, what="health", by=-1),
    X("maladum.prone", figure=1, value=True),
    X("maladum.dread", pegs="blue", by=1),
    X("maladum.resize", columns=12, rows=12),
    X("maladum.lay", feature="wall", column=1, row=1),
    X("maladum.place", figure=1, column=1, row=1),
    X("maladum.remove", figure=1),
    X("maladum.give_item", figure=1, name=ODD),
    X("maladum.part_with_item", figure=1, item=7, to=2),
    X("maladum.correct", round=2, phase="beasts"),
    X("maladum.start_turn", ROUND, figure=1),
    X("maladum.move", ROUND, figure=1, column=2, row=4),
    X("maladum.attack", ROUND, figure=1, defender=3, hits=1),
    TRAP,
    X("maladum.flip_trap", TRAP, trap=7, face_down=True),
    X("maladum.pick_up_trap", TRAP, figure=1, trap=7),
    X("maladum.other_action", ROUND, figure=1),
    X("maladum.withdraw", ROUND, figure=6),
    X("maladum.resolve_attack", FREE_ATTACK, hits=1),
    X("maladum.waive_attack", FREE_ATTACK),
    X("maladum.resolve_trap", X("maladum.move", TRAP, figure=3, column=3, row=5, forced=True), hits=1),
    X("maladum.resolve_pit", X("maladum.move", ROUND, figure=3, column=6, row=3, forced=True), stops=True),
]

EXAMPLES = [*SETTLEMENT, *AYA, *DAMSEL, *MALADUM]
WITHOUT_ARGUMENTS = [X(name) for name, command in COMMANDS.items() if not command.schema.model_fields]
