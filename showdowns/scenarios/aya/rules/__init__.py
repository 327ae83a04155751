"""The game as a pure function: `apply(state, command) -> (state, happenings)`. Nothing here knows Django."""

from showdowns.scenarios.aya.rules.state import Challenge
from showdowns.scenarios.play import apply

__all__ = ["Challenge", "apply"]
