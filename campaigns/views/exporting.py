"""A settlement as files."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.exchange import dumping, spreadsheets
from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Settlement
from campaigns.own import packs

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
