"""A group's layer in the campaign file. Its own cards stand there too, under a key of their own."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import BaseModel, Field, JsonValue

from campaigns.language.writing import Mention
from campaigns.ledger.errors import Refused
from campaigns.models import Override, Settlement
from campaigns.own import changing, limits, things
from campaigns.own.things import Thing
from campaigns.packs.sections import Spec


class OwnRule(BaseModel, extra="forbid"):
    handle: Annotated[str, Field(max_length=140)]
    changes: dict[str, JsonValue] = {}
    draft: dict[str, JsonValue] = {}


class _AnyName(changing.GroupChecker):
    """The file may come from a server with other sets, and a name that is missing does no harm in play."""

    def missing(self, mentions: Iterable[Mention], whole: Spec) -> Iterator[str]:
        return super().missing((each for each in mentions if each.what == "table"), whole)

    def card(self, name: str, *kinds: str) -> Iterator[str]:
        return iter(())

    def _fact(self, key: str, value: Any, part: Spec) -> Iterator[str]:
        return iter(())


def dump(settlement: Settlement) -> list[Spec]:
    return [
        {"handle": each.handle, "changes": each.changes} | ({"draft": each.draft} if each.draft else {})
        for each in settlement.catalogue.overrides.values()
    ]


def load(settlement: Settlement, rules: list[OwnRule]) -> list[str]:
    """One that cannot be played here becomes a draft. Returns a remark for each of those."""
    if not rules:
        return []
    changing.refresh(settlement)
    edits = [_edit(settlement, rule) for rule in rules]
    checker, remarks = _AnyName(settlement, edits), []
    for rule, (thing, spec) in zip(rules, edits, strict=True):
        is_sound = not rule.changes or not checker.problems_of(thing, spec)
        keys = [*rule.changes, *(key for key in changing.FIXED if "name" in rule.changes and key in spec)]
        changes = {key: spec.get(key) for key in keys} if is_sound else {}
        draft = rule.draft if is_sound else rule.draft or spec
        Override.objects.create(settlement=settlement, handle=rule.handle, changes=changes, draft=draft)
        remarks += [f"The group’s {spec['name']} cannot be played here, so it is kept as a draft."] * (not is_sound)
    limits.check_total(settlement)
    changing.refresh(settlement)
    return remarks


def _edit(settlement: Settlement, rule: OwnRule) -> changing.Edit:
    if (section := things.section_for(rule.handle)) is None or "handle" in rule.changes:
        raise Refused(f"Own rules: “{rule.handle}” is not the handle of a card or an event.")
    # A correction of what this server lacks is checked under a stand-in name, and waits.
    thing = things.find(settlement, rule.handle) or Thing(settlement, section, rule.handle)
    stand_in = {key: rule.handle[:100] for key in changing.FIXED if key in section.shape.keys}
    try:
        limits.check_size(rule.draft)
        return thing, changing.cleaned(thing, stand_in | thing.spec | rule.changes)
    except Refused as error:
        raise Refused(f"Own rules, {rule.handle}: {error}") from None
