"""Where a challenge stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.scenarios.aya.rules.den import ANTELOPE, LOCATIONS, Den

MOVEMENT = 5
SPEAR_RANGE = 6
MOST_SURVIVAL = 9


class Phase(StrEnum):
    PATROL = "patrol"  # waiting for the Antelope's roll
    SHIFT = "shift"  # the roll is seen, and the sword may change it
    AYA = "aya"
    WON = "won"
    CAUGHT = "caught"


class Gear(StrEnum):
    READY = "ready"
    IN_PLAY = "in play"  # used, with its effect still to come
    SPENT = "spent"


@dataclass(frozen=True)
class Challenge:
    den: Den
    aya: Space
    antelope: Area
    facing: Direction
    round: int = 1
    phase: Phase = Phase.PATROL
    remembers: bool = False  # it saw her at the end of its last turn, so it will Pursue
    has_necklace: bool = False
    survival: int = 1
    can_move: bool = True
    can_activate: bool = True
    has_moved: bool = False  # this turn, by movement or Dash
    sword: Gear = Gear.READY
    spear: Gear = Gear.READY
    lantern: Gear = Gear.READY
    spear_at: Space | None = None
    hidden: bool = False  # her lantern is out and she has not moved since
    rolled: int | None = None  # the location that waits for the sword
    version: int = 1

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.CAUGHT)

    @property
    def view(self) -> frozenset[Space]:
        return self.den.view(self.antelope, self.facing)

    @property
    def in_view(self) -> bool:
        return not self.hidden and self.den.sees(self.antelope, self.facing, self.aya)

    @property
    def goal(self) -> Space:
        return self.den.entrance if self.has_necklace else self.den.objective

    @property
    def steps_to_go(self) -> int:
        """The shortest walk that wins, were the Antelope not there."""
        home = self.den.steps(self.den.entrance)
        if self.has_necklace:
            return home[self.aya]
        return self.den.steps(self.den.objective)[self.aya] + home[self.den.objective]

    def destinations(self) -> dict[Space, bool]:
        """Where one movement can end, and whether it can pass through her goal on the way."""
        steps = self.den.steps(self.aya, MOVEMENT, self.antelope)
        by_goal = self.den.steps(self.goal, MOVEMENT - steps[self.goal], self.antelope) if self.goal in steps else {}
        return {space: space in by_goal for space in steps if space != self.aya}

    def faults(self) -> Iterator[str]:
        """Why this could not be a challenge that was really played, for one that comes from a file."""
        if self.version != 1:
            yield "It comes from a later release."
        yield from self.den.faults()
        if self.aya not in BOARD or (self.spear_at and self.spear_at not in BOARD):
            yield "Aya or her spear is off the board."
        if self.antelope != ANTELOPE.at(self.antelope.corner) or not BOARD.encloses(self.antelope):
            yield "The Antelope must cover 2 × 2 spaces of the board."
        if self.rolled not in (range(1, LOCATIONS + 1) if self.phase is Phase.SHIFT else [None]):
            yield "Its Patrol roll does not fit whose turn it is."
        if not 0 <= self.survival <= MOST_SURVIVAL:
            yield f"Survival must be from 0 to {MOST_SURVIVAL}."
