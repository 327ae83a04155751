"""Severe injuries and brain trauma, in a showdown or outside one. Their tables are card data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step, Steps, read_step
from campaigns.language.steps.rolls import RollRows
from campaigns.language.steps.sheet import Change, Gain
from campaigns.language.steps.table_talk import Remind
from campaigns.language.tables import Table
from campaigns.language.words import LOCATION_DIE, Location, fold, label, signed
from campaigns.language.writing import Copies, Mention, Small, Title

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path

INJURY_TABLES = "Severe Injury"  # the event that holds a table for each location


def harm_at(location: Location) -> str:
    return "brain trauma" if location is Location.BRAIN else f"a severe injury to the {location}"


def subjects(location: Location) -> tuple[str, str]:
    """What cards may call the roll, in `rolling …` and `at …`."""
    return "brain trauma" if location is Location.BRAIN else "severe injury", location.value


class ForOne(Step):
    """It is played for each living nominee in turn."""

    def apply(self, runner: Runner, key: str) -> None:
        raise NotImplementedError

    def play(self, runner: Runner, answer: Answer) -> None:
        if len(living := runner.living) != 1:
            for key in reversed(living):
                runner.push([self], [key])
        elif not runner.takes_over(self, living[0]):
            self.apply(runner, living[0])


class Injury(ForOne):
    """A row of an injury table that has a name. It gives the card of that name, unless it has steps of its own."""

    do: ClassVar = "injury"
    name: Title
    most: Copies | None = Field(None, description="One who has it this often gains 1 bleeding token instead.")
    bleeding: Small = Field(0, description="Gained in the settlement. On a hunt, the card itself gives it.")
    steps: Steps = ()

    def describe(self) -> str:
        return self.name

    def outcome(self) -> str:
        return self.name

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("", self.steps)] * bool(self.steps)

    def apply(self, runner: Runner, key: str) -> None:
        held = sum(fold(self.name) in card.names for card in runner.view(key).hand.traits)
        if self.most and held >= self.most:
            runner.say(f"{runner.name_of(key)} can have {self.name} no more often, and bleeds instead.")
            runner.push([Change(what="bleeding")], [key])
        else:
            is_at_home = self.bleeding and not runner.view(key).situation.facts.get("on hunt")
            bleeds = [Change(what="bleeding", by=Amount(self.bleeding))] if is_at_home else []
            runner.push([*(self.steps or [Gain(card=self.name)]), *bleeds], [key])

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.name, ("injury", "status"))] * (not self.steps)


def named_row(tables: Mapping[str, Table], name: str) -> tuple[Location, Injury] | None:
    rows = ((at, step) for at in Location if at in tables for row in tables[at].rows for step in row.steps)
    return next(((at, step) for at, step in rows if isinstance(step, Injury) and fold(step.name) == fold(name)), None)


class InjuryRoll(RollRows):
    """The roll on a copy of one location's table."""

    do: ClassVar = "injury_roll"
    is_internal: ClassVar = True
    location: Location

    def describe(self) -> str:
        return f"Roll for {harm_at(self.location)}"

    def ask(self, runner: Runner) -> Question | None:
        question = super().ask(runner)
        return question and replace(question, text=f"{runner.view().survivor.name}: {self.describe()}.")


class Suffer(ForOne):
    """Roll for a severe injury, or at the brain for brain trauma. With `injury`, play that row with no roll."""

    do: ClassVar = "suffer"
    short: ClassVar = "suffer (?P<injury>.+)"
    location: Location | None = Field(None, description="The hit location die decides, if left out.")
    injury: Title = Field("", description="Such as Broken Leg, Lunacy or Frenzy.")
    add: Small = Field(0, description="Added to the roll.")

    def describe(self) -> str:
        rolled = harm_at(self.location) if self.location else "a severe injury to a rolled location"
        return f"Suffer {self.injury or rolled}{f', with {signed(self.add)} to the roll' if self.add else ''}"

    def outcome(self) -> str:
        return self.injury or ("brain trauma" if self.location is Location.BRAIN else "a severe injury")

    def apply(self, runner: Runner, key: str) -> None:
        tables, by_hand = runner.injury_tables(), Remind(text=f"{self.describe()}.")
        if self.injury:
            found = named_row(tables, self.injury)
            runner.push([found[1] if found else by_hand], [key])
        elif tables and (location := self.location or Location(runner.pick_at_random(LOCATION_DIE))) in tables:
            rows, add = tables[location].rows, (Amount(self.add),) * bool(self.add)
            runner.push([InjuryRoll(location=location, rows=rows, add=add, counts_as=subjects(location))], [key])
        else:
            runner.push([by_hand], [key])


class GainRandom(ForOne):
    """Gain a random disorder or fighting art."""

    do: ClassVar = "gain_random"
    short: ClassVar = "a random (?P<kind>disorder)"
    kind: Literal["disorder", "fighting_art"]

    def describe(self) -> str:
        return f"Gain a random {label(self.kind)}"

    def outcome(self) -> str:
        return f"a {label(self.kind)}"

    def apply(self, runner: Runner, key: str) -> None:
        runner.push([read_step({"do": "draw_card", "kind": self.kind})], [key])


class InShowdown(ForOne):
    """Steps that only a showdown can play. Outside one they are passed over."""

    do: ClassVar = "in_showdown"
    side_within: ClassVar = Side.FIGHT
    steps: Steps

    def describe(self) -> str:
        return "In a showdown"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def apply(self, runner: Runner, key: str) -> None:
        """The engine takes it over."""

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path]
