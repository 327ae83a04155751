"""How much of each set's cards the app does by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from campaigns.language.coverage import Coverage, coverage
from campaigns.language.steps.base import parse
from campaigns.models import Card, CardSet, Kind
from campaigns.models.catalogue import shared

NO_SOURCE = "with no rule in any source"
HEADINGS = (*Coverage, NO_SOURCE)
# A resource is only spent, a location only crafts and offers endeavors, and a monster's rules are on its own cards.
_WITHOUT_RULES = (Kind.RESOURCE, Kind.LOCATION, Kind.MONSTER)

Names = dict[str, list[str]]  # by heading


def heading_of(card: Card) -> str:
    """A silent card that is marked as unconfirmed says there that its rule is unknown."""
    found = coverage(card.does, [parse(endeavor.steps) for endeavor in card.endeavors.all()])
    return NO_SOURCE if found is Coverage.SILENT and card.unconfirmed else found


def sort(cards: Iterable[Card]) -> Names:
    """Cards that share a name are told apart by their kind."""
    counted = [card for card in cards if card.kind not in _WITHOUT_RULES and not card.retired]
    namesakes = Counter(card.name for card in counted)
    names: Names = {heading: [] for heading in HEADINGS}
    for card in sorted(counted, key=str):
        kind = f" ({Kind(card.kind).label.lower()})" if namesakes[card.name] > 1 else ""
        names[heading_of(card)].append(card.name + kind)
    return names


def by_set() -> dict[CardSet, Names]:
    """Every set that has cards with rules, admins' edits included."""
    content = shared()
    cards: defaultdict[int | None, list[Card]] = defaultdict(list)
    for card in content.cards:
        cards[card.card_set_id].append(card)
    found = {card_set: sort(cards[card_set.pk]) for card_set in content.sets}
    return {card_set: names for card_set, names in found.items() if any(names.values())}
