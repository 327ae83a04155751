"""The entry point behind both `manage.py` and `lantern-ledger`."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kdm_site.settings")
    execute_from_command_line()
