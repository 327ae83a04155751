"""The settlement of the cases: how a line sets it up, and all that a line compares.

It is year 10, with 5 endeavors, Language and a survival limit of 30. A to F are Ada, Bram, Cyra, Dov, Edda and Finn,
female and male by turns. Each has 6 survival, 8 insanity, 3 hunt XP, 1 courage and 1 understanding, and no milestone
left to reach. A to D, or `all`, have returned. N, O and P are whoever is born or joins.
With `hunting`, A to D are on space 2 and a level 3 White Lion is on space 9. A reveals the event.
With `boxes`, every expansion is in play.

A part is about the settlement (`E-1`, `+2 Skull`, `sched Murder+1`), or about survivors (`AB str+1, +Blind, dies`).
"""

import re
from collections import Counter

from campaigns import exchange
from campaigns.language.words import NUMBERS
from campaigns.models import (
    HIT_LOCATIONS,
    OF_SETTLEMENT,
    Encounter,
    EntryKind,
    Holding,
    Hunt,
    Kind,
    SetInPlay,
    Stage,
    Survivor,
    Trait,
)
from campaigns.rules import bonuses, grid, hunt, milestones, storage, timeline
from showdowns.models import Showdown
from tests.group import NAMES, PARTY, campaign

FIELDS = {
    **{"mov": "movement", "acc": "accuracy", "str": "strength", "eva": "evasion", "lck": "luck", "spd": "speed"},
    **{"surv": "survival", "ins": "insanity", "cour": "courage", "und": "understanding", "xp": "hunt_xp"},
    **{"prof": "weapon_proficiency", "bleed": "bleeding", "armor": "extra_armor"},
}
SHORT = {field: word for word, field in FIELDS.items()}
OF_SHEET = {"E": "endeavors", "deaths": "death_count", "year": "year", "lost": "lost_settlements"}
FLAGS = {"skip": "skip_next_hunt", "retired": "retired", "must": "must_depart", "dying": "dying_of"}
# What the player draws and rolls where a line leaves it to chance. No core event names any of these cards.
DRAWN = {
    **dict.fromkeys(["Ambidextrous", "Clutch Fighter", "Double Dash"], "art"),
    **dict.fromkeys(["Seizures", "Monster Panic", "Hyperactive"], "disorder"),
}
ROLLED = "waist"
LIVED = [f"hunt_xp:{box}" for box in (2, 6, 10, 15)] + [
    f"{it}:{box}" for it in ("courage", "understanding") for box in (3, 9)
]
ALIASES = {"again": "waits Hunt Event", "ambush": "survivors ambush", "ambushed": "monster ambush"}


def found(user):
    usual = {"survival": 6, "insanity": 8, "hunt_xp": 3, "courage": 1, "understanding": 1}
    people = [{"name": name, "sex": "FM"[at % 2], **usual} for at, name in enumerate(NAMES[:6])]
    known = {"sets": ["Core"], "quarries": ["White Lion"], "locations": [], "survival_limit": 30, "endeavors": 5}
    return exchange.load(campaign(survivors=people, **known), user).pk


def settle_in(settlement):
    milestones.tick_only(settlement, {each.key for each in settlement.plan.milestones})
    for survivor in settlement.roster.living():
        survivor.change(key=survivor.name[0], milestones=LIVED, returning=survivor.name in PARTY)


def _subjects(part):
    """The letters that a part is about, each with each of its clauses. With "" it is about the settlement."""
    if match := re.fullmatch(r"(all|[A-HN-P]+) (.+)", part):
        return [(who, clause) for who in match[1].replace("all", "ABCD") for clause in match[2].split(", ")]
    return [("", part)]


def _cards(clause):
    match = re.fullmatch(r"([+-])(?:(\d+) )?(.+)", clause)
    return match and (match[3], int(match[1] + (match[2] or "1")))


def _number(clause):
    match = re.fullmatch(r"(.+?)([-+=])(-?\d+)", clause)
    return match and (match[1], match[2], int(match[3]))


# Setting up


def give(settlement, given):
    for who, clause in (each for part in given for each in _subjects(part)):
        if who:
            _give_survivor(settlement.roster[who], clause)
        else:
            _give_settlement(settlement, clause)


def _card(settlement, name, *kinds):
    cards = [card for card in settlement.catalogue.named(name) if not kinds or card.kind in kinds]
    return min(cards, key=lambda card: card.kind not in (Kind.GEAR, *OF_SETTLEMENT))


def _give_survivor(survivor, clause):
    settlement, (word, _, rest) = survivor.settlement, clause.partition(" ")
    if cards := _cards(clause):
        card = _card(settlement, cards[0], *set(Kind.values) - set(OF_SETTLEMENT))
        for _ in range(cards[1]):
            if card.kind == Kind.GEAR:
                grid.set_slot(survivor, len(survivor.grid), card)
            else:
                Trait.objects.create(survivor=survivor, card=card, applied=None)
    elif number := _number(clause):
        what, _, value = number
        if what in HIT_LOCATIONS:
            survivor.change(damage=survivor.damage | {what: value})
        elif what.endswith("_tok"):
            survivor.change(tokens={FIELDS[what[:3]]: value})
        else:
            survivor.change(**{FIELDS[what]: value})
    elif word == "type":
        survivor.change(weapon_type=_card(settlement, rest, Kind.WEAPON_TYPE))
    else:
        states = {
            "dead": {"alive": False, "departing": False, "returning": False},
            "stayed": {"returning": False},
            "retired": {"retired": True},
            "unnamed": {"name": ""},
            "mark": {"marks": [rest]},
        }
        survivor.change(**states[word])


def _give_settlement(settlement, clause):
    word, _, rest = clause.partition(" ")
    if cards := _cards(clause):
        card = _card(settlement, cards[0])
        if card.kind not in OF_SETTLEMENT:
            storage.move(settlement, card, cards[1])
        elif cards[1] > 0:
            Holding.objects.create(settlement=settlement, card=card)
        else:
            settlement.holding_set.filter(card=card).delete()
    elif word == "edition":
        settlement.change(edition=rest)
    elif word == "hunting":
        lion = {"monster": _card(settlement, "White Lion"), "level": 3, "level_name": "Level 3"}
        Hunt.objects.create(settlement=settlement, party_space=2, quarry_space=9, **lion)
        settlement.change(stage=Stage.HUNT, endeavors=0)
        for survivor in settlement.roster.some("ABCD"):
            survivor.change(departing=True, returning=False)
    elif word == "boxes":
        others = (each for each in settlement.catalogue.shared.sets if each not in settlement.catalogue.sets)
        for box in list(others):
            SetInPlay.objects.create(settlement=settlement, card_set=box)
    elif word == "fresh":
        milestones.tick_only(settlement, set())
        settlement.survivors.update(milestones=[])
    elif word == "revealer":
        hunt.current(settlement).change(revealer=rest)
    elif word == "facing":
        name, _, level = rest.rpartition(" ")
        hunt.current(settlement).change(monster=_card(settlement, name), level=level, level_name=f"Level {level}")
    elif word == "fought":
        Encounter.objects.create(settlement=settlement, monster=_card(settlement, rest), party=list("ABCD"))
    else:
        what, _, value = _number(rest or word)
        if word == "tally":
            settlement.change(tallies=settlement.tallies | {what: value})
        elif word == "sched":
            timeline.add(timeline.draft(settlement, settlement.year + value, what, ""))
        elif what == "pop":
            for name in NAMES[6:value]:
                Survivor.objects.create(settlement=settlement, name=name, key=name[0])
        elif what in OF_SHEET:
            settlement.change(**{OF_SHEET[what]: value})
        else:
            hunt.current(settlement).change(**{f"{what}_space": value})


# Comparing


def observe(settlement):
    """All that an event can change, as numbers by their words."""
    seen = Counter({word: getattr(settlement, field) for word, field in OF_SHEET.items()})
    seen["limit"] = settlement.limit_adjustment
    seen.update(card.name for card in settlement.cards())
    seen.update({card.name: count for card, count in storage.contents(settlement).items()})
    seen.update({f"tally {name}": count for name, count in settlement.tallies.items()})
    seen.update(f"deck {name}" for name, is_in in settlement.innovation_deck.items() if is_in)
    seen["lasting"] = int(bool(settlement.effects))
    for entry in settlement.timeline.filter(done=False):
        name = f"{entry.name} {entry.level}" if entry.level else entry.name
        is_special = entry.kind == EntryKind.SPECIAL_SHOWDOWN and entry.year == settlement.year
        seen[f"special {name}" if is_special else f"sched {name}+{entry.year - settlement.year}"] += 1

    people = settlement.roster.with_cards(settlement.roster.adopt(settlement.survivors.order_by("pk")))
    new = iter("NOPQRSTUVW")
    letters = {each.key: each.key if len(each.key) == 1 else next(new) for each in people}
    for survivor in people:
        seen.update({f"{letters[survivor.key]} {what}": count for what, count in _of_survivor(survivor).items()})
        if len(survivor.key) > 1:
            seen["born" if survivor.mother_id else "joined"] += 1
    for name, who, status, log in settlement.runs.values_list("name", "who", "status", "log"):
        if status == "waiting":
            seen.update([f"{letters[key]} waits {name}" for key in who] or [f"waits {name}"])
        seen.update(f"{key} renamed" for turn in log for key in turn.get("to_name", ()) if len(key) == 1)
    if walk := hunt.current(settlement):
        seen.update(party=walk.party_space, quarry=walk.quarry_space)
        seen[f"{walk.ambush} ambush"] = bool(walk.ambush)
        seen[f"facing {settlement.catalogue[walk.monster_id]} {walk.level}"] = 1
        seen.update(f"on {space} {', '.join(names) or 'nothing'}" for space, names in walk.laid.items())
    return seen


def _of_survivor(survivor):
    seen = Counter({SHORT[field]: getattr(survivor, field) for field in (*NUMBERS, "extra_armor")})
    seen.update({word: bool(getattr(survivor, field)) for word, field in FLAGS.items()})
    seen.update({f"{SHORT[attribute]}_tok": count for attribute, count in survivor.tokens.items()})
    seen.update({f"{at}_armor": count for at, count in survivor.extra_armor_at.items()})
    seen.update(survivor.damage)
    seen.update(survivor.adjustments)
    seen.update(DRAWN.get(card.name, card.name) for card in (*survivor.traits, *survivor.grid.values()))
    seen.update(f"note {note}" for note in survivor.card_notes.values())
    seen["Reroll"] = "Reroll" in survivor.marks
    if survivor.weapon_type_id:
        seen[f"type {survivor.settlement.catalogue[survivor.weapon_type_id]}"] = 1
    if not survivor.alive:
        seen["dies" if survivor.counts_as_death else "leaves"] = 1
    if len(survivor.key) > 1:
        seen.subtract(mov=5)
        seen["away"] = survivor.departing
    else:
        seen["milestones"] = len(survivor.milestones)
        seen["home"] = survivor.alive and survivor.settlement.is_away and not survivor.departing
    return seen


def observe_fight(settlement):
    showdown = Showdown.under_way(settlement)
    state, deck = showdown.state, showdown.setup.monster.ai_cards
    seen = Counter({"wounds": len(state.ai.removed), f"{state.priority} priority": bool(state.priority)})
    for survivor in state.survivors:
        lent = (key.partition(":") for key in survivor.holding.traits)
        seen.update(f"{survivor.key} in fight {name}" for kind, _, name in lent if kind == bonuses.OWN)
    seen.update(f"in play {name}" for name in (*state.standing, *(deck[at].name for at in state.ai.in_play)))
    return seen


def expected(changes, before):
    """The difference that a line's changes describe."""
    wanted = Counter()
    for who, clause in (each for part in changes for each in _subjects(part)):
        prefix = f"{who} " if who else ""
        clause = ALIASES.get(clause, clause)
        if draw := re.fullmatch(r"draw (\d+) (.+)", clause):
            wanted[f"draw {draw[2]}"] += int(draw[1])
        elif cards := _cards(clause):
            wanted[prefix + cards[0]] += cards[1]
        elif not clause.startswith("sched ") and (number := _number(clause)):
            what, sign, value = number
            for key in (prefix + each for each in {"every": HIT_LOCATIONS, "random": [ROLLED]}.get(what, [what])):
                wanted[key] = value - before[key] if sign == "=" else wanted[key] + int(f"{sign}{value}")
        else:
            wanted["deaths"] += clause == "dies"
            if clause.startswith(("type ", "facing ")):  # it takes the place of another
                wanted.subtract(key for key in before if key.startswith(prefix + clause.split()[0]))
            wanted[prefix + clause] += 1
    return {key: by for key, by in wanted.items() if by}
