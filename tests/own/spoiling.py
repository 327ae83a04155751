"""Seeded slips in plain data."""

from copy import deepcopy

ODD = [None, "", "x", "<b>x</b>", "1-3", "die", 0, -1, 7, 10**6, 1.5, True, [], {}, [[]], [{}], ["x"], {"do": "roll"}]


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def spoiled(sound, chance):
    """A copy with one value lost, replaced by an odd one, or replaced by another of its own."""
    copy = deepcopy(sound)
    places = list(_places(copy))
    (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = deepcopy(chance.choice([*ODD, *[other[other_key]] * 4]))
    return copy
