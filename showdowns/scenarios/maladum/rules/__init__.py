"""The game as a pure function: `apply(state, command) -> (state, happenings)`. Nothing here knows Django."""

from showdowns.scenarios.maladum.rules.state import Encounter
from showdowns.scenarios.play import apply

__all__ = ["Encounter", "apply"]
