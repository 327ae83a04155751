"""Plays one row of the tables in `cases/`: `card | given | play | expected`, with semicolons between the parts of each.

Ada holds the card. She has 2 survival of at most 9, movement 5 and nothing else. Bo stands beside her and Cy far away,
and she is adjacent to the front of a level 2 monster with toughness 8, whose cards the players read themselves.
A part that begins with "Bo" or "Cy" is about that survivor. A row that plays `at MOMENT` does so outside a showdown.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

import yaml

from campaigns.language.cards import FIST_AND_TOOTH, CardRules
from campaigns.language.conditions import OF_SETTLEMENT
from campaigns.language.evaluator import Evaluator
from campaigns.language.modifiers import Modifier
from campaigns.language.preview import Preview
from campaigns.language.snapshot import Hand, Situation, Snapshot, neighbours
from campaigns.language.steps.base import read_step
from campaigns.language.terms import TOTALS
from campaigns.language.words import ARMORED, COLOURS, MASTER, SPECIALIST, SurvivalAction
from showdowns.engine import commands
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.board.terrain import KINDS, TerrainKind
from showdowns.engine.errors import Illegal
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.pending import Attacking
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Deployment, MonsterSheet, Placed, Setup
from showdowns.engine.start import start
from showdowns.engine.survivors import actions, attacks, numbers
from showdowns.engine.words import Outcome, Phase, Statistic
from tests.cards import shipped

MIDDLE = 4
BESIDE = {"above": 1, "left": 3, "right": 5, "below": 7}
PLACES = {"front": Space(11, 10), "blind spot": Space(11, 7), "flank": Space(10, 9), "afar": Space(11, 13)}
OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
LEARNED = CardRules(
    "Every survival action",
    "innovation",
    modifiers=tuple(Modifier(survival_action=action) for action in ("encourage", "dash", "surge")),
)
TERRAIN = KINDS | {name: TerrainKind(name) for name in ("Acanthus Plant", "Flower Patch")}
AI_CARDS = 30


def whose(part):
    name, _, rest = part.partition(" ")
    return (name.lower(), rest) if name in ("Bo", "Cy") else ("ada", part)


@dataclass
class Person:
    numbers: dict = field(default_factory=lambda: {"movement": 5, "survival": 2, "survival_limit": 9})
    tokens: dict = field(default_factory=dict)
    colours: dict = field(default_factory=dict)
    cards: list = field(default_factory=list)
    grid: dict = field(default_factory=dict)
    notes: dict = field(default_factory=dict)
    ticks: set = field(default_factory=set)

    def take(self, card):
        if card.kind == "gear":
            self.grid[next(slot for slot in (MIDDLE, 0, 2, 6, 8, 1, 3, 5, 7) if slot not in self.grid)] = card
        else:
            self.cards.append(card)

    def complete_affinities(self, card):
        """Blanks meet its edges, and permanent affinities make up the rest."""
        for edge, slot in neighbours(MIDDLE):
            if edge in card.affinities:
                self.grid[slot] = CardRules(f"Blank {edge}", affinities={OPPOSITE[edge]: card.affinities[edge]})
        self.colours = dict(Counter(card.bonus_needs.get("complete")) | Counter(card.affinities.values()))

    def snapshot(self, key, settlement):
        def of_kind(*kinds):
            return tuple(card for card in self.cards if card.kind in kinds)

        types = of_kind("weapon_type")
        hand = Hand(
            traits=of_kind("fighting_art", "disorder", "ability", "impairment", "injury", "status"),
            grid=self.grid,
            armor_sets=of_kind("armor_set"),
            weapon_types=types,
            settlement=settlement,
            weapon_type=types[0].name if types else "",
            notes=self.notes,
        )
        lacking = {colour: count - hand.complete[colour] for colour, count in self.colours.items()}
        hand = replace(hand, adjustments=lacking)
        return Snapshot(key, key.title(), self.numbers, hand, self.tokens, ticks=frozenset(self.ticks))


class Given:
    """What a row's second column sets up."""

    def __init__(self, card, parts):
        self.card, self.people = card, {"ada": Person(), "bo": Person(), "cy": Person()}
        self.settlement, self.tiles, self.place = [], [], PLACES["front"]
        self.monster = MonsterSheet("White Lion", 2, {Statistic.MOVEMENT: 6, Statistic.TOUGHNESS: 8})
        if "new" not in parts:
            self.take(self.people["ada"], card)
        if card.kind == "armor_set":
            parts = [*(f"+{piece}" for piece in shipped.rows()[card.kind, card.name].pieces), *parts]
        for key, part in map(whose, parts):
            self.read(self.people[key], part)
        weapons = [each for each in self.people["ada"].grid.values() if each.weapon]
        self.weapon = weapons[-1] if weapons else FIST_AND_TOOTH  # the last that was given

    def take(self, person, card):
        self.settlement.append(card) if card.kind in OF_SETTLEMENT else person.take(card)

    def read(self, person, part):
        word, _, rest = part.partition(" ")
        if part.startswith("+"):
            self.take(person, self.card if part == "+it" else shipped.named(part[1:]))
        elif word in BESIDE:
            person.grid[BESIDE[word]] = shipped.named(rest)
        elif part in PLACES:
            self.place = PLACES[part]
        elif part == "affinities":
            person.complete_affinities(self.card)
        elif part in ("specialist", "master"):
            person.numbers["weapon_proficiency"] = SPECIALIST if part == "specialist" else MASTER
        elif part in ("female", "retired", "returning"):
            person.ticks.add(part)
        elif part == "nemesis":
            self.monster = replace(self.monster, nemesis=True)
        elif word == "against":
            self.monster = replace(self.monster, name=rest, size=shipped.rows()["monster", rest].size)
        elif word == "noted":
            person.notes[self.card.name] = rest
        elif word == "type":
            person.take(shipped.cards()["weapon_type", rest])
        elif word == "tile":
            self.tiles.append(Placed(rest, TERRAIN[rest].at(10, 10).area))
        elif word in COLOURS:
            person.colours[word] = int(rest)
        elif word.endswith("_tokens"):
            person.tokens[word.removesuffix("_tokens")] = int(rest)
        elif part != "new":
            person.numbers[word] = int(rest)

    @property
    def party(self):
        return [person.snapshot(key, tuple(self.settlement)) for key, person in self.people.items()]


class Table:
    """What both sides can be asked."""

    def holds(self, part):
        key, part = whose(part)
        wanted = not part.startswith("not ")
        part, _, about = part.removeprefix("not ").partition(" @ ")
        if number := re.fullmatch(r"((?:monster )?[a-z_]+) (-?\d+)", part):
            found = self.number(key, number[1], self.situated(key, about))
            return (found == int(number[2])) == wanted or found
        word, _, rest = part.partition(" ")
        return bool(self.fact(key, word, rest, self.situated(key, about))) == wanted

    def situated(self, key, about):
        """After an @ stands the gear in question, or what a roll or a harm is about."""
        view = self.view(key)
        if any(name == about for kind, name in shipped.cards() if kind == "gear"):
            return view.given(gear=shipped.named(about))
        return view.given(about=frozenset(about.split(", "))).counting(die=5, amount=3) if about else view

    def number(self, key, what, view):
        if what == "armor":
            return min(self.number(key, f"{location}_armor", view) for location in ARMORED)
        return view.total(what).value if what in TOTALS else view.count(what)

    def fact(self, key, word, rest, view):
        asking = {"forbids": view.forbids, "allows": view.allows, "immune": view.immune, "is": view.is_}
        asking |= {"has": view.has, "carries": view.carries, "knows": view.survival_actions.__contains__}
        asking["rule"] = lambda rule: rule in view.rules_of(view.situation.gear or self.given.weapon)
        asking["says"] = lambda text: any(text in line for line in self.lines(key))
        return asking[word](rest)


class Story(Table):
    def __init__(self, given):
        self.given, self.said = given, {}
        self.party = {each.key: each for each in given.party}

    def view(self, key, about="", amount=None):
        monster = self.given.monster
        facts = {"in showdown": False, "standing": True, "special showdown": False, "victory": True}
        counts = {"level": monster.level, "monster_size": monster.size, "population": 25, "amount": amount}
        situation = Situation(facts | {"nemesis": monster.nemesis, "on hunt": True}, counts.get, monster=monster.name)
        return Evaluator(self.party[key], replace(situation, about=frozenset([about])))

    def play(self, part):
        moment, _, detail = part.removeprefix("at ").partition(" ")
        preview = Preview({key: self.view(key, detail) for key in self.party}, lambda *use: 0)
        preview.play(moment, int(detail) if detail.isdecimal() else 0)
        self.party, self.said = {key: view.survivor for key, view in preview.party.items()}, preview.lines

    def lines(self, key):
        return [text for _, text in self.said[key]]


class Showdown(Table):
    STEPS = {
        "falls": {"do": "knock_down"},
        "dies": "die",
        "is run over": {"do": "move", "way": "forward", "amount": 4},
        "is attacked": {"do": "attack", "speed": 2, "accuracy": 5, "damage": 1},
        "is targeted": {"do": "target", "lines": ["closest survivor"]},
        "is thrown": {"do": "knockback"},
    }

    def __init__(self, given):
        given.settlement.append(LEARNED)
        self.given, party = given, given.party
        held = [card for each in party for card in each.hand.cards]
        cards = {key_of(card): card for card in (*shipped.cards().values(), *held, given.card)}
        away = Direction.NORTH if given.place == PLACES["blind spot"] else Direction.SOUTH
        spaces = (given.place, given.place.moved(away), Space(3, 15))
        setup = Setup(
            replace(given.monster, deck={"basic": AI_CARDS}),
            tuple(map(Sheet.of, party)),
            tuple(cards.values()),
            tuple(map(key_of, given.settlement)),
            Deployment(Space(11, 8), Direction.SOUTH, spaces, tuple(given.tiles)),
            TERRAIN,
            tactics=("One", "Two", "Three"),
            population=25,
        )
        self.begin(setup)

    def begin(self, setup):
        self.setup, (self.state, self.log) = setup, start(setup)

    @property
    def scene(self):
        return Scene(self.setup, self.state)

    def do(self, command):
        self.state, happenings = apply(self.setup, self.state, command)
        self.log += happenings

    def survivors_turn(self):
        while self.state.phase is not Phase.SURVIVORS:
            self.do(commands.EndTurn())

    def play(self, part):
        key, part = whose(part)
        word, _, rest = part.partition(" ")
        if word == "cannot":
            try:
                self.play(rest)
            except Illegal:
                return
            raise AssertionError(f"Nothing refused “{rest}”.")
        if word in ("attack", "use", "walk", "block", "encourage", "surge", "act", "turn") and not self.state.pending:
            self.survivors_turn()
        if word.isdecimal():
            faces = tuple(int(face) for face in part.split() if face.isdecimal())
            self.do(commands.Reply(faces=faces, ticked=tuple(part.split()[len(faces) :])))
        elif word == "attack":
            weapon, faces = re.fullmatch(r"(\D*)(.*)", rest).groups()
            self.do(
                commands.Strike(key, weapon.strip() or (self.given.weapon if key == "ada" else FIST_AND_TOOTH).name)
            )
            if faces:
                self.play(faces)
        elif word in ("yes", "no"):
            self.answer(word == "yes")
        elif word != "turn":
            self.do(self.command(key, part, word, rest))

    def answer(self, taken):
        """A question, or else the newest offer."""
        if question := self.state.question:
            assert question.options, question.text
            self.do(commands.Reply(choice=question.options[0].value if taken else ""))
        else:
            offers = [notice for notice in self.state.notices if notice.pending]
            assert offers, "Nothing is offered."
            self.do(commands.TakeOffer(offers[-1].number, taken))

    def command(self, key, part, word, rest):
        survivor = self.scene.survivor(key)
        if word in list(SurvivalAction):
            return commands.SpendSurvival(key, SurvivalAction(word), rest.lower())
        if word == "use":
            own = [button.name for button in actions.buttons(self.scene, survivor) if button.card == self.given.card]
            assert own or rest, "The card has no action."
            return commands.UseCard(key, rest or own[-1])
        if word == "hit":
            location, amount = rest.split()
            return commands.Play(read_step({"do": "damage", "location": location, "amount": amount}), key)
        if word == "injury":
            return commands.Play(read_step({"do": "suffer", "location": rest}), key)
        if part == "gain":
            return commands.Play(read_step({"do": "gain", "card": self.given.card.name}), key)
        plain = {
            "pick": commands.Reply(choice=rest),
            "walk": commands.Walk(key, survivor.space.moved(Direction.EAST)),
            "block": commands.Activate(key, "block"),
            "act": commands.EndAct(key),
            "next": commands.EndTurn(),
            "win": commands.Declare(Outcome.VICTORY),
            "wound": commands.RecordWound(key, (self.given.weapon if key == "ada" else FIST_AND_TOOTH).name),
            "critical": commands.RecordWound(key, self.given.weapon.name, critical=True),
        }
        return plain.get(word) or commands.Play(read_step(self.STEPS.get(part) or yaml.safe_load(part)), key)

    def view(self, key):
        """As they attack, so that what a card adds to one weapon counts."""
        scene, weapon = self.scene, self.given.weapon if key == "ada" else FIST_AND_TOOTH
        return scene.view(scene.survivor(key), numbers.occasion_of(scene, weapon.name, blind_spot=False))

    def lines(self, key):
        return [happening.text for happening in self.log]

    def number(self, key, what, view):
        scene, survivor = self.scene, self.scene.survivor(key)
        if what.startswith("monster "):
            return scene.statistic(Statistic(what.removeprefix("monster ")))
        if what.endswith("_armor"):
            return scene.armor(survivor, what.removesuffix("_armor")).value
        if what == "hits":
            return next((attacks.hits_of(step) for step in self.state.pending if isinstance(step, Attacking)), 0)
        if what == "dice":
            return numbers.for_attack(scene, survivor, view.weapon(self.given.weapon)).dice
        own = {"wounds": AI_CARDS + 1 - self.state.wounds_left, "blocking": survivor.blocking}
        own |= {"tactics": len(survivor.tactics), "boxes": sum(survivor.boxes.values())}
        return own[what] if what in own else super().number(key, what, view)

    def fact(self, key, word, rest, view):
        state, survivor = self.state, self.scene.survivor(key)
        own = {
            "down": survivor.knocked_down,
            "dead": survivor.dead,
            "hidden": survivor.hidden,
            "priority": state.priority == key,
            "monster_down": state.monster.knocked_down,
            "spare": rest in survivor.spare,
            "marked": rest in survivor.marks,
            "tile": any(tile.name == rest for tile in state.tiles),
            "loot": rest in state.loot,
            "asks": state.question and rest in state.question.text,
            "reminded": any(rest in notice.text and notice.survivor == key for notice in state.notices),
        }
        return own[word] if word in own else super().fact(key, word, rest, view)


def misses(card, given, play, expected):
    """The expectations that do not come true, each with the number that was found in its place."""
    table = (Story if play and play[0].startswith("at ") else Showdown)(Given(card, given))
    for part in play:
        table.play(part)
    return {part: found for part in expected if (found := table.holds(part)) is not True}
