"""A *thing* is one card, event or monster's card, as one settlement has it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from campaigns.ledger.errors import Refused
from campaigns.models import Card, Kind, Override, Settlement, StoryEvent, fold
from campaigns.models.catalogue import Catalogue
from campaigns.models.content import handle_for
from campaigns.packs.sections import SECTIONS, Section, Spec, section_of


@dataclass
class Thing:
    settlement: Settlement
    section: Section
    handle: str
    row: Any = None  # the shared row that lies below it
    own_card: Card | None = None

    def __str__(self) -> str:
        return str(self.spec.get("name") or self.written.get("name") or self.handle)

    @property
    def override(self) -> Override | None:
        return self.settlement.catalogue.overrides.get(self.handle)

    @property
    def is_card(self) -> bool:
        return issubclass(self.section.shape.model, Card)

    @property
    def noun(self) -> str:
        return noun_of(self.section)

    @cached_property
    def below(self) -> Spec:
        """As every other group has it. Empty for what this group has made."""
        return self._spec_of(self.row) if self.row else {}

    @cached_property
    def spec(self) -> Spec:
        """As it is played."""
        if self.own_card:
            return self._spec_of(self.own_card)
        merged = self.below | (self.override.changes if self.override else {})
        return {key: value for key, value in merged.items() if value is not None}

    @property
    def draft(self) -> Spec:
        return self.override.draft if self.override else {}

    @property
    def written(self) -> Spec:
        """As it stands in the editor."""
        return self.draft or self.spec

    @property
    def card(self) -> Card | None:
        return self.own_card or (self.settlement.catalogue[self.row.pk] if self.row and self.is_card else None)

    def _spec_of(self, row: Any) -> Spec:
        return {key: value for key, value in self.section.shape.spec_of(row).items() if key != "handle"}

    def page(self, at: str = "") -> str:
        query = {"it": self.handle} | ({"at": at} if at else {})
        return f"{reverse('own_editor', args=[self.settlement.pk])}?{urlencode(query)}"


def noun_of(section: Section) -> str:
    return "event" if section.shape.model is StoryEvent else str(section.shape.model._meta.verbose_name)


def section_for(handle: str) -> Section | None:
    return next((each for each in SECTIONS.values() if handle.startswith(f"{each.prefix}.")), None)


def shared_rows(catalogue: Catalogue, section: Section, **where: Any) -> list[Any]:
    """Those of a section, before any group's changes. Cards and events are in memory, and the rest is read."""
    model = section.shape.model
    if model is StoryEvent or issubclass(model, Card):
        rows: Any = catalogue.below.events if model is StoryEvent else catalogue.below.of_kind[section.prefix]
        return [row for row in rows if all(getattr(row, key) == value for key, value in where.items())]
    return list(section.rows().filter(**where))


def of_card(settlement: Settlement, card: Card) -> Thing:
    if card.settlement_id:
        return Thing(settlement, section_of(card), handle_for(card.kind, card.name), own_card=card)
    return Thing(settlement, section_of(card), card.handle, settlement.catalogue.below.cards.by_pk[card.pk])


def find(settlement: Settlement, handle: str) -> Thing | None:
    catalogue = settlement.catalogue
    if (section := section_for(handle)) is None:
        return None
    for card in catalogue.own:
        if card.kind == section.prefix and handle_for(card.kind, card.name) == handle:
            return of_card(settlement, card)
    thing = Thing(settlement, section, handle, next(iter(shared_rows(catalogue, section, handle=handle)), None))
    return thing if thing.row or (not thing.is_card and "name" in thing.spec | thing.draft) else None


def get(settlement: Settlement, handle: str) -> Thing:
    if (thing := find(settlement, handle)) is None:
        raise Refused("The settlement has no such card or event, or it was just removed.")
    return thing


def named(settlement: Settlement, section: Section, spec: Spec) -> Thing:
    """The thing that a name means, or else a new one. `spec` has the name, and for a monster's card the monster."""
    catalogue = settlement.catalogue
    if issubclass(section.shape.model, Card):
        if card := catalogue.find(spec["name"], section.prefix):
            return of_card(settlement, card)
    elif section.shape.model is StoryEvent and (event := catalogue.events.find(spec["name"])):
        return get(settlement, event.handle)
    elif monster := catalogue.find(spec.get("monster", ""), Kind.MONSTER):
        spec = spec | {"monster": monster.name}
        for each in of_monster(settlement, section, monster):
            if fold(str(each)) == fold(spec["name"]):
                return each
    handle = section.handle(spec | {"handle": ""})
    return find(settlement, handle) or Thing(settlement, section, handle)


def of_monster(settlement: Settlement, section: Section, monster: Card) -> list[Thing]:
    rows = shared_rows(settlement.catalogue, section, monster=monster.pk)
    found = {row.handle: Thing(settlement, section, row.handle, row) for row in rows}
    for handle, override in settlement.catalogue.overrides.items():
        whose = (override.changes or override.draft).get("monster")
        if section_for(handle) is section and whose == monster.name:
            found.setdefault(handle, Thing(settlement, section, handle))
    return sorted(found.values(), key=str)


def overridden(settlement: Settlement) -> list[Thing]:
    """All that the group has corrected, and all that it has made but its own cards."""
    catalogue, found = settlement.catalogue, []
    own = {handle_for(card.kind, card.name) for card in catalogue.own}
    for section in SECTIONS.values():
        handles = [each for each in catalogue.overrides if section_for(each) is section and each not in own]
        rows = {row.handle: row for row in shared_rows(catalogue, section)} if handles else {}
        things = [Thing(settlement, section, handle, rows.get(handle)) for handle in handles]
        found += [each for each in things if each.row or (not each.is_card and "name" in each.spec | each.draft)]
    return found
