"""Numbers as cards print them: 3, "★+2", "2d10" or "1d5+1". ★ is the monster's level."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from showdowns.engine.dice import d5

_TERM = re.compile(r"(?P<dice>[1-9]?)d(?P<sides>5|10)|(?P<star>★|level)|(?P<fixed>[0-9]{1,2})")


class Formula(NamedTuple):
    fixed: int
    stars: int
    dice: tuple[int, ...]  # the sides of each; a d5 is rolled on a d10

    def total(self, level: int, faces: Sequence[int] = ()) -> int:
        rolled = sum(d5(face) if sides == 5 else face for sides, face in zip(self.dice, faces, strict=True))
        return self.fixed + self.stars * level + rolled


def formula(amount: int | str) -> Formula:
    """
    >>> formula("★+2").total(level=2)
    4
    """
    terms = str(amount).lower().replace(" ", "").split("+")
    matches = [match for term in terms if (match := _TERM.fullmatch(term))]
    if len(matches) != len(terms) or len(terms) > 3:
        raise ValueError(f"“{amount}” is not an amount. Write a number up to 99, or a sum such as ★+2, 2d10 or 1d5+1")
    return Formula(
        fixed=sum(int(match["fixed"] or 0) for match in matches),
        stars=sum(bool(match["star"]) for match in matches),
        dice=tuple(int(match["sides"]) for match in matches if match["sides"] for _ in range(int(match["dice"] or 1))),
    )


def _checked(amount: int | str) -> int | str:
    formula(amount)
    return amount


def _without_dice(amount: int | str) -> int | str:
    if formula(amount).dice:
        raise ValueError("An attack profile takes a number or ★, but no dice")
    return amount


Amount = Annotated[int | str, AfterValidator(_checked)]
FixedAmount = Annotated[int | str, AfterValidator(_without_dice)]
