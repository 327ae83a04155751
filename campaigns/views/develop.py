from collections import Counter
from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.language.steps.base import Steps, describe, parse, walk
from campaigns.language.steps.rolls import DieRoll
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.remembering import rows_of
from campaigns.ledger.views import text_in
from campaigns.models import OF_SURVIVOR, Card, PhaseRecord, Settlement, Sex, Stage
from campaigns.rules import crafting, dice, endeavors, innovations, names, payment, population, snapshots, storage
from campaigns.story import cards


def open_now(settlement: Settlement) -> dict[str, Any]:
    """What one tap can spend an endeavor on, for the front page."""
    offers, buildings = endeavors.offers(settlement), crafting.Workshop(settlement).locations_to_build()
    return {
        "offers": [offer for offer in offers if offer.endeavor.steps and not offer.unavailable],
        "buildings": [offer for offer in buildings if offer.affordable and offer.endeavors <= settlement.endeavors],
    }


@require_safe
def develop(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    catalogue = settlement.catalogue
    acting = [card for kind in OF_SURVIVOR for card in catalogue.of_every_set(kind) if _has_endeavor(card)]
    offers, buildings = endeavors.offers(settlement), crafting.Workshop(settlement).locations_to_build()
    return live_page(
        request,
        settlement,
        "campaigns/develop.html",
        offers=[offer for offer in offers if not offer.unavailable],
        unavailable=[offer for offer in offers if offer.unavailable],
        actions=[
            (survivor, offer)
            for survivor in settlement.roster.with_cards(settlement.roster.holding(acting))
            for offer in cards.offers(survivor, snapshots.evaluate(survivor))
            if offer.action.cost.parts.endeavor and not offer.why_not
        ],
        done=[deed for deed in rows_of(settlement, PhaseRecord) if deed.name not in Stage.values],
        deck=innovations.deck(settlement),
        buildings=[offer for offer in buildings if not offer.barred],
        later_buildings=[] if settlement.no_spoilers else [offer for offer in buildings if offer.barred],
        # These forms list everyone, so they are drawn only on request.
        **(_by_hand(settlement) if "by_hand" in request.GET else {}),
    )


def _has_endeavor(card: Card) -> bool:
    return bool(card.actions) and any(action.cost.parts.endeavor for action in card.does.actions)


def _by_hand(settlement: Settlement) -> dict[str, Any]:
    spenders = who_can_spend(settlement)
    parents = [(survivor, population.why_not_parent(survivor)) for survivor, _ in spenders]
    with dice.seeded(settlement.pk + len(parents)):
        suggested = [name for sex in Sex for name in names.suggest(settlement, sex, 2)]
    return {
        "by_hand": True,
        "spenders": spenders,
        "parents": {
            side: [each for each, why in parents if each.sex == sex and not why]
            for side, sex in (("mother", "F"), ("father", "M"))
        },
        "barred_parents": [(survivor, why) for survivor, why in parents if why],
        "newborn_bonuses": [
            (card, trigger.effect.removesuffix("."))
            for card in settlement.cards()
            for trigger in card.does.triggers
            if trigger.when in ("born", "joined")
        ],
        "inheritance": snapshots.evaluate(settlement).allows("inherit"),
        "suggested": suggested,
    }


def who_can_spend(settlement: Settlement) -> list[tuple[Any, str]]:
    living = settlement.roster.with_cards(settlement.roster.living())
    return [(survivor, endeavors.why_not_spend(survivor)) for survivor in living]


def purse(stored: Counter[Card], cost: Mapping[str, int], proposal: payment.Payment) -> list[tuple[Card, int, int]]:
    """What could go towards a cost, with how many there are and how many are proposed."""
    useful = [card for card in stored if any(payment.pays_for(card, part) for part in cost)]
    return [(card, stored[card], proposal.spent[card]) for card in sorted(useful, key=payment.worth)]


def _effect(settlement: Settlement, steps: Steps) -> str:
    is_hidden = settlement.no_spoilers and any(isinstance(step, DieRoll) for step in walk(steps))
    return "It has a roll, whose rows stay hidden." if is_hidden else describe(steps) if steps else ""


@require_safe
def endeavor(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    wanted = (text_in(request, "card"), text_in(request, "name"))
    offer = next((each for each in endeavors.offers(settlement) if (each.source, each.endeavor.name) == wanted), None)
    if offer is None:
        raise Http404
    return live_page(
        request,
        settlement,
        "campaigns/endeavor.html",
        offer=offer,
        effect=_effect(settlement, parse(offer.endeavor.steps)),
        purse=purse(storage.contents(settlement), offer.endeavor.cost, offer.proposal),
        spenders=who_can_spend(settlement),
    )
