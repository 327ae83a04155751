"""Correcting which campaign a settlement plays."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Settlement, fold
from campaigns.rules import fields, milestones, sets, survivors, timeline


def _find(settlement: Settlement, name: str, *, variant: bool) -> Card:
    if card := settlement.catalogue.campaigns.find(name, variant=variant):
        return card
    raise Refused(f"No {'variant' if variant else 'campaign'} is called {name}.")


def choose(settlement: Settlement, name: str) -> None:
    card = _find(settlement, name, variant=False)
    if card.name != settlement.campaign:
        with _replanning(settlement):
            settlement.change(campaign=card.name)
            tell(f"The settlement plays {card}.")


def vary(settlement: Settlement, name: str, wanted: bool) -> None:
    card = _find(settlement, name, variant=True)
    if not wanted and card.does.names & set(map(fold, settlement.plan.variants)):
        raise Refused(f"{settlement.played.campaign} is always played with {card}.")
    if wanted != (card in settlement.played.variants):
        others = [each for each in settlement.variants if fold(each) not in card.does.names]
        with _replanning(settlement):
            settlement.change(variants=others + [card.name] * wanted)
            tell(f"The settlement plays {'with' if wanted else 'without'} {card}.")


@contextmanager
def _replanning(settlement: Settlement) -> Iterator[None]:
    """The coming years follow the new plan. What has been played, gained or added by the players stays."""
    before, limit = {(it.year, it.name) for it in sets.default_timeline(settlement)}, settlement.survival_limit
    yield
    settlement.forget_campaign()
    planned = sets.default_timeline(settlement)
    after = {(entry.year, entry.name) for entry in planned}
    coming = list(settlement.timeline.filter(year__gt=settlement.year))
    for entry in coming:
        if not entry.done and (entry.year, entry.name) in before - after:
            tell(f"{entry} leaves year {entry.year}.")
            entry.delete()
    new = after - before - {(entry.year, entry.name) for entry in coming}
    for entry in planned:
        if entry.year > settlement.year and (entry.year, entry.name) in new:
            timeline.add(entry)
    milestones.mark_reached(settlement)
    survivors.keep_to_limit(settlement, limit)
    fields.settle_all(settlement)
