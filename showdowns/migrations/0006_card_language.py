"""Monsters' cards and stored fights move to the card language. No column changes, so every move can still be undone."""

from django.db import migrations

from showdowns import version1
from showdowns.version1.effects import LISTS


def upgrade_cards(apps, schema_editor):
    for name in ("AICard", "HitLocationCard", "MonsterSetUp"):
        model = apps.get_model("showdowns", name)
        columns = [field.name for field in model._meta.fields if field.name in LISTS]
        for row in model.objects.values("pk", "shipped", *columns):
            version1.upgrade_card(row)
            if row["shipped"]:
                version1.upgrade_card(row["shipped"])
            model.objects.filter(pk=row.pop("pk")).update(**row)


def upgrade_fights(apps, schema_editor):
    """Found by their first move, since a fight whose start is undone has no row of its own but can be redone."""
    moves = apps.get_model("showdowns", "LoggedMove").objects
    practice = set(apps.get_model("showdowns", "Showdown").objects.filter(practice=True).values_list("move__game", flat=True))
    for pk in list(moves.filter(number=0, command__has_key="party").values_list("pk", flat=True)):
        game, old = moves.values_list("game", "command").get(pk=pk)
        if not version1.is_old(old):
            continue
        setup = version1.upgrade_setup(old, practice=game in practice)
        moves.filter(pk=pk).update(command=setup)
        for move, state in list(moves.filter(game=game).values_list("pk", "state")):
            if state:
                moves.filter(pk=move).update(state=version1.upgrade_state(state, old, setup))


class Migration(migrations.Migration):
    dependencies = [("showdowns", "0005_displaced_from_captions")]

    operations = [migrations.RunPython(upgrade_cards), migrations.RunPython(upgrade_fights)]
