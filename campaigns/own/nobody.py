"""Finds the steps of a thing that act on a survivor where there may be none."""

from collections.abc import Iterator

from campaigns.language.moments import SHARED_MOMENTS, Side
from campaigns.language.steps.control import ForEach
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, StoryEvent
from campaigns.own.parts import Part
from campaigns.own.schema import AnyStep, ListOf
from campaigns.own.things import Thing

_ON_SURVIVORS = {
    *("change", "pay", "token", "lose_tokens", "armor", "archive_gear", "die", "die_later", "mark", "suffer", "leave"),
    *("gain_random", "event_damage", "strip_armor", "mend", "birth", "affinity", "train", "lose_card", "replace"),
    *("tick", "wear", "stow", "own_gear", "new_name", "new_lifetime", "join_party", "leave_party"),
}
# These say whom the steps after them, or inside them, fall on.
_NAMES_THE_NEXT = ("nominate", "spender", "target")
_NAMES_WITHIN = (
    *("contest", "newcomers", "later", "lasting", "in_showdown"),
    *("each", "move", "roll_ball", "attack", "for_other"),
)
_UNTARGETED = ("turn_start", "turn_end", "drawn_again", "basic_action", "instinct", "opening")

NOMINATE = "Nominate someone before it, or put it inside “For some survivors”."
SPENDER = "Naming the spender is optional, so ask for the spender before it, or nominate someone."
TARGET = "Pick a target before it, or put it inside “Each”."
GONE = "Those whom it is about are dead or gone by then, so move it up."
NOT_HOME = "Nobody is returning during a hunt, so choose other survivors."

Found = Iterator[tuple[Part, str]]


def steps(thing: Thing, whole: Part) -> Found:
    """Each with what to do about it."""
    for part in whole.walk():
        is_outermost = not any(each.verb or each.name == "tables" for each in part.trail)
        if is_outermost and isinstance(part.form, ListOf) and isinstance(part.form.item, AnyStep):
            yield from _within(thing, part, _lack_at_start(thing, part), set())
        if whole.value.get("kind") == StoryEvent.HUNT and _is_for_returning(part):
            yield part, NOT_HOME


def _is_for_returning(part: Part) -> bool:
    is_now = not any(each.verb in ("later", "lasting") for each in part.trail)
    step = part.parsed if part.verb and is_now else None
    return isinstance(step, ForEach) and step.who.selection.group == "returning"


def _lack_at_start(thing: Thing, part: Part) -> str:
    """Empty where a list of steps begins with somebody: a holder, the revealer, the victors or the attacker."""
    owner, whole = part.page, part.trail[0]
    match owner.parent.name if owner.parent else "":
        case "endeavors":
            return SPENDER
        case "triggers" if part.side is Side.FIGHT and "monster" in whole.value:
            return TARGET if owner.value.get("when") in SHARED_MOMENTS else ""
        case "triggers":
            return NOMINATE if thing.section.prefix in OF_SETTLEMENT and owner.value.get("when") == "gained" else ""
        case "" if thing.section.shape.model is StoryEvent:
            return "" if whole.value.get("kind") == StoryEvent.HUNT else NOMINATE
    is_drawn = thing.section.key == "ai_cards" and whole.value.get("kind", "action") in ("action", "mood", "duration")
    return TARGET if part.name in _UNTARGETED or (is_drawn and part.name == "effects") else ""


def _within(thing: Thing, part: Part, lack: str, rolled: set[str]) -> Found:
    for child in (each for each in part.children if each.value is not None):
        verb, step = child.verb, child.value
        if verb in _NAMES_THE_NEXT:
            lack = ""
        elif lack and _is_on_survivors(thing, child):
            yield child, lack
            continue
        has_its_own = verb in _NAMES_WITHIN or (verb == "for_each" and step.get("who", "nominees") != "nominees")
        yield from _within(thing, child, "" if has_its_own else lack, rolled)
        for table in tables(part) if verb == "roll" else ():
            if table.name == step.get("table") and table.path not in rolled:
                rolled.add(table.path)
                yield from _within(thing, table, lack, rolled)
        if verb in ("die", "leave"):
            lack = GONE


def _is_on_survivors(thing: Thing, step: Part) -> bool:
    if step.verb in ("gain", "lose"):
        card = thing.settlement.catalogue.find(str(step.value.get("card", "")))
        return (step.value.get("kind") or (card and card.kind)) in OF_SURVIVOR
    return step.verb in _ON_SURVIVORS or bool(step.verb and getattr(step.parsed, "needs_survivor", False))


def tables(part: Part) -> list[Part]:
    return [table for each in part.trail[0].children if each.name == "tables" for table in each.children]
