"""How one model's rows are written in the campaign file. Every column is carried, so a new one needs no code here."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from django.db import models
from pydantic import BaseModel, ConfigDict, Field, create_model

from campaigns.models import Card, Settlement, Survivor
from campaigns.packs.values import type_of


class Finder(Protocol):
    settlement: Settlement

    def card(self, name: str, *kinds: str) -> Card: ...
    def survivor(self, key: str) -> Survivor | None: ...


@dataclass(eq=False)
class Table:
    """A card is written as its name and a survivor as its key."""

    model: Any
    # The file's word for a column, where it is not the column's name.
    renamed: dict[str, str] = field(default_factory=dict)
    # What a column may hold, where its field does not say.
    types: dict[str, Any] = field(default_factory=dict)
    # For each column that points at a card, the kinds that it may be. An unknown name becomes the first.
    kinds: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Keys that are no column, as (type, default). Where one has a column's name, it replaces it.
    more: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    left_out: tuple[str, ...] = ()
    # Unknown keys are kept for the caller to look at, instead of being refused.
    is_open: bool = False

    @cached_property
    def columns(self) -> dict[str, "models.Field[Any, Any]"]:
        skipped = ("settlement", *self.left_out)
        columns = [each for each in self.model._meta.fields if not each.primary_key and each.name not in skipped]
        return {self.renamed.get(each.name, each.name): each for each in columns}

    @cached_property
    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        for key, column in self.columns.items():
            optional = column.has_default() or column.null or column.blank
            default = Field(default_factory=column.get_default) if optional else ...
            fields[key] = (self.types.get(column.name, type_of(column)), default)
        config = ConfigDict(extra="allow" if self.is_open else "forbid", coerce_numbers_to_str=True, defer_build=True)
        fields |= self.more
        return create_model(self.model.__name__, __config__=config, **fields)

    def write(self, row: Any, settlement: Settlement, survivor_keys: dict[int, str]) -> dict[str, Any]:
        written = {}
        for key, column in self.columns.items():
            value = getattr(row, column.attname)
            if column.is_relation and value is not None:
                value = settlement.catalogue[value].name if column.name in self.kinds else survivor_keys[value]
            written[key] = value
        return written

    def build(self, parsed: Any, finder: Finder, **given: Any) -> Any:
        """An unsaved row."""
        values = {}
        for key, column in self.columns.items():
            value = getattr(parsed, key)
            if column.is_relation and value is not None and column.name not in given:
                kinds = self.kinds.get(column.name)
                value = finder.card(value, *kinds) if kinds else finder.survivor(value)
            values[column.name] = value
        return self.model(settlement=finder.settlement, **values | given)
