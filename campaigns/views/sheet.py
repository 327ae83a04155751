from collections import defaultdict
from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import text_in
from campaigns.models import Edition, Encounter, Kind, Settlement
from campaigns.rules import hunt, innovations, milestones, sets
from campaigns.views import fields


@require_safe
def sheet(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    held = settlement.cards(Kind.PRINCIPLE)
    principles = sorted({*settlement.catalogue.in_play(Kind.PRINCIPLE), *held}, key=lambda card: card.pk)
    principles.sort(key=lambda card: card.category)
    reached = milestones.reached(settlement)
    return live_page(
        request,
        settlement,
        "campaigns/sheet.html",
        population=settlement.roster.population(),
        milestones=[(milestone, milestone.key in reached) for milestone in settlement.plan.milestones],
        innovations=settlement.cards(Kind.INNOVATION),
        deck=innovations.deck(settlement),
        survival_actions=innovations.survival_actions(settlement),
        locations=settlement.cards(Kind.LOCATION),
        principles=[
            (category, [(card, card in held) for card in cards])
            for category, cards in groupby(principles, key=lambda card: card.category)
        ],
        nemeses=[
            (each.card, [(n, n in each.levels) for n in sorted({level.level for level in hunt.levels(each.card)})])
            for each in settlement.holdings
            if each.card.nemesis
        ],
        defeated=defeated(settlement),
        prices=[(each, settlement.catalogue[each.card_id]) for each in settlement.prices.order_by("pk")],
        editions=Edition.choices,
        field_groups=fields.groups(settlement),
        campaigns=settlement.catalogue.campaigns.on_offer(),
        variants=[
            (card, card in settlement.played.variants)
            for card in settlement.catalogue.campaigns.on_offer(variants=True)
        ],
    )


def defeated(settlement: Settlement) -> list[tuple[str, Encounter]]:
    """Such as "White Lion, level 1 × 3", each with the latest of those victories."""
    victories = defaultdict(list)
    for encounter in settlement.encounters.filter(victory=True):
        victories[str(encounter)].append(encounter)
    return [(f"{title} × {len(won)}" if won[1:] else title, won[-1]) for title, won in victories.items()]


@require_safe
def expansions(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    catalogue = settlement.catalogue
    others = [each for each in catalogue.shared.sets if each.pk not in catalogue.set_ids and not each.retired]
    chosen = next((each for each in others if each.name == text_in(request, "add")), None)
    return live_page(
        request,
        settlement,
        "campaigns/sets.html",
        others=others,
        chosen=chosen,
        preview=sets.preview(settlement, chosen) if chosen else None,
        card_count=sum(card.card_set_id == chosen.pk for card in catalogue.shared.cards) if chosen else 0,
    )
