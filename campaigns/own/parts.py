"""A *part* is a place in a thing's spec, with the form that edits it. Its path reads like `steps/0/rows/1`."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote, unquote

from campaigns.language.moments import MOMENTS, Side
from campaigns.language.steps.base import VOCABULARY, Step, describe, read_step
from campaigns.language.tables import Row
from campaigns.language.triggers import Action, Rule, Trigger
from campaigns.language.words import capital, label, listed
from campaigns.language.writing import Written
from campaigns.own import wording
from campaigns.own.schema import AnyStep, Box, Form, Key, ListOf, MapOf, Record, record_for, record_of
from campaigns.packs.sections import Section, Spec


def _verb(value: Any) -> str:
    verb = value.get("do") if isinstance(value, dict) else None
    return verb if isinstance(verb, str) and verb in VOCABULARY else ""


def in_full(form: Form, value: Any) -> Any:
    """A fresh copy with every short form spelled out. Whatever it is given, the result fits the form."""
    match form:
        case AnyStep():
            with suppress(ValueError):
                return read_step(value).written()
            if verb := _verb(value):
                order = {"order": value["order"]} if verb == "choose" and "order" in value else {}
                return {"do": verb, **order, **_keys_in_full(record_of(VOCABULARY[verb]), value)}
            return {"do": "remind", "text": str(value)[:1000] or "?"}
        case Record():
            with suppress(ValueError):
                if form.model:
                    return form.model.model_validate(value).written()
            return _keys_in_full(form, value if isinstance(value, dict) else {})
        case MapOf():
            return {key: in_full(form.item, each) for key, each in value.items()} if isinstance(value, dict) else {}
        case ListOf():
            items = value if isinstance(value, list) else [value] if isinstance(value, str | int) else []
            return [in_full(form.item, each) for each in items]
    if form.control == "pair" and isinstance(value, list):
        return [each for each in value if isinstance(each, int)]
    return value if isinstance(value, str | int) else None


def _keys_in_full(record: Record, value: Spec) -> Spec:
    return {
        name: None if value[name] is None and isinstance(key.form, Box) else in_full(key.form, value[name])
        for name, key in record.keys.items()
        if name in value
    }


@dataclass(eq=False)
class Part:
    declared: Form
    value: Any
    parent: "Part | None" = None
    name: str | int = ""
    key: Key | None = None  # if its parent is a record

    @classmethod
    def whole(cls, section: Section, spec: Spec) -> "Part":
        record = record_for(section.shape)
        return cls(record, in_full(record, spec))

    @cached_property
    def form(self) -> Form:
        return record_of(VOCABULARY[self.verb]) if self.verb else self.declared

    @property
    def verb(self) -> str:
        return _verb(self.value) if isinstance(self.declared, AnyStep) else ""

    # Finding

    @cached_property
    def path(self) -> str:
        return f"{self.parent.path}/{quote(str(self.name), safe='')}".removeprefix("/") if self.parent else ""

    @cached_property
    def children(self) -> list["Part"]:
        match self.form:
            case Record(keys=keys):
                return [Part(key.form, (self.value or {}).get(name), self, name, key) for name, key in keys.items()]
            case MapOf(item=item):
                return [Part(item, each, self, name) for name, each in (self.value or {}).items()]
            case ListOf(item=item):
                return [Part(item, each, self, index) for index, each in enumerate(self.value or ())]
        return []

    def nearest(self, path: str) -> "Part":
        """The part at a path, or the last one on the way there that exists."""
        first, _, rest = path.partition("/")
        child = next((each for each in self.children if str(each.name) == unquote(first)), None)
        return child.nearest(rest) if child else self

    def walk(self) -> Iterator["Part"]:
        """Itself and all that is written inside it, the outer first."""
        yield self
        for child in self.children:
            if child.value is not None:
                yield from child.walk()

    @property
    def trail(self) -> list["Part"]:
        return [*self.parent.trail, self] if self.parent else [self]

    @property
    def has_page(self) -> bool:
        return self.parent is None or (isinstance(self.form, Record) and bool(self.form.noun))

    @property
    def page(self) -> "Part":
        """The part on whose page it is edited."""
        return next(each for each in reversed(self.trail) if each.has_page)

    @property
    def is_row(self) -> bool:
        return isinstance(self.form, Record) and self.form.is_row

    # Reading

    @cached_property
    def parsed(self) -> Written | None:
        """A step, a row or a rule as the language reads it, unless it is unfinished."""
        with suppress(ValueError):
            return self.parse()
        return None

    def parse(self) -> Written | None:
        if self.verb:
            return read_step(self.value)
        model = Row if self.is_row else self.form.model if isinstance(self.form, Record) else None
        return model.model_validate(self.value) if model else None

    @property
    def side(self) -> Side:
        """Who plays the steps in here."""
        model, value = self.form.model if isinstance(self.form, Record) else None, self.value or {}
        if model is Action or (model is Trigger and value.get("when") in MOMENTS):
            rule: type[Rule] = model
            return rule.model_construct(**value).side
        if within := (self.verb and VOCABULARY[self.verb].side_within) or (self.key and self.key.side):
            return within
        return self.parent.side if self.parent else Side.STORY

    @property
    def title(self) -> str:
        if self.is_row:
            low, high = self.value.get("low"), self.value.get("high")
            return f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
        if isinstance(self.form, Record) and self.form.noun:
            return str((not self.verb and self.value.get("name")) or capital(self.form.noun))
        if self.key:
            return wording.LABELS.get(str(self.name)) or capital(label(str(self.name)))
        options = self.parent.form.key.options if self.parent and isinstance(self.parent.form, MapOf) else {}
        return options.get(str(self.name), str(self.name))

    @property
    def shown(self) -> Any:
        """A box's value, or its default."""
        is_given = self.value is not None or (self.parent and self.parent.value and self.name in self.parent.value)
        return self.value if not self.key or is_given else self.key.default

    @property
    def typed(self) -> str:
        shown = self.shown
        return ", ".join(map(str, shown)) if isinstance(shown, list) else "" if shown is None else str(shown)

    @cached_property
    def words(self) -> str:
        if isinstance(self.form, Box):
            is_tick = self.form.control == "tick"
            return ("yes" if self.shown else "no") if is_tick else self.form.options.get(self.typed, self.typed)
        if isinstance(self.parsed, Step):
            return describe([self.parsed])
        if self.parsed and hasattr(self.parsed, "describe"):
            return str(self.parsed.describe())
        given = [each for each in self.children if each.value not in (None, [], {})]
        if isinstance(self.form, ListOf):
            return (", " if isinstance(self.form.item, Box) else " ").join(each.words for each in given)
        if self.name == "cost" and isinstance(self.form, MapOf):
            return listed(f"{each.words} {each.name}" for each in given)
        if self.is_row:
            return f"{self.title}: {self.nearest('steps').words or 'Nothing happens.'}"
        if self.verb:
            return f"{self.title} (unfinished)."
        said = [
            f"{each.title.lower() if each.key else each.title} {each.words}" for each in given if each.name != "name"
        ]
        text = ", ".join(each.removesuffix(".") for each in said)
        return f"{self.title}: {text or 'nothing yet'}." if self.has_page else text

    @property
    def digest(self) -> str:
        """Lets a command notice that another phone has moved something else into this place."""
        return hashlib.blake2b(json.dumps(self.value, sort_keys=True).encode(), digest_size=4).hexdigest()

    # Changing. A part that has been changed is read no more: the spec is opened anew.

    def put(self, value: Any) -> None:
        assert self.parent
        if self.parent.value is None:
            self.parent.put({})
        self.parent.value[self.name] = self.value = value

    def remove(self) -> None:
        assert self.parent
        if isinstance(self.parent.value, list) or self.name in (self.parent.value or {}):
            del self.parent.value[self.name]
            if self.parent.key and not self.parent.value:
                self.parent.remove()
