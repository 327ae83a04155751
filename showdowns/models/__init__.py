from showdowns.models.cards import AICard, HitLocationCard, MonsterSetUp, Tactic, Terrain
from showdowns.models.moves import LoggedMove, Played
from showdowns.models.scenarios import DenMap, DisplacedEvent, Game, Rulebook, SavedProfile, Scenario
from showdowns.models.showdown import Showdown

__all__ = [
    "AICard",
    "DenMap",
    "DisplacedEvent",
    "Game",
    "HitLocationCard",
    "LoggedMove",
    "MonsterSetUp",
    "Played",
    "Rulebook",
    "SavedProfile",
    "Scenario",
    "Showdown",
    "Tactic",
    "Terrain",
]
