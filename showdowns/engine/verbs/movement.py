"""Steps that move, turn and place the monster, and that place survivors."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.writing import Copies, Small, Title, one_of
from showdowns.engine import moments
from showdowns.engine.board.behaviours import WAYS
from showdowns.engine.board.geometry import Area, Direction
from showdowns.engine.monster import moves, placing
from showdowns.engine.monster.criteria import TargetLine
from showdowns.engine.pending import MonsterMove
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import MOST, Count, FightStep, OnSurvivor, WithSteps, settled
from showdowns.engine.words import Statistic


class MoveMonster(WithSteps):
    """The monster moves. Its `steps` are played for each survivor whom it passes over."""

    do: ClassVar = "move"
    short: ClassVar = r"move(?: (?P<amount>\d+))?(?: (?P<way>[a-z]+))?"
    caption: ClassVar = "For each survivor in its way"
    aims: ClassVar = True
    way: Annotated[str, one_of(WAYS, "a way to move")] = "towards"
    amount: Count | None = Field(None, description="A full move, if left out.")
    terrain: Title = Field("", description="For `to_terrain`.")
    fleeing: TargetLine = Field("survivor", description="For `flee`, such as `threat`.")
    gap: Small = Field(0, ge=0, description="The spaces that it leaves between itself and the target.")
    turning: bool = Field(True, description="It faces the way it goes. A move `back` never turns it.")
    colliding: bool = Field(True, description="Without this, only those on whom it stops collide.")

    @property
    def needs_survivor(self) -> bool:
        return "{target}" in WAYS[self.way]

    def describe(self, target: str = "the target") -> str:
        where = WAYS[self.way].format(target=target, fleeing=self.fleeing, terrain=self.terrain)
        distance = "Full move" if self.amount is None else f"Move {self.amount.words()}".removesuffix(f" {MOST}")
        gap = f", leaving a gap of {self.gap}" if self.gap else ""
        return f"{distance} {where}{gap}{'' if self.turning else ', without turning'}"

    def perform(self, runner: Playing, key: str) -> None:
        fight, amount = runner.fight, self.amount
        if runner.is_cut_short or fight.state.monster.off_board:
            return
        if amount is None or amount.fixed is None:
            [spaces] = settled(runner, key, self, [amount]) if amount else [fight.statistic(Statistic.MOVEMENT)]
            runner.push([self.model_copy(update={"amount": Amount(max(0, min(spaces, MOST)))})])
            return
        if not fight.on_board:
            fight.say(f"{fight.sheet.name}: {self.describe(runner.name_of(key) if key else '')}.")
        goal, turning = self.terrain or self.fleeing, self.turning and self.way != "back"
        move = MonsterMove(
            self.way, amount.fixed, key, goal, self.gap, turning, self.colliding, self.steps, runner.script.source
        )
        moments.before(fight, move, "monster_moves", *(each.key for each in fight.state.living))


class Turn(FightStep):
    """The monster turns."""

    do: ClassVar = "turn"
    short: ClassVar = "turn(?: (?P<to>away))?"
    aims: ClassVar = True
    to: Literal["target", "away", "furthest_edge"] = "target"

    @property
    def needs_survivor(self) -> bool:
        return self.to != "furthest_edge"

    def describe(self) -> str:
        words = {"target": "to face the target", "away": "its back on the target"}
        return f"Turn {words.get(self.to, 'to face the furthest edge')}"

    def perform(self, runner: Playing, key: str) -> None:
        moves.turn(runner.fight, key, self.to)


class PlaceMonster(FightStep):
    """The monster is put somewhere, or leaves the board."""

    do: ClassVar = "place_monster"
    at: Literal["adjacent", "crowding", "far_edge", "centre", "terrain", "off_board"]
    terrain: Title = Field("", description="The centre serves if there is none.")

    @property
    def needs_survivor(self) -> bool:
        return self.at in ("adjacent", "crowding", "far_edge")

    def describe(self, target: str = "the target") -> str:
        where = {
            "adjacent": f"beside {target}",
            "crowding": f"beside {target}, on as many other survivors as it can cover",
            "far_edge": f"at the edge that is furthest from {target}",
            "centre": "in the centre",
            "terrain": f"on the {self.terrain}",
            "off_board": "off the board",
        }
        return f"Place the monster {where[self.at]}"

    def _places(self, runner: Playing, key: str) -> list[Area]:
        fight = runner.fight
        if self.at == "far_edge":
            return placing.at_far_edge(fight, fight.survivor(key))
        if self.needs_survivor:
            return placing.beside(fight, fight.survivor(key), crowding=self.at == "crowding")
        tile = moves.nearest_tile(fight, self.terrain)
        return [fight.state.monster.area.at(tile.corner) if tile else placing.centre(fight)]

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if fight.on_board and self.at != "off_board":
            facing = fight.survivor(key) if self.needs_survivor else None
            placing.place_monster(fight, self._places(runner, key), facing)
        else:
            fight.change_monster(off_board=self.at == "off_board", reaches="")
            fight.say(f"{self.describe(runner.name_of(key) if key else '')}.")


class Place(OnSurvivor):
    """The survivor is put near the monster, and so is back on the board if they had left it."""

    do: ClassVar = "place"
    short: ClassVar = "place (?P<at>adjacent|in_front)"
    at: Literal["adjacent", "in_front"] = "adjacent"
    spaces: Copies = Field(1, description="From the monster.")

    def describe(self, target: str = "the survivor") -> str:
        where = (
            "in front of" if self.at == "in_front" else f"{self.spaces} spaces from" if self.spaces > 1 else "beside"
        )
        return f"Place {target} {where} the monster"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if fight.on_board:
            sides = [fight.state.monster.facing] if self.at == "in_front" else list(Direction)
            placing.place_survivor(fight, fight.survivor(key), *sides, spaces=self.spaces)
        else:
            fight.say(f"{self.describe(fight.change_survivor(key, off_board=False).name)}.")


class Stop(OnSurvivor):
    """A survivor who has just moved stops where they entered a ring around the monster."""

    do: ClassVar = "stop"
    ring: Copies

    def describe(self, target: str = "The survivor") -> str:
        return f"{target} stops at the first space within {self.ring} of the monster, diagonals included"

    def perform(self, runner: Playing, key: str) -> None:
        if runner.fight.on_board:
            placing.stop_in_ring(runner.fight, runner.fight.survivor(key), self.ring)
        else:
            runner.say(f"{self.describe(runner.name_of(key))}.")
