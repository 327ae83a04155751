from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.packs import load_shipped


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def prepare() -> None:
    """Bring the database up to date, even an empty one: migrate it and load the card packs."""
    if needs_migrating():
        call_command("migrate", verbosity=0, interactive=False)
    load_shipped()
