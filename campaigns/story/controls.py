"""Steps that decide which steps come next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from campaigns.ledger.actions import tell
from campaigns.models import Settlement, Survivor
from campaigns.rules import events
from campaigns.rules.conditions import OF_A_SURVIVOR, Condition
from campaigns.rules.words import listed, signed
from campaigns.story.base import Amount, Answer, Step, Title

if TYPE_CHECKING:
    from campaigns.story.scene import Scene
    from campaigns.story.steps import Steps


class ForEach(Step):
    """Play the steps for one survivor at a time: the nominees, or everyone of a group."""

    do: Literal["for_each"]
    of: Literal["nominees", "living", "returning", "departing"] = "nominees"
    steps: "Steps"

    def describe(self) -> str:
        return "For each in turn" if self.of == "nominees" else f"For each {self.of} survivor"

    def branches(self) -> Iterator[tuple[str, list[Any]]]:
        yield "", self.steps

    def play(self, scene: "Scene", answer: Answer) -> None:
        waiting = scene.living if self.of == "nominees" else scene.group(self.of)
        # The rest wait as a group, so that one who dies meanwhile takes no turn.
        if rest := waiting[1:]:
            scene.push([self.model_copy(update={"of": "nominees"})], who=rest)
        if waiting:
            scene.push(self.steps, who=waiting[:1])


class If(Step):
    """Play one list of steps if all the conditions hold, and another if not."""

    do: Literal["if"]
    all: list[Condition]
    then: "Steps" = []
    otherwise: "Steps" = []

    def describe(self) -> str:
        said = [("the survivor " if each.test in OF_A_SURVIVOR else "") + each.describe() for each in self.all]
        return f"If {listed(said)}"

    def branches(self) -> Iterator[tuple[str, list[Any]]]:
        yield "", self.then
        if self.otherwise:
            yield "Otherwise", self.otherwise

    def branch(self, settlement: Settlement | None, survivor: Survivor | None, rank: int | None) -> "Steps":
        return self.then if all(each.holds(settlement, survivor, rank) for each in self.all) else self.otherwise

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.push(self.branch(scene.settlement, scene.subject, scene.block.rank))


class Play(Step):
    """Play another event now, then carry on."""

    do: Literal["play"]
    event: Title
    rank: int | None = None

    def describe(self) -> str:
        return f"Play {self.event}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.enter(self.event, self.rank)


class Trigger(Step):
    """Leave another event waiting on the front page."""

    do: Literal["trigger"]
    event: Title
    rank: int | None = None

    def describe(self) -> str:
        return f"Trigger {self.event}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        events.trigger(scene.settlement, self.event, scene.title, rank=self.rank)


class End(Step):
    """End the event, also for survivors who have not had their turn."""

    do: Literal["end"]

    def describe(self) -> str:
        return "The event ends"

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell("The event ends.")
        scene.end()


class Remember(Step):
    """Keep a number under a name, for later rolls of this event to add."""

    do: Literal["remember"]
    name: str
    value: Amount

    def describe(self) -> str:
        return f"{signed(self.value)} to the rolls that add {self.name}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.state.memory[self.name] = self.value
