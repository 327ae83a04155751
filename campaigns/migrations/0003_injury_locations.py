from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0002_related_names'),
    ]

    operations = [
        migrations.AlterField(
            model_name='card',
            name='category',
            field=models.CharField(blank=True, help_text="An innovation's type, which principle this is, or an injury's location.", max_length=100),
        ),
    ]
