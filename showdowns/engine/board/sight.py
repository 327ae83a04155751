"""Line of sight, the blind spot and field of view.

A line runs from the centre of one base to the centre of the other, and any contact with an obstacle blocks it, even
at a corner. The arithmetic is in whole half spaces, so a graze is exact.
"""

from collections.abc import Iterable
from functools import lru_cache

from showdowns.engine.board.geometry import BOARD, Area, Direction, Space

_Box = tuple[int, int, int, int]  # west, north, east and south edges, in half spaces


@lru_cache(maxsize=64)
def blind_spot(monster: Area, facing: Direction) -> Area:
    """The spaces that touch a monster's rear edge."""
    return monster.beside(facing.opposite)


def clear_line(viewer: Area, target: Area, obstacles: Iterable[Area]) -> bool:
    """Whether no obstacle lies between two pieces. A tile on which a survivor stands does not hide them."""
    line = (*viewer.centre, *target.centre)
    return not any(
        _touches(*line, part)
        for obstacle in obstacles
        if _touches(*line, _box(obstacle))
        and not any(piece.width == piece.height == 1 and obstacle.encloses(piece) for piece in (viewer, target))
        for part in _uncovered(obstacle, viewer, target)
    )


def sees(monster: Area, facing: Direction, space: Space, obstacles: Iterable[Area]) -> bool:
    """Whether a space is in a monster's field of view, which is all round it but for the blind spot."""
    return space not in blind_spot(monster, facing) and clear_line(monster, space.area, obstacles)


def field_of_view(monster: Area, facing: Direction, obstacles: Iterable[Area]) -> frozenset[Space]:
    """Every space that `sees` would allow, apart from those under the monster."""
    return _field_of_view(monster, facing, tuple(obstacles))


@lru_cache(maxsize=64)
def _field_of_view(monster: Area, facing: Direction, obstacles: tuple[Area, ...]) -> frozenset[Space]:
    """Every phone draws it after every move, and most moves leave the monster where it is."""
    x, y = monster.centre
    seen = set(BOARD) - set(monster) - set(blind_spot(monster, facing))
    for obstacle in obstacles:
        on_top = set(obstacle)
        for box in _uncovered(obstacle, monster):
            seen -= {space for space in seen if _touches(x, y, 2 * space[0] + 1, 2 * space[1] + 1, box)} - on_top
    return frozenset(seen)


def _uncovered(obstacle: Area, *pieces: Area) -> list[_Box]:
    """Obstacle spaces under a monster do not block; the rest of that tile does."""
    if any(obstacle.overlaps(piece) for piece in pieces):
        return [_box(space.area) for space in obstacle if not any(space in piece for piece in pieces)]
    return [_box(obstacle)]


def _box(area: Area) -> _Box:
    return 2 * area.column, 2 * area.row, 2 * (area.column + area.width), 2 * (area.row + area.height)


def _touches(x1: int, y1: int, x2: int, y2: int, box: _Box) -> bool:
    west, north, east, south = box
    if (x1 < west > x2) or (x1 > east < x2) or (y1 < north > y2) or (y1 > south < y2):
        return False
    # Within its bounds, the line misses the box only if all four corners lie strictly to one side of it.
    across, down = x2 - x1, y2 - y1
    a, b = down * (west - x1), down * (east - x1)
    c, d = across * (north - y1), across * (south - y1)
    return min(a, b) <= max(c, d) and min(c, d) <= max(a, b)
