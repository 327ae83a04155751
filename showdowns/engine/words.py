"""The small vocabularies that only a showdown has. The rest are in `campaigns.language.words`."""

from enum import StrEnum
from typing import Literal

Part = Literal["movement", "activation"]  # of an act
Until = Literal[
    "wound_roll", "attack", "next_attack", "act", "next_act", "card", "monster_turn", "round", "next_round", "showdown"
]
DeckName = Literal["ai", "hit_locations"]

MONSTER = "monster"  # in place of a survivor's key


class Statistic(StrEnum):
    """A monster's attributes."""

    MOVEMENT = "movement"
    TOUGHNESS = "toughness"
    SPEED = "speed"
    DAMAGE = "damage"
    ACCURACY = "accuracy"
    EVASION = "evasion"
    LUCK = "luck"


class Phase(StrEnum):
    SETUP = "setup"
    MONSTER = "monster"
    SURVIVORS = "survivors"


class Outcome(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
