import hashlib
import secrets
from datetime import timedelta
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Token(models.Model):
    """Lets a program act as its owner. Only a digest is kept, so a copy of the database opens nothing."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField("what it is for", max_length=100)
    read_only = models.BooleanField(default=False)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)
    used = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def issue(cls, user: Any, name: str, read_only: bool = False) -> str:
        """The secret, which can never be shown again."""
        secret = f"ll_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, name=name, read_only=read_only, digest=_digest(secret))
        return secret

    @classmethod
    def presented(cls, secret: str) -> Self | None:
        token = cls.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()
        now = timezone.now()
        if token and (token.used is None or now - token.used > timedelta(hours=1)):  # so that reading rarely writes
            cls.objects.filter(pk=token.pk).update(used=now)
        return token
