"""All of the campaign's chance, so that a test or a rehearsal can seed it."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from campaigns.ledger.actions import note_die

T = TypeVar("T")

_chance: ContextVar[random.Random] = ContextVar("chance", default=random.SystemRandom())  # noqa: B039


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    token = _chance.set(random.Random(seed))
    try:
        yield
    finally:
        _chance.reset(token)


def d10(purpose: str, typed: int | None = None) -> int:
    """The face that the player typed in, or else the app's roll."""
    face = typed or _chance.get().randint(1, 10)
    note_die(purpose, face, typed=typed is not None)
    return face


def new_seed() -> int:
    """For the showdown engine, which rolls and shuffles from a seed so that a log replays."""
    return _chance.get().getrandbits(48)


def draw(deck: Sequence[T], count: int = 1) -> list[T]:
    """Draw without replacement. A deck that runs out gives what it has."""
    return _chance.get().sample(deck, min(count, len(deck)))
