from django.db import migrations

from campaigns.ledger.upgrading import keep_undoable

ADDED = {
    "campaigns.hunt": ("laid", "revealer"),
    "campaigns.phasebonus": ("rules", "until_return"),
    "campaigns.settlement": ("innovation_deck", "no_spoilers", "tallies"),
}


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0010_core_events")]

    operations = [keep_undoable(ADDED)]
