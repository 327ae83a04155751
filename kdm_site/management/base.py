from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError

from campaigns.ledger.errors import Refused


class HostCommand(BaseCommand):
    """A command for whoever hosts. A refusal, or a database that cannot be used, ends it with a sentence."""

    requires_system_checks = []  # they would load every view

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from None
