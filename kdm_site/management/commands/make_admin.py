from typing import Any

from django.contrib.auth.models import Group
from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from campaigns.admin.editors import CARD_EDITORS
from kdm_site.accounts.models import User
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare


class Command(HostCommand):
    help = "Make an account an admin. If it is new, or has no password, ask for one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--cards-only", action="store_true", help="Only a card editor, who sees no accounts.")

    def handle(self, *args: Any, username: str, cards_only: bool, **options: Any) -> None:
        prepare()
        user = User.objects.named(username).first() or User.objects.create_without_password(username)
        if not user.has_usable_password():
            try:
                call_command("changepassword", user.username, stdout=self.stdout)
            except EOFError:
                raise CommandError(f"{user} needs a password. Run this in a terminal, where it can ask.") from None
        with transaction.atomic():
            user.is_staff = True
            user.is_superuser = user.is_superuser or not cards_only
            user.save(update_fields=["is_staff", "is_superuser"])
            user.groups.add(Group.objects.get(name=CARD_EDITORS))
        self.stdout.write(f"{user} can now sign in at /admin/.")
