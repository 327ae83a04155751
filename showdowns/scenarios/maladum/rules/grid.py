"""Distances and routes on a grid where, unlike the showdown board, a diagonal is one step."""

from itertools import product

from showdowns.engine.board.geometry import Space
from showdowns.engine.board.sight import clear_line
from showdowns.scenarios.maladum.rules.state import Encounter, Figure

# Straight steps come first, so that a route bends only when it has to.
_STEPS = sorted(set(product((-1, 0, 1), repeat=2)) - {(0, 0)}, key=lambda step: (abs(step[0] * step[1]), step))


def squares_between(one: Space, other: Space) -> int:
    return max(abs(one.column - other.column), abs(one.row - other.row))


def adjacent(one: Space | None, other: Space | None) -> bool:
    return one is not None and other is not None and squares_between(one, other) == 1


def in_range(encounter: Encounter, attacker: Figure, square: Space | None) -> bool:
    """Within its range and, beyond the adjacent squares, with no wall in the way."""
    if attacker.at is None or square is None or squares_between(attacker.at, square) > attacker.reach:
        return False
    walls = (wall.area for wall in encounter.walls)
    return adjacent(attacker.at, square) or clear_line(attacker.at.area, square.area, walls)


def routes(encounter: Encounter, figure: Figure, squares: int) -> dict[Space, tuple[Space, ...]]:
    """A shortest route to each square within reach, round the pits where that fits.

    Traps play no part: NPCs are unaware of them.
    """
    return _spread(encounter, figure, squares, ()) | _spread(encounter, figure, squares, encounter.pits)


def straight_away(encounter: Encounter, runner: Figure, defender: Figure) -> tuple[Space, ...]:
    """Hit and Run: directly away from the defender, as far as there is space without engaging another enemy."""
    assert runner.at
    assert defender.at
    east, south = runner.at.column - defender.at.column, runner.at.row - defender.at.row
    walls, enemies = set(encounter.walls), encounter.enemies_of(runner)
    path = [runner.at]
    for _ in range(runner.character.move):
        ahead = Space(path[-1].column + east, path[-1].row + south)
        if ahead not in encounter.grid or _walled(walls, path[-1], ahead) or encounter.figure_at(ahead):
            break
        if any(adjacent(ahead, enemy.at) for enemy in enemies):
            break
        path.append(ahead)
    return tuple(path[1:])


def _spread(
    encounter: Encounter, figure: Figure, squares: int, dead_ends: tuple[Space, ...]
) -> dict[Space, tuple[Space, ...]]:
    assert figure.at
    walls = set(encounter.walls)
    closed = {other.at for other in encounter.figures if other.in_play} | {figure.at}
    found: dict[Space, tuple[Space, ...]] = {}
    queue: list[tuple[Space, tuple[Space, ...]]] = [(figure.at, ())]
    for here, path in queue:
        if len(path) == squares or (path and here in dead_ends):
            continue
        for east, south in _STEPS:
            there = Space(here.column + east, here.row + south)
            if there in encounter.grid and there not in closed and not _walled(walls, here, there):
                closed.add(there)
                found[there] = (*path, there)
                queue.append((there, found[there]))
    return found


def _walled(walls: set[Space], here: Space, there: Space) -> bool:
    """A step cannot enter a wall or cut its corner."""
    return not walls.isdisjoint({there, Space(here.column, there.row), Space(there.column, here.row)})
