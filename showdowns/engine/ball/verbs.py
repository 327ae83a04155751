"""Steps about the ball."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from campaigns.language.steps.base import Step, Steps
from showdowns.engine.ball import rolling
from showdowns.engine.ball.rolling import ball_of
from showdowns.engine.board import collisions
from showdowns.engine.playing import Playing
from showdowns.engine.scene import Scene
from showdowns.engine.verbs.base import Count, FightStep, Measured, WithSteps


class NeedsBall(FightStep):
    def why_not_by_hand(self, scene: Scene) -> str:
        return "" if ball_of(scene) else "There is no ball in this showdown. Add one as terrain first."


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
        if not (ball := ball_of(fight)):
            return
        if fight.on_board:
            beside = ball.area.distance(fight.state.monster.area) <= 1
        else:
            beside = fight.confirm("Is the monster beside the ball?")
        runner.push(self.beside if beside else self.apart)


class RollBall(NeedsBall, Measured, WithSteps):
    """Roll the ball. Its `steps` are played for each survivor whom it strikes."""

    do: ClassVar = "roll_ball"
    caption: ClassVar = "On collision"
    aims: ClassVar = True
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
        if not (ball := ball_of(fight)):
            fight.say("There is no ball to roll.")
        elif fight.on_board:
            rolling.roll(fight, ball, self.way, amount, key, self.steps)
        else:
            text = f"{self.describe(runner.name_of(key) if key else '')}. Whom does it strike?"
            for survivor in fight.tick_survivors(text, fight.state.present):
                collisions.collide(fight, survivor.key, (), None, self.steps)
            fight.say(f"The ball rolls up to {amount} spaces.")


class ReturnToBall(NeedsBall):
    """Place the monster beside the ball, with the ball in its blind spot."""

    do: ClassVar = "return_to_ball"

    def describe(self) -> str:
        return "Place the monster beside the ball, with the ball in its blind spot"

    def perform(self, runner: Playing, key: str) -> None:
        if ball_of(runner.fight) and not runner.fight.on_board:
            runner.say(f"{self.describe()}.")
        else:
            rolling.return_to_ball(runner.fight)
