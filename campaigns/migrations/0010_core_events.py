from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0009_fill_deaths'),
    ]

    operations = [
        migrations.AddField(
            model_name="recipe",
            name="source",
            field=models.CharField(blank=True, help_text="Where it is made, if not where its card says.", max_length=100),
        ),
        migrations.AddField(
            model_name="recipe",
            name="steps",
            field=models.JSONField(blank=True, default=list, help_text="Played when it is made."),
        ),
        migrations.AddField(
            model_name="recipe",
            name="endeavors",
            field=models.PositiveSmallIntegerField(blank=True, help_text="Usually 1 to build, and 0 to craft.", null=True),
        ),
        migrations.AddField(
            model_name='hunt',
            name='laid',
            field=models.JSONField(blank=True, default=dict, help_text='The events on a space, by its number, where they are not those that the track prints.'),
        ),
        migrations.AddField(
            model_name='hunt',
            name='revealer',
            field=models.CharField(blank=True, help_text='The key of the survivor who revealed the last.', max_length=20),
        ),
        migrations.AddField(
            model_name='phasebonus',
            name='rules',
            field=models.JSONField(blank=True, default=dict, help_text='As `language.lasting.Rules`.'),
        ),
        migrations.AddField(
            model_name='phasebonus',
            name='until_return',
            field=models.BooleanField(default=False, help_text='It outlasts the departure, until the party is home.'),
        ),
        migrations.AddField(
            model_name='recipe',
            name='editions',
            field=models.JSONField(blank=True, default=list, help_text='Empty for every edition.'),
        ),
        migrations.AddField(
            model_name='recipe',
            name='is_free',
            field=models.BooleanField(default=False, help_text='It takes no resources. Otherwise no cost means unknown.'),
        ),
        migrations.AddField(
            model_name='settlement',
            name='innovation_deck',
            field=models.JSONField(blank=True, default=dict, help_text='Cards that were put into the deck (true) or taken out (false), by name.'),
        ),
        migrations.AddField(
            model_name='settlement',
            name='no_spoilers',
            field=models.BooleanField(default=False, help_text='Rows, odds and cards stay hidden until they are met.'),
        ),
        migrations.AddField(
            model_name='settlement',
            name='tallies',
            field=models.JSONField(blank=True, default=dict, help_text='What events count or note on the sheet, such as a key that was found.'),
        ),
        migrations.AddField(
            model_name='storyevent',
            name='number',
            field=models.PositiveSmallIntegerField(blank=True, help_text='For a hunt event, its d100 result.', null=True),
        ),
        migrations.AddField(
            model_name='storyevent',
            name='page_1_6',
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name='page in 1.6'),
        ),
        migrations.AddField(
            model_name='storyevent',
            name='quarry',
            field=models.CharField(blank=True, help_text="For a monster's own hunt card, that monster.", max_length=100),
        ),
        migrations.AddField(
            model_name='storyevent',
            name='unconfirmed',
            field=models.CharField(blank=True, help_text='What about it is in doubt, if anything.', max_length=300),
        ),
        migrations.AlterField(
            model_name='phasebonus',
            name='gives',
            field=models.CharField(choices=[('survival', 'Departing survival'), ('full_survival', 'Departing survival up to the limit'), ('insanity', 'Departing insanity'), ('armor', 'Departing armor at every location'), ('card', 'A card for those who depart'), ('ingredient', 'An ingredient for crafting'), ('note', 'A reminder'), ('rules', 'Rules that an event has lent')], max_length=20),
        ),
        migrations.AlterField(
            model_name='storyevent',
            name='kind',
            field=models.CharField(choices=[('story', 'Story event'), ('settlement_event', 'Settlement event'), ('hunt_event', 'Hunt event')], default='story', max_length=20),
        ),
    ]
