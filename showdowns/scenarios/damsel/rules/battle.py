"""Commands from deployment to victory."""

from dataclasses import dataclass, replace
from math import dist

from campaigns.language.words import counted
from showdowns.engine.board.geometry import Direction
from showdowns.engine.errors import Illegal
from showdowns.scenarios.damsel.rules.meadow import check_on_table
from showdowns.scenarios.damsel.rules.state import (
    ATTACKER_ZONE,
    CONTACT,
    DEFENDER_ZONE,
    Battle,
    Point,
    Side,
    Stage,
    Unit,
)
from showdowns.scenarios.play import Command, Say, check_range

ARRIVES_ON = 4
ZONE_RULES = {
    Side.ATTACKER: f"The attacker deploys within {ATTACKER_ZONE}″ of her edge.",
    Side.DEFENDER: f"The defender deploys within {DEFENDER_ZONE}″ of the captive.",
}


@dataclass(frozen=True)
class PlaceUnit(Command[Battle]):
    """Deploy a unit, follow its move, or bring it in from reserve at the nearest point of the defender's edge."""

    unit: int
    to: Point

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        check_on_table(battle, self.to)
        if battle.edge is None or battle.stage in (Stage.MUSTER, Stage.TERRAIN):
            raise Illegal("Units are placed once the attacker has rolled her edge.")
        if not unit.stands_left:
            raise Illegal(f"{unit.name} has been removed.")
        if battle.stage is Stage.DEPLOYMENT:
            return self._deploy(battle, unit, say)
        _check_fighting(battle)
        if unit.in_reserve:
            return self._bring_in(battle, unit, battle.edge.opposite, say)
        return self._move(battle, unit, say)

    def _deploy(self, battle: Battle, unit: Unit, say: Say) -> Battle:
        if unit.in_reserve:
            self.forbid(f"{unit.name} is left off the table until it arrives as a reinforcement.")
        if not battle.in_zone(unit.side, self.to):
            self.forbid(ZONE_RULES[unit.side])
        say(f"{unit.name} deploys {self.to}.")
        return battle.with_unit(replace(unit, at=self.to, in_reserve=False))

    def _bring_in(self, battle: Battle, unit: Unit, edge: Direction, say: Say) -> Battle:
        if not battle.may_arrive:
            self.forbid(f"One unit arrives each turn, and only on a roll of {ARRIVES_ON}+.")
        say(f"{unit.name} arrives on the {edge} edge.")
        arrived = replace(unit, at=battle.table.strip(edge, 0).nearest(self.to), in_reserve=False)
        return replace(battle.with_unit(arrived), may_arrive=False)

    def _move(self, battle: Battle, unit: Unit, say: Say) -> Battle:
        far = round(dist(unit.at, self.to), 1) if unit.at else 0
        if far > unit.move_left:
            left = f", with {unit.move_left:g}″ left this turn" if unit.moved else ""
            self.forbid(f"{unit.name} has M {unit.type.move}{left}, and that is {far:g}″ away.")
        say(f"{unit.name} moves{f' {far:g}″' if unit.at else ''} to {self.to}.")
        battle = battle.with_unit(replace(unit, at=self.to, moved=round(unit.moved + far, 1)))
        if unit.side is Side.ATTACKER and battle.reached_in is None and dist(self.to, battle.captive) <= CONTACT:
            say(f"{unit.name} reaches the Heroine! The attacker must last until the end of turn {battle.turn + 1}.")
            return replace(battle, reached_in=battle.turn)
        return battle


@dataclass(frozen=True)
class BeginBattle(Command[Battle]):
    def play(self, battle: Battle, say: Say) -> Battle:
        if battle.stage is not Stage.DEPLOYMENT:
            raise Illegal("The battle begins after deployment, and only once.")
        if waiting := [unit.name for unit in battle.to_deploy]:
            self.forbid(f"Still to deploy: {', '.join(waiting)}.")
        return _next_turn(replace(battle, stage=Stage.BATTLE, turn=0), say)


@dataclass(frozen=True)
class RollReinforcements(Command[Battle]):
    roll: int

    def play(self, battle: Battle, say: Say) -> Battle:
        _check_fighting(battle)
        check_range("A D6", self.roll, 1, 6)
        if not battle.reserves:
            raise Illegal("No units are left off the table.")
        if not battle.must_roll:
            self.forbid("Reinforcements are rolled for once, at the start of each turn.")
        arrives = self.roll >= ARRIVES_ON
        say(f"Reinforcements roll {self.roll}: {'one unit arrives' if arrives else 'nobody comes'}.")
        return replace(battle, must_roll=False, may_arrive=arrives)


@dataclass(frozen=True)
class LoseStands(Command[Battle]):
    """Report a combat's losses. A negative number gives stands back."""

    unit: int
    stands: int

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        if battle.stage is not Stage.BATTLE:
            raise Illegal("The battle has not begun.")
        unit = replace(unit, lost=unit.lost + self.stands)
        check_range(f"The stands left to {unit.name}", unit.stands_left, 0, unit.stands)
        say(
            f"{unit.name} has {counted(unit.stands_left, 'stand')} left."
            if unit.stands_left
            else f"{unit.name} is removed."
        )
        was_wiped_out, battle = _is_wiped_out(battle), battle.with_unit(unit)
        if battle.winner is None and _is_wiped_out(battle):
            return AttackerDefeated().play(battle, say)
        if battle.winner is Side.DEFENDER and was_wiped_out and not _is_wiped_out(battle):
            say("The attacker has a stand again, so the battle goes on.")
            return replace(battle, winner=None)
        return battle


@dataclass(frozen=True)
class AttackerDefeated(Command[Battle]):
    """The players report that the attacking army is defeated by the base game's rules."""

    def play(self, battle: Battle, say: Say) -> Battle:
        _check_fighting(battle)
        say("The attacking army is defeated. The defender wins.")
        return replace(battle, winner=Side.DEFENDER)


@dataclass(frozen=True)
class EndTurn(Command[Battle]):
    def play(self, battle: Battle, say: Say) -> Battle:
        _check_fighting(battle)
        if battle.reserves and battle.must_roll:
            self.forbid("The defender has not rolled for reinforcements this turn.")
        if battle.reserves and battle.may_arrive:
            self.forbid("The defender has yet to bring in this turn’s reinforcement.")
        if battle.reached_in is not None and battle.turn > battle.reached_in:
            say("The Heroine is rescued. The attacker wins.")
            return replace(battle, winner=Side.ATTACKER)
        return _next_turn(battle, say)


@dataclass(frozen=True)
class HoldInReserve(Command[Battle]):
    """By hand: send a defending unit off the table, or free it to deploy."""

    unit: int
    held: bool

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        if unit.side is not Side.DEFENDER:
            raise Illegal("Only the defender has reserves.")
        say(f"By hand: {unit.name} is {'now' if self.held else 'no longer'} in reserve.")
        return battle.with_unit(replace(unit, in_reserve=self.held, at=None))


@dataclass(frozen=True)
class Correct(Command[Battle]):
    """By hand: set where the game stands."""

    stage: Stage
    turn: int
    edge: Direction | None = None
    reached_in: int | None = None
    winner: Side | None = None

    def play(self, battle: Battle, say: Say) -> Battle:
        check_range("The turn", self.turn, 1 if self.stage is Stage.BATTLE else 0, 999)
        if self.reached_in is not None:
            check_range("The turn in which the Heroine was reached", self.reached_in, 1, max(self.turn, 1))
        if self.edge is None and self.stage in (Stage.DEPLOYMENT, Stage.BATTLE):
            raise Illegal("From deployment on, the attacker needs an edge.")
        say(
            f"By hand: {self.stage}, turn {self.turn}, attacker’s edge {self.edge or 'not rolled'}, "
            f"Heroine {f'reached in turn {self.reached_in}' if self.reached_in else 'not reached'}, "
            f"{f'won by the {self.winner}' if self.winner else 'no winner'}."
        )
        battle = battle if self.turn == battle.turn else _rested(battle)
        return replace(
            battle, stage=self.stage, turn=self.turn, edge=self.edge, reached_in=self.reached_in, winner=self.winner
        )


def _is_wiped_out(battle: Battle) -> bool:
    return not any(unit.stands_left for unit in battle.units_of(Side.ATTACKER))


def _rested(battle: Battle) -> Battle:
    return replace(battle, units=tuple(replace(unit, moved=0) for unit in battle.units))


def _next_turn(battle: Battle, say: Say) -> Battle:
    say(f"Turn {battle.turn + 1} begins.")
    return replace(_rested(battle), turn=battle.turn + 1, must_roll=bool(battle.reserves), may_arrive=False)


def _check_fighting(battle: Battle) -> None:
    if battle.stage is not Stage.BATTLE:
        raise Illegal("The battle has not begun.")
    if battle.winner:
        raise Illegal(f"The battle is over: the {battle.winner} won.")
