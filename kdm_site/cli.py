"""The entry point behind both `manage.py` and `lantern-ledger`."""

import gc
import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # campaign files and names are UTF-8, whatever the locale
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    gc.set_threshold(20_000)  # with the default, a third of starting and of migrating goes on sweeping memory
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kdm_site.settings")
    execute_from_command_line()
