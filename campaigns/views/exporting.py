"""A settlement as files, and on paper."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.exchange import dumping, spreadsheets
from campaigns.language.words import MASTER, SPECIALIST
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import number_in, text_in
from campaigns.models import ATTRIBUTES, GRID_SIZE, HIT_LOCATIONS, TRACKS, Kind, Settlement, Survivor
from campaigns.own import packs
from campaigns.rules import milestones, storage
from campaigns.views import fields, slots
from campaigns.views.gear import shelves
from campaigns.views.sheet import defeated
from campaigns.views.survivors import CARD_GROUPS
from campaigns.views.timeline import entries_by_year

SHEETS_AT_ONCE = 100
_TYPES = {"csv": "text/csv", "json": "application/json", "yaml": "application/yaml"}


@require_safe
def files(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    return live_page(request, settlement, "exchange/files.html", party=settlement.roster.party())


def _download(request: HttpRequest, pk: int, write: Callable[[Settlement], str], ending: str) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    kind = _TYPES[ending.rpartition(".")[2]]
    name = f"{slugify(settlement.name, allow_unicode=True) or 'settlement'}-year-{settlement.year}{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    return HttpResponse(write(settlement), f"{kind}; charset=utf-8", headers=headers)


@require_safe
def campaign_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, dumping.as_text, ".json")


@require_safe
def pack_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, packs.export, "-rules.yaml")


@require_safe
def roster_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, spreadsheets.roster_csv, "-roster.csv")


@require_safe
def storage_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, spreadsheets.storage_csv, "-storage.csv")


@require_safe
def print_settlement(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    stored, reached = storage.contents(settlement), milestones.reached(settlement)
    context = {
        "field_groups": fields.groups(settlement),
        "years": entries_by_year(settlement),
        "milestones": [(each, each.key in reached) for each in settlement.plan.milestones],
        "lists": {
            "Innovations": settlement.cards(Kind.INNOVATION),
            "Principles": settlement.cards(Kind.PRINCIPLE),
            "Locations": settlement.cards(Kind.LOCATION),
            "Quarries": settlement.quarries,
            "Defeated monsters": [title for title, _ in defeated(settlement)],
            "Buried gear": [settlement.catalogue[piece.card_id] for piece in storage.buried(settlement)],
        },
        "nemeses": [holding for holding in settlement.holdings if holding.card.nemesis],
        "shelves": {title: cards for title, _, cards in shelves(stored)},
        "totals": storage.keyword_totals(stored),
        "living": settlement.roster.living(),
        "dead": settlement.roster.where(alive=False, counts_as_death=True),
    }
    return render(
        request, "exchange/print_settlement.html", {"settlement": settlement, "subject": settlement} | context
    )


@require_safe
def print_survivors(request: HttpRequest, pk: int) -> HttpResponse:
    """The living, or with `?only=` the party or one survivor's key."""
    settlement = open_subject(request, Settlement, pk)
    roster, only = settlement.roster, text_in(request, "only")
    wanted = roster.party() if only == "party" else roster.some([only]) if only else roster.living()
    page = Paginator(wanted, SHEETS_AT_ONCE).get_page(number_in(request, "page"))
    settlement.remembered = {}
    sheets = [_sheet(survivor) for survivor in roster.with_cards(list(page))]
    context = {"settlement": settlement, "subject": settlement, "sheets": sheets, "page": page}
    return render(request, "exchange/print_survivors.html", context)


def _sheet(survivor: Survivor) -> dict[str, Any]:
    view = slots.evaluate(survivor)
    heavy = {**fields.heavy_boxes(survivor), "weapon_proficiency": (SPECIALIST, MASTER)}
    totals = [view.total(name) for name in ATTRIBUTES]
    return {
        "survivor": survivor,
        "field_groups": fields.groups(survivor),
        "numbers": {name: getattr(survivor, name) for name in ("survival", "insanity", *ATTRIBUTES)},
        "armor": {location: view.total(f"{location}_armor").value for location in HIT_LOCATIONS},
        "totals": [total for total in totals if total.from_cards],
        "weapons": [(weapon, view.strike(weapon)) for weapon in view.weapons],
        "tracks": {
            name: [(box <= getattr(survivor, name), box in heavy[name]) for box in range(1, length + 1)]
            for name, length in TRACKS.items()
        },
        "cards": {
            title: [card for card in survivor.traits if card.kind in kinds] for title, kinds in CARD_GROUPS.items()
        },
        "grid": [survivor.grid.get(position, "") for position in range(GRID_SIZE)],
    }
