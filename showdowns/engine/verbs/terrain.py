"""Steps about terrain."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from pydantic import Field

from campaigns.language.questions import Option
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import fold
from campaigns.language.writing import Mention, Title
from showdowns.engine.board import laying, shoving
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.errors import Illegal
from showdowns.engine.monster import burrowing, moves, wounds
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import FightStep, OnSurvivor, WithSteps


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
        burrowing.burrow(runner.fight, self.space, self.steps, key)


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


class Consume(FightStep):
    """The monster consumes a tile that it touches. Its `steps` are played if there is one."""

    do: ClassVar = "consume"
    terrain: Title
    steps: Steps = ()

    def describe(self) -> str:
        return f"If the monster is on or beside a {self.terrain}, archive it"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("", self.steps)] * bool(self.steps)

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if not (area := moves.nearest_tile(fight, self.terrain)):
            return
        is_near = area.distance(fight.state.monster.area) <= 1
        if is_near if fight.on_board else fight.confirm(f"Is the monster on or beside a {self.terrain}?"):
            fight.change_tile(next(tile for tile in fight.tiles if tile.area == area), None)
            fight.say(f"{fight.sheet.name} consumes the {self.terrain}.")
            runner.push(self.steps)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("terrain", self.terrain)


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
        elif tiles := shoving.obstacles_beside(fight, survivor):
            options = [Option(side, f"The {tile.kind.name}, {side}") for side, tile in tiles.items()]
            side = Direction(choice if choice in tiles else fight.choose("What is shoved?", options, key))
            strikes = shoving.shove(fight, survivor, tiles[side], side)
        else:
            strikes = False
        fight.change_survivor(key, shoved=True)
        if strikes:
            wounds.wound(fight, 1, key)
        if strikes and (more := fight.sheet.shove_wounds) and not fight.state.monster.dead:
            fight.say(f"{fight.sheet.name} remembers that strength.")
            wounds.wound(fight, more, key)
            wounds.knock_down(fight)
