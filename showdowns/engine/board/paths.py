"""Shortest paths in cardinal steps. A piece of any size is followed by its north-west corner."""

from collections.abc import Collection, Iterator

from showdowns.engine.board.geometry import BOARD, Area, Direction, Space

_STEPS = [direction.step for direction in Direction]


def reachable(start: Space, movement: int, blocked: Collection[Space]) -> dict[Space, int]:
    """The steps that a one-space piece needs to reach each space within its movement; `start` takes 0."""
    steps = {start: 0}
    for space, previous in _search(start.area, blocked):
        if steps[previous] >= movement:
            break
        steps[space] = steps[previous] + 1
    return steps


def straight_towards(piece: Area, target: Area, movement: int) -> list[Space]:
    """The corners that a piece passes when nothing is in its way: it closes the longer gap first and stops adjacent."""
    path: list[Space] = []
    while len(path) < movement and piece.distance(target) > 1:
        piece = piece.moved(piece.direction_to(target))
        path.append(piece.corner)
    return path


def slide(piece: Area, direction: Direction) -> Iterator[Area]:
    """Each place that a piece passes in a straight line, up to the board's edge."""
    while BOARD.encloses(piece := piece.moved(direction)):
        yield piece


def line_through(piece: Area, target: Area) -> Iterator[Area]:
    """Each place that a piece passes on its way through a target and beyond.

    It goes straight if the two share a row or column, and stops at the edge. Otherwise it keeps as near as cardinal
    steps can to the line between their centres, and runs on along the edge.
    """
    if 0 in piece.gap(target):
        yield from slide(piece, piece.direction_to(target))
        return
    east, south = target.centre[0] - piece.centre[0], target.centre[1] - piece.centre[1]
    across = Direction.EAST if east > 0 else Direction.WEST
    down = Direction.SOUTH if south > 0 else Direction.NORTH
    drift = 0
    while True:
        ways = sorted([(drift + abs(south), across), (drift - abs(east), down)], key=lambda way: abs(way[0]))
        ways = [way for way in ways if BOARD.encloses(piece.moved(way[1]))]
        if not ways:
            return
        drift, direction = ways[0]
        piece = piece.moved(direction)
        yield piece


def approaches(
    piece: Area, target: Area, movement: int, blocked: Collection[Space] = (), avoid: Collection[Space] = ()
) -> list[list[Space]]:
    """One path to each place where a piece may end when it takes a shortest way to stand beside a target.

    Among equally short paths it takes the one that crosses the fewest spaces in `avoid`; the cleanest comes first.
    Where `blocked` keeps it from the target, it gets as near as it can.
    """
    if piece.distance(target) <= 1:
        return [[]]
    closed = corners_over(piece, [*blocked, *target])
    beside = corners_over(piece, [space for side in Direction for space in target.beside(side)]) - closed
    steps, nearest = {piece.corner: 0}, None
    for space, previous in _search(piece, [*blocked, *target]):
        if nearest is not None and steps[previous] >= nearest:
            break
        steps[space] = steps[previous] + 1
        if nearest is None and space in beside:
            nearest = steps[space]
    ends = [space for space in steps if space in beside] or [
        min(steps, key=lambda space: piece.at(space).distance(target))
    ]

    def before(space: Space) -> list[Space]:
        return [near for side in Direction if steps.get(near := space.moved(side)) == steps[space] - 1]

    layers = [ends]
    while steps[layers[-1][0]]:
        layers.append(sorted({near for space in layers[-1] for near in before(space)}))
    layers = layers[::-1][: movement + 1]
    costly = corners_over(piece, avoid)
    best: dict[Space, tuple[int, list[Space]]] = {piece.corner: (0, [])}
    for space in (space for layer in layers[1:] for space in layer):
        cost, path = min(best[near] for near in before(space))
        best[space] = cost + (space in costly), [*path, space]
    ranked = sorted(layers[-1], key=lambda space: (best[space][0], max(map(abs, piece.at(space).gap(target))), space))
    return [best[space][1] for space in ranked]


def corners_over(piece: Area, spaces: Collection[Space]) -> set[Space]:
    """The corners at which a piece of this size would cover any of these spaces."""
    return {
        Space(column - east, row - south)
        for column, row in spaces
        for east in range(piece.width)
        for south in range(piece.height)
    }


def _search(piece: Area, blocked: Collection[Space]) -> Iterator[tuple[Space, Space]]:
    """Each corner that the piece can reach, nearest first, with the corner before it."""
    last_column, last_row = BOARD.last_column - piece.width + 1, BOARD.last_row - piece.height + 1
    closed = corners_over(piece, blocked) | {piece.corner}
    queue = [piece.corner]
    for previous in queue:
        for east, south in _STEPS:
            column, row = previous[0] + east, previous[1] + south
            if (column, row) not in closed and 1 <= column <= last_column and 1 <= row <= last_row:
                space = Space(column, row)
                closed.add(space)
                queue.append(space)
                yield space, previous
