"""Rules that are well formed, but could never do anything on the card that has them. A pack is refused for these."""

from collections.abc import Iterator
from typing import Any

from campaigns.language.conditions import HELD_BY_ALL, OF_SURVIVOR, Condition
from campaigns.language.modifiers import Modifier
from campaigns.language.steps.base import walk
from campaigns.language.terms import OF_A_WEAPON_TYPE
from campaigns.language.triggers import Action, Trigger

_SETTLEMENTS_OWN = ("survival_limit", "innovation_draws")
_NEEDS_KIND = {
    **dict.fromkeys(("specialist", "master"), ("weapon_type",)),
    **dict.fromkeys(("affinities", "with this"), ("gear",)),
}


def idle_parts(card: dict[str, Any], rule: Modifier | Trigger | Action) -> Iterator[str]:
    kind = card["handle"].partition(".")[0]
    steps = [] if isinstance(rule, Modifier) else list(walk(rule.steps))
    for phrase in (phrase for part in (rule, *steps) for phrase in part.phrases() if isinstance(phrase, Condition)):
        if kind not in _NEEDS_KIND.get(test := phrase.lower().removeprefix("not "), (kind,)):
            yield f"The condition “{test}” means nothing on this kind of card."
    if isinstance(rule, Modifier):
        for name in (name for name in (*rule.add, *rule.set) if name in _SETTLEMENTS_OWN and kind not in HELD_BY_ALL):
            yield f"Only an innovation, a principle, a location or a campaign can change “{name}”."
        if kind not in HELD_BY_ALL and "inherit" in rule.allow:
            yield "Only an innovation, a principle, a location or a campaign can allow “inherit”."
        if kind != "weapon_type" and not OF_A_WEAPON_TYPE.isdisjoint(rule.forbid):
            yield "Only a weapon type can forbid that."
        return
    if rule.cost.parts.archive and kind != "gear":
        yield "Only gear can be archived as a cost."
    if isinstance(rule, Trigger) and rule.when in ("gained", "lost") and kind not in (*OF_SURVIVOR, *HELD_BY_ALL):
        yield f"This kind of card is never “{rule.when}”. Use a modifier, or the moment “depart”."
    if (
        isinstance(rule, Trigger)
        and rule.when in ("born", "joined")
        and rule.of == "holder"
        and kind not in HELD_BY_ALL
    ):
        yield f"Nobody holds this card yet at the moment “{rule.when}”. Say whose moment it is, as “of: other”."
