"""The shipped cards as the rules read them, straight from the packs and with no database."""

from functools import cache

from campaigns.models import MODEL_OF_KIND, Card
from campaigns.packs.loader import shipped_files
from campaigns.packs.pack import read_pack


@cache
def rows():
    """Unsaved, by kind and name."""
    items = [item for files in shipped_files().values() for item in read_pack(files).items]
    return {
        (kind, item.spec["name"]): Card(kind=kind, shipped=item.spec, **_columns(item))
        for item in items
        if (kind := item.section.fixed.get("kind")) in MODEL_OF_KIND
    }


def _columns(item):
    return {key: value for key, value in item.spec.items() if key in item.section.shape.fields}


@cache
def cards():
    return {key: row.does for key, row in rows().items()}


@cache
def named(name):
    """Gear, where cards of several kinds have the name."""
    return min((card for card in cards().values() if card.name == name), key=lambda card: card.kind != "gear")
