"""What the ball does when the rest of the engine comes upon it."""

from typing import ClassVar

from campaigns.language.steps.base import parse
from showdowns.engine.ball.rolling import LONGEST_PUSH, trace
from showdowns.engine.board.behaviours import Behaviour
from showdowns.engine.board.geometry import BOARD, Direction
from showdowns.engine.board.paths import slide
from showdowns.engine.board.terrain import TerrainKind, Tile, Trip
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Script
from showdowns.engine.state import Survivor


class Ball(Behaviour):
    noun: ClassVar = "ball"

    def governs(self, kind: TerrainKind) -> bool:
        return kind.rolls

    def struck(self, fight: Fight, direction: Direction) -> None:
        fight.say(f"{fight.sheet.name} strikes the ball.")
        _set_rolling(fight, direction, "1d10")

    def pushed(self, fight: Fight, survivor: Survivor, direction: Direction) -> None:
        fight.say(f"{survivor.name} pushes the ball {direction}.")
        _set_rolling(fight, direction, f"1d{LONGEST_PUSH}", roller=survivor.key)

    def shoved(self, fight: Fight, tile: Tile, direction: Direction) -> Trip:
        """It rolls as it always does, so it stops against the monster that it strikes."""
        return trace(fight, tile, slide(tile.area, direction), spaces=BOARD.width)


def _set_rolling(fight: Fight, direction: Direction, dice: str, roller: str = "") -> None:
    fight.then(Script(parse([{"do": "roll_ball", "way": direction.value, "amount": dice}]), holder=roller))
