"""Whether a battle that comes from a file could have been played here."""

from showdowns.engine.errors import Illegal
from showdowns.scenarios.damsel.rules.battle import Correct
from showdowns.scenarios.damsel.rules.meadow import MOST_PIECES, check_on_table
from showdowns.scenarios.damsel.rules.muster import MOST_ENTRIES, MOST_POINTS, MOST_STANDS, checked_type
from showdowns.scenarios.damsel.rules.state import Battle, Point, Side
from showdowns.scenarios.play import apply, check_ids, check_range


def check(battle: Battle) -> None:
    check_range("Army points", battle.points, 1, MOST_POINTS)
    if battle.table.x or battle.table.y:
        raise Illegal("The table starts at its north-west corner.")
    for side in (battle.table.width, battle.table.depth):
        check_range("A side of the table", side, 18, 144)
    apply(battle, Correct(battle.stage, battle.turn, battle.edge, battle.reached_in, battle.winner))
    check_ids([*battle.units, *battle.terrain], battle.next_id, most=2 * MOST_ENTRIES + MOST_PIECES)
    for unit_type in (each for side in Side for each in battle.army(side).types):
        checked_type(unit_type)
    for unit in battle.units:
        checked_type(unit.type)
        check_range("Stands", unit.stands, 1, MOST_STANDS)
        check_range("Stands lost", unit.lost, 0, unit.stands)
        check_range("Inches moved", unit.moved, 0, MOST_POINTS)
        check_on_table(battle, unit.at or battle.captive)
    for piece in battle.terrain:
        check_range("A quarter", piece.quarter, 1, 4)
        check_on_table(battle, Point(piece.area.x, piece.area.y))
        check_on_table(battle, Point(piece.area.east, piece.area.south))
