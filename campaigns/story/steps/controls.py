"""Steps that begin, end and remember things in events."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from campaigns.language.questions import Answer
from campaigns.language.words import signed
from campaigns.language.writing import Mention, Small, Title
from campaigns.ledger.actions import tell
from campaigns.rules import events
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene


class Play(StoryStep):
    """Play another event now, then carry on."""

    do: ClassVar = "play"
    event: Title
    rank: int | None = None

    def describe(self) -> str:
        return f"Play {self.event}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.enter(self.event, self.rank)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.event, rank=self.rank)


class Trigger(StoryStep):
    """Leave another event waiting on the front page."""

    do: ClassVar = "trigger"
    event: Title
    rank: int | None = None
    about_them: bool = Field(False, description="It is about the same survivors.")

    def describe(self) -> str:
        return f"Trigger {self.event}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        events.trigger(
            scene.settlement, self.event, scene.title, who=scene.survivors if self.about_them else (), rank=self.rank
        )

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.event, rank=self.rank)


class End(StoryStep):
    """End the event, also for survivors who have not had their turn."""

    do: ClassVar = "end"

    def describe(self) -> str:
        return "The event ends"

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell("The event ends.")
        scene.end()

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path.fated(ended=True)]


class Remember(StoryStep):
    """Keep a number under a name, for later rolls of this event to add."""

    do: ClassVar = "remember"
    name: str
    value: Small

    def describe(self) -> str:
        return f"{signed(self.value)} to the rolls that add {self.name}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.state.memory[self.name] = self.value

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [forecast.remembering(path, self.name, self.value)]
