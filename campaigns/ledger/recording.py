"""Notices every write to a `Recorded` model, so that no rule has to write undo code."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from itertools import islice
from typing import Any, ClassVar, Self, TypedDict, TypeVar

from django.db import models
from django.db.models import signals
from django.dispatch import receiver

from campaigns.ledger.errors import OutsideAction

Row = dict[str, Any]
T = TypeVar("T")
M = TypeVar("M", bound=models.Model)


class Change(TypedDict):
    """One row's changed fields. `before` is None for a created row, and `after` for a deleted one."""

    model: str
    pk: Any
    before: Row | None
    after: Row | None


def read_rows(rows: models.QuerySet[Any]) -> dict[Any, Row]:
    """Rows by primary key, straight from the database, in values that JSON keeps."""
    key = rows.model._meta.pk.attname
    return {
        row[key]: {name: value.isoformat() if isinstance(value, date) else value for name, value in row.items()}
        for row in rows.order_by().values()
    }


def batches(values: Iterable[T]) -> Iterator[list[T]]:
    """SQLite limits a query's parameters."""
    remaining = iter(values)
    while batch := list(islice(remaining, 900)):
        yield batch


def read_by_pk(model: type[models.Model], pks: Iterable[Any]) -> dict[Any, Row]:
    found: dict[Any, Row] = {}
    for batch in batches(pks):
        found |= read_rows(model._base_manager.filter(pk__in=batch))
    return found


class Recorder:
    """Reads each row at its first touch and again at the end; the difference is what the action did."""

    def __init__(self) -> None:
        self.before: dict[type[models.Model], dict[Any, Row | None]] = defaultdict(dict)

    @property
    def tables(self) -> Collection[type[models.Model]]:
        """Those that may have been written."""
        return self.before.keys()

    def _known(self, model: type[models.Model]) -> dict[Any, Row | None]:
        return self.before[model._meta.concrete_model or model]

    def touch(self, rows: models.QuerySet[Any]) -> None:
        known = self._known(rows.model)
        for pk, row in read_rows(rows).items():
            known.setdefault(pk, row)

    def touch_one(self, row: models.Model) -> None:
        if row.pk is not None and row.pk not in self._known(type(row)):
            self.touch(type(row)._base_manager.filter(pk=row.pk))

    def created(self, row: models.Model) -> None:
        self._known(type(row)).setdefault(row.pk, None)

    def changes(self) -> list[Change]:
        changes: list[Change] = []
        for model, rows in self.before.items():
            now = read_by_pk(model, rows)
            for pk, before in rows.items():
                after = now.get(pk)
                if before == after:
                    continue
                if before and after:
                    changed = [name for name in before if before[name] != after[name]]
                    before, after = {name: before[name] for name in changed}, {name: after[name] for name in changed}
                changes.append({"model": model._meta.label_lower, "pk": pk, "before": before, "after": after})
        return changes


class NullRecorder(Recorder):
    """Allows writes and keeps no rows, for work that cannot be undone, such as an import."""

    def touch(self, rows: models.QuerySet[Any]) -> None:
        self._known(rows.model)

    def created(self, row: models.Model) -> None:
        self._known(type(row))


_recorder: ContextVar[Recorder | None] = ContextVar("recorder", default=None)


@contextmanager
def recording(recorder: Recorder) -> Iterator[None]:
    token = _recorder.set(recorder)
    try:
        yield
    finally:
        _recorder.reset(token)


def _recorder_for(model: Any) -> Recorder:
    if recorder := _recorder.get():
        return recorder
    if model.has_shared_rows:
        return NullRecorder()
    raise OutsideAction(f"{model.__name__} may only be written inside an action.")


class RecordedQuerySet(models.QuerySet[M]):
    """Covers the writes that send no signal. `bulk_update` and `SET_NULL` come through `update`."""

    def update(self, **kwargs: Any) -> int:
        _recorder_for(self.model).touch(self)
        return super().update(**kwargs)

    def delete(self) -> tuple[int, dict[str, int]]:
        _recorder_for(self.model).touch(self)  # in one query, where the signal would make one for each row
        return super().delete()

    delete.alters_data = delete.queryset_only = True  # type: ignore[attr-defined]  # as Django's own: not on managers

    def bulk_create(self, objs: Iterable[M], *args: Any, **kwargs: Any) -> list[M]:
        recorder = _recorder_for(self.model)
        rows = super().bulk_create(objs, *args, **kwargs)
        for row in rows:
            recorder.created(row)
        return rows


class Recorded(models.Model):
    """A model whose every change is part of an action, and so of history and undo."""

    # Fields that undo reverses as a difference, each with the range that it must stay in.
    counters: ClassVar[dict[str, range]] = {}
    # A tally is a row of counters that means the same at zero as when absent, so undo leaves it in place.
    is_tally: ClassVar[bool] = False
    # Shared rows belong to no ledger and are written outside actions.
    has_shared_rows: ClassVar[bool] = False

    objects: ClassVar[models.Manager[Self]] = models.Manager.from_queryset(RecordedQuerySet)()

    class Meta:
        abstract = True
        base_manager_name = "objects"

    def change(self, **values: Any) -> None:
        """Set fields and save only those."""
        for name, value in values.items():
            setattr(self, name, value)
        self.save(update_fields=list(values))


def _before_write(sender: type[Recorded], instance: Recorded, **kwargs: Any) -> None:
    _recorder_for(sender).touch_one(instance)


def _after_save(sender: type[Recorded], instance: Recorded, created: bool, **kwargs: Any) -> None:
    if created:
        _recorder_for(sender).created(instance)


@receiver(signals.class_prepared)
def _listen(sender: type[models.Model], **kwargs: Any) -> None:
    if issubclass(sender, Recorded):
        signals.pre_save.connect(_before_write, sender)
        signals.pre_delete.connect(_before_write, sender)
        signals.post_save.connect(_after_save, sender)
