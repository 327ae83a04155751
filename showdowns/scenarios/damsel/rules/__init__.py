"""The game as a pure function: `apply(state, command) -> (state, happenings)`. Nothing here knows Django."""

from showdowns.scenarios.damsel.rules.state import Battle
from showdowns.scenarios.play import apply

__all__ = ["Battle", "apply"]
