"""The whole vocabulary of steps: reading it, writing it, and saying it in plain words."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, TypeAdapter

from campaigns.models import StoryEvent
from campaigns.story.asks import ByHand, Choose, Nominate, Roll, Schedule, Spend
from campaigns.story.base import Step
from campaigns.story.burial import Bury, PickBuried, PickGear, Unbury
from campaigns.story.controls import End, ForEach, If, Play, Remember, Trigger
from campaigns.story.draws import DrawCard, DrawResources, PickCard, Rewards
from campaigns.story.effects import (
    ArchiveGear,
    Bonus,
    Change,
    ChangeSettlement,
    Damage,
    Die,
    Gain,
    Lose,
    Mark,
    RaiseRank,
    Replace,
    Say,
)

Ask = Nominate | Roll | Choose | Spend | DrawResources | DrawCard | PickCard | PickGear | PickBuried | Rewards | ByHand
Control = ForEach | If | Play | Trigger | End | Remember
OnSurvivors = Change | Gain | Replace | Lose | Damage | Die | ArchiveGear | Mark
OnSettlement = ChangeSettlement | Schedule | RaiseRank | Bonus | Bury | Unbury | Say
AnyStep = Ask | Control | OnSurvivors | OnSettlement
Steps = list[Annotated[AnyStep, Field(discriminator="do")]]

VOCABULARY: tuple[type[Step], ...] = get_args(AnyStep)
for _step in VOCABULARY:
    _step.model_rebuild(_types_namespace={"Steps": Steps})

_adapter = TypeAdapter(Steps)


def parse(steps: Any) -> Steps:
    """Validate steps as a pack or the admin gives them. Raises pydantic's ValidationError."""
    return _adapter.validate_python(steps)


class Row(BaseModel):
    low: int
    high: int | None = None
    steps: Steps

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    @property
    def text(self) -> str:
        return describe(self.steps)


class Table(BaseModel):
    rows: list[Row]

    def row_for(self, total: int) -> Row:
        """A total beyond either end of the table counts as that end."""
        return next((row for row in reversed(self.rows) if row.low <= total), self.rows[0])


def tables_of(event: StoryEvent) -> dict[str, Table]:
    return {
        table.name: Table(rows=[Row(low=row.low, high=row.high, steps=row.steps) for row in table.rows.all()])
        for table in event.tables.all()
    }


def walk(steps: Steps) -> Iterator[Step]:
    """Every step, however deeply nested."""
    for step in steps:
        yield step
        for _, inner in step.branches():
            yield from walk(inner)


def describe(steps: Steps) -> str:
    """Steps as a short paragraph: "If the survivor carries pickaxe gear: Gain Skull. Otherwise: +1 courage."."""
    sentences = []
    for step in steps:
        inside = [f"{caption}: {describe(inner)}" if caption else describe(inner) for caption, inner in step.branches()]
        sentences.append(f"{step.describe()}: {' '.join(inside)}" if inside else f"{step.describe()}.")
    return " ".join(sentences) or "Nothing happens."
