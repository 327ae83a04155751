"""The helpers that every page of a group starts and ends with."""

from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.ledger.live import stream_url
from campaigns.ledger.models import Ledger, Member, Role, Subject
from campaigns.ledger.prepared import prepared
from campaigns.ledger.remembering import subject_of

S = TypeVar("S", bound=Subject)


def _ledger_with_member(ledger: int, user: int, model: type[Subject]) -> QuerySet[Any]:
    found = Ledger.objects.filter(pk=ledger, deleted=None, members__user=user)
    return found.annotate(member_id=F("members__id"), role=F("members__role"), **model.read_with_ledger())


def membership(user: Any, ledger_id: int, model: Any = Subject) -> Member:
    """Anyone who is not a member gets 404, and so learns nothing."""
    if ledger_id > BigIntegerField.MAX_BIGINT:  # SQLite would raise
        raise Http404
    for ledger in prepared(_ledger_with_member, ledger_id, user.pk or 0, model):
        return Member(pk=ledger.member_id, ledger=ledger, user_id=user.pk, role=ledger.role)
    raise Http404


def open_subject(request: HttpRequest, model: type[S], pk: int, role: Role = Role.VIEWER) -> S:
    """Fetch a subject for one of its members to read."""
    member = membership(request.user, pk, model)
    subject = subject_of(member.ledger)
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
