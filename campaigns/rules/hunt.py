"""Choosing a monster to hunt or to face."""

from collections.abc import Sequence

from campaigns.language.words import listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import once_a_page, rows_of
from campaigns.models import Card, EntryKind, Hunt, Kind, MonsterLevel, Settlement, Stage, Survivor, TimelineEntry, fold
from campaigns.rules import timeline
from campaigns.rules.moments import Occasion


@once_a_page
def current(settlement: Settlement) -> Hunt | None:
    return next(iter(rows_of(settlement, Hunt)), None)


def under_way(settlement: Settlement) -> Hunt:
    hunt = current(settlement)
    if hunt is None:
        raise Refused("No monster has been chosen.")
    return hunt


def occasion(hunt: Hunt | None) -> Occasion:
    if hunt is None:
        return Occasion.against(None)
    return Occasion.against(hunt.settlement.catalogue[hunt.monster_id], hunt.level, special_showdown=hunt.special)


def occasion_now(settlement: Settlement, who: Sequence[Survivor] = ()) -> Occasion:
    """What an event knows of the fight that its survivors are in, or are on their way to."""
    if settlement.stage not in (Stage.HUNT, Stage.SPECIAL_SHOWDOWN, Stage.SET_UP):
        return Occasion()
    chosen = current(settlement)
    takes_part = all(each.departing or each.returning for each in who)
    return occasion(chosen).given({"in showdown": takes_part and (chosen is None or chosen.has_met)})


def levels(monster: Card) -> list[MonsterLevel]:
    """A monster's levels. One that has none in the data is fought at the usual three."""
    usual = (MonsterLevel(monster=monster, name=f"Level {level}", level=level) for level in (1, 2, 3))
    return list(monster.levels.all() or usual)


def find_level(monster: Card, wanted: str | int) -> MonsterLevel:
    """A level by name or by number. "Level 1" comes before the prologue, which is level 1 too."""
    by_name = [level for level in levels(monster) if fold(level.name) in (fold(str(wanted)), f"level{wanted}")]
    by_number = [level for level in levels(monster) if str(level.level) == str(wanted)]
    if not by_name and not by_number:
        raise Refused(f"{monster} has no level {wanted}.")
    return (by_name + by_number)[0]


def due_fight(settlement: Settlement, kind: str, against: Card | None = None) -> TimelineEntry | None:
    """The earliest fight of a kind that is waiting, unless a later one names the monster."""
    due = [entry for entry in timeline.due(settlement) if entry.kind == kind]
    named = [entry for entry in due if against and fold(entry.name) == fold(against.name)]
    return next(iter(named or due), None)


def _choice_of_nemeses(settlement: Settlement) -> list[Card]:
    return list(filter(None, (settlement.catalogue.find(name, Kind.MONSTER) for name in settlement.plan.nemeses)))


def why_not(settlement: Settlement, monster: Card, level: MonsterLevel, called: TimelineEntry | None) -> str:
    """Why the rules would not send the party against this monster. `called` is the fight that the timeline demands."""
    if called is None:
        if monster.nemesis:
            return f"The timeline has no encounter with {monster} this year."
        return "" if monster in settlement.quarries else f"{monster} is not among the quarries."
    named = settlement.catalogue.find(called.name, Kind.MONSTER)
    if named not in (None, monster) or called.level not in (None, level.level):
        return f"This year’s fight is {called}."
    if named is None and called.kind == EntryKind.NEMESIS:
        faced = next((holding.levels for holding in settlement.holdings if holding.card == monster), None)
        choice = _choice_of_nemeses(settlement)
        if choice and monster not in choice:
            return f"In this campaign the choice is {listed(choice, 'or')}."
        if not choice and (not monster.nemesis or faced is None):
            return "A nemesis year has no hunt: choose one of the settlement’s nemeses."
        if called.level is None and level.level in (faced or ()):
            return f"{monster} has already been faced at level {level.level}."
    return ""


def called_fight(settlement: Settlement, *, special: bool) -> TimelineEntry | None:
    return due_fight(settlement, EntryKind.SPECIAL_SHOWDOWN if special else EntryKind.NEMESIS)


def monsters(settlement: Settlement, called: TimelineEntry | None) -> list[Card]:
    """The settlement's monsters and the one that the timeline calls for, the likely ones first."""
    named = settlement.catalogue.find(called.name, Kind.MONSTER) if called else None
    held = sorted(settlement.cards(Kind.MONSTER), key=lambda monster: monster.nemesis != bool(called))
    return list(dict.fromkeys(filter(None, [named, *(_choice_of_nemeses(settlement) if called else ()), *held])))


def likely(settlement: Settlement) -> tuple[Card, MonsterLevel] | None:
    """The nemesis that the timeline names, or else the last quarry."""
    if called := called_fight(settlement, special=False):
        monster, number = settlement.catalogue.find(called.name, Kind.MONSTER), called.level
    elif last := settlement.encounters.filter(monster__nemesis=False).last():
        monster, number = settlement.catalogue[last.monster_id], last.level
    else:
        return None
    if not monster or number not in {level.level for level in levels(monster)}:
        return None
    level = find_level(monster, str(number))
    return None if why_not(settlement, monster, level, called) else (monster, level)


def propose(settlement: Settlement) -> None:
    if not current(settlement) and (found := likely(settlement)):
        choose(settlement, *found)


def choose(settlement: Settlement, monster: Card, level: MonsterLevel, *, special: bool = False) -> None:
    called = called_fight(settlement, special=special)
    if (called or not special) and (why := why_not(settlement, monster, level, called)):
        object_to(why)
    Hunt.objects.filter(settlement=settlement).delete()
    hunt = Hunt.objects.create(
        settlement=settlement,
        monster=monster,
        level=level.level,
        level_name=level.name,
        special=special,
        quarry_space=None if special or monster.nemesis else _starting_space(monster, level),
    )
    tell(f"The party will face: {hunt}.")


def _starting_space(monster: Card, level: MonsterLevel) -> int | None:
    if level.hunt_space or not monster.hunt_track or not level.name.startswith("Level"):
        return level.hunt_space
    # The data does not say, so start where the White Lion would. The players can move it.
    return {1: 4, 2: 7}.get(level.level, 11)
