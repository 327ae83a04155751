"""Terrain tiles and their keywords."""

from collections.abc import Iterable
from dataclasses import dataclass

from showdowns.engine.board.geometry import Area, Direction, Space


@dataclass(frozen=True, slots=True)
class TerrainKind:
    """What a terrain card says. Rules read these keywords, never the name."""

    name: str
    width: int = 1
    height: int = 1
    obstacle: bool = False  # blocks sight
    impassable: bool = False  # to survivors; monsters walk through
    destructible: bool = False
    indestructible: bool = False  # it stops a moving tile, and stays
    rolls: bool = False  # has a `Behaviour` of its own
    climbable: bool = False  # a survivor may stand on top
    hoppable: bool = False  # a survivor may spend an activation to cross it
    stuns_burrower: bool = False
    evasion: int = 0  # for a survivor in it
    hides: bool = False  # a survivor in it may spend an activation to hide
    tiles: int = 1  # that its card sets up
    text: str = ""  # what an activation beside it does, for the players to carry out

    def at(self, column: int, row: int, *, turned: bool = False) -> "Tile":
        area = Area(column, row, self.width, self.height)
        return Tile(self, area.turned() if turned else area)


@dataclass(frozen=True, slots=True)
class Tile:
    kind: TerrainKind
    area: Area


@dataclass(frozen=True)
class Trip:
    """Where a tile would go. The board's preview and the move itself both follow it."""

    places: tuple[Area, ...]  # its start, and then each step
    destroyed: tuple[Tile, ...] = ()
    stopped_by: str = ""
    meets_monster: bool = False

    @property
    def end(self) -> Area:
        return self.places[-1]

    @property
    def heading(self) -> Direction | None:
        return self.places[-2].direction_to(self.end) if len(self.places) > 1 else None


STONE_COLUMN = TerrainKind("Stone Column", 1, 2, obstacle=True, impassable=True, destructible=True)
TOPPLED_PILLAR = TerrainKind("Toppled Pillar", 1, 4, obstacle=True, impassable=True, hoppable=True)
GIANT_STONE_FACE = TerrainKind(
    "Giant Stone Face", 2, 3, obstacle=True, impassable=True, climbable=True, stuns_burrower=True
)
NIGHTMARE_TREE = TerrainKind("Nightmare Tree", 3, 3, obstacle=True, impassable=True, indestructible=True)
BUG_PATCH = TerrainKind("Bug Patch")
TALL_GRASS = TerrainKind("Tall Grass", 2, 2, evasion=2, hides=True)

KINDS = {
    kind.name: kind for kind in (STONE_COLUMN, TOPPLED_PILLAR, GIANT_STONE_FACE, NIGHTMARE_TREE, BUG_PATCH, TALL_GRASS)
}


def obstacles(tiles: Iterable[Tile]) -> list[Area]:
    """The areas that block sight."""
    return [tile.area for tile in tiles if tile.kind.obstacle]


def impassable(tiles: Iterable[Tile]) -> set[Space]:
    """The spaces that a survivor cannot enter."""
    return {space for tile in tiles if tile.kind.impassable for space in tile.area}
