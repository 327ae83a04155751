"""Reading cards: one at a time, or by searching them all beside the quick reference."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.language.cards import FIST_AND_TOOTH
from campaigns.language.coverage import coverage
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import text_in
from campaigns.models import Card, Kind, Settlement, fold
from campaigns.rules import phase
from campaigns.rules.spoilers import Met

MOST_FOUND = 40


def _reading(settlement: Settlement, card: Card) -> dict[str, object]:
    mastered = settlement.catalogue.find(card.mastery_of, Kind.WEAPON_TYPE) if card.mastery_of else None
    return {"card": card, "coverage": coverage(card.does), "mastered": mastered}


@require_safe
def card_page(request: HttpRequest, pk: int) -> HttpResponse:
    """Every card that has the name. The dialog asks for the same without the page around it."""
    settlement = open_subject(request, Settlement, pk)
    name, kind = text_in(request, "name"), text_in(request, "kind")
    named = sorted(settlement.catalogue.named(name), key=lambda card: not settlement.catalogue.is_in_play(card))
    cards = [card for card in named if card.kind == kind][:1] or named
    met = Met(settlement)
    context: dict[str, object] = {
        "name": name,
        "readings": [_reading(settlement, card) for card in cards if card in met],
    }
    context["is_hidden"] = bool(cards) and not context["readings"]
    context["bare_hands"] = FIST_AND_TOOTH if FIST_AND_TOOTH.is_(name) else None
    if "alone" in request.GET:
        return render(
            request, "campaigns/cards/named.html", context | {"subject": settlement, "settlement": settlement}
        )
    return live_page(request, settlement, "campaigns/card.html", **context)


def _search(settlement: Settlement, typed: str) -> list[Card]:
    """By name first, then by keyword and by what the card does. The sets in play come before the others."""
    catalogue, wanted, words = settlement.catalogue, fold(typed), typed.casefold().split()

    def says_it(card: Card) -> bool:
        text = " ".join(
            [card.name, Kind(card.kind).label, card.source, *card.keywords, *card.does.sentences]
        ).casefold()
        return all(word in text for word in words)

    met = Met(settlement)
    cards = (card for card in (*catalogue.own, *catalogue.shared.cards) if not card.retired and card in met)
    found = [card for card in cards if wanted in fold(card.name) or says_it(card)]
    return sorted(found, key=lambda card: (wanted not in fold(card.name), not catalogue.is_in_play(card), card.name))


@require_safe
def reference(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    search = text_in(request, "q")
    found = _search(settlement, search) if search else []
    return live_page(
        request,
        settlement,
        "campaigns/reference.html",
        steps=phase.steps(settlement),
        search=search,
        found=len(found),
        readings=[_reading(settlement, card) for card in found[:MOST_FOUND]],
    )
