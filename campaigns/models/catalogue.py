"""Card data held in memory. Treat what it returns as read-only: every request of the process shares it."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import product
from threading import Lock
from typing import Any, Generic, TypeVar

from django.db.models import Model, Q, QuerySet, signals

from campaigns.language.plans import Plan
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import rows_of
from campaigns.models.cards import MODEL_OF_KIND, Card, Endeavor, Kind, MonsterLevel, Recipe
from campaigns.models.children import with_children
from campaigns.models.content import CardSet, ContentVersion, Shipped, fold, handle_for
from campaigns.models.events import PlannedEntry, RollRow, RollTable, StoryEvent
from campaigns.models.overrides import BESIDE_OWN_CARD, Override, fill, laid, unsaved
from campaigns.models.playing import Campaigns

T = TypeVar("T", bound=Shipped)
MOST_OWN_CARDS = 2000

_reading = Lock()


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

    def including(self, things: list[T]) -> "Index[T]":
        """A copy in which these take the place of those with their keys. Only their names are indexed again."""
        index = copy(self)
        index.by_pk = self.by_pk | {thing.pk: thing for thing in things}
        keys, both = {thing.pk for thing in things}, [*things, *filter(None, (self.by_pk.get(it.pk) for it in things))]
        names = {fold(name) for thing in both for name in (thing.name, *thing.other_names)}
        others = {each.pk: each for name in names for each in self._by_name.get(name, ()) if each.pk not in keys}
        among = Index([*others.values(), *things])
        index._by_name = self._by_name | {name: among._by_name.get(name, []) for name in names}
        return index


def _compact(rows: QuerySet[T]) -> list[T]:
    """The rows in half the memory. What was shipped stays unread, and a value that many have is held once."""
    found: list[Any] = list(rows.defer("shipped").annotate(is_shipped=Q(shipped__isnull=False)))
    values: dict[str, Any] = {}
    for row in found:
        for name, value in vars(row).items():
            if isinstance(value, str | list | dict):
                setattr(row, name, values.setdefault(repr(value), value))
    return found


class Shared:
    """Every set, card and event, with their recipes, endeavors, levels and tables already loaded."""

    def __init__(self) -> None:
        self.sets = Index(CardSet.objects.prefetch_related("timeline"))
        cards = _compact(Card.objects.filter(settlement=None))
        self.cards = Index(with_children(cards, "recipes", "endeavors", "levels"))
        self.events = Index(with_children(_compact(StoryEvent.objects.all()), "tables"))
        with_children((table for event in self.events for table in event.tables.all()), "rows")

    @cached_property
    def of_kind(self) -> dict[str, list[Card]]:
        found: dict[str, list[Card]] = {kind: [] for kind in Kind.values}
        for card in self.cards:
            found[card.kind].append(card)
        return found

    @cached_property
    def of_kind_and_set(self) -> dict[tuple[str, int | None], list[Card]]:
        found: dict[tuple[str, int | None], list[Card]] = {}
        for card in self.cards:
            found.setdefault((card.kind, card.card_set_id), []).append(card)
        return found

    @property
    def campaigns(self) -> Campaigns:
        return Campaigns(self.of_kind[Kind.CAMPAIGN])

    def plan(self, campaign: str = "", variants: Sequence[str] = ()) -> Plan:
        return self.campaigns.played(campaign, variants).plan

    def including(self, cards: list[Card], events: list[StoryEvent]) -> "Shared":
        """A copy for one settlement."""
        changed = copy(self)
        changed.cards, changed.events = self.cards.including(cards), self.events.including(events)
        for worked_out in ("of_kind", "of_kind_and_set", "acting_at") if cards else ():
            vars(changed).pop(worked_out, None)
        return changed

    @cached_property
    def acting_at(self) -> dict[str, list[Card]]:
        found: dict[str, list[Card]] = {}
        for card in self.cards:
            for moment in {trigger.when for trigger in card.does.triggers} if card.triggers else ():
                found.setdefault(moment, []).append(card)
        return found


@lru_cache(maxsize=2)  # a check or a rehearsal changes the data in a transaction, and then takes that back
def _of_version(version: str) -> Shared:
    return Shared()


def shared(version: str | None = None) -> Shared:
    """This process's copy, read again if any process has changed the data. A page has read its `version` already."""
    version = version or ContentVersion.read()
    with _reading:  # after a restart all open pages ask at once, and each thread would read a copy of its own
        return _of_version(version)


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
    """The card data as one settlement sees it: everything shared, with its own changes and its own cards."""

    def __init__(self, settlement: Any) -> None:
        self._settlement = settlement
        self.overrides = {each.handle: each for each in rows_of(settlement, Override)}
        self.below = self.shared = shared(getattr(settlement.ledger, "content_version", None))
        if self.overrides:
            events = [*self._changed(self.below.events), *self._made(StoryEvent, "event", self.below.events)]
            self.shared = self.below.including(self._changed(self.below.cards), events)
        self.events = self.shared.events

    def _changed(self, rows: Iterable[T]) -> list[T]:
        found = []
        for row in (row for row in rows if row.handle in self.overrides):
            changes = self._linked(row, self.overrides[row.handle].changes)
            found += [laid(row, changes | {"name": row.name})] if changes else []
        return found

    def _made(self, model: type[T], prefix: str, below: Iterable[T]) -> list[T]:
        """They count as the core box's, which is always in play."""
        core, taken = self.below.sets.find(CardSet.CORE), {row.handle for row in below}
        return [
            unsaved(model, spec | {"handle": handle, "card_set": core})
            for handle, override in self.overrides.items()
            if handle.startswith(f"{prefix}.") and handle not in taken and "name" in override.changes
            if (spec := self._linked(model, override.changes))
        ]

    def _linked(self, model: Any, changes: dict[str, Any]) -> dict[str, Any]:
        """With the monsters that it names in place of their names. Empty if one of them is gone."""
        names = [key for key, value in changes.items() if value and model._meta.get_field(key).many_to_one]
        monsters = {key: self.find(changes[key], Kind.MONSTER) for key in names}
        return changes | monsters if all(monsters.values()) else {}

    def current(self, rows: QuerySet[T], prefix: str) -> list[T]:
        """Another app's card data as the settlement sees it, with all that it has made of that kind."""
        found = {row.handle: row for row in rows}
        if self.overrides:
            ours = [*self._changed(found.values()), *self._made(rows.model, prefix, found.values())]
            found |= {row.handle: row for row in ours}
        return [row for row in found.values() if not row.retired]

    @cached_property
    def own(self) -> Index[Card]:
        return Index(map(self._completed, sorted(rows_of(self._settlement, Card), key=str)))

    def _completed(self, card: Card) -> Card:
        override = self.overrides.get(handle_for(card.kind, card.name))
        fill(card, {key: override and override.changes.get(key) for key in BESIDE_OWN_CARD})
        return card

    @property
    def campaigns(self) -> Campaigns:
        return Campaigns(
            [*(card for card in self.own if card.kind == Kind.CAMPAIGN), *self.shared.of_kind[Kind.CAMPAIGN]]
        )

    @property
    def needed_sets(self) -> list[CardSet]:
        """Those that the campaign cannot be played without."""
        return list(filter(None, map(self.shared.sets.find, self._settlement.plan.sets)))

    @cached_property
    def set_ids(self) -> set[int]:
        chosen = (link.card_set_id for link in rows_of(self._settlement, self._settlement.set_links.model))
        return {*chosen, *(card_set.pk for card_set in self.needed_sets)}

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
            self.own = self.own.including([self._completed(card)])
        return card

    def is_in_play(self, card: Card) -> bool:
        return card.card_set_id is None or card.card_set_id in self.set_ids

    def in_play(self, *kinds: str) -> list[Card]:
        """The cards that this settlement can draw or be offered, by name."""
        editions = ("", self._settlement.edition)
        decks = product(dict.fromkeys(kinds), [*sorted(self.set_ids), None])
        everyones = [card for deck in decks for card in self.shared.of_kind_and_set.get(deck, ())]
        cards = [card for card in (*everyones, *self.own) if card.kind in kinds and not card.retired]
        if removed := self._settlement.plan.removed:
            cards = [card for card in cards if fold(card.name) not in removed]
        return sorted((card for card in cards if card.edition in editions), key=str)

    def of_every_set(self, kind: str) -> list[Card]:
        return [card for card in (*self.shared.of_kind[kind], *self.own) if card.kind == kind and not card.retired]

    def counts(self, armor_set: Card) -> bool:
        """An armor set does if its box is in play, or if it is made of that box's own gear."""
        piece = self.shared.cards.find(armor_set.pieces[0])
        return bool(piece and piece.card_set_id == armor_set.card_set_id) or self.is_in_play(armor_set)

    def acting_at(self, moment: str) -> list[Card]:
        """The cards that have a trigger for a moment."""
        own = [card for card in self.own if any(trigger.when == moment for trigger in card.does.triggers)]
        return [*self.shared.acting_at.get(moment, ()), *own]

    def events_in_play(self) -> list[StoryEvent]:
        events = [event for event in self.events if event.card_set_id in self.set_ids and not event.retired]
        return [event for event in events if fold(event.name) not in self._settlement.plan.removed]
