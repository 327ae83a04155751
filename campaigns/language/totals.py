"""A number, with where it comes from and what it leaves out."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.language.words import label


class Source(NamedTuple):
    name: str
    amount: int


SHEET, TOKENS, BY_HAND, BASE, GAINED = "Sheet", "Tokens", "By hand", "Base", "Gained on the way"
PERMANENT = "Permanent"  # affinities that are written on the sheet


@dataclass(frozen=True)
class Total:
    """
    >>> print(Total("evasion", 2, (Source("Rawhide Vest", 1), Source("Monster Grease", 1))))
    evasion 2: Rawhide Vest, Monster Grease
    """

    name: str
    value: int
    sources: tuple[Source, ...] = ()
    left_out: tuple[str, ...] = ()  # held cards that could change it, and are not counted

    def __str__(self) -> str:
        return f"{label(self.name)} {self.value}: {', '.join(source.name for source in self.sources)}".rstrip(": ")

    @property
    def from_cards(self) -> int:
        """How far it is from the number on the sheet."""
        return self.value - sum(source.amount for source in self.sources if source.name == SHEET)


@dataclass(frozen=True)
class Strike:
    """A weapon's numbers in one survivor's hands, before the monster's are taken into account."""

    dice: Total
    accuracy: Total  # what a die needs
    strength: Total
    luck: Total

    @property
    def totals(self) -> tuple[Total, ...]:
        return self.dice, self.accuracy, self.strength, self.luck
