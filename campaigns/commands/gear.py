"""Storage, gear grids and loadouts."""

from typing import Literal

from campaigns.commands.values import AttributeName, Key, Slot
from campaigns.language.words import signed
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Maybe, Name, Number
from campaigns.models import GRID_SIZE, STORED, Kind, Loadout, Settlement
from campaigns.rules import fitting, grid, storage


@command("storage.change")
def change_stock(
    settlement: Settlement, card: Name, by: Number = 1, kind: Literal["resource", "gear"] = "resource"
) -> None:
    """Add to storage, or take from it. `kind` describes a name that no pack knows."""
    if by:
        catalogue = settlement.catalogue
        found = catalogue.find(card, kind) or catalogue.find_or_add(card, kind, *STORED)
        tell(f"{signed(by)} {found} (now {storage.move(settlement, found, by)}).")


@command("grid.equip")
def equip(settlement: Settlement, survivor: Key, card: Name, slot: Maybe[Slot] = None, fit: bool = False) -> None:
    """Put gear from storage in a slot, or in the first empty one.

    With `fit` and no slot, armor takes the place of what covers its location, and other gear goes where it completes
    the most affinities.
    """
    found, gear = settlement.roster[survivor], settlement.catalogue.find_or_add(card, Kind.GEAR)
    if slot is None and fit:
        slot = fitting.best_slot(found, gear)
    elif slot is None:
        slot = next((at for at in range(GRID_SIZE) if at not in found.grid), None)
    if slot is None:
        raise Refused(f"{found}’s grid is full. Choose the slot to replace.")
    grid.equip(found, slot, gear)


@command("grid.unequip")
def unequip(settlement: Settlement, survivor: Key, slot: Slot) -> None:
    """Return a slot's gear to storage."""
    grid.unequip(settlement.roster[survivor], slot)


@command("grid.archive")
def archive(settlement: Settlement, survivor: Key, slot: Slot) -> None:
    """A slot's gear is lost."""
    grid.archive(settlement.roster[survivor], slot)


@command("grid.swap")
def swap(settlement: Settlement, survivor: Key, slot: Slot, other: Slot) -> None:
    """Move gear to another slot, changing places with what is there."""
    grid.swap(settlement.roster[survivor], slot, other)


@command("grid.empty")
def empty(settlement: Settlement, survivor: Key) -> None:
    """Return all of a survivor's gear to storage."""
    grid.wear(settlement.roster[survivor], [])


@command("grid.take_over")
def take_over(settlement: Settlement, survivor: Key, holder: Key) -> None:
    """Wear all of another survivor's gear, laid out as it is. What was worn goes to storage."""
    grid.take_over(settlement.roster[survivor], settlement.roster[holder])


@command("grid.adjust")
def adjust(
    settlement: Settlement,
    survivor: Key,
    what: Literal["head", "arms", "body", "waist", "legs", "red", "green", "blue", AttributeName],
    by: Number,
) -> None:
    """Adjust by hand what the cards give: the armor at a hit location, an affinity, or an attribute."""
    found = settlement.roster[survivor]
    totals = found.adjustments | {what: max(-99, min(99, found.adjustments.get(what, 0) + by))}
    found.change(adjustments={name: total for name, total in totals.items() if total})
    tell(f"{found}: {signed(totals[what])} {what} by hand.")


@command("loadout.save")
def save_loadout(settlement: Settlement, survivor: Key, name: Name) -> None:
    """Save a survivor's grid under a name."""
    held = settlement.roster[survivor].grid
    gear = [held[slot].name if slot in held else None for slot in range(GRID_SIZE)]
    Loadout.objects.update_or_create(settlement=settlement, name=name, defaults={"gear": gear})
    tell(f"Saved the loadout {name}.")


def _loadout(settlement: Settlement, name: str) -> Loadout:
    loadout = settlement.loadouts.filter(name=name).first()
    if loadout is None:
        raise Refused(f"No loadout is called {name}.")
    return loadout


@command("loadout.wear")
def wear_loadout(settlement: Settlement, survivor: Key, name: Name) -> None:
    """Fill a survivor's grid from a saved loadout."""
    found = settlement.roster[survivor]
    tell(f"{found} puts on the loadout {name}.")
    grid.wear(found, _loadout(settlement, name).gear)


@command("loadout.remove")
def remove_loadout(settlement: Settlement, name: Name) -> None:
    """Forget a saved loadout."""
    _loadout(settlement, name).delete()
    tell(f"Removed the loadout {name}.")
