"""How much of each set's cards the app does by itself."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from campaigns.language.conditions import Condition
from campaigns.language.coverage import Coverage, coverage
from campaigns.language.steps.base import parse, walk
from campaigns.models import Card, CardSet, Kind, StoryEvent, fold
from campaigns.models.catalogue import shared

NO_SOURCE = "with no rule in any source"
HEADINGS = (*Coverage, NO_SOURCE)
# A resource is only spent, a location only crafts and offers endeavors, and a monster's rules are on its own cards.
# A campaign says for itself what it leaves to the players.
_WITHOUT_RULES = (Kind.RESOURCE, Kind.LOCATION, Kind.MONSTER, Kind.CAMPAIGN)

Names = dict[str, list[str]]  # by heading


def asked_about(events: Collection[StoryEvent]) -> set[str]:
    """The cards that events' conditions name, folded. The event then applies the card's rule."""
    lists = [each.steps for event in events for table in event.tables.all() for each in table.rows.all()]
    steps = (step for written in (*lists, *(event.steps for event in events)) for step in walk(parse(written)))
    conditions = (phrase for step in steps for phrase in step.phrases() if isinstance(phrase, Condition))
    return {fold(mention.name) for condition in conditions for mention in condition.mentions()}


def heading_of(card: Card, asked: Collection[str]) -> str:
    """A silent card that is marked as unconfirmed says there that its rule is unknown."""
    found = coverage(card.does, [parse(endeavor.steps) for endeavor in card.endeavors.all()])
    if card.incomplete:
        return NO_SOURCE if card.does.is_unknown else Coverage.PARTLY
    if found is Coverage.SILENT and fold(card.name) in asked and not card.bonus_needs:
        return Coverage.APPLIED
    return NO_SOURCE if found is Coverage.SILENT and card.unconfirmed else found


def sort(cards: Iterable[Card], asked: Collection[str]) -> Names:
    """Cards that share a name are told apart by their kind."""
    counted = [card for card in cards if card.kind not in _WITHOUT_RULES and not card.retired]
    namesakes = Counter(card.name for card in counted)
    names: Names = {heading: [] for heading in HEADINGS}
    for card in sorted(counted, key=str):
        kind = f" ({Kind(card.kind).label.lower()})" if namesakes[card.name] > 1 else ""
        names[heading_of(card, asked)].append(card.name + kind)
    return names


def by_set() -> dict[CardSet, Names]:
    """Every set that has cards with rules, admins' edits included."""
    content = shared()
    cards: defaultdict[int | None, list[Card]] = defaultdict(list)
    for card in content.cards:
        cards[card.card_set_id].append(card)
    asked = asked_about(list(content.events))
    found = {card_set: sort(cards[card_set.pk], asked) for card_set in content.sets}
    return {card_set: names for card_set, names in found.items() if any(names.values())}


def event_heading(event: StoryEvent) -> str:
    """An event with no steps is read from the book, which counts as a reminder."""
    rows = [row.steps for table in event.tables.all() for row in table.rows.all()]
    steps = [step for written in (event.steps, *rows) for step in walk(parse(written))]
    steps += [lent for step in steps for lent in step.lent_steps()]
    if steps and all(step.is_known() for step in steps):
        return Coverage.APPLIED
    return Coverage.PARTLY if any(step.is_known() for step in steps) else Coverage.REMINDED


def events_by_set() -> dict[CardSet, Names]:
    content = shared()
    found: dict[CardSet, Names] = {}
    for event in sorted((event for event in content.events if not event.retired), key=str):
        names = found.setdefault(content.sets.by_pk[event.card_set_id], {heading: [] for heading in HEADINGS})
        names[event_heading(event)].append(event.name)
    return dict(sorted(found.items(), key=lambda each: str(each[0])))
