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


def _one(settlement: Settlement, card: Card) -> dict[str, Any]:
    facts = [
        {
            "name": name,
            "label": str(column.verbose_name).capitalize(),
            "help": str(column.help_text).replace("{", "", 1).removesuffix("}.")
            if "{" in column.help_text
            else column.help_text,
            "value": getattr(card, name),
            "typed": as_typed(getattr(card, name)),
            "is_tick": isinstance(column, models.BooleanField),
            "is_number": isinstance(column, models.IntegerField),
        }
        for name, column in editable(card.kind).items()
        if name not in ("name", "text", "retired")
    ]
    family = rules.family(card.kind)
    return {
        "card": card,
        "facts": facts,
        "kinds": [(kind, Kind(kind).label) for kind in family],
        "family": ",".join(family),
        "matches": rules.likely_matches(settlement, card),
    }
