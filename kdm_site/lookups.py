"""Searches that ignore the case of every letter. SQLite's own LIKE knows only A to Z, so "émile" would miss Émile."""

import json
from typing import Any

from django.db.backends.signals import connection_created
from django.db.models import Field, Func, JSONField, TextField, Value, lookups
from django.db.models.functions import StrIndex


def _casefold(text: object) -> str | None:
    return None if text is None else str(text).casefold()


def _casefold_json(stored: object) -> str | None:
    """Stored JSON escapes every letter beyond ASCII."""
    return None if stored is None else json.dumps(json.loads(str(stored)), ensure_ascii=False).casefold()


def _add_functions(connection: Any, **kwargs: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function("casefold", 1, _casefold, deterministic=True)
        connection.connection.create_function("casefold_json", 1, _casefold_json, deterministic=True)


def _folded(side: Any) -> Func:
    side = side if hasattr(side, "resolve_expression") else Value(str(side))
    function = "casefold_json" if isinstance(side.output_field, JSONField) else "casefold"
    return Func(side, function=function, output_field=TextField())


class IContains(lookups.IContains):
    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        return compiler.compile(lookups.GreaterThan(StrIndex(_folded(self.lhs), _folded(self.rhs)), 0))


class IExact(lookups.IExact):
    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        return compiler.compile(lookups.Exact(_folded(self.lhs), _folded(self.rhs)))


def register() -> None:
    connection_created.connect(_add_functions)
    Field.register_lookup(IExact)
    Field.register_lookup(IContains)
    JSONField.register_lookup(IContains)
