"""Exact odds, from walking the same steps that a runner plays. Each step says for itself how it moves them.

The walk follows one survivor until the next nomination. It assumes that they take the first option of each choice
and pay no optional cost, so that the risk is never understated.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from campaigns.language.amounts import REMEMBERED, Amount
from campaigns.language.conditions import Condition
from campaigns.language.steps.base import Step, walk
from campaigns.language.steps.rolls import DieRoll
from campaigns.language.steps.sheet import Pay
from campaigns.language.tables import Table
from campaigns.language.words import NUMBERS

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator

Odds = dict[str, Fraction]

BUDGET = 20_000  # steps taken and outcomes carried, which is some tens of milliseconds
DEEPEST = 60
NEGLIGIBLE = Fraction(1, 10**7)  # ends a table that rolls on itself; odds are shown to a hundredth of a percent


class TooManyWays(Exception):
    """The dice can fall in more ways than there is time to count."""


class Fate(NamedTuple):
    """All that later steps can tell about how the dice fell. Paths with the same fate are merged."""

    numbers: frozenset[tuple[str, int]] = frozenset()  # the quantities that have changed, and are read again
    ended: bool = False
    halted: bool = False  # the rest of this list of steps is about someone else


@dataclass(frozen=True)
class Path:
    fate: Fate = field(default_factory=Fate)
    chance: Fraction = Fraction(1)
    outcomes: Mapping[str, Fraction] = field(default_factory=dict)  # the part of `chance` in which each has happened
    rolled: bool = False

    def scaled(self, by: Fraction) -> "Path":
        return Path(self.fate, self.chance * by, {name: part * by for name, part in self.outcomes.items()}, True)

    def joined(self, other: "Path") -> "Path":
        both = {name: self.outcomes.get(name, Fraction()) + part for name, part in other.outcomes.items()}
        return replace(self, chance=self.chance + other.chance, outcomes={**self.outcomes, **both})

    def fated(self, *, ended: bool = False, halted: bool = False) -> "Path":
        return replace(self, fate=Fate(self.fate.numbers, ended or self.fate.ended, halted))


def percent(chance: Fraction) -> str:
    return f"{float(chance * 100):.2f}".rstrip("0").rstrip(".") + "%"


class Forecast:
    """The odds of some steps, for any survivor. All the walks of one forecast share its budget."""

    def __init__(self, steps: Sequence[Step], tables: Mapping[str, Table]) -> None:
        self.steps, self.tables = steps, tables
        self.has_dice = any(isinstance(step, DieRoll) for step in walk(steps))
        rows = [step for table in tables.values() for row in table.rows for step in row.steps]
        self._every_step = list(walk([*steps, *rows]))
        phrases = [phrase for step in self._every_step for phrase in step.phrases()]
        self._conditions = list(dict.fromkeys(phrase for phrase in phrases if isinstance(phrase, Condition)))
        amounts = [each for each in phrases if isinstance(each, Amount)]
        amounts += [amount for condition in self._conditions for amount in condition.amounts]
        self._read = {"insanity"} if self._conditions else set()
        self._read |= {"survival"} if any(isinstance(step, Pay) for step in self._every_step) else set()
        self._read |= {quantity for amount in amounts for quantity in amount.quantities}
        self._left, self._depth = BUDGET, 0
        self._known: dict[tuple[object, ...], Odds] = {}
        self._order: dict[str, None] = {}

    def odds(self, view: "Evaluator", steps: Sequence[Step] | None = None) -> Odds:
        """The chance of each outcome that hangs on a roll, in the order of the tables. Raises `TooManyWays`.

        With `steps`, which must be among its own, it gives the odds of those alone.
        """
        steps = self.steps if steps is None else steps
        likeness = (
            *map(id, steps),
            *(condition.holds(view) for condition in self._conditions),
            *(view.count(quantity) for quantity in sorted(self._read)),
            *(step.leaning(view) for step in self._every_step),
        )
        if likeness not in self._known:  # those whom the steps cannot tell apart share one walk
            self._view = view
            ends = self.walk(steps, Path())
            found = {
                name: sum((end.outcomes.get(name, Fraction()) for end in ends), Fraction()) for name in self._order
            }
            self._known[likeness] = {name: chance for name, chance in found.items() if chance}
        return self._known[likeness]

    def walk(self, steps: Sequence[Step], start: Path) -> list[Path]:
        if start.chance < NEGLIGIBLE:
            return [start]
        self._depth += 1
        paths = [start]
        for step in steps:
            paths = self._merged(after for path in paths for after in self._take(step, path))
        self._depth -= 1
        return self._merged(replace(path.fated(), rolled=start.rolled) for path in paths)

    def _take(self, step: Step, path: Path) -> Iterable[Path]:
        if path.fate.ended or path.fate.halted:
            return [path]
        if path.rolled and (outcome := step.outcome()):
            self._order[outcome] = None
            path = replace(path, outcomes={**path.outcomes, outcome: path.chance})
        return [replace(after, rolled=path.rolled) for after in step.foresee(self, path)]

    def _merged(self, paths: Iterable[Path]) -> list[Path]:
        merged: dict[Fate, Path] = {}
        for path in paths:
            self.spend(1 + len(path.outcomes) // 8)
            merged[path.fate] = merged[path.fate].joined(path) if path.fate in merged else path
        return list(merged.values())

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0 or self._depth > DEEPEST:
            raise TooManyWays

    def view(self, path: Path) -> "Evaluator":
        """The survivor as they are on this path."""
        view = self._view
        self.spend(1)
        if not path.fate.numbers:
            return view
        survivor = replace(view.survivor, numbers={**view.survivor.numbers, **dict(path.fate.numbers)})
        return type(view)(survivor, view.situation).for_card(view.card)

    def setting(self, path: Path, quantity: str, value: int) -> Path:
        """The path on which a quantity has a new value. One that nothing reads is forgotten, so that paths merge."""
        if quantity not in self._read:
            return path
        numbers = dict(path.fate.numbers) | {quantity: value}
        return replace(path, fate=path.fate._replace(numbers=frozenset(numbers.items())))

    def changing(self, path: Path, what: str, by: int) -> Path:
        now, span = self.view(path).count(what) or 0, NUMBERS[what]
        return self.setting(path, what, max(span[0], min(span[-1], now + by)))

    def remembering(self, path: Path, name: str, value: int) -> Path:
        return self.setting(path, REMEMBERED + name, value)
