"""What the editor says about a thing: why it cannot be played yet, what looks like a slip, and its odds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import ValidationError

from campaigns.language.evaluator import Evaluator
from campaigns.language.odds import Forecast, TooManyWays, percent
from campaigns.language.snapshot import Situation, Snapshot
from campaigns.language.steps.rolls import DieRoll, Roll
from campaigns.language.tables import Row, Table
from campaigns.language.words import capital
from campaigns.ledger.values import explain_one
from campaigns.models import OF_SURVIVOR, StoryEvent
from campaigns.own import changing
from campaigns.own.parts import Part
from campaigns.own.schema import Box
from campaigns.own.things import Thing
from campaigns.packs.sections import Spec

MOST_NOTES = 5
# The odds are those of one survivor with a blank sheet, in a settlement that has nothing.
NEWCOMER = Evaluator(
    Snapshot(numbers={"movement": 5}),
    Situation(count=lambda quantity: int(quantity in ("nominees", "rank", "level")), settlement=lambda *asked: False),
)
_ON_SURVIVORS = {
    *("change", "pay", "token", "lose_tokens", "armor", "archive_gear", "die", "die_later", "mark", "suffer", "leave"),
    *("gain_random", "event_damage", "strip_armor", "mend", "birth", "affinity", "train", "lose_card", "replace"),
    *("tick", "wear", "stow", "own_gear", "new_name", "new_lifetime", "join_party", "leave_party"),
}
# These say whom the steps after them, or inside them, fall on.
_NAMES_THE_NEXT, _NAMES_WITHIN = ("nominate", "spender"), ("contest", "newcomers", "later", "lasting", "in_showdown")


class Note(NamedTuple):
    part: Part
    text: str


def plain(message: str) -> str:
    """A message without its hint in YAML."""
    return capital(re.sub(r",? such as “[^”]*: .*", ".", message))


def faults(thing: Thing, whole: Part, written: Spec) -> list[Note]:
    """Why it cannot be played. What is only unfinished comes first."""
    if unfinished := _unfinished(whole):
        return unfinished[:MOST_NOTES]
    found = changing.problems(thing, written)[:MOST_NOTES]
    return [Note(whole.nearest("/".join(map(str, path))), plain(text)) for path, text in found]


def _unfinished(part: Part) -> list[Note]:
    if part.parsed or isinstance(part.form, Box):
        return []
    notes: list[Note] = []
    for child in part.children:
        is_empty = child.value in ([], {}) or child.name not in part.value if child.key else False
        if is_empty and child.key and child.key.is_needed:
            notes.append(Note(child, f"{part.page.title}: fill in “{child.title}”."))
        elif child.value is not None:
            notes += _unfinished(child)
    if notes:
        return notes
    try:
        part.parse()
    except ValidationError as error:
        return [Note(part, plain(explain_one(error.errors()[0])))]
    except ValueError as error:
        return [Note(part, plain(f"{error}."))]
    return []


def warnings(thing: Thing, whole: Part) -> list[Note]:
    """Steps of an event that act on survivors before anything has said on whom. A hunt event has its revealer."""
    if thing.section.shape.model is not StoryEvent or whole.value.get("kind") == StoryEvent.HUNT:
        return []
    text = "can fall on nobody. Nominate someone before it, or put it inside “For some survivors”."
    found = dict.fromkeys(_on_nobody(thing, whole.nearest("steps"), set()))
    return [Note(step, f"“{step.words.removesuffix('.')[:80]}” {text}") for step in found][:MOST_NOTES]


def _on_nobody(thing: Thing, part: Part, rolled: set[str]) -> Iterator[Part]:
    for child in (each for each in part.children if each.value is not None):
        verb, step = child.verb, child.value
        if verb in _NAMES_THE_NEXT:
            return
        if verb in _NAMES_WITHIN or (verb == "for_each" and "nominees" not in str(step.get("who", "nominees"))):
            continue
        if verb in _ON_SURVIVORS or (verb in ("gain", "lose") and _is_for_a_sheet(thing, step)):
            yield child
            continue
        yield from _on_nobody(thing, child, rolled)
        for table in _tables(part) if verb == "roll" else ():
            if table.name == step.get("table") and table.path not in rolled:
                rolled.add(table.path)
                yield from _on_nobody(thing, table, rolled)


def _is_for_a_sheet(thing: Thing, step: Spec) -> bool:
    card = thing.settlement.catalogue.find(str(step.get("card", "")))
    return (step.get("kind") or (card and card.kind)) in OF_SURVIVOR


def _tables(part: Part) -> list[Part]:
    return [table for each in part.trail[0].children if each.name == "tables" for table in each.children]


def _table(rows: Part) -> Table | None:
    parsed = tuple(each.parsed for each in rows.children if isinstance(each.parsed, Row))
    return Table(rows=parsed) if parsed and len(parsed) == len(rows.children) else None


def chances(rows: Part) -> list[str]:
    """Of each row of a table. Empty while it, or its roll, is unfinished."""
    roll = rows.page.parsed
    if rows.path.startswith("tables/") and rows.page.parent is None:
        rolls = (each.parsed for each in rows.page.walk() if each.verb == "roll")
        roll = next((it for it in rolls if isinstance(it, Roll) and it.table == rows.name), Roll(table=""))
    table = _table(rows)
    return list(map(percent, table.chances(roll.totals(NEWCOMER)))) if table and isinstance(roll, DieRoll) else []


def outcomes(part: Part) -> str:
    """Of a roll, such as "dies 18% · Skull 4.8%"."""
    if not isinstance(part.parsed, DieRoll):
        return ""
    tables = {str(each.name): table for each in _tables(part) if (table := _table(each))}
    try:
        odds = Forecast([part.parsed], tables).odds(NEWCOMER)
    except TooManyWays:
        return "The dice can fall in too many ways to count."
    return " · ".join(f"{name} {percent(chance)}" for name, chance in odds.items())


def difference(thing: Thing) -> list[tuple[str, str, str]]:
    """Each key that the group has corrected: its title, and its words before and after."""
    if not thing.row:
        return []
    before, after = (Part.whole(thing.section, spec).children for spec in (thing.below, thing.spec))
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old.value != new.value]
    return [(new.title, old.words or "nothing", new.words or "nothing") for old, new in pairs]
