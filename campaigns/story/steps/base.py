from collections.abc import Iterator, Sequence
from typing import ClassVar

from campaigns.language.moments import Side
from campaigns.language.steps.base import Step, Steps, describe, walk
from campaigns.language.steps.counted import Counted
from campaigns.language.steps.rolls import DieRoll


class StoryStep(Step):
    """A step that needs the settlement, and so is given the story's own `Scene`."""

    side: ClassVar = Side.STORY


class CountedStoryStep(Counted):
    side: ClassVar = Side.STORY


class Attempt(StoryStep):
    """A step that may be declined or be impossible, with steps for either case."""

    optional: bool = False
    then: Steps = ()
    otherwise: Steps = ()

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((caption, steps) for caption, steps in (("If so", self.then), ("If not", self.otherwise)) if steps)

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.then if option else self.otherwise

    @property
    def sequel(self) -> str:
        """What follows, for the question's hint. What lies behind a roll is not given away."""
        is_plain = not any(isinstance(step, DieRoll) for step in walk((*self.then, *self.otherwise)))
        return " ".join(f"{caption}: {describe(steps)}" for caption, steps in self.branches()) if is_plain else ""

    def verb(self, verb: str) -> str:
        return f"May {verb}" if self.optional else verb.capitalize()
