from showdowns.models.cards import AICard, HitLocationCard, Lair, Tactic, Terrain
from showdowns.models.moves import Move, Played
from showdowns.models.showdown import Showdown

__all__ = ["AICard", "HitLocationCard", "Lair", "Move", "Played", "Showdown", "Tactic", "Terrain"]
