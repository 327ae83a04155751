"""What a server does before it serves, and once a day."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NoReturn

from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.ledger import deleting
from campaigns.packs import load_shipped
from kdm_site import backups

MIGRATION_LOCK = 0x4C414E54  # any number, as long as every server uses it
TIDY_EVERY = timedelta(days=1)

logger = logging.getLogger(__name__)


def prepare() -> None:
    """Bring the database up to date, even an empty one: migrate it and load the card packs."""
    with _one_server_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                copy = backups.save(backups.dated_path("before-upgrade"))
                print(f"The database is backed up to {copy}, and will now be upgraded.", file=sys.stderr)
            call_command("migrate", verbosity=0, interactive=False)
    load_shipped()


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def keep_tidy() -> None:
    """Erase what has expired, now and then daily, so that a host needs no scheduled job."""
    threading.Thread(target=_tidy_daily, name="tidy", daemon=True).start()


def _tidy_daily() -> NoReturn:
    while True:
        try:
            deleting.purge()
            SessionStore.clear_expired()
        except Exception:
            logger.exception("Expired data could not be erased. The next try is in a day.")
        finally:
            connection.close()
        time.sleep(TIDY_EVERY.total_seconds())
