"""A new settlement, and one that comes from paper."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from campaigns.ledger.actions import action, tell
from campaigns.models import OF_SETTLEMENT, CardSet, Edition, Kind, Settlement, Sex, Stage, TimelineEntry
from campaigns.rules import grid, holdings, hunt, milestones, population, sets, survivors

STARTING_CARDS = ("Language", "Lantern Hoard", "White Lion")
STARTING_GEAR = ("Cloth", "Founding Stone")
FOUNDERS = (Sex.FEMALE, Sex.MALE, Sex.FEMALE, Sex.MALE)
FIRST_STORY = ("White Lion", "Prologue")


@transaction.atomic
def found(
    owner: Any, name: str = "", edition: str = Edition.V1_5, boxes: Iterable[CardSet] = (), *, from_paper: bool = False
) -> Settlement:
    ledger = Settlement.open_ledger(owner)
    with action(ledger.pk, owner, undoable=False) as act:
        act.year = 0
        settlement = Settlement.objects.create(ledger=act.ledger, edition=edition, copying=from_paper)
        tell("The settlement is founded.")
        for card_set in {*boxes, CardSet.objects.get(handle=CardSet.CORE)}:
            sets.put_in_play(settlement, card_set)
        TimelineEntry.objects.bulk_create(sets.default_timeline(settlement))
        for card in STARTING_CARDS:
            holdings.gain(settlement, settlement.catalogue.find_or_add(card, *OF_SETTLEMENT))
        if not from_paper:
            _begin_first_story(settlement)
        if name:
            rename(settlement, name)
    return settlement


def _begin_first_story(settlement: Settlement) -> None:
    for sex in FOUNDERS:
        founder = population.add(settlement, "", sex)
        founder.change(departing=True)
        for position, gear in enumerate(STARTING_GEAR):
            grid.set_slot(founder, position, settlement.catalogue.find_or_add(gear, Kind.GEAR))
    monster, level = FIRST_STORY
    lion = settlement.catalogue.find_or_add(monster, Kind.MONSTER)
    hunt.choose(settlement, lion, hunt.find_level(lion, level))
    settlement.change(stage=Stage.HUNT)


def rename(settlement: Settlement, name: str) -> None:
    settlement.change(name=name)
    tell(f"The settlement is named {name}." if name else "The settlement has no name now.")
    if settlement.stage != Stage.HUNT:
        honour_name(settlement)


def honour_name(settlement: Settlement) -> None:
    """A settlement's first name gives the returning survivors +1 survival, so it waits for a party that is away."""
    if settlement.name and not settlement.was_named:
        settlement.change(was_named=True)
        for survivor in () if settlement.copying else settlement.roster.where(alive=True, returning=True):
            survivors.change(survivor, "survival", 1, "naming the settlement")


def catch_up(settlement: Settlement, year: int, ticked: set[int], reached: set[str]) -> None:
    """Set the year as the paper sheet has it, with its ticks. Nothing is granted."""
    settlement.survivors.filter(born_year=None, entered_year=settlement.year).update(entered_year=year)
    settlement.change(year=year, copying=True)
    tell(f"Copied the timeline from paper: it is year {year}.")
    for entry in settlement.timeline.all():
        if entry.done != (entry.pk in ticked):
            entry.change(done=not entry.done)
            copy_fight(entry)
    milestones.tick_only(settlement, reached)


def copy_fight(entry: TimelineEntry) -> None:
    """A nemesis that is ticked on the timeline has been faced."""
    settlement = entry.settlement
    monster = settlement.catalogue.find(entry.name, Kind.MONSTER) if entry.is_fight else None
    if monster is None or not monster.nemesis or not (entry.done or monster in settlement.cards()):
        return
    holdings.mark_faced(settlement, monster, entry.level or 1, entry.done)
    holding = holdings.holding_of(settlement, monster)
    if not holding.levels and holding.year is None:
        holdings.lose(settlement, monster)


def stop_copying(settlement: Settlement) -> None:
    milestones.mark_reached(settlement)
    settlement.change(copying=False)
    tell("Copying is done. From here on the rules apply.")
