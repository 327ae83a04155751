"""Steps for their editor: the reference beside the form, and what is stored read back with its odds."""

import inspect
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from campaigns.language.amounts import QUANTITIES
from campaigns.language.conditions import TESTS
from campaigns.language.modifiers import Modifier
from campaigns.language.moments import MOMENTS, Side
from campaigns.language.named_rules import NAMED_RULES
from campaigns.language.odds import Forecast, TooManyWays, percent
from campaigns.language.selectors import WORDS
from campaigns.language.steps.base import VOCABULARY, Step, parse, walk
from campaigns.language.steps.rolls import Roll
from campaigns.language.tables import Table
from campaigns.language.terms import DEEDS, IMMUNITIES, PERMISSIONS, STATES, TOTALS
from campaigns.language.triggers import Action, Trigger
from campaigns.language.writing import Written
from campaigns.models import Card, StoryEvent
from campaigns.own.advice import NEWCOMER
from campaigns.story.state import tables_of

_UNLISTED = ("ruling", "order", "drawn")  # a key of every step, and two that nobody types
_WHERE = {Side.STORY: " Not in a showdown.", Side.FIGHT: " Only in a showdown.", Side.BOTH: ""}


@dataclass
class Line:
    text: str
    ruling: str = ""
    inside: list["Line"] = field(default_factory=list)


@dataclass
class TableReading:
    name: str
    pk: int
    adds: str
    rows: list[tuple[str, str, str]]  # span, chance, text
    outcomes: list[tuple[str, str]]


@dataclass
class Reading:
    scripts: dict[str, list[Line]]
    tables: list[TableReading]


@dataclass
class Verb:
    name: str
    text: str
    keys: list[tuple[str, str]]


@dataclass
class Reference:
    of: str
    example: str
    note: str
    verbs: list[Verb]


def lines_of(steps: Sequence[Step]) -> list[Line]:
    lines = []
    for step in steps:
        branches = [(caption, lines_of(inner)) for caption, inner in step.branches()]
        inside = [line for caption, inner in branches for line in ([Line(caption, "", inner)] if caption else inner)]
        lines.append(Line(step.describe(), step.ruling, inside))
    return lines


def read_back(row: Any) -> Reading | None:
    scripts: dict[str, Any] = {}
    if isinstance(row, StoryEvent):
        scripts = {"Steps": row.steps}
    elif isinstance(row, Card):
        scripts = {each.name: each.steps for each in row.endeavors.all()}
        for level in row.levels.all():
            scripts |= {f"{level}, victory": level.victory, f"{level}, defeat": level.defeat}
    lines = {title: lines_of(parse(steps)) for title, steps in scripts.items() if steps}
    if isinstance(row, Card) and row.does.sentences:
        lines = {"What it does": [Line(sentence) for sentence in row.does.sentences]} | lines
    tables = _tables(row) if isinstance(row, StoryEvent) else []
    return Reading(lines, tables) if lines or tables else None


def _tables(event: StoryEvent) -> list[TableReading]:
    tables: dict[str, Table] = tables_of(event)
    everywhere = [*parse(event.steps), *(step for table in tables.values() for row in table.rows for step in row.steps)]
    rolls = {step.table: step for step in walk(everywhere) if isinstance(step, Roll)}
    readings = []
    for stored in event.tables.all():
        table, roll = tables[stored.name], rolls.get(stored.name) or Roll(table=stored.name)
        chances = table.chances(roll.totals(NEWCOMER))
        rows = [(row.span, percent(chance), row.text) for row, chance in zip(table.rows, chances, strict=True)]
        try:
            outcomes = [(name, percent(chance)) for name, chance in Forecast([roll], tables).odds(NEWCOMER).items()]
        except TooManyWays:
            outcomes = [("Too many ways to count", "not shown")]
        readings.append(TableReading(stored.name, stored.pk, roll.describe(), rows, outcomes))
    return readings


def _choices(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return list(map(str, get_args(kind)))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [str(each.value) for each in kind]
    return [choice for part in get_args(kind) for choice in _choices(part)]


def accepts(info: FieldInfo) -> str:
    """What a key may hold, in words: "a number (usually 1)"."""
    written = str(info.annotation)
    nested = {"Row": "rows", "Step": "steps", "Modifier": "modifiers", "Condition": "conditions"}
    plain = {"list": "a list", "tuple": "a list", "bool": "true or false", "int": "a number", "Space": "[column, row]"}
    plain |= {"Amount": "an amount", "Selector": "who", "Cost": "a cost", "dict": "a mapping"}
    if inner := next((text for word, text in nested.items() if word in written), ""):
        kind = f"a list of {inner}" + (" for each name" if "dict[" in written[:20] else "")
    elif choices := _choices(info.annotation):
        kind = ("a list of: " if written.startswith(("list", "tuple")) else "") + ", ".join(choices)
    else:
        kind = next((text for word, text in plain.items() if re.search(rf"\b{word}\b", written)), "text")
    default = "needed" if info.is_required() else f"usually {info.default}" if info.default else ""
    return " ".join(filter(None, [f"{kind} ({default})." if default else f"{kind}.", info.description]))


def _keys(model: type[Written]) -> list[tuple[str, str]]:
    model.model_rebuild()
    return [(info.alias or name, accepts(info)) for name, info in model.model_fields.items() if name not in _UNLISTED]


@cache
def step_reference() -> Reference:
    """Made from the language's own schema, so it cannot fall behind."""
    verbs = [
        Verb(step.do, inspect.cleandoc(step.__doc__ or "") + _WHERE[step.side], _keys(step))
        for step in VOCABULARY.values()
        if not step.is_internal
    ]
    tests = [(test.form, test.if_so.format("…", "…")) for test in TESTS]
    named = [(name, text.format(n="N")) for name, text in NAMED_RULES.items()]
    parts = [
        Verb("modifiers", "hold while the card is held.", _keys(Modifier)),
        Verb("triggers", "play steps at a moment.", _keys(Trigger)),
        Verb("actions", "are buttons.", _keys(Action)),
        Verb("when", "names a moment.", [(name, each.words + ".") for name, each in MOMENTS.items()]),
        Verb("if", "takes conditions. Put “not” before one for its opposite, and “or” between two.", tests),
        Verb("by", "takes a number, dice, or a sum of these things to count.", list(QUANTITIES.items())),
        Verb("who", f"takes these words: {', '.join(WORDS)}.", []),
        Verb("add", "changes these totals.", list(TOTALS.items())),
        Verb("forbid", "bans these deeds.", list(DEEDS.items())),
        Verb("allow", "permits these.", list(PERMISSIONS.items())),
        Verb("immune", "shrugs these off.", list(IMMUNITIES.items())),
        Verb("is", f"makes the holder one of these: {', '.join(STATES)}.", []),
        Verb("rules", "gives gear a named rule.", named),
    ]
    return Reference(
        "steps",
        "- {do: nominate, where: hunt_xp >= 1}\n- {do: change, what: courage, by: 1}\n"
        "- {do: gain, card: Monster Bone, count: 2}\n- {do: roll, table: The Well}",
        "Any step may have a ruling, which is shown beside it, and may say who it falls on.",
        [*verbs, *parts],
    )
