"""Boosts run out, and limits are renewed."""

from collections.abc import Callable
from dataclasses import replace

from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Attacking, MonsterAttack
from showdowns.engine.state import Boost
from showdowns.engine.words import MONSTER, Until


def _end_boosts(fight: Fight, ends: Callable[[Boost], bool]) -> None:
    if any(map(ends, fight.state.boosts)):
        fight.change(boosts=tuple(boost for boost in fight.state.boosts if not ends(boost)))


def reach(fight: Fight, until: Until, key: str = "") -> None:
    """A survivor's wound roll or act, or the monster's turn, has come to the point that a boost waits for."""
    _end_boosts(fight, lambda boost: boost.until == until and (not key or key in (boost.whose, boost.attacker)))


def attacker(fight: Fight) -> str:
    """Whose attack is under way, if anyone's."""
    for step in fight.state.pending:
        if isinstance(step, Attacking | MonsterAttack):
            return step.attacker if isinstance(step, Attacking) else MONSTER
    return fight.state.recorded.attacker if fight.state.recorded else ""


def begin_attack(fight: Fight) -> None:
    """Limits are renewed now and not at the end, so that an offer which is taken late still counts."""
    end_recorded_attack(fight)
    busy = {step.attacker for step in fight.state.pending if isinstance(step, Attacking)}
    if fight.state.uses:
        fight.change(uses=tuple(use for use in fight.state.uses if use.limit != "attack" or use.survivor in busy))


def end_attack(fight: Fight, key: str) -> None:
    _end_boosts(fight, lambda boost: boost.attacker == key and boost.until in ("attack", "next_attack", "wound_roll"))


def end_recorded_attack(fight: Fight) -> None:
    if attack := fight.state.recorded:
        fight.change(recorded=None)
        end_attack(fight, attack.attacker)
        if attack.attacker != MONSTER:
            moments.report(
                fight, "attack_end", attack.attacker, about=("attack",), amount=attack.wounds, gear=attack.weapon
            )


def end_round(fight: Fight) -> None:
    _end_boosts(fight, lambda boost: boost.until in ("attack", "act", "card", "round"))
    fight.change(boosts=tuple(replace(b, until="round") if b.until == "next_round" else b for b in fight.state.boosts))
    fight.change(uses=tuple(use for use in fight.state.uses if use.limit == "showdown"))
