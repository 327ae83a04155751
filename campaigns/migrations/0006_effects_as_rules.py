"""Say in the card language what the effect columns said, and keep what could be undone undoable."""

import hashlib

from django.db import migrations

from campaigns import version1

# The columns that the last migration added to tables whose changes history keeps.
ADDED = {
    "campaigns.survivor": ("used", "extra_armor_at", "tokens"),
    "campaigns.trait": ("note", "applied"),
    "campaigns.holding": ("applied",),
    "campaigns.phasebonus": ("survivor_id", "standing"),
    "campaigns.storyrun": ("revision",),
}


def each_row(rows):
    """One at a time, since SQLite cannot write to a table while it is being read."""
    return (rows.get(pk=pk) for pk in list(rows.values_list("pk", flat=True)))


def record_gains(apps, database):
    """Losing a card reversed its attributes as the card then had them. From now on it reverses what is recorded."""
    gained_as = {}
    entries = apps.get_model("ledger", "Entry").objects.using(database).filter(changes__icontains='"campaigns.trait"')
    for changes in entries.order_by("revision").values_list("changes", flat=True):
        for change in changes:
            if change["model"] == "campaigns.trait" and change["before"] is None:
                gained_as[change["pk"]] = change["after"]["card_id"]
    traits = list(apps.get_model("campaigns", "Trait").objects.using(database).select_related("card"))
    for trait in traits:
        if gained_as.get(trait.pk, trait.card_id) != trait.card_id:
            trait.applied = {}  # it was matched to this card, which applied nothing
        elif trait.pk in gained_as or trait.card.card_set_id or trait.card.attributes:
            trait.applied = trait.card.attributes
    apps.get_model("campaigns", "Trait").objects.using(database).bulk_update(traits, ["applied"], batch_size=200)
    holdings = apps.get_model("campaigns", "Holding").objects.using(database).exclude(card__living_survivors={})
    for holding in each_row(holdings):
        if holding.year == holding.settlement.year:  # only then is it known who was there
            keys = holding.settlement.survivors.filter(alive=True).values_list("key", flat=True)
            holding.applied = dict.fromkeys(keys, holding.card.living_survivors)
            holding.save()


def upgrade_cards(apps, database):
    def rows(name):
        return apps.get_model("campaigns", name).objects.using(database)

    for card in each_row(rows("Card")):
        spec = {key: getattr(card, key) for key in (*version1.KEYS, "rules", "text")}
        version1.upgrade_card(card.kind, spec)
        card.modifiers, card.triggers = spec.get("modifiers", []), spec.get("triggers", [])
        card.rules, card.text, card.keywords = spec["rules"], spec["text"], [word.lower() for word in card.keywords]
        if card.shipped:
            version1.upgrade_card(card.kind, card.shipped)
            card.shipped = {key: value for key, value in card.shipped.items() if value != []}
        card.save()
    for name, columns in (("Endeavor", ("requires", "steps")), ("MonsterLevel", ("victory", "defeat"))):
        for row in each_row(rows(name)):
            part = {column: getattr(row, column) for column in columns}
            version1.upgrade_card("", {"levels": [part]})
            rows(name).filter(pk=row.pk).update(**part)
    for row in (*each_row(rows("StoryEvent")), *each_row(rows("RollRow"))):
        version1.upgrade_event({"steps": row.steps})
        version1.upgrade_event(getattr(row, "shipped", None) or {})
        row.save()
    for run in each_row(rows("StoryRun").exclude(tables={}, state={})):
        version1.upgrade_run({"state": run.state, "tables": run.tables})
        run.save()
    rows("ContentVersion").update(token="")


def shape_of(apps, labels, without):
    """`ledger.actions.shape_of`, as if some columns were not there."""
    tables = [
        (label, sorted({each.attname for each in apps.get_model(label)._meta.fields} - {*without.get(label, ())}))
        for label in sorted(labels)
    ]
    return hashlib.blake2b(repr(tables).encode(), digest_size=8).hexdigest()


def upgrade_history(apps, database):
    """An entry that changed an own card's effect columns stays readable, but can no longer be undone."""
    entries = apps.get_model("ledger", "Entry").objects.using(database).exclude(shape="")
    attributes = dict(apps.get_model("campaigns", "Card").objects.using(database).values_list("pk", "attributes"))
    for entry in each_row(entries):
        labels = {change["model"] for change in entry.changes}
        if labels.isdisjoint(ADDED):
            continue
        if "campaigns.card" in labels or entry.shape != shape_of(apps, labels, ADDED):
            continue
        for change in entry.changes:
            model, added = apps.get_model(change["model"]), ADDED.get(change["model"], ())
            for row in filter(None, (change["before"], change["after"])):
                if change["model"] == "campaigns.storyrun":
                    version1.upgrade_run(row)
                if added and "id" in row:  # a whole row, created or deleted
                    now = model.objects.using(database).filter(pk=change["pk"]).first()
                    blank = model(applied=attributes.get(row["card_id"])) if "note" in added else model()
                    row.update({column: getattr(now or blank, column) for column in added})
        entry.shape = shape_of(apps, labels, {})
        entry.save(update_fields=["changes", "shape"])


def upgrade(apps, schema_editor):
    for step in (record_gains, upgrade_cards, upgrade_history):
        step(apps, schema_editor.connection.alias)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_card_language"),
        ("ledger", "0001_initial"),
        ("showdowns", "0005_displaced_from_captions"),  # history names its tables too
    ]

    operations = [migrations.RunPython(upgrade)]
