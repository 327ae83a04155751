from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.exchange.dumping import as_text
from campaigns.ledger.models import Ledger
from campaigns.models import Settlement
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare


class Command(HostCommand):
    help = "Print a settlement's campaign file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int, help="The number in the settlement's address.")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare()
        # Through the ledger, whose own key knows its range: SQLite would raise at a huge number.
        settlement = Settlement.objects.filter(ledger__in=Ledger.objects.filter(pk=options["id"])).first()
        if settlement is None:
            raise CommandError(f"There is no settlement {options['id']}.")
        self.stdout.write(as_text(settlement))
