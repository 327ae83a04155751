"""Innovations: the deck, weapon masteries and survival actions."""

from campaigns.models import Card, Kind, Settlement, fold
from campaigns.rules import holdings


def gain_mastery(settlement: Settlement, weapon_type: Card) -> None:
    catalogue = settlement.catalogue
    cards = (*catalogue.own, *catalogue.shared.cards)
    mastery = next((card for card in cards if fold(card.mastery_of) == fold(weapon_type.name)), None)
    if mastery is None:
        mastery = catalogue.find_or_add(f"{weapon_type.name[:90].title()} Mastery", Kind.INNOVATION)
        if mastery.settlement_id:
            mastery.change(mastery_of=weapon_type.name)
    holdings.gain(settlement, mastery)


def deck(settlement: Settlement) -> list[Card]:
    """The consequences of what it has, from the sets in play. It is derived, so the order of play cannot matter."""
    held = settlement.cards(Kind.INNOVATION)
    named = {settlement.catalogue.find(name, Kind.INNOVATION) for card in held for name in card.consequences}
    return [card for card in settlement.catalogue.in_play(Kind.INNOVATION) if card in named and card not in held]


def survival_actions(settlement: Settlement) -> list[str]:
    return ["dodge", *(card.survival_action for card in settlement.cards() if card.survival_action)]
