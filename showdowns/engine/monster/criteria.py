"""Survivors as AI cards name them: "closest stinky threat, in field of view", or "survivor in 6x2 ahead"."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from campaigns.language.amounts import Amount
from campaigns.language.conditions import Condition


class Criterion(StrEnum):
    """N stands for a number."""

    CLOSEST = "closest"
    FURTHEST = "furthest"
    RANDOM = "random"
    ONE = "one"
    SURVIVOR = "survivor"
    OTHER = "other"
    THREAT = "threat"
    STINKY = "stinky"
    KNOCKED_DOWN = "knocked down"
    BLEEDING = "bleeding"
    INSANE = "insane"
    HEARING = "non-deaf"
    LAST_TO_WOUND = "last to wound"
    GRABBED = "grabbed last round"
    OFF_BOARD = "off the board"
    FACING = "facing"
    ADJACENT = "adjacent"
    IN_RANGE = "in range"
    IN_VIEW = "in field of view"
    IN_BLIND_SPOT = "in blind spot"
    IN_LINE = "in line"
    IN_RING = "in ring N"
    WITHIN = "within N"
    AHEAD = "in NxN ahead"
    BEHIND = "in NxN behind"
    LEFT = "in NxN to its left"
    RIGHT = "in NxN to its right"


_ALL = list(Criterion)
POSITIONAL = frozenset({Criterion.CLOSEST, Criterion.FURTHEST, *_ALL[_ALL.index(Criterion.FACING) :]})
_PICKING = frozenset({Criterion.CLOSEST, Criterion.FURTHEST, Criterion.RANDOM, Criterion.ONE})
_PATTERNS = {each: re.compile(rf"\b(not )?{each.replace('N', '([0-9]{1,2})')}s?\b") for each in Criterion}
_EXTREME = re.compile(r"\b(?:with )?(most|least) ([^,]+)")


class Term(NamedTuple):
    criterion: Criterion
    wanted: bool
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Line:
    terms: tuple[Term, ...]
    extreme: tuple[str, Amount] | None  # "most" or "least", and of what
    conditions: tuple[Condition, ...]

    def __contains__(self, criterion: object) -> bool:
        return any(term.criterion is criterion for term in self.terms)

    @property
    def picks_one(self) -> bool:
        return bool(self.extreme) or any(criterion in self for criterion in _PICKING)


@lru_cache(maxsize=1024)
def read(text: str) -> Line:
    """
    >>> line = read("closest threat with most bleeding, not in ring 1, if carries consumable")
    >>> [term.criterion.value for term in line.terms], line.extreme, line.conditions
    (['closest', 'threat', 'in ring N'], ('most', 'bleeding'), ('carries consumable',))
    """
    words, *provisos = re.split(r",? if ", text)
    extreme = _EXTREME.search(words)
    left, terms = _EXTREME.sub(" ", words).lower(), []
    for criterion, pattern in _PATTERNS.items():
        terms += [Term(criterion, not it[1], tuple(map(int, it.groups()[1:]))) for it in pattern.finditer(left)]
        left = pattern.sub(" ", left)
    unknown = re.sub(r"\b(and|all|the)\b|,", " ", left).split()
    if unknown or not terms:
        raise ValueError(f"“{' '.join(unknown)}” is not a way to pick a target. Use: {', '.join(Criterion)}")
    line = Line(tuple(terms), (extreme[1], Amount(extreme[2])) if extreme else None, tuple(map(Condition, provisos)))
    for condition in line.conditions:
        condition.check()
    if line.extreme and line.extreme[1].dice:
        raise ValueError("Survivors cannot be compared by a roll of the dice")
    return line


def _checked(line: str) -> str:
    read(line)
    return line


TargetLine = Annotated[str, AfterValidator(_checked)]
