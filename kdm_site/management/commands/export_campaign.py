from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.exchange.dumping import as_text
from campaigns.models import Settlement
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare


class Command(HostCommand):
    help = "Print a settlement's campaign file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int, help="The number in the settlement's address.")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare()
        settlement = Settlement.objects.filter(pk=options["id"]).first()
        if settlement is None:
            raise CommandError(f"There is no settlement {options['id']}.")
        self.stdout.write(as_text(settlement))
