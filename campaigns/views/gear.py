from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.language.evaluator import Evaluator
from campaigns.language.words import ATTRIBUTES, COLOURS
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import number_in
from campaigns.models import GRID_SIZE, HIT_LOCATIONS, BuriedGear, Card, Kind, Settlement, Survivor
from campaigns.rules import calcification, fitting, grid, storage, timeline
from campaigns.views import slots
from campaigns.views.survivors import open_survivor


def shelves(stored: Counter[Card]) -> list[tuple[str, Kind, list[tuple[Card, int]]]]:
    return [
        (title, kind, [(card, count) for card, count in stored.items() if card.kind == kind])
        for title, kind in (("Resources", Kind.RESOURCE), ("Gear", Kind.GEAR))
    ]


@require_safe
def storage_page(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    stored = storage.contents(settlement)
    return live_page(
        request,
        settlement,
        "campaigns/storage.html",
        totals=storage.keyword_totals(stored).items(),
        shelves=shelves(stored),
        carried=storage.carried(settlement),
        buried=[settlement.catalogue[piece.card_id] for piece in storage.buried(settlement)],
    )


def _takeable(survivor: Survivor, view: Evaluator, card: Card, slot: int | None) -> dict[str, Any]:
    """A piece from storage, with what it would do in the chosen slot, or else in its best."""
    slot = fitting.best_slot(survivor, card) if slot is None else slot
    replaced = None if slot is None else survivor.grid.get(slot)
    is_ready = slot is not None and card != replaced and not grid.why_not_carry(survivor, card, in_place_of=replaced)
    fit = fitting.fit(survivor, view, card, slot) if slot is not None and is_ready else None
    return {"card": card, "is_ready": is_ready, "replaced": replaced, "fit": fit}


@require_safe
def grid_page(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    survivor = open_survivor(request, pk, key)
    settlement = survivor.settlement
    slot = number_in(request, "slot")
    slot = slot if slot is not None and slot < GRID_SIZE else None
    stored, view = storage.contents(settlement).items(), slots.evaluate(survivor)
    return live_page(
        request,
        settlement,
        "campaigns/grid.html",
        survivor=survivor,
        view=view,
        affinities=[view.total(colour) for colour in COLOURS],
        weapons=[(weapon, view.strike(weapon)) for weapon in view.weapons],
        bonus_is_met=slot in survivor.grid and view.bonus_is_met(slot or 0),
        slot=slot,
        adjustments=[(what, survivor.adjustments.get(what, 0)) for what in (*HIT_LOCATIONS, *COLOURS, *ATTRIBUTES)],
        selected=None if slot is None else survivor.grid.get(slot),
        stored=[_takeable(survivor, view, card, slot) | {"count": n} for card, n in stored if card.kind == Kind.GEAR],
        at_home=grid.left_at_home(survivor).items(),
        loadouts=[(each, list(filter(None, each.gear))) for each in settlement.loadouts.order_by("name")],
        party=settlement.roster.party(),
    )


@require_safe
def calcification_page(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    catalogue = settlement.catalogue
    pieces = settlement.burials.select_related("embalmer", "restorer").order_by("-pk")
    pieces_first = sorted(pieces, key=lambda piece: piece.fate != BuriedGear.Fate.BURIED)
    minerals = [card for card in catalogue.in_play(Kind.GEAR) if card.calcifies_to]
    return live_page(
        request,
        settlement,
        "campaigns/calcification.html",
        pieces=[
            (each, card := catalogue[each.card_id], calcification.calcified_side(settlement, card))
            for each in pieces_first
        ],
        pairs=[(card, calcification.calcified_side(settlement, card)) for card in minerals],
        harvest=timeline.coming(settlement, calcification.HARVEST),
        harvesting=any(run.name == calcification.HARVEST for run in settlement.playing),
        everyone=settlement.roster.where(),
    )
