from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.models import EntryKind, Settlement, TimelineEntry
from campaigns.rules import calcification, storage, timeline


def entries_by_year(settlement: Settlement) -> dict[int, list[TimelineEntry]]:
    years: dict[int, list[TimelineEntry]] = {year: [] for year in range(timeline.last_year(settlement) + 1)}
    for entry in timeline.entries(settlement):
        years[entry.year].append(entry)
    return years


def _years(settlement: Settlement) -> dict[str, Any]:
    buried = [settlement.catalogue[piece.card_id] for piece in storage.buried(settlement)]
    harvest = timeline.coming(settlement, calcification.HARVEST) if buried else None
    return {"years": entries_by_year(settlement).items(), "buried": buried, "harvest": harvest}


@require_safe
def timeline_page(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    return live_page(request, settlement, "campaigns/timeline.html", kinds=EntryKind.choices, **_years(settlement))


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    """The read-only timeline, for anyone who has its link."""
    settlements = Settlement.objects.select_related("ledger")
    settlement = get_object_or_404(settlements, ledger__share_token=token, ledger__deleted=None)
    population = settlement.roster.population()
    return live_page(request, settlement, "campaigns/shared.html", population=population, **_years(settlement))
