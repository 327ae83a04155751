"""A settlement's own cards."""

from typing import Any

from django.db import models
from django.urls import reverse

from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Name, Text
from campaigns.models import Card, Kind, Settlement, fold
from campaigns.packs import values
from campaigns.packs.sections import OWN_CARD
from campaigns.packs.text import read_line, write_line
from campaigns.rules import own_cards

_NOT_TYPED = ("handle", "aliases", "on_death")


def editable(kind: str) -> dict[str, "models.Field[Any, Any]"]:
    return {name: column for name, column in OWN_CARD[kind].columns.items() if name not in _NOT_TYPED}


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
    """Change one fact of an own card, such as `name`, `keywords` ("bone, hide") or `armor` ("head: 2")."""
    found = _own(settlement, card)
    if (column := editable(found.kind).get(fact)) is None:
        raise Refused(f"{found} has no “{fact}”. It has: {', '.join(editable(found.kind))}.")
    try:
        typed = read_line(value, type(column.get_default())) if isinstance(column, models.JSONField) else value.strip()
        wanted = values.clean(column, typed) if typed != "" or fact == "name" else column.get_default()
    except (ValueError, Refused) as error:
        raise Refused(f"{str(column.verbose_name).capitalize()}: {str(error).removeprefix('Line 1: ')}") from None
    if wanted == getattr(found, fact):
        return
    if seen is not None and not _shows(column, seen, getattr(found, fact)):
        check_unchanged(as_typed(getattr(found, fact)), seen=seen, wanted=value)
    if fact == "name":
        own_cards.rename(settlement, found, wanted)
    else:
        found.change(**{fact: wanted})
        tell(f"{found}: {column.verbose_name} is now {as_typed(wanted) or 'empty'}.")


def _shows(column: "models.Field[Any, Any]", typed: str, stored: Any) -> bool:
    """Whether what was last typed is what is stored, though it may be spaced differently."""
    return isinstance(column, models.JSONField) and fold(typed) == fold(as_typed(stored))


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
