"""The result of a showdown that the app did not run."""

from typing import Literal

from campaigns.commands.values import Keys, survivors_of
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Name
from campaigns.models import Kind, Settlement
from campaigns.rules import hunt
from showdowns.bridge import results


@command("showdown.record")
def record(
    settlement: Settlement,
    monster: Name,
    level: Name,
    outcome: Literal["victory", "defeat"],
    party: Keys = (),
    died: Keys = (),
    wounded: Keys = (),
    special: bool = False,
    seen: Id | None = None,
) -> str:
    """Record a showdown that was fought at the table, and play its aftermath.

    `wounded` are those who wounded the monster with their weapon type. `seen` is the number of showdowns on record when
    the player began, so that a result entered on two phones counts once.
    """
    if seen not in (None, settlement.encounters.count()):
        raise Refused(f"Someone has just recorded a result: {settlement.encounters.last()}.")
    card = settlement.catalogue.find_or_add(monster, Kind.MONSTER)
    fought, fallen, proficient = (survivors_of(settlement, keys) for keys in (party, died, wounded))
    result = results.Result(
        card, hunt.find_level(card, level), outcome == "victory", fought, fallen, proficient, special
    )
    results.record(settlement, result)
    return settlement.get_absolute_url()
