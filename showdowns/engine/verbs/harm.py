"""Steps that hurt survivors. On a monster's card they fall on the target."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from campaigns.language.amounts import Amount
from campaigns.language.terms import CAUSES
from campaigns.language.words import ARMORED, Location, did_you_mean
from campaigns.language.writing import Copies
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import Direction
from showdowns.engine.board.paths import slide
from showdowns.engine.playing import Playing
from showdowns.engine.survivors import changes, harm
from showdowns.engine.verbs.base import Count, Measured, OnSurvivor
from showdowns.engine.verbs.movement import Place


def _known(cause: str) -> str:
    if cause not in CAUSES:
        raise ValueError(f"“{cause}” is not a cause.{did_you_mean(cause, CAUSES)}".removesuffix("."))
    return cause


Cause = Annotated[str, AfterValidator(_known), Field(description="What cards may call it, in `from …`.")]


Way = Literal["ahead", "left", "right", "inwards", "to_edge"]
_WAYS: dict[str | None, str] = {
    "ahead": "the way that the monster faces",
    "left": "to the monster’s left",
    "right": "to the monster’s right",
    "inwards": "towards the monster",
    "to_edge": "towards the nearest edge",
}


class Damage(OnSurvivor, Measured):
    """Damage from outside an attack profile, so it gets no bonus and cannot be dodged."""

    do: ClassVar = "damage"
    short: ClassVar = r"(?P<amount>(?!monster ).+?)(?<!event) damage(?: to (?:the )?(?P<location>\w+)(?: location)?)?"
    location: Location | Literal["every"] | None = Field(None, description="Rolled, if left out.")
    cause: Cause | None = None

    def describe(self) -> str:
        where = {None: "a rolled location", "every": "every location"}.get(self.location, f"the {self.location}")
        return f"{self.amount.words()} damage to {where}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight = runner.fight
        if self.location == "every":
            runner.push([self.model_copy(update={"location": location}) for location in ARMORED])
        elif amount:
            location = self.location or fight.roll_locations(1, f"Where is {runner.name_of(key)} damaged?")[0]
            if self.cause == "attack" and location is not Location.BRAIN:
                harm.hit(fight, key, location, amount)
            else:
                harm.damage(fight, key, location, amount, *filter(None, [self.cause]), *runner.causes)


class LoseArmor(OnSurvivor):
    """The survivor loses armor points at every location."""

    do: ClassVar = "lose_armor"
    points: Copies | None = Field(None, description="All, if left out.")

    def describe(self) -> str:
        return f"Lose {self.points or 'all'} armor at every location"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        for location in ARMORED:
            left = fight.armor(fight.survivor(key), location).value
            changes.set_armor(fight, key, location, max(left - (self.points or left), 0))
        fight.say(f"{runner.name_of(key)} loses {self.points or 'all'} armor at every location.")


class Collide(OnSurvivor):
    """With miniatures: the monster has passed over the survivor."""

    do: ClassVar = "collide"

    def describe(self) -> str:
        return "The monster collides with the survivor"

    def perform(self, runner: Playing, key: str) -> None:
        collisions.collide(runner.fight, key, (), None, None)


class Grab(OnSurvivor):
    """The survivor is placed knocked down in front of the monster, and takes ★ damage."""

    do: ClassVar = "grab"
    short: ClassVar = "grab"

    def describe(self) -> str:
        return "Grab"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if card := runner.view(key).immune("grab"):
            fight.say(f"{runner.name_of(key)} is not grabbed, because of {card}.")
            return
        fight.say(f"{fight.sheet.name} grabs {fight.change_survivor(key, grabbed_in=fight.state.round).name}.")
        runner.push([Place(at="in_front"), KnockDown(cause="grab"), Damage(amount=Amount("★"), cause="grab")])


class KnockDown(OnSurvivor):
    """The survivor is knocked down."""

    do: ClassVar = "knock_down"
    short: ClassVar = "knock down|(?P<cause>bash)"
    cause: Cause | None = None

    def describe(self) -> str:
        return "Suffer bash" if self.cause == "bash" else "The survivor is knocked down"

    def perform(self, runner: Playing, key: str) -> None:
        harm.knock_down(runner.fight, key, *filter(None, [self.cause]), *runner.causes)


class Knockback(OnSurvivor, Measured):
    """The survivor suffers knockback."""

    do: ClassVar = "knockback"
    short: ClassVar = "knockback (?P<amount>.+)"
    amount: Count = Amount("5")
    direction: Direction | Way | None = Field(None, description="Away from the monster, if left out.")

    def describe(self) -> str:
        return f"The survivor suffers knockback {self.amount.words()} {_WAYS.get(self.direction, '')}".rstrip()

    def _direction(self, runner: Playing, key: str) -> Direction | None:
        monster, space = runner.fight.state.monster, runner.fight.survivor(key).space.area
        match self.direction:
            case "ahead":
                return monster.facing
            case "left" | "right":
                return monster.facing.sideways[self.direction == "right"]
            case "inwards":
                return space.direction_to(monster.area)
            case "to_edge":
                return min(Direction, key=lambda side: len(list(slide(space, side))))
        return self.direction

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        if self.direction == "inwards" and runner.fight.on_board:  # it is a pull, and ends beside the monster
            amount = min(amount, runner.fight.distance(runner.fight.survivor(key)) - 1)
        collisions.knockback(runner.fight, key, amount, runner.fight.state.monster.area, self._direction(runner, key))


class Status(OnSurvivor):
    """The survivor is doomed, stinky, hidden, off the board or the priority target, or with `lose` no longer is."""

    do: ClassVar = "status"
    short: ClassVar = "(?P<status>doomed|priority)(?: target)?"
    status: Literal["doomed", "stinky", "priority", "hidden", "off_board"]
    lose: bool = False

    def describe(self) -> str:
        words = {
            "priority": "the priority target",
            "off_board": "off the board",
            "hidden": "hidden" if self.lose else "no threat until they attack",
        }
        return f"The survivor is {'no longer ' * self.lose}{words.get(self.status, self.status)}"

    def perform(self, runner: Playing, key: str) -> None:
        if not (self.lose and self.status == "priority" and runner.fight.state.priority != key):
            changes.set_status(runner.fight, key, self.status, not self.lose)
