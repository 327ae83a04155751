"""What all card data has in common: a set, a stable handle, and a copy of what was shipped."""

from functools import cached_property

from django.db import models
from django.utils.text import slugify

from campaigns.language.words import fold as fold
from campaigns.ledger.models import new_token
from campaigns.ledger.prepared import prepared_values


def handle_for(kind: str, name: str) -> str:
    """The handle of a shipped card: `handle_for("gear", "Bone Axe")` is "gear.bone-axe"."""
    return f"{kind}.{slugify(name.replace('&', 'and'), allow_unicode=True) or name}"[:140]


class Edition(models.TextChoices):
    V1_5 = "1.5", "1.5"
    V1_6 = "1.6", "1.6"
    V1_3 = "1.3", "1.3 (40 years)"


class Shipped(models.Model):
    """Card data that a pack may bring and an admin may edit."""

    handle = models.CharField(max_length=140, blank=True, help_text="Stays the same when the name changes.")
    name = models.CharField(max_length=100)
    aliases = models.JSONField(default=list, blank=True, help_text="Other spellings, and other trackers' names for it.")
    retired = models.BooleanField(default=False, help_text="No longer offered. Settlements that have it keep it.")
    shipped = models.JSONField(null=True, blank=True, editable=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @cached_property
    def is_shipped(self) -> bool:
        """The catalogue has the database work this out, and leaves `shipped` itself unread."""
        return bool(self.shipped)

    @property
    def other_names(self) -> list[str]:
        """The handle counts as a name, so steps that name a card survive its renaming."""
        return [self.handle.rpartition(".")[2], *self.aliases]


class CardSet(Shipped):
    """One box."""

    CORE = "core"

    replaces = models.JSONField(
        default=list, blank=True, help_text="Names of the timeline entries that this set removes from coming years."
    )

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["handle"], name="one_set_per_handle")]


class ContentVersion(models.Model):
    """One row, which changes whenever shared card data does. Every worker compares its copy against it."""

    token = models.CharField(max_length=32)

    @classmethod
    def read(cls) -> str:
        return next((token for (token,) in prepared_values(cls.objects.values_list, "token")), "")

    @classmethod
    def bump(cls) -> None:
        cls.objects.update_or_create(pk=1, defaults={"token": new_token()})
