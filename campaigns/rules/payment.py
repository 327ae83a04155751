"""Paying a cost from storage. One resource pays one part of a cost, however many keywords it has."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.ledger.actions import object_to
from campaigns.ledger.errors import Refused
from campaigns.models import STORED, Card, Kind, Settlement, fold
from campaigns.rules import storage
from campaigns.rules.words import amounts

ANY = "any"
CRAFTING_KEYWORDS = {"bone", "hide", "organ", "scrap", "iron"}

Cost = Mapping[str, int]


@dataclass(frozen=True)
class Payment:
    spent: Counter[Card]
    missing: Counter[str]


def pays_for(card: Card, part: str) -> bool:
    """Lower case asks for a keyword, and a capital for a named card. Leather and Iron answer to both."""
    if fold(part) in map(fold, [card.name, *card.other_names, *card.stands_in_for]):
        return True
    return card.kind == Kind.RESOURCE and (part == ANY or part in card.keywords)


def worth(card: Card) -> tuple[int, ...]:
    """Sorts what a settlement would part with first: one keyword, not one of a kind, the basic deck, many copies."""
    keywords = max(1, len(CRAFTING_KEYWORDS.intersection(card.keywords)))
    return keywords, card.deck == "strange", card.copies == 1, card.deck != "basic", -card.copies


def propose(stored: Counter[Card], cost: Cost) -> Payment:
    """The payment that covers the most of a cost and spares the most precious resources.

    It is a bipartite matching. Offering resources cheapest first, each by an augmenting path, gives the cheapest one.
    """
    # Named parts come first, so that what is left missing is the easiest thing to find.
    parts = sorted(Counter(cost).elements(), key=lambda part: (part == ANY, part.islower(), part))
    fits = {card: {part for part in cost if pays_for(card, part)} for card in stored}
    payers: dict[int, Card] = {}

    def place(card: Card, tried: set[int]) -> bool:
        fitting = [index for index, part in enumerate(parts) if part in fits[card]]
        for index in sorted(fitting, key=lambda index: index in payers):
            if index not in tried:
                tried.add(index)
                if index not in payers or place(payers[index], tried):
                    payers[index] = card
                    return True
        return False

    for card in sorted(stored, key=worth):
        for _ in range(stored[card]):
            if not place(card, set()):
                break
    return Payment(Counter(payers.values()), Counter(part for index, part in enumerate(parts) if index not in payers))


def pay(settlement: Settlement, cost: Cost, offered: Mapping[str, int] | None = None) -> None:
    """Spend what the players offer, or else the proposed payment."""
    chosen = named_cards(settlement, offered or {})
    payment = propose(chosen or storage.contents(settlement), cost)
    if payment.missing:
        object_to(f"It costs {amounts(cost)}; {amounts(payment.missing)} is missing.")
    elif extra := chosen - payment.spent:
        object_to(f"It costs {amounts(cost)}; {amounts({card.name: n for card, n in extra.items()})} is too much.")
    for card, copies in (chosen or payment.spent).items():
        storage.spend(settlement, card, copies)


def named_cards(settlement: Settlement, counts: Mapping[str, int]) -> Counter[Card]:
    cards: Counter[Card] = Counter()
    for name, copies in counts.items():
        card = settlement.catalogue.find(name, *STORED)
        if card is None:
            raise Refused(f"Storage has no {name}.")
        cards[card] += copies
    return +cards
