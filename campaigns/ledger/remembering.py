"""Ways not to read the same rows twice."""

import pickle
from collections.abc import Callable, Collection, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from django.apps import apps
from django.db.models import Model, QuerySet

from campaigns.ledger.actions import open_action
from campaigns.ledger.models import Ledger, Subject
from campaigns.ledger.prepared import prepared

F = TypeVar("F", bound=Callable[..., Any])
M = TypeVar("M", bound=Model)
T = TypeVar("T")


def once_a_page(read: F) -> F:
    """Lets the parts of a page share the answer of `read(subject, ...)`, which none of them may alter.

    In an action it reads afresh each time, since rules change things.
    """

    @wraps(read)
    def reading(subject: Subject, *arguments: Hashable) -> Any:
        if subject.remembered is None:
            return read(subject, *arguments)
        if (key := (read, arguments)) not in subject.remembered:
            subject.remembered[key] = read(subject, *arguments)
        return subject.remembered[key]

    return cast(F, reading)


def until_changed(subject: Subject, tables: Collection[type[Model]], read: Callable[..., T], *arguments: Hashable) -> T:
    """The answer of `read(*arguments)`, which a worker keeps until an action writes the subject's rows in `tables`.

    It is for what nearly every request reads and few change, such as the cards. Each caller gets a copy of its own.
    """
    if act := open_action():
        is_current = subject.ledger is act.ledger and not any(it in act.recorder.tables for it in tables)
    else:
        is_current = subject.remembered is not None  # only a page has surely just read its ledger
    if not is_current:
        return read(*arguments)
    return _kept(subject.ledger, tables, read, *arguments)


def subject_of(ledger: Ledger) -> Subject:
    """For a page, which has just read the ledger."""
    table: Any = apps.get_model(ledger.kind)
    rows: list[Subject] = _kept(ledger, [table], prepared, _rows, table, ("pk", ledger.pk))
    rows[0].ledger = ledger
    return rows[0]


def _kept(ledger: Ledger, tables: Collection[type[Model]], read: Callable[..., T], *arguments: Hashable) -> T:
    versions = (ledger.pk, *map(ledger.version_of, tables))
    return cast(T, pickle.loads(_pickled(versions, read, arguments)))


@lru_cache(maxsize=512)
def _pickled(versions: Hashable, read: Callable[..., Any], arguments: tuple[Hashable, ...]) -> bytes:
    return pickle.dumps(read(*arguments))


def rows_of(subject: Subject, table: type[M], **filters: Hashable) -> list[M]:
    """A subject's rows in a table that most actions leave alone, the oldest first."""
    owner = str(subject._meta.model_name)
    rows: list[M] = until_changed(subject, [table], prepared, _rows, table, (owner, subject.pk), *filters.items())
    for row in rows:
        setattr(row, owner, subject)
    return rows


def _rows(table: type[M], *filters: tuple[str, Hashable]) -> QuerySet[M]:
    return table._default_manager.filter(*filters).order_by("pk")
