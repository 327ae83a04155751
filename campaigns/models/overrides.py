"""A group's own layer of content, and how it is laid over the card data that everyone shares."""

from copy import copy
from itertools import count
from typing import Any, TypeVar

from django.db import models

from campaigns.ledger.recording import Recorded
from campaigns.models import facts
from campaigns.models.cards import WORKED_OUT
from campaigns.models.children import adopt

M = TypeVar("M", bound=models.Model)

# The keys that the row of a settlement's own card does not hold.
BESIDE_OWN_CARD = ("recipes", "endeavors", "levels", "edition")
_CHILDREN = ("recipes", "endeavors", "levels", "tables", "rows")
# A row that lives only in memory needs a key to have children, and no stored row has a negative one.
_unsaved_keys = count(-1, -1)


class Override(Recorded):
    """What one group has changed about a card or an event, or the whole of one that it has made."""

    settlement = models.ForeignKey("Settlement", models.CASCADE, related_name="overrides")
    handle = models.CharField(max_length=140, help_text="Its first part names the section of a pack.")
    changes = facts.mapping("Keys as a pack writes them, with null for a default. Only a new thing has a name here.")
    draft = facts.mapping("The whole thing as it stands in the editor, while that cannot be played.")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "handle"], name="one_override")]


def laid(row: M, changes: dict[str, Any]) -> M:
    """A copy of a row with other values and children. It is never saved, and the row stays as it is."""
    changed = copy(row)
    for name in WORKED_OUT:
        vars(changed).pop(name, None)
    loaded = vars(changed).pop("_prefetched_objects_cache", {})
    for name, children in loaded.items():
        adopt(changed, name, list(map(copy, children)))
    fill(changed, changes)
    return changed


def fill(row: models.Model, changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        field: Any = row._meta.get_field(name)
        if field.one_to_many:
            specs = [{"name": key, "rows": rows} for key, rows in value.items()] if isinstance(value, dict) else value
            adopt(row, name, [unsaved(field.related_model, spec) for spec in specs or ()])
        else:
            setattr(row, name, field.get_default() if value is None else value)


def unsaved(model: type[M], spec: dict[str, Any]) -> M:
    row = model(pk=next(_unsaved_keys))
    childless = {each.name: None for each in model._meta.related_objects if each.name in _CHILDREN}
    fill(row, childless | spec)
    return row
