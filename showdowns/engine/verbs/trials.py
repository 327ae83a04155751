"""Steps that test or count: rolled conditions, Intimidate actions, counters and limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.conditions import Condition, all_hold, in_words
from campaigns.language.costs import LIMITS, Limit
from campaigns.language.steps.base import Step, Steps
from campaigns.language.steps.use import Use
from campaigns.language.writing import Several, Title
from showdowns.engine.monster import wounds
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import FightStep, OnSurvivor, WithSteps, settled


class RollIf(FightStep):
    """Roll a d10, and judge conditions in which it is `die`, such as `die > courage`."""

    do: ClassVar = "roll_if"
    about: ClassVar[tuple[str, ...]] = ()
    all: Several[Condition] = ()
    then: Steps = ()
    otherwise: Steps = ()

    def describe(self) -> str:
        return f"Roll 1d10. If {in_words(self.all)}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.then
        yield from [("Otherwise", self.otherwise)] * bool(self.otherwise)

    def perform(self, runner: Playing, key: str) -> None:
        whom = f"{runner.title}{f', for {runner.name_of(key)}' if key else ''}"
        faces = runner.fight.roll(bool(self.all), f"{whom}: roll 1d10, to see if {in_words(self.all)}.", runner.holder)
        holds = not faces or all_hold(runner.view(key).counting(die=faces[0]), self.all)
        if faces:
            runner.say(f"{whom}: the roll {'takes effect' if holds else 'does not take effect'}.", faces)
        runner.push_with(self.then if holds else self.otherwise, key, about=(*runner.occasion.about, *self.about))


class Intimidate(RollIf):
    """An Intimidate action, to which some survivors' cards answer. With no condition it takes no roll."""

    do: ClassVar = "intimidate"
    about: ClassVar = ("intimidate",)

    @property
    def needs_survivor(self) -> bool:
        return True

    def describe(self) -> str:
        return f"Intimidate. {super().describe()}" if self.all else "Intimidate"


class MonsterCounter(FightStep):
    """Add counters of any name to the monster, which amounts read as `NAME counters`."""

    do: ClassVar = "monster_counter"
    short: ClassVar = r"monster (?P<by>[+-].+?) (?P<name>\w+) counters?"
    name: Annotated[Title, Field(pattern=r"^\w+$")]
    by: Amount = Amount("1")

    def describe(self) -> str:
        if self.by == f"-{self.name} counters":
            return f"Remove all {self.name} counters"
        return self.by.of(f"{self.name} counter{'' if self.by in ('1', '+1', '-1') else 's'}")

    def perform(self, runner: Playing, key: str) -> None:
        [by] = settled(runner, key, self, [self.by])
        wounds.count(runner.fight, key if self.needs_survivor else "", self.name, by)


class Counter(MonsterCounter):
    """The same, on the survivor. They last for this showdown."""

    do: ClassVar = "counter"
    short: ClassVar = r"(?P<by>[+-].+?) (?P<name>\w+) counters?"

    @property
    def needs_survivor(self) -> bool:
        return True


class Once(OnSurvivor, WithSteps):
    """Play the steps, unless the survivor has already had them within the limit."""

    do: ClassVar = "once"
    name: Title
    limit: Limit

    def describe(self) -> str:
        return f"Once {LIMITS[self.limit]}"

    def perform(self, runner: Playing, key: str) -> None:
        use = Use(name=self.name, limit=self.limit, steps=self.steps)
        runner.fight.then(replace(runner.script, steps=(use,), who=(key,), holder=key, reaction=False))
