"""The engine's door: `apply` takes a state and a command, and returns the next state and what happened."""

from collections.abc import Callable, Iterable
from typing import Any

from showdowns.engine import commands, corrections, following, lapsing, notices, recording, resolving, turns
from showdowns.engine.board import laying
from showdowns.engine.codec import Codec
from showdowns.engine.commands import Command
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import ai_deck
from showdowns.engine.monster import corrections as monster_corrections
from showdowns.engine.sheets import Setup
from showdowns.engine.start import start
from showdowns.engine.state import Happening, State
from showdowns.engine.survivors import actions, activations, acts, survival
from showdowns.engine.survivors import corrections as survivor_corrections
from showdowns.engine.words import Outcome

SETUP = Codec[Setup](Setup)
STATE = Codec[State](State)
COMMAND = Codec[Command](Command)
HAPPENINGS = Codec[tuple[Happening, ...]](tuple[Happening, ...])

# With these, play has moved on from what was last done.
_DEEDS = (commands.EndTurn, commands.Walk, commands.Strike, commands.Activate, commands.EndAct)


def apply(setup: Setup, state: State, command: Command) -> tuple[State, tuple[Happening, ...]]:
    """Resolves a command and all that follows from it, up to the next question. Raises `Illegal` to refuse it."""
    fight = Fight(setup, state, command.seed, command.anyway)
    if state.outcome and type(command) in _PLAY:
        raise Illegal(f"The showdown has ended in {state.outcome}.")
    if isinstance(command, _DEEDS):
        notices.next_deed(fight)
        lapsing.end_recorded_attack(fight)
    (_PLAY.get(type(command)) or _AT_ANY_TIME[type(command)])(fight, command)
    resolving.resolve(fight, state.outcome)
    if fight.state.question != state.question or isinstance(command, commands.Reply):
        fight.change(asked=state.asked + 1)
    if fight.state.outcome and not state.outcome:
        fight.say("Victory!" if fight.state.outcome is Outcome.VICTORY else "The survivors are defeated.", heading=True)
    if not fight.happenings:
        fight.say(fight.state.question.text if fight.state.question else "Play goes on.")
    return fight.state, tuple(fight.happenings)


def replay(setup: Setup, log: Iterable[Command]) -> State:
    state, _ = start(setup)
    for command in log:
        state, _ = apply(setup, state, command)
    return state


def _reply(fight: Fight, command: commands.Reply) -> None:
    if not fight.state.question or command.asked not in (None, fight.state.asked):
        raise Illegal("That question has been answered or has changed.")
    fight.reply = command


_Rules = dict[type, Callable[[Fight, Any], None]]

_PLAY: _Rules = {
    commands.EndTurn: turns.end_turn,
    commands.Walk: acts.walk,
    commands.Strike: acts.strike,
    commands.Activate: activations.activate,
    commands.UseCard: actions.use,
    commands.EndAct: acts.end_act,
    commands.SpendSurvival: survival.spend,
    commands.RecordWound: recording.record_wound,
    commands.Play: recording.play,
    commands.PlayAgain: recording.play_again,
    commands.NameCard: ai_deck.name_card,
}
_AT_ANY_TIME: _Rules = {
    commands.Reply: _reply,
    commands.Adjust: survivor_corrections.adjust,
    commands.TakeOffer: actions.take_offer,
    commands.FollowSheets: following.follow,
    commands.FillBoxes: survivor_corrections.fill_boxes,
    commands.Mark: survivor_corrections.mark,
    commands.Record: survivor_corrections.record,
    commands.AdjustMonster: monster_corrections.adjust_monster,
    commands.MarkMonster: monster_corrections.mark_monster,
    commands.MoveCard: monster_corrections.move_card,
    commands.Place: laying.place,
    commands.Face: laying.face,
    commands.AddTerrain: laying.add_terrain,
    commands.DrawTerrain: laying.draw_terrain,
    commands.AdjustCounter: monster_corrections.adjust_counter,
    commands.RemoveTerrain: laying.remove_terrain,
    commands.Abandon: corrections.abandon,
    commands.Declare: corrections.declare,
    commands.ChangeHabits: corrections.change_habits,
}
