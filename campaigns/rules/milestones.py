from collections.abc import Callable
from dataclasses import dataclass

from campaigns.language.words import label
from campaigns.ledger.actions import tell
from campaigns.models import Kind, ReachedMilestone, Settlement, StoryRun, Survivor
from campaigns.rules import events, moments


@dataclass(frozen=True)
class Milestone:
    key: str
    text: str
    event: str
    is_met: Callable[[Settlement], bool]
    principle: str = ""


def _has_a_child(settlement: Settlement) -> bool:
    return settlement.survivors.exclude(mother=None, father=None).exists()


def _has_died_out(settlement: Settlement) -> bool:
    return not settlement.roster.population() and settlement.survivors.exists()


MILESTONES = (
    Milestone("first_child", "First child is born", "Principle: New Life", _has_a_child, "New Life"),
    Milestone("first_death", "First death", "Principle: Death", lambda it: it.death_count > 0, "Death"),
    Milestone(
        "population_15",
        "Population reaches 15",
        "Principle: Society",
        lambda it: it.roster.population() >= 15,
        "Society",
    ),
    Milestone("innovations_5", "Five innovations", "Hooded Knight", lambda it: len(it.cards(Kind.INNOVATION)) >= 5),
    Milestone("population_0", "Population reaches 0", "Game Over", _has_died_out),
)

SURVIVOR_MILESTONES = {
    "hunt_xp": {2: "Age", 6: "Age", 10: "Age", 15: "Age"},
    "courage": {3: "Bold", 9: "See the Truth"},
    "understanding": {3: "Insight", 9: "White Secret"},
}


def reached(settlement: Settlement) -> set[str]:
    return set(settlement.milestones.values_list("key", flat=True))


def _unreached(settlement: Settlement) -> list[Milestone]:
    done = reached(settlement)
    return [milestone for milestone in MILESTONES if milestone.key not in done]


def check(settlement: Settlement) -> None:
    """Fire each milestone that is newly met, once."""
    if settlement.copying:
        return
    for milestone in _unreached(settlement):
        if milestone.is_met(settlement):
            _fire(settlement, milestone)


def _fire(settlement: Settlement, milestone: Milestone) -> None:
    ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
    events.trigger(settlement, milestone.event, f"Milestone: {milestone.text.lower()}")


def _withdraw(settlement: Settlement, event: str, who: list[str]) -> bool:
    """Take away a milestone's event, unless it has been played."""
    run = settlement.runs.filter(status=StoryRun.Status.WAITING, name=event, who=who).last()
    if run:
        tell(f"{run} is no longer waiting.")
        run.delete()
    return run is not None


def met(settlement: Settlement) -> set[str]:
    return {milestone.key for milestone in MILESTONES if milestone.is_met(settlement)}


def correct(settlement: Settlement, was_met: set[str], was_reached: set[str]) -> None:
    """After a correction, fire what is met and has lost its tick, and withdraw what only the mistake had met."""
    if settlement.copying:
        return
    is_met, is_reached = met(settlement), reached(settlement)
    cleared_by_hand = was_met - was_reached
    for milestone in MILESTONES:
        if milestone.key in is_met - is_reached - cleared_by_hand:
            _fire(settlement, milestone)
        elif milestone.key in (was_met & is_reached) - is_met and _withdraw(settlement, milestone.event, []):
            settlement.milestones.filter(key=milestone.key).delete()


def mark_reached(settlement: Settlement) -> None:
    """Tick what a campaign from elsewhere has already reached, and fire nothing."""
    chosen = {card.category for card in settlement.cards(Kind.PRINCIPLE)} - {""}
    for milestone in _unreached(settlement):
        if milestone.principle in chosen or milestone.is_met(settlement):
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)


def check_survivor(survivor: Survivor, track: str, was: int) -> None:
    """Fire the milestones that a track has just passed, each once in a life. On paper, the boxes say which have."""
    for box in SURVIVOR_MILESTONES.get(track, {}):
        key, is_passed = f"{track}:{box}", box <= getattr(survivor, track)
        if survivor.settlement.copying:
            _tick(survivor, key, is_passed)
        elif was < box and is_passed and key not in survivor.milestones:
            _fire_box(survivor, track, box)


def pass_over(survivor: Survivor, track: str, by: int) -> None:
    """Tick the boxes that a gain is about to reach, so that they bring no event."""
    for box in SURVIVOR_MILESTONES[track]:
        if 0 < box - getattr(survivor, track) <= by:
            _tick(survivor, f"{track}:{box}", True)


def correct_survivor(survivor: Survivor, before: Survivor) -> None:
    """As `correct`, for the boxes of a survivor's tracks."""
    for track, boxes in SURVIVOR_MILESTONES.items():
        for box, event in boxes.items():
            key, now = f"{track}:{box}", getattr(survivor, track)
            if key not in survivor.milestones:
                if key in before.milestones and box <= now:
                    _fire_box(survivor, track, box)
            elif now < box <= getattr(before, track) and _withdraw(survivor.settlement, event, [survivor.key]):
                _tick(survivor, key, False)


def _tick(survivor: Survivor, key: str, value: bool) -> None:
    if value != (key in survivor.milestones):
        survivor.change(milestones=[each for each in survivor.milestones if each != key] + [key] * value)


def _fire_box(survivor: Survivor, track: str, box: int) -> None:
    settlement, boxes = survivor.settlement, SURVIVOR_MILESTONES[track]
    _tick(survivor, f"{track}:{box}", True)
    age = list(boxes).index(box) + 1 if track == "hunt_xp" else None
    events.trigger(settlement, boxes[box], f"{survivor} reached {label(track)} {box}", who=[survivor], rank=age)
    if age:
        moments.report(settlement, "milestone", [survivor], moments.Occasion(numbers={"amount": age}))


def tick_only(settlement: Settlement, keys: set[str]) -> None:
    """Set the ticks by hand, and fire nothing."""
    settlement.milestones.exclude(key__in=keys).delete()
    for milestone in _unreached(settlement):
        if milestone.key in keys:
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
