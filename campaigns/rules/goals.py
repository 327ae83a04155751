"""Gear and armor sets that the group is saving for: what is left to make, and where its resources come from."""

from collections import Counter
from dataclasses import dataclass

from campaigns.language.steps.base import parse, walk
from campaigns.language.words import listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import STORED, Card, Kind, Settlement, Survivor, fold
from campaigns.rules import endeavors, payment, storage
from campaigns.rules.crafting import Offer, Workshop

MOST_GOALS = 12
KINDS = (Kind.ARMOR_SET, Kind.GEAR)


@dataclass(frozen=True)
class Project:
    """A piece of gear or an armor set, with one payment for all of it that is still to be crafted."""

    card: Card
    owned: list[Card]
    offers: list[Offer]
    cost: Counter[str]
    proposal: payment.Payment

    @property
    def obstacles(self) -> list[str]:
        """What stands in the way, apart from resources."""
        reasons: dict[str, list[Card]] = {}
        for offer in self.offers:
            if why := offer.barred or ("has no known cost" if offer.cost is None else ""):
                reasons.setdefault(why, []).append(offer.card)
        return [f"{cards[0] if len(cards) == 1 else 'It'} {why}." for why, cards in reasons.items()]

    @property
    def affordable(self) -> bool:
        return not self.obstacles and not self.proposal.missing


def owned_and_missing(workshop: Workshop, card: Card, wearer: Survivor | None) -> tuple[list[Card], list[Card]]:
    """A set's pieces are owned if they are in storage or in the wearer's grid; with no wearer, in any grid.

    Where none is missing, what is wanted is one more of the whole thing.
    """
    catalogue = workshop.settlement.catalogue
    pieces = [piece for name in card.pieces if (piece := catalogue.find(name, Kind.GEAR))] or [card]
    worn = {held.pk for held in wearer.grid.values()} if wearer else workshop.carried
    missing = [piece for piece in pieces if piece not in workshop.stored and piece.pk not in worn] or pieces
    return [piece for piece in pieces if piece not in missing], missing


def project(workshop: Workshop, card: Card, wearer: Survivor | None = None) -> Project:
    owned, missing = owned_and_missing(workshop, card, wearer)
    offers = [workshop.offer(piece) for piece in missing]
    cost = sum((Counter(offer.cost or {}) for offer in offers), Counter[str]())
    return Project(card, owned, offers, cost, workshop.propose(cost))


def craft(settlement: Settlement, wanted: Project) -> None:
    """One payment covers every piece, so that none spends what only another could use."""
    if unknown := [offer.card for offer in wanted.offers if offer.cost is None]:
        raise Refused(f"The cost of {listed(unknown)} is not in the card data. Enter it once, and it is remembered.")
    tell(f"Crafted {listed(offer.card for offer in wanted.offers)}.")
    for obstacle in wanted.obstacles:
        object_to(obstacle)
    if spent := sum(offer.endeavors for offer in wanted.offers):
        endeavors.spend(settlement, spent, None)
    payment.pay(settlement, wanted.cost)
    for offer in wanted.offers:
        storage.add(settlement, offer.card)


def pin(settlement: Settlement, card: Card) -> None:
    if card.name not in settlement.goals:
        if len(settlement.goals) >= MOST_GOALS:
            raise Refused(f"At most {MOST_GOALS} goals can be pinned. Unpin one first.")
        settlement.change(goals=[*settlement.goals, card.name])
        tell(f"Pinned {card} as a goal.")


def unpin(settlement: Settlement, name: str) -> None:
    if (others := [goal for goal in settlement.goals if fold(goal) != fold(name)]) != settlement.goals:
        settlement.change(goals=others)
        tell(f"{name} is no longer a goal.")


def sources(settlement: Settlement, part: str) -> list[str]:
    """Where a part of a cost comes from: the quarries that have the most of it first, with their share of the deck."""
    if part == payment.ANY:
        return ["any quarry"]
    shares = []
    for quarry in settlement.quarries:
        deck = storage.deck(settlement, quarry.name)
        if count := sum(payment.pays_for(card, part) for card in deck):
            shares.append((count / len(deck), f"{quarry} ({count} of {len(deck)} cards)"))
    found = [text for _, text in sorted(shares, reverse=True)]
    if any(payment.pays_for(card, part) for card in storage.deck(settlement, "basic")):
        found.append("basic resources")
    if named := settlement.catalogue.find(part, *STORED):
        found += _makers(settlement, named) or ([] if found else [_origin(named)])
    return found


def _makers(settlement: Settlement, resource: Card) -> list[str]:
    return [
        f"{endeavor} at {card}" if card.kind == Kind.LOCATION else str(endeavor)
        for card in settlement.catalogue.in_play(Kind.LOCATION, Kind.INNOVATION)
        for endeavor in card.endeavors.all()
        if any(
            mention.what == "card" and mention.name == resource.name
            for step in walk(parse(endeavor.steps))
            for mention in step.mentions()
        )
    ]


def _origin(card: Card) -> str:
    if card.kind == Kind.GEAR:
        return card.source or "rare gear"
    return (
        f"{card.deck or 'strange'} resources"
        if card.deck in (*payment.COMMON_DECKS, "")
        else f"{card.deck}, not yet a quarry"
    )
