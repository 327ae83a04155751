"""One set as plain data, read from its YAML files or from the database."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.utils.text import slugify

from campaigns.language.words import did_you_mean
from campaigns.models import CardSet
from campaigns.packs.sections import SECTIONS, SET, Section, Spec
from campaigns.packs.text import BadPack, Place, Placed, place_of, read_yaml, write_yaml

VERSION = 2


@dataclass
class Item:
    section: Section
    spec: Spec
    written: Placed


@dataclass
class Pack:
    spec: Spec
    written: Placed
    items: list[Item] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # of what a version 1 pack has and version 2 cannot use


def read_pack(files: dict[str, str]) -> Pack:
    """Merge YAML texts, given by file name. `BadPack` lists the first problem of each thing in them."""
    head, lists = Placed(), []
    warnings: list[str] = []
    head.places = {}
    for file, text in files.items():
        document = read_yaml(text, file)
        if not isinstance(document, Placed):
            raise BadPack((Place(file, 1), "A pack starts with the name of its set, such as “name: House Rules”."))
        if (version := document.pop("version", 1)) not in (1, VERSION):
            raise BadPack((place_of(document, "version"), f"This release reads packs of version 1 and {VERSION}."))
        head.place = document.place
        for key, value in document.items():
            place = place_of(document, key)
            if key in SET.keys:
                head[key], head.places[key] = value, place
            elif key not in SECTIONS:
                raise BadPack((place, f"“{key}” is no section of a pack.{did_you_mean(key, [*SECTIONS, *SET.keys])}"))
            elif isinstance(value, list | None):
                lists.append((SECTIONS[key], value or [], place))
                warnings += _upgrade(SECTIONS[key], value or []) if version == 1 else []
            else:
                raise BadPack((place, f"“{key}” must be a list, with a dash before each entry."))
    pack = Pack(SET.clean(head), head, warnings=warnings)
    pack.spec.setdefault("handle", slugify(pack.spec["name"], allow_unicode=True) or pack.spec["name"])
    pack.items = _read_items(lists)
    return pack


def _upgrade(section: Section, entries: list[Any]) -> Iterator[str]:
    for written in (each for each in entries if isinstance(each, dict)):
        try:
            yield from (f"{written.get('name')}: {warning}" for warning in section.upgrade(written))
        except ValueError as error:
            raise BadPack((place_of(written, str(error).partition(":")[0]), str(error))) from None


def _read_items(lists: list[tuple[Section, list[Any], Place]]) -> list[Item]:
    items: dict[str, Item] = {}
    problems: list[tuple[Place, str]] = []
    for section, entries, around in lists:
        for written in entries:
            try:
                spec = section.shape.clean(written, around)
            except BadPack as error:
                problems += error.problems
                continue
            spec["handle"] = section.handle(spec)
            if spec["handle"] in items:
                first = place_of(items[spec["handle"]].written)
                problems.append((place_of(written), f"“{spec['name']}” is already at {first}."))
            items[spec["handle"]] = Item(section, spec, written)
    if problems:
        raise BadPack(*problems[:50])
    return list(items.values())


def write_pack(card_set: CardSet) -> str:
    """The set as it is now, admins' edits included, as one YAML file."""
    document = {"version": VERSION, **SET.spec_of(card_set)}
    for key, section in SECTIONS.items():
        specs = [section.shape.spec_of(row) for row in section.rows().filter(card_set=card_set)]
        for spec in specs:
            if spec["handle"] == section.handle(spec | {"handle": ""}):
                del spec["handle"]
        if specs:
            document[key] = specs
    return write_yaml(document)
