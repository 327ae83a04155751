"""Steps that roll dice to decide what happens."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from campaigns.language.amounts import FixedAmount
from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step, Steps, describe
from campaigns.language.words import listed, signed
from campaigns.language.writing import Mention, Several, Title, Written

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Forecast, Path

FACES = range(1, 11)


class Row(Written):
    low: int
    high: int | None = None
    steps: Steps = ()

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    @property
    def text(self) -> str:
        return describe(self.steps)


class Table(Written):
    rows: tuple[Row, ...] = ()

    def index_for(self, total: int) -> int:
        """A total beyond either end of the table counts as that end."""
        return next((index for index in reversed(range(len(self.rows))) if self.rows[index].low <= total), 0)

    def chances(self, totals: Sequence[int]) -> list[Fraction]:
        """Of each row, given the equally likely totals."""
        hits = Counter(map(self.index_for, totals))
        return [Fraction(hits[index], len(totals)) for index in range(len(self.rows))]

    def faults(self) -> Iterator[str]:
        if not self.rows:
            yield "it has no rows."
            return
        spans = [(row.low, row.high) for row in self.rows]
        for low, high in spans:
            if high is not None and high < low:
                yield f"a row runs backwards, from {low} to {high}."
        for (low, high), (next_low, _) in pairwise([(0, min(spans[0][0] - 1, 0)), *spans]):
            if high is None:
                yield f"the rows overlap: “{low} or more” also covers {next_low}. Give it an upper end."
            elif high >= next_low:
                yield f"the rows overlap: two of them cover {next_low}."
            elif high + 1 < next_low:
                yield f"there is a gap: no row covers {_span(high + 1, next_low - 1)}."
        if (top := spans[-1][1]) is not None and top < FACES[-1]:
            yield f"there is a gap: no row covers {_span(top + 1, FACES[-1])}."


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


class DieRoll(Step):
    """One d10 with its modifiers, which the roller's cards may add to."""

    add: Several[FixedAmount] = Field((), description="Such as `half courage`, `nominees` or `remembered NAME`.")
    counts_as: Several[Title] = Field((), description="What cards may call this roll, in `rolling …`.")

    def own_table(self) -> Table | None:
        raise NotImplementedError

    @property
    def table_name(self) -> str:
        return ""

    @property
    def _adding(self) -> str:
        return f", adding {listed(amount.words() for amount in self.add)}" if self.add else ""

    def modifier(self, view: "Evaluator", face: int = FACES[-1]) -> int:
        total = sum(amount.value(view.count) or 0 for amount in self.add)
        if ("total", "roll") not in view.hand.modifiers and not view.situation.lent:
            return total
        return (
            total
            + view.about(self.table_name or view.card_name, *self.counts_as).counting(die=face).total("roll").value
        )

    def totals(self, view: "Evaluator") -> tuple[int, ...]:
        return tuple(face + self.modifier(view, face) for face in FACES)

    def leaning(self, view: "Evaluator") -> Hashable:
        return self.totals(view)

    def ask(self, runner: Runner) -> Question:
        who, view = listed(map(runner.name_of, runner.nominees)), runner.view()
        words = self.describe() if self.table_name else f"{runner.title}. {describe([self]).removesuffix('.')}"
        text = f"{who}: {words}." if who else f"{words}."
        return Question(text, view.survivor.key, 1, form="roll", table=self.table_name, modifier=self.modifier(view))

    def play(self, runner: Runner, answer: Answer) -> None:
        [face], table = answer.faces, self.own_table() or runner.table(self.table_name)
        modifier = self.modifier(runner.view(), face)
        index = table.index_for(face + modifier)
        total = f" {signed(modifier)} = {face + modifier}" if modifier else ""
        who = listed(map(runner.name_of, runner.nominees)) or "The settlement"
        on = f"on {self.table_name}" if self.table_name else f"for {runner.title}"
        runner.say(f"{who} rolled {face}{total} {on}.", answer.faces)
        if self.table_name:
            runner.note_roll(self.table_name, index)
        runner.push(table.rows[index].steps)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        table = self.own_table() or forecast.tables.get(self.table_name)
        if table is None or not table.rows:
            return [path]
        chances = zip(table.rows, table.chances(self.totals(forecast.view(path))), strict=True)
        return [end for row, chance in chances if chance for end in forecast.walk(row.steps, path.scaled(chance))]


class Roll(DieRoll):
    """Roll 1d10 on one of the event's tables, and play the row."""

    do: ClassVar = "roll"
    side: ClassVar = Side.STORY
    table: Title

    @property
    def table_name(self) -> str:
        return self.table

    def own_table(self) -> None:
        return None

    def describe(self) -> str:
        return f"Roll 1d10 on {self.table}{self._adding}"

    def mentions(self) -> Iterator[Mention]:
        yield Mention("table", self.table)
        yield from super().mentions()


class RollRows(DieRoll):
    """Roll 1d10 on a table that is written in the step itself, as a card's is."""

    do: ClassVar = "roll_rows"
    rows: Annotated[tuple[Row, ...], Field(min_length=1)]

    def own_table(self) -> Table:
        return Table(rows=self.rows)

    def describe(self) -> str:
        return f"Roll 1d10{self._adding}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        return ((row.span, row.steps) for row in self.rows)

    def faults(self) -> Iterator[str]:
        return (f"In this roll {fault}" for fault in self.own_table().faults())


class Chance(DieRoll):
    """Roll 1d10, and play one list of steps if it reaches a number, and another if not."""

    do: ClassVar = "chance"
    needs: Annotated[int, Field(ge=2, le=99)]
    then: Steps = ()
    otherwise: Steps = ()

    def own_table(self) -> Table:
        return Table(rows=(Row(low=1, high=self.needs - 1, steps=self.otherwise), Row(low=self.needs, steps=self.then)))

    def describe(self) -> str:
        return f"Roll 1d10{self._adding}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        return ((f"On {row.span}", row.steps) for row in reversed(self.own_table().rows) if row.steps)
