"""The extra fields that a campaign adds to the survivors' sheets and the settlement's."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from campaigns.language.conditions import Condition
from campaigns.language.words import did_you_mean, fold, listed
from campaigns.language.writing import Copies, Mention, Several, Title, Written

Named = Annotated[Title, Field(min_length=1)]
# What a sheet stores under a field's name. Ticks are stored by the names of their cells.
Value = bool | int | str | dict[str, bool]
HIGHEST = 999


def as_tick(value: object) -> object:
    """A page sends a tick as a word."""
    return {"true": True, "false": False}.get(value.lower(), value) if isinstance(value, str) else value


class Cell(Written):
    name: Named
    note: Title = Field("", description="Shown beside its name.")
    if_: Several[Condition] = Field((), alias="if", description="It ticks itself once these hold, and stays ticked.")


class Worth(Written):
    """What victories over one monster count for."""

    against: Literal["quarry", "nemesis", "first fight"]
    level: Copies = 1
    each: Copies
    times: Copies = Field(1, description="How many victories over one monster count.")


class SheetField(Written):
    name: Named
    type: Literal["tick", "number", "text", "card", "ticks"] = "tick"
    of: Literal["survivor", "settlement"] = "survivor"
    group: Title = Field("", description="The heading that it stands under.")
    boxes: Annotated[int, Field(ge=0, le=20)] = Field(0, description="For a number: it is a track of so many boxes.")
    victories: tuple[Worth, ...] = Field((), description="For a settlement's number: it is worked out from these.")
    options: Several[Named] = Field((), description="For a text: the only ones that it can be.")
    kind: Literal["philosophy", "knowledge", "ability", "impairment", "fighting_art", "disorder"] | None = Field(
        None, description="For a card: its kind."
    )
    cells: tuple[Cell, ...] = Field((), description="For ticks, row by row.")
    columns: Several[Named] = Field((), description="With rows, these make the ticks a grid.")
    rows: Several[Named] = ()
    line: Title = Field("", description="The event that a full row or column of the grid brings.")
    until: Several[Condition] = Field((), description="Once one of these holds, no more cells tick themselves.")

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        owners = {"number": ("boxes", "victories"), "text": ("options",), "card": ("kind",)}
        owners["ticks"] = ("cells", "columns", "rows", "line", "until")
        for type_, keys in owners.items():
            if type_ != self.type and (stray := [key for key in keys if getattr(self, key)]):
                raise ValueError(f"“{stray[0]}” is for a field of the type “{type_}”")
        if (self.type == "card" and not self.kind) or (self.type == "ticks" and not self.cells):
            raise ValueError(f"{self.name} needs its {'kind' if self.type == 'card' else 'cells'}")
        if (self.rows or self.columns or self.line) and len(self.rows) * len(self.columns) != len(self.cells):
            raise ValueError(f"{self.name} needs one cell for each row and column")
        if self.victories and self.of != "settlement":
            raise ValueError("Only a settlement’s number can count victories")
        return self

    @property
    def blank(self) -> Value:
        blanks: dict[str, Value] = {"tick": False, "number": 0, "ticks": {}}
        return blanks.get(self.type, "")

    def stored(self, sheet: Mapping[str, Any]) -> Any:
        """Its value on a sheet. What another campaign has left under its name may be of another type."""
        value = sheet.get(self.name)
        return value if type(value) is type(self.blank) else self.blank

    def cell(self, name: str) -> Cell:
        for cell in self.cells:
            if fold(cell.name) == fold(name):
                return cell
        raise ValueError(f"{self.name} has no “{name}”.{did_you_mean(name, (cell.name for cell in self.cells))}")

    @cached_property
    def lines(self) -> dict[str, tuple[Cell, ...]]:
        """The cells of each row and each column of a grid, by its heading."""
        width = len(self.columns)
        rows = {name: self.cells[at * width : (at + 1) * width] for at, name in enumerate(self.rows)}
        return rows | {name: self.cells[at::width] for at, name in enumerate(self.columns)}

    def full_lines(self, ticks: Mapping[str, bool]) -> list[str]:
        return [name for name, cells in self.lines.items() if all(ticks.get(cell.name) for cell in cells)]

    def marks(self, sheet: Mapping[str, Any]) -> list[str]:
        """What the condition `marked …` finds: its name once anything is in it, and its full rows and columns."""
        value = self.stored(sheet)
        if isinstance(value, dict):
            return [self.name, *self.full_lines(value)] if any(value.values()) else []
        return [self.name] if value else []

    def clean(self, value: object) -> Value:
        """A value as it is stored, or a ValueError that says what the field takes."""
        if isinstance(value, str) and self.type == "number" and value.strip().isdecimal() and len(value) < 9:
            value = int(value)
        if self.type == "tick":
            value = as_tick(value)
        if type(value) is int and self.type in ("text", "card"):
            value = str(value)
        if type(value) is not type(self.blank):
            takes = {"tick": "true or false", "number": "a whole number", "ticks": "the names of its cells"}
            raise ValueError(f"{self.name} takes {takes.get(self.type, 'words')}.")
        match value:
            case dict():
                return {self.cell(name).name: ticked for name, ticked in value.items()}
            case str() if self.type == "card":
                if len(value) > 100:
                    raise ValueError("A card’s name can be at most 100 characters long.")
                return " ".join(value.split())
            case str() if self.options and value.strip():
                if option := next((each for each in self.options if fold(each) == fold(value)), None):
                    return option
                raise ValueError(f"{self.name} is {listed(self.options, 'or')}.")
            case str():
                return value.strip()
        assert isinstance(value, int)
        if not 0 <= value <= (self.boxes or HIGHEST):
            raise ValueError(f"{self.name} must stay from 0 to {self.boxes or HIGHEST}.")
        return value

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from (mention for cell in self.cells for mention in cell.mentions())
        yield from [Mention("event", self.line)] * bool(self.line)
