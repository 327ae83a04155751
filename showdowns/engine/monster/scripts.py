"""Performs the effects of a monster's card, one at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from showdowns.engine import harm
from showdowns.engine.amounts import formula
from showdowns.engine.board import ball
from showdowns.engine.commands import Play, RecordWound
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import attacks as monster_attacks
from showdowns.engine.monster import effects, targeting
from showdowns.engine.monster import moves as monster_moves
from showdowns.engine.monster.effects import ANYWHERE, Effect, needs_target
from showdowns.engine.steps import DrawAI, Opportunity, Script, SevereInjury, Step
from showdowns.engine.words import signed


def run(fight: Fight, script: Script) -> None:
    """While an effect is performed, the rest of its card is the next step, where picking a target can reach it."""
    if not script.effects or (script.reaction and fight.state.monster.knocked_down):
        return
    effect, rest = script.effects[0], script.effects[1:]
    if needs_target(effect) and (not script.target or fight.survivor(script.target).dead):
        fight.then(replace(script, effects=rest))
    elif isinstance(amount := getattr(effect, "amount", None), str):
        fight.then(replace(script, effects=(_with_amount(fight, effect, amount, script.roller), *rest)))
    else:
        fight.then(replace(script, effects=rest, reaction=False))
        _PERFORM[type(effect)](fight, effect, script.target)


def _with_amount(fight: Fight, effect: Any, amount: str, roller: str) -> Any:
    """Settles ★ and dice first, so that the effect itself is free to ask a question."""
    parts = formula(amount)
    faces = fight.roll(len(parts.dice), str(effect), roller) if parts.dice else ()
    total = min(parts.total(fight.sheet.level, faces), 99)
    if faces:
        fight.say(f"{amount} comes to {total}.", faces)
    return replace(effect, amount=total)


def outlasting_the_fight(step: Step) -> Step | None:
    """What is left of a step once the showdown has ended."""
    if isinstance(step, Script):
        loot = tuple(effect for effect in step.effects if isinstance(effect, effects.Loot))
        return Script(loot) if loot else None
    return step if isinstance(step, SevereInjury) else None


def play(fight: Fight, command: Play) -> None:
    """A player performs what a printed card says."""
    effect: Effect = command.effect
    key = command.target or (fight.state.monster.target if needs_target(effect) else "")
    if key or needs_target(effect):
        target = fight.survivor(key)
        if target.dead:
            raise Illegal(f"{target.name} is dead.")
        if isinstance(effect, effects.Attack) and fight.on_board and fight.distance(target) > effect.reach:
            fight.forbid(f"{target.name} is {fight.distance(target)} spaces from the monster, out of its reach.")
            effect = replace(effect, reach=ANYWHERE)
        if isinstance(effect, effects.Attack | effects.MoveMonster | effects.Turn | effects.RollBall):
            fight.change_monster(target=key)
    if isinstance(effect, effects.RollBall | effects.ReturnToBall) and not fight.ball:
        raise Illegal("There is no ball in this showdown. Add one as terrain first.")
    fight.then(Script((effect,), key))


def record_wound(fight: Fight, command: RecordWound) -> None:
    """A wound that was rolled on the table."""
    weapon = fight.weapon(fight.survivor(command.survivor), command.weapon) if command.weapon else None
    if weapon and not fight.on_board:
        fight.change_survivor(command.survivor, extra="")
    harm.wound(fight, 1 + (weapon.rating("devastating") if weapon else 0), command.survivor, command.weapon)


def _if_ball(fight: Fight, effect: effects.IfBall, key: str) -> None:
    if not fight.ball:
        return
    if fight.on_board:
        beside = fight.ball.area.distance(fight.state.monster.area) <= 1
    else:
        beside = fight.confirm("Is the monster beside the ball?")
    rest = fight.pop()
    assert isinstance(rest, Script)
    fight.then(replace(rest, effects=(effect.beside if beside else effect.apart) + rest.effects))


def _damage(fight: Fight, effect: effects.Damage, key: str) -> None:
    location = effect.location or fight.roll_locations(1, f"Where is {fight.survivor(key).name} damaged?")[0]
    harm.damage(fight, key, location, int(effect.amount))


def _knock_down(fight: Fight, effect: effects.KnockDown, key: str) -> None:
    if effect.who == "monster":
        harm.knock_down_monster(fight)
    else:
        harm.knock_down(fight, key)


def give_token(fight: Fight, effect: effects.Token, key: str) -> None:
    tokens = fight.survivor(key).tokens
    total = tokens.get(effect.attribute, 0) + effect.by
    survivor = fight.change_survivor(key, tokens={**tokens, effect.attribute: total})
    fight.say(f"{survivor.name} gains {signed(effect.by)} {effect.attribute} in tokens, for {signed(total)} in all.")


def give_monster_token(fight: Fight, effect: effects.MonsterToken, key: str = "") -> None:
    tokens = fight.state.monster.tokens
    total = tokens.get(effect.attribute, 0) + effect.by
    fight.change_monster(tokens={**tokens, effect.attribute: total})
    fight.say(f"{fight.sheet.name} gains {signed(effect.by)} {effect.attribute} in tokens, for {signed(total)} in all.")


def _gain(fight: Fight, effect: effects.Gain, key: str) -> None:
    survivor = fight.survivor(key)
    before = getattr(survivor, effect.what)
    after = max(before + effect.by, 0)
    if effect.what == "survival":
        limit = 0 if fight.forbidden(survivor, "gain_survival") else fight.setup.survival_limit
        after = min(after, max(limit, before))
    fight.change_survivor(key, **{effect.what: after})
    fight.say(f"{survivor.name} gains {signed(after - before)} {effect.what} and has {after}.")


def _status(fight: Fight, effect: effects.Status, key: str) -> None:
    if effect.status == "priority":
        fight.change(priority=key)
    else:
        fight.change_survivor(key, **{effect.status: True})
    fight.say(str(effect).replace("The target", fight.survivor(key).name, 1))


def _loot(fight: Fight, effect: effects.Loot, key: str) -> None:
    fight.change(loot=(*fight.state.loot, effect.resource))
    fight.say(f"The survivors gain 1 {effect.resource}.")


def _restore_location(fight: Fight, effect: effects.RestoreLocation, key: str) -> None:
    cards, deck = fight.sheet.hit_locations, fight.state.hit_locations
    archived = [card for card in deck.removed if effect.name.casefold() in cards[card].name.casefold()]
    if not cards:
        fight.say(str(effect))
    elif archived:
        fight.change(hit_locations=deck.moved(archived[0], "draw"))
        fight.say(f"{cards[archived[0]].name} goes back on top of the hit location deck.")


def _perform(fight: Fight, effect: effects.Perform, key: str) -> None:
    """A basic action that is a reaction already has its target."""
    if effect.what == "ai_card":
        fight.then(DrawAI())
        return
    title = effect.what.replace("_", " ")
    card = fight.sheet.instinct if effect.what == "instinct" else fight.sheet.basic_action
    name = f", {fight.sheet.instinct_name}" if effect.what == "instinct" and fight.sheet.instinct_name else ""
    fight.say(f"{fight.sheet.name} performs its {title}{name}.")
    if key and effect.what == "basic_action":
        card = tuple(step for step in card if not isinstance(step, effects.PickTarget))
    if not card and fight.sheet.runs_itself:
        card = (effects.Note(f"Perform the {title} from the monster’s own card."),)
    fight.then(Script(card, key))


def _note(fight: Fight, effect: effects.Note, key: str) -> None:
    fight.wait(effect.text)
    fight.say(effect.text)


_PERFORM: dict[type, Callable[[Fight, Any, str], None]] = {
    effects.PickTarget: targeting.pick,
    effects.Each: targeting.each,
    effects.IfBall: _if_ball,
    effects.Flow: lambda fight, effect, key: fight.then(Opportunity("The card has a flow.")),
    effects.MoveMonster: monster_moves.move,
    effects.Turn: monster_moves.turn,
    effects.Attack: monster_attacks.attack,
    effects.Damage: _damage,
    effects.Bleed: lambda fight, effect, key: harm.bleed(fight, key, effect.amount),
    effects.KnockDown: _knock_down,
    effects.Knockback: monster_moves.knockback,
    effects.Token: give_token,
    effects.MonsterToken: give_monster_token,
    effects.Gain: _gain,
    effects.Status: _status,
    effects.Wound: lambda fight, effect, key: harm.wound(fight, effect.amount),
    effects.Heal: lambda fight, effect, key: harm.heal(fight, effect.amount),
    effects.Loot: _loot,
    effects.RollBall: ball.roll,
    effects.ReturnToBall: monster_moves.return_to_ball,
    effects.Burrow: monster_moves.burrow,
    effects.RestoreLocation: _restore_location,
    effects.Perform: _perform,
    effects.Note: _note,
}
