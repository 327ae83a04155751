"""The roster and storage as CSV. The roster can be imported again."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from campaigns.exchange import layout
from campaigns.exchange.dumping import Writer
from campaigns.language.words import label
from campaigns.models import ATTRIBUTES, Settlement
from campaigns.rules import storage

_ROSTER = (
    *("name", "sex", "alive", "retired", "skip_next_hunt", "hunt_xp", "survival", "insanity", "courage"),
    *("understanding", "weapon_type", "weapon_proficiency", *ATTRIBUTES, *layout.TRAITS, "gear", "mother", "father"),
    *("born_year", "died_year", "cause_of_death", "notes"),
)


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which marks it as text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    value = "; ".join(value) if isinstance(value, list) else value
    return f"'{value}" if isinstance(value, str) and re.match(r"[\s']*[=+@-]", value) else value


def _as_csv(header: Iterable[str], rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    # Quoted, so that a program set to semicolons cannot find the start of a formula inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([header, *(map(_cell, row) for row in rows)])
    return "\ufeff" + text.getvalue()  # the mark by which Excel knows UTF-8


def roster_csv(settlement: Settlement) -> str:
    writer = Writer(settlement)
    sheets = [writer.survivor(survivor) for survivor in writer.survivors]
    names = {sheet["key"]: sheet["name"] for sheet in sheets}
    sheets = [sheet | {role: names.get(sheet[role]) for role in ("mother", "father")} for sheet in sheets]
    header = [label(key)[0].upper() + label(key)[1:] for key in _ROSTER]
    return _as_csv(header, ([sheet[key] for key in _ROSTER] for sheet in sheets))


def storage_csv(settlement: Settlement) -> str:
    rows = [
        (card.name, card.kind, count, card.keywords, card.deck or card.source)
        for card, count in storage.contents(settlement).items()
    ]
    return _as_csv(["Name", "Kind", "Count", "Keywords", "From"], rows)
