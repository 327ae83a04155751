"""The ball: terrain with the keyword `rolls`. The rest of the engine knows it only as a `Behaviour` and some verbs."""

from showdowns.engine.ball import verbs
from showdowns.engine.ball.behaviour import Ball
from showdowns.engine.board.behaviours import register

register(Ball())

__all__ = ["verbs"]
