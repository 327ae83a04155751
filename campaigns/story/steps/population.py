"""Steps by which survivors are born, join, leave and come back."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import listed
from campaigns.language.writing import Title
from campaigns.ledger.actions import tell
from campaigns.models import Sex, Survivor
from campaigns.rules import deaths, population
from campaigns.story.steps.base import CountedStoryStep, StoryStep

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene

MOST_NEWCOMERS = 99


class Birth(StoryStep):
    """The nominated couple has children, who are then “the newborn”. The players name them afterwards."""

    do: ClassVar = "birth"
    short: ClassVar = r"(?P<count>\d) births?"
    count: Annotated[int, Field(ge=1, le=9)] = 1

    def outcome(self) -> str:
        return {1: "a child", 2: "twins"}.get(self.count, f"{self.count} children")

    def describe(self) -> str:
        return f"{self.outcome().capitalize()} {'is' if self.count == 1 else 'are'} born"

    def ask(self, scene: "Scene") -> Question | None:
        teachers = [parent for parent in scene.survivors if parent.weapon_type_id]
        if len(scene.survivors) != 2 or not teachers or not (card := scene.view().allows("inherit")):
            return None
        catalogue = scene.settlement.catalogue
        options = tuple(
            Option(each.key, str(each), f"{catalogue[each.weapon_type_id or 0]} {each.weapon_proficiency // 2}")
            for each in teachers
        )
        return Question(f"{card}: whose weapon type and half proficiency are passed on?", options=options, least=0)

    def play(self, scene: "Scene", answer: Answer) -> None:
        if len(scene.survivors) != 2:
            tell("There is no couple, so nobody is born.")
            return
        mother, father = sorted(scene.survivors, key=lambda parent: parent.sex != Sex.FEMALE)
        teacher = next((parent for parent in (mother, father) if parent.key in answer.picks), None)
        sexes = population.scarcer_sexes(scene.settlement, self.count)
        scene.welcome("newborn", [population.bear(mother, father, "", sex, teacher) for sex in sexes])


class Newcomers(CountedStoryStep):
    """The population grows by unnamed survivors, who are not newborn. The steps inside are about them."""

    do: ClassVar = "newcomers"
    short: ClassVar = r"\+(?P<count>.+) population"
    count: Amount = Amount("1")
    sex: Sex | None = None
    steps: Steps = ()

    @property
    def amount(self) -> Amount:
        return self.count

    def describe(self) -> str:
        return self.count.of("population")

    def outcome(self) -> str:
        return self.describe()

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("", self.steps)] * bool(self.steps)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path]

    def apply(self, scene: "Scene", number: int) -> None:
        sexes = population.scarcer_sexes(scene.settlement, min(number, MOST_NEWCOMERS))
        arrivals = population.add_unnamed(scene.settlement, [self.sex or sex for sex in sexes])
        scene.welcome("newcomer", arrivals)
        scene.push(self.steps, [each.key for each in arrivals])


class Leave(StoryStep):
    """The survivors leave the population for good. It counts as no death."""

    do: ClassVar = "leave"
    short: ClassVar = "(?P<cause>exiled|lost)"
    cause: Title = "lost"

    def describe(self) -> str:
        return f"{self.cause.capitalize()}: gone for good, but not counted as dead"

    def outcome(self) -> str:
        return self.cause.lower()

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            deaths.kill(survivor, f"{self.cause.capitalize()}: {scene.title}", counts=False)


class Revive(StoryStep):
    """Dead survivors live again, at home. Their death stays counted."""

    do: ClassVar = "revive"

    def describe(self) -> str:
        return "Live again, at home"

    def play(self, scene: "Scene", answer: Answer) -> None:
        risen: list[Survivor] = [each for each in scene.who if not each.alive]
        for survivor in risen:
            survivor.change(alive=True, counts_as_death=True, cause_of_death="", died_year=None, death={})
        tell(f"Alive again: {listed(risen) or 'nobody'}.")


class NewLifetime(StoryStep):
    """What happens once in a life can happen again."""

    do: ClassVar = "new_lifetime"
    only_age: bool = Field(False, description="Only the milestones of hunt XP.")

    def describe(self) -> str:
        return "Age can come again" if self.only_age else "Begin a new lifetime"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            if self.only_age:
                survivor.change(milestones=[key for key in survivor.milestones if not key.startswith("hunt_xp")])
            else:
                survivor.change(milestones=[], marks=[], used={})
            tell(f"{survivor}: {self.describe().lower().replace('age', 'Age')}.")


class NewName(StoryStep):
    """The survivors are offered for renaming. That brings no survival by itself."""

    do: ClassVar = "new_name"

    def describe(self) -> str:
        return "Take a new name"

    def play(self, scene: "Scene", answer: Answer) -> None:
        scene.to_name += scene.living
        tell(f"{listed(scene.survivors)}: take a new name.")
