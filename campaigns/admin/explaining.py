"""Steps for their editor: the reference beside the form, and what is stored read back with its odds."""

import inspect
import re
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from campaigns.models import Card, StoryEvent, Survivor
from campaigns.rules.conditions import WORDING
from campaigns.story.asks import Roll
from campaigns.story.odds import Oracle, percent, row_chances
from campaigns.story.steps import VOCABULARY, Steps, Table, parse, tables_of, walk

_UNLISTED = ("do", "ruling", "order")  # keys of every step, and one that nobody types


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


def _lines(steps: Steps) -> list[Line]:
    lines = []
    for step in steps:
        branches = [(caption, _lines(inner)) for caption, inner in step.branches()]
        inside = [line for caption, inner in branches for line in ([Line(caption, "", inner)] if caption else inner)]
        lines.append(Line(step.describe(), step.ruling, inside))
    return lines


def read_back(row: Any) -> Reading | None:
    scripts: dict[str, Any] = {}
    if isinstance(row, StoryEvent):
        scripts = {"Steps": row.steps}
    elif isinstance(row, Card):
        scripts = {"When a survivor dies": row.on_death} | {each.name: each.steps for each in row.endeavors.all()}
        for level in row.levels.all():
            scripts |= {f"{level}, victory": level.victory, f"{level}, defeat": level.defeat}
    lines = {title: _lines(parse(steps)) for title, steps in scripts.items() if steps}
    tables = _tables(row) if isinstance(row, StoryEvent) else []
    return Reading(lines, tables) if lines or tables else None


def _tables(event: StoryEvent) -> list[TableReading]:
    tables: dict[str, Table] = tables_of(event)
    everywhere = [*parse(event.steps), *(step for table in tables.values() for row in table.rows for step in row.steps)]
    rolls = {step.table: step for step in walk(everywhere) if isinstance(step, Roll)}
    readings = []
    for stored in event.tables.all():
        table, newcomer = tables[stored.name], [Survivor()]
        roll = rolls.get(stored.name) or Roll(do="roll", table=stored.name)
        chances = row_chances(table, roll.modifier(newcomer, {}))
        rows = [(row.span, percent(chance), row.text) for row, chance in zip(table.rows, chances, strict=True)]
        outcomes = [(outcome, percent(chance)) for outcome, chance in Oracle(tables).odds([roll], newcomer).items()]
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
    nested = {"Nominate": "steps", "Steps": "steps", "Effects": "effects", "Condition": "conditions"}
    plain = {"list": "a list", "tuple": "a list", "bool": "true or false", "int": "a number", "Space": "[column, row]"}
    if inner := next((text for word, text in nested.items() if word in written), ""):
        kind = f"a list of {inner}" + (" for each name" if "dict[" in written[:20] else "")
    elif choices := _choices(info.annotation):
        kind = ("a list of: " if written.startswith(("list", "tuple")) else "") + ", ".join(choices)
    else:
        kind = next((text for word, text in plain.items() if re.search(rf"\b{word}\b", written)), "text")
    default = "needed" if info.is_required() else f"usually {info.default}" if info.default else ""
    return " ".join(filter(None, [f"{kind} ({default})." if default else f"{kind}.", info.description]))


@cache
def step_reference() -> Reference:
    """Made from the steps' own schema, so it cannot fall behind."""
    verbs = [
        Verb(
            get_args(step.model_fields["do"].annotation)[0],
            inspect.cleandoc(step.__doc__ or ""),
            [(name, accepts(info)) for name, info in step.model_fields.items() if name not in _UNLISTED],
        )
        for step in VOCABULARY
    ]
    tests = [(str(test), holds.format(name="‹name›", value="‹value›")) for test, (holds, _) in WORDING.items()]
    how = "Conditions, such as {test: at_least, name: hunt_xp, value: 3}. With negated: true, the opposite."
    return Reference(
        "steps",
        "- {do: nominate}\n- {do: change, what: courage, by: 1}\n- {do: gain, card: Monster Bone, count: 2}\n"
        "- {do: roll, table: The Well}",
        f"Any step may have a ruling, shown beside it. A survivor's numbers are {', '.join(Survivor.counters)}.",
        [*verbs, Verb("test", how, tests)],
    )
