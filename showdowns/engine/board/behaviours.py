"""Terrain that moves by rules of its own. The engine asks a tile's `Behaviour` wherever those rules come in.

A board holds one tile of each behaviour. A monster whose sheet `keeps_terrain` sees through it, and goes round it.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from showdowns.engine.board.geometry import Direction
from showdowns.engine.board.terrain import TerrainKind, Tile, Trip

if TYPE_CHECKING:
    from showdowns.engine.fight import Fight
    from showdowns.engine.state import Survivor


class Behaviour(ABC):
    noun: ClassVar[str]  # what the log calls its tile

    @abstractmethod
    def governs(self, kind: TerrainKind) -> bool:
        """Whether terrain with these keywords has it."""

    @abstractmethod
    def struck(self, fight: "Fight", direction: Direction) -> None:
        """The monster has been knocked into the tile, or has stopped on it."""

    @abstractmethod
    def pushed(self, fight: "Fight", survivor: "Survivor", direction: Direction) -> None:
        """A survivor beside the tile has spent an activation on it."""

    @abstractmethod
    def shoved(self, fight: "Fight", tile: Tile, direction: Direction) -> Trip:
        """Where a shove takes the tile."""


# Each under the `way` with which a card moves the monster towards its tile.
BEHAVIOURS: dict[str, Behaviour] = {}
# Where a card can send the monster, in words.
WAYS = {
    "towards": "towards {target}",
    "through": "through {target}",
    "onto": "onto {target}",
    "past": "until it is past {target}",
    "away": "away from {target}",
    "forward": "forward",
    "back": "straight back",
    "flee": "away from every {fleeing}",
    "centre": "to the centre",
    "to_terrain": "towards the closest {terrain}",
}


def register(behaviour: Behaviour) -> None:
    way = f"to_{behaviour.noun}"
    BEHAVIOURS[way], WAYS[way] = behaviour, f"towards the {behaviour.noun}"


def behaviour_of(kind: TerrainKind) -> Behaviour | None:
    return next((each for each in BEHAVIOURS.values() if each.governs(kind)), None)
