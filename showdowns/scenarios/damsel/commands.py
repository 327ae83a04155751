"""Rescue the Damsel. A place's `column` and `row` are inches east and south of the table's north-west corner."""

from functools import partial
from typing import Annotated

from pydantic import Field

from campaigns.ledger.actions import check_unchanged, note_die
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name
from campaigns.rules import dice
from showdowns.models import Game, Rulebook, SavedProfile, Scenario
from showdowns.scenarios.commands import Whole, expose
from showdowns.scenarios.damsel.rules import Battle, battle, meadow, muster
from showdowns.scenarios.damsel.rules.state import Point, Side, UnitType
from showdowns.scenarios.play import Command

Face = Maybe[Annotated[int, Field(ge=1, le=6)]]


def play(scenario: Scenario, move: Command[Battle]) -> None:
    Game.under_way(scenario, Rulebook.DAMSEL).play(move)


def state(scenario: Scenario) -> Battle:
    current: Battle = Game.under_way(scenario, Rulebook.DAMSEL).state
    return current


def d6(purpose: str, typed: int | None) -> int:
    face = typed or dice.draw(range(1, 7))[0]
    note_die(purpose, face, typed=typed is not None, sides=6)
    return face


def until_one_to_four(purpose: str, typed: int | None) -> tuple[int, ...]:
    """The app rolls its own fives and sixes again. A typed one is refused, so that the player does."""
    rolls = [d6(purpose, typed)]
    while rolls[-1] > 4 and not typed:
        rolls.append(d6(purpose, None))
    return tuple(rolls)


@command("damsel.tribe")
def choose_tribe(scenario: Scenario, side: Side, value: Line, seen: Line | None = None) -> None:
    """Name an army's tribe."""
    check_unchanged(state(scenario).army(side).tribe, seen=seen, wanted=value)
    play(scenario, muster.ChooseTribe(side, value))


@command("damsel.enter_type")
def enter_type(
    scenario: Scenario,
    side: Side,
    name: Name,
    move: Whole,
    cost: Whole,
    fewest_stands: Maybe[Whole] = None,
    available: Maybe[Whole] = None,
    tribe: Line = "",
    heroine: bool = False,
) -> None:
    """Add a unit type to a side's choices, or correct one, and keep it for your later games."""
    fewest = 1 if fewest_stands is None else fewest_stands
    entered = UnitType(name, move, cost, fewest, available, tribe, heroine)
    play(scenario, muster.EnterType(side, entered))
    SavedProfile.keep(scenario.member.user, Rulebook.DAMSEL, entered)


@command("damsel.recall_type")
def recall_type(scenario: Scenario, side: Side, name: Name) -> None:
    """Add a unit type that you kept to a side's choices."""
    play(scenario, muster.EnterType(side, SavedProfile.recall(scenario.member.user, Rulebook.DAMSEL, name)))


@command("damsel.terrain")
def roll_terrain(
    scenario: Scenario, name: Name, width: Whole, depth: Whole, impassable: bool = False, face: Face = None
) -> None:
    """Roll a piece of terrain into a quarter."""
    play(scenario, meadow.RollTerrain(name, width, depth, until_one_to_four(f"{name}’s quarter", face), impassable))


@command("damsel.move_terrain")
def move_terrain(scenario: Scenario, piece: Id, column: Whole, row: Whole) -> None:
    """Move a piece within its quarter, so that its north-west square inch is this one, counted from 1."""
    play(scenario, meadow.MoveTerrain(piece, Point(column - 1, row - 1)))


@command("damsel.edge")
def roll_edge(scenario: Scenario, face: Face = None) -> None:
    """Finish the terrain, and roll the attacker's edge."""
    play(scenario, meadow.RollEdge(until_one_to_four("the attacker’s edge", face)))


@command("damsel.reinforcements")
def roll_reinforcements(scenario: Scenario, face: Face = None) -> None:
    """Make this turn's roll for the defender's reinforcements."""
    play(scenario, battle.RollReinforcements(d6("reinforcements", face)))


@command("damsel.stands")
def change_stands(scenario: Scenario, unit: Id, by: Whole) -> None:
    """Take stands from a unit in battle, or give them back."""
    play(scenario, battle.LoseStands(unit, -by))


@command("damsel.remove_unit")
def remove_unit(scenario: Scenario, unit: Id) -> None:
    """Remove all that is left of a unit."""
    left = sum(each.stands_left for each in state(scenario).units if each.id == unit)
    play(scenario, battle.LoseStands(unit, left))


@command("damsel.end_turn", answers=Game)
def end_turn(scenario: Scenario, turn: Whole) -> None:
    """End the turn with this number, so that two players who both tap end only one."""
    if turn != state(scenario).turn:
        raise Refused(f"It is no longer turn {turn}.")
    play(scenario, battle.EndTurn())


offer = partial(expose, play)
offer("damsel.agree", muster.Agree, "Set the attacker's army points and the table's size.")
offer("damsel.drop_type", muster.DropType, "Take a unit type out of a side's choices.")
offer("damsel.take_unit", muster.TakeUnit, "Add a unit to an army.")
offer("damsel.resize_unit", muster.ResizeUnit, "Change how many stands a unit is bought with.")
offer("damsel.dismiss_unit", muster.DismissUnit, "Take a unit out of an army list.")
offer("damsel.equip", muster.Equip, "Buy an item for a unit, giving its full cost.")
offer("damsel.unequip", muster.Unequip, "Give an item back.")
offer("damsel.close_muster", muster.CloseMuster, "Check both lists, and go on to the terrain.")
offer("damsel.remove_terrain", meadow.RemoveTerrain, "Take a piece of terrain off the table.")
offer("damsel.place", battle.PlaceUnit, "Deploy a unit, move it, or bring it in from reserve.")
offer("damsel.begin", battle.BeginBattle, "End deployment and begin turn 1.")
offer("damsel.defeat", battle.AttackerDefeated, "Report that the attacking army is defeated.")
offer("damsel.reserve", battle.HoldInReserve, "Put a defending unit in reserve by hand, or free it.")
offer("damsel.correct", battle.Correct, "Set the stage, turn, edge and result by hand.")
