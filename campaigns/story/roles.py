"""The roles that every event can name, without a step having cast them."""

from collections.abc import Callable

from campaigns.models import Settlement, Survivor
from campaigns.rules import hunt_track


def _newborn(settlement: Settlement) -> list[Survivor]:
    """The last child that was born, and its twin."""
    children = list(settlement.survivors.exclude(mother=None, father=None).order_by("-pk")[:2])
    births = [(child.mother_id, child.father_id, child.born_year) for child in children]
    return settlement.roster.adopt(children[: 1 + (len(births) == 2 and births[0] == births[1])])


def _parents(settlement: Settlement) -> list[Survivor]:
    return settlement.roster.where(pk__in=[pk for it in _newborn(settlement) for pk in (it.mother_id, it.father_id)])


BUILT_IN: dict[str, Callable[[Settlement], list[Survivor]]] = {
    "revealer": lambda settlement: list(filter(None, [hunt_track.revealer(settlement)])),
    "newborn": _newborn,
    "parents": _parents,
}
# An aftermath is given these: who dealt the killing blow, and who has gained weapon proficiency.
OF_AFTERMATH = ("killer", "trained")


def find(settlement: Settlement, role: str) -> list[Survivor]:
    return BUILT_IN[role](settlement) if role in BUILT_IN else []
