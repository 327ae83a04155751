"""The commands that every ledger has: undo, and looking after its members."""

from contextlib import nullcontext
from typing import Literal

from django.urls import reverse

from campaigns.ledger import deleting, undo
from campaigns.ledger.actions import keeping_in_step, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Member, Role, Subject, new_token
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id


@command("history.undo")
def undo_entry(subject: Subject, revision: Id) -> None:
    """Reverse one entry of the history."""
    with nullcontext() if undo.is_latest(subject.ledger, revision) else keeping_in_step(subject):
        undo.undo(subject.ledger, revision)
        subject.refresh_from_db()


@command("history.rewind")
def rewind(subject: Subject, revision: Id) -> None:
    """Put everything back as it was just before this entry."""
    undo.rewind(subject.ledger, revision)
    subject.refresh_from_db()


@command("group.invite", Role.OWNER)
def invite(subject: Subject, role: Literal["player", "viewer"] = "player") -> None:
    """Make a link that lets whoever has it join."""
    subject.ledger.invitations.create(role=role)
    tell(f"Made an invitation for {role}s.")


@command("group.revoke", Role.OWNER)
def revoke(subject: Subject, invitation: Id) -> None:
    """Stop an invitation from working."""
    deleted, _ = subject.ledger.invitations.filter(pk=invitation).delete()
    if not deleted:
        raise Refused("That invitation is already revoked.")
    tell("Revoked an invitation.")


@command("group.share", Role.OWNER)
def share(subject: Subject, on: bool) -> None:
    """Start or stop sharing the read-only page. Starting again makes a new link."""
    subject.ledger.share_token = new_token() if on else ""
    subject.ledger.save(update_fields=["share_token"])
    tell("Shared a read-only page." if on else "Stopped sharing the read-only page.")


@command("group.role", Role.OWNER)
def change_role(subject: Subject, member: Id, value: Role) -> None:
    """Make a member an owner, a player or a viewer."""
    found = _member(subject, member)
    if value != Role.OWNER:
        _keep_an_owner(found)
    found.role = value
    found.save(update_fields=["role"])
    tell(f"{found.user} is now {'an' if found.is_owner else 'a'} {value}.")


@command("group.remove", Role.OWNER)
def remove(subject: Subject, member: Id) -> None:
    """Remove a member. The invitations are revoked too, or the member could come straight back."""
    found = _member(subject, member)
    _keep_an_owner(found)
    found.delete()
    revoked, _ = subject.ledger.invitations.all().delete()
    tell(f"Removed {found.user}" + (" and revoked the invitations." if revoked else "."))


@command("group.leave", Role.VIEWER)
def leave(subject: Subject) -> str:
    """Leave the group."""
    _keep_an_owner(subject.member)
    subject.member.delete()
    tell(f"{subject.member.user} left.")
    return reverse("home")


@command("group.delete", Role.OWNER)
def delete(subject: Subject) -> str:
    """Delete it for everyone. For 30 days an owner can bring it back."""
    deleting.delete(subject)
    return reverse(subject.list_page)


def _member(subject: Subject, pk: int) -> Member:
    found = subject.ledger.members.filter(pk=pk).first()
    if found is None:
        raise Refused("That person is not a member here.")
    return found


def _keep_an_owner(leaving: Member) -> None:
    if not Member.objects.filter(ledger=leaving.ledger_id, role=Role.OWNER).exclude(pk=leaving.pk).exists():
        raise Refused("A group needs an owner. Make someone else an owner first.")
