"""Steps about the ball and other terrain."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from campaigns.language.questions import Option
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import fold
from campaigns.language.writing import Mention, Title
from showdowns.engine.board import ball, collisions, laying
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.errors import Illegal
from showdowns.engine.monster import moves, wounds
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import Count, FightStep, Measured, OnSurvivor, WithSteps


class IfBall(FightStep):
    """Play one list of steps if the monster is beside the ball, and another if not."""

    do: ClassVar = "if_ball"
    beside: Steps = ()
    apart: Steps = ()

    def describe(self) -> str:
        return "If there is a ball"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        return (case for case in [("Beside the ball", self.beside), ("Apart from the ball", self.apart)] if case[1])

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if not fight.ball:
            return
        if fight.on_board:
            beside = fight.ball.area.distance(fight.state.monster.area) <= 1
        else:
            beside = fight.confirm("Is the monster beside the ball?")
        runner.push(self.beside if beside else self.apart)


class RollBall(Measured, WithSteps):
    """Roll the ball. Its `steps` are played for each survivor whom it strikes."""

    do: ClassVar = "roll_ball"
    caption: ClassVar = "On collision"
    way: Literal["towards", "through", "home", "north", "east", "south", "west"]
    amount: Count

    @property
    def needs_survivor(self) -> bool:
        return self.way in ("towards", "through")

    def describe(self, target: str = "the target") -> str:
        where = {"towards": f"towards {target}", "through": f"through {target}", "home": "towards the monster"}
        return f"Roll the ball {self.amount.words()} spaces {where.get(self.way, self.way)}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight = runner.fight
        if not fight.ball:
            fight.say("There is no ball to roll.")
        elif fight.on_board:
            ball.roll(fight, fight.ball, self.way, amount, key, self.steps)
        else:
            text = f"{self.describe(runner.name_of(key) if key else '')}. Whom does it strike?"
            for survivor in fight.tick_survivors(text, fight.state.living):
                collisions.collide(fight, survivor.key, (), None, self.steps)
            fight.say(f"The ball rolls up to {amount} spaces.")


class ReturnToBall(FightStep):
    """Place the monster beside the ball, with the ball in its blind spot."""

    do: ClassVar = "return_to_ball"

    def describe(self) -> str:
        return "Place the monster beside the ball, with the ball in its blind spot"

    def perform(self, runner: Playing, key: str) -> None:
        if runner.fight.ball and not runner.fight.on_board:
            runner.say(f"{self.describe()}.")
        else:
            moves.return_to_ball(runner.fight)


class Burrow(WithSteps):
    """The monster burrows and surfaces. Its `steps` are played unless it is stunned."""

    do: ClassVar = "burrow"
    space: Space | None = Field(None, description="Under the target, if left out.")

    @property
    def needs_survivor(self) -> bool:
        return self.space is None

    def describe(self) -> str:
        return f"Burrow, and surface {f'at {self.space}' if self.space else 'under the target'}"

    def perform(self, runner: Playing, key: str) -> None:
        moves.burrow(runner.fight, self.space, self.steps, key)


class AddTerrain(FightStep):
    """Set up one more tile, on open ground. The players can then move it."""

    do: ClassVar = "add_terrain"
    name: Title

    def describe(self) -> str:
        return f"Add a {self.name} to the board"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        name = next((name for name in fight.setup.terrain if fold(name) == fold(self.name)), self.name)
        try:
            laying.add(fight, name)
        except Illegal as reason:
            fight.say(str(reason))

    def mentions(self) -> Iterator[Mention]:
        yield Mention("terrain", self.name)


class Shove(OnSurvivor):
    """An adjacent obstacle slides straight away. It wounds a monster that it crosses, and throws survivors aside."""

    do: ClassVar = "shove"

    def describe(self) -> str:
        return "Shove an adjacent obstacle straight away, for 1 wound if it crosses the monster"

    def perform(self, runner: Playing, key: str) -> None:
        fight, survivor, choice = runner.fight, runner.fight.survivor(key), runner.occasion.choice
        if not fight.on_board:
            options = [Option("wounds", "Yes"), Option("misses", "No")]
            strikes = (choice or fight.choose("Does the obstacle cross the monster?", options, key)) == "wounds"
        elif tiles := ball.obstacles_beside(fight, survivor):
            options = [Option(side, f"The {tile.kind.name}, {side}") for side, tile in tiles.items()]
            side = Direction(choice if choice in tiles else fight.choose("What is shoved?", options, key))
            strikes = ball.shove(fight, survivor, tiles[side], side)
        else:
            strikes = False
        fight.change_survivor(key, shoved=True)
        if strikes:
            wounds.wound(fight, 1, key)
        if strikes and (more := fight.sheet.shove_wounds) and not fight.state.monster.dead:
            fight.say(f"{fight.sheet.name} remembers that strength.")
            wounds.wound(fight, more, key)
            wounds.knock_down(fight)
