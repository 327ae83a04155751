"""The rules that gear prints by name, such as Paired or Reach 2."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

# What each does, where {n} is its number. The gear grid and the engine apply all of them.
NAMED_RULES = {
    "accessory": "It may be worn as well as armor at its location.",
    "activation limit": "It can be activated {n} times in a showdown.",
    "ammo - bow": "It needs a bow in the grid, and has that bow’s range.",
    "barbed": "Each perfect hit gives +{n} strength until the attack ends.",
    "block": "For an activation, ignore {n} of the hits of the next attack on you, until your next act.",
    "cumbersome": "Activating it takes a movement too.",
    "cursed": "It never leaves the grid, and is archived when its bearer dies.",
    "deadly": "+{n} luck with it.",
    "deflect": "For an activation, ignore the next {n} hits on you. It replaces a Block.",
    "devastating": "Each wound causes {n} more.",
    "early iron": "If any attack die is a 1, the attack ends with no hits.",
    "frail": "After a wound roll on a Super-dense location, it is archived when the attack ends.",
    "irreplaceable": "It is archived when its bearer dies.",
    "outfit": "It stands in for a missing piece of an armor set whose material it shares.",
    "paired": "With a second one in the grid, add that one’s speed.",
    "range": "It attacks from up to {n} spaces away, with a line of sight.",
    "reach": "It attacks from up to {n} spaces away.",
    "savage": "The first critical wound of an attack causes 1 more wound.",
    "selfish": "It cannot share a grid with gear that has the keyword “other”.",
    "sentient": "Only the insane can activate it.",
    "sharp": "Add 1d10 strength to each wound roll.",
    "slow": "Its speed is 1, whatever the modifiers.",
    "sunder": "A perfect hit costs the monster 1 toughness until the round ends.",
    "unique": "A settlement can have only one.",
    "unwieldy": "Each attack die of 1 deals the attacker 1 damage, at a rolled location.",
    "vital": "It must depart with the party.",
}


@lru_cache(maxsize=1024)
def split(rule: str) -> tuple[str, int]:
    """A rule's name and its number, which is 1 if it prints none.

    >>> split("Range: 6"), split("Deadly")
    (('range', 6), ('deadly', 1))
    """
    match = re.fullmatch(r"(.*?):? ?([0-9]{1,3})?", rule.strip().lower(), re.DOTALL)
    assert match
    return match[1], int(match[2] or 1)


@lru_cache(maxsize=1024)
def ratings(rules: tuple[str, ...]) -> Mapping[str, int]:
    """
    >>> ratings(("Range: 6", "Deadly", "Deadly 2"))
    {'range': 6, 'deadly': 3}
    """
    found: Counter[str] = Counter()
    for name, number in map(split, rules):
        found[name] += number
    return dict(found)


def is_known(rule: str) -> bool:
    return split(rule)[0] in NAMED_RULES


def explain(rule: str) -> str:
    name, number = split(rule)
    return f"{rule}: {NAMED_RULES.get(name, 'The app does not apply this rule.').format(n=number)}"
