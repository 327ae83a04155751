"""The step in which a trigger or an action reaches a runner: it checks, offers, pays and counts."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from campaigns.language.conditions import Condition, all_hold, in_words
from campaigns.language.costs import LIMITS, Cost, Limit
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step, Steps, describe
from campaigns.language.steps.sheet import ArchiveGear
from campaigns.language.words import capital

YES = "use"


class Use(Step):
    """Use one of a card's rules. The runner's `card` and `holder` say whose."""

    do: ClassVar = "use"
    is_internal: ClassVar = True
    name: str
    optional: bool = False
    cost: Cost = Cost("")
    limit: Limit | None = None
    times: int = 1
    shared: bool = False
    wanted: tuple[Condition, ...] = ()
    unwanted: tuple[Condition, ...] = ()
    steps: Steps

    def describe(self) -> str:
        return self.name

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.steps if option == YES else ()

    def _counted_for(self, runner: Runner) -> str:
        return "" if self.shared else runner.holder

    def why_not(self, runner: Runner) -> str:
        """What rules it out now. A condition that the app cannot judge does not."""
        key, view, parts = runner.holder, runner.view(runner.holder or None), self.cost.parts
        if all_hold(view, self.wanted, self.unwanted) is False:
            return f"{self.name} works only if {in_words(self.wanted, self.unwanted)}."
        if self.limit and runner.times_used(self._counted_for(runner), self.name, self.limit) >= self.times:
            return (
                f"{self.name} can be used {'once' if self.times == 1 else f'{self.times} times'} {LIMITS[self.limit]}."
            )
        if not self.cost:
            return ""
        for what in ("survival", "insanity"):
            if getattr(parts, what) > (view.count(what) or 0):
                return f"{view.survivor.name} has too little {what}."
        deeds = ["consume"] * parts.consume + ["spend_survival"] * bool(parts.survival)
        deeds += ["endeavor"] * bool(parts.endeavor)
        return next(filter(None, map(view.why_not, deeds)), "") or runner.why_not_pay(key, self.cost)

    def ask(self, runner: Runner) -> Question | None:
        view = runner.view(runner.holder or None)
        unsure = all_hold(view, self.wanted, self.unwanted) is None
        if not (self.optional or unsure) or self.why_not(runner):
            return None
        terms = [f"if {in_words(self.wanted, self.unwanted)}"] * unsure + [f"for {self.cost.words()}"] * bool(self.cost)
        who = f"{view.survivor.name}: use" if runner.holder else "Use"
        hint = f"{capital(', '.join(terms))}: {describe(self.steps)}" if terms else describe(self.steps)
        return Question(f"{who} {self.name}?", runner.holder, options=(Option(YES, self.name),), least=0, hint=hint)

    def play(self, runner: Runner, answer: Answer) -> None:
        if answer.picks == (YES,) or not (self.why_not(runner) or self.ask(runner)):
            self.perform(runner)

    def perform(self, runner: Runner) -> None:
        """Pay, count and play it, whatever rules it out: the table may have said "do it anyway"."""
        if self.limit:
            runner.use(self._counted_for(runner), self.name, self.limit)
        runner.push([*self.steps, *[ArchiveGear(gear="this")] * self.cost.parts.archive])
        if self.cost:
            runner.pay(runner.holder, self.cost)
