"""A new settlement, and one that comes from paper."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from campaigns.ledger.actions import action, tell
from campaigns.models import OF_SETTLEMENT, STORED, CardSet, Edition, Kind, Settlement, Sex, Stage, TimelineEntry
from campaigns.models.catalogue import shared
from campaigns.rules import grid, holdings, hunt, milestones, moments, party, population, sets, storage, survivors


@transaction.atomic
def found(
    owner: Any,
    name: str = "",
    edition: str = Edition.V1_5,
    boxes: Iterable[CardSet] = (),
    *,
    from_paper: bool = False,
    campaign: str = "",
    variants: Iterable[str] = (),
) -> Settlement:
    ledger = Settlement.open_ledger(owner)
    with action(ledger.pk, owner, undoable=False) as act:
        act.year = 0
        settlement = Settlement.objects.create(
            ledger=act.ledger,
            edition=edition,
            copying=from_paper,
            campaign=campaign_name(campaign),
            variants=[*variants],
        )
        tell("The settlement is founded.")
        for card_set in {*boxes, *settlement.catalogue.needed_sets, CardSet.objects.get(handle=CardSet.CORE)}:
            sets.put_in_play(settlement, card_set)
        TimelineEntry.objects.bulk_create(sets.default_timeline(settlement))
        _give_first_cards(settlement)
        if not from_paper:
            _begin_first_story(settlement)
        if name:
            rename(settlement, name)
    return settlement


def campaign_name(written: str) -> str:
    """As its card spells it. No name means the default campaign, and an unknown one is kept."""
    campaigns = shared().campaigns
    card = campaigns.find(written, variant=False) if written else campaigns.default
    return card.name if card else written


def _give_first_cards(settlement: Settlement) -> None:
    """A paper sheet has its own storage to copy."""
    for name in settlement.plan.starts_with:
        card = settlement.catalogue.find_or_add(name, *OF_SETTLEMENT, *STORED)
        if card.kind not in STORED:
            holdings.gain(settlement, card)
        elif not settlement.copying:
            storage.add(settlement, card)


def _begin_first_story(settlement: Settlement) -> None:
    plan, catalogue = settlement.plan, settlement.catalogue
    for number in range(plan.founders):
        founder = population.add(settlement, "", list(Sex)[number % 2])
        founder.change(departing=bool(plan.first_monster) and number < party.PARTY_SIZE)
        for position, gear in enumerate(plan.gear):
            grid.set_slot(founder, position, catalogue.find_or_add(gear, Kind.GEAR))
    if plan.first_monster:
        monster = catalogue.find_or_add(plan.first_monster, Kind.MONSTER)
        holdings.gain(settlement, monster)
        hunt.choose(settlement, monster, hunt.find_level(monster, plan.first_level or 1))
        settlement.change(stage=Stage.HUNT)
    for card in settlement.played.cards:
        moments.report(settlement, "gained", [], card=card)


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
