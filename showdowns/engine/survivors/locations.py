"""The hit locations of a survivor's attack: drawing them, wound rolls, reactions and traps."""

from dataclasses import replace

from campaigns.language.conditions import all_hold
from campaigns.language.evaluator import Evaluator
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
    Wounding,
)
from showdowns.engine.sheets import HitLocation
from showdowns.engine.survivors import attacks, numbers
from showdowns.engine.survivors.numbers import ORDINARY, Numbers
from showdowns.engine.words import Statistic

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
    if attacker.off_board or fight.state.monster.off_board:
        return "The monster is out of reach."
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
            asked = Question("Which hit location did you draw?", attack.attacker, options=tuple(options), form="draw")
            picked = by_name[fight.ask(asked).picks[0]]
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
        script = Script(trap.trap or (), (attack.attacker,), occasion=Occasion(gear=attack.weapon), source=trap.name)
        fight.insert(len(kept), script, Advance("end_of_card"))
    else:
        fight.change_monster(target=attack.attacker)
        fight.change(hit_locations=fight.state.hit_locations.put_down().reshuffled(fight.dice))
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
    return replace(attacks.occasion(fight, attack, **facts), modifiers=location.modifiers if location else ())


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
    elif location and not location.printed:
        needs = _numbers(fight, attack, location)
        asked = _asking(fight, attack, needs, location)
        faces = fight.roll(asked.dice, asked.text, attack.attacker, hint=asked.hint)
        _attempt(fight, attack, location, faces)
    else:
        _wound_printed_card(fight, attack, location or ORDINARY)


def _strikes_first(view: Evaluator, location: HitLocation) -> bool:
    return location.first_strike or bool(location.first_strike_if and all_hold(view, location.first_strike_if))


def _choose_order(fight: Fight, attack: Attacking) -> None:
    """First Strike cards go first; otherwise the attacker picks."""
    cards, view = (
        fight.sheet.hit_locations,
        fight.view(fight.survivor(attack.attacker), attacks.occasion(fight, attack)),
    )
    first = [card for card in attack.cards if _strikes_first(view, cards[card]) and not view.immune("first_strike")]
    by_name = {cards[card].name: card for card in first or attack.cards}
    chosen = next(iter(by_name))
    if len(by_name) > 1:
        odds = {name: _numbers(fight, attack, cards[card]).percent(cards[card]) for name, card in by_name.items()}
        options = [Option(name, f"{name} ({percent}%)") for name, percent in odds.items()]
        chosen = fight.choose("Which hit location is next?", options, attack.attacker)
    location = cards[by_name[chosen]]
    fight.then(replace(attack, chosen=by_name[chosen]))
    if location.effects:
        found = attacks.occasion(fight, attack)
        fight.then(Script(location.effects, (attack.attacker,), occasion=found, source=location.name))


def cancel_hit(fight: Fight, attack: Attacking) -> None:
    """The hit location that is being resolved is discarded, with no wound roll."""
    if (card := attack.chosen) is not None:
        left = tuple(other for other in attack.cards if other != card)
        fight.amend(attack, cards=left, chosen=None, announced=False)
        put_away(fight, PutAway(card))
        fight.say("The hit is cancelled.")


def end_attack(fight: Fight, attack: Attacking) -> None:
    if attack.stage != "over":
        fight.amend(attack, stage="over", cards=(), chosen=None, unread=0)
        for card in attack.cards:
            put_away(fight, PutAway(card))
        fight.say("The attack ends.")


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


def _wound_printed_card(fight: Fight, attack: Attacking, named: HitLocation) -> None:
    """The players read their own card, and tick what it says."""
    options = (Option("trap", "It’s the trap"), Option("lost", "The hits are lost"))
    asked = _asking(fight, attack, _numbers(fight, attack, None), named)
    answer = fight.ask(replace(asked, options=options, ticks=PRINTED_CARD))
    if "trap" in answer.picks:
        fight.then(attack)
        _announce_trap(fight, attack, None)
    elif "lost" in answer.picks:
        fight.say("The remaining hits are lost.")
        fight.then(*map(PutAway, attack.cards), replace(attack, stage="over", cards=(), chosen=None))
    else:
        location = HitLocation(
            named.name,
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
    view = fight.view(attacker, found)
    critical = critical and not view.forbids("critical")
    result = "lands a critical on" if critical else "wounds" if wounded else "fails to wound"
    guard = ": only a critical beats a Parry" if needs.is_parried(location) else ""
    guard = "" if wounded else ": it is Impervious" if location.impervious else guard
    fight.say(f"{attacker.name} {result} the {location.name}{guard}.", faces)
    if shatters := bool(location.super_dense and weapon.rating("frail") and not attack.shattered):
        fight.say(f"{weapon.name} is Frail, and is lost after this attack.")
    total = (sum(faces) + view.strike(weapon).strength.value) * (2 if view.allows("double_wound_roll") else 1)
    rolled = {"die": faces[0] if faces else LANTERN, "result": total}
    found = replace(
        found, numbers=rolled | {"toughness": fight.statistic(Statistic.TOUGHNESS, view=view)}, modifiers=()
    )
    judged = Wounding(attacker.key, wounded, critical, found)
    coming = moments.announced(fight, judged, "wounding", attacker.key, **attacks.details(found)) if wounded else ()
    fight.then(*coming or (judged,), replace(attack, shattered=attack.shattered or shatters))


def conclude(fight: Fight, step: Wounding) -> None:
    """What a wound roll does to the monster."""
    attack = fight.pop()
    assert isinstance(attack, Attacking)
    attacker, found = fight.survivor(attack.attacker), step.occasion
    weapon = attacks.weapon_of(fight, attack, found)
    wounded, critical = step.wounded and not step.prevented, step.critical and not step.prevented
    savage = bool(wounded and critical and weapon.rating("savage") and not attack.savaged)
    dealt = wounded * (1 + weapon.rating("devastating") + savage)
    if wounded:
        wounds.wound(fight, dealt, attacker.key, weapon.name)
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
    found, name = replace(step.occasion, amount=attack.wounds if attack else 0), ""
    if step.card is not None:
        location = fight.sheet.hit_locations[step.card]
        name, own = location.name, Script((), (key,), occasion=found, source=location.name, outlasts=True)
        if not location.printed:
            steps = (location.wound if step.wounded else location.failure) + location.reflex
        if step.critical and location.persistent:
            fight.then(PutAway(step.card, "in_play"))
        else:
            fight.then(PutAway(step.card, "removed" if step.wounded and location.breaks else "discard"))
        if step.critical:
            fight.then(*[Opportunity("A critical wound has landed.")] * (not fight.state.outcome))
            fight.then(replace(own, steps=location.critical or ()))
        if step.wounded and fight.state.monster.dead:
            fight.then(replace(own, steps=location.killing))
    if step.critical or steps == () or fight.state.monster.knocked_down or fight.state.outcome:
        return
    if attack and attack.no_reactions:
        fight.soon(Reaction(key, steps, prevented=True))
    else:
        moments.before(fight, Reaction(key, steps, name, found), "reaction", key, **attacks.details(step.occasion))


def react(fight: Fight, step: Reaction) -> None:
    if step.prevented and step.steps is None:
        notices.remind(fight, step.attacker, "attack", "The monster does not react to this hit location.", "reaction")
    elif step.prevented:
        fight.say("The monster does not react.")
    elif step.steps:
        script = Script(step.steps, (step.attacker,), occasion=step.occasion, reaction=True, source=step.source)
        fight.then(Opportunity("The monster is about to react."), script)


def put_away(fight: Fight, step: PutAway) -> None:
    fight.change(hit_locations=fight.state.hit_locations.moved(step.card, step.pile))
    location = fight.sheet.hit_locations[step.card]
    name = (step.pile == "in_play" and location.injury) or location.name
    if step.pile != "discard":
        fight.say(f"{name} {'is a persistent injury' if step.pile == 'in_play' else 'is archived'}.")
