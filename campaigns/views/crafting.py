from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.prepared import prepared_values
from campaigns.ledger.views import PAGE_SIZE, text_in
from campaigns.models import Card, Kind, Settlement, Survivor, fold
from campaigns.models.roster import BY_NAME
from campaigns.models.survivors import UNNAMED
from campaigns.rules import crafting, goals, grid, party, payment, storage
from campaigns.views.develop import purse, who_can_spend

COST_PARTS = ("bone", "hide", "organ", "scrap", "leather", "iron", payment.ANY)
_SETS = "Armor sets"  # the search that finds them all
_NAME_LENGTH = 20


@require_safe
def crafting_page(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    workshop, search = crafting.Workshop(settlement), text_in(request, "q")
    wearer = _wearer(request, settlement)
    living = [(key, name[:_NAME_LENGTH] or UNNAMED) for key, name in prepared_values(_likeliest_wearers, pk)]
    likely = [each for at, each in enumerate(living) if at < party.PARTY_SIZE or (wearer and each[0] == wearer.key)]
    return live_page(
        request,
        settlement,
        "campaigns/crafting.html",
        totals=storage.keyword_totals(workshop.stored).items(),
        search=search,
        wearer=wearer,
        into=wearer and wearer.key,
        wearers=likely,
        others=sorted((each for each in living if each not in likely), key=lambda each: each[1]),
        **(_found(workshop, wearer, search) if search else _overview(workshop, wearer)),
    )


def _likeliest_wearers(settlement: int) -> QuerySet[Survivor, tuple[str, str]]:
    living = Survivor.objects.filter(settlement=settlement, alive=True).values_list("key", "name")
    return living.order_by("-departing", "-returning", "retired", "-hunt_xp", BY_NAME)[:PAGE_SIZE]


def _wearer(request: HttpRequest, settlement: Settlement) -> Survivor | None:
    """Whose grid the gear goes into."""
    return next((each for each in settlement.roster.some(filter(None, [text_in(request, "for")])) if each.alive), None)


def _overview(workshop: crafting.Workshop, wearer: Survivor | None) -> dict[str, Any]:
    settlement = workshop.settlement
    places = {place: cards for place in workshop.places if (cards := workshop.made_at(place))}
    offers = {card: workshop.offer(card) for cards in places.values() for card in cards if workshop.may_afford(card)}
    ready = {card: offer for card, offer in offers.items() if offer.affordable}
    sets = [
        goals.project(workshop, card, wearer)
        for card in grid.armor_sets(settlement)
        if card.name not in settlement.goals and ready.keys() >= set(goals.owned_and_missing(workshop, card, wearer)[1])
    ]
    return {
        "goals": [_goal(workshop, wearer, name) for name in settlement.goals],
        "ready_sets": [each for each in sets if each.affordable],
        "ready": ready.values(),
        "places": [_SETS, *places],
    }


def _is_known(workshop: crafting.Workshop, gear: Card | None) -> bool:
    """A group that wants no spoilers sees only what its locations make."""
    return bool(gear) and (not workshop.settlement.no_spoilers or fold(getattr(gear, "source", "")) in workshop.at_hand)


def _sets(workshop: crafting.Workshop) -> list[Card]:
    find = workshop.settlement.catalogue.find
    return [
        card for card in grid.armor_sets(workshop.settlement) if _is_known(workshop, find(card.pieces[0], Kind.GEAR))
    ]


def _goal(workshop: crafting.Workshop, wearer: Survivor | None, name: str) -> dict[str, Any]:
    card = workshop.settlement.catalogue.find(name, *goals.KINDS)
    project = goals.project(workshop, card, wearer) if card else None
    missing = project.proposal.missing if project else {}
    lacks = [(count, part, goals.sources(workshop.settlement, part)) for part, count in missing.items()]
    return {"name": name, "project": project, "lacks": lacks}


def _found(workshop: crafting.Workshop, wearer: Survivor | None, search: str) -> dict[str, Any]:
    """All gear with a recipe, built location or not, by its name, its keywords, its location or what it takes."""
    settlement, words = workshop.settlement, [fold(word) for word in search.split()]

    def matches(*texts: str) -> bool:
        return all(any(word in fold(text) for text in texts) for word in words)

    if search in workshop.places or search == _SETS:
        cards = workshop.made_at(search)
    else:
        cards = [
            card
            for card in settlement.catalogue.in_play(Kind.GEAR)
            if _is_known(workshop, card)
            and (card.all_recipes or fold(card.source) in workshop.at_hand)
            and matches(card.name, card.source, *card.keywords, *(p for it in card.all_recipes for p in it.cost))
        ]
    offers = [workshop.offer(card) for card in dict.fromkeys(cards)]
    offers.sort(key=lambda offer: (not offer.affordable, offer.drawbacks))
    sets = [goals.project(workshop, card, wearer) for card in _sets(workshop) if matches(card.name, _SETS)]
    return {"found_sets": sets, "found": offers[:PAGE_SIZE], "more": max(len(offers) - PAGE_SIZE, 0)}


@require_safe
def make(request: HttpRequest, pk: int) -> HttpResponse:
    """Pay for one piece of gear or one location, entering its cost first if the data has none."""
    settlement = open_subject(request, Settlement, pk)
    card = settlement.catalogue.find(text_in(request, "card"), Kind.GEAR, Kind.LOCATION)
    if card is None:
        raise Http404
    workshop = crafting.Workshop(settlement)
    offer = workshop.offer(card)
    cost = dict(offer.cost or {})
    every_part = {
        part: 1 for each in (cost, *(recipe.cost for recipe in crafting.recipes(settlement, card))) for part in each
    }
    return live_page(
        request,
        settlement,
        "campaigns/make.html",
        offer=offer,
        wearer=_wearer(request, settlement),
        purse=purse(workshop.stored, every_part, offer.proposal) if offer.proposal else [],
        parts=(dict.fromkeys(COST_PARTS, 0) | cost).items(),
        spenders=who_can_spend(settlement) if card.kind == Kind.LOCATION else [],
    )
