"""The editor's form, made from the card language's own types, so that a new step or key needs no line here."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from django.db import models
from pydantic import ConfigDict, TypeAdapter
from typing_extensions import is_typeddict

from campaigns.language.conditions import Condition
from campaigns.language.modifiers import Modifier
from campaigns.language.moments import MOMENTS, Side
from campaigns.language.plans import Plan
from campaigns.language.steps.base import VOCABULARY, Step, Steps
from campaigns.language.triggers import Action, Trigger
from campaigns.language.words import capital, label
from campaigns.language.writing import OneOf, Phrase, Written
from campaigns.ledger.values import Name
from campaigns.own import wording
from campaigns.packs import values
from campaigns.packs.checks import STEP_LISTS
from campaigns.packs.sections import Shape

_UNLISTED = ("handle", "order", "drawn")  # the app keeps these
_IN_THE_LANGUAGE: dict[str, Any] = dict.fromkeys(STEP_LISTS, Steps) | {
    "modifiers": tuple[Modifier, ...],
    "triggers": tuple[Trigger, ...],
    "actions": tuple[Action, ...],
    "requires": tuple[Condition, ...],
    "plan": Plan,
}


@dataclass(eq=False)
class Box:
    """One value."""

    annotation: Any
    control: Literal["text", "prose", "number", "tick", "choice", "pair"] = "text"
    options: dict[str, str] = field(default_factory=dict)
    phrase: str = ""  # the name of its grammar, such as Condition

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation, config=ConfigDict(coerce_numbers_to_str=True))


@dataclass(eq=False)
class ListOf:
    item: "Form"


@dataclass(eq=False)
class MapOf:
    key: Box
    item: "Form"


@dataclass
class Key:
    form: "Form"
    default: Any = None
    is_needed: bool = False
    help: str = ""
    side: Side | None = None  # who plays its steps, where its column says so


@dataclass(eq=False)
class Record:
    """Values under known keys. One with a noun has a page of its own, and any other is shown in place."""

    noun: str
    make_keys: Callable[[], dict[str, Key]]  # called late, as steps hold steps
    model: type[Written] | None = None

    @cached_property
    def keys(self) -> dict[str, Key]:
        return {name: key for name, key in self.make_keys().items() if name not in _UNLISTED}

    @property
    def is_row(self) -> bool:
        return self.keys.keys() == {"low", "high", "steps"}


class AnyStep:
    """A record whose keys depend on its verb."""


Form = Box | ListOf | MapOf | Record | AnyStep


def _bare(annotation: Any) -> tuple[list[Any], list[Any]]:
    """The types that a value may have, and all that is noted about them."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, NotRequired):
        kinds, notes = _bare(inner[0])
        return kinds, [*notes, *inner[1:]]
    if origin in (Union, UnionType):
        found = [_bare(each) for each in inner if each is not NoneType]
        return [kind for kinds, _ in found for kind in kinds], [note for _, notes in found for note in notes]
    return [annotation], []


def _is_a(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def _choices(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return list(map(str, get_args(kind)))
    return [str(each.value) for each in kind] if _is_a(kind, Enum) else []


def form_of(annotation: Any) -> Form:
    kinds, notes = _bare(annotation)
    kind, inner = kinds[0], get_args(kinds[0])
    if kind is Step:
        return AnyStep()
    if _is_a(kind, Written):
        return record_of(kind)
    if is_typeddict(kind):
        hints = get_type_hints(kind, include_extras=True)
        return Record("", lambda: {name: Key(form_of(each)) for name, each in hints.items()})
    if get_origin(kind) in (tuple, list):
        return ListOf(form_of(inner[0]))
    if get_origin(kind) is dict:
        key, item = _box(inner[0], *_bare(inner[0])), form_of(inner[1])
        is_small = 0 < len(key.options) <= 6
        return Record("", lambda: {name: Key(item) for name in key.options}) if is_small else MapOf(key, item)
    return _box(annotation, kinds, notes)


def _box(annotation: Any, kinds: list[Any], notes: list[Any]) -> Box:
    known = [word for note in notes if isinstance(note, OneOf) for word in note.known]
    if options := known or (all(map(_choices, kinds)) and [word for kind in kinds for word in _choices(kind)]):
        said = {name: each.words for name, each in MOMENTS.items()} if known == list(MOMENTS) else {}
        return Box(annotation, "choice", {word: said.get(word) or capital(label(word)) for word in options if word})
    if kinds in ([bool], [int]):
        return Box(annotation, "tick" if kinds == [bool] else "number")
    if _is_a(kinds[0], tuple):
        return Box(annotation, "pair")
    return Box(annotation, phrase=kinds[0].__name__ if _is_a(kinds[0], Phrase) else "")


def _for_players(help_text: object) -> str:
    """Help without its example in YAML."""
    text = re.sub(r"(: (- )?[{\[]|,? such as [{\[]|,? as \[).*", ".", str(help_text or ""), flags=re.I)
    return "" if text == "." else re.sub("`(.*?)`", r"“\1”", text)


@cache
def record_of(model: type[Written]) -> Record:
    def keys() -> dict[str, Key]:
        model.model_rebuild()
        return {
            info.alias or name: Key(
                form_of(info.rebuild_annotation()),
                None if info.is_required() else info.default,
                info.is_required(),
                _for_players(info.description),
            )
            for name, info in model.model_fields.items()
        }

    noun = step_title(model.do) if issubclass(model, Step) else model.__name__.lower()
    return Record("" if noun == "row" else noun, keys, model)


def step_title(verb: str) -> str:
    return wording.STEP_TITLES.get(verb) or capital(label(verb))


def step_help(verb: str) -> str:
    return _for_players(inspect.cleandoc(VOCABULARY[verb].__doc__ or "").partition("\n")[0])


def _column(column: "models.Field[Any, Any]") -> Key:
    # Another app's column says what it holds through a validator.
    declared = next((each.annotation for each in column.validators if hasattr(each, "annotation")), None)
    form = form_of(declared or _IN_THE_LANGUAGE.get(column.name) or values.type_of(column))
    if isinstance(form, Box) and isinstance(column, models.TextField):
        form.control = "prose"
    is_needed = not (column.blank or column.has_default())
    return Key(form, column.get_default(), is_needed, _for_players(column.help_text), Side.FIGHT if declared else None)


@cache
def record_for(shape: Shape) -> Record:
    def child(inner: Shape) -> Form:
        if inner.named_lists:
            return MapOf(_box(Name, [str], []), child(next(iter(inner.children.values()))))
        return ListOf(record_for(inner))

    def keys() -> dict[str, Key]:
        columns = {name: _column(column) for name, column in shape.columns.items()}
        return columns | {name: Key(child(inner)) for name, inner in shape.children.items()}

    noun = str(shape.model._meta.verbose_name).removeprefix("monster ")
    return Record("" if "low" in shape.fields else noun, keys)
