"""A monster's attack: to hit, Block, location dice, Dodge, and damage."""

from dataclasses import replace

from showdowns.engine import harm
from showdowns.engine.amounts import formula
from showdowns.engine.fight import Fight
from showdowns.engine.monster.effects import Attack
from showdowns.engine.state import Option
from showdowns.engine.steps import MonsterHits, Script
from showdowns.engine.survivors import survival
from showdowns.engine.survivors.numbers import needed
from showdowns.engine.words import Attribute, Location, Statistic, SurvivalAction, counted, listed


def attack(fight: Fight, profile: Attack, key: str) -> None:
    target, monster = fight.survivor(key), fight.state.monster
    if fight.on_board and fight.distance(target) > profile.reach:
        fight.say(f"{target.name} is out of the monster’s reach.")
        return
    dice = min(max(profile.speed + fight.statistic(Statistic.SPEED), 1), 30)
    evasion = fight.attribute(target, Attribute.EVASION)
    hits_on = needed(profile.accuracy + evasion - fight.statistic(Statistic.ACCURACY))
    damage = max(formula(profile.damage).total(fight.sheet.level) + fight.statistic(Statistic.DAMAGE), 1)
    faces = fight.roll(dice, f"{fight.sheet.name} attacks {target.name}: {hits_on}+ to hit, {damage} damage each.")
    hits = sum(face >= hits_on for face in faces)
    if fight.on_board and not monster.area.faces(monster.facing, target.space):
        fight.change_monster(facing=monster.area.direction_to(target.space.area))
    scored = counted(hits, "hit") if hits else "no hits"
    fight.say(f"{fight.sheet.name} attacks {target.name}, needs {hits_on}+ and scores {scored}.", faces)
    if target.blocking:
        fight.change_survivor(key, blocking=0)
        fight.say(f"{target.name} blocks {counted(min(hits, target.blocking), 'hit')}.")
    if hits > target.blocking:
        fight.then(MonsterHits(key, hits - target.blocking, damage, profile.effects))


def resolve_hits(fight: Fight, hits: MonsterHits) -> None:
    target = fight.survivor(hits.target)
    if target.dead:
        return
    if hits.unrolled:
        locations = fight.roll_locations(hits.unrolled, f"Where is {target.name} hit?")
        fight.say(f"{target.name} is hit on the {listed(locations)}.")
        fight.then(replace(hits, unrolled=0, locations=locations))
    elif hits.may_dodge and not survival.why_not(fight, target, SurvivalAction.DODGE):
        _offer_dodge(fight, hits)
    elif hits.locations:
        location = _next_location(fight, hits)
        fight.then(replace(hits, may_dodge=False, locations=_without(hits.locations, location)))
        harm.damage(fight, target.key, location, hits.damage)
    else:
        fight.then(Script(hits.effects, target.key))


def _offer_dodge(fight: Fight, hits: MonsterHits) -> None:
    target, severe = fight.survivor(hits.target), _severe(fight, hits)
    options = [
        Option(location, f"Dodge the {location} hit{' (severe)' if location in severe else ''}")
        for location in dict.fromkeys(hits.locations)
    ]
    text = f"{target.name} is hit on the {listed(hits.locations)} for {hits.damage} damage. Spend 1 survival to dodge?"
    choice = fight.choose(text, [*options, Option("take", "Take the damage")], target.key)
    locations = hits.locations
    if choice != "take":
        survival.pay(fight, target, SurvivalAction.DODGE)
        fight.say(f"{target.name} dodges the {choice} hit.")
        locations = _without(locations, Location(choice))
    if locations:
        fight.then(replace(hits, may_dodge=False, locations=locations))


def _next_location(fight: Fight, hits: MonsterHits) -> Location:
    """The target chooses the order, which matters only between severe injuries."""
    severe = _severe(fight, hits)
    if harmless := [location for location in hits.locations if location not in severe]:
        return harmless[0]
    options = [Option(location, location.title()) for location in severe]
    return Location(fight.choose("Which hit is resolved first?", options, hits.target))


def _severe(fight: Fight, hits: MonsterHits) -> list[Location]:
    target = fight.survivor(hits.target)
    return [
        location
        for location in dict.fromkeys(hits.locations)
        if hits.damage * hits.locations.count(location) > harm.absorbs(target, location)
    ]


def _without(locations: tuple[Location, ...], one: Location) -> tuple[Location, ...]:
    index = locations.index(one)
    return locations[:index] + locations[index + 1 :]
