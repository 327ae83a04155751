from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.ledger.errors import Refused
from campaigns.packs import load_shipped
from kdm_site import backups
from kdm_site.accounts.models import User
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare


class Command(HostCommand):
    help = "Fill the database from a backup, or from another server's SQLite file. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Back up the data that is there, and replace it.")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        prepare()
        if User.objects.exists():
            if not replace:
                raise CommandError("This database has accounts in it. Add --replace to replace everything.")
            self.stdout.write(f"What was there is kept in {backups.save(backups.dated_path('before-restore'))}")
        try:
            backups.restore(file)
        except Refused as refusal:
            raise CommandError(f"{refusal} Nothing was changed.") from None
        load_shipped()
        self.stdout.write(f"Restored {file}.")
