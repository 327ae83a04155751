"""What the steps of a showdown have in common."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from campaigns.language.amounts import Amount
from campaigns.language.moments import Side
from campaigns.language.questions import Answer
from campaigns.language.steps.base import Step, Steps
from showdowns.engine.playing import Playing
from showdowns.engine.scene import Scene

MOST = 99


def _not_negative(amount: Amount) -> Amount:
    if (amount.fixed or 0) < 0:
        raise ValueError(f"“{amount}” is not an amount here. It cannot be less than 0")
    return amount


Count = Annotated[Amount, AfterValidator(_not_negative)]


class FightStep(Step):
    """It may ask one question while it plays, before it changes anything."""

    side: ClassVar = Side.FIGHT
    aims: ClassVar[bool] = False  # played by hand, it makes its survivor the monster's target

    @property
    def needs_survivor(self) -> bool:
        """Whether it falls on a survivor. It is then played for each living nominee in turn."""
        return False

    def why_not_by_hand(self, scene: Scene) -> str:
        """What is missing for the players to play it themselves. On a card, it is then passed over."""
        return ""

    def perform(self, runner: Playing, key: str) -> None:
        """`key` is the survivor whom the step is about, if any: on a monster's card, the target."""
        raise NotImplementedError

    def play(self, runner: Playing, answer: Answer) -> None:
        living = runner.living
        if not self.needs_survivor or len(living) == 1:
            self.perform(runner, next(iter(living), ""))
        else:
            for key in reversed(living):
                runner.push([self], [key])


class OnSurvivor(FightStep):
    @property
    def needs_survivor(self) -> bool:
        return True


class Measured(FightStep):
    """Its amount is settled first, so that the step itself is free to ask a question."""

    amount: Count = Amount("1")

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        raise NotImplementedError

    def perform(self, runner: Playing, key: str) -> None:
        if (fixed := self.amount.fixed) is not None:
            self.apply(runner, key, min(fixed, MOST))
            return
        [total] = settled(runner, key, self, [self.amount])
        runner.push([self.model_copy(update={"amount": Amount(max(total, 0))})])


class WithSteps(FightStep):
    steps: Steps = ()

    caption: ClassVar = ""

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [(self.caption, self.steps)] * bool(self.steps)


def settled(runner: Playing, key: str, step: Step, amounts: Sequence[Amount]) -> list[int]:
    """Their values now, with one roll for all their dice."""
    title = f"{runner.card}: " if runner.card else ""
    faces = runner.fight.roll(sum(amount.dice for amount in amounts), f"{title}{step.describe()}.", runner.holder)
    count, totals = runner.view(key).count, []
    for amount in amounts:
        own, faces = faces[: amount.dice], faces[amount.dice :]
        totals.append(max(-MOST, min(amount.value(count, own) or 0, MOST)))
        if own:
            runner.say(f"{amount.words()} comes to {totals[-1]}.", own)
    return totals
