"""Shortest paths in cardinal steps. A piece of any size is followed by its north-west corner."""

from collections.abc import Callable, Collection, Iterator

from .geometry import BOARD, Area, Direction, Space

_STEPS = [direction.step for direction in Direction]


def reachable(start: Space, movement: int, blocked: Collection[Space], board: Area = BOARD) -> dict[Space, int]:
    """The steps that a one-space piece needs to reach each space within its movement; `start` takes 0."""
    steps = {start: 0}
    for space, previous in _search(start.area, blocked, board):
        if steps[previous] >= movement:
            break
        steps[space] = steps[previous] + 1
    return steps


def shortest_path(
    piece: Area, arrived: Callable[[Space], bool], blocked: Collection[Space] = (), board: Area = BOARD
) -> list[Space] | None:
    """The corners that a piece passes on its way to the nearest one where it has `arrived`, or None if walled in.

    >>> shortest_path(Area(1, 1), lambda space: space == (3, 1))
    [Space(column=2, row=1), Space(column=3, row=1)]
    """
    if arrived(piece.corner):
        return []
    came_from: dict[Space, Space] = {}
    for space, previous in _search(piece, blocked, board):
        came_from[space] = previous
        if arrived(space):
            path = [space]
            while came_from[path[-1]] != piece.corner:
                path.append(came_from[path[-1]])
            return path[::-1]
    return None


def straight_towards(piece: Area, target: Area, movement: int) -> list[Space]:
    """The corners that a piece passes when nothing is in its way: it closes the longer gap first and stops adjacent."""
    path: list[Space] = []
    while len(path) < movement and piece.distance(target) > 1:
        piece = piece.moved(piece.direction_to(target))
        path.append(piece.corner)
    return path


def corners_over(piece: Area, spaces: Collection[Space]) -> set[Space]:
    """The corners at which a piece of this size would cover any of these spaces."""
    return {
        Space(column - east, row - south)
        for column, row in spaces
        for east in range(piece.width)
        for south in range(piece.height)
    }


def _search(piece: Area, blocked: Collection[Space], board: Area) -> Iterator[tuple[Space, Space]]:
    """Each corner that the piece can reach, nearest first, with the corner before it."""
    last_column, last_row = board.last_column - piece.width + 1, board.last_row - piece.height + 1
    closed = corners_over(piece, blocked) | {piece.corner}
    queue = [piece.corner]
    for previous in queue:
        for east, south in _STEPS:
            column, row = previous[0] + east, previous[1] + south
            if (column, row) not in closed and board.column <= column <= last_column and board.row <= row <= last_row:
                space = Space(column, row)
                closed.add(space)
                queue.append(space)
                yield space, previous
