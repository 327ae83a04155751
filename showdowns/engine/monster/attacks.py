"""A monster's attack: to hit, Block, location dice, Dodge, and damage."""

from dataclasses import replace

from campaigns.language.questions import Option
from campaigns.language.words import Location, SurvivalAction, counted, listed
from showdowns.engine import lapsing, moments
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Hit, MonsterAttack, Occasion, Script
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import harm, survival
from showdowns.engine.survivors.changes import without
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
        locations = fight.roll_locations(attack.hits, f"Where is {target.name} hit?")
        fight.say(f"{target.name} is hit on the {listed(locations)}.")
        fight.then(replace(attack, stage="dodging", locations=locations))
        for location in locations:
            harm.hit(fight, target.key, location, attack.damage, in_attack=True)
    elif attack.stage == "dodging":
        _offer_dodge(fight, attack, target)
    elif attack.locations:
        location = _next_location(fight, attack)
        fight.then(replace(attack, locations=without(attack.locations, location)))
        harm.damage(fight, target.key, location, attack.damage, *ATTACK)
    else:
        fight.then(Script(attack.steps, (target.key,)), replace(attack, stage="over"))


def _roll_to_hit(fight: Fight, attack: MonsterAttack, target: Survivor) -> None:
    monster, name = fight.state.monster, fight.sheet.name
    dice = min(max(attack.speed + fight.statistic(Statistic.SPEED), 1), MOST_DICE)
    evasion = fight.view(target, Occasion(about=ATTACK)).total("evasion")
    hits_on = needed(attack.accuracy + evasion.value - fight.statistic(Statistic.ACCURACY))
    damage = max(attack.damage + fight.statistic(Statistic.DAMAGE), 1)
    text = f"{name} attacks {target.name}: {hits_on}+ to hit, {damage} damage each."
    faces = fight.roll(dice, text, hint=" ".join(evasion.left_out))
    hits = sum(face >= hits_on for face in faces)
    if fight.on_board and not monster.area.faces(monster.facing, target.space):
        fight.change_monster(facing=monster.area.direction_to(target.space.area))
    scored = counted(hits, "hit") if hits else "no hits"
    fight.say(f"{name} attacks {target.name}, needs {hits_on}+ and scores {scored}.", faces)
    hits -= _ward_off(fight, target, hits)
    fight.then(replace(attack, stage="locating" if hits else "over", hits=hits, damage=damage))


def _ward_off(fight: Fight, target: Survivor, hits: int) -> int:
    """A Block is spent by any attack, and a deflect token only by a hit."""
    blocked = min(hits, target.blocking)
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
    if not attack.locations or survival.why_not(fight, target, SurvivalAction.DODGE):
        fight.then(replace(attack, stage="damaging" if attack.locations else "over"))
        return
    severe, cost = _severe(fight, attack), survival.cost_of(fight, target, SurvivalAction.DODGE)
    options = [
        Option(location, f"Dodge the {location} hit{' (severe)' if location in severe else ''}")
        for location in dict.fromkeys(attack.locations)
    ]
    hit = f"{target.name} is hit on the {listed(attack.locations)} for {attack.damage} damage."
    choice = fight.choose(
        f"{hit} Spend {cost} survival to dodge?", [*options, Option("take", "Take the damage")], target.key
    )
    if choice == "take":
        fight.then(replace(attack, stage="damaging"))
        return
    fight.say(f"{target.name} dodges the {choice} hit.")
    fight.then(replace(attack, locations=without(attack.locations, Location(choice))))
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
        if harm.suffered(fight, target, location, attack.damage, *ATTACK).value * attack.locations.count(location)
        > harm.absorbs(fight, target, location)
    ]
