from django.db import migrations

COLUMNS = [
    "armor_everywhere",
    "attributes",
    "bleeding",
    "bonus",
    "departing_survival",
    "extra_endeavors",
    "fighting_art_draws",
    "forbids",
    "inheritance",
    "innovation_draws",
    "living_survivors",
    "new_survivors",
    "newborns",
    "on_death",
    "population_per_endeavor",
    "retires",
    "skip_hunt_on_return",
    "skip_next_hunt",
    "survival_action",
    "survival_limit",
]


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_effects_as_rules")]

    operations = [migrations.RemoveField("card", name) for name in COLUMNS]
