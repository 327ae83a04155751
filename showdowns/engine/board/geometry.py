"""Spaces, directions and the rectangles that pieces cover.

Columns run west to east and rows north to south, both from 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def step(self) -> tuple[int, int]:
        """The change in column and row of one step this way."""
        return _STEPS[self]

    @property
    def opposite(self) -> "Direction":
        return _CLOCKWISE[_CLOCKWISE.index(self) - 2]

    @property
    def sideways(self) -> tuple["Direction", "Direction"]:
        """The directions to the left and to the right."""
        index = _CLOCKWISE.index(self)
        return _CLOCKWISE[index - 1], _CLOCKWISE[index - 3]


_CLOCKWISE = tuple(Direction)
_STEPS = dict(zip(_CLOCKWISE, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))


class Space(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"({self.column}, {self.row})"

    @property
    def area(self) -> "Area":
        return Area(self.column, self.row)

    def moved(self, direction: Direction, spaces: int = 1) -> "Space":
        east, south = direction.step
        return Space(self.column + east * spaces, self.row + south * spaces)

    def distance(self, other: "Space") -> int:
        """Cardinal steps to another space."""
        return abs(self.column - other.column) + abs(self.row - other.row)


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of spaces, named by its north-west corner.

    >>> knight = Area(11, 8, 2, 2)
    >>> str(knight), knight.distance(Space(11, 14).area)
    ('11–12 × 8–9', 5)
    """

    column: int
    row: int
    width: int = 1
    height: int = 1

    def __str__(self) -> str:
        if self.width == self.height == 1:
            return str(self.corner)
        return f"{_span(self.column, self.last_column)} × {_span(self.row, self.last_row)}"

    def __contains__(self, space: Space) -> bool:
        return 0 <= space[0] - self.column < self.width and 0 <= space[1] - self.row < self.height

    def __iter__(self) -> Iterator[Space]:
        for row in range(self.row, self.row + self.height):
            for column in range(self.column, self.column + self.width):
                yield Space(column, row)

    @property
    def corner(self) -> Space:
        return Space(self.column, self.row)

    @property
    def last_column(self) -> int:
        return self.column + self.width - 1

    @property
    def last_row(self) -> int:
        return self.row + self.height - 1

    @property
    def centre(self) -> tuple[int, int]:
        """The middle, in half spaces, so that it is whole for a piece of any size."""
        return 2 * self.column + self.width, 2 * self.row + self.height

    def at(self, corner: Space) -> "Area":
        return Area(corner[0], corner[1], self.width, self.height)

    def moved(self, direction: Direction, spaces: int = 1) -> "Area":
        return self.at(self.corner.moved(direction, spaces))

    def turned(self) -> "Area":
        """The same tile after a quarter turn about its corner."""
        return Area(self.column, self.row, self.height, self.width)

    def overlaps(self, other: "Area") -> bool:
        return (
            self.column < other.column + other.width
            and other.column < self.column + self.width
            and self.row < other.row + other.height
            and other.row < self.row + self.height
        )

    def encloses(self, other: "Area") -> bool:
        return (
            0 <= other.column - self.column <= self.width - other.width
            and 0 <= other.row - self.row <= self.height - other.height
        )

    def gap(self, other: "Area") -> tuple[int, int]:
        """Columns east and rows south from this area's nearest space to the other's; 0 where they line up."""
        east = _gap(other.column - self.column, self.width, other.width)
        south = _gap(other.row - self.row, self.height, other.height)
        return east, south

    def distance(self, other: "Area") -> int:
        """Cardinal steps between the nearest spaces: 1 is adjacent and 0 overlaps."""
        east, south = self.gap(other)
        return abs(east) + abs(south)

    def direction_to(self, other: "Area") -> Direction:
        """Which way the other area mostly lies: along the longer axis, and east or west on a tie."""
        east, south = self.gap(other)
        if east == south == 0:
            east, south = other.centre[0] - self.centre[0], other.centre[1] - self.centre[1]
        if abs(east) >= abs(south):
            return Direction.EAST if east >= 0 else Direction.WEST
        return Direction.SOUTH if south > 0 else Direction.NORTH

    def beside(self, direction: Direction) -> "Area":
        """The strip of spaces that touches one side."""
        match direction:
            case Direction.NORTH:
                return Area(self.column, self.row - 1, self.width, 1)
            case Direction.EAST:
                return Area(self.column + self.width, self.row, 1, self.height)
            case Direction.SOUTH:
                return Area(self.column, self.row + self.height, self.width, 1)
            case Direction.WEST:
                return Area(self.column - 1, self.row, 1, self.height)

    def band(self, side: Direction, width: int, depth: int) -> "Area":
        """A rectangle that starts at the middle of one side. If it cannot be centred, it lies more to the left."""
        edge, left = self.beside(side), side.sideways[0]
        shift = sum(left.step) > 0
        if side in (Direction.NORTH, Direction.SOUTH):
            row = edge.row - (depth - 1) * (side is Direction.NORTH)
            return Area(edge.column + (self.width - width + shift) // 2, row, width, depth)
        column = edge.column - (depth - 1) * (side is Direction.WEST)
        return Area(column, edge.row + (self.height - width + shift) // 2, depth, width)

    def ring(self, other: "Area") -> int:
        """The distance when a diagonal step counts as one."""
        return max(map(abs, self.gap(other)))

    def faces(self, facing: Direction, space: Space) -> bool:
        """Whether a space lies beyond the front edge."""
        east, south = self.gap(space.area)
        return east * facing.step[0] + south * facing.step[1] > 0


def _gap(offset: int, length: int, other_length: int) -> int:
    """Along one axis, where the other span starts `offset` after this one."""
    if offset >= length:
        return offset - length + 1
    return offset + other_length - 1 if offset <= -other_length else 0


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


BOARD = Area(1, 1, 22, 16)
