"""Bringing boxes into a campaign, and what they do to its timeline."""

from dataclasses import dataclass

from campaigns.language.plans import Line
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import until_changed
from campaigns.models import CardSet, Edition, PlannedEntry, SetInPlay, Settlement, TimelineEntry, fold
from campaigns.rules import timeline

Planned = PlannedEntry | Line


@dataclass(frozen=True)
class Preview:
    added: list[TimelineEntry]
    removed: list[TimelineEntry]
    missed: list[PlannedEntry]  # printed for years that have been played
    late: list[PlannedEntry]  # introductions that come next year instead


def _plans(settlement: Settlement, card_set: CardSet) -> list[Planned]:
    """What a set prints for this edition and campaign. A campaign with a timeline has it in place of the core box's."""
    own = settlement.plan.timeline if card_set.handle == CardSet.CORE else ()
    plans: list[Planned] = [*(own or card_set.timeline.all())]
    in_edition = [plan for plan in plans if not plan.editions or settlement.edition in plan.editions]
    return [plan for plan in in_edition if settlement.plan.event_for(plan.name)]


def _entry(settlement: Settlement, card_set: CardSet, plan: Planned, year: int) -> TimelineEntry:
    name = settlement.plan.event_for(plan.name)
    if isinstance(plan, Line):
        entry = timeline.draft(settlement, year, name, str(settlement.played.campaign), plan.rank)
    else:
        entry = timeline.draft(settlement, year, name, card_set.name)
        entry.page = plan.page if plan.page and settlement.edition == Edition.V1_3 else entry.page
    entry.kind, entry.level = plan.kind, plan.level
    return entry


def default_timeline(settlement: Settlement) -> list[TimelineEntry]:
    """The unsaved timeline that the sets in play print, with the years gone by ticked off."""
    in_play = sorted(settlement.catalogue.sets, key=lambda card_set: card_set.handle != CardSet.CORE)
    replaced = {fold(name) for card_set in in_play for name in card_set.replaces}
    plans = [(card_set, plan) for card_set in in_play for plan in _plans(settlement, card_set)]
    entries = [
        _entry(settlement, card_set, plan, plan.year) for card_set, plan in plans if fold(plan.name) not in replaced
    ]
    for entry in entries:
        entry.done = entry.year < settlement.year
    return entries


def preview(settlement: Settlement, card_set: CardSet) -> Preview:
    """What adding a set would change. Years that have been played stay as they are."""
    next_year = settlement.year + 1
    existing = list(settlement.timeline.all())
    present = {fold(entry.name) for entry in existing}
    printed = [plan for plan in _plans(settlement, card_set) if isinstance(plan, PlannedEntry)]
    plans = [plan for plan in printed if fold(plan.name) not in present]
    past = [plan for plan in plans if plan.year < next_year]
    kept = [plan for plan in plans if plan.introduces or plan not in past]
    replaced = set(map(fold, card_set.replaces))
    return Preview(
        added=[_entry(settlement, card_set, plan, max(plan.year, next_year)) for plan in kept],
        removed=[entry for entry in existing if entry.year >= next_year and fold(entry.name) in replaced],
        missed=[plan for plan in past if not plan.introduces],
        late=[plan for plan in past if plan.introduces],
    )


def put_in_play(settlement: Settlement, card_set: CardSet) -> None:
    """Make a set's cards available, and leave the timeline alone."""
    SetInPlay.objects.create(settlement=settlement, card_set=card_set)
    settlement.catalogue.set_ids.add(card_set.pk)


def add(settlement: Settlement, card_set: CardSet) -> None:
    if card_set.pk in settlement.catalogue.set_ids:
        raise Refused(f"{card_set} is already in play.")
    changes = preview(settlement, card_set)
    put_in_play(settlement, card_set)
    tell(f"{card_set} joins the campaign.")
    change_timeline(changes)


def change_timeline(changes: Preview) -> None:
    for entry in changes.removed:
        tell(f"{entry} leaves year {entry.year}.")
        entry.delete()
    for entry in changes.added:
        timeline.add(entry)


def remove(settlement: Settlement, card_set: CardSet) -> None:
    """Stop offering a set's cards, and swap its coming entries for those that it replaced. What was gained stays."""
    if card_set.handle == CardSet.CORE:
        raise Refused("The core game stays in play.")
    if card_set in settlement.catalogue.needed_sets:
        raise Refused(f"This campaign cannot be played without {card_set}.")
    settlement.set_links.filter(card_set=card_set).delete()
    settlement.catalogue.set_ids.discard(card_set.pk)
    tell(f"{card_set} leaves the campaign.")
    for entry in settlement.timeline.filter(source=card_set.name, done=False, year__gt=settlement.year):
        tell(f"{entry} leaves year {entry.year}.")
        entry.delete()
    replaced = set(map(fold, card_set.replaces))
    present = set(settlement.timeline.values_list("year", "name"))
    for entry in default_timeline(settlement):
        if fold(entry.name) in replaced and entry.year > settlement.year and (entry.year, entry.name) not in present:
            timeline.add(entry)


def chosen(settlement: Settlement) -> set[str]:
    """The names of the sets that the group has put in play. Every page's menu asks, so it needs no card data."""
    return until_changed(settlement, [SetInPlay], _chosen, settlement.pk)


def _chosen(settlement: int) -> set[str]:
    return set(SetInPlay.objects.filter(settlement=settlement).values_list("card_set__name", flat=True))
