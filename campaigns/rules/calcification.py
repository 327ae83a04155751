"""Mineral gear is buried in Underground Sow, and comes up calcified or ruined in Black Harvest."""

from campaigns.ledger.actions import tell
from campaigns.ledger.remembering import rows_of
from campaigns.models import BuriedGear, Card, Kind, Settlement, Survivor
from campaigns.rules import grid, sets, storage

SET = "Dung Beetle Knight"
MINERAL = "mineral"
HARVEST = "Black Harvest"


def is_in_play(settlement: Settlement) -> bool:
    return SET in sets.chosen(settlement) or bool(rows_of(settlement, BuriedGear))


def calcified_side(settlement: Settlement, card: Card) -> Card | None:
    return settlement.catalogue.find(card.calcifies_to, Kind.GEAR) if card.calcifies_to else None


def bury(settlement: Settlement, card: Card, embalmer: Survivor | None, carrier: Survivor | None = None) -> None:
    """Bury a piece from storage, or from its carrier's grid."""
    position = next((at for at, held in carrier.grid.items() if held == card), None) if carrier else None
    if carrier and position is not None:
        grid.set_slot(carrier, position, None)
    else:
        storage.move(settlement, card, -1)
    BuriedGear.objects.create(settlement=settlement, card=card, embalmer=embalmer, buried_year=settlement.year)
    tell(f"{card} is buried.")


def calcify(piece: BuriedGear, restorer: Survivor | None) -> None:
    settlement = piece.settlement
    card = settlement.catalogue[piece.card_id]
    piece.change(fate=BuriedGear.Fate.CALCIFIED, restorer=restorer, unburied_year=settlement.year)
    name = card.calcifies_to or f"Calcified {card}"[:100]
    tell(f"{card} has calcified.")
    storage.add(settlement, settlement.catalogue.find_or_add(name, Kind.GEAR))


def ruin(piece: BuriedGear, restorer: Survivor | None) -> None:
    piece.change(fate=BuriedGear.Fate.RUINED, restorer=restorer, unburied_year=piece.settlement.year)
    tell(f"{piece.settlement.catalogue[piece.card_id]} is ruined.")
