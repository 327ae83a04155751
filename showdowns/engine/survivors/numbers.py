"""The numbers that an attack needs, and its exact chances. The dice are judged by the same figures that are shown."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb

from showdowns.engine.board import sight
from showdowns.engine.board.terrain import obstacles
from showdowns.engine.dice import LANTERN
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import HitLocation, Weapon
from showdowns.engine.state import Survivor
from showdowns.engine.words import Attribute, Statistic, Talent

FACES = range(1, LANTERN + 1)
ORDINARY = HitLocation("hit location", critical=())
HIGH_GROUND = 2  # range and accuracy, for a ranged weapon on top of a tile


def needed(number: int) -> int:
    """A 1 always fails and a lantern always succeeds."""
    return min(max(number, 2), LANTERN)


@dataclass(frozen=True)
class Numbers:
    dice: int
    hits_on: int
    to_beat: int  # toughness less strength
    critical_on: int | None
    sharp: bool = False
    sunders: bool = False  # a perfect hit would lower the monster's toughness

    @property
    def wounds_on(self) -> int:
        """Without a critical, and before a Sharp weapon's extra die."""
        return needed(self.to_beat)

    def is_critical(self, location: HitLocation, face: int) -> bool:
        possible = location.critical is not None or location.parry
        return possible and self.critical_on is not None and face >= self.critical_on

    def wounds(self, location: HitLocation, face: int, sharp_face: int = 0) -> bool:
        if location.impervious:
            return False
        if self.is_critical(location, face):
            return True
        return not location.parry and face >= needed(self.to_beat - sharp_face)

    def percent(self, location: HitLocation = ORDINARY) -> int:
        """The chance that one wound roll succeeds, which is always a whole percentage."""
        return _percent(self, location.impervious, location.parry, location.critical is not None)


@lru_cache(maxsize=1024)
def _percent(numbers: Numbers, impervious: bool, parry: bool, critical: bool) -> int:
    location = HitLocation("", impervious=impervious, parry=parry, critical=() if critical else None)
    return sum(numbers.wounds(location, face, extra * numbers.sharp) for face in FACES for extra in FACES)


def for_attack(scene: Scene, survivor: Survivor, weapon: Weapon, blind_spot: bool = False) -> Numbers:
    """With miniatures the players say whether it is from the blind spot."""
    unseen = scene.has(survivor, Talent.ZERO_PRESENCE)
    behind = unseen or (survivor.space in scene.blind_spot if scene.on_board else blind_spot)
    partner = scene.partner(survivor, weapon)
    speed = weapon.speed + (partner.speed if partner else 0) + scene.attribute(survivor, Attribute.SPEED)
    accuracy = scene.attribute(survivor, Attribute.ACCURACY) + behind + _high_ground(scene, survivor, weapon)
    strength = weapon.strength + scene.attribute(survivor, Attribute.STRENGTH) + unseen
    luck = scene.attribute(survivor, Attribute.LUCK) + weapon.rating("deadly") - scene.statistic(Statistic.LUCK)
    monster = scene.state.monster
    return Numbers(
        dice=1 if weapon.rating("slow") else min(max(speed, 1), 30),
        hits_on=3 if monster.knocked_down else needed(weapon.accuracy + scene.statistic(Statistic.EVASION) - accuracy),
        to_beat=scene.statistic(Statistic.TOUGHNESS) - strength,
        critical_on=needed(LANTERN - luck) if luck >= 0 else None,
        sharp=bool(weapon.rating("sharp")),
        sunders=bool(weapon.rating("sunder")) and not monster.sundered and scene.statistic(Statistic.TOUGHNESS) > 1,
    )


def _high_ground(scene: Scene, survivor: Survivor, weapon: Weapon) -> int:
    on_top = weapon.rating("range") and any(tile.kind.climbable for tile in scene.tiles_under(survivor))
    return HIGH_GROUND if on_top else 0


def out_of_reach(scene: Scene, survivor: Survivor, weapon: Weapon) -> str | None:
    """Why the weapon cannot reach the monster from here. Obstacles stop a ranged attack, but not Reach."""
    distance = scene.distance(survivor)
    if not scene.on_board or distance <= max(weapon.rating("reach"), 1):
        return None
    reach = max(weapon.rating("range") + _high_ground(scene, survivor, weapon), weapon.rating("reach"), 1)
    if distance > reach:
        return f"The monster is {distance} spaces away, and {weapon.name} reaches {reach}."
    if not sight.clear_line(survivor.space.area, scene.state.monster.area, obstacles(scene.tiles)):
        return f"An obstacle blocks {survivor.name}’s sight."
    return None


def chance_to_wound(scene: Scene, numbers: Numbers) -> Fraction:
    """The chance of at least one wound from the whole attack, if no reaction cuts it short.

    With the hit locations entered it counts the cards that are left, traps and all, but not their order. Otherwise it
    takes every location to be an ordinary one with a critical effect.
    """
    deck, cards = scene.state.hit_locations, scene.sheet.hit_locations
    if not cards:
        return _chance_on_ordinary_locations(numbers)
    return _chance(numbers, [[cards[n] for n in pile] for pile in (deck.draw, deck.discard)])


@lru_cache(maxsize=1024)
def _chance_on_ordinary_locations(numbers: Numbers) -> Fraction:
    return _chance(numbers, [[ORDINARY] * numbers.dice])


def _chance(numbers: Numbers, piles: list[list[HitLocation]]) -> Fraction:
    hit = Fraction(LANTERN + 1 - numbers.hits_on, LANTERN)
    plain = hit - Fraction(1, LANTERN)  # a hit that is not perfect
    sundered = replace(numbers, to_beat=numbers.to_beat - numbers.sunders)
    total = Fraction(0)
    for hits in range(1, numbers.dice + 1):
        ways = comb(numbers.dice, hits) * (1 - hit) ** (numbers.dice - hits)
        if numbers.sunders:
            total += ways * plain**hits * _any_wound(numbers, piles, hits)
            total += ways * (hit**hits - plain**hits) * _any_wound(sundered, piles, hits)
        else:
            total += ways * hit**hits * _any_wound(numbers, piles, hits)
    return total


def _any_wound(numbers: Numbers, piles: list[list[HitLocation]], hits: int) -> Fraction:
    """The chance that so many cards hold no trap, less the chance that they hold none and every roll fails."""
    no_trap = no_wound = Fraction(1)
    for pile in piles:
        drawn = min(hits, len(pile))
        hits -= drawn
        safe = [card for card in pile if card.trap is None]
        failures = [1] + [0] * drawn  # summed over every hand of each size, in percent for each card
        for card in safe:
            fails = 100 - numbers.percent(card)
            for size in range(drawn, 0, -1):
                failures[size] += failures[size - 1] * fails
        hands = comb(len(pile), drawn)
        no_trap *= Fraction(comb(len(safe), drawn), hands)
        no_wound *= Fraction(failures[drawn], hands * 100**drawn)
    return no_trap - no_wound
