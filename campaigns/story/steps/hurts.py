"""Steps that hurt and mend survivors outside a fight. What they leave is carried into the showdown."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.conditions import Condition, all_hold
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import LOCATION_DIE
from campaigns.language.writing import Phrase, Several
from campaigns.ledger.actions import tell
from campaigns.models import HIT_LOCATIONS
from campaigns.rules import dice, event_damage
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

Armored = Literal["head", "arms", "body", "waist", "legs"]


def _location_die(scene: "Scene", text: str, locations: Sequence[str] = HIT_LOCATIONS) -> Question:
    options = tuple(Option(location, location.capitalize()) for location in locations)
    who = f"{scene.subject}: " if scene.subject else ""
    return Question(f"{who}{text}.", options=options, form="draw", app_does="Roll the hit location die for me")


def _rolled(answer: Answer, locations: Sequence[str] = HIT_LOCATIONS) -> str:
    return answer.picks[0] if answer.picks else dice.draw([str(face) for face in LOCATION_DIE if face in locations])[0]


class EventDamage(StoryStep):
    """Event damage. It fills injury boxes, but causes no severe injury."""

    do: ClassVar = "event_damage"
    short: ClassVar = r"(?P<points>\S+) event damage to (?P<location>\w+)"
    location: Literal[Armored, "brain", "random", "every"]
    points: Amount = Amount("1")
    at_once: bool = Field(True, description="At the brain it takes insanity now, and not only when the fight starts.")

    def describe(self) -> str:
        where = {"random": "a random location", "every": "every location"}.get(self.location, f"the {self.location}")
        return f"{self.points.words()} event damage to {where}"

    def outcome(self) -> str:
        return "brain damage" if self.location == "brain" else "damage"

    def ask(self, scene: "Scene") -> Question | None:
        if len(scene.survivors) != 1:
            return None
        if self.points.dice:
            return Question(f"{scene.survivors[0]}: {self.describe()}.", dice=self.points.dice, form="roll")
        return _location_die(scene, self.describe()) if self.location == "random" else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not (survivor := scene.one_at_a_time(self)):
            return
        points = self.points.value(scene.view(survivor.key).count, answer.faces) or 0
        if answer.faces:
            scene.push([self.model_copy(update={"points": Amount(points)})], [survivor.key])
        elif self.location == "brain" and self.at_once:
            event_damage.hurt_brain(survivor, points)
        else:
            where = [_rolled(answer)] if self.location == "random" else [self.location]
            event_damage.hurt(survivor, HIT_LOCATIONS if self.location == "every" else where, points)


class StripArmor(StoryStep):
    """The armor at a location falls to 0."""

    do: ClassVar = "strip_armor"
    location: Literal[Armored, "random"]

    def describe(self) -> str:
        return f"Lose all armor at {'a random location' if self.location == 'random' else f'the {self.location}'}"

    def ask(self, scene: "Scene") -> Question | None:
        is_rolled = self.location == "random" and len(scene.survivors) == 1
        return _location_die(scene, self.describe()) if is_rolled else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        if survivor := scene.one_at_a_time(self):
            event_damage.strip(survivor, _rolled(answer) if self.location == "random" else self.location)


class Mend(StoryStep):
    """Clear injury boxes and restore armor. The `result` is the armor that was restored."""

    do: ClassVar = "mend"
    location: Literal["chosen", "every"] = "chosen"
    armor: bool = True
    then: Steps = ()

    def describe(self) -> str:
        where = "one location" if self.location == "chosen" else "every location"
        return f"Clear the injury boxes{' and restore the armor' * self.armor} at {where}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("Then", self.then)] * bool(self.then)

    def ask(self, scene: "Scene") -> Question | None:
        if len(scene.survivors) != 1 or self.location == "every" or len(hurts := scene.survivors[0].damage) < 2:
            return None
        options = tuple(Option(at, at.capitalize(), f"{points} damage") for at, points in sorted(hurts.items()))
        return Question(f"{scene.survivors[0]}: {self.describe()}.", options=options)

    def play(self, scene: "Scene", answer: Answer) -> None:
        if survivor := scene.one_at_a_time(self):
            scene.state.result = event_damage.mend(survivor, answer.picks or list(survivor.damage), armor=self.armor)
            scene.push(self.then, [survivor.key])


class HitLocation(StoryStep):
    """Roll the hit location die, and play that location's steps."""

    do: ClassVar = "hit_location"
    rows: Annotated[dict[Armored, Steps], Field(min_length=1)]
    needs: dict[Armored, Several[Condition]] = Field({}, description="A location that fails these is rolled again.")

    def describe(self) -> str:
        return "Roll the hit location die"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        return ((at.capitalize(), steps) for at in HIT_LOCATIONS for name, steps in self.rows.items() if name == at)

    def phrases(self) -> Iterator[Phrase]:
        return (condition for conditions in self.needs.values() for condition in conditions)

    def _open(self, scene: "Scene") -> dict[str, Steps]:
        view = scene.view()
        rows = {str(at): steps for at, steps in self.rows.items() if all_hold(view, self.needs.get(at, ()))}
        return {at: rows[at] for at in HIT_LOCATIONS if at in rows}

    def ask(self, scene: "Scene") -> Question | None:
        return _location_die(scene, self.describe(), list(rows)) if len(rows := self._open(scene)) > 1 else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        if rows := self._open(scene):
            location = _rolled(answer, list(rows))
            tell(f"The hit location is the {location}.")
            scene.push(rows[location])
