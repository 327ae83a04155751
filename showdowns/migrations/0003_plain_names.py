from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("showdowns", "0002_related_names"), ("campaigns", "0004_phase_record")]

    operations = [
        migrations.RenameModel("Kept", "SavedProfile"),
        migrations.RenameModel("Lair", "MonsterSetUp"),
        migrations.RenameModel("Move", "LoggedMove"),
    ]
