import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('ledger', '0001_initial'),
        ('showdowns', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='scenario',
            name='ledger',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='%(class)s', serialize=False, to='ledger.ledger'),
        ),
    ]
