"""What a settlement holds: innovations, principles, locations and monsters."""

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Holding, Kind, Settlement
from campaigns.rules import milestones, moments, survivors


def gain(settlement: Settlement, card: Card) -> None:
    if card in settlement.cards():
        return
    if card.kind == Kind.PRINCIPLE and card.category:
        for rival in settlement.cards(Kind.PRINCIPLE):
            if rival.category == card.category:
                object_to(f"The {card.category} principle is already {rival}.")
    year, limit = None if settlement.copying else settlement.year, settlement.survival_limit
    settlement.holdings.append(Holding.objects.create(settlement=settlement, card=card, year=year))
    tell(f"The settlement gains the {_what(card)} {card}.")
    if ("total", "survival_limit") in card.does.modifiers_by_key:
        tell(f"The survival limit is now {settlement.survival_limit}.")
        survivors.keep_to_limit(settlement, limit)
    moments.report(settlement, "gained", [], card=card)
    milestones.check(settlement)


def lose(settlement: Settlement, card: Card) -> None:
    holding, limit = holding_of(settlement, card), settlement.survival_limit
    settlement.holdings.remove(holding)
    holding.delete()
    tell(f"The settlement loses the {_what(card)} {card}.")
    if not settlement.copying:
        take_back(holding)
    survivors.keep_to_limit(settlement, limit)
    moments.report(settlement, "lost", [], card=card)


def take_back(holding: Holding) -> None:
    """Reverse what gaining a card did to the sheets of the living."""
    for survivor in holding.settlement.roster.some(holding.applied):
        if survivor.alive:
            survivors.take_back(survivor, holding.applied[survivor.key])


def holding_of(settlement: Settlement, card: Card) -> Holding:
    for holding in settlement.holdings:
        if holding.card == card:
            return holding
    raise Refused(f"The settlement does not have {card}.")


def _what(card: Card) -> str:
    if card.kind == Kind.MONSTER:
        return "nemesis" if card.nemesis else "quarry"
    return card.kind


def mark_faced(settlement: Settlement, nemesis: Card, level: int, faced: bool = True) -> None:
    gain(settlement, nemesis)
    holding = holding_of(settlement, nemesis)
    holding.change(levels=sorted({*holding.levels, level} if faced else {*holding.levels} - {level}))
    tell(f"{nemesis}, level {level}: {'faced' if faced else 'not faced'}.")
