"""The den: its terrain, the Antelope's five locations, the entrance and the necklace."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from showdowns.engine.board import paths, sight, terrain
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.terrain import GIANT_STONE_FACE, NIGHTMARE_TREE, STONE_COLUMN, TOPPLED_PILLAR, Tile

LEGEND = {kind.name: kind for kind in (TOPPLED_PILLAR, STONE_COLUMN, GIANT_STONE_FACE, NIGHTMARE_TREE)}
LOCATIONS = 5
MOST_TILES = 80
ANTELOPE = Area(1, 1, 2, 2)
WHOLE_BOARD = BOARD.width * BOARD.height


@dataclass(frozen=True)
class Placed:
    """A tile from the legend, by its north-west corner."""

    kind: str
    at: Space
    turned: bool = False

    @property
    def tile(self) -> Tile:
        return LEGEND[self.kind].at(*self.at, turned=self.turned)


@dataclass(frozen=True)
class Den:
    name: str
    terrain: tuple[Placed, ...]
    locations: tuple[Space, ...]  # the Antelope's north-west corner at M1 to M5
    entrance: Space
    objective: Space
    facing: Direction = Direction.SOUTH  # at the start
    antelope_movement: int = 6  # unconfirmed
    spear_takes_activation: bool = True  # unconfirmed

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(placed.tile for placed in self.terrain)

    @cached_property
    def obstacles(self) -> frozenset[Area]:
        return frozenset(terrain.obstacles(self.tiles))

    @cached_property
    def impassable(self) -> frozenset[Space]:
        return frozenset(terrain.impassable(self.tiles))

    def view(self, antelope: Area, facing: Direction) -> frozenset[Space]:
        return _view(self.obstacles, antelope, facing)

    def sees(self, antelope: Area, facing: Direction, space: Space) -> bool:
        if antelope.corner in self.locations:  # it keeps coming back to these, so the whole view is worth keeping
            return space in self.view(antelope, facing)
        return sight.sees(antelope, facing, space, self.obstacles)

    def steps(self, start: Space, movement: int = WHOLE_BOARD, antelope: Area | None = None) -> dict[Space, int]:
        """How far Aya must walk to each space that she can reach. The answer is shared: do not change it."""
        if antelope and antelope.distance(start.area) > movement:
            antelope = None
        return _steps(self.impassable, start, movement, antelope)

    def faults(self) -> Iterator[str]:
        """Why this map cannot be laid out, if it cannot."""
        if unknown := [placed.kind for placed in self.terrain if placed.kind not in LEGEND]:
            yield f"The den’s legend has no {unknown[0]}: it has {', '.join(LEGEND)}."
            return
        if len(self.locations) != LOCATIONS:
            yield f"The den needs {LOCATIONS} monster locations, not {len(self.locations)}."
            return
        if len(self.terrain) > MOST_TILES:
            yield f"A den holds at most {MOST_TILES} tiles."
            return
        if not 1 <= self.antelope_movement <= 20:
            yield "The Antelope’s movement must be from 1 to 20."
        solid = [(f"The {tile.kind.name} on {tile.area}", tile.area) for tile in self.tiles]
        solid += [("The entrance", self.entrance.area), ("The necklace", self.objective.area)]
        spots = [(f"M{number}", ANTELOPE.at(corner)) for number, corner in enumerate(self.locations, 1)]
        for name, area in solid + spots:
            if not BOARD.encloses(area):
                yield f"{name} does not fit on the board."
        for (name, area), (other_name, other) in combinations(solid, 2):
            if area.overlaps(other):
                yield f"{name} overlaps {other_name[0].lower()}{other_name[1:]}."
        if self.entrance in spots[0][1]:
            yield "The Antelope starts on M1, so M1 cannot cover the entrance."


# A game asks for the same few views and distances many times over, and a simulation far more often.
@lru_cache(maxsize=1024)
def _view(obstacles: frozenset[Area], antelope: Area, facing: Direction) -> frozenset[Space]:
    return sight.field_of_view(antelope, facing, obstacles)


@lru_cache(maxsize=1024)
def _steps(impassable: frozenset[Space], start: Space, movement: int, antelope: Area | None) -> dict[Space, int]:
    return paths.reachable(start, movement, impassable.union(antelope or ()))


def _placed(kind: terrain.TerrainKind, column: int, row: int, *, turned: bool = False) -> Placed:
    return Placed(kind.name, Space(column, row), turned)


# The printed diagram is missing, so this den is ours. After changing it, run `python -m benchmarks.den`.
OUR_DEN = Den(
    name="Our den",
    terrain=(
        _placed(STONE_COLUMN, 17, 1),
        _placed(STONE_COLUMN, 19, 1),
        _placed(STONE_COLUMN, 5, 14),
        _placed(STONE_COLUMN, 13, 3),
        _placed(STONE_COLUMN, 21, 7, turned=True),
        _placed(STONE_COLUMN, 5, 2),
        _placed(TOPPLED_PILLAR, 2, 11, turned=True),
        _placed(TOPPLED_PILLAR, 16, 6, turned=True),
        _placed(GIANT_STONE_FACE, 7, 5),
        _placed(GIANT_STONE_FACE, 13, 10, turned=True),
        _placed(NIGHTMARE_TREE, 9, 10),
    ),
    locations=(Space(11, 7), Space(2, 3), Space(21, 2), Space(20, 14), Space(1, 6)),
    entrance=Space(4, 16),
    objective=Space(18, 1),
)
