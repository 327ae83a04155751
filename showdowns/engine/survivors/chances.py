"""The exact chances of an attack, from the cards that are left but not from their order."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import comb

from showdowns.engine.dice import LANTERN
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import HitLocation
from showdowns.engine.survivors.numbers import ORDINARY, Numbers

# The deck and its discards. Each is its size, and for each card that is no trap the percentage that fails to wound it.
Piles = tuple[tuple[int, tuple[int, ...]], ...]


def _piles(scene: Scene) -> list[list[HitLocation]]:
    deck, cards = scene.state.hit_locations, scene.sheet.hit_locations
    return [[cards[number] for number in pile] for pile in (deck.draw, deck.discard)]


def chance_of_trap(scene: Scene, hits: int) -> Fraction:
    """The chance that a trap is among so many cards."""
    safe = Fraction(1)
    for pile in _piles(scene):
        drawn = min(hits, len(pile))
        hits -= drawn
        safe *= Fraction(comb(sum(card.trap is None for card in pile), drawn), comb(len(pile), drawn))
    return 1 - safe


def chance_to_wound(scene: Scene, numbers: Numbers) -> Fraction:
    """The chance of at least one wound from the whole attack, if no card cuts it short.

    With the hit locations entered it counts the cards that are left, traps and all. Otherwise it takes every location
    to be an ordinary one with a critical effect.
    """
    piles = _piles(scene) if scene.sheet.hit_locations else [[ORDINARY] * numbers.dice]

    def failing(needs: Numbers) -> Piles:
        return tuple(
            (len(pile), tuple(sorted(100 - needs.percent(card) for card in pile if card.trap is None)))
            for pile in piles
        )

    usual = failing(numbers)
    sundered = failing(replace(numbers, to_beat=numbers.to_beat - 1)) if numbers.sunders else usual
    return _chance(numbers.dice, numbers.hits_on, numbers.perfect_on, usual, sundered)


@lru_cache(maxsize=1024)
def _chance(dice: int, hits_on: int, perfect_on: int, usual: Piles, after_a_perfect_hit: Piles) -> Fraction:
    hit = Fraction(LANTERN + 1 - hits_on, LANTERN)
    plain = max(hit - Fraction(LANTERN + 1 - perfect_on, LANTERN), Fraction())  # a hit that is not perfect
    total = Fraction(0)
    for hits in range(1, dice + 1):
        ways = comb(dice, hits) * (1 - hit) ** (dice - hits)
        total += ways * plain**hits * _any_wound(usual, hits)
        total += ways * (hit**hits - plain**hits) * _any_wound(after_a_perfect_hit, hits)
    return total


@lru_cache(maxsize=1024)
def _any_wound(piles: Piles, hits: int) -> Fraction:
    """The chance that so many cards hold no trap, less the chance that they hold none and every roll fails."""
    no_trap = no_wound = Fraction(1)
    for size, safe in piles:
        drawn = min(hits, size)
        hits -= drawn
        failures = [1] + [0] * drawn  # summed over every hand of each size, in percent for each card
        for fails in safe:
            for held in range(drawn, 0, -1):
                failures[held] += failures[held - 1] * fails
        hands = comb(size, drawn)
        no_trap *= Fraction(comb(len(safe), drawn), hands)
        no_wound *= Fraction(failures[drawn], hands * 100**drawn)
    return no_trap - no_wound
