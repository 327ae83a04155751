"""Gives rows in memory their children, so that `card.recipes.all()` asks no database."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def with_children(rows: Iterable[M], *names: str) -> list[M]:
    """For most of a table. `prefetch_related` would keep a query for each row and name, though few have children."""
    parents = list(rows)
    for name in names if parents else ():
        link, children = getattr(type(parents[0]), name).field, defaultdict(list)
        for child in link.model._default_manager.all():
            children[getattr(child, link.attname)].append(child)
        for parent in parents:
            adopt(parent, name, children[parent.pk])
    return parents


def adopt(parent: Model, name: str, children: list[Any]) -> None:
    """Make `parent.name.all()` give these, as if they had been prefetched."""
    link = getattr(type(parent), name).field
    for child in children:
        setattr(child, link.name, parent)
    found = _holding(link.model, children) if children else _empty(link.model)
    vars(parent).setdefault("_prefetched_objects_cache", {})[name] = found


def _holding(model: type[M], rows: list[M]) -> QuerySet[M]:
    found = copy(_empty(model))  # all share one query
    found._result_cache = rows
    return found


@cache
def _empty(model: type[M]) -> QuerySet[M]:
    found = model._default_manager.none()
    found._result_cache = []
    return found
