"""A settlement as files, and on paper."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.exchange import dumping, spreadsheets
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import number_in, text_in
from campaigns.models import ATTRIBUTES, GRID_SIZE, HIT_LOCATIONS, TRACKS, Kind, Settlement, Survivor
from campaigns.rules import calcification, milestones, storage, timeline
from campaigns.rules.outfit import Outfit

SHEETS_AT_ONCE = 100
_HEAVY_BOXES = {**milestones.SURVIVOR_MILESTONES, "weapon_proficiency": {3: "Specialist", 8: "Master"}}


@require_safe
def files(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    return live_page(request, settlement, "exchange/files.html", party=settlement.roster.party())


def _download(request: HttpRequest, pk: int, write: Callable[[Settlement], str], ending: str) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    kind = "text/csv" if ending.endswith(".csv") else "application/json"
    name = f"{slugify(settlement.name, allow_unicode=True) or 'settlement'}-year-{settlement.year}{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    return HttpResponse(write(settlement), f"{kind}; charset=utf-8", headers=headers)


@require_safe
def campaign_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, dumping.as_text, ".json")


@require_safe
def roster_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, spreadsheets.roster_csv, "-roster.csv")


@require_safe
def storage_file(request: HttpRequest, pk: int) -> HttpResponse:
    return _download(request, pk, spreadsheets.storage_csv, "-storage.csv")


@require_safe
def print_settlement(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    years: dict[int, list[Any]] = {year: [] for year in range(timeline.last_year(settlement) + 1)}
    for entry in settlement.timeline.all():
        years[entry.year].append(entry)
    stored, reached = storage.contents(settlement), milestones.reached(settlement)
    victories = Counter(map(str, settlement.encounters.filter(victory=True)))
    context = {
        "years": years,
        "milestones": [(each, each.key in reached) for each in milestones.MILESTONES],
        "lists": {
            "Innovations": settlement.cards(Kind.INNOVATION),
            "Principles": settlement.cards(Kind.PRINCIPLE),
            "Locations": settlement.cards(Kind.LOCATION),
            "Quarries": settlement.quarries,
            "Defeated monsters": [name if times == 1 else f"{name} ×{times}" for name, times in victories.items()],
            "Buried gear": [settlement.catalogue[piece.card_id] for piece in calcification.buried(settlement)],
        },
        "nemeses": [holding for holding in settlement.holdings if holding.card.nemesis],
        "shelves": {
            title: [(card, count) for card, count in stored.items() if card.kind == kind]
            for title, kind in (("Resources", Kind.RESOURCE), ("Gear", Kind.GEAR))
        },
        "totals": storage.keyword_totals(stored),
        "living": settlement.roster.living(),
        "dead": settlement.roster.where(alive=False),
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
    sheets = [_sheet(survivor) for survivor in roster.with_cards(list(page))]
    context = {"settlement": settlement, "subject": settlement, "sheets": sheets, "page": page}
    return render(request, "exchange/print_survivors.html", context)


def _sheet(survivor: Survivor) -> dict[str, Any]:
    armor = Outfit(survivor).armor
    return {
        "survivor": survivor,
        "numbers": {name: getattr(survivor, name) for name in ("survival", "insanity", *ATTRIBUTES)},
        "armor": {location: armor[location] for location in HIT_LOCATIONS},
        "tracks": {
            name: [(box <= getattr(survivor, name), box in _HEAVY_BOXES[name]) for box in range(1, length + 1)]
            for name, length in TRACKS.items()
        },
        "cards": {
            "Fighting arts": survivor.cards(Kind.FIGHTING_ART),
            "Disorders": survivor.cards(Kind.DISORDER),
            "Abilities and impairments": survivor.cards(Kind.ABILITY) + survivor.cards(Kind.IMPAIRMENT),
            "Severe injuries": survivor.cards(Kind.INJURY),
        },
        "grid": [survivor.grid.get(position, "") for position in range(GRID_SIZE)],
    }
