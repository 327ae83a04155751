from typing import Any

from django.http import Http404

from campaigns.ledger.actions import action, tell
from campaigns.ledger.models import Invitation


def accept(invitation: Invitation, user: Any) -> None:
    """Add a member. Someone who already is one keeps their role."""
    with action(invitation.ledger_id, user) as act:
        if not act.ledger.invitations.filter(pk=invitation.pk).exists():
            raise Http404  # revoked while they waited for the lock
        _, joined = act.ledger.members.get_or_create(user=user, defaults={"role": invitation.role})
        if joined:
            act.year = act.ledger.load_subject().history_year
            tell(f"{user} joined as a {invitation.role}.")
