"""Steps that change nothing, and only speak to the table."""

from typing import ClassVar

from pydantic import Field

from campaigns.language.modifiers import TotalName
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step
from campaigns.language.writing import Sentence, Several


class Say(Step):
    """A line for the log."""

    do: ClassVar = "say"
    text: Sentence

    def describe(self) -> str:
        return self.text.rstrip(".")

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.say(self.text)


class Remind(Step):
    """Something that the app cannot do. It stays in sight while the players carry it out by hand."""

    do: ClassVar = "remind"
    text: Sentence
    about: Several[TotalName] = Field((), description="The totals that it could change, which then say so.")

    def describe(self) -> str:
        return f"By hand: {self.text.rstrip('.')}"

    def is_known(self) -> bool:
        return False

    def words(self, runner: Runner) -> str:
        whose = f"{runner.name_of(runner.holder)}’s " if runner.holder else ""
        return f"{whose}{runner.card}: {self.text}" if runner.card else self.text

    def ask(self, runner: Runner) -> Question:
        return Question(self.words(runner), runner.holder, form="remind", least=0)

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.say(self.words(runner))
