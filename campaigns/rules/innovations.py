"""Innovations: the deck, weapon masteries and survival actions."""

from itertools import chain

from campaigns.ledger.actions import tell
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
    """The consequences of what it has, from the sets in play, with what events and players have put in or taken out."""
    catalogue, held = settlement.catalogue, settlement.cards(Kind.INNOVATION)
    more = [name for source, names in settlement.plan.consequences.items() if settlement.has(source) for name in names]
    named = {catalogue.find(name, Kind.INNOVATION) for name in chain(more, *(card.consequences for card in held))}
    is_in = {card: True for card in catalogue.in_play(Kind.INNOVATION) if card in named}
    is_in |= {
        card: it for name, it in settlement.innovation_deck.items() if (card := catalogue.find(name, Kind.INNOVATION))
    }
    return sorted((card for card in is_in if is_in[card] and card not in held), key=str)


def set_in_deck(settlement: Settlement, card: Card, is_in: bool) -> None:
    settlement.change(innovation_deck=settlement.innovation_deck | {card.name: is_in})
    tell(f"{card} is {'in' if is_in else 'out of'} the innovation deck.")


def survival_actions(settlement: Settlement) -> list[str]:
    return snapshots.evaluate(settlement).survival_actions
