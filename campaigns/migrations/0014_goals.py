from django.db import migrations, models

from campaigns.ledger.upgrading import keep_undoable


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0013_campaigns")]

    operations = [
        migrations.AddField(
            model_name="settlement",
            name="goals",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="The names of the gear and the armor sets that the group is saving for.",
            ),
        ),
        keep_undoable({"campaigns.settlement": ("goals",)}),
    ]
