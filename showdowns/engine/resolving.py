"""Works through what is pending, up to the next question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from showdowns.engine import moments, pending, playing, turns, verbs
from showdowns.engine.board import collisions
from showdowns.engine.fight import Fight, Waiting
from showdowns.engine.monster import ai_deck, moves
from showdowns.engine.monster import attacks as monster_attacks
from showdowns.engine.pending import Advance, Pending, Script
from showdowns.engine.survivors import acts, harm, injuries, locations, survival
from showdowns.engine.words import Outcome

MOST_STEPS = 2000  # in one command; only cards that perform each other without end get this far

_RULES: dict[type, Callable[[Fight, Any], None]] = {
    pending.Script: playing.run,
    pending.Report: moments.hear,
    pending.Ordering: verbs.decks.put_in_order,
    pending.Opportunity: survival.opportunity,
    pending.Advance: turns.advance,
    pending.CloseAct: acts.close,
    pending.DrawAI: ai_deck.draw,
    pending.PerformAI: ai_deck.perform,
    pending.DiscardAI: ai_deck.discard,
    pending.MonsterMove: moves.resolve,
    pending.Attacking: locations.resolve,
    pending.Trap: locations.spring_trap,
    pending.Wounding: locations.conclude,
    pending.Attempted: locations.answer_attempt,
    pending.Reaction: locations.react,
    pending.PutAway: locations.put_away,
    pending.MonsterAttack: monster_attacks.resolve,
    pending.Hit: monster_attacks.resolve_hit,
    pending.Harm: harm.resolve_damage,
    pending.SevereInjury: injuries.resolve,
    pending.Collision: collisions.resolve_collision,
    pending.Flight: collisions.resolve_knockback,
    pending.Fall: harm.fall,
    pending.Dying: harm.die,
}
_OUTLASTING = (
    *(pending.Script, pending.Report, pending.Attacking, pending.Wounding, pending.Attempted, pending.PutAway),
    *(pending.Harm, pending.SevereInjury, pending.Flight, pending.Fall, pending.Dying),
)


def resolve(fight: Fight, outcome: Outcome | None = None) -> None:
    """`outcome` is how the showdown stood before the command."""
    fight.change(question=None, places={})
    for _ in range(MOST_STEPS):
        fight.stack_consequences()
        if fight.state.outcome != outcome and (outcome := fight.state.outcome):
            _wind_down(fight)
        if not fight.state.pending:
            return
        before = fight.state
        step = fight.pop()
        fight.causes = step.causes
        try:
            if outcome and isinstance(step, Script) and not (step.card or step.outlasts):
                step = _only_loot(step)
            _RULES[type(step)](fight, step)
        except Waiting as waiting:
            fight.state, fight.consequences = before, []
            fight.change(question=waiting.question, places=waiting.places)
            return
        fight.reply = None
    fight.consequences = []
    drop(fight)
    fight.happenings[20:] = []
    fight.say("These cards perform each other without end, so the app has stopped. Go on by hand.")


def drop(fight: Fight, keep: Callable[[Pending], bool] = lambda step: False) -> None:
    """Forgets what is pending, and puts down the cards that were being resolved."""
    fight.change(pending=moments.sift(fight.state.pending, keep), ai=fight.state.ai.put_down())
    if not any(isinstance(step, pending.Attacking) for step in fight.state.pending):
        fight.change(hit_locations=fight.state.hit_locations.put_down())
    flying = {step.survivor for step in fight.state.pending if isinstance(step, pending.Flight)}
    for survivor in fight.state.present:
        if survivor.key not in flying:
            collisions.step_aside(fight, survivor.key)


def _wind_down(fight: Fight) -> None:
    """The fight is over, but harm that is owed is still suffered, and the survivors' cards still have their say."""
    drop(fight, lambda step: isinstance(step, _OUTLASTING))
    fight.last(Advance("end"))


def _only_loot(script: Script) -> Script:
    """The rest of a monster's card is dropped, but for its loot."""
    return replace(script, steps=tuple(step for step in script.steps if isinstance(step, verbs.spoils.Loot)))
