"""Commands for Aya's turn, and corrections by hand."""

from dataclasses import dataclass, replace

from showdowns.engine.board.geometry import BOARD, Direction, Space
from showdowns.engine.errors import Illegal
from showdowns.scenarios.aya.rules import antelope
from showdowns.scenarios.aya.rules.state import MOST_SURVIVAL, MOVEMENT, SPEAR_RANGE, Challenge, Gear, Phase
from showdowns.scenarios.play import Command, Say, check_range


@dataclass(frozen=True)
class MoveAya(Command[Challenge]):
    """One movement, her own or a Dash. She goes by the necklace, or the entrance, whenever it is on the way."""

    logged_as = "Move"

    to: Space
    dash: bool = False

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        _check_her_turn(challenge)
        _check_open(challenge, self.to)
        if self.to == challenge.aya:
            raise Illegal("Aya is already there.")
        if self.dash and not challenge.survival:
            self.forbid("A Dash costs 1 survival, and Aya has none.")
        if not self.dash and not challenge.can_move:
            self.forbid("Aya has used her movement this turn.")
        destinations = challenge.destinations()
        if self.to not in destinations:
            self.forbid(f"Aya moves {MOVEMENT} spaces, round terrain and the Antelope, and {self.to} is farther.")
        by_goal = destinations.get(self.to, self.to == challenge.goal)
        wins = by_goal and challenge.has_necklace
        to = challenge.goal if wins else self.to
        say(f"Aya {'dashes' if self.dash else 'moves'} to {to}.")
        if by_goal:
            say("She is out of the den with her necklace. Victory!" if wins else "She takes her necklace.")
        elif challenge.hidden:
            say("Having moved, she is no longer hidden.")
        return replace(
            challenge,
            aya=to,
            phase=Phase.WON if wins else Phase.AYA,
            has_necklace=challenge.has_necklace or by_goal,
            survival=max(challenge.survival - self.dash, 0),
            can_move=challenge.can_move and self.dash,
            has_moved=True,
            hidden=False,
        )


class UseGear(Command[Challenge]):
    def check(self, challenge: Challenge, name: str, gear: Gear, *, activation: bool) -> None:
        _check_her_turn(challenge)
        if gear is not Gear.READY:
            self.forbid(f"Aya can use her {name} once in the showdown.")
        if activation and not challenge.can_activate:
            self.forbid(f"The {name} takes her activation, and she has none left this turn.")


@dataclass(frozen=True)
class Sword(UseGear):
    def play(self, challenge: Challenge, say: Say) -> Challenge:
        self.check(challenge, "sword", challenge.sword, activation=True)
        say("Aya reflects lantern light off her sword: she may shift the next Patrol roll by 1.")
        return replace(challenge, sword=Gear.IN_PLAY, can_activate=False)


@dataclass(frozen=True)
class Spear(UseGear):
    to: Space

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        activation = challenge.den.spear_takes_activation
        self.check(challenge, "spear", challenge.spear, activation=activation)
        _check_on_board(self.to)
        if not 1 <= challenge.aya.distance(self.to) <= SPEAR_RANGE:
            self.forbid(f"Aya hurls her spear 1 to {SPEAR_RANGE} spaces.")
        say(f"Aya hurls her spear to {self.to}.")
        can_activate = challenge.can_activate and not activation
        return replace(challenge, spear=Gear.IN_PLAY, spear_at=self.to, can_activate=can_activate)


@dataclass(frozen=True)
class Lantern(UseGear):
    def play(self, challenge: Challenge, say: Say) -> Challenge:
        self.check(challenge, "lantern", challenge.lantern, activation=False)
        say("Aya puts out her lantern: she is hidden until she moves or the Antelope’s turn ends.")
        return replace(challenge, lantern=Gear.IN_PLAY, hidden=True)


@dataclass(frozen=True)
class EndTurn(Command[Challenge]):
    def play(self, challenge: Challenge, say: Say) -> Challenge:
        _check_her_turn(challenge)
        if not challenge.has_moved and challenge.can_move and challenge.destinations():
            self.forbid("Aya is Hyperactive: she cannot end her turn without moving.")
        say(f"Round {challenge.round + 1} begins.")
        return antelope.begin_turn(replace(challenge, round=challenge.round + 1), say)


@dataclass(frozen=True)
class PlaceAya(Command[Challenge]):
    to: Space

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        _check_open(challenge, self.to)
        say(f"By hand: Aya is on {self.to}.")
        return replace(challenge, aya=self.to)


@dataclass(frozen=True)
class PlaceAntelope(Command[Challenge]):
    """By hand, with its north-west corner on a space or as near as the board allows."""

    to: Space

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        _check_on_board(self.to)
        corner = Space(min(self.to.column, BOARD.width - 1), min(self.to.row, BOARD.height - 1))
        area = challenge.antelope.at(corner)
        if challenge.aya in area:
            raise Illegal("Aya is in the way.")
        say(f"By hand: the Antelope is on {area}.")
        return replace(challenge, antelope=area)


@dataclass(frozen=True)
class Correct(Command[Challenge]):
    """By hand: set whichever of these are given."""

    phase: Phase | None = None
    facing: Direction | None = None
    survival: int | None = None
    remembers: bool | None = None
    has_necklace: bool | None = None
    can_move: bool | None = None
    can_activate: bool | None = None
    sword: Gear | None = None
    spear: Gear | None = None
    lantern: Gear | None = None

    def play(self, challenge: Challenge, say: Say) -> Challenge:
        given = {name: value for name, value in vars(self).items() if value is not None and name != "anyway"}
        changes = {name: value for name, value in given.items() if value != getattr(challenge, name)}
        if not changes:
            raise Illegal("That changes nothing.")
        challenge = replace(challenge, **changes)
        check_range("Survival", challenge.survival, 0, MOST_SURVIVAL)
        if challenge.phase is Phase.SHIFT and challenge.rolled is None:
            raise Illegal("No Patrol roll is waiting for the sword.")
        if challenge.spear is Gear.IN_PLAY and challenge.spear_at is None:
            raise Illegal("To put the spear in play, make it ready and hurl it.")
        if challenge.aya in challenge.antelope and not challenge.over:
            raise Illegal("Place Aya or the Antelope elsewhere first.")
        say(f"By hand: {', '.join(_in_words(name, value) for name, value in changes.items())}.")
        return replace(
            challenge,
            spear_at=challenge.spear_at if challenge.spear is Gear.IN_PLAY else None,
            hidden=challenge.lantern is Gear.IN_PLAY and (challenge.hidden or "lantern" in changes),
            rolled=challenge.rolled if challenge.phase is Phase.SHIFT else None,
        )


_TURNS = {
    Phase.AYA: "it is Aya’s turn",
    Phase.PATROL: "the Antelope is to Patrol",
    Phase.SHIFT: "the sword is to shift the roll",
    Phase.WON: "Aya has won",
    Phase.CAUGHT: "Aya is caught",
}
_MARKS = {
    "remembers": ("the Antelope will Pursue", "the Antelope has lost her"),
    "has_necklace": ("Aya has the necklace", "Aya does not have the necklace"),
    "can_move": ("Aya has her movement", "Aya has moved"),
    "can_activate": ("Aya has her activation", "Aya has no activation"),
}


def _in_words(name: str, value: object) -> str:
    if isinstance(value, Phase):
        return _TURNS[value]
    if isinstance(value, Gear):
        return f"the {name} is {value}"
    if isinstance(value, Direction):
        return f"the Antelope faces {value}"
    return _MARKS[name][not value] if name in _MARKS else f"Aya has {value} {name}"


def _check_her_turn(challenge: Challenge) -> None:
    if challenge.over:
        raise Illegal("The challenge is over.")
    if challenge.phase is not Phase.AYA:
        raise Illegal("It is the Antelope’s turn.")


def _check_on_board(space: Space) -> None:
    if space not in BOARD:
        raise Illegal(f"{space} is off the board.")


def _check_open(challenge: Challenge, space: Space) -> None:
    _check_on_board(space)
    if space in challenge.den.impassable or space in challenge.antelope:
        raise Illegal(f"Aya cannot stand on {'the Antelope' if space in challenge.antelope else 'terrain'}.")
