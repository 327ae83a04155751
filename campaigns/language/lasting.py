"""Rules that an event lends for a while. They act as a card's would, and are stored with the settlement."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from campaigns.language.conditions import Condition
from campaigns.language.modifiers import Modifier
from campaigns.language.steps.base import Step, Steps, walk
from campaigns.language.triggers import Trigger
from campaigns.language.words import listed
from campaigns.language.writing import Copies, Mention, Several, Title, Written


class LentEndeavor(Written):
    """It has the keys of a card's endeavor."""

    name: Annotated[Title, Field(min_length=1)]
    endeavors: Annotated[int, Field(ge=0, le=99)] = 1
    cost: dict[Title, Copies] = {}
    requires: Several[Condition] = ()
    once_per_phase: bool = False
    steps: Steps = ()

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from (Mention("payment", part) for part in self.cost)
        yield from (mention for step in walk(self.steps) for mention in step.mentions())


class Rules(Written):
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    endeavors: tuple[LentEndeavor, ...] = ()

    def steps(self) -> list[Step]:
        parts: tuple[Trigger | LentEndeavor, ...] = (*self.triggers, *self.endeavors)
        return [step for part in parts for step in part.steps]

    def words(self) -> str:
        parts: tuple[Modifier | Trigger, ...] = (*self.modifiers, *self.triggers)
        offered = [f"On offer: {listed(each.name for each in self.endeavors)}."] * bool(self.endeavors)
        return " ".join([*(part.describe() for part in parts), *offered]).removesuffix(".")

    def mentions(self) -> Iterator[Mention]:
        for part in (*self.modifiers, *self.triggers, *self.endeavors):
            yield from part.mentions()
