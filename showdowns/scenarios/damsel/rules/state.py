"""The two armies and the Meadow. Lengths are inches, measured east and south from the north-west corner."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from math import dist
from typing import NamedTuple

from showdowns.engine.board.geometry import Direction
from showdowns.engine.errors import Illegal
from showdowns.scenarios.play import find, swapped

ATTACKER_ZONE = 6  # in from her edge
DEFENDER_ZONE = 8  # from the captive
CONTACT = 1  # a unit this near the captive has a stand on her
FEATURE_RADIUS = 2  # the rulebook gives the captive's D+1 feature no size

EDGES = tuple(Direction)  # 1 to 4, clockwise from the north
QUARTERS = ("north-west", "north-east", "south-east", "south-west")


class Side(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class Stage(StrEnum):
    MUSTER = "muster"
    TERRAIN = "terrain"
    DEPLOYMENT = "deployment"
    BATTLE = "battle"


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:g}″ east, {self.y:g}″ south"


@dataclass(frozen=True)
class Rectangle:
    x: float
    y: float
    width: float
    depth: float

    def __contains__(self, point: Point) -> bool:
        return self.x <= point.x <= self.east and self.y <= point.y <= self.south

    @property
    def east(self) -> float:
        return self.x + self.width

    @property
    def south(self) -> float:
        return self.y + self.depth

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.depth / 2)

    def shared_area(self, other: "Rectangle") -> float:
        across = min(self.east, other.east) - max(self.x, other.x)
        down = min(self.south, other.south) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def strip(self, edge: Direction, deep: float) -> "Rectangle":
        """The part that lies within `deep` of one edge."""
        match edge:
            case Direction.NORTH:
                return replace(self, depth=deep)
            case Direction.EAST:
                return replace(self, x=self.east - deep, width=deep)
            case Direction.SOUTH:
                return replace(self, y=self.south - deep, depth=deep)
            case Direction.WEST:
                return replace(self, width=deep)

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.x), self.east), min(max(point.y, self.y), self.south))


@dataclass(frozen=True)
class Terrain:
    id: int
    name: str
    quarter: int
    area: Rectangle


@dataclass(frozen=True)
class UnitType:
    name: str
    move: int
    cost: int  # army points for each stand
    fewest_stands: int = 1
    available: int | None = None  # how many such units an army may have
    tribe: str = ""  # blank for the army's own
    heroine: bool = False


@dataclass(frozen=True)
class Item:
    name: str
    cost: int  # as printed, before any discount


@dataclass(frozen=True)
class Unit:
    id: int
    side: Side
    name: str
    type: UnitType
    stands: int
    items: tuple[Item, ...] = ()
    at: Point | None = None
    in_reserve: bool = False
    lost: int = 0  # stands
    moved: float = 0  # this turn

    @property
    def cost(self) -> int:
        """Army points, before items."""
        return self.stands * self.type.cost

    @property
    def item_cost(self) -> int:
        return sum(self.price(item) for item in self.items)

    @property
    def elite(self) -> bool:
        return self.side is Side.ATTACKER

    @property
    def stands_left(self) -> int:
        return self.stands - self.lost

    @property
    def move_left(self) -> float:
        return max(round(self.type.move - self.moved, 1), 0)

    @property
    def on_table(self) -> bool:
        return self.at is not None and self.stands_left > 0

    def price(self, item: Item) -> int:
        """The defender's Sacrifice costs half, rounded up."""
        if self.side is Side.DEFENDER and item.name.casefold() in ("sacrifice", "the sacrifice"):
            return (item.cost + 1) // 2
        return item.cost


@dataclass(frozen=True)
class Army:
    tribe: str = ""
    types: tuple[UnitType, ...] = ()

    def type_named(self, name: str) -> UnitType:
        for unit_type in self.types:
            if unit_type.name.casefold() == name.casefold():
                return unit_type
        raise Illegal(f"This army has no unit type called {name}.")

    def is_allied(self, unit_type: UnitType) -> bool:
        return unit_type.tribe.casefold() not in ("", self.tribe.casefold())


@dataclass(frozen=True)
class Battle:
    points: int = 500  # the attacker's army points
    table: Rectangle = Rectangle(0, 0, 48, 36)
    attacker: Army = Army()
    defender: Army = Army()
    units: tuple[Unit, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    stage: Stage = Stage.MUSTER
    edge: Direction | None = None  # the attacker's
    turn: int = 0
    must_roll: bool = False  # for this turn's reinforcements
    may_arrive: bool = False  # the roll succeeded, and the defender has yet to choose a unit
    reached_in: int | None = None  # the turn in which a stand reached the Heroine
    winner: Side | None = None
    next_id: int = 1
    version: int = 1

    def army(self, side: Side) -> Army:
        return self.attacker if side is Side.ATTACKER else self.defender

    def with_army(self, side: Side, army: Army) -> "Battle":
        return replace(self, attacker=army) if side is Side.ATTACKER else replace(self, defender=army)

    def unit(self, id: int) -> Unit:
        return find(self.units, id, "unit")

    def with_unit(self, unit: Unit) -> "Battle":
        return replace(self, units=swapped(self.units, unit))

    def units_of(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units if unit.side is side]

    def budget(self, side: Side) -> int:
        """The defender has 20% more army points, rounded down."""
        return self.points if side is Side.ATTACKER else self.points * 120 // 100

    def allowance(self, side: Side) -> int:
        """20 item points for each 100 of the side's own army points, rounded down."""
        return self.budget(side) * 20 // 100

    def spent(self, side: Side) -> int:
        return sum(unit.cost for unit in self.units_of(side))

    def spent_on_items(self, side: Side) -> int:
        return sum(unit.item_cost for unit in self.units_of(side))

    @property
    def reserves(self) -> list[Unit]:
        return [unit for unit in self.units if unit.in_reserve and unit.stands_left]

    @property
    def to_deploy(self) -> list[Unit]:
        return [unit for unit in self.units if unit.at is None and not unit.in_reserve]

    @property
    def captive(self) -> Point:
        return self.table.centre

    def quarter(self, number: int) -> Rectangle:
        width, depth = self.table.width / 2, self.table.depth / 2
        return Rectangle(width * (number in (2, 3)), depth * (number in (3, 4)), width, depth)

    @property
    def covered(self) -> float:
        """Square inches under the defender's terrain. Where pieces overlap, the ground counts once."""
        areas = [piece.area for piece in self.terrain]
        total = 0.0
        for west, east in pairwise(sorted({x for area in areas for x in (area.x, area.east)})):
            reached = 0.0
            for north, south in sorted((area.y, area.south) for area in areas if area.x <= west < area.east):
                total += (east - west) * max(south - max(north, reached), 0)
                reached = max(reached, south)
        return round(total, 6)

    @property
    def cover_allowed(self) -> tuple[float, float]:
        whole = self.table.width * self.table.depth
        return whole / 4, whole / 3

    @property
    def attacker_zone(self) -> Rectangle | None:
        return self.table.strip(self.edge, ATTACKER_ZONE) if self.edge else None

    def in_zone(self, side: Side, point: Point) -> bool:
        if side is Side.DEFENDER:
            return dist(point, self.captive) <= DEFENDER_ZONE
        return self.attacker_zone is not None and point in self.attacker_zone

    def in_feature(self, unit: Unit) -> bool:
        """Whether a unit has the D+1 of the captive's feature."""
        return unit.at is not None and dist(unit.at, self.captive) <= FEATURE_RADIUS
