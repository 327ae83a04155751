"""What a server does before it serves, and every hour."""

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

from campaigns.exchange import preview
from campaigns.ledger import deleting
from campaigns.packs import load_shipped
from kdm_site import backups

MIGRATION_LOCK = 0x4C414E54  # any number, as long as every server uses it
TIDY_EVERY = timedelta(hours=1)  # a laptop is seldom awake for a day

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
    """Back up and erase what has expired, now and then hourly, so that a host needs no scheduled job."""
    threading.Thread(target=_tidy_hourly, name="tidy", daemon=True).start()


def _tidy_hourly() -> NoReturn:
    while True:
        tidy()
        connection.close()
        time.sleep(TIDY_EVERY.total_seconds())


def tidy() -> None:
    jobs = {
        "The daily backup could not be made": backups.keep_daily,
        "Deleted settlements could not be erased": deleting.purge,
        "Old sign-ins could not be erased": SessionStore.clear_expired,
        "Old previews could not be erased": preview.clear_expired,
    }
    for failure, job in jobs.items():
        try:
            job()
        except Exception:
            logger.exception("%s. The next try is in an hour.", failure)
