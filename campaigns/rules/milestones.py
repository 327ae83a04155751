"""The settlement's milestones and the survivors', as the campaign's plan lists them."""

from collections.abc import Sequence

from campaigns.language.conditions import all_hold
from campaigns.language.plans import Box, Milestone
from campaigns.language.words import label
from campaigns.models import Kind, ReachedMilestone, Settlement, Survivor
from campaigns.rules import events, moments, snapshots


def _met(settlement: Settlement, among: Sequence[Milestone]) -> list[Milestone]:
    view = snapshots.evaluate(settlement) if among else None
    return [milestone for milestone in among if view and milestone.if_ and all_hold(view, milestone.if_)]


def reached(settlement: Settlement) -> set[str]:
    return set(settlement.milestones.values_list("key", flat=True))


def _unreached(settlement: Settlement) -> list[Milestone]:
    done = reached(settlement)
    return [milestone for milestone in settlement.plan.milestones if milestone.key not in done]


def check(settlement: Settlement) -> None:
    """Fire each milestone that is newly met, once."""
    if settlement.copying:
        return
    for milestone in _met(settlement, _unreached(settlement)):
        _fire(settlement, milestone)


def _fire(settlement: Settlement, milestone: Milestone) -> None:
    ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
    events.trigger(settlement, milestone.event, f"Milestone: {milestone.text.lower()}")


def met(settlement: Settlement) -> set[str]:
    return {milestone.key for milestone in _met(settlement, settlement.plan.milestones)}


def correct(settlement: Settlement, was_met: set[str], was_reached: set[str]) -> None:
    """After a correction, fire what is met and has lost its tick, and withdraw what only the mistake had met."""
    if settlement.copying:
        return
    is_met, is_reached = met(settlement), reached(settlement)
    cleared_by_hand = was_met - was_reached
    for milestone in settlement.plan.milestones:
        if milestone.key in is_met - is_reached - cleared_by_hand:
            _fire(settlement, milestone)
        elif milestone.key in (was_met & is_reached) - is_met and events.withdraw(settlement, milestone.event, []):
            settlement.milestones.filter(key=milestone.key).delete()


def mark_reached(settlement: Settlement) -> None:
    """Tick what a campaign from elsewhere has already reached, and fire nothing."""
    chosen = {card.category for card in settlement.cards(Kind.PRINCIPLE)} - {""}
    is_met = met(settlement)
    for milestone in _unreached(settlement):
        if milestone.principle in chosen or milestone.key in is_met:
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)


def check_survivor(survivor: Survivor, track: str, was: int) -> None:
    """Fire the milestones that a track has just passed, each once in a life. On paper, the boxes say which have."""
    for box in survivor.settlement.plan.boxes.get(track, {}).values():
        is_passed = box.at <= getattr(survivor, track)
        if survivor.settlement.copying:
            _tick(survivor, box.key, is_passed)
        elif was < box.at and is_passed and box.key not in survivor.milestones:
            _fire_box(survivor, box)


def pass_over(survivor: Survivor, track: str, by: int) -> None:
    """Tick the boxes that a gain is about to reach, so that they bring no event."""
    for box in survivor.settlement.plan.boxes[track].values():
        if 0 < box.at - getattr(survivor, track) <= by:
            _tick(survivor, box.key, True)


def correct_survivor(survivor: Survivor, before: Survivor) -> None:
    """As `correct`, for the boxes of a survivor's tracks."""
    settlement = survivor.settlement
    for box in (box for boxes in settlement.plan.boxes.values() for box in boxes.values()):
        now, was = getattr(survivor, box.track), getattr(before, box.track)
        if box.key not in survivor.milestones:
            if box.key in before.milestones and box.at <= now:
                _fire_box(survivor, box)
        elif now < box.at <= was and events.withdraw(settlement, box.event, [survivor.key], box.rank):
            _tick(survivor, box.key, False)


def _tick(survivor: Survivor, key: str, value: bool) -> None:
    if value != (key in survivor.milestones):
        survivor.change(milestones=[each for each in survivor.milestones if each != key] + [key] * value)


def _fire_box(survivor: Survivor, box: Box) -> None:
    settlement, source = survivor.settlement, f"{survivor} reached {label(box.track)} {box.at}"
    _tick(survivor, box.key, True)
    events.trigger(settlement, box.event, source, who=[survivor], rank=box.rank)
    if box.track == "hunt_xp":
        moments.report(settlement, "milestone", [survivor], moments.Occasion(numbers={"amount": box.rank or 1}))


def tick_only(settlement: Settlement, keys: set[str]) -> None:
    """Set the ticks by hand, and fire nothing."""
    settlement.milestones.exclude(key__in=keys).delete()
    for milestone in _unreached(settlement):
        if milestone.key in keys:
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
