from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce

from campaigns.ledger.upgrading import keep_undoable

ADDED = {"campaigns.survivor": ("counts_as_death", "death", "entered_year"), "campaigns.encounter": ("level_name",)}


def fill(apps, schema_editor):
    def rows(name):
        return apps.get_model("campaigns", name).objects.using(schema_editor.connection.alias)

    this_year = Subquery(rows("Settlement").filter(pk=OuterRef("settlement")).values("year"))
    rows("Survivor").update(entered_year=Coalesce("born_year", this_year))
    first_fights = rows("Encounter").filter(year=0, level=1, monster__levels__name="Prologue")
    first_fights.exclude(party=[]).update(level_name="Prologue")


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0008_deaths"), ("showdowns", "0006_card_language")]

    operations = [migrations.RunPython(fill), keep_undoable(ADDED)]
