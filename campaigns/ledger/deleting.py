"""Deleting a ledger, which can be taken back for a while, and an account, which cannot."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.ledger.actions import action, tell
from campaigns.ledger.models import RESTORABLE_FOR, Ledger, Member, Role, Subject
from campaigns.ledger.recording import NullRecorder, recording


def delete(subject: Subject) -> None:
    subject.ledger.deleted = timezone.now()
    subject.ledger.save(update_fields=["deleted"])
    tell(f"Deleted {subject}.")


def restorable() -> QuerySet[Ledger]:
    return Ledger.objects.filter(deleted__gt=timezone.now() - RESTORABLE_FOR)


def restore(ledger_id: int, user: Any) -> Subject:
    with action(ledger_id, user) as act:
        subject = act.ledger.load_subject()
        if act.ledger.deleted:
            act.ledger.deleted, act.year = None, subject.history_year
            act.ledger.save(update_fields=["deleted"])
            tell(f"Brought {subject} back.")
    return subject


def purge() -> None:
    """Erase every ledger that can no longer be restored, with all that hangs on it."""
    expired = Ledger.objects.filter(deleted__lte=timezone.now() - RESTORABLE_FOR)
    for pk in list(expired.values_list("pk", flat=True)):
        with transaction.atomic(), recording(NullRecorder()):
            if ledger := expired.select_for_update().filter(pk=pk).first():
                ledger.delete()


def heir(leaving: Member) -> Member | None:
    """Who looks after a group when a member's account goes: another owner, or else its longest-standing player."""
    others = leaving.ledger.members.exclude(pk=leaving.pk).select_related("user").order_by("pk")
    return others.filter(role=Role.OWNER).first() or others.filter(role=Role.PLAYER).first()


def bequests(user: Any) -> list[tuple[Subject, Member | None]]:
    """What a user owns, each with its heir."""
    owned = Member.objects.filter(user=user, role=Role.OWNER, ledger__deleted=None).select_related("ledger")
    return [(member.ledger.load_subject(), heir(member)) for member in owned.order_by("ledger")]


@transaction.atomic
def close_account(user: Any) -> None:
    """Leave every group and delete the account. History keeps its entries, under the name that made them."""
    for ledger_id in list(user.memberships.order_by("ledger").values_list("ledger", flat=True)):
        with action(ledger_id, user) as act:
            if member := act.ledger.members.filter(user=user).first():
                subject = act.ledger.load_subject()
                act.year = subject.history_year
                tell(f"{user} deleted their account.")
                _hand_over(subject, heir(member))
    user.delete()


def _hand_over(subject: Subject, to: Member | None) -> None:
    if to and not to.is_owner:
        to.role = Role.OWNER
        to.save(update_fields=["role"])
        tell(f"{to.user} is now an owner.")
    elif to is None and not subject.ledger.deleted:
        delete(subject)
