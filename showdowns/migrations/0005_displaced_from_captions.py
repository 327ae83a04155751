from django.db import migrations

IN_PLACE_OF = "Aya’s challenge, in place of "


def read_captions(apps, schema_editor):
    """Up to release 1.1, only the caption of Aya's visit named the event that it displaced."""
    alias = schema_editor.connection.alias
    visits = apps.get_model("campaigns", "TimelineEntry").objects.using(alias)
    displaced = apps.get_model("showdowns", "DisplacedEvent").objects.using(alias)
    for visit in visits.filter(done=False, source__startswith=IN_PLACE_OF):
        name = visit.source.removeprefix(IN_PLACE_OF)[:100]
        displaced.get_or_create(settlement_id=visit.settlement_id, defaults={"name": name})


class Migration(migrations.Migration):
    dependencies = [("showdowns", "0004_displaced_event")]

    operations = [migrations.RunPython(read_captions, migrations.RunPython.noop)]
