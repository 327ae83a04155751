"""How rows of card data are written in a pack.

A *spec* is one thing as plain data: its fields by name, less those at their default, with its child rows nested.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from django.db import models

from campaigns import version1
from campaigns.language.tables import listed_rows
from campaigns.language.words import did_you_mean
from campaigns.models import (
    MODEL_OF_KIND,
    CardSet,
    Endeavor,
    Kind,
    MonsterLevel,
    PlannedEntry,
    Recipe,
    RollRow,
    RollTable,
    StoryEvent,
)
from campaigns.models.catalogue import Index
from campaigns.models.content import handle_for
from campaigns.packs import values
from campaigns.packs.text import BadPack, Place, Placed, place_of

Spec = dict[str, Any]


@dataclass(eq=False)
class Shape:
    """A model's written form. A foreign key is written as the name of the row that it points at."""

    model: Any
    fields: tuple[str, ...] = ()
    # Child rows, by their related name.
    children: dict[str, "Shape"] = field(default_factory=dict)
    # Rows that hold only a name and one list are written as a mapping from the name to that list.
    named_lists: bool = False

    @classmethod
    def of(cls, model: Any, parent: str, **children: "Shape") -> "Shape":
        """Every column of a child model, apart from the one that points at its parent."""
        return cls(model, tuple(each.name for each in model._meta.fields if each.name not in ("id", parent)), children)

    @cached_property
    def columns(self) -> dict[str, "models.Field[Any, Any]"]:
        return {name: self.model._meta.get_field(name) for name in self.fields}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """To compare with. A row gets its own from the column, since lists and mappings are mutable."""
        return {name: column.get_default() for name, column in self.columns.items()}

    @property
    def keys(self) -> list[str]:
        return [*self.fields, *self.children]

    def clean(self, written: Any, around: Place = Place()) -> Spec:  # noqa: B008 (frozen)
        """The spec of what a person wrote, or `BadPack`."""
        if not isinstance(written, dict):
            raise BadPack((around, f"A {self.model._meta.verbose_name} is written as keys with values."))
        for key in written:
            if key not in self.keys:
                raise BadPack((place_of(written, key), f"“{key}” is not known here.{did_you_mean(key, self.keys)}"))
        spec: Spec = {}
        for name, column in self.columns.items():
            if written.get(name) is None:
                if not (column.blank or column.has_default()):
                    raise BadPack((place_of(written), f"“{name}” is needed."))
                continue
            try:
                value = values.clean(column, written[name])
            except ValueError as error:
                raise BadPack((place_of(written, name), f"{name}: {error}")) from None
            if value != self.defaults[name]:
                spec[name] = value
        for name, child in self.children.items():
            if rows := child.clean_all(written.get(name), place_of(written, name)):
                spec[name] = rows
        return spec

    def clean_all(self, written: Any, place: Place) -> Any:
        if written is None:
            return None
        if self.model is RollRow:
            try:
                written = listed_rows(written)
            except ValueError as error:
                raise BadPack((place, f"{error}.")) from None
        if not isinstance(written, dict if self.named_lists else list):
            raise BadPack((place, "This needs a name for each list." if self.named_lists else "This must be a list."))
        specs = [self.clean(each, place) for each in self._as_list(written)]
        if self.model._meta.ordering:  # as they will be read back
            first = self.model._meta.ordering[0]
            specs.sort(key=lambda spec: spec.get(first, 0))
        return self._as_written(specs)

    def _as_list(self, written: Any) -> list[Any]:
        if not self.named_lists:
            return list(written)
        rows = [Placed({"name": name, next(iter(self.children)): inner}) for name, inner in dict(written).items()]
        for row in rows:
            row.place = place_of(written, row["name"])
        return rows

    def _as_written(self, specs: list[Spec]) -> Any:
        return {spec["name"]: spec.get(next(iter(self.children)), []) for spec in specs} if self.named_lists else specs

    def spec_of(self, row: models.Model) -> Spec:
        spec: Spec = {}
        for name, column in self.columns.items():
            value = getattr(row, name)
            if value != self.defaults[name]:
                spec[name] = value.name if column.is_relation else value
        for name, child in self.children.items():
            if rows := [child.spec_of(each) for each in getattr(row, name).all()]:
                spec[name] = child._as_written(rows)
        return spec

    @property
    def prefetches(self) -> list[str]:
        nested = [f"{name}__{inner}" for name, child in self.children.items() for inner in child.prefetches]
        return [*(name for name, column in self.columns.items() if column.is_relation), *self.children, *nested]

    def _values(self, spec: Spec) -> dict[str, Any]:
        found = {name: spec.get(name, column.get_default()) for name, column in self.columns.items()}
        for name, column in self.columns.items():
            if column.is_relation and name in spec:
                related: Any = column.related_model
                rows = related._default_manager.complex_filter(column.get_limit_choices_to())  # type: ignore[attr-defined]
                # An index also knows the names from before a renaming.
                found[name] = Index(rows.order_by("pk")).find(spec[name])
                if found[name] is None:
                    raise BadPack((Place(), f"{spec.get('name', name)}: there is no {name} called “{spec[name]}”."))
        return found

    def create(self, specs: list[tuple[Spec, dict[str, Any]]]) -> list[Any]:
        """Insert many rows, each from its spec and further values, in one query for each table."""
        rows: list[Any] = self.model.objects.bulk_create(
            [self.model(**self._values(spec) | extra) for spec, extra in specs]
        )
        for name in self.children:
            self._create_children(name, [(row, spec) for row, (spec, _) in zip(rows, specs, strict=True)])
        return rows

    def _create_children(self, name: str, parents: list[tuple[Any, Spec]]) -> None:
        child, link = self.children[name], getattr(self.model, name).field.name
        if specs := [(each, {link: row}) for row, spec in parents for each in child._as_list(spec.get(name, []))]:
            child.create(specs)

    def update(self, row: Any, spec: Spec) -> None:
        before = self.spec_of(row)
        for name, value in self._values(spec).items():
            setattr(row, name, value)
        row.save()
        for name in self.children:
            if before.get(name) != spec.get(name):
                getattr(row, name).all().delete()
                self._create_children(name, [(row, spec)])
        row._prefetched_objects_cache = {}


@dataclass(eq=False)
class Section:
    """A top-level list of a pack. Its model is `Shipped` and has a `card_set`."""

    key: str
    prefix: str
    shape: Shape
    # Values that every row of the section has.
    fixed: dict[str, Any] = field(default_factory=dict)
    # The fields that make its handle: ("monster", "name") lets two monsters each have a card called Claw.
    known_by: tuple[str, ...] = ("name",)
    # Changes an entry of a version 1 pack in place, and returns warnings of what it cannot use.
    upgrade: Callable[[Spec], list[str]] = lambda written: []

    def handle(self, spec: Spec) -> str:
        own_handle: str = spec.get("handle", "")
        return own_handle or handle_for(self.prefix, " ".join(str(spec.get(name, "")) for name in self.known_by))

    def rows(self) -> Any:
        return self.shape.model.objects.exclude(card_set=None).prefetch_related(*self.shape.prefetches)


SECTIONS: dict[str, Section] = {}


def add_section(section: Section) -> None:
    """Let packs hold another kind of thing. Sections load in the order added, so one may refer to earlier ones.

    add_section(Section("ai_cards", "ai", Shape(AiCard, (*COMMON, "monster", "text")), known_by=("monster", "name")))
    """
    SECTIONS[section.key] = section


def section_of(row: models.Model) -> Section:
    return next(
        section
        for section in SECTIONS.values()
        if section.shape.model._meta.concrete_model is row._meta.concrete_model
        and all(getattr(row, name) == value for name, value in section.fixed.items())
    )


COMMON = ("name", "handle", "aliases", "retired")
SET = Shape(CardSet, (*COMMON, "replaces"), {"timeline": Shape.of(PlannedEntry, "card_set")})

_RECIPES, _ENDEAVORS = {"recipes": Shape.of(Recipe, "card")}, {"endeavors": Shape.of(Endeavor, "card")}
_CARD_SECTIONS: dict[Kind, tuple[str, dict[str, Shape]]] = {
    Kind.GEAR: ("gear", _RECIPES),
    Kind.ARMOR_SET: ("armor_sets", {}),
    Kind.RESOURCE: ("resources", _ENDEAVORS),
    Kind.INNOVATION: ("innovations", _ENDEAVORS),
    Kind.PRINCIPLE: ("principles", _ENDEAVORS),
    Kind.LOCATION: ("locations", _RECIPES | _ENDEAVORS),
    Kind.FIGHTING_ART: ("fighting_arts", {}),
    Kind.DISORDER: ("disorders", {}),
    Kind.ABILITY: ("abilities", {}),
    Kind.IMPAIRMENT: ("impairments", {}),
    Kind.INJURY: ("severe_injuries", {}),
    Kind.STATUS: ("statuses", {}),
    Kind.WEAPON_TYPE: ("weapon_types", {}),
    Kind.MONSTER: ("monsters", {"levels": Shape.of(MonsterLevel, "monster")}),
    Kind.CAMPAIGN: ("campaigns", _ENDEAVORS),
    Kind.PHILOSOPHY: ("philosophies", {}),
    Kind.KNOWLEDGE: ("knowledges", {}),
}
for _kind, (_key, _children) in _CARD_SECTIONS.items():
    _model = MODEL_OF_KIND[_kind]
    _shape = Shape(_model, (*COMMON, *_model.FIELDS, "edition", "text"), _children)
    add_section(
        Section(_key, _kind.value, _shape, {"kind": _kind.value}, upgrade=partial(version1.upgrade_card, _kind.value))
    )

TABLES = Shape(RollTable, ("name",), {"rows": Shape.of(RollRow, "table")}, named_lists=True)
_EVENT_FIELDS = tuple(
    each.name for each in StoryEvent._meta.fields if each.name not in ("id", "card_set", "shipped", *COMMON)
)
add_section(
    Section(
        "events",
        "event",
        Shape(StoryEvent, (*COMMON, *_EVENT_FIELDS), {"tables": TABLES}),
        upgrade=version1.upgrade_event,
    )
)

# The row of a settlement's own card. Its recipes, endeavors and levels are in an `Override`.
OWN_CARD = {kind: Shape(model, (*COMMON, *model.FIELDS, "text")) for kind, model in MODEL_OF_KIND.items()}
