"""The helpers that every page of a group starts and ends with."""

from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.ledger.live import stream_url
from campaigns.ledger.models import Member, Role, Subject

S = TypeVar("S", bound=Subject)


def membership(user: Any, ledger_id: int, related: str = "ledger") -> Member:
    """Anyone who is not a member gets 404, and so learns nothing."""
    if ledger_id > BigIntegerField.MAX_BIGINT:  # SQLite would raise
        raise Http404
    member = get_object_or_404(Member.objects.select_related(related), ledger_id=ledger_id, user_id=user.pk or 0)
    if member.ledger.deleted:
        raise Http404
    return member


def open_subject(request: HttpRequest, model: type[S], pk: int, role: Role = Role.VIEWER) -> S:
    """Fetch a subject for one of its members to read."""
    path = "ledger" if model._meta.abstract else f"ledger__{model._meta.model_name}"
    member = membership(request.user, pk, path)
    subject = member.ledger.load_subject()
    if not isinstance(subject, model):
        raise Http404
    if not member.is_at_least(role):
        raise PermissionDenied(f"This page is for the group's {role}s.")
    subject.member, subject.remembered = member, {}
    return subject


def live_page(request: HttpRequest, subject: Subject, template: str, **context: Any) -> HttpResponse:
    """Render a page that keeps itself up to date. The subject is there as `subject` and under its model's name."""
    stream = stream_url(subject.pk, subject.member.pk if hasattr(subject, "member") else subject.ledger.share_token)
    names = {"subject": subject, str(subject._meta.model_name): subject, "stream_url": stream}
    response = render(request, template, names | context)
    response["Cache-Control"] = "no-store"
    return response
