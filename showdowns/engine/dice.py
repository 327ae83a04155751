"""Dice and shuffles that replay.

A command carries the faces that the players rolled and a seed for everything they leave to the app, so the same
command always has the same result.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from showdowns.engine.errors import Illegal

T = TypeVar("T")

LANTERN = 10


def d5(face: int) -> int:
    """1d5 is half a d10, rounded up: 8 is 4 and 3 is 2."""
    return (face + 1) // 2


class Dice:
    """Gives the typed faces first, in order, and then seeded ones.

    >>> Dice(seed=1, faces=[8]).rolls(2)
    [8, 2]
    """

    def __init__(self, seed: int = 0, faces: Iterable[int] = ()) -> None:
        self._seed = seed
        self._random: Random | None = None  # seeding costs more than most commands do
        self._typed = list(faces)

    def roll(self, sides: int = 10) -> int:
        face = self._typed.pop(0) if self._typed else self._below(sides) + 1
        if not 1 <= face <= sides:
            raise Illegal(f"A d{sides} shows 1 to {sides}, not {face}.")
        return face

    def rolls(self, count: int, sides: int = 10) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    def pick(self, options: Sequence[T]) -> T:
        return options[self._below(len(options))]

    def shuffled(self, cards: Iterable[T]) -> tuple[T, ...]:
        left = list(cards)
        return tuple(left.pop(self._below(len(left))) for _ in range(len(left)))

    def _below(self, limit: int) -> int:
        # Python promises the same sequence in every version for `random()` alone.
        self._random = self._random or Random(self._seed)
        return int(self._random.random() * limit)
