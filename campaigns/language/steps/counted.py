"""What steps with a number of times or of things share: the number may need dice."""

from typing import Any

from campaigns.language.amounts import Amount
from campaigns.language.questions import Answer, Question
from campaigns.language.steps.base import Step

HALF_A_D10 = "1d5 is half of a d10, rounded up."


class Counted(Step):
    """Its dice are rolled once, however many survivors it is about."""

    @property
    def amount(self) -> Amount:
        raise NotImplementedError

    def apply(self, runner: Any, number: int) -> None:
        raise NotImplementedError

    def ask(self, runner: Any) -> Question | None:
        if not self.amount.dice:
            return None
        hint = HALF_A_D10 if "d5" in self.amount else ""
        who = f"{runner.name_of(runner.living[0])}: " if len(runner.living) == 1 else ""
        return Question(f"{who}{self.describe()}.", runner.holder, self.amount.dice, form="roll", hint=hint)

    def play(self, runner: Any, answer: Answer) -> None:
        if (number := self.amount.fixed) is None:
            number = self.amount.value(runner.view().count, answer.faces) or 0
        if answer.faces:
            runner.say(f"{self.amount.words()} comes to {number}.", answer.faces)
        self.apply(runner, number)
