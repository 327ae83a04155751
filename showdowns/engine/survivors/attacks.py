"""A survivor's attack, from its dice to its end. `locations.py` has the part in between."""

from dataclasses import replace
from typing import Any

from campaigns.language.cards import Weapon
from campaigns.language.modifiers import Modifier
from campaigns.language.odds import percent
from campaigns.language.steps.base import parse
from campaigns.language.words import counted
from showdowns.engine import lapsing, moments
from showdowns.engine.fight import Fight
from showdowns.engine.party import key_of
from showdowns.engine.pending import Attacking, Occasion, Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import Boost
from showdowns.engine.survivors import chances, changes, numbers


def occasion(scene: Scene, attack: Attacking, **facts: bool) -> Occasion:
    if attack.faces:
        facts["all_dice_hit"] = min(attack.faces) >= attack.hits_on
    return numbers.occasion_of(scene, attack.weapon, attack.blind_spot, **facts)


def details(found: Occasion, amount: int | None = None) -> dict[str, Any]:
    return {"about": found.about, "gear": found.gear, "facts": found.facts, "numbers": found.numbers, "amount": amount}


def report(fight: Fight, attack: Attacking, moment: str, amount: int | None = None) -> None:
    moments.report(fight, moment, attack.attacker, **details(occasion(fight, attack), amount))


def weapon_of(scene: Scene, attack: Attacking, found: Occasion | None = None) -> Weapon:
    view = scene.view(scene.survivor(attack.attacker), found or occasion(scene, attack))
    return view.weapon(scene.gear(attack.weapon))


def hits_of(attack: Attacking) -> int:
    return max(sum(face >= attack.hits_on for face in attack.faces) + attack.sure_hits, 0)


def begin(fight: Fight, attack: Attacking) -> None:
    lapsing.begin_attack(fight)
    fight.change_survivor(attack.attacker, hidden=False)
    fight.then(attack)


def declare(fight: Fight, attack: Attacking) -> None:
    fight.then(replace(attack, stage="rolling"))
    report(fight, attack, "attack")


def roll_to_hit(fight: Fight, attack: Attacking) -> None:
    attacker = fight.survivor(attack.attacker)
    needs = numbers.at(fight, attacker, occasion(fight, attack))
    assert needs.totals
    text = f"{attacker.name} rolls to hit with {attack.weapon}: {needs.hits_on}+."
    left_out = " ".join(dict.fromkeys(needs.totals.dice.left_out + needs.totals.accuracy.left_out))
    faces = fight.roll(min(needs.dice + attack.more_dice, numbers.MOST_DICE), text, attacker.key, hint=left_out)
    attack = replace(attack, stage="rolled", faces=faces, hits_on=needs.hits_on)
    hits, perfect = hits_of(attack), sum(face >= needs.perfect_on for face in faces)
    result = (counted(hits, "hit") if hits else "no hits") + (f", {perfect} perfect" if perfect else "")
    fight.say(f"{attacker.name} needs {needs.hits_on}+ and scores {result}.", faces)
    fight.then(attack)
    report(fight, attack, "attack_roll", hits)


def judge_dice(fight: Fight, attack: Attacking) -> None:
    """After any rerolls, and again for each die that a perfect hit has added."""
    attacker, weapon = fight.survivor(attack.attacker), weapon_of(fight, attack)
    faces, attack = attack.faces[attack.judged :], replace(attack, judged=len(attack.faces))
    if not faces:
        hits = hits_of(attack)
        fight.then(replace(attack, stage="drawing" if hits else "over", unread=hits))
        if hits and (trap := chances.chance_of_trap(fight, hits)):
            fight.say(f"The chance of the trap among {counted(hits, 'hit')} is {percent(round(trap, 3))}.")
        if hits or attack.sure_hits < 0:
            report(fight, attack, "hit", hits)
        return
    if weapon.rating("unwieldy") and 1 in faces:
        fight.say(f"{weapon.name} is Unwieldy, and strikes {attacker.name}.")
        fight.soon(Script(parse([{"do": "damage"}]) * faces.count(1), (attacker.key,)))
    if weapon.rating("early iron") and 1 in faces:
        fight.say(f"{weapon.name} is Early Iron, so a 1 ends the attack with no hits.")
        fight.then(replace(attack, stage="over"))
        return
    fight.then(attack)
    needs = numbers.at(fight, attacker, occasion(fight, attack))
    perfect = sum(face >= needs.perfect_on for face in faces)
    if perfect and needs.sunders:
        fight.change_monster(sundered=True)
        fight.say(f"{fight.sheet.name} has −1 toughness until the end of the round.")
    if barbs := perfect * weapon.rating("barbed"):
        modifier = Modifier.model_validate({"add": {"strength": min(barbs, 99)}})
        fight.change(boosts=(*fight.state.boosts, Boost(attacker.key, "Barbed", "attack", attacker.key, (modifier,))))
        fight.say(f"{weapon.name} is Barbed: +{barbs} strength until the attack ends.")
    for _ in range(perfect):
        report(fight, attack, "perfect_hit")


def end(fight: Fight, attack: Attacking) -> None:
    key, card = attack.attacker, key_of(fight.gear(attack.weapon))
    lapsing.end_attack(fight, key)
    if attack.shattered and card in (grid := fight.survivor(key).holding.grid):
        changes.archive(fight, key, grid.index(card))
    report(fight, attack, "attack_end", attack.wounds)
