"""The two helpers that every page of a group starts and ends with."""

from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.ledger.live import stream_url
from campaigns.ledger.models import Member, Role, Subject

S = TypeVar("S", bound=Subject)


def open_subject(request: HttpRequest, model: type[S], pk: int, role: Role = Role.VIEWER) -> S:
    """Fetch a subject for one of its members. Anyone else gets 404, and so learns nothing."""
    members = Member.objects.select_related("ledger").filter(ledger=pk, ledger__deleted=None)
    member = members.filter(user=request.user).first() if request.user.is_authenticated else None
    subject = member.ledger.load_subject() if member else None
    if member is None or not isinstance(subject, model):
        raise Http404
    if not member.is_at_least(role):
        raise PermissionDenied(f"This page is for the group's {role}s.")
    subject.member = member
    return subject


def live_page(request: HttpRequest, subject: Subject, template: str, **context: Any) -> HttpResponse:
    """Render a page that keeps itself up to date. The subject is there as `subject` and under its model's name."""
    names = {"subject": subject, str(subject._meta.model_name): subject, "stream_url": stream_url(subject.pk)}
    response = render(request, template, names | context)
    response["Cache-Control"] = "no-store"
    return response
