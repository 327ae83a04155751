"""Steps that hurt survivors. On a monster's card they fall on the target."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from campaigns.language.amounts import Amount
from campaigns.language.terms import CAUSES
from campaigns.language.words import Location, did_you_mean
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import Direction
from showdowns.engine.playing import Playing
from showdowns.engine.survivors import changes, harm
from showdowns.engine.verbs.base import Count, Measured, OnSurvivor


def _known(cause: str) -> str:
    if cause not in CAUSES:
        raise ValueError(f"“{cause}” is not a cause.{did_you_mean(cause, CAUSES)}".removesuffix("."))
    return cause


Cause = Annotated[str, AfterValidator(_known), Field(description="What cards may call it, in `from …`.")]


class AtLocation(OnSurvivor):
    location: Location | None = Field(None, description="Rolled, if left out.")

    @property
    def where(self) -> str:
        return f"the {self.location}" if self.location else "a rolled location"

    def locate(self, runner: Playing, key: str) -> Location:
        return self.location or runner.fight.roll_locations(1, f"Where is {runner.name_of(key)} damaged?")[0]


class Damage(AtLocation, Measured):
    """Damage from outside an attack profile, so it gets no bonus and cannot be dodged."""

    do: ClassVar = "damage"
    cause: Cause | None = None

    def describe(self) -> str:
        return f"{self.amount.words()} damage to {self.where}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        location = self.locate(runner, key)
        if self.cause == "attack" and location is not Location.BRAIN:
            harm.hit(runner.fight, key, location, amount)
        else:
            harm.damage(runner.fight, key, location, amount, *filter(None, [self.cause]))


class Suffer(AtLocation):
    """Roll for a severe injury, or at the brain for brain trauma."""

    do: ClassVar = "suffer"

    def describe(self) -> str:
        return "Suffer brain trauma" if self.location is Location.BRAIN else f"Suffer a severe injury to {self.where}"

    def perform(self, runner: Playing, key: str) -> None:
        harm.suffer(runner.fight, key, self.locate(runner, key))


class KnockDown(OnSurvivor):
    """The survivor is knocked down."""

    do: ClassVar = "knock_down"
    cause: Cause | None = None

    def describe(self) -> str:
        return "Suffer bash" if self.cause == "bash" else "The survivor is knocked down"

    def perform(self, runner: Playing, key: str) -> None:
        harm.knock_down(runner.fight, key, *filter(None, [self.cause]))


class Knockback(OnSurvivor, Measured):
    """The survivor suffers knockback."""

    do: ClassVar = "knockback"
    amount: Count = Amount("5")
    direction: Direction | None = Field(None, description="Away from the monster, if left out.")

    def describe(self) -> str:
        return f"The survivor suffers knockback {self.amount.words()}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        collisions.knockback(runner.fight, key, amount, runner.fight.state.monster.area, self.direction)


class Status(OnSurvivor):
    """The survivor becomes doomed, stinky, hidden or the priority target, or with `lose` ceases to be."""

    do: ClassVar = "status"
    status: Literal["doomed", "stinky", "priority", "hidden"]
    lose: bool = False

    def describe(self) -> str:
        words = {"priority": "the priority target", "hidden": "hidden" if self.lose else "no threat until they attack"}
        return f"The survivor is {'no longer ' * self.lose}{words.get(self.status, self.status)}"

    def perform(self, runner: Playing, key: str) -> None:
        if not (self.lose and self.status == "priority" and runner.fight.state.priority != key):
            changes.set_status(runner.fight, key, self.status, not self.lose)
