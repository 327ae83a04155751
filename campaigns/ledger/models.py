import secrets
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.ledger.errors import Refused
from campaigns.ledger.recording import Recorded

RESTORABLE_FOR = timedelta(days=30)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def first_versions() -> dict[str, str]:
    return {"": new_token()}


class Role(models.TextChoices):
    VIEWER = "viewer"
    PLAYER = "player"
    OWNER = "owner"


_RANK = {role: rank for rank, role in enumerate(Role.values)}


class Ledger(models.Model):
    """The row that every action locks, and whose revision every open page watches."""

    kind = models.CharField(max_length=60, help_text="The model that this ledger is kept for.")
    revision = models.PositiveIntegerField(default=0)
    changed = models.DateTimeField(default=timezone.now)
    share_token = models.CharField(max_length=32, blank=True, db_index=True)
    deleted = models.DateTimeField(null=True, blank=True)
    # A token for each table that changes with its rows here. Unlike a revision, a rollback never hands it out again.
    versions = models.JSONField(default=first_versions)

    def version_of(self, table: type[models.Model]) -> str:
        """The tables that were never written share the first."""
        return str(self.versions.get(table._meta.label_lower) or self.versions[""])

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted + RESTORABLE_FOR if self.deleted else None

    def load_subject(self) -> "Subject":
        subject: Subject = getattr(self, self.kind.partition(".")[2])
        return subject


class Member(models.Model):
    ledger = models.ForeignKey(Ledger, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ledger", "user"], name="one_membership")]

    def is_at_least(self, role: str) -> bool:
        return _RANK[self.role] >= _RANK[role]

    @property
    def can_play(self) -> bool:
        return self.role != Role.VIEWER

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER


class Invitation(models.Model):
    ledger = models.ForeignKey(Ledger, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=Role)

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])


class Entry(models.Model):
    """One action, as history keeps it."""

    ledger = models.ForeignKey(Ledger, models.CASCADE, related_name="entries")
    revision = models.PositiveIntegerField()
    key = models.CharField(max_length=64, default=new_token, help_text="A request that repeats it acts once.")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    author_name = models.CharField(max_length=150)
    when = models.DateTimeField(default=timezone.now)
    year = models.IntegerField(null=True)
    sentence = models.TextField()
    details = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    house_ruling = models.TextField(blank=True, help_text="The rules that the table set aside.")
    changes = models.JSONField(null=True, help_text="Null where they were not kept, as in an import.")
    shape = models.CharField(max_length=16, blank=True, help_text="A digest of the changed tables' columns.")
    undone = models.BooleanField(default=False)
    toggles = models.JSONField(default=list, help_text="Revisions whose `undone` this entry flipped.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["ledger", "revision"], name="one_entry_per_revision"),
            models.UniqueConstraint(fields=["ledger", "key"], name="one_entry_per_key"),
        ]
        indexes = [models.Index(fields=["ledger", "year", "revision"])]

    def __str__(self) -> str:
        return self.sentence

    @property
    def can_undo(self) -> bool:
        return bool(self.shape) and not self.undone


class Receipt(models.Model):
    """A plain form that has been acted on; see `receipts.once`."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="Of the sender, the address and the fields.")
    led_to = models.TextField()
    when = models.DateTimeField(default=timezone.now, db_index=True)


class Subject(Recorded):
    """What a ledger is kept for, such as a settlement. The two share one id."""

    # The template that the ledger's own pages (history, members) extend.
    frame: ClassVar[str]
    # The route of a read-only page for people with no account, if it has one. It takes the ledger's share token.
    shared_page: ClassVar[str] = ""
    # The route of the page that lists a user's subjects of this kind, the deleted ones too.
    list_page: ClassVar[str] = "home"

    ledger = models.OneToOneField(Ledger, models.CASCADE, primary_key=True, related_name="%(class)s")

    # Who is looking, once `access.open_subject` has let them in.
    member: Member
    # What a page has read so far; see `once_a_page`. None in an action.
    remembered: dict[Any, Any] | None = None

    class Meta(Recorded.Meta):
        abstract = True

    def get_absolute_url(self) -> str:
        raise NotImplementedError

    @classmethod
    def read_with_ledger(cls) -> dict[str, Any]:
        """Annotations that a page's ledger gets, each of which saves the page a query."""
        return {}

    @classmethod
    def open_ledger(cls, owner: Any) -> Ledger:
        """Start a ledger. The caller then creates the subject in its first action."""
        most = settings.GROUPS_PER_ACCOUNT
        if most and Member.objects.filter(user=owner, role=Role.OWNER).count() >= most:
            raise Refused(f"One account can own {most:,} settlements and tables, counting those that can be restored.")
        ledger = Ledger.objects.create(kind=cls._meta.label_lower)
        ledger.members.create(user=owner, role=Role.OWNER)
        return ledger

    @classmethod
    def seen_by(cls, user: Any) -> models.QuerySet[Self]:
        mine = cls.objects.filter(ledger__members__user=user, ledger__deleted=None)
        return mine.select_related("ledger").order_by("-ledger__changed")

    @classmethod
    def deleted_for(cls, owner: Any) -> models.QuerySet[Self]:
        """The deleted subjects that this user can still bring back."""
        owned = cls.objects.filter(ledger__members__user=owner, ledger__members__role=Role.OWNER)
        recent = owned.filter(ledger__deleted__gt=timezone.now() - RESTORABLE_FOR)
        return recent.select_related("ledger").order_by("-ledger__deleted")

    @property
    def history_year(self) -> int | None:
        """The year that history files an action under, if the game has years."""
        return None
