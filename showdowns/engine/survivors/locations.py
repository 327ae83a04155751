"""The hit locations of a survivor's attack: drawing them, wound rolls, reactions and traps."""

from dataclasses import replace

from campaigns.language.questions import Option, Question
from campaigns.language.words import counted, listed
from showdowns.engine import lapsing, moments, notices
from showdowns.engine.dice import LANTERN
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.pending import (
    Advance,
    Attacking,
    Attempted,
    Occasion,
    Opportunity,
    Pending,
    PutAway,
    Reaction,
    Script,
    SevereInjury,
    Trap,
)
from showdowns.engine.sheets import HitLocation
from showdowns.engine.survivors import attacks, numbers
from showdowns.engine.survivors.numbers import ORDINARY, Numbers

PRINTED_CARD = (
    Option("no_critical", "No critical effect"),
    Option("parry", "Parry"),
    Option("impervious", "Impervious"),
    Option("super_dense", "Super-dense"),
)


def resolve(fight: Fight, attack: Attacking) -> None:
    """The next stage of an attack."""
    is_spent = attack.stage == "wounding" and not attack.unread and not attack.cards
    if attack.stage == "over" or is_spent or fight.state.outcome:
        attacks.end(fight, attack)
    elif reason := _cut_short(fight, attack):
        fight.say(f"{reason} {'The remaining hits are lost' if attack.faces else 'The attack ends'}.")
        fight.then(*(PutAway(card) for card in attack.cards), replace(attack, stage="over", cards=(), chosen=None))
    else:
        stages = {"declared": attacks.declare, "rolling": attacks.roll_to_hit, "rolled": attacks.judge_dice}
        (stages | {"drawing": _draw, "wounding": _wound})[attack.stage](fight, attack)


def _cut_short(fight: Fight, attack: Attacking) -> str | None:
    attacker = fight.survivor(attack.attacker)
    if attacker.dead or (attacker.knocked_down and not attack.anyway):
        return f"{attacker.name} has fallen."
    if attack.anyway or not fight.on_board or fight.distance(attacker) <= 1:
        return None
    return numbers.out_of_reach(fight, attacker, attacks.weapon_of(fight, attack))


def _draw(fight: Fight, attack: Attacking) -> None:
    """One card at a time, so that players who draw from their own deck can name each."""
    cards, deck = fight.sheet.hit_locations, fight.state.hit_locations
    if cards and attack.unread:
        picked = None
        if not fight.state.habits.app_draws and (left := deck.draw or deck.discard):
            by_name = {cards[card].name: card for card in left}
            options = [Option(name, name) for name in sorted(by_name)]
            picked = by_name[fight.choose("Which hit location did you draw?", options, attack.attacker)]
        deck = deck.refilled(fight.dice)
        drawn = deck.draw[:1] if picked is None else (picked,)
        fight.change(hit_locations=deck.moved(drawn[0], "drawn") if drawn else deck)
        fight.then(replace(attack, unread=attack.unread - 1, cards=attack.cards + drawn))
        return
    fight.then(replace(attack, stage="wounding"))
    if cards:
        fight.say(f"Hit locations: {listed(cards[card].name for card in attack.cards) or 'none are left'}.")
    if (trap := next((card for card in attack.cards if cards[card].trap is not None), None)) is not None:
        _announce_trap(fight, attack, trap)
    elif drawn_in_all := len(attack.cards) + attack.unread:
        attacks.report(fight, attack, "locations_drawn", drawn_in_all)


def _announce_trap(fight: Fight, attack: Attacking, card: int | None) -> None:
    details = attacks.details(attacks.occasion(fight, attack), len(attack.cards) + attack.unread)
    moments.before(fight, Trap(card), "trap", attack.attacker, **details)


def spring_trap(fight: Fight, step: Trap) -> None:
    """Every attack in progress ends, along with the reactions that it still had coming."""
    attack, pending = fight.nearest(Attacking), fight.state.pending
    assert attack
    if step.prevented:
        _disarm(fight, attack, step.card)
        return
    depth = 1 + max(index for index, each in enumerate(pending) if isinstance(each, Attacking))
    kept = moments.sift(pending[:depth], lambda each: isinstance(each, SevereInjury | Attacking))
    fight.change(pending=(*map(_ended, kept), *pending[depth:]))
    for each in pending[:depth]:
        if isinstance(each, PutAway):
            put_away(fight, each)
    trap = None if step.card is None else fight.sheet.hit_locations[step.card]
    fight.say(f"A trap{f': {trap.name}' if trap else ''}! Every attack in progress ends.")
    wounds.stand(fight)
    if trap:
        fight.change(hit_locations=fight.state.hit_locations.put_down().reshuffled(fight.dice))
        fight.say("The hit location deck is shuffled with its discards.")
        fight.insert(len(kept), Script(trap.trap or (), (attack.attacker,)), Advance("end_of_card"))
    else:
        fight.change_monster(target=attack.attacker)
        fight.say("Perform the trap, then shuffle the hit location deck with its discards.")


def _ended(step: Pending) -> Pending:
    return replace(step, stage="over", cards=(), chosen=None) if isinstance(step, Attacking) else step


def _disarm(fight: Fight, attack: Attacking, card: int | None) -> None:
    """The trap is shuffled back with the discards, and another card is drawn in its place."""
    fight.say("The trap is shuffled back with the discards, and another hit location is drawn in its place.")
    if card is not None:
        fight.change(hit_locations=fight.state.hit_locations.moved(card, "discard").reshuffled(fight.dice))
        fight.amend(attack, stage="drawing", unread=1, cards=tuple(other for other in attack.cards if other != card))


def _occasion(fight: Fight, attack: Attacking, location: HitLocation | None) -> Occasion:
    """Of a printed card the app knows nothing, until the players tick what it says."""
    facts = {"first_location": not attack.attempts} | ({"parry": location.parry} if location else {})
    if location and fight.sheet.hit_locations:
        facts["persistent_injury"] = location.persistent
    return attacks.occasion(fight, attack, **facts)


def _numbers(fight: Fight, attack: Attacking, location: HitLocation | None) -> Numbers:
    return numbers.at(fight, fight.survivor(attack.attacker), _occasion(fight, attack, location))


def _wound(fight: Fight, attack: Attacking) -> None:
    cards = fight.sheet.hit_locations
    location = None if attack.chosen is None else cards[attack.chosen]
    if cards and not location:
        _choose_order(fight, attack)
    elif not attack.announced:
        fight.then(replace(attack, announced=True))
        moments.report(fight, "wound_roll", attack.attacker, **attacks.details(_occasion(fight, attack, location)))
    elif location:
        needs = _numbers(fight, attack, location)
        asked = _asking(fight, attack, needs, location)
        faces = fight.roll(asked.dice, asked.text, attack.attacker, hint=asked.hint)
        _attempt(fight, attack, location, faces)
    else:
        _wound_printed_card(fight, attack)


def _choose_order(fight: Fight, attack: Attacking) -> None:
    """First Strike cards go first; otherwise the attacker picks."""
    cards, view = (
        fight.sheet.hit_locations,
        fight.view(fight.survivor(attack.attacker), attacks.occasion(fight, attack)),
    )
    first = [card for card in attack.cards if cards[card].first_strike and not view.immune("first_strike")]
    by_name = {cards[card].name: card for card in first or attack.cards}
    chosen = next(iter(by_name))
    if len(by_name) > 1:
        odds = {name: _numbers(fight, attack, cards[card]).percent(cards[card]) for name, card in by_name.items()}
        options = [Option(name, f"{name} ({percent}%)") for name, percent in odds.items()]
        chosen = fight.choose("Which hit location is next?", options, attack.attacker)
    fight.then(replace(attack, chosen=by_name[chosen]))


def _asking(fight: Fight, attack: Attacking, needs: Numbers, location: HitLocation) -> Question:
    name, key = fight.survivor(attack.attacker).name, attack.attacker
    where = f"({counted(attack.unread, 'hit')} left)" if attack.unread else f"the {location.name}"
    if attack.sure_wounds:
        what = "a critical wound" if attack.sure_wounds[0] else "a wound"
        return Question(f"{name} needs no roll for {what} {where}. Tick what the card says.", key, form="tick")
    critical = f"critical on {needs.critical_on}+" if needs.is_critical(location, LANTERN) else "no critical"
    if location.impervious:
        need = "it is Impervious"
    elif needs.is_parried(location):
        need = "it is a Parry, so only a critical wounds"
    else:
        need = f"{needs.to_beat}+ with the second, Sharp die added" if needs.sharp else f"{needs.wounds_on}+"
    assert needs.totals
    hint = " ".join(dict.fromkeys(needs.totals.strength.left_out + needs.totals.luck.left_out))
    return Question(f"{name} rolls to wound {where}: {need}, {critical}.", key, 1 + needs.sharp, form="roll", hint=hint)


def _wound_printed_card(fight: Fight, attack: Attacking) -> None:
    """The players read their own card, and tick what it says."""
    options = (Option("trap", "It’s the trap"), Option("lost", "The hits are lost"))
    asked = _asking(fight, attack, _numbers(fight, attack, None), ORDINARY)
    answer = fight.ask(replace(asked, options=options, ticks=PRINTED_CARD))
    if answer.picks == ("trap",):
        fight.then(attack)
        _announce_trap(fight, attack, None)
    elif answer.picks == ("lost",):
        fight.say("The remaining hits are lost.")
        fight.then(replace(attack, stage="over"))
    else:
        location = HitLocation(
            ORDINARY.name,
            parry="parry" in answer.picks,
            impervious="impervious" in answer.picks,
            super_dense="super_dense" in answer.picks,
            critical=None if "no_critical" in answer.picks else (),
        )
        _attempt(fight, attack, location, answer.faces)


def _judge(attack: Attacking, needs: Numbers, location: HitLocation, faces: tuple[int, ...]) -> tuple[bool, bool]:
    """Whether it wounded, and whether it was critical."""
    if not attack.sure_wounds:
        return needs.wounds(location, *faces), needs.is_critical(location, faces[0])
    critical = attack.sure_wounds[0] and (location.critical is not None or location.parry)
    return not location.impervious and (critical or not needs.is_parried(location)), critical


def _attempt(fight: Fight, attack: Attacking, location: HitLocation, faces: tuple[int, ...]) -> None:
    """One wound roll."""
    attacker, found = fight.survivor(attack.attacker), _occasion(fight, attack, location)
    needs, weapon = numbers.at(fight, attacker, found), attacks.weapon_of(fight, attack, found)
    wounded, critical = _judge(attack, needs, location, faces)
    critical = critical and not fight.view(attacker, found).forbids("critical")
    savage = bool(wounded and critical and weapon.rating("savage") and not attack.savaged)
    shatters = bool(location.super_dense and weapon.rating("frail") and not attack.shattered)
    dealt = wounded * (1 + weapon.rating("devastating") + savage)
    result = "lands a critical on" if critical else "wounds" if wounded else "fails to wound"
    guard = ": only a critical beats a Parry" if needs.is_parried(location) else ""
    guard = "" if wounded else ": it is Impervious" if location.impervious else guard
    fight.say(f"{attacker.name} {result} the {location.name}{guard}.", faces)
    if wounded:
        wounds.wound(fight, dealt, attacker.key, weapon.name)
    if shatters:
        fight.say(f"{weapon.name} is Frail, and is lost after this attack.")
    lapsing.reach(fight, "wound_roll", attacker.key)
    rest = replace(
        attack,
        unread=max(attack.unread - 1, 0),
        cards=tuple(card for card in attack.cards if card != attack.chosen),
        chosen=None,
        announced=False,
        sure_wounds=attack.sure_wounds[1:],
        attempts=attack.attempts + 1,
        wounds=attack.wounds + dealt,
        savaged=attack.savaged or savage,
        shattered=attack.shattered or shatters,
    )
    fight.then(Attempted(attacker.key, attack.chosen, wounded, critical, found), rest)
    for moment in ["wound" if wounded else "failed_wound", *["critical"] * critical]:
        moments.report(fight, moment, attacker.key, **attacks.details(found, dealt))


def try_again(fight: Fight) -> bool:
    """Takes back the wound roll that has just failed, if one has."""
    attempted, attack = fight.nearest(Attempted), fight.nearest(Attacking)
    if not attempted or not attack or attempted.wounded:
        return False
    card = attempted.card
    again = {"unread": attack.unread + 1} if card is None else {"cards": (card, *attack.cards), "chosen": card}
    fight.drop(attempted)
    fight.amend(attack, attempts=attack.attempts - 1, announced=True, **again)
    return True


def answer_attempt(fight: Fight, step: Attempted) -> None:
    """The hit location's critical effect, or its reactions."""
    key, attack, steps = step.attacker, fight.nearest(Attacking), None
    if step.card is not None:
        location = fight.sheet.hit_locations[step.card]
        steps = (location.wound if step.wounded else location.failure) + location.reflex
        if step.critical and location.persistent:
            fight.then(PutAway(step.card, "in_play"))
        else:
            fight.then(PutAway(step.card, "removed" if step.wounded and location.breaks else "discard"))
        if step.critical:
            fight.then(Script(location.critical or (), (key,)), Opportunity("A critical wound has landed."))
    if step.critical or steps == () or fight.state.monster.knocked_down or fight.state.outcome:
        return
    if attack and attack.no_reactions:
        fight.soon(Reaction(key, steps, prevented=True))
    else:
        moments.before(fight, Reaction(key, steps), "reaction", key, **attacks.details(step.occasion))


def react(fight: Fight, step: Reaction) -> None:
    if step.prevented and step.steps is None:
        notices.remind(fight, step.attacker, "attack", "The monster does not react to this hit location.", "reaction")
    elif step.prevented:
        fight.say("The monster does not react.")
    elif step.steps:
        fight.then(Opportunity("The monster is about to react."), Script(step.steps, (step.attacker,), reaction=True))


def put_away(fight: Fight, step: PutAway) -> None:
    fight.change(hit_locations=fight.state.hit_locations.moved(step.card, step.pile))
    name = fight.sheet.hit_locations[step.card].name
    if step.pile != "discard":
        fight.say(f"{name} {'is a persistent injury' if step.pile == 'in_play' else 'is archived'}.")
