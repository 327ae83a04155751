import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0001_initial'),
        ('ledger', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='hunt',
            name='settlement',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to='campaigns.settlement'),
        ),
        migrations.AlterField(
            model_name='settlement',
            name='ledger',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='%(class)s', serialize=False, to='ledger.ledger'),
        ),
    ]
