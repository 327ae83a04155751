"""What the editor says about a thing: why it cannot be played yet, what looks like a slip, and its odds."""

import re
from typing import NamedTuple

from pydantic import ValidationError

from campaigns.language.evaluator import Evaluator
from campaigns.language.odds import Forecast, TooManyWays, percent
from campaigns.language.snapshot import Situation, Snapshot
from campaigns.language.steps.rolls import DieRoll, Roll
from campaigns.language.tables import Row, Table
from campaigns.language.words import capital
from campaigns.ledger.values import explain_one
from campaigns.own import changing, nobody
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
    found = dict(nobody.steps(thing, whole)).items()
    notes = [Note(step, f"“{step.words.removesuffix('.')[:80]}” can fall on nobody. {hint}") for step, hint in found]
    return notes[:MOST_NOTES]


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
    tables = {str(each.name): table for each in nobody.tables(part) if (table := _table(each))}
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
