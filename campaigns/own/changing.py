"""Checking what a group has written, and putting it into play."""

from collections.abc import Sequence

from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Kind, Override, Settlement, StoryEvent
from campaigns.models.overrides import BESIDE_OWN_CARD, unsaved
from campaigns.own import limits, things
from campaigns.own.things import Thing
from campaigns.packs.checks import Checker, Problem
from campaigns.packs.sections import Spec
from campaigns.rules import own_cards
from campaigns.rules.corrections import correcting

Edit = tuple[Thing, Spec]
# What tells a shared thing from the others. Sheets, files and other cards find it by these.
FIXED = ("name", "monster")
# An event's steps name its tables, so neither may follow an upgrade without the other.
_SCRIPT = ("steps", "tables")


def cleaned(thing: Thing, written: Spec) -> Spec:
    """The spec, once each key holds what it may. Otherwise it raises `Refused`."""
    limits.check_size(written)
    spec = thing.section.shape.clean(written)
    limits.check_counts(spec)
    spec.pop("handle", None)
    return spec | {key: thing.below[key] for key in FIXED if key in thing.below}


class GroupChecker(Checker):
    """Checks things against the settlement's card data, as it would be with them."""

    def __init__(self, settlement: Settlement, edits: Sequence[Edit]) -> None:
        catalogue = settlement.catalogue
        cards, events = {card.pk: card for card in catalogue.own}, []
        event_keys = {event.handle: event.pk for event in catalogue.events}
        for thing, spec in edits:
            if thing.is_card:
                card = unsaved(Card, spec | {"handle": thing.handle, "kind": thing.section.prefix})
                card.pk = (thing.card or card).pk
                cards[card.pk] = card
            elif thing.section.shape.model is StoryEvent:
                events.append(unsaved(StoryEvent, spec | {"handle": thing.handle}))
                events[-1].pk = event_keys.get(thing.handle, events[-1].pk)
        stored = [each.changes | {"handle": each.handle} for each in catalogue.overrides.values()]
        beside = [*(each for each in stored if "name" in each), *(spec | {"handle": it.handle} for it, spec in edits)]
        super().__init__(data=catalogue.shared.including(list(cards.values()), events), beside=beside)

    def problems_of(self, thing: Thing, spec: Spec) -> list[Problem]:
        links = [key for key, column in thing.section.shape.columns.items() if column.is_relation and key in spec]
        unknown: list[Problem] = [((key,), text) for key in links for text in self.card(spec[key], Kind.MONSTER)]
        return unknown or self.problems(spec | {"handle": thing.handle})


def problems(thing: Thing, written: Spec) -> list[Problem]:
    """Why it cannot be played as it is written."""
    try:
        spec = cleaned(thing, written)
    except Refused as refusal:
        return [((), str(refusal))]
    return GroupChecker(thing.settlement, [(thing, spec)]).problems_of(thing, spec)


def changes_of(thing: Thing, spec: Spec) -> Spec:
    keys = {key for key in spec | thing.below if spec.get(key) != thing.below.get(key)}
    if thing.row and thing.section.shape.model is StoryEvent and not keys.isdisjoint(_SCRIPT):
        keys.update(_SCRIPT)
    if thing.is_card and not thing.row:
        keys.intersection_update(BESIDE_OWN_CARD)
    return {key: spec.get(key) for key in thing.section.shape.keys if key in keys}


def put(settlement: Settlement, edits: Sequence[Edit]) -> None:
    """Put specs that have been checked into play."""
    before = {card.pk: card.does for thing, _ in edits if (card := thing.card)}
    with correcting(settlement):
        for thing, spec in edits:
            if thing.is_card and not thing.row:
                _write_own_card(thing, spec)
            _store(thing, changes_of(thing, spec), {})
        limits.check_total(settlement)
        refresh(settlement)
        own_cards.follow_changes(settlement, {settlement.catalogue[pk]: does for pk, does in before.items()})


def put_checked(thing: Thing, written: Spec) -> None:
    if found := problems(thing, written):
        raise Refused(f"{written['name']}: {found[0][1]}")
    put(thing.settlement, [(thing, cleaned(thing, written))])


def _write_own_card(thing: Thing, spec: Spec) -> None:
    card = thing.own_card or own_cards.add(thing.settlement, thing.section.prefix, spec["name"])
    columns = thing.section.shape.columns
    names = [name for name in columns if name not in ("name", "handle", *BESIDE_OWN_CARD)]
    card.change(**{name: spec.get(name, columns[name].get_default()) for name in names})


def _store(thing: Thing, changes: Spec, draft: Spec) -> None:
    if not thing.override:
        if changes or draft:
            Override.objects.create(settlement=thing.settlement, handle=thing.handle, changes=changes, draft=draft)
    elif changes or draft:
        thing.override.change(changes=changes, draft=draft)
    else:
        thing.override.delete()


def keep_draft(thing: Thing, draft: Spec) -> None:
    """What was last sound stays in play."""
    limits.check_size(draft)
    _store(thing, thing.override.changes if thing.override else {}, draft)
    limits.check_total(thing.settlement)
    refresh(thing.settlement)


def refresh(settlement: Settlement) -> None:
    """Forget all that holds the cards as they were."""
    for name in ("catalogue", "holdings", "roster"):
        vars(settlement).pop(name, None)


def restore(thing: Thing) -> None:
    """Go back to the layer below. For what the group has made, that is to delete it."""
    if thing.own_card:
        own_cards.remove(thing.settlement, thing.own_card)
    elif not thing.row:
        tell(f"The settlement’s own {thing.noun} {thing} is deleted.")
        _store(thing, {}, {})
    elif thing.override:
        tell(f"{thing} is restored.")
        put(thing.settlement, [(thing, thing.below)])


def rename(thing: Thing, name: str) -> Thing:
    settlement, section, override = thing.settlement, thing.section, thing.override
    if thing.own_card:
        own_cards.rename(settlement, thing.own_card, name)
        refresh(settlement)
        return things.of_card(settlement, settlement.catalogue[thing.own_card.pk])
    if thing.row or not override:
        raise Refused(f"{thing} keeps its printed name. You can give it other names as well.")
    renamed = things.named(settlement, section, {"name": name, "monster": str(thing.written.get("monster", ""))})
    if renamed.handle != thing.handle and (renamed.row or renamed.override):
        raise Refused(f"That name is taken by {renamed}.")
    tell(f"{thing} is now called {name}.")
    changes, draft = (each and each | {"name": name} for each in (override.changes, override.draft))
    override.change(handle=renamed.handle, changes=changes, draft=draft)
    refresh(settlement)
    return things.get(settlement, renamed.handle)
