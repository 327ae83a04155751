"""Events that a group played on paper, before it came here."""

from campaigns.language.steps.base import Steps, parse
from campaigns.language.steps.control import If
from campaigns.language.steps.sheet import Gain
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import OF_SETTLEMENT, Settlement
from campaigns.rules import holdings, snapshots, timeline


def mark_played(settlement: Settlement, title: str) -> None:
    """Tick off an event such as "Secret Meeting 2", and list the quarries and innovations that it always brings."""
    name, _, number = title.rpartition(" ")
    name, rank = (name, int(number)) if number in set("123456789") else (title, None)
    event = settlement.catalogue.events.find(name)
    if event is None:
        raise Refused(f"No event is called {name}.")
    entry = next((each for each in timeline.entries_named(settlement, name) if each.rank == rank), None)
    entry = entry or timeline.draft(settlement, settlement.year, name, "The paper sheet", rank)
    entry.year, entry.done = min(entry.year, settlement.year), True
    entry.save()
    tell(f"{entry} has been played.")
    _gain_what_lasts(settlement, parse(event.steps), rank)


def _gain_what_lasts(settlement: Settlement, steps: Steps, rank: int | None) -> None:
    for step in steps:
        if isinstance(step, If):
            _gain_what_lasts(settlement, step.branch(snapshots.evaluate(settlement, numbers={"rank": rank or 1})), rank)
        elif isinstance(step, Gain) and (card := settlement.catalogue.find(step.card, *OF_SETTLEMENT)):
            holdings.gain(settlement, card)
