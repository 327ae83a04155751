"""The game's small vocabularies, and how its sentences count and list."""

from collections.abc import Iterable
from enum import StrEnum


class Location(StrEnum):
    HEAD = "head"
    ARMS = "arms"
    BODY = "body"
    WAIST = "waist"
    LEGS = "legs"
    BRAIN = "brain"

    @property
    def boxes(self) -> tuple[str, ...]:
        return {Location.HEAD: ("heavy",), Location.BRAIN: ("light",)}.get(self, ("light", "heavy"))


ARMORED = tuple(location for location in Location if location is not Location.BRAIN)
LOCATION_DIE = (Location.HEAD, Location.ARMS, Location.BODY, Location.BODY, Location.WAIST, Location.LEGS)


class Attribute(StrEnum):
    MOVEMENT = "movement"
    ACCURACY = "accuracy"
    STRENGTH = "strength"
    EVASION = "evasion"
    LUCK = "luck"
    SPEED = "speed"


class Statistic(StrEnum):
    """A monster's attributes."""

    MOVEMENT = "movement"
    TOUGHNESS = "toughness"
    SPEED = "speed"
    DAMAGE = "damage"
    ACCURACY = "accuracy"
    EVASION = "evasion"
    LUCK = "luck"


class SurvivalAction(StrEnum):
    DODGE = "dodge"
    ENCOURAGE = "encourage"
    DASH = "dash"
    SURGE = "surge"
    ENDURE = "endure"


class Talent(StrEnum):
    """What a survivor's cards may bring to a showdown beyond numbers."""

    STINKY = "Stinky"
    TACTICS = "Tactics"
    BEETLE_STRENGTH = "Beetle Strength"
    ZERO_PRESENCE = "Zero Presence"
    MOTION_SICKNESS = "Motion Sickness"
    VERMIN_OBSESSION = "Vermin Obsession"


class Phase(StrEnum):
    SETUP = "setup"
    MONSTER = "monster"
    SURVIVORS = "survivors"


class Outcome(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "wound"), counted(2, "hit")
    ('1 wound', '2 hits')
    """
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(things: Iterable[str]) -> str:
    """
    >>> listed(["head", "arms", "legs"])
    'head, arms and legs'
    """
    *first, last = list(things) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
