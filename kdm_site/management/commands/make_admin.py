from typing import Any

from django.contrib.auth.models import Group
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from campaigns.admin.editors import CARD_EDITORS
from campaigns.ledger.errors import Refused
from kdm_site.accounts.models import User
from kdm_site.management.commands.import_campaign import new_owner
from kdm_site.startup import prepare


class Command(BaseCommand):
    help = "Make an account an admin. If it is new, or has no password, ask for one."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--cards-only", action="store_true", help="Only a card editor, who sees no accounts.")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare()
        try:
            user = User.objects.filter(username__iexact=options["username"]).first() or new_owner(options["username"])
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        if not user.has_usable_password():
            try:
                call_command("changepassword", user.username, stdout=self.stdout)
            except EOFError:
                raise CommandError(f"{user} needs a password. Run this in a terminal, where it can ask.") from None
        with transaction.atomic():
            user.is_staff = True
            user.is_superuser = user.is_superuser or not options["cards_only"]
            user.save(update_fields=["is_staff", "is_superuser"])
            user.groups.add(Group.objects.get(name=CARD_EDITORS))
        self.stdout.write(f"{user} can now sign in at /admin/.")
