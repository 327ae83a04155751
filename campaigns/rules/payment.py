"""Paying a cost from storage. One resource pays one part of a cost, however many keywords it has."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from campaigns.language.words import amounts
from campaigns.ledger.actions import object_to
from campaigns.ledger.errors import Refused
from campaigns.models import STORED, Card, Kind, Settlement, fold
from campaigns.rules import storage

ANY, MONSTER = "any", "monster"
COMMON_DECKS = ("basic", "strange", "vermin")
CRAFTING_KEYWORDS = {"bone", "hide", "organ", "scrap", "iron"}

Cost = Mapping[str, int]


@dataclass(frozen=True)
class Payment:
    spent: Counter[Card]
    missing: Counter[str]


def _keywords(card: Card) -> list[str]:
    return [ANY, *card.keywords, card.deck if card.deck in (*COMMON_DECKS, "") else MONSTER]


def answers_to(card: Card) -> set[str]:
    """The parts of a cost that it might pay, folded."""
    return {*card.spent_as, *map(fold, _keywords(card))}


def pays_for(card: Card, part: str) -> bool:
    """Lower case asks for a keyword, and a capital for a named card. Leather and Iron answer to both."""
    if fold(part) in card.spent_as:
        return True
    return card.kind == Kind.RESOURCE and part in _keywords(card)


def worth(card: Card) -> tuple[int, ...]:
    """Sorts what a settlement would part with first: one keyword, not one of a kind, the basic deck, many copies."""
    keywords = max(1, len(CRAFTING_KEYWORDS.intersection(card.keywords)))
    return keywords, card.deck == "strange", card.copies == 1, card.deck != "basic", -card.copies


def propose(stored: Counter[Card], cost: Cost) -> Payment:
    """The payment that covers the most of a cost and spares the most precious resources.

    It is a maximum flow. Offering resources cheapest first, each along augmenting paths, gives the cheapest one.
    """
    missing = +Counter({part: cost[part] for part in sorted(cost, key=_named_first)})
    fits = _parts_that_fit(stored, missing)
    payers: dict[str, Counter[Card]] = {part: Counter() for part in missing}
    settled: set[str] = set()  # parts from which no path leads to an unpaid one, nor ever will

    def path_for(card: Card) -> list[tuple[Card, str]]:
        """The card takes a part, whose payer moves on to another, and so on until an unpaid part is reached."""
        seen: set[str] = set()
        queue: list[tuple[Card, list[tuple[Card, str]]]] = [(card, [])]
        for mover, path in queue:
            if unpaid := next((part for part in fits[mover] if missing[part]), None):
                return [*path, (mover, unpaid)]
            for part in fits[mover]:
                if part not in seen and part not in settled:
                    seen.add(part)
                    longer = [*path, (mover, part)]
                    queue += [(payer, longer) for payer, copies in payers[part].items() if copies]
        settled.update(seen)
        return []

    spent: Counter[Card] = Counter()
    for card in sorted(fits, key=worth):
        if not missing.total():
            break
        while spent[card] < stored[card] and (path := path_for(card)):
            leaving = [(part, payer) for (_, part), (payer, _) in pairwise(path)]
            _, unpaid = path[-1]
            copies = min(stored[card] - spent[card], missing[unpaid], *(payers[part][payer] for part, payer in leaving))
            for part, payer in leaving:
                payers[part][payer] -= copies
            for payer, part in path:
                payers[part][payer] += copies
            spent[card] += copies
            missing[unpaid] -= copies
    return Payment(spent, +missing)


def _named_first(part: str) -> tuple[bool, bool, str]:
    """Named parts are paid first, so that what is left missing is the easiest thing to find."""
    return part == ANY, part.islower(), part


def _parts_that_fit(cards: Iterable[Card], parts: Iterable[str]) -> dict[Card, list[str]]:
    """What each card can pay for, without trying every card on every part."""
    wanted, by_name = set(parts), defaultdict(list)
    for part in wanted:
        by_name[fold(part)].append(part)
    fits = {}
    for card in cards:
        found = wanted.intersection(_keywords(card) if card.kind == Kind.RESOURCE else ())
        for name in card.spent_as:
            found.update(by_name.get(name, ()))
        if found:
            fits[card] = sorted(found, key=_named_first)
    return fits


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
