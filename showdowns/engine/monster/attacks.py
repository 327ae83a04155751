"""A monster's attack: to hit, Block, location dice, Dodge, and damage."""

from collections import Counter
from dataclasses import replace

from campaigns.language.questions import Option
from campaigns.language.steps.base import Steps, walk
from campaigns.language.words import Location, SurvivalAction, counted, listed
from showdowns.engine import lapsing, moments
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Hit, MonsterAttack, Occasion, Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import harm, survival
from showdowns.engine.survivors.changes import set_armor, without
from showdowns.engine.survivors.numbers import MOST_DICE, needed
from showdowns.engine.words import MONSTER, Statistic

ATTACK = ("attack",)


def begin(fight: Fight, attack: MonsterAttack) -> None:
    lapsing.begin_attack(fight)
    fight.then(attack)
    moments.report(fight, "attacked", attack.survivor, about=ATTACK)


def resolve(fight: Fight, attack: MonsterAttack) -> None:
    target = fight.survivor(attack.survivor)
    if target.dead or attack.stage == "over":
        lapsing.end_attack(fight, MONSTER)
    elif attack.stage == "rolling":
        _roll_to_hit(fight, attack, target)
    elif attack.stage == "locating":
        _locate(fight, attack, target)
    elif attack.stage == "dodging":
        _offer_dodge(fight, attack, target)
    elif attack.before:
        fight.then(_script(attack, attack.before), replace(attack, before=()))
    elif attack.locations and attack.damage is not None:
        location = _next_location(fight, attack)
        fight.then(replace(attack, locations=without(attack.locations, location)))
        if attack.strips:
            set_armor(fight, target.key, location, 0)
        harm.damage(fight, target.key, location, attack.damage, *ATTACK)
    else:
        fight.then(_script(attack, attack.steps), replace(attack, stage="over"))
        if attack.damage is not None:
            moments.report(fight, "attack_damage", target.key, about=ATTACK, amount=attack.hits)


def _script(attack: MonsterAttack, steps: Steps) -> Script:
    """Its amount is the number of hits that have landed."""
    return Script(steps, (attack.survivor,), occasion=Occasion(amount=attack.hits), source=attack.source)


def hits_on(scene: Scene, target: Survivor, accuracy: int) -> int:
    """What a die of an attack profile needs against a survivor."""
    view = scene.view(target, Occasion(about=ATTACK))
    return needed(accuracy + view.total("evasion").value - scene.statistic(Statistic.ACCURACY, view))


def coming_hits_on(scene: Scene, survivor: Survivor) -> int | None:
    """The same for the attack under way, or else for the next one on the card that is being performed."""
    for step in scene.state.pending if not survivor.dead else ():
        profiles = [step] if isinstance(step, MonsterAttack) else walk(step.steps) if isinstance(step, Script) else ()
        for accuracy in (getattr(each, "accuracy", None) for each in profiles):
            if accuracy is not None:
                return hits_on(scene, survivor, accuracy)
    return None


def _roll_to_hit(fight: Fight, attack: MonsterAttack, target: Survivor) -> None:
    fight.then(attack)  # its modifiers hold while it is on the stack
    monster, name, view = fight.state.monster, fight.sheet.name, fight.view(target, Occasion(about=ATTACK))
    dice = attack.more_dice or min(max(attack.speed + fight.statistic(Statistic.SPEED, view), 1), MOST_DICE)
    needs, damage = hits_on(fight, target, attack.accuracy), attack.damage
    if damage is not None:
        damage = max(damage + fight.statistic(Statistic.DAMAGE, view), 1)
    text = f"{name} attacks {target.name}: {needs}+ to hit{f', {damage} damage each' if damage else ''}."
    faces = fight.roll(dice, text, hint=" ".join(view.total("evasion").left_out))
    scored = sum(face >= needs for face in faces)
    if attack.turning and fight.on_board and not monster.area.faces(monster.facing, target.space):
        fight.change_monster(facing=monster.area.direction_to(target.space.area))
    fight.say(
        f"{name} attacks {target.name}, needs {needs}+ and scores {counted(scored, 'hit') if scored else 'no hits'}.",
        faces,
    )
    attack, hits = fight.nearest(MonsterAttack) or attack, attack.hits + scored
    if attack.relentless and scored and hits < MOST_DICE:
        fight.amend(attack, hits=hits, more_dice=scored)
        return
    hits -= _ward_off(fight, target, hits)
    fight.amend(attack, stage="locating" if hits else "over", hits=hits, damage=damage)


def _locate(fight: Fight, attack: MonsterAttack, target: Survivor) -> None:
    if attack.always:
        locations = (attack.always,) * attack.hits
    else:
        locations = fight.roll_locations(attack.hits, f"Where is {target.name} hit?")
    fight.say(f"{target.name} is hit on the {_struck(locations)}.")
    fight.then(replace(attack, stage="dodging", locations=locations))
    for location in locations:
        harm.hit(fight, target.key, location, attack.damage or 0, in_attack=True)


def _struck(locations: tuple[Location, ...]) -> str:
    return listed(f"{where} ({hits} hits)" if hits > 1 else where for where, hits in Counter(locations).items())


def _ward_off(fight: Fight, target: Survivor, hits: int) -> int:
    """A Block is spent by any attack, and a deflect token only by a hit."""
    blocked = 0 if fight.view(target).forbids("block") else min(hits, target.blocking)
    deflected = min(hits - blocked, target.deflecting)
    fight.change_survivor(target.key, blocking=0, deflecting=target.deflecting - deflected)
    if target.blocking:
        fight.say(f"{target.name} blocks {counted(blocked, 'hit')}.")
    if deflected:
        fight.say(f"{target.name} deflects {counted(deflected, 'hit')}.")
    for _ in range(blocked):
        moments.report(fight, "blocked", target.key, about=ATTACK, gear=target.shield)
    return blocked + deflected


def resolve_hit(fight: Fight, hit: Hit) -> None:
    """The cards have had their say about one hit."""
    attack = fight.nearest(MonsterAttack)
    if hit.damage is not None:
        if not hit.prevented:
            harm.damage(fight, hit.survivor, hit.location, hit.damage, *ATTACK)
    elif hit.prevented and attack and hit.location in attack.locations:
        fight.amend(attack, locations=without(attack.locations, hit.location))


def _offer_dodge(fight: Fight, attack: MonsterAttack, target: Survivor) -> None:
    """Again and again, for one who may dodge more than once."""
    fight.then(replace(attack, hits=len(attack.locations)))  # its modifiers may forbid a dodge
    attack = fight.nearest(MonsterAttack) or attack
    if not attack.locations or survival.why_not(fight, target, SurvivalAction.DODGE):
        fight.amend(attack, stage="damaging" if attack.locations else "over")
        return
    severe, cost = _severe(fight, attack), survival.cost_of(fight, target, SurvivalAction.DODGE)
    options = [
        Option(location, f"Dodge the {location} hit{' (severe)' if location in severe else ''}")
        for location in dict.fromkeys(attack.locations)
    ]
    damage = f" for {attack.damage} damage{' each' * (len(attack.locations) > 1)}" if attack.damage else ""
    hit = f"{target.name} is hit on the {_struck(attack.locations)}{damage}."
    choice = fight.choose(
        f"{hit} Spend {cost} survival to dodge?", [*options, Option("take", "Take the damage")], target.key
    )
    if choice == "take":
        fight.amend(attack, stage="damaging")
        return
    fight.say(f"{target.name} dodges the {choice} hit.")
    fight.amend(attack, locations=without(attack.locations, Location(choice)))
    survival.pay(fight, target, SurvivalAction.DODGE)


def _next_location(fight: Fight, attack: MonsterAttack) -> Location:
    """The target chooses the order, which matters only between severe injuries."""
    severe = _severe(fight, attack)
    if harmless := [location for location in attack.locations if location not in severe]:
        return harmless[0]
    options = [Option(location, location.title()) for location in severe]
    return Location(fight.choose("Which hit is resolved first?", options, attack.survivor))


def _severe(fight: Fight, attack: MonsterAttack) -> list[Location]:
    target = fight.survivor(attack.survivor)
    return [
        location
        for location in dict.fromkeys(attack.locations)
        if harm.suffered(fight, target, location, attack.damage or 0, *ATTACK).value * attack.locations.count(location)
        > harm.absorbs(fight, target, location) - attack.strips * fight.armor(target, location).value
    ]
