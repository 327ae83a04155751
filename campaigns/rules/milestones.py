from collections.abc import Callable
from dataclasses import dataclass

from campaigns.language.words import label
from campaigns.models import Kind, ReachedMilestone, Settlement, Survivor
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
    return settlement.death_count > 0 and not settlement.roster.population() and settlement.survivors.exists()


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
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
            events.trigger(settlement, milestone.event, f"Milestone: {milestone.text.lower()}")


def mark_reached(settlement: Settlement) -> None:
    """Tick what a campaign from elsewhere has already reached, and fire nothing."""
    chosen = {card.category for card in settlement.cards(Kind.PRINCIPLE)} - {""}
    for milestone in _unreached(settlement):
        if milestone.principle in chosen or milestone.is_met(settlement):
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)


def check_survivor(survivor: Survivor, track: str, was: int) -> None:
    """Fire the milestones that a track has just passed, each once in a life."""
    for box, event in SURVIVOR_MILESTONES.get(track, {}).items():
        key = f"{track}:{box}"
        if was < box <= getattr(survivor, track) and key not in survivor.milestones:
            survivor.change(milestones=[*survivor.milestones, key])
            if not survivor.settlement.copying:
                events.trigger(survivor.settlement, event, f"{survivor} reached {label(track)} {box}", who=[survivor])
            if track == "hunt_xp":
                age = list(SURVIVOR_MILESTONES[track]).index(box) + 1
                moments.report(survivor.settlement, "milestone", [survivor], moments.Occasion(numbers={"amount": age}))


def tick_only(settlement: Settlement, keys: set[str]) -> None:
    """Set the ticks by hand, and fire nothing."""
    settlement.milestones.exclude(key__in=keys).delete()
    for milestone in _unreached(settlement):
        if milestone.key in keys:
            ReachedMilestone.objects.create(settlement=settlement, key=milestone.key)
