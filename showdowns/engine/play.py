"""The engine's door: `apply` takes a state and a command, and returns the next state and what happened."""

from collections.abc import Callable, Iterable
from typing import Any

from showdowns.engine import commands, corrections, harm, steps, turns
from showdowns.engine.codec import Codec
from showdowns.engine.commands import Command
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight, Waiting
from showdowns.engine.monster import attacks as monster_attacks
from showdowns.engine.monster import scripts
from showdowns.engine.sheets import Setup
from showdowns.engine.start import start
from showdowns.engine.state import Happening, State
from showdowns.engine.survivors import acts, attacks, survival
from showdowns.engine.words import Outcome

SETUP = Codec[Setup](Setup)
STATE = Codec[State](State)
COMMAND = Codec[Command](Command)
HAPPENINGS = Codec[tuple[Happening, ...]](tuple[Happening, ...])

MOST_STEPS = 2000  # in one command; only cards that perform each other without end get this far


def apply(setup: Setup, state: State, command: Command) -> tuple[State, tuple[Happening, ...]]:
    """Resolves a command and all that follows from it, up to the next question. Raises `Illegal` to refuse it."""
    fight = Fight(setup, state, command.seed, command.anyway)
    if state.outcome and type(command) in _PLAY:
        raise Illegal(f"The showdown has ended in {state.outcome}.")
    (_PLAY.get(type(command)) or _AT_ANY_TIME[type(command)])(fight, command)
    _resolve(fight)
    if fight.state.question != state.question or isinstance(command, commands.Answer):
        fight.change(asked=state.asked + 1)
    if fight.state.outcome and not state.outcome:
        fight.say("Victory!" if fight.state.outcome is Outcome.VICTORY else "The survivors are defeated.", heading=True)
    if not fight.happenings:
        fight.say(fight.state.question.text if fight.state.question else "Play goes on.")
    return fight.state, tuple(fight.happenings)


def replay(setup: Setup, log: Iterable[Command]) -> State:
    state = start(setup)
    for command in log:
        state, _ = apply(setup, state, command)
    return state


def _resolve(fight: Fight) -> None:
    for _ in range(MOST_STEPS):
        if fight.state.outcome:
            _keep_only_injuries(fight)
        if not fight.state.pending:
            break
        before = fight.state
        step = fight.pop()
        try:
            _STEPS[type(step)](fight, step)
        except Waiting as waiting:
            fight.state = before
            fight.change(question=waiting.question)
            return
        fight.answer = None
    else:
        corrections.drop_pending(fight)
        fight.happenings[20:] = []
        fight.say("These cards perform each other without end, so the app has stopped. Go on by hand.")
    fight.change(question=None)


def _keep_only_injuries(fight: Fight) -> None:
    """The fight is over, but an injury that is owed is still suffered, and a killing critical still gives its loot."""
    owed = tuple(filter(None, map(scripts.outlasting_the_fight, fight.state.pending)))
    corrections.drop_pending(fight)
    fight.then(*owed)


def _answer(fight: Fight, command: commands.Answer) -> None:
    if not fight.state.question or command.asked not in (None, fight.state.asked):
        raise Illegal("That question has been answered or has changed.")
    fight.answer = command


_Rules = dict[type, Callable[[Fight, Any], None]]

_PLAY: _Rules = {
    commands.EndTurn: turns.end_turn,
    commands.Walk: acts.walk,
    commands.Strike: acts.strike,
    commands.Activate: acts.activate,
    commands.EndAct: acts.end_act,
    commands.SpendSurvival: survival.spend,
    commands.RecordWound: scripts.record_wound,
    commands.Play: scripts.play,
}
_AT_ANY_TIME: _Rules = {
    commands.Answer: _answer,
    commands.Adjust: corrections.adjust,
    commands.ChangeForGood: corrections.change_for_good,
    commands.FillBoxes: corrections.fill_boxes,
    commands.Mark: corrections.mark,
    commands.Record: corrections.record,
    commands.AdjustMonster: corrections.adjust_monster,
    commands.MarkMonster: corrections.mark_monster,
    commands.MoveCard: corrections.move_card,
    commands.Place: corrections.place,
    commands.Face: corrections.face,
    commands.AddTerrain: corrections.add_terrain,
    commands.RemoveTerrain: corrections.remove_terrain,
    commands.Abandon: corrections.abandon,
    commands.Declare: corrections.declare,
    commands.ChangeHabits: corrections.change_habits,
}
_STEPS: _Rules = {
    steps.Script: scripts.run,
    steps.Opportunity: survival.opportunity,
    steps.DrawAI: turns.draw_ai,
    steps.DiscardAI: turns.discard_ai,
    steps.LiftDoom: turns.lift_doom,
    steps.FinishMonsterTurn: turns.finish_monster_turn,
    steps.StartSurvivorsTurn: turns.start_survivors_turn,
    steps.RollToHit: attacks.roll_to_hit,
    steps.Hits: attacks.resolve_hits,
    steps.PutAway: attacks.put_away,
    steps.MonsterHits: monster_attacks.resolve_hits,
    steps.SevereInjury: harm.severe_injury,
}
