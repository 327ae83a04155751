from showdowns.models.cards import AICard, HitLocationCard, Lair, Tactic, Terrain
from showdowns.models.moves import Move, Played
from showdowns.models.scenarios import DenMap, Game, Kept, Rulebook, Scenario
from showdowns.models.showdown import Showdown

__all__ = [
    "AICard",
    "DenMap",
    "Game",
    "HitLocationCard",
    "Kept",
    "Lair",
    "Move",
    "Played",
    "Rulebook",
    "Scenario",
    "Showdown",
    "Tactic",
    "Terrain",
]
