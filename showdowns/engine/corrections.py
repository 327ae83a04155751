"""The table is always right. These corrections are to the showdown as a whole; each topic has its own beside it."""

from dataclasses import replace

from showdowns.engine import resolving
from showdowns.engine.commands import Abandon, ChangeHabits, Declare
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.pending import CloseAct


def abandon(fight: Fight, command: Abandon) -> None:
    if not fight.state.pending:
        raise Illegal("Nothing is waiting.")
    resolving.drop(fight, keep=lambda step: isinstance(step, CloseAct))
    fight.say("The players resolve the rest by hand.")


def declare(fight: Fight, command: Declare) -> None:
    fight.change(declared=command.outcome)
    fight.say(f"The players call it a {command.outcome}." if command.outcome else "The players fight on.")


def change_habits(fight: Fight, command: ChangeHabits) -> None:
    sentences = {
        ("on_board", True): "The showdown is played on the board.",
        ("on_board", False): "The showdown is played with miniatures.",
        ("app_rolls", "nothing"): "The app asks for every roll.",
        ("app_rolls", "monster"): "The app rolls the monster’s dice.",
        ("app_rolls", "everything"): "The app rolls all dice.",
        ("app_draws", True): "The app draws the cards.",
        ("app_draws", False): "The players draw from their own decks.",
        ("app_controls", True): "The app makes the monster controller’s choices.",
        ("app_controls", False): "The players make the monster controller’s choices.",
    }
    for (habit, value), sentence in sentences.items():
        if getattr(command, habit) == value:
            fight.change(habits=replace(fight.state.habits, **{habit: value}))  # type: ignore[arg-type]
            fight.say(sentence)
