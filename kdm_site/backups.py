"""Backups. Whichever database a server uses, its backup is a SQLite file, and so either kind can restore it."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Ledger

FILE_ALIAS = "backup"
BATCH = 500


def dated_path(label: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{label}-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"


def save(path: Path) -> Path:
    """Write the database as it is at one moment, while play goes on. The file appears whole or not at all."""
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / settings.SQLITE_FILE
        if connection.vendor == "sqlite":
            if not (live := Path(connection.settings_dict["NAME"])).exists():
                raise Refused(f"There is no database at {live}. Set DATA_DIR or DATABASE_URL as the server has it.")
            _copy_file(live, draft)
        else:
            with _opened(draft), transaction.atomic():
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy_rows(DEFAULT_DB_ALIAS, FILE_ALIAS)
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
        draft.chmod(0o600)
        return draft.replace(path)


def keep_daily() -> None:
    """Make today's backup of a SQLite database that is in use, unless there is one, and remove the oldest."""
    if connection.vendor != "sqlite" or not settings.DAILY_BACKUPS or not Ledger.objects.exists():
        return
    path = dated_path("daily")
    if not any(path.parent.glob(f"daily-{timezone.now():%Y-%m-%d}-*.sqlite3")):
        save(path)
    # By number and not by age, so that a group that takes a break keeps its backups.
    for old in sorted(path.parent.glob("daily-????-??-??-??????.sqlite3"))[: -settings.DAILY_BACKUPS]:
        old.unlink()


def restore(path: Path) -> None:
    """Replace all data with a backup's, in one transaction. A backup from an earlier release is upgraded."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(folder) / settings.SQLITE_FILE
        try:
            _copy_file(path, copy)
            _check(copy)
        except sqlite3.Error as error:
            raise Refused(f"{path} is not a whole backup of Lantern Ledger: {error}.") from None
        with _opened(copy):
            try:
                _copy_rows(FILE_ALIAS, DEFAULT_DB_ALIAS)
            except (DataError, IntegrityError) as error:  # PostgreSQL is stricter than SQLite
                raise Refused(f"This database does not accept something in the backup: {error}") from None


def _copy_file(source: Path, target: Path) -> None:
    reading = sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)
    with closing(reading), closing(sqlite3.connect(target)) as writing:
        writing.execute("PRAGMA fullfsync=ON")
        reading.backup(writing)


def _check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        database.execute("SELECT 1 FROM ledger_ledger")
        applied = set(database.execute("SELECT app, name FROM django_migrations"))
    shipped = MigrationLoader(None).disk_migrations
    if applied - {*shipped, *(key for migration in shipped.values() for key in migration.replaces)}:
        raise Refused("That backup is from a later release. Upgrade this server first.")


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Give a SQLite file this release's tables, and make it a second database for the length of the block."""
    # In a process of its own, since what runs after a migration writes to the default database.
    env = os.environ | {"DATA_DIR": str(path.parent), "DATABASE_URL": ""}
    migrate = [sys.executable, "-m", "kdm_site", "migrate", "--verbosity", "0"]
    if (done := subprocess.run(migrate, env=env, stderr=subprocess.PIPE, encoding="utf-8")).returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise Refused(f"A copy with this release’s tables could not be made in {path.parent.parent}: {cause}.")
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[FILE_ALIAS] = connection.settings_dict | file
    try:
        yield
    finally:
        connections[FILE_ALIAS].close()
        del connections[FILE_ALIAS], connections.settings[FILE_ALIAS]


def _copy_rows(source: str, target: str) -> None:
    tables = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    operations = connections[target].ops
    with transaction.atomic(target):
        operations.execute_sql_flush(operations.sql_flush(no_style(), [model._meta.db_table for model in tables]))
        for model in tables:
            # Plain query sets, because copying a row is no action.
            rows = models.QuerySet[Any](model, using=source).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                models.QuerySet[Any](model, using=target).bulk_create(batch)
            if model._meta.auto_field and (last := _last_id(source, model._meta.db_table)):
                _set_last_id(target, model._meta.db_table, last)


def _last_id(alias: str, table: str) -> int | None:
    """The last id handed out, which may be a deleted row's. Undo can bring that row back, so no other may take it."""
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", [table])
        last: int | None = cursor.fetchone()[0]
        return last


def _set_last_id(alias: str, table: str, last: int) -> None:
    last = max(last, _last_id(alias, table) or 0)  # never lower, since PostgreSQL would not roll that back
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
