from collections import Counter, defaultdict

from django.db.models import QuerySet

from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.prepared import prepared_values
from campaigns.ledger.remembering import once_a_page, rows_of, until_changed
from campaigns.models import BuriedGear, Card, GridSlot, Kind, Settlement, Stock, fold
from campaigns.models.survivors import UNNAMED

TOTALLED_KEYWORDS = ("bone", "hide", "organ", "scrap")


def _in_stock(settlement: int) -> QuerySet[Stock, tuple[int, int]]:
    return Stock.objects.filter(settlement=settlement, count__gt=0).values_list("card", "count")


@once_a_page
def contents(settlement: Settlement) -> Counter[Card]:
    found = [(settlement.catalogue[pk], count) for pk, count in prepared_values(_in_stock, settlement.pk)]
    return Counter(dict(sorted(found, key=lambda each: each[0].name)))


def carried(settlement: Settlement) -> list[tuple[str, str, list[Card]]]:
    """The key, name and gear of each survivor who has any."""
    slots = GridSlot.objects.filter(survivor__settlement=settlement).order_by("survivor__name", "position")
    gear = defaultdict(list)
    for key, name, card in slots.values_list("survivor__key", "survivor__name", "card"):
        gear[key, name or UNNAMED].append(settlement.catalogue[card])
    return [(key, name, cards) for (key, name), cards in gear.items()]


@once_a_page
def buried(settlement: Settlement) -> list[BuriedGear]:
    return rows_of(settlement, BuriedGear, fate=BuriedGear.Fate.BURIED)


def count(settlement: Settlement, card: Card) -> int:
    return settlement.stock.filter(card=card).values_list("count", flat=True).first() or 0


def in_grids(settlement: Settlement) -> set[int]:
    """The ids of the gear that anyone carries."""
    return until_changed(settlement, [GridSlot], _in_grids, settlement.pk)


def _in_grids(settlement: int) -> set[int]:
    return set(GridSlot.objects.filter(survivor__settlement=settlement).values_list("card", flat=True))


def owns(settlement: Settlement, card: Card) -> bool:
    """Whether there is a copy in storage or in any grid."""
    return card in contents(settlement) or card.pk in in_grids(settlement)


def keyword_totals(stored: Counter[Card]) -> dict[str, int]:
    """A resource with several keywords counts under each, though it can be spent only once."""
    resources = [(card, copies) for card, copies in stored.items() if card.kind == Kind.RESOURCE]
    return {word: sum(copies for card, copies in resources if word in card.keywords) for word in TOTALLED_KEYWORDS}


def move(settlement: Settlement, card: Card, by: int) -> int:
    """Change a count without a word, for a rule that says what happened itself."""
    stock = settlement.stock.filter(card=card).first() or Stock(settlement=settlement, card=card)
    total = stock.count + by
    if total < 0:
        raise Refused(f"Storage has {f'only {stock.count}' if stock.count else 'no'} {card}.")
    if total not in Stock.counters["count"]:
        raise Refused(f"Storage cannot hold {total} {card}.")
    stock.count = total
    stock.save(update_fields=["count"] if stock.pk else None)
    return total


def add(settlement: Settlement, card: Card, copies: int = 1) -> None:
    tell(f"Storage gains {copies} {card} (now {move(settlement, card, copies)}).")


def spend(settlement: Settlement, card: Card, copies: int = 1) -> None:
    tell(f"Spent {copies} {card} ({move(settlement, card, -copies)} left).")


def deck(settlement: Settlement, name: str) -> list[Card]:
    """A full resource deck, with each card as often as it has copies."""
    catalogue = settlement.catalogue
    # A monster's own deck comes with the monster, whether or not its box is in play.
    for cards in (catalogue.in_play(Kind.RESOURCE), catalogue.shared.cards):
        wanted = [card for card in cards if card.kind == Kind.RESOURCE and fold(card.deck) == fold(name)]
        if wanted:
            return [card for card in wanted if not card.retired for _ in range(card.copies)]
    return []
