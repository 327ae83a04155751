"""Maladum: Beasts of Enveron."""

from functools import partial
from typing import Literal

from campaigns.ledger.actions import tell
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Maybe, Name
from showdowns.engine.board.geometry import Space
from showdowns.models import Game, Rulebook, SavedProfile, Scenario
from showdowns.models.moves import refereed
from showdowns.scenarios.commands import Whole, expose
from showdowns.scenarios.maladum.rules import Encounter, placing, turns
from showdowns.scenarios.maladum.rules.state import Character, Keyword, Side
from showdowns.scenarios.play import Command


def play(scenario: Scenario, move: Command[Encounter], seen: int | None = None) -> None:
    game = Game.under_way(scenario, Rulebook.MALADUM)
    game.play(move, seen)


@command("maladum.enter_character")
def enter_character(
    scenario: Scenario,
    name: Name,
    side: Side,
    health: Whole,
    armour: Whole = 0,
    move: Whole = 0,
    range: Whole = 1,
    keywords: tuple[Keyword, ...] = (),
    fly: Maybe[Whole] = None,
    harpoons: Maybe[Whole] = None,
    bloodwyrm: bool = False,
    actions: Maybe[Whole] = None,
) -> None:
    """Keep a character for this and your later encounters. Entering a name again corrects it."""
    entered = Character(name, side, health, armour, move, range, keywords, fly, harpoons, bloodwyrm, actions)
    SavedProfile.keep(
        scenario.member.user, Rulebook.MALADUM, refereed(lambda anyway: placing.checked_character(entered))
    )
    tell(f"{scenario.member.user} keeps {name}, ready to be placed.")


@command("maladum.add")
def add_figure(scenario: Scenario, name: Name, column: Whole, row: Whole) -> None:
    """Put a character that you keep on the grid."""
    play(
        scenario,
        placing.AddFigure(SavedProfile.recall(scenario.member.user, Rulebook.MALADUM, name), Space(column, row)),
    )


@command("maladum.adjust")
def adjust(scenario: Scenario, figure: Id, what: Literal["health", "armour", "harpoons"], by: Whole) -> None:
    """Change a character's health, armour or harpoons by hand."""
    health, armour, harpoons = (by * (what == each) for each in ("health", "armour", "harpoons"))
    play(scenario, placing.AdjustFigure(figure, health, armour, harpoons))


@command("maladum.prone")
def set_prone(scenario: Scenario, figure: Id, value: bool) -> None:
    """Knock a character prone, or stand it up."""
    play(scenario, placing.AdjustFigure(figure, prone=value))


@command("maladum.dread")
def adjust_dread(scenario: Scenario, pegs: Literal["blue", "other"], by: Whole) -> None:
    """Add pegs to the Dread tracker, or remove them."""
    play(scenario, placing.AdjustDread(blue=by) if pegs == "blue" else placing.AdjustDread(other=by))


@command("maladum.resolve_attack", answers=Game)
def resolve_attack(scenario: Scenario, hits: Whole, prone: bool = False, seen: Maybe[Id] = None) -> None:
    """Give the hits of the free attack that is waiting."""
    play(scenario, turns.ResolveAttack(hits, prone), seen)


@command("maladum.waive_attack", answers=Game)
def waive_attack(scenario: Scenario, seen: Maybe[Id] = None) -> None:
    """Pass up the attack of opportunity that is waiting."""
    play(scenario, turns.WaiveAttack(), seen)


@command("maladum.resolve_trap", answers=Game)
def resolve_trap(
    scenario: Scenario,
    hits: Whole,
    skull: bool = False,
    prone: bool = False,
    stops: bool = False,
    seen: Maybe[Id] = None,
) -> None:
    """Give what the triggered trap does, and whether its die showed a skull."""
    play(scenario, turns.ResolveTrap(hits, skull, prone, stops), seen)


@command("maladum.resolve_pit", answers=Game)
def resolve_pit(scenario: Scenario, stops: bool, seen: Maybe[Id] = None) -> None:
    """Say whether the character who entered a Small Pit stops there."""
    play(scenario, turns.ResolvePit(stops), seen)


offer = partial(expose, play)
offer("maladum.resize", placing.Resize, "Change the size of the grid.")
offer("maladum.lay", placing.Lay, "Make a square a wall, a Small Pit, a trap or bare floor.")
offer("maladum.place", placing.PlaceFigure, "Place a character by hand, triggering nothing.")
offer("maladum.remove", placing.RemoveFigure, "Take a character out of the encounter.")
offer("maladum.give_item", placing.GiveItem, "Give a character an item.")
offer("maladum.part_with_item", placing.PartWithItem, "Hand an item to another character, or drop it.")
offer("maladum.flip_trap", placing.FlipTrap, "Turn a trap face down or face up by hand.")
offer("maladum.correct", placing.Correct, "Set the round and phase by hand, or call the encounter for a side.")
offer("maladum.next_round", turns.NextRound, "Begin the first round, or the next.")
offer("maladum.start_turn", turns.StartTurn, "Begin a character's turn.")
offer("maladum.end_turn", turns.EndTurn, "End the turn.")
offer("maladum.move", turns.MoveFigure, "Move a character, or force it to move.")
offer("maladum.attack", turns.Attack, "Attack, giving the hits rolled.")
offer("maladum.set_trap", turns.SetTrap, "Set a carried trap in an adjacent square.")
offer("maladum.pick_up_trap", turns.PickUpTrap, "Pick up a trap.")
offer("maladum.other_action", turns.OtherAction, "Count an action that the app does not play.")
offer("maladum.withdraw", turns.Withdraw, "Withdraw a Bloodwyrm into its tunnel.")
