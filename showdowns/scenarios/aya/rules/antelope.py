"""The Greedy Antelope's turn, and the exact chance that it ends with Aya in view."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from showdowns.engine.board import paths
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.dice import d5
from showdowns.engine.errors import Illegal
from showdowns.scenarios.aya.rules.den import ANTELOPE, LOCATIONS, Den
from showdowns.scenarios.aya.rules.state import Challenge, Gear, Phase
from showdowns.scenarios.play import Command, Say, check_range


class Arrival(NamedTuple):
    """Where the Antelope's turn takes it."""

    area: Area
    facing: Direction
    catches: bool


class Risk(NamedTuple):
    """Chances for the Antelope's next turn. Being caught counts as being seen."""

    seen: Fraction
    caught: Fraction


def start(den: Den) -> tuple[Challenge, tuple[str, ...]]:
    """Set up a challenge. The monster goes first."""
    happenings = ["Aya enters the den. The Greedy Antelope stands on M1."]
    challenge = Challenge(den, den.entrance, ANTELOPE.at(den.locations[0]), den.facing)
    return begin_turn(challenge, happenings.append), tuple(happenings)


def begin_turn(challenge: Challenge, say: Say) -> Challenge:
    """Play the Antelope's turn as far as it goes without a die."""
    if challenge.remembers or challenge.in_view:
        arrival = _pursuit(challenge, challenge.aya)
        say(f"The Antelope {'sees' if challenge.in_view else 'remembers'} Aya, and Pursues to {arrival.area}.")
        if challenge.spear_at:
            say("It ignores the spear.")
    elif challenge.spear_at:
        arrival = _placed(challenge, _over(challenge.antelope, challenge.spear_at), challenge.aya)
        say(f"The Antelope follows the clatter of the spear to {arrival.area}.")
    else:
        return replace(challenge, phase=Phase.PATROL)
    return _end_turn(challenge, arrival, say)


@dataclass(frozen=True)
class Patrol(Command[Challenge]):
    roll: int  # the face of a d10

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        if challenge.phase is not Phase.PATROL:
            raise Illegal("The Antelope is not waiting for a Patrol roll.")
        check_range("A d10", self.roll, 1, 10)
        location = d5(self.roll)
        say(f"The Patrol roll is {self.roll}: M{location}.")
        if challenge.sword is Gear.IN_PLAY:
            return replace(challenge, phase=Phase.SHIFT, rolled=location)
        return _patrol(challenge, location, say)


@dataclass(frozen=True)
class Shift(Command[Challenge]):
    """The sword's reflection adds or subtracts up to 1, once the roll is seen."""

    location: int

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        if challenge.phase is not Phase.SHIFT or challenge.rolled is None:
            raise Illegal("No Patrol roll is waiting for the sword.")
        check_range("The monster location", self.location, 1, LOCATIONS)
        if self.location not in shifts(challenge.rolled):
            self.forbid("The sword adds or subtracts at most 1.")
        say(f"Aya’s sword {'leaves it at' if self.location == challenge.rolled else 'turns it to'} M{self.location}.")
        return _patrol(replace(challenge, sword=Gear.SPENT, rolled=None), self.location, say)


def shifts(location: int) -> range:
    return range(max(location - 1, 1), min(location + 1, LOCATIONS) + 1)


def patrol_risk(challenge: Challenge, location: int) -> tuple[bool, bool]:
    """Whether a Patrol to this location would see Aya where she stands, and whether it would catch her."""
    return _outcome(challenge, _at_location(challenge, location, challenge.aya), challenge.aya)


def risk(challenge: Challenge, space: Space) -> Risk:
    """The chances if Aya ends this turn on a space. A waiting sword is taken to be used for the best."""
    if challenge.remembers or _sees(challenge, challenge.antelope, challenge.facing, space):
        outcomes = [_outcome(challenge, _pursuit(challenge, space), space)]
    elif challenge.spear_at:
        lured = _placed(challenge, _over(challenge.antelope, challenge.spear_at), space)
        outcomes = [_outcome(challenge, lured, space)]
    else:
        locations = range(1, LOCATIONS + 1)
        outcomes = [_outcome(challenge, _at_location(challenge, location, space), space) for location in locations]
        if challenge.sword is Gear.IN_PLAY:
            outcomes = [min(outcomes[shifted - 1] for shifted in shifts(location)) for location in locations]
    seen, caught = (Fraction(sum(results), len(outcomes)) for results in zip(*outcomes, strict=True))
    return Risk(seen, caught)


def risks(challenge: Challenge) -> dict[Space, Risk]:
    """The chances for every space that Aya could stand on."""
    closed = challenge.den.impassable.union(challenge.antelope)
    return {space: risk(challenge, space) for space in BOARD if space not in closed}


def _outcome(challenge: Challenge, arrival: Arrival, space: Space) -> tuple[bool, bool]:
    return arrival.catches or _sees(challenge, arrival.area, arrival.facing, space), arrival.catches


def _sees(challenge: Challenge, antelope: Area, facing: Direction, space: Space) -> bool:
    hidden = challenge.hidden and space == challenge.aya
    return not hidden and challenge.den.sees(antelope, facing, space)


def _pursuit(challenge: Challenge, aya: Space) -> Arrival:
    """A full move straight at her, through any terrain. Ending adjacent catches her."""
    path = paths.straight_towards(challenge.antelope, aya.area, challenge.den.antelope_movement)
    area = challenge.antelope.at(path[-1]) if path else challenge.antelope
    return Arrival(area, area.direction_to(aya.area), area.distance(aya.area) <= 1)


def _at_location(challenge: Challenge, location: int, aya: Space) -> Arrival:
    return _placed(challenge, challenge.den.locations[location - 1], aya)


def _placed(challenge: Challenge, corner: Space, aya: Space) -> Arrival:
    """Placed at any distance, facing along the longer axis of its travel. Landing on her catches her."""
    area, heading = _leap(challenge.antelope.corner, corner)
    return Arrival(area, heading or challenge.facing, aya in area)


@lru_cache(maxsize=1024)  # the chances ask about the same five for every space
def _leap(origin: Space, corner: Space) -> tuple[Area, Direction | None]:
    return ANTELOPE.at(corner), None if corner == origin else origin.area.direction_to(corner.area)


def _over(antelope: Area, space: Space) -> Space:
    """The nearest corner at which the Antelope covers a space."""
    east, south = antelope.gap(space.area)
    return Space(antelope.column + east, antelope.row + south)


def _patrol(challenge: Challenge, location: int, say: Say) -> Challenge:
    arrival = _at_location(challenge, location, challenge.aya)
    say(f"The Antelope {'stays on' if arrival.area == challenge.antelope else 'Patrols to'} M{location}.")
    return _end_turn(challenge, arrival, say)


def _end_turn(challenge: Challenge, arrival: Arrival, say: Say) -> Challenge:
    seen, caught = _outcome(challenge, arrival, challenge.aya)
    relights = challenge.lantern is Gear.IN_PLAY
    if caught:
        say("It catches Aya, and runs her out of its den.")
    else:
        say("It sees Aya, and will Pursue her next turn." if seen else "It does not see Aya.")
        if relights:
            say("Aya relights her lantern, and has no activation this turn.")
    return replace(
        challenge,
        antelope=arrival.area,
        facing=arrival.facing,
        phase=Phase.CAUGHT if caught else Phase.AYA,
        remembers=seen,
        spear=Gear.SPENT if challenge.spear_at else challenge.spear,
        spear_at=None,
        lantern=Gear.SPENT if relights else challenge.lantern,
        hidden=False,
        can_move=True,
        can_activate=not relights,
        has_moved=False,
    )
