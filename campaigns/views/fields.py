"""The campaign's extra fields, as the sheets and their printed forms show them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.language.fields import Cell, SheetField
from campaigns.language.words import capital, listed
from campaigns.models import Card, Survivor
from campaigns.rules import counters, fields


@dataclass
class Shown:
    sheet: fields.Sheet
    field: SheetField

    @cached_property
    def value(self) -> Any:
        return fields.value(self.sheet, self.field)

    @property
    def label(self) -> str:
        """Its name, less the heading that it stands under."""
        name, group = self.field.name, self.field.group
        return capital(name.removeprefix(f"{group} ")) if group else name

    @property
    def card(self) -> Card | str:
        found = fields.settlement_of(self.sheet).catalogue.find(self.value, self.field.kind or "")
        return found or self.value

    @property
    def won(self) -> int:
        return counters.won(fields.settlement_of(self.sheet), self.field)

    @property
    def boxes(self) -> list[bool]:
        return [box < self.value for box in range(self.field.boxes)]

    @property
    def cells(self) -> list[tuple[Cell, bool]]:
        return [(cell, self.value.get(cell.name, False)) for cell in self.field.cells]

    @property
    def rows(self) -> list[tuple[str, list[tuple[Cell, bool]]]]:
        cells, width = self.cells, len(self.field.columns)
        return [(name, cells[at * width : (at + 1) * width]) for at, name in enumerate(self.field.rows)]

    @cached_property
    def full(self) -> list[str]:
        return self.field.full_lines(self.value)


@dataclass
class Group:
    title: str
    fields: list[Shown]


def groups(sheet: fields.Sheet) -> list[Group]:
    """Those with no heading come first."""
    found: dict[str, list[Shown]] = {}
    for field in sorted(fields.declared(sheet), key=lambda field: bool(field.group)):
        found.setdefault(field.group, []).append(Shown(sheet, field))
    return [Group(*each) for each in found.items()]


def titles(survivor: Survivor) -> list[str]:
    """What the roster shows of them: how much of a grid is ticked, and the options that are chosen."""
    found = []
    for field in fields.declared(survivor) if survivor.fields else ():
        stored = field.stored(survivor.fields)
        if said := sum(stored.values()) if field.rows else field.options and stored:
            found.append(f"{field.name}: {said}")
    return found


def heavy_boxes(survivor: Survivor) -> dict[str, dict[int, str]]:
    """By track, the boxes at which something happens: the campaign's events, and a philosophy's ranks."""
    boxes = survivor.settlement.plan.boxes
    found = {track: {at: box.event for at, box in each.items()} for track, each in boxes.items()}
    found["hunt_xp"] |= {at: f"{card} ranks up" for card in survivor.field_cards for at in card.rank_ups}
    return found


def explained(boxes: dict[int, str]) -> str:
    """
    >>> explained({2: "Age", 6: "Age", 9: "Bold"})
    'Age at 2 and 6. Bold at 9.'
    """
    events = dict.fromkeys(boxes.values())
    return " ".join(f"{event} at {listed(at for at in boxes if boxes[at] == event)}." for event in events)
