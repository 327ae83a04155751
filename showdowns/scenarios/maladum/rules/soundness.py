"""Whether an encounter that comes from a file could have been played here."""

from showdowns.engine.errors import Illegal
from showdowns.scenarios.maladum.rules.placing import LARGEST_GRID, MOST_PIECES, checked_character
from showdowns.scenarios.maladum.rules.state import Encounter, FreeAttack, SprungTrap, Walk
from showdowns.scenarios.play import check_ids, check_range, find


def check(encounter: Encounter) -> None:
    grid, figures = encounter.grid, encounter.figures
    for side in (grid.width, grid.height):
        check_range("A side of the grid", side, 4, LARGEST_GRID)
    check_range("The number of characters", len(figures), 0, MOST_PIECES)
    items = [item for figure in figures for item in figure.items]
    check_ids([*figures, *encounter.traps, *items], encounter.next_id, most=MOST_PIECES * (MOST_PIECES + 2))
    squares = [*encounter.walls, *encounter.pits, *(trap.at for trap in encounter.traps)]
    squares += [figure.at for figure in figures if figure.at]
    squares += [square for each in encounter.pending if isinstance(each, Walk) for square in each.path]
    if (grid.column, grid.row) != (1, 1) or not all(square in grid for square in squares):
        raise Illegal("Something is off the grid.")
    for figure in figures:
        checked_character(figure.character)
        check_range("Health", figure.health, 0, 99)
    for waiting in encounter.pending[:1]:
        encounter.figure(waiting.figure)
        match waiting:
            case Walk():
                raise Illegal("A move is waiting, with nothing that interrupted it.")
            case FreeAttack():
                encounter.figure(waiting.attacker)
            case SprungTrap():
                find(encounter.traps, waiting.trap, "trap")
