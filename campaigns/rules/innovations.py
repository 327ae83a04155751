"""Innovations: the deck, weapon masteries and survival actions."""

from campaigns.models import Card, Kind, Settlement, Survivor, fold
from campaigns.rules import holdings, moments, snapshots


def gain_mastery(master: Survivor) -> None:
    settlement, catalogue = master.settlement, master.settlement.catalogue
    weapon_type = catalogue[master.weapon_type_id or 0]
    if weapon_type.name not in snapshots.evaluate(master).bans("share_mastery"):
        holdings.gain(settlement, _mastery(settlement, weapon_type))
    moments.report(settlement, "mastered", [master])


def _mastery(settlement: Settlement, weapon_type: Card) -> Card:
    catalogue = settlement.catalogue
    cards = (*catalogue.own, *catalogue.shared.cards)
    mastery = next((card for card in cards if fold(card.mastery_of) == fold(weapon_type.name)), None)
    if mastery is None:
        mastery = catalogue.find_or_add(f"{weapon_type.name[:90].title()} Mastery", Kind.INNOVATION)
        if mastery.settlement_id:
            mastery.change(mastery_of=weapon_type.name)
    return mastery


def deck(settlement: Settlement) -> list[Card]:
    """The consequences of what it has, from the sets in play. It is derived, so the order of play cannot matter."""
    held = settlement.cards(Kind.INNOVATION)
    named = {settlement.catalogue.find(name, Kind.INNOVATION) for card in held for name in card.consequences}
    return [card for card in settlement.catalogue.in_play(Kind.INNOVATION) if card in named and card not in held]


def survival_actions(settlement: Settlement) -> list[str]:
    return snapshots.evaluate(settlement).survival_actions
