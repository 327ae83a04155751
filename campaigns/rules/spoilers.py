"""What a group that wants no spoilers has met, and so may read."""

from campaigns.models import Card, GridSlot, Kind, Settlement, Trait, fold
from campaigns.rules import innovations

_NO_SECRET = (Kind.WEAPON_TYPE, Kind.STATUS, Kind.CAMPAIGN, Kind.PHILOSOPHY, Kind.KNOWLEDGE)


class Met:
    """`card in Met(settlement)`. With spoilers allowed, that is every card."""

    def __init__(self, settlement: Settlement) -> None:
        self.hides = settlement.no_spoilers
        if not self.hides:
            return
        held = [model.objects.filter(survivor__settlement=settlement) for model in (Trait, GridSlot)]
        rows = (*held, settlement.stock, settlement.burials)  # storage keeps a row for all that it has ever had
        self.ids = {pk for each in rows for pk in each.values_list("card", flat=True)}
        self.ids |= {card.pk for card in (*settlement.cards(), *innovations.deck(settlement))}
        self.places = {fold(card.name) for card in settlement.cards(Kind.LOCATION)}
        self.catalogue = settlement.catalogue

    def __contains__(self, card: Card) -> bool:
        if not self.hides or card.settlement_id or card.pk in self.ids or card.kind in _NO_SECRET:
            return True
        if card.kind == Kind.ARMOR_SET:
            return any(piece in self for name in card.pieces if (piece := self.catalogue.find(name, Kind.GEAR)))
        return card.kind == Kind.GEAR and fold(card.source) in self.places
