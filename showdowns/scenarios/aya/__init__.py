"""Aya the Survivor's challenge: fetch her necklace from the Greedy Antelope's den without being caught."""

from ..play import apply
from .state import Challenge

__all__ = ["Challenge", "apply"]
