import hashlib

from django.db import migrations

OLD, NEW = "campaigns.deed", "campaigns.phaserecord"


def shape_of(apps, changes, new_label):
    """`ledger.actions.shape_of`, as if the renamed table were called `new_label`."""
    labels = {new_label if change["model"] == NEW else change["model"] for change in changes}
    tables = [
        (label, sorted(column.attname for column in apps.get_model(NEW if label == OLD else label)._meta.fields))
        for label in sorted(labels)
    ]
    return hashlib.blake2b(repr(tables).encode(), digest_size=8).hexdigest()


def rename_in_history(apps, schema_editor):
    """History names the tables that each entry changed. What could be undone before the rename still can."""
    entries = apps.get_model("ledger", "Entry").objects.using(schema_editor.connection.alias)
    for pk in list(entries.filter(changes__icontains=f'"{OLD}"').values_list("pk", flat=True)):
        entry = entries.get(pk=pk)
        for change in entry.changes:
            if change["model"] == OLD:
                change["model"] = NEW
        if entry.shape == shape_of(apps, entry.changes, OLD):
            entry.shape = shape_of(apps, entry.changes, NEW)
        entry.save(update_fields=["changes", "shape"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_injury_locations"), ("ledger", "0001_initial")]

    operations = [
        migrations.RenameModel("Deed", "PhaseRecord"),
        migrations.RunPython(rename_in_history),
    ]
