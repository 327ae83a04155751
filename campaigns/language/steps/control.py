"""Steps that decide which steps come next, and for whom."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, model_validator

from campaigns.language.amounts import Amount, FixedAmount
from campaigns.language.conditions import OF_SOMEONE, Condition, Verdict, all_hold, in_words
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.runner import Runner
from campaigns.language.selectors import Selector
from campaigns.language.steps.base import Step, Steps
from campaigns.language.steps.counted import Counted
from campaigns.language.words import capital, listed
from campaigns.language.writing import Phrase, Several, Title

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Forecast, Path

YES_OR_NO = (Option("yes", "Yes"), Option("no", "No"))
MOST_REPEATS = 20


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
    highest: FixedAmount | None = Field(None, description="Only those with the most of this, such as courage.")
    lowest: FixedAmount | None = None
    together: bool = Field(False, description="The steps are played once, about all of them.")
    clockwise: bool = Field(False, description="The turns begin with the nominee, and not with the first by name.")
    role: Title = Field("", description="A name by which later steps find them: `who: the victim`.")
    steps: Steps = ()

    def describe(self) -> str:
        ends = (("most", self.highest), ("least", self.lowest))
        who = self.who.words() + "".join(f" with the {end} {amount.words()}" for end, amount in ends if amount)
        said = [each.words(of_someone=True) for each in self.where]
        follows_who = who.endswith("survivor") and all(re.match(OF_SOMEONE, words) for words in said)
        who += "" if not said else f" who {listed(said)}" if follows_who else f", if {in_words(self.where)}"
        return f"For {who}" if self.steps else f"The {self.role} is {who}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("", self.steps)] * bool(self.steps)

    def _fitting(self, runner: Runner) -> dict[str, Verdict]:
        """Those who fit, and with None those who might."""
        own = next(iter(runner.nominees), runner.holder)
        selection = self.who.selection
        keys = runner.role(selection.role) if selection.role else runner.group(selection.group)
        verdicts = {key: self.who.fits(key, own, runner.view, runner.adjacent) for key in keys}
        fitting: dict[str, Verdict] = {
            key: verdict
            for key, verdict in verdicts.items()
            if verdict is not False and (not self.where or all_hold(runner.view(key), self.where))
        }
        if amount := self.highest or self.lowest:
            values = {key: amount.value(runner.view(key).count) or 0 for key in fitting}
            end = (max if self.highest else min)(values.values(), default=0)
            return {key: verdict for key, verdict in fitting.items() if values[key] == end}
        return fitting

    def ask(self, runner: Runner) -> Question | None:
        fitting, how_many = self._fitting(runner), self.who.selection.how_many
        unsure = [key for key, verdict in fitting.items() if verdict is None]
        if how_many == "one" and (len(fitting) > 1 or unsure):
            options = tuple(Option(key, runner.name_of(key)) for key in fitting)
            least = int(len(unsure) < len(fitting))
            text = f"{runner.title}: choose {f'the {self.role}' if self.role else self.who.words()}."
            return Question(text, runner.holder, options=options, least=least)
        if unsure:
            ticks = tuple(Option(key, runner.name_of(key)) for key in unsure)
            return Question(f"{runner.title}: tick {self.who.words()}.", runner.holder, ticks=ticks, form="tick")
        return None

    def play(self, runner: Runner, answer: Answer) -> None:
        fitting, how_many = self._fitting(runner), self.who.selection.how_many
        waiting = [key for key, verdict in fitting.items() if verdict or key in answer.picks]
        if self.clockwise and (own := next(iter(runner.nominees), "")) in waiting:
            waiting = waiting[waiting.index(own) :] + waiting[: waiting.index(own)]
        if how_many == "one":
            waiting = list(answer.picks) or waiting[:1]
        elif how_many == "random" and waiting:
            waiting = [runner.pick_at_random(waiting)]
        if self.role:
            runner.cast(self.role.lower(), waiting)
            runner.say(f"The {self.role}: {listed(map(runner.name_of, waiting)) or 'nobody'}.")
        if self.together:
            runner.push(self.steps, waiting)
            return
        # The rest wait as a group, so that one who dies meanwhile takes no turn.
        if rest := waiting[1:]:
            runner.push([ForEach(steps=self.steps)], rest)
        if waiting:
            runner.push(self.steps, waiting[:1])

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        nominees = forecast.view(path).count("nominees") or 0
        ends = forecast.walk(self.steps, forecast.setting(path, "nominees", 1))
        return [forecast.setting(end, "nominees", nominees) for end in ends]


class Repeat(Counted):
    """Play the steps several times."""

    do: ClassVar = "repeat"
    times: Amount
    steps: Steps

    @property
    def amount(self) -> Amount:
        return self.times

    def describe(self) -> str:
        return f"As often as {self.times.words()}" if self.times.quantities else f"{self.times} times"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def apply(self, runner: Runner, number: int) -> None:
        runner.push(self.steps * min(number, MOST_REPEATS))

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return forecast.walk(self.steps * min(self.times.fixed or 1, MOST_REPEATS), path)


class HowMany(Step):
    """Let the players pick a number up to a limit, and play the steps that often."""

    do: ClassVar = "how_many"
    most: FixedAmount
    prompt: str = "How many times?"
    steps: Steps

    def describe(self) -> str:
        return f"As often as you choose, up to {self.most.words()}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def ask(self, runner: Runner) -> Question | None:
        most = min(self.most.value(runner.view().count) or 0, MOST_REPEATS)
        options = tuple(Option(str(number), str(number)) for number in range(1, most + 1))
        return Question(f"{runner.title}: {self.prompt}", runner.holder, options=options, least=0) if options else None

    def play(self, runner: Runner, answer: Answer) -> None:
        for number in answer.picks:
            runner.push(self.steps * int(number))


class Choose(Step):
    """Let the players take one of several ways."""

    do: ClassVar = "choose"
    prompt: str = "Choose one."
    options: Annotated[dict[str, Steps], Field(min_length=1)]
    order: tuple[str, ...] = ()  # of the options, since PostgreSQL does not keep a mapping's. Nobody types it.
    optional: bool = False
    otherwise: Steps = Field((), description="Played if the players decline.")
    needs: dict[str, Several[Condition]] = Field({}, description="By option: conditions without which it is barred.")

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
        yield from [("If not", self.otherwise)] * bool(self.otherwise)

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.options.get(option, self.otherwise)

    def ask(self, runner: Runner) -> Question:
        who = runner.names
        options = tuple(Option(name, name, barred=self._why_not(runner, name)) for name in self.options)
        text = f"{who}: {self.prompt}" if who else self.prompt
        least = int(not self.optional and not all(option.barred for option in options))
        return Question(text, runner.holder, options=options, least=least)

    def _why_not(self, runner: Runner, option: str) -> str:
        failed = [each for each in self.needs.get(option, ()) if each.holds(runner.view()) is False]
        return f"is closed, as {in_words((), failed[:1])}" if failed else ""

    def phrases(self) -> Iterator[Phrase]:
        return (condition for conditions in self.needs.values() for condition in conditions)

    def faults(self) -> Iterator[str]:
        return (f"“needs” names “{name}”, which is no option." for name in self.needs if name not in self.options)

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.say(f"Chose {answer.picks[0]}." if answer.picks else f"Declined: {listed(self.options)}.")
        runner.push(self.options[answer.picks[0]] if answer.picks else self.otherwise)
