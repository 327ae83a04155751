from typing import Any

from django.core.paginator import Paginator
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import version1
from campaigns.commands.own_cards import as_typed, editable, simple_effects
from campaigns.language.words import capital, label
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import PAGE_SIZE, number_in
from campaigns.models import Card, Kind, Settlement
from campaigns.models.cards import RULE_FIELDS, RULE_LISTS
from campaigns.own import things
from campaigns.packs.sections import SECTIONS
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
    return list_page(request, settlement)


def list_page(request: HttpRequest, settlement: Settlement) -> HttpResponse:
    ours = [*things.overridden(settlement), *(things.of_card(settlement, card) for card in settlement.catalogue.own)]
    page = Paginator(ours, PAGE_SIZE).get_page(number_in(request, "page"))
    rows = [(each, rules.likely_matches(settlement, each.own_card)[:1] if each.own_card else []) for each in page]
    kinds = {
        key: capital(things.noun_of(each)) for key, each in SECTIONS.items() if "monster" not in each.shape.columns
    }
    return live_page(request, settlement, "exchange/own_cards.html", rows=rows, page=page, kinds=kinds)


def _fact(name: str, value: Any, help_text: str, *, is_number: bool) -> dict[str, Any]:
    # The help ends with an example in braces, which a box leaves out.
    text, _, example = help_text.partition(": {")
    example = example.partition("} or")[0].removesuffix("}.")
    return {
        "name": name,
        "label": label(name).capitalize(),
        "help": text,
        "example": example or _EXAMPLES.get(name, ""),
        "value": value,
        "typed": as_typed(value),
        "is_tick": isinstance(value, bool),
        "is_number": is_number,
    }


def _facts(card: Card) -> list[dict[str, Any]]:
    columns = [
        _fact(name, getattr(card, name), str(column.help_text), is_number=isinstance(column, models.IntegerField))
        for name, column in editable(card.kind).items()
        if name not in ("name", "text", "retired", *RULE_LISTS)
    ]
    effects = [
        _fact(name, value, version1.KEYS[name].help, is_number=type(value) is int)
        for name, value in simple_effects(card).items()
    ]
    return sorted(columns + effects, key=lambda fact: fact["name"] in RULE_FIELDS)


def _one(settlement: Settlement, card: Card) -> dict[str, Any]:
    facts = _facts(card)
    family = rules.family(card.kind)
    return {
        "card": card,
        "editor": things.of_card(settlement, card).page(),
        "usual": [fact for fact in facts if fact["name"] not in (*_RARE, *RULE_FIELDS)],
        "rare": [fact for fact in facts if fact["name"] in (*_RARE, *RULE_FIELDS)],
        "kinds": [(kind, Kind(kind).label) for kind in family],
        "family": ",".join(family),
        "matches": rules.likely_matches(settlement, card),
    }
