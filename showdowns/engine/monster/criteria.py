"""Targets as AI cards print them: "closest stinky threat, in field of view"."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator


class Criterion(StrEnum):
    CLOSEST = "closest"
    FURTHEST = "furthest"
    RANDOM = "random"
    SURVIVOR = "survivor"
    THREAT = "threat"
    STINKY = "stinky"
    KNOCKED_DOWN = "knocked down"
    BLEEDING = "bleeding"
    INSANE = "insane"
    LAST_TO_WOUND = "last to wound"
    FACING = "facing"
    ADJACENT = "adjacent"
    IN_RANGE = "in range"
    IN_VIEW = "in field of view"
    IN_BLIND_SPOT = "in blind spot"


POSITIONAL = frozenset(
    {
        Criterion.CLOSEST,
        Criterion.FURTHEST,
        Criterion.FACING,
        Criterion.ADJACENT,
        Criterion.IN_RANGE,
        Criterion.IN_VIEW,
        Criterion.IN_BLIND_SPOT,
    }
)

_WORD = re.compile(rf"\b({'|'.join(Criterion)})s?\b")


@lru_cache(maxsize=256)
def criteria(line: str) -> frozenset[Criterion]:
    found = _WORD.findall(line.lower())
    unknown = re.sub(r"\b(and|all|the)\b|,", " ", _WORD.sub(" ", line.lower())).split()
    if unknown or not found:
        raise ValueError(f"“{' '.join(unknown)}” is not a way to pick a target. Use: {', '.join(Criterion)}")
    return frozenset(map(Criterion, found))


def _checked(line: str) -> str:
    criteria(line)
    return line


TargetLine = Annotated[str, AfterValidator(_checked)]
