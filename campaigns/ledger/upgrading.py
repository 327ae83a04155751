"""For migrations: keep history undoable when a recorded table gains columns."""

import hashlib
from collections.abc import Collection, Mapping
from typing import Any

from django.db import migrations

Added = Mapping[str, Collection[str]]


def _shape(apps: Any, labels: set[str], without: Added) -> str:
    """`actions.shape_of`, of the tables as a migration sees them and as if some columns were not there."""
    tables = [
        (label, sorted({each.attname for each in apps.get_model(label)._meta.fields} - {*without.get(label, ())}))
        for label in sorted(labels)
    ]
    return hashlib.blake2b(repr(tables).encode(), digest_size=8).hexdigest()


def keep_undoable(added: Added) -> migrations.RunPython:
    """The operation to run once the columns are added and filled, as {"campaigns.survivor": ["death"]}."""

    def upgrade(apps: Any, schema_editor: Any) -> None:
        database = schema_editor.connection.alias
        entries = apps.get_model("ledger", "Entry").objects.using(database).exclude(shape="")
        for pk in list(entries.values_list("pk", flat=True)):
            entry = entries.get(pk=pk)
            labels = {change["model"] for change in entry.changes}
            try:
                if labels.isdisjoint(added) or entry.shape != _shape(apps, labels, added):
                    continue
            except LookupError:  # it names a table that is gone, and was past undoing already
                continue
            for change in entry.changes:
                is_whole_row = not (change["before"] and change["after"])
                if is_whole_row and change["model"] in added:
                    model = apps.get_model(change["model"])
                    now = model.objects.using(database).filter(pk=change["pk"]).first() or model()
                    row = change["before"] or change["after"]
                    row.update({column: getattr(now, column) for column in added[change["model"]]})
            entry.shape = _shape(apps, labels, {})
            entry.save(update_fields=["changes", "shape"])

    return migrations.RunPython(upgrade)
