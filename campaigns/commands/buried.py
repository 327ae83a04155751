"""Buried gear, and its harvest, entered by hand."""

from typing import Literal

from campaigns.commands.values import Key, Rank, maybe_survivor
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Maybe, Name
from campaigns.models import BuriedGear, Kind, Settlement
from campaigns.models.settlement import Year
from campaigns.rules import calcification, timeline


@command("buried.add")
def add_buried(settlement: Settlement, card: Name, year: Maybe[Year] = None, embalmer: Maybe[Key] = None) -> None:
    """Enter gear that is already in the ground. Storage does not change."""
    gear = settlement.catalogue.find_or_add(card, Kind.GEAR)
    if calcification.MINERAL not in gear.keywords and not settlement.copying:
        object_to(f"Only mineral gear can be buried, and {gear} is not mineral.")
    who = maybe_survivor(settlement, embalmer)
    BuriedGear.objects.create(settlement=settlement, card=gear, buried_year=year, embalmer=who)
    tell(f"{gear} is entered as buried.")


@command("buried.harvest")
def set_harvest(settlement: Settlement, year: Year, rank: Rank = 1) -> None:
    """Say when the Black Harvest comes, and at what rank."""
    entry = timeline.draft(settlement, year, calcification.HARVEST, f"Added by {settlement.member.user}", rank)
    if coming := timeline.coming(settlement, calcification.HARVEST):
        coming.change(year=year, rank=entry.rank)
        tell(f"{coming} comes in year {year}.")
    else:
        timeline.add(entry)


@command("buried.resolve")
def resolve_buried(settlement: Settlement, piece: Id, fate: Literal["calcified", "ruined", "struck"]) -> None:
    """Say by hand what became of a buried piece, or strike it from the record."""
    found = settlement.burials.filter(pk=piece).first()
    if found is None or (fate != "struck" and found.fate != BuriedGear.Fate.BURIED):
        raise Refused("That piece is no longer buried.")
    if fate == "struck":
        tell(f"{settlement.catalogue[found.card_id]} is struck from the buried gear.")
        found.delete()
    else:
        (calcification.calcify if fate == "calcified" else calcification.ruin)(found, None)
