"""Exact odds, from walking the same steps and tables that the runner plays.

The walk follows one survivor until the next nomination. It assumes that they take the first option of each choice
and pay no optional cost, so that the risk is never understated.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from campaigns.models import Settlement, Survivor
from campaigns.rules import counters
from campaigns.rules.conditions import OF_A_SURVIVOR
from campaigns.story.asks import Choose, Nominate, Roll, Spend
from campaigns.story.burial import PickGear
from campaigns.story.controls import End, ForEach, If, Remember
from campaigns.story.effects import Change
from campaigns.story.scene import Scene
from campaigns.story.steps import Table, walk

Odds = dict[str, Fraction]
# A table may send its roller back to itself. Past this many rolls the rest is left uncounted.
MOST_ROLLS = 5


@dataclass(frozen=True)
class Path:
    """One way that the dice could have fallen so far."""

    who: tuple[Survivor, ...]
    memory: Mapping[str, int]
    chance: Fraction = Fraction(1)
    outcomes: tuple[str, ...] = ()
    rolls: int = 0
    ended: bool = False


def row_chances(table: Table, modifier: int) -> list[Fraction]:
    hits = [table.row_for(face + modifier) for face in range(1, 11)]
    return [Fraction(sum(hit is row for hit in hits), 10) for row in table.rows]


def percent(chance: Fraction) -> str:
    return f"{float(chance * 100):.2f}".rstrip("0").rstrip(".") + "%"


@dataclass
class Oracle:
    """Gives odds for one event. Without a settlement, it takes nothing to be owned, held or scheduled."""

    tables: Mapping[str, Table]
    settlement: Settlement | None = None
    rank: int | None = None
    memory: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, scene: Scene) -> "Oracle":
        tables = {
            name: Table.model_validate(rows) for name, rows in scene.run.tables.get(scene.block.event, {}).items()
        }
        return cls(tables, scene.settlement, scene.block.rank, scene.state.memory)

    def odds(self, steps: Sequence[Any], who: Sequence[Survivor]) -> Odds:
        """The chance of each outcome that hangs on a roll, in the order of the tables."""
        total: Odds = {}
        for path in self._walk(steps, Path(tuple(who), self.memory), rolled=False):
            for outcome in dict.fromkeys(path.outcomes):
                total[outcome] = total.get(outcome, Fraction(0)) + path.chance
        return total

    def odds_for_each(self, steps: Sequence[Any], survivors: Sequence[Survivor]) -> list[Odds]:
        """The odds if each went alone. Those whom the steps cannot tell apart share one walk."""
        rows = [row for table in self.tables.values() for row in table.rows]
        every_step = list(walk([*steps, *(step for row in rows for step in row.steps)]))
        conditions = [each for step in every_step if isinstance(step, If) for each in step.all]
        added = [part.removeprefix("half_") for step in every_step if isinstance(step, Roll) for part in step.add]
        numbers = [name for name in (*added, *(each.name for each in conditions)) if name in Survivor.counters]
        conditions = [each for each in conditions if each.test in (*OF_A_SURVIVOR, "on_hunt")]

        if self.settlement and any(each.reads_cards for each in conditions):
            self.settlement.roster.with_cards([each for each in survivors if "grid" not in vars(each)])

        def likeness(survivor: Survivor) -> tuple[int, ...]:
            passes = (each.holds(self.settlement, survivor) for each in conditions)
            return *passes, *(getattr(survivor, name) for name in numbers)

        kinds = [likeness(survivor) for survivor in survivors]
        odds = {kind: self.odds(steps, [one]) for kind, one in dict(zip(kinds, survivors, strict=True)).items()}
        return [odds[kind] for kind in kinds]

    def _walk(self, steps: Sequence[Any], start: Path, rolled: bool) -> list[Path]:
        paths = [start]
        for step in steps:
            if isinstance(step, Nominate):
                break
            paths = [after for path in paths for after in ([path] if path.ended else self._take(step, path, rolled))]
        return paths

    def _take(self, step: Any, path: Path, rolled: bool) -> Iterator[Path]:
        if rolled and (outcome := step.outcome()):
            path = replace(path, outcomes=(*path.outcomes, outcome))
        match step:
            case Roll() if path.rolls < MOST_ROLLS and (table := self.tables.get(step.table)) and table.rows:
                for row, chance in zip(
                    table.rows, row_chances(table, step.modifier(path.who, path.memory)), strict=True
                ):
                    if chance:
                        yield from self._walk(
                            row.steps, replace(path, chance=path.chance * chance, rolls=path.rolls + 1), True
                        )
            case ForEach():
                yield from (
                    replace(end, who=path.who)
                    for end in self._walk(step.steps, replace(path, who=path.who[:1]), rolled)
                )
            case If():
                yield from self._walk(step.branch(self.settlement, next(iter(path.who), None), self.rank), path, rolled)
            case Choose():
                yield from self._walk(next(iter(step.options.values())), path, rolled)
            case Spend():
                yield from self._walk(step.otherwise if step.optional else step.then, path, rolled)
            case PickGear():
                yield from self._walk(step.steps, path, rolled)
            case Remember():
                yield replace(path, memory={**path.memory, step.name: step.value})
            case Change():
                yield replace(path, who=tuple(_changed(survivor, step) for survivor in path.who))
            case _:
                yield replace(path, ended=isinstance(step, End))


def _changed(survivor: Survivor, step: Change) -> Survivor:
    twin = copy.copy(survivor)
    setattr(twin, step.what, counters.after(survivor, step.what, step.by))
    return twin
