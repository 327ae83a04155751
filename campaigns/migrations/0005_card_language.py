import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_phase_record"),
    ]

    operations = [
        migrations.CreateModel(
            name="Status",
            fields=[],
            options={
                "verbose_name_plural": "statuses",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("campaigns.card",),
        ),
        migrations.AddField(
            model_name="card",
            name="actions",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Buttons: - {cost: activation, limit: showdown, steps: [{do: token, what: speed}]}",
            ),
        ),
        migrations.AddField(
            model_name="card",
            name="modifiers",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="What holds while the card is held: - {add: {luck: 1}, if: affinities}",
            ),
        ),
        migrations.AddField(
            model_name="card",
            name="triggers",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Steps played at a moment: - {when: depart, steps: [{do: change, what: survival, by: 1}]}",
            ),
        ),
        migrations.AddField(
            model_name="card",
            name="unconfirmed",
            field=models.CharField(
                blank=True, help_text="What about the card is in doubt, if anything.", max_length=300
            ),
        ),
        migrations.AddField(
            model_name="holding",
            name="applied",
            field=models.JSONField(
                blank=True, default=dict, help_text="What gaining it changed on survivors' sheets, by their keys."
            ),
        ),
        migrations.AddField(
            model_name="phasebonus",
            name="standing",
            field=models.BooleanField(default=False, help_text="It stays from year to year."),
        ),
        migrations.AddField(
            model_name="phasebonus",
            name="survivor",
            field=models.ForeignKey(
                help_text="If it is for one.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaigns.survivor",
            ),
        ),
        migrations.AddField(
            model_name="storyrun",
            name="revision",
            field=models.PositiveIntegerField(help_text="The entry in history that last played it.", null=True),
        ),
        migrations.AddField(
            model_name="survivor",
            name="extra_armor_at",
            field=models.JSONField(blank=True, default=dict, help_text="The same, at single hit locations."),
        ),
        migrations.AddField(
            model_name="survivor",
            name="tokens",
            field=models.JSONField(blank=True, default=dict, help_text="By attribute."),
        ),
        migrations.AddField(
            model_name="survivor",
            name="used",
            field=models.JSONField(
                blank=True,
                default=dict,
                help_text="The years in which a card's rule with a limit was used, by the rule's name.",
            ),
        ),
        migrations.AddField(
            model_name="trait",
            name="applied",
            field=models.JSONField(
                help_text="What gaining it changed on the sheet. Null if it came with the sheet, and is unknown.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="trait",
            name="note",
            field=models.CharField(
                blank=True, help_text="Written on the card, as a Weak Spot's location is.", max_length=100
            ),
        ),
        migrations.AlterField(
            model_name="card",
            name="kind",
            field=models.CharField(
                choices=[
                    ("gear", "Gear"),
                    ("resource", "Resource"),
                    ("armor_set", "Armor set"),
                    ("innovation", "Innovation"),
                    ("principle", "Principle"),
                    ("location", "Location"),
                    ("fighting_art", "Fighting art"),
                    ("disorder", "Disorder"),
                    ("ability", "Ability"),
                    ("impairment", "Impairment"),
                    ("injury", "Severe injury"),
                    ("status", "Status"),
                    ("weapon_type", "Weapon type"),
                    ("monster", "Monster"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="card",
            name="pairs_with",
            field=models.CharField(
                blank=True,
                help_text="Another weapon that it pairs with: side by side, unless it is Paired.",
                max_length=100,
            ),
        ),
        migrations.AlterField(
            model_name="card",
            name="text",
            field=models.TextField(blank=True, help_text="Words of your own, shown with the card."),
        ),
        migrations.AlterField(
            model_name="survivor",
            name="adjustments",
            field=models.JSONField(
                blank=True,
                default=dict,
                help_text="Added by hand to what the cards give, by attribute, hit location or affinity colour.",
            ),
        ),
    ]
