from typing import Any

from django.core.paginator import Paginator
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.commands.own_cards import as_typed, editable
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import PAGE_SIZE, number_in
from campaigns.models import Card, Kind, Settlement
from campaigns.rules import own_cards as rules

_RARE = ("source", "armor_everywhere", "bonus_needs", "bonus", "departing_survival", "calcifies_to", "pairs_with")
_EXAMPLES = {"keywords": "bone, hide", "consequences": "Paint, Drums"}


@require_safe
def own_cards(request: HttpRequest, pk: int) -> HttpResponse:
    """The list, or with `?card=` one of them. A card that has just gone leaves its page on the list."""
    settlement = open_subject(request, Settlement, pk)
    own = settlement.catalogue.own
    if card := own.by_pk.get(number_in(request, "card")):
        return live_page(request, settlement, "exchange/own_card.html", **_one(settlement, card))
    page = Paginator(list(own), PAGE_SIZE).get_page(number_in(request, "page"))
    rows = [(card, rules.likely_matches(settlement, card)[:1]) for card in page]
    return live_page(request, settlement, "exchange/own_cards.html", rows=rows, page=page, kinds=Kind.choices)


def _fact(card: Card, name: str, column: "models.Field[Any, Any]") -> dict[str, Any]:
    # A column's help ends with an example in braces, which a box leaves out.
    text, _, example = str(column.help_text).partition(": {")
    return {
        "name": name,
        "label": str(column.verbose_name).capitalize(),
        "help": text,
        "example": example.partition("} or")[0].removesuffix("}.") or _EXAMPLES.get(name, ""),
        "value": getattr(card, name),
        "typed": as_typed(getattr(card, name)),
        "is_tick": isinstance(column, models.BooleanField),
        "is_number": isinstance(column, models.IntegerField),
    }


def _one(settlement: Settlement, card: Card) -> dict[str, Any]:
    columns = {name: each for name, each in editable(card.kind).items() if name not in ("name", "text", "retired")}
    family = rules.family(card.kind)
    return {
        "card": card,
        "usual": [_fact(card, name, column) for name, column in columns.items() if name not in _RARE],
        "rare": [_fact(card, name, column) for name, column in columns.items() if name in _RARE],
        "kinds": [(kind, Kind(kind).label) for kind in family],
        "family": ",".join(family),
        "matches": rules.likely_matches(settlement, card),
    }
