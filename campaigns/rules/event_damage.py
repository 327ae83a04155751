"""Damage outside a fight. A sheet keeps the points by location, and the showdown starts with them."""

from collections.abc import Sequence

from campaigns.language.words import Location, listed
from campaigns.ledger.actions import tell
from campaigns.models import HIT_LOCATIONS, Survivor
from campaigns.rules import snapshots, survivors


def _write(survivor: Survivor, points: dict[str, int]) -> None:
    survivor.change(damage={at: min(taken, 999) for at, taken in (survivor.damage | points).items() if taken > 0})


def _armor(survivor: Survivor, location: str) -> int:
    return snapshots.evaluate(survivor).total(f"{location}_armor").value if location in HIT_LOCATIONS else 0


def hurt(survivor: Survivor, locations: Sequence[str], points: int) -> None:
    _write(survivor, {at: survivor.damage.get(at, 0) + points for at in locations})
    if len(locations) > 1:
        tell(f"{survivor}: {points} event damage to every location.")
    else:
        tell(f"{survivor}: {survivor.damage.get(locations[0], 0)} event damage to the {locations[0]}.")


def hurt_brain(survivor: Survivor, points: int) -> None:
    """Insanity goes at once, since the next event may ask who is insane. What is left over fills the box."""
    points = max(1, snapshots.evaluate(survivor).total("brain_damage", points).value) if points > 0 else 0
    lost = min(points, survivor.insanity)
    survivors.change(survivor, "insanity", -lost, "brain event damage")
    if points > lost:
        _write(survivor, {Location.BRAIN.value: 1})
        tell(f"{survivor}’s brain injury box is filled.")


def strip(survivor: Survivor, location: str) -> None:
    _write(survivor, {location: max(survivor.damage.get(location, 0), _armor(survivor, location))})
    tell(f"{survivor} has no armor left at the {location}.")


def mend(survivor: Survivor, locations: Sequence[str], *, armor: bool) -> int:
    """Clear the injury boxes, and perhaps restore the armor. Returns the armor that was restored."""
    lost = {at: min(survivor.damage.get(at, 0), _armor(survivor, at)) for at in locations}
    _write(survivor, dict.fromkeys(lost, 0) if armor else lost)
    tell(f"{survivor} is mended at the {listed(locations)}." if locations else f"{survivor} has nothing to mend.")
    return sum(lost.values()) if armor else 0
