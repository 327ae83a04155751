"""A group's content as a pack: in from any pack, and out for another group."""

from collections.abc import Iterator
from typing import Any

from campaigns import version1
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import CardSet, Settlement
from campaigns.models.overrides import fill
from campaigns.own import changing, limits, things
from campaigns.own.changing import Edit
from campaigns.own.things import Thing
from campaigns.packs.checks import MOST_PROBLEMS
from campaigns.packs.install import locate
from campaigns.packs.pack import VERSION, Item, Pack, read_pack
from campaigns.packs.sections import SECTIONS, Spec
from campaigns.packs.text import BadPack, Place, place_of, read_yaml, write_yaml
from campaigns.rules import sets

_FROM_OLD_KEYS = ("modifiers", "triggers", "text")


def export(settlement: Settlement) -> str:
    """A correction is written as its name and the keys that differ. Drafts stay behind."""
    document: dict[str, Any] = {"version": VERSION, "name": f"Rules of {settlement}"[:100].strip()}
    own = [things.of_card(settlement, card) for card in settlement.catalogue.own]
    ours = [*own, *(each for each in things.overridden(settlement) if each.override and each.override.changes)]
    for key, section in SECTIONS.items():
        if entries := [_entry(thing) for thing in ours if thing.section is section]:
            document[key] = entries
    return write_yaml(document)


def _entry(thing: Thing) -> Spec:
    if not thing.row:
        return {key: thing.spec[key] for key in thing.section.shape.keys if key in thing.spec}
    entry = {key: thing.below[key] for key in changing.FIXED if key in thing.below}
    if thing.section.handle(entry) != thing.handle:
        entry["handle"] = thing.handle
    return entry | changing.changes_of(thing, thing.spec)


def take_in(settlement: Settlement, text: str) -> None:
    """All of a pack or, with `Refused`, none of it."""
    pack = read_pack({"": text})
    if len(pack.items) > limits.MOST_THINGS:
        raise Refused(f"A settlement can take in {limits.MOST_THINGS:,} cards and events at once.")
    edits: dict[str, Edit] = {}
    for item, original in _with_originals(pack, text):
        thing = _meant(settlement, item)
        try:
            if thing.handle in edits:
                raise Refused("The pack gives it twice.")
            edits[thing.handle] = thing, changing.cleaned(thing, _merged(thing, item.written, original))
        except (Refused, ValueError) as error:
            raise BadPack((place_of(item.written), f"{item.spec['name']}: {error}")) from None
    _check(settlement, pack, list(edits.values()))
    names = [spec["name"] for _, spec in edits.values()]
    more = f" and {len(names) - 10} more" * (len(names) > 10)
    tell(f"Took in the pack {pack.spec['name']}: {', '.join(names[:10]) or 'no cards'}{more}.")
    for warning in pack.warnings[:MOST_PROBLEMS]:
        tell(warning)
    changing.put(settlement, list(edits.values()))
    if "timeline" in pack.spec or "replaces" in pack.spec:
        plans = CardSet(pk=0, name=pack.spec["name"])
        fill(plans, {key: pack.spec.get(key) for key in ("timeline", "replaces")})
        sets.change_timeline(sets.preview(settlement, plans))


def _with_originals(pack: Pack, text: str) -> Iterator[tuple[Item, Spec]]:
    """Each item, with its entry from before an upgrade to this version."""
    document = read_yaml(text)
    entries = (entry for key, listed in document.items() if key in SECTIONS for entry in listed or ())
    return zip(pack.items, entries, strict=True)


def _meant(settlement: Settlement, item: Item) -> Thing:
    by_handle = things.find(settlement, item.spec["handle"]) if item.written.get("handle") else None
    is_right_kind = by_handle and by_handle.section is item.section
    return by_handle if by_handle and is_right_kind else things.named(settlement, item.section, item.spec)


def _merged(thing: Thing, written: Spec, original: Spec) -> Spec:
    """A version 1 key, such as `bonus`, replaces only that part of what a known card does."""
    if not (thing.spec and thing.is_card):
        return thing.spec | written
    kept = {key: value for key, value in written.items() if key in original or key not in _FROM_OLD_KEYS}
    merged = thing.spec | kept | {"name": thing.spec["name"]}
    if {"modifiers", "triggers"}.isdisjoint(original):
        for key in (key for key in version1.KEYS if key in original and key not in written):
            merged |= version1.with_old_key(thing.section.prefix, merged, key, original[key])
    return merged


def _check(settlement: Settlement, pack: Pack, edits: list[Edit]) -> None:
    checker = changing.GroupChecker(settlement, edits)
    head = pack.spec | {"handle": "set"}
    found: list[tuple[Place, str]] = [(locate(pack.written, path), text) for path, text in checker.problems(head)]
    for item, (thing, spec) in zip(pack.items, edits, strict=True):
        for path, text in checker.problems_of(thing, spec) if len(found) < MOST_PROBLEMS else ():
            found.append((locate(item.written, path), f"{spec['name']}: {text}"))
    if found:
        raise BadPack(*found[:MOST_PROBLEMS])
