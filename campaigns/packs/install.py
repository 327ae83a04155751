"""A pack that an admin brings. Unlike a shipped one it is an edit, so it replaces what it names."""

import difflib
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from campaigns.models import CardSet, ContentVersion
from campaigns.packs.checks import Checker, Path
from campaigns.packs.pack import Item, Pack
from campaigns.packs.sections import SECTIONS, SET, Section, Shape, Spec
from campaigns.packs.text import BadPack, Place, place_of, write_yaml


@dataclass
class Change:
    row: Any
    is_new: bool
    lines: list[str]

    @property
    def what(self) -> str:
        return str(self.row._meta.verbose_name)


def difference(before: Spec, after: Spec) -> list[str]:
    """What changed, as lines of YAML that start with −, + or a space."""
    lines: list[str] = []
    for key in before | after:
        if key != "digest" and before.get(key) != after.get(key):
            old, new = (write_yaml({key: it[key]}).splitlines() if key in it else [] for it in (before, after))
            for line in list(difflib.unified_diff(old, new, n=2, lineterm=""))[3:]:
                lines.append("  …" if line.startswith("@@") else f"{line[0].replace('-', '−')} {line[1:]}")
    return lines


def free_handle(section: Section, handle: str, card_set: CardSet) -> str:
    """Two sets may each have a card of one name. The later one's handle then also names its set."""
    kind, _, name = handle.rpartition(".")
    taken = section.shape.model._meta.concrete_model.objects.filter(handle=handle).exclude(card_set=None)
    return f"{kind}.{card_set.handle}.{name}"[:140] if taken.exclude(card_set=card_set).exists() else handle


@transaction.atomic
def install(pack: Pack, *, keep: bool = True) -> list[Change]:
    """Add and change what the pack has; what it leaves out stays. Without `keep`, only say what would change."""
    ContentVersion.bump()
    known = CardSet.objects.filter(handle=pack.spec["handle"]).first()
    if CardSet.objects.filter(name__iexact=pack.spec["name"]).exclude(handle=pack.spec["handle"]).exists():
        raise BadPack((place_of(pack.written, "name"), "Another set has this name. Use its handle, or another name."))
    # A file of a few cards for a set need not repeat the set's timeline.
    left_out = {key: value for key, value in (SET.spec_of(known) if known else {}).items() if key not in pack.written}
    changes = [_put(SET, known, left_out | pack.spec, {})]
    card_set = changes[0].row
    for section in SECTIONS.values():
        rows = {row.handle: row for row in section.rows().filter(card_set=card_set)}
        changes += [_put_item(item, rows, card_set) for item in pack.items if item.section is section]
    ContentVersion.bump()
    _check(pack)
    transaction.set_rollback(not keep)
    return [change for change in changes if change.lines]


def _put_item(item: Item, rows: dict[str, Any], card_set: CardSet) -> Change:
    section, spec = item.section, item.spec
    if not spec["handle"].startswith(f"{section.prefix}."):
        raise BadPack((place_of(item.written, "handle"), f"A handle here starts with “{section.prefix}.”."))
    if spec["handle"] not in rows:
        spec["handle"] = free_handle(section, spec["handle"], card_set)
    try:
        return _put(section.shape, rows.get(spec["handle"]), spec, section.fixed | {"card_set": card_set})
    except BadPack as error:
        raise BadPack(*((place_of(item.written), text) for _, text in error.problems)) from None


def _put(shape: Shape, row: Any, spec: Spec, extra: dict[str, Any]) -> Change:
    if row is None:
        return Change(shape.create([(spec, extra)])[0], True, difference({}, spec))
    if lines := difference(shape.spec_of(row), spec):
        shape.update(row, spec)
    return Change(row, False, lines)


def _check(pack: Pack) -> None:
    checker = Checker()
    parts: list[Pack | Item] = [pack, *pack.items]
    problems = [
        (locate(each.written, path), f"{each.spec['name']}: {text}")
        for each in parts
        for path, text in checker.problems(each.spec)
    ]
    if problems:
        raise BadPack(*problems[:50])


def locate(written: Any, path: Path) -> Place:
    """The line nearest to where a path into a spec leads. Rows are stored sorted, whatever order they were in."""
    place = place_of(written)
    for part in path:
        if isinstance(written, dict) and part in written:
            place, written = place_of(written, part), written[part]
        elif isinstance(written, list) and isinstance(part, int) and part < len(written):
            order = next((key for key in ("low", "year", "level") if all(_has(row, key) for row in written)), None)
            written = (sorted(written, key=lambda row: row[order]) if order else written)[part]
            place = place_of(written) if isinstance(written, dict) else place
    return place


def _has(row: Any, key: str) -> bool:
    return isinstance(row, dict) and isinstance(row.get(key), int)
