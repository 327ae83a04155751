"""Steps that decide which steps come next, and for whom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, model_validator

from campaigns.language.conditions import Condition, Verdict, all_hold, in_words
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.runner import Runner
from campaigns.language.selectors import Selector
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import capital, listed
from campaigns.language.writing import Several

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Forecast, Path

YES_OR_NO = (Option("yes", "Yes"), Option("no", "No"))


class If(Step):
    """Play one list of steps if all the conditions hold, and another if not. What the app cannot see, it asks."""

    do: ClassVar = "if"
    all: Several[Condition]
    then: Steps = ()
    otherwise: Steps = ()

    def describe(self) -> str:
        return f"If {in_words(self.all)}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.then
        if self.otherwise:
            yield "Otherwise", self.otherwise

    def branch(self, view: "Evaluator") -> Steps:
        return self.then if all_hold(view, self.all) else self.otherwise

    def ask(self, runner: Runner) -> Question | None:
        view = runner.view()
        if all_hold(view, self.all) is not None:
            return None
        unknown = in_words(each for each in self.all if each.holds(view) is None)
        return Question(f"{runner.title}: is this so? {capital(unknown)}.", view.survivor.key, options=YES_OR_NO)

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.push(self.then if answer.picks == ("yes",) else self.branch(runner.view()))

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return forecast.walk(self.branch(forecast.view(path)), path)


class ForEach(Step):
    """Play the steps for one survivor at a time: everyone who fits, one of the players' choice, or one at random."""

    do: ClassVar = "for_each"
    who: Selector = Selector("nominees")
    where: Several[Condition] = ()
    steps: Steps

    def describe(self) -> str:
        return f"For {self.who.words()}{f', if {in_words(self.where)}' if self.where else ''}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def _fitting(self, runner: Runner) -> dict[str, Verdict]:
        """Those who fit, and with None those who might."""
        own = next(iter(runner.nominees), runner.holder)
        verdicts = {
            key: self.who.fits(key, own, runner.view, runner.adjacent) for key in runner.group(self.who.selection.group)
        }
        return {
            key: verdict
            for key, verdict in verdicts.items()
            if verdict is not False and (not self.where or all_hold(runner.view(key), self.where))
        }

    def ask(self, runner: Runner) -> Question | None:
        fitting, how_many = self._fitting(runner), self.who.selection.how_many
        unsure = [key for key, verdict in fitting.items() if verdict is None]
        if how_many == "one" and (len(fitting) > 1 or unsure):
            options = tuple(Option(key, runner.name_of(key)) for key in fitting)
            least = int(len(unsure) < len(fitting))
            return Question(f"{runner.title}: choose {self.who.words()}.", runner.holder, options=options, least=least)
        if unsure:
            ticks = tuple(Option(key, runner.name_of(key)) for key in unsure)
            return Question(f"{runner.title}: tick {self.who.words()}.", runner.holder, ticks=ticks, form="tick")
        return None

    def play(self, runner: Runner, answer: Answer) -> None:
        fitting, how_many = self._fitting(runner), self.who.selection.how_many
        waiting = [key for key, verdict in fitting.items() if verdict or key in answer.picks]
        if how_many == "one":
            waiting = list(answer.picks) or waiting[:1]
        elif how_many == "random" and waiting:
            waiting = [runner.pick_at_random(waiting)]
        # The rest wait as a group, so that one who dies meanwhile takes no turn.
        if rest := waiting[1:]:
            runner.push([ForEach(steps=self.steps)], rest)
        if waiting:
            runner.push(self.steps, waiting[:1])

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        nominees = forecast.view(path).count("nominees") or 0
        ends = forecast.walk(self.steps, forecast.setting(path, "nominees", 1))
        return [forecast.setting(end, "nominees", nominees) for end in ends]


class Choose(Step):
    """Let the players take one of several ways."""

    do: ClassVar = "choose"
    prompt: str = "Choose one."
    options: Annotated[dict[str, Steps], Field(min_length=1)]
    order: tuple[str, ...] = ()  # of the options, since PostgreSQL does not keep a mapping's. Nobody types it.
    optional: bool = False

    @model_validator(mode="before")
    @classmethod
    def _keep_order(cls, written: Any) -> Any:
        return cls.in_order(written)

    @staticmethod
    def in_order(written: Any) -> Any:
        """The step with its options in their noted order, which is noted now if it is new."""
        match written:
            case {"options": dict(options)} if len(options) > 1:
                noted = written["order"] if isinstance(written.get("order"), list | tuple) else []
                names = [name for name in dict.fromkeys([*map(str, noted), *options]) if name in options]
                return written | {"options": {name: options[name] for name in names}, "order": names}
        return written

    def describe(self) -> str:
        return "May choose" if self.optional else "Choose"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from self.options.items()

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.options[option]

    def ask(self, runner: Runner) -> Question:
        who = listed(map(runner.name_of, runner.nominees))
        options = tuple(Option(name, name) for name in self.options)
        text = f"{who}: {self.prompt}" if who else self.prompt
        return Question(text, runner.holder, options=options, least=int(not self.optional))

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.say(f"Chose {answer.picks[0]}." if answer.picks else f"Declined {listed(self.options)}.")
        for name in answer.picks:
            runner.push(self.options[name])
