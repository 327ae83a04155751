from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.ledger import deleting
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.errors import Conflict, Entangled, Objection, Refused
from campaigns.ledger.models import Role, Subject
from campaigns.ledger.registry import COMMANDS, perform

PAGE_SIZE = 50


@require_POST
def do(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    """Perform a command for a page. `static/js/outbox.js` is the other end."""
    if not request.user.is_authenticated or name not in COMMANDS:
        raise Http404
    arguments = COMMANDS[name].read_form(request.POST)
    key = request.headers.get("Idempotency-Key", "")[:64]
    shown = _number(request.headers.get("Shown-Revision", ""))
    try:
        outcome = perform(request.user, pk, name, arguments, key=key, anyway="anyway" in request.POST, shown=shown)
    except PermissionDenied as denial:
        return JsonResponse({"message": str(denial)}, status=403)
    except Refused as refusal:
        return JsonResponse({"message": str(refusal)} | ways_out(refusal), status=409)
    entry = outcome.entry
    return JsonResponse(
        {
            "revision": outcome.revision,
            "message": entry.sentence if entry else "",
            "details": entry.details if entry else [],
            "undo": entry.revision if entry and entry.can_undo else None,
            "next": outcome.next_page,
        }
    )


def ways_out(refusal: Refused) -> dict[str, Any]:
    """What a player can do about a refusal."""
    match refusal:
        case Objection():
            return {"anyway": True}
        case Conflict():
            return {"theirs": str(refusal.theirs)}
        case Entangled():
            return {"rewind": refusal.entry.revision}
    return {}


def number_in(request: HttpRequest, name: str) -> int | None:
    """A whole number from the query string, or None if it is missing or no such number."""
    return _number(request.GET.get(name, ""))


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def text_in(request: HttpRequest, name: str) -> str:
    return request.GET.get(name, "").replace("\0", "").strip()[:100]


@require_safe
def history(request: HttpRequest, pk: int) -> HttpResponse:
    subject = open_subject(request, Subject, pk)
    entries = subject.ledger.entries.defer("changes").order_by("-revision")
    year, before, search = number_in(request, "year"), number_in(request, "before"), text_in(request, "q")
    if year is not None:
        entries = entries.filter(year=year)
    if before is not None:
        entries = entries.filter(revision__lt=before)
    if search:
        entries = entries.filter(sentence__icontains=search) | entries.filter(details__icontains=search)
    found = list(entries[: PAGE_SIZE + 1])
    older = found[PAGE_SIZE - 1].revision if len(found) > PAGE_SIZE else None
    context = {"entries": found[:PAGE_SIZE], "older": older, "year": year, "search": search}
    return live_page(request, subject, "ledger/history.html", **context)


@require_safe
def members(request: HttpRequest, pk: int) -> HttpResponse:
    subject = open_subject(request, Subject, pk)
    ledger = subject.ledger
    return live_page(
        request,
        subject,
        "ledger/members.html",
        members=ledger.members.select_related("user").order_by("pk"),
        invitations=ledger.invitations.order_by("pk") if subject.member.is_owner else [],
        roles=Role.choices,
    )


@login_required
@require_POST
def restore(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(deleting.restorable(), pk=pk, members__user=request.user, members__role=Role.OWNER)
    return redirect(deleting.restore(pk, request.user))
