"""A settlement's own cards."""

from contextlib import suppress
from typing import Any

from django.db import models
from django.urls import reverse

from campaigns import version1
from campaigns.language.words import label
from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Name, Text
from campaigns.models import Card, Kind, Settlement
from campaigns.models.cards import RULE_LISTS
from campaigns.packs import values
from campaigns.packs.sections import OWN_CARD
from campaigns.packs.text import read_line, read_yaml, write_line
from campaigns.rules import own_cards
from campaigns.rules.corrections import correcting

_NOT_TYPED = ("handle", "aliases", "on_death")


def editable(kind: str) -> dict[str, "models.Field[Any, Any]"]:
    return {name: column for name, column in OWN_CARD[kind].columns.items() if name not in _NOT_TYPED}


def simple_effects(card: Card) -> dict[str, Any]:
    """The commonest effects, each under a key of its own, so that a player need not write a modifier for them."""
    now = version1.old_keys(card.kind, OWN_CARD[card.kind].spec_of(card))
    keys = {name: key for name, key in version1.KEYS.items() if card.kind in key.kinds and name not in _NOT_TYPED}
    return {name: now.get(name, key.empty) for name, key in keys.items()}


def as_typed(value: Any) -> str:
    """A fact as its box shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return write_line(value) if isinstance(value, list | dict) else "" if value is None else str(value)


def _own(settlement: Settlement, pk: int) -> Card:
    if (card := settlement.catalogue.own.by_pk.get(pk)) is None:
        raise Refused("That is not one of this settlement’s own cards, or it was just removed.")
    return card


def _page(settlement: Settlement, card: Card | None = None) -> str:
    return reverse("own_cards", args=[settlement.pk]) + (f"?card={card.pk}" if card else "")


@command("own_card.add")
def add(settlement: Settlement, kind: Kind, name: Name) -> str:
    """Make a card that only this settlement sees."""
    return _page(settlement, own_cards.add(settlement, kind.value, name))


@command("own_card.write")
def write(settlement: Settlement, card: Id, fact: Name, value: Text, seen: Text | None = None) -> None:
    """Change one fact of an own card, such as `name`, `keywords` ("bone, hide") or `armor` ("head: 2").

    `modifiers`, `triggers` and `actions` take YAML, as in a pack.
    """
    found = _own(settlement, card)
    facts = {name: getattr(found, name) for name in editable(found.kind)} | simple_effects(found)
    if fact not in facts:
        raise Refused(f"{found} has no “{fact}”. It has: {', '.join(facts)}.")
    try:
        changes = _changes(found, fact, value, type(facts[fact]))
    except (ValueError, Refused) as error:
        raise Refused(
            f"{label(fact).capitalize()}: {str(error).removeprefix('Line 1: ').removeprefix(f'{fact}: ')}"
        ) from None
    if all(getattr(found, name) == wanted for name, wanted in changes.items()):
        return
    # What was last typed may be spaced differently from what is stored.
    if seen is not None and not (isinstance(facts[fact], list | dict) and _means(found, fact, seen, facts[fact])):
        check_unchanged(as_typed(facts[fact]), seen=seen, wanted=value)
    if fact == "name":
        own_cards.rename(settlement, found, changes[fact])
    else:
        shown = as_typed(changes[fact]) if fact in changes else value.strip()
        tell(f"{found}: {label(fact)} is now {shown or 'empty'}.")
        with correcting(settlement):
            own_cards.edit(settlement, found, **changes)


def _read(fact: str, typed: str, kind: type) -> Any:
    if fact in RULE_LISTS and typed.lstrip().startswith("-"):
        return read_yaml(typed)
    return read_line(typed, kind) if kind in (list, dict) else typed.strip()


def _changes(card: Card, fact: str, typed: str, kind: type) -> dict[str, Any]:
    """The columns that a typed fact changes."""
    value = _read(fact, typed, kind)
    if column := editable(card.kind).get(fact):
        return {fact: values.clean(column, value) if value != "" or fact == "name" else column.get_default()}
    value = value if fact in ("bonus", "forbids") else values.lower_case(value)
    changes = version1.with_old_key(card.kind, OWN_CARD[card.kind].spec_of(card), fact, value)
    return {name: values.clean(editable(card.kind)[name], each) for name, each in changes.items()}


def _means(card: Card, fact: str, typed: str, stored: Any) -> bool:
    with suppress(ValueError, Refused):
        return all(getattr(card, name) == each for name, each in _changes(card, fact, typed, type(stored)).items())
    return False


@command("own_card.kind")
def change_kind(settlement: Settlement, card: Id, value: Kind) -> None:
    """Correct an own card between gear and resource, or between ability, impairment and injury."""
    found = _own(settlement, card)
    lost = editable(found.kind).keys() - editable(value).keys()
    if value != found.kind:
        own_cards.change_kind(
            settlement, found, value.value, {name: editable(found.kind)[name].get_default() for name in lost}
        )


@command("own_card.remove")
def remove(settlement: Settlement, card: Id) -> str:
    """Delete an own card that is not in use."""
    own_cards.remove(settlement, _own(settlement, card))
    return _page(settlement)


@command("own_card.match")
def match(settlement: Settlement, card: Id, name: Name) -> str:
    """Replace an own card, everywhere, by the card of that name from a set."""
    found = _own(settlement, card)
    real = own_cards.shared_namesake(settlement, name, found.kind)
    if real is None:
        raise Refused(f"No set has a {found.get_kind_display().lower()} called {name}.")
    own_cards.match(settlement, found, real)
    return _page(settlement)
