from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from campaigns.exchange import encodings, importers, limits
from kdm_site.accounts.models import User
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare


class Command(HostCommand):
    help = "Import all of a campaign or scenario file, a Scribe, Archivist or KDM Manager file, or a roster."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--owner", required=True, metavar="USERNAME", help="Created if there is no such account.")
        parser.add_argument("--encoding", metavar="NAME", help="Such as cp1250, if the detected one garbles names.")

    def handle(self, *args: Any, **options: Any) -> None:
        path, username = options["file"], options["owner"]
        try:
            with path.open("rb") as file:
                content = file.read(limits.MAX_BYTES + 1)
        except OSError as error:
            raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
        prepare()
        found = importers.read(content, path.name, options["encoding"])
        with transaction.atomic():
            known = User.objects.named(username).first()
            imported = importers.store(found.settlements, known or User.objects.create_without_password(username))
        if found.encoding and not options["encoding"] and not content.isascii():
            self.stderr.write(f"Read as {encodings.name_of(found.encoding)}. If names look wrong, give --encoding.")
        if known is None:
            self.stderr.write(f"Created the account {username} without a password. Set one with `changepassword`.")
        for settlement, remarks in imported:
            for remark in remarks:
                self.stderr.write(f"{settlement}: {remark}")
            self.stdout.write(f"{settlement.pk}\t{settlement}")
