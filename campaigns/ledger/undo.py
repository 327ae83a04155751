"""Undo and rewind. Each is an ordinary action, so each can be undone in turn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, cast

from django.apps import apps
from django.db import IntegrityError, transaction
from django.db.models import Case, When

from campaigns.ledger.actions import current, shape_of, tell
from campaigns.ledger.errors import Entangled, Refused
from campaigns.ledger.models import Entry, Ledger
from campaigns.ledger.recording import Change, Recorded, Row, batches, read_by_pk, read_rows

RowId = tuple[type[Recorded], Any]


class Blocked(Exception):
    """A row is no longer as the entry left it."""

    def __init__(self, model: type[Recorded], pk: Any = None, fields: Iterable[str] = ()) -> None:
        self.label, self.pk, self.fields = model._meta.label_lower, pk, set(fields)

    def caused_by(self, change: Change) -> bool:
        if change["model"] != self.label or self.pk not in (None, change["pk"]):
            return False
        return not self.fields or not self.fields.isdisjoint(change["after"] or change["before"] or ())


def is_latest(ledger: Ledger, revision: int) -> bool:
    """Whether all that came after an entry has been undone, so that undoing it restores a state that once was."""
    later = ledger.entries.filter(revision__gt=revision, undone=False)
    if later.filter(toggles=[]).exists():
        return False
    return all(min(toggles) > revision for toggles in later.values_list("toggles", flat=True))


def undo(ledger: Ledger, revision: int) -> None:
    """Reverse one entry, and leave what came after it alone."""
    entry = _entry(ledger, revision)
    if entry.undone:
        raise Refused("That has already been undone.")
    _check_reversible(entry)
    if not entry.changes:
        raise Refused("Changes to members and links are outside undo.")
    try:
        now = _read(map(_row_id, entry.changes))
        _restore({_row_id(change): _reversed(change, now.get(_row_id(change))) for change in entry.changes}, now)
    except Blocked as blocked:
        later = ledger.entries.filter(revision__gt=revision, undone=False).order_by("-revision")
        # Not iterator(): on PostgreSQL its half-read cursor would outlive the rollback and break a later query.
        cause = next((each for each in later if any(map(blocked.caused_by, each.changes or []))), None)
        raise Entangled(entry, cause) from None
    _toggle(ledger, [revision, *entry.toggles])
    is_redo = False
    while earlier := _undone_by(ledger, entry):
        entry, is_redo = earlier, not is_redo
    tell(f"{'Redid' if is_redo else 'Undid'}: {entry.sentence}")


def rewind(ledger: Ledger, revision: int) -> None:
    """Put everything back as it was just before this entry."""
    first = _entry(ledger, revision)
    entries = list(ledger.entries.filter(revision__gte=revision).order_by("-revision"))
    targets: dict[RowId, Row | None] = {}
    for entry in entries:
        _check_reversible(entry)
        for change in entry.changes or []:
            row_id, before = _row_id(change), change["before"]
            targets[row_id] = None if before is None else (targets.get(row_id) or {}) | before
    try:
        _restore(targets, _read(targets))
    except Blocked:
        raise Refused("That moment cannot be restored: a card that it used has since been deleted.") from None
    earlier = Counter(toggled for entry in entries for toggled in entry.toggles if toggled < revision)
    standing = [entry.revision for entry in entries if entry.can_undo]
    _toggle(ledger, standing + [toggled for toggled, times in earlier.items() if times % 2])
    tell(f"Rewound to before: {first.sentence}")


def _entry(ledger: Ledger, revision: int) -> Entry:
    entry = ledger.entries.filter(revision=revision).first()
    if entry is None:
        raise Refused(f"History has no entry {revision}.")
    return entry


def _undone_by(ledger: Ledger, entry: Entry) -> Entry | None:
    """The one entry that this one took back, if that is all it did."""
    if not entry.toggles:
        return None
    earlier = _entry(ledger, entry.toggles[0])
    return earlier if earlier.toggles == entry.toggles[1:] else None


def _check_reversible(entry: Entry) -> None:
    if entry.changes is None:
        raise Refused("Undo does not reach back past the start or an import.")
    try:
        fits = not entry.changes or shape_of(entry.changes) == entry.shape
    except LookupError:
        fits = False
    if not fits:
        raise Refused("Undo does not reach back past an upgrade. Correct it by hand instead.")


def _row_id(change: Change) -> RowId:
    return apps.get_model(change["model"]), change["pk"]


def _by_model(row_ids: Iterable[RowId]) -> dict[type[Recorded], list[Any]]:
    pks = defaultdict(list)
    for model, pk in row_ids:
        pks[model].append(pk)
    return pks


def _read(row_ids: Iterable[RowId]) -> dict[RowId, Row]:
    """Those of the rows that exist."""
    return {(model, pk): row for model, pks in _by_model(row_ids).items() for pk, row in read_by_pk(model, pks).items()}


def _reversed(change: Change, now: Row | None) -> Row | None:
    """The values that take one change back out of the row as it is now; None deletes the row."""
    model, pk = _row_id(change)
    before, after = change["before"], change["after"]
    if after is None:
        if now is not None:
            raise Blocked(model, pk)
        return before
    if now is None:
        raise Blocked(model, pk)
    if before is None and model.is_tally:
        before, after = dict.fromkeys(model.counters, 0), {name: after[name] for name in model.counters}
    if before is None:
        if now != after:
            raise Blocked(model, pk)
        return None
    target = dict(before)
    for name in before:
        if name in model.counters:
            target[name] = now[name] - (after[name] - before[name])
            fits = target[name] in model.counters[name]
        else:
            fits = now[name] == after[name]
        if not fits:
            raise Blocked(model, pk, [name])
    return target


def _check_referred_to(targets: dict[RowId, Row | None]) -> None:
    """Whatever a restored row points at must be there, or be restored with it."""
    wanted = dict.fromkeys(
        (cast("type[Recorded]", column.related_model), value)
        for (model, _), target in targets.items()
        if target
        for column in model._meta.fields
        if column.related_model and (value := target.get(column.attname)) is not None
    )
    found = _read(row_id for row_id in wanted if not targets.get(row_id))
    for row_id in wanted:
        if not targets.get(row_id) and row_id not in found:
            raise Blocked(*row_id)


def _empty_tallies(model: type[Recorded], pks: list[Any], targets: dict[RowId, Row | None]) -> Iterator[RowId]:
    """The empty tallies that go with these deleted rows. Any other row that would still point at one blocks it."""
    for relation in model._meta.get_fields(include_hidden=True):
        other = relation.related_model
        if relation.concrete or not isinstance(other, type) or not issubclass(other, Recorded):
            continue
        column = cast(Any, relation).field.attname
        for batch in batches(pks):
            for other_pk, row in read_rows(other.objects.filter(**{f"{column}__in": batch})).items():
                target = targets.get((other, other_pk), {})
                if target is None or (row := row | target)[column] not in batch:
                    continue
                if not other.is_tally or any(row[name] for name in other.counters):
                    raise Blocked(other, other_pk)
                yield other, other_pk


def _restore(targets: dict[RowId, Row | None], now: dict[RowId, Row]) -> None:
    """Update, delete, then re-create. Foreign keys are checked at commit, so only unique columns mind the order."""
    for model, pks in _by_model(row_id for row_id, row in targets.items() if row is None).items():
        targets |= dict.fromkeys(_empty_tallies(model, pks, targets))
    _check_referred_to(targets)
    changed = [(model, pk, row) for (model, pk), row in targets.items() if row and (model, pk) in now]
    deleted = _by_model(row_id for row_id, row in targets.items() if row is None)
    missing = _by_model(row_id for row_id, row in targets.items() if row and row_id not in now)
    try:
        with transaction.atomic():
            for (model, row), alike in groupby(changed, key=lambda each: (each[0], each[2])):
                for batch in batches(pk for _, pk, _ in alike):
                    model.objects.filter(pk__in=batch).update(**row)
            for model in sorted(deleted, key=_depth, reverse=True):
                for batch in batches(deleted[model]):
                    model.objects.filter(pk__in=batch).delete()
            for model, pks in missing.items():
                model.objects.bulk_create(model(**targets[model, pk] or {}) for pk in pks)
    except IntegrityError:
        raise Blocked(model) from None


def _depth(model: type[Recorded], seen: frozenset[type] = frozenset()) -> int:
    """The longest chain of foreign keys from a model. Deleting the deepest first never meets a protected row."""
    seen |= {model}
    others = [column.related_model for column in model._meta.fields]
    parents = [other for other in others if isinstance(other, type) and issubclass(other, Recorded)]
    return 1 + max((_depth(parent, seen) for parent in parents if parent not in seen), default=0)


def _toggle(ledger: Ledger, revisions: list[int]) -> None:
    for batch in batches(revisions):
        ledger.entries.filter(revision__in=batch).update(undone=Case(When(undone=True, then=False), default=True))
    current().toggles += revisions
