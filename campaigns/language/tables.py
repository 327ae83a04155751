"""Roll tables: their rows, and the riders that change some rows for some settlements."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from campaigns.language.modifiers import Conditional
from campaigns.language.steps.base import Steps, describe
from campaigns.language.writing import Written

FACES = range(1, 11)
Bound = Annotated[int, Field(ge=-999, le=999)]


def bounds(span: object) -> dict[str, int]:
    """
    >>> bounds("1-3"), bounds(7), bounds("10+")
    ({'low': 1, 'high': 3}, {'low': 7, 'high': 7}, {'low': 10})
    """
    if not (match := re.fullmatch(r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3})|(\+))?", str(span).strip())):
        raise ValueError(f"“{span}” is not a row’s range. Write it as 1-3, 7 or 10+")
    return {"low": int(match[1])} | ({} if match[3] else {"high": int(match[2] or match[1])})


def listed_rows(rows: Any) -> Any:
    """Rows may be written as a mapping from each range to its steps."""
    if not isinstance(rows, dict):
        return rows
    return sorted((bounds(span) | {"steps": steps or []} for span, steps in rows.items()), key=lambda row: row["low"])


class Span(Written):
    low: Bound
    high: Bound | None = None

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def covers(self, total: int) -> bool:
        return self.low <= total and (self.high is None or total <= self.high)


class Row(Span):
    steps: Steps = ()

    @property
    def text(self) -> str:
        return describe(self.steps)


class Rider(Span, Conditional):
    """Other steps for some results, while its conditions hold."""

    steps: Steps = ()
    also: bool = Field(False, description="Its steps follow those of the row, and do not replace them.")
    as_row: Bound | None = Field(None, description="These results count as this one.")

    @model_validator(mode="before")
    @classmethod
    def _from_range(cls, written: Any) -> Any:
        if isinstance(written, dict) and "rows" in written:
            return {key: value for key, value in written.items() if key != "rows"} | bounds(written["rows"])
        return written


Rows = Annotated[tuple[Row, ...], BeforeValidator(listed_rows)]


class Table(Written):
    rows: Rows = ()

    def index_for(self, total: int) -> int:
        """A total beyond either end of the table counts as that end."""
        return next((index for index in reversed(range(len(self.rows))) if self.rows[index].low <= total), 0)

    def chances(self, totals: Sequence[int]) -> list[Fraction]:
        """Of each row, given the equally likely totals."""
        hits = Counter(map(self.index_for, totals))
        return [Fraction(hits[index], len(totals)) for index in range(len(self.rows))]

    def with_riders(self, riders: Iterable[Rider]) -> Self:
        """The table as it reads with these riders written into it. The first that covers a result counts."""
        if not (riders := list(riders)):
            return self

        def steps_for(total: int) -> Steps:
            rider = next((each for each in riders if each.covers(total)), None)
            own = self.rows[self.index_for((rider and rider.as_row) or total)].steps
            return own if rider is None else (*own, *rider.steps) if rider.also or rider.as_row else rider.steps

        top = max(FACES[-1], *(each.high or each.low for each in (*self.rows, *riders)))
        alike = groupby(range(self.rows[0].low, top + 1), steps_for)
        spans = [(next(totals), steps) for steps, totals in alike]
        highs = [*(low - 1 for low, _ in spans[1:]), None]
        return type(self)(
            rows=tuple(Row(low=low, high=high, steps=it) for (low, it), high in zip(spans, highs, strict=True))
        )

    def faults(self, dice: int = 1) -> Iterator[str]:
        if not self.rows:
            yield "it has no rows."
            return
        spans = [(row.low, row.high) for row in self.rows]
        for low, high in spans:
            if high is not None and high < low:
                yield f"a row runs backwards, from {low} to {high}."
        for (low, high), (next_low, _) in pairwise([(0, min(spans[0][0], dice) - 1), *spans]):
            if high is None:
                yield f"the rows overlap: “{low} or more” also covers {next_low}. Give it an upper end."
            elif high >= next_low:
                yield f"the rows overlap: two of them cover {next_low}."
            elif high + 1 < next_low:
                yield f"there is a gap: no row covers {_span(high + 1, next_low - 1)}."
        if (top := spans[-1][1]) is not None and top < dice * FACES[-1]:
            yield f"there is a gap: no row covers {_span(top + 1, dice * FACES[-1])}."


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
