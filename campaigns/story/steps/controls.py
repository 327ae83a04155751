"""Steps that begin, end and remember things in events."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from campaigns.language.amounts import REMEMBERED, Amount
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps, describe
from campaigns.language.words import signed
from campaigns.language.writing import Mention, Sentence, Title
from campaigns.ledger.actions import tell
from campaigns.rules import bonuses, events
from campaigns.story.steps.base import CountedStoryStep, StoryStep

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene

AVERAGE_FACE = 6  # stands for remembered dice in the odds


class Play(StoryStep):
    """Play another event now, then carry on."""

    do: ClassVar = "play"
    short: ClassVar = "play (?P<event>.+)"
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
    short: ClassVar = "trigger (?P<event>.+)"
    event: Title
    rank: int | None = None
    about_them: bool = Field(False, description="It is about the same survivors.")
    about: Title = Field("", description="A role, whose survivors it is about.")

    def describe(self) -> str:
        return f"Trigger {self.event}"

    def outcome(self) -> str:
        return self.event

    def play(self, scene: "Scene", answer: Answer) -> None:
        who = scene.survivors if self.about_them else scene.settlement.roster.some(scene.role(self.about.lower()))
        events.trigger(scene.settlement, self.event, scene.title, who=who, rank=self.rank)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.event, rank=self.rank)


class End(StoryStep):
    """End the event, also for survivors who have not had their turn."""

    do: ClassVar = "end"
    short: ClassVar = "end"

    def describe(self) -> str:
        return "The event ends"

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell("The event ends.")
        scene.end()

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path.fated(ended=True)]


class Remember(CountedStoryStep):
    """Keep a number under a name, for later steps of this event to read as `remembered NAME`."""

    do: ClassVar = "remember"
    name: str
    value: Amount
    add: bool = Field(False, description="It is added to what is already remembered.")

    @property
    def amount(self) -> Amount:
        return self.value

    def describe(self) -> str:
        if self.add or self.value.fixed is None:
            return (
                f"Add {self.value.words()} to the {self.name}"
                if self.add
                else f"The {self.name} is {self.value.words()}"
            )
        return f"{signed(self.value.fixed)} to the rolls that add {self.name}"

    def apply(self, scene: "Scene", number: int) -> None:
        scene.state.memory[self.name] = number + scene.state.memory.get(self.name, 0) * self.add

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        count = forecast.view(path).count
        value = self.value.value(count, [AVERAGE_FACE] * self.value.dice) or 0
        return [forecast.remembering(path, self.name, value + (count(REMEMBERED + self.name) or 0) * self.add)]


class ByHand(StoryStep):
    """The players read their own book or card, and apply it with the quick hand."""

    do: ClassVar = "by_hand"
    short: ClassVar = "by hand"
    tick: ClassVar = "Played through."
    text: Sentence = "Read the event in the book, and apply what it says"

    def describe(self) -> str:
        return self.text.rstrip(".")

    def is_known(self) -> bool:
        return False

    def ask(self, scene: "Scene") -> Question:
        return Question(f"{self.describe()}.", form="by_hand", least=0)

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell(self.tick)


class UnknownRow(ByHand):
    """A row that no source gives. The players read it on their card."""

    do: ClassVar = "unknown_row"
    short: ClassVar = "unknown row"
    text: Sentence = "Read that result on your card, and apply it"

    def outcome(self) -> str:
        return "read from the card"


class Propose(StoryStep):
    """A row from an earlier printing, which the table confirms or replaces."""

    do: ClassVar = "propose"
    is_internal: ClassVar = True
    steps: Steps

    def describe(self) -> str:
        return "Confirm the row"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def ask(self, scene: "Scene") -> Question:
        options = (Option("yes", "It says the same", describe(self.steps)), Option("no", "Our book differs"))
        return Question("This row is from an earlier printing. Does your book agree?", options=options)

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.push([ByHand(text="Apply the row from your book")] if answer.picks == ("no",) else self.steps)


class RollAgain(StoryStep):
    """At the moment `rolled`: the roll is taken back and made anew. A reroll that an event has lent is then used up."""

    do: ClassVar = "roll_again"
    short: ClassVar = "reroll"

    def describe(self) -> str:
        return "Reroll it"

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell(f"{scene.card}: the roll is made again.")
        bonuses.use_up(scene.settlement, scene.card, scene.subject)
