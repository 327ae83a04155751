"""Card data held in memory. Treat what it returns as read-only: every request of the process shares it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db.models import Model, signals

from campaigns.ledger.errors import Refused
from campaigns.models.cards import MODEL_OF_KIND, Card, Endeavor, Kind, MonsterLevel, Recipe
from campaigns.models.content import CardSet, ContentVersion, Shipped, fold
from campaigns.models.events import PlannedEntry, RollRow, RollTable, StoryEvent

T = TypeVar("T", bound=Shipped)
MOST_OWN_CARDS = 2000


class Index(Generic[T]):
    """Finds things by name, however it is spelled. A printed name wins over an alias."""

    def __init__(self, things: Iterable[T]) -> None:
        self.by_pk = {thing.pk: thing for thing in things}
        self._by_name: dict[str, list[T]] = {}
        current_first = sorted(self, key=lambda thing: thing.retired)
        for thing in current_first:
            self._by_name.setdefault(fold(thing.name), []).append(thing)
        for thing in current_first:
            for name in {*map(fold, thing.other_names)} - {fold(thing.name)}:
                self._by_name.setdefault(name, []).append(thing)

    def __iter__(self) -> Iterator[T]:
        return iter(self.by_pk.values())

    def named(self, name: str) -> list[T]:
        return self._by_name.get(fold(name), [])

    def find(self, name: str) -> T | None:
        return next(iter(self.named(name)), None)


class Shared:
    """Every set, card and event, with their recipes, endeavors, levels and tables already loaded."""

    def __init__(self, version: str) -> None:
        self.version = version
        self.sets = Index(CardSet.objects.prefetch_related("timeline"))
        self.cards = Index(Card.objects.filter(settlement=None).prefetch_related("recipes", "endeavors", "levels"))
        self.events = Index(StoryEvent.objects.prefetch_related("tables__rows"))
        self.of_kind = {kind: [card for card in self.cards if card.kind == kind] for kind in Kind.values}

    @cached_property
    def acting_at(self) -> dict[str, list[Card]]:
        found: dict[str, list[Card]] = {}
        for card in self.cards:
            for moment in {trigger.when for trigger in card.does.triggers} if card.triggers else ():
                found.setdefault(moment, []).append(card)
        return found


_shared: Shared | None = None


def shared() -> Shared:
    """This process's copy, read again if any process has changed the data."""
    global _shared
    version = ContentVersion.read()
    if _shared is None or _shared.version != version:
        _shared = Shared(version)
    return _shared


def _changed(instance: Any, **kwargs: Any) -> None:
    if getattr(instance, "settlement_id", None) is None:
        ContentVersion.bump()


_CONTENT: tuple[type[Model], ...] = (
    CardSet,
    Card,
    Recipe,
    Endeavor,
    MonsterLevel,
    StoryEvent,
    RollTable,
    RollRow,
    PlannedEntry,
)
for _model in (*_CONTENT, *MODEL_OF_KIND.values()):
    signals.post_save.connect(_changed, _model)
    signals.post_delete.connect(_changed, _model)


class Catalogue:
    """The card data as one settlement sees it: everything shared, plus its own cards."""

    def __init__(self, settlement: Any) -> None:
        self._settlement = settlement
        self.shared = shared()
        self.events = self.shared.events

    @cached_property
    def own(self) -> Index[Card]:
        return Index(Card.objects.filter(settlement=self._settlement))

    @cached_property
    def set_ids(self) -> set[int]:
        return set(self._settlement.set_links.values_list("card_set", flat=True))

    @property
    def sets(self) -> list[CardSet]:
        return [card_set for card_set in self.shared.sets if card_set.pk in self.set_ids]

    def __getitem__(self, pk: int) -> Card:
        return self.shared.cards.by_pk.get(pk) or self.own.by_pk[pk]

    def named(self, name: str) -> list[Card]:
        """Every card that answers to the name, of any kind or set."""
        return self.own.named(name) + self.shared.cards.named(name)

    def find(self, name: str, *kinds: str) -> Card | None:
        """The card of that name: the settlement's own first, then from the sets in play, then from any set."""
        found = [card for card in self.named(name) if not kinds or card.kind in kinds]
        if len(found) > 1:
            found.sort(key=lambda card: (card.retired, not self.is_in_play(card)))
        return next(iter(found), None)

    def find_or_add(self, name: str, kind: str, *other_kinds: str) -> Card:
        """A name that no pack knows becomes the settlement's own card, of the first kind."""
        card = self.find(name, kind, *other_kinds)
        if card is None:
            if len(self.own.by_pk) >= MOST_OWN_CARDS:
                raise Refused(f"No card is called {name}, and a settlement can have {MOST_OWN_CARDS:,} of its own.")
            card = Card.objects.create(settlement=self._settlement, kind=kind, name=name)
            self.own = Index([*self.own, card])
        return card

    def is_in_play(self, card: Card) -> bool:
        return card.card_set_id is None or card.card_set_id in self.set_ids

    def in_play(self, *kinds: str) -> list[Card]:
        """The cards that this settlement can draw or be offered, by name."""
        editions = ("", self._settlement.edition)
        everyones = [card for kind in dict.fromkeys(kinds) for card in self.shared.of_kind.get(kind, [])]
        cards = [card for card in (*everyones, *self.own) if card.kind in kinds and not card.retired]
        return sorted((card for card in cards if self.is_in_play(card) and card.edition in editions), key=str)

    @cached_property
    def armor_sets(self) -> list[Card]:
        """Those of the sets in play, and of any box whose own gear they are made of."""
        shared, own = self.shared.of_kind[Kind.ARMOR_SET], [card for card in self.own if card.kind == Kind.ARMOR_SET]

        def counts(card: Card) -> bool:
            piece = self.shared.cards.find(card.pieces[0])
            return bool(piece and piece.card_set_id == card.card_set_id) or self.is_in_play(card)

        return [card for card in (*shared, *own) if card.pieces and not card.retired and counts(card)]

    def acting_at(self, moment: str) -> list[Card]:
        """The cards that have a trigger for a moment."""
        own = [card for card in self.own if any(trigger.when == moment for trigger in card.does.triggers)]
        return [*self.shared.acting_at.get(moment, ()), *own]

    def events_in_play(self) -> list[StoryEvent]:
        return [event for event in self.events if event.card_set_id in self.set_ids and not event.retired]
