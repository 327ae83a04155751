import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import Error

from kdm_site import backups
from kdm_site.management.base import HostCommand


class Command(HostCommand):
    help = "Copy the whole database into one file, and print its path. The server may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="By default, a dated file in DATA_DIR/backups.")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if file and file.exists():
            raise CommandError(f"{file} already exists. Name a new file.")
        if file and not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        try:
            self.stdout.write(str(backups.save(file or backups.dated_path("backup"))))
        except (OSError, Error, sqlite3.Error) as error:
            raise CommandError(f"No backup was made: {error}") from None
