from django.db import migrations, models

from campaigns.ledger.upgrading import keep_undoable

ADDED = {
    "campaigns.card": ("incomplete", "plan", "rank_ups"),
    "campaigns.settlement": ("fields", "variants"),
    "campaigns.survivor": ("fields",),
}


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0012_overrides'),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('campaigns.card',),
        ),
        migrations.CreateModel(
            name='Knowledge',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('campaigns.card',),
        ),
        migrations.CreateModel(
            name='Philosophy',
            fields=[
            ],
            options={
                'verbose_name_plural': 'philosophies',
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('campaigns.card',),
        ),
        migrations.AddField(
            model_name='card',
            name='incomplete',
            field=models.BooleanField(default=False, help_text='Its rules are missing, and perhaps its numbers too.'),
        ),
        migrations.AddField(
            model_name='card',
            name='plan',
            field=models.JSONField(blank=True, default=dict, help_text='Its start, timeline, milestones and sheet fields, and the cards that it replaces or removes.'),
        ),
        migrations.AddField(
            model_name='card',
            name='rank_ups',
            field=models.JSONField(blank=True, default=list, help_text='The hunt XP at which a philosophy ranks up.'),
        ),
        migrations.AddField(
            model_name='settlement',
            name='fields',
            field=models.JSONField(blank=True, default=dict, help_text="What is filled in on the campaign's extra fields, by their names."),
        ),
        migrations.AddField(
            model_name='settlement',
            name='variants',
            field=models.JSONField(blank=True, default=list, help_text='The names of the variants that are laid over the campaign.'),
        ),
        migrations.AddField(
            model_name='survivor',
            name='fields',
            field=models.JSONField(blank=True, default=dict, help_text="What is filled in on the campaign's extra fields, by their names."),
        ),
        migrations.AlterField(
            model_name='card',
            name='category',
            field=models.CharField(blank=True, help_text="An innovation's type, which principle this is, an injury's location or a knowledge's philosophy.", max_length=100),
        ),
        migrations.AlterField(
            model_name='card',
            name='kind',
            field=models.CharField(choices=[('gear', 'Gear'), ('resource', 'Resource'), ('armor_set', 'Armor set'), ('innovation', 'Innovation'), ('principle', 'Principle'), ('location', 'Location'), ('fighting_art', 'Fighting art'), ('disorder', 'Disorder'), ('ability', 'Ability'), ('impairment', 'Impairment'), ('injury', 'Severe injury'), ('status', 'Status'), ('weapon_type', 'Weapon type'), ('monster', 'Monster'), ('campaign', 'Campaign'), ('philosophy', 'Philosophy'), ('knowledge', 'Knowledge')], max_length=20),
        ),
        migrations.AlterField(
            model_name='settlement',
            name='campaign',
            field=models.CharField(blank=True, help_text='The name of a campaign card.', max_length=100),
        ),
        keep_undoable(ADDED),
    ]
