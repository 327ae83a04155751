"""A survivor's attack, from the dice to hit locations, wounds, reactions and traps."""

from dataclasses import replace

from showdowns.engine import harm
from showdowns.engine.dice import LANTERN
from showdowns.engine.fight import Fight
from showdowns.engine.sheets import HitLocation
from showdowns.engine.state import Option, Question
from showdowns.engine.steps import Hits, LiftDoom, Opportunity, PutAway, RollToHit, Script, SevereInjury, Step
from showdowns.engine.survivors.numbers import ORDINARY, Numbers, for_attack, out_of_reach
from showdowns.engine.words import counted, listed

PRINTED_CARD = (
    Option("no_critical", "No critical effect"),
    Option("parry", "Parry"),
    Option("impervious", "Impervious"),
    Option("super_dense", "Super-dense"),
)


def _numbers(fight: Fight, attack: RollToHit) -> Numbers:
    attacker = fight.survivor(attack.attacker)
    return for_attack(fight, attacker, fight.weapon(attacker, attack.weapon), attack.blind_spot)


def roll_to_hit(fight: Fight, attack: RollToHit) -> None:
    attacker, numbers = fight.survivor(attack.attacker), _numbers(fight, attack)
    if attacker.dead:
        return
    text = f"{attacker.name} rolls to hit with {attack.weapon}: {numbers.hits_on}+."
    faces = fight.roll(numbers.dice, text, attacker.key)
    hits, perfect = sum(face >= numbers.hits_on for face in faces), faces.count(LANTERN)
    result = (counted(hits, "hit") if hits else "no hits") + (f", {perfect} perfect" if perfect else "")
    fight.say(f"{attacker.name} needs {numbers.hits_on}+ and scores {result}.", faces)
    if perfect and numbers.sunders:
        fight.change_monster(sundered=True)
        fight.say(f"{fight.sheet.name} has −1 toughness until the end of the round.")
    if hits:
        fight.then(Hits(attack, unread=hits))


def resolve_hits(fight: Fight, hits: Hits) -> None:
    if not hits.unread and not hits.cards:
        return
    if reason := _cut_short(fight, hits.attack):
        fight.say(f"{reason} The remaining hits are lost.")
        fight.then(*(PutAway(card) for card in hits.cards))
    elif not fight.sheet.hit_locations:
        _wound_printed_card(fight, hits)
    elif hits.unread:
        _draw(fight, hits)
    elif hits.chosen is None:
        _choose_order(fight, hits)
    else:
        _wound_card(fight, hits, hits.chosen)


def _cut_short(fight: Fight, attack: RollToHit) -> str | None:
    attacker = fight.survivor(attack.attacker)
    if attacker.dead or (attacker.knocked_down and not attack.anyway):
        return f"{attacker.name} has fallen."
    return None if attack.anyway else out_of_reach(fight, attacker, fight.weapon(attacker, attack.weapon))


def _draw(fight: Fight, hits: Hits) -> None:
    """One card at a time, so that players who draw from their own deck can name each."""
    cards, deck = fight.sheet.hit_locations, fight.state.hit_locations
    picked = None
    if not fight.state.habits.app_draws and (left := deck.draw or deck.discard):
        numbers = {cards[card].name: card for card in left}
        options = [Option(name, name) for name in sorted(numbers)]
        picked = numbers[fight.choose("Which hit location did you draw?", options, hits.attack.attacker)]
    deck = deck.refilled(fight.dice)
    drawn = deck.draw[:1] if picked is None else (picked,)
    fight.change(hit_locations=deck.moved(drawn[0], "drawn") if drawn else deck)
    hits = replace(hits, unread=hits.unread - 1, cards=hits.cards + drawn)
    fight.then(hits)
    if not hits.unread:
        fight.say(f"Hit locations: {listed(cards[card].name for card in hits.cards) or 'none are left'}.")
        if trap := next((cards[card] for card in hits.cards if cards[card].trap is not None), None):
            _spring_trap(fight, hits.attack, trap)


def _spring_trap(fight: Fight, attack: RollToHit, trap: HitLocation | None) -> None:
    """Every attack in progress ends, along with the reactions that it still had coming."""
    pending = fight.state.pending
    outermost = max(index for index, step in enumerate(pending) if isinstance(step, Hits))
    kept = [step for step in pending[:outermost] if isinstance(step, SevereInjury)]
    fight.change(pending=(*kept, *pending[outermost + 1 :]))
    for step in pending[:outermost]:
        if isinstance(step, PutAway):
            put_away(fight, step)
    fight.say(f"A trap{f': {trap.name}' if trap else ''}! Every attack in progress ends.")
    harm.stand_monster(fight)
    if trap:
        fight.change(hit_locations=fight.state.hit_locations.put_down().reshuffled(fight.dice))
        fight.say("The hit location deck is shuffled with its discards.")
        fight.then(Script(trap.trap or (), attack.attacker), LiftDoom())
    else:
        fight.change_monster(target=attack.attacker)
        fight.say("Perform the trap, then shuffle the hit location deck with its discards.")


def _choose_order(fight: Fight, hits: Hits) -> None:
    """First Strike cards go first; otherwise the attacker picks."""
    cards, numbers = fight.sheet.hit_locations, _numbers(fight, hits.attack)
    first = [card for card in hits.cards if cards[card].first_strike] or hits.cards
    by_name = {cards[card].name: card for card in first}
    options = [Option(name, f"{name} ({numbers.percent(cards[card])}%)") for name, card in by_name.items()]
    chosen = fight.choose("Which hit location is next?", options, hits.attack.attacker)
    fight.then(replace(hits, chosen=by_name[chosen]))


def _asking(fight: Fight, hits: Hits, location: HitLocation) -> str:
    numbers, name = _numbers(fight, hits.attack), fight.survivor(hits.attack.attacker).name
    critical = numbers.critical_on if numbers.is_critical(location, LANTERN) else None
    if location.impervious:
        need = "it is Impervious"
    elif location.parry:
        need = "it is a Parry, so only a critical wounds"
    else:
        need = f"{numbers.to_beat}+ with the second, Sharp die added" if numbers.sharp else f"{numbers.wounds_on}+"
    where = f"({counted(hits.unread, 'hit')} left)" if hits.unread else f"the {location.name}"
    return f"{name} rolls to wound {where}: {need}, {f'critical on {critical}+' if critical else 'no critical'}."


def _wound_printed_card(fight: Fight, hits: Hits) -> None:
    """The players read their own card, and tick what it says."""
    dice = 1 + _numbers(fight, hits.attack).sharp
    options = (Option("trap", "It’s the trap"), Option("lost", "The hits are lost"))
    answer = fight.ask(Question(_asking(fight, hits, ORDINARY), hits.attack.attacker, dice, 10, options, PRINTED_CARD))
    if answer.choice == "trap":
        fight.then(hits)
        _spring_trap(fight, hits.attack, None)
    elif answer.choice == "lost":
        fight.say("The remaining hits are lost.")
    else:
        location = HitLocation(
            ORDINARY.name,
            parry="parry" in answer.ticked,
            impervious="impervious" in answer.ticked,
            super_dense="super_dense" in answer.ticked,
            critical=None if "no_critical" in answer.ticked else (),
        )
        _attempt(fight, replace(hits, unread=hits.unread - 1), location, answer.faces)


def _wound_card(fight: Fight, hits: Hits, card: int) -> None:
    location, attacker = fight.sheet.hit_locations[card], hits.attack.attacker
    faces = fight.roll(1 + _numbers(fight, hits.attack).sharp, _asking(fight, hits, location), attacker)
    rest = replace(hits, chosen=None, cards=tuple(other for other in hits.cards if other != card))
    wounded, critical = _attempt(fight, rest, location, faces)
    reactions = (location.wound if wounded else location.failure) + location.reflex
    steps: list[Step] = []
    if critical:
        steps = [Script(location.critical or (), attacker), Opportunity("A critical wound has landed.")]
    elif reactions and not fight.state.monster.knocked_down and not fight.state.monster.dead:
        steps = [Opportunity("The monster is about to react."), Script(reactions, attacker, reaction=True)]
    if critical and location.persistent:
        fight.then(*steps, PutAway(card, "in_play"))
    else:
        fight.then(*steps, PutAway(card, "removed" if wounded and location.breaks else "discard"))


def _attempt(fight: Fight, rest: Hits, location: HitLocation, faces: tuple[int, ...]) -> tuple[bool, bool]:
    """One wound roll: whether it wounded, and whether it was critical."""
    attacker, numbers = fight.survivor(rest.attack.attacker), _numbers(fight, rest.attack)
    weapon = fight.weapon(attacker, rest.attack.weapon)
    wounded, critical = numbers.wounds(location, *faces), numbers.is_critical(location, faces[0])
    savage = bool(wounded and critical and weapon.rating("savage") and not rest.savaged)
    shatters = bool(location.super_dense and weapon.rating("frail") and not rest.shattered)
    result = "lands a critical on" if critical else "wounds" if wounded else "fails to wound"
    guard = ": it is Impervious" if location.impervious else ": only a critical beats a Parry" if location.parry else ""
    fight.say(f"{attacker.name} {result} the {location.name}{'' if wounded else guard}.", faces)
    if wounded:
        harm.wound(fight, 1 + weapon.rating("devastating") + savage, attacker.key, weapon.name)
    if shatters:
        fight.change_survivor(attacker.key, lost_gear=(*attacker.lost_gear, weapon.name))
        fight.say(f"{weapon.name} is Frail, and is lost after this attack.")
    fight.then(replace(rest, savaged=rest.savaged or savage, shattered=rest.shattered or shatters))
    return wounded, critical


def put_away(fight: Fight, step: PutAway) -> None:
    fight.change(hit_locations=fight.state.hit_locations.moved(step.card, step.pile))
    name = fight.sheet.hit_locations[step.card].name
    if step.pile != "discard":
        fight.say(f"{name} {'is a persistent injury' if step.pile == 'in_play' else 'is archived'}.")
