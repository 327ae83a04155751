"""What using a card takes, and how often it can be done."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from campaigns.language.words import counted, listed
from campaigns.language.writing import Phrase

Limit = Literal["attack", "round", "showdown", "year", "life"]
LIMITS: dict[Limit, str] = {
    "attack": "in an attack",
    "round": "in a round",
    "showdown": "in a showdown",
    "year": "in a lantern year",
    "life": "in a life",
}


class Parts(NamedTuple):
    activation: int = 0
    movement: int = 0
    survival: int = 0
    insanity: int = 0
    endeavor: int = 0
    consume: int = 0  # only those who can consume may use it
    archive: int = 0  # the card itself


@lru_cache(maxsize=256)
def _parts(text: str) -> Parts:
    found = {}
    for part in filter(None, re.split(r" ?[+,] ?", text.lower())):
        counted_part = re.fullmatch(r"([1-9][0-9]?) (survival|insanity|endeavor)s?", part)
        if counted_part:
            found[counted_part[2]] = int(counted_part[1])
        elif part in ("activation", "movement", "consume", "archive"):
            found[part] = 1
        else:
            known = "activation, movement, consume, archive, 1 survival, 1 insanity, 1 endeavor"
            raise ValueError(f"“{part}” is not a cost. Join any of these with a plus: {known}")
    return Parts(**found)


class Cost(Phrase):
    """
    >>> Cost("activation + 1 survival").words()
    'an activation and 1 survival'
    """

    __slots__ = ()

    def check(self) -> None:
        _parts(self)

    @property
    def parts(self) -> Parts:
        return _parts(self)

    def words(self) -> str:
        parts = self.parts
        said = {
            "a movement": parts.movement,
            "an activation": parts.activation,
            f"{parts.survival} survival": parts.survival,
            f"{parts.insanity} insanity": parts.insanity,
            counted(parts.endeavor, "endeavor"): parts.endeavor,
            "consuming it": parts.consume,
            "archiving it": parts.archive,
        }
        return listed(words for words, wanted in said.items() if wanted)
