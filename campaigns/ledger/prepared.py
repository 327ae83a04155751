"""Queries that most requests make. The ORM takes longer to build one than the database takes to answer it.

The rows are read afresh each time. Only the SQL of `build(*arguments)` is kept, so it must depend on the arguments
alone. It can have neither `select_related` nor a filter that is known to match nothing, such as `pk__in=()`.
"""

import sys
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
Build = Callable[..., QuerySet[Any, Any]]


def prepared(build: Callable[..., QuerySet[M]], *arguments: Hashable) -> list[M]:
    model, sql, parameters = _compiled(build, arguments)
    return list(model._default_manager.raw(sql, parameters))


def prepared_values(build: Build, *arguments: Hashable) -> list[tuple[Any, ...]]:
    """For a `values_list` of numbers and texts, which need no converting."""
    _, sql, parameters = _compiled(build, arguments)
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


@lru_cache(maxsize=512)
def _compiled(build: Build, arguments: tuple[Hashable, ...]) -> tuple[type[Any], str, Any]:
    rows = build(*arguments)
    sql, parameters = rows.query.sql_with_params()
    return rows.model, sys.intern(sql), parameters  # groups differ only in the parameters
