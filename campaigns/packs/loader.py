"""Brings the shipped packs into the database, and keeps what admins have changed."""

import hashlib
from collections import defaultdict
from pathlib import Path
from typing import Any

from django.db import transaction

from campaigns.models import CardSet, ContentVersion
from campaigns.packs.pack import Pack, read_pack
from campaigns.packs.sections import SECTIONS, SET, Section, Shape, Spec

_folders = [Path(__file__).parent]
# An event's steps name its tables, and a card's lists may say one thing in two ways, so an edit of one keeps all.
_SCRIPT = {"steps", "tables", "modifiers", "triggers", "actions"}


def add_folder(folder: Path) -> None:
    """Ship the packs in `folder/<box>/*.yaml` too. A box that another folder has is merged with it."""
    if folder not in _folders:
        _folders.append(folder)


def shipped_files() -> dict[str, dict[str, str]]:
    """The text of each shipped file, by box and file name. Core comes first, since the others build on it."""
    boxes: dict[str, dict[str, str]] = defaultdict(dict, {CardSet.CORE: {}})
    for folder in _folders:
        for path in sorted(folder.glob("*/*.yaml")):
            boxes[path.parent.name][path.relative_to(folder.parent.parent).as_posix()] = path.read_text("utf-8")
    return boxes


def load_shipped() -> None:
    """Load the packs whose files have changed since they were last loaded."""
    boxes = shipped_files()
    if not _stale(boxes):
        return
    with transaction.atomic():
        ContentVersion.bump()  # first, since its row is also the lock between servers that start together
        packs = {box: read_pack(files) for box, files in boxes.items()}
        for box, digest in _stale(boxes).items():
            _ship(packs[box], digest)
        _retire_all_but([item.spec["handle"] for pack in packs.values() for item in pack.items])


def _stale(boxes: dict[str, dict[str, str]]) -> dict[str, str]:
    loaded = dict(CardSet.objects.values_list("handle", "shipped__digest"))
    digests = {box: "sha256:" + hashlib.sha256(repr(files).encode()).hexdigest() for box, files in boxes.items()}
    return {box: digest for box, digest in digests.items() if loaded.get(box) != digest}


def _ship(pack: Pack, digest: str) -> None:
    shipped = pack.spec | {"digest": digest}
    if card_set := CardSet.objects.filter(handle=pack.spec["handle"]).first():
        _upgrade(SET, card_set, shipped)
    else:
        [card_set] = SET.create([(pack.spec, {"shipped": shipped})])
    for section in SECTIONS.values():
        _ship_section(section, card_set, [item.spec for item in pack.items if item.section is section])


def _ship_section(section: Section, card_set: CardSet, specs: list[Spec]) -> None:
    if not specs:
        return
    coming = {spec["handle"]: spec for spec in specs}
    for row in section.rows().filter(handle__in=list(coming)):
        _upgrade(section.shape, row, coming.pop(row.handle))
    extra = section.fixed | {"card_set": card_set}
    section.shape.create([(spec, extra | {"shipped": spec}) for spec in coming.values()])


def _retire_all_but(handles: list[str]) -> None:
    """Settlements may hold a card that is no longer shipped, so it only retires."""
    for section in SECTIONS.values():
        for row in section.rows().filter(shipped__isnull=False).exclude(handle__in=handles):
            _upgrade(section.shape, row, row.shipped | {"retired": True})


def _upgrade(shape: Shape, row: Any, coming: Spec) -> None:
    """Take each new value, except where an admin has changed the old one. What an admin made stays whole."""
    if row.shipped == coming:
        return
    edited = set(edits(shape, row) if row.shipped else shape.keys)
    if edited & _SCRIPT:
        edited |= _SCRIPT
    now = shape.spec_of(row)
    merged = {key: (now if key in edited else coming).get(key) for key in shape.keys}
    row.shipped = coming
    shape.update(row, {key: value for key, value in merged.items() if value is not None})


def edits(shape: Shape, row: Any) -> dict[str, tuple[Any, Any]]:
    """Where a shipped row differs from its pack: the shipped and the present value, None being the default."""
    if not row.shipped:
        return {}
    now = shape.spec_of(row)
    return {key: (row.shipped.get(key), now.get(key)) for key in shape.keys if row.shipped.get(key) != now.get(key)}


def restore(shape: Shape, row: Any) -> None:
    shape.update(row, row.shipped)
