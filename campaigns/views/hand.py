"""The quick hand, as a page shows it."""

from dataclasses import dataclass

from campaigns.models import ATTRIBUTES, HIT_LOCATIONS, Survivor
from campaigns.story.scene import Scene

NUMBERS = ("survival", "insanity", "courage", "understanding", "hunt_xp", *ATTRIBUTES, "weapon_proficiency", "bleeding")
EFFECTS = {
    "random_art": "Random art",
    "random_disorder": "Random disorder",
    "damage": "Damage",
    "death": "Death",
    "exile": "Exile",
}


@dataclass
class HandView:
    numbers = NUMBERS
    effects = EFFECTS.items()
    locations = ("random", *HIT_LOCATIONS, "brain")

    groups: list[tuple[str, str]]
    likely: list[Survivor]
    others: list[Survivor]


def hand_view(scene: Scene) -> HandView:
    """Those whom the event is about come first, and then the party."""
    settlement = scene.settlement
    living = settlement.roster.first_living(scene.listed, "-departing", "-returning")
    likely = list(dict.fromkeys([*scene.survivors, *(each for each in living if each.departing or each.returning)]))
    groups = {"everyone": "Everyone", "returning": "Returning", "departing": "Departing", "random": "A random one"}
    if settlement.is_away:
        groups = {"departing": "The party", "random_departing": "A random one", "everyone": "Everyone alive"}
    return HandView(list(groups.items()), likely, [each for each in living if each not in likely])
