"""Survivors from a spreadsheet, into a settlement that is already here."""

from typing import Annotated, Any

from pydantic import Field

from campaigns.exchange import layout, limits
from campaigns.exchange.cards import Cards
from campaigns.exchange.survivors import Arrivals
from campaigns.language.words import counted
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.models import Settlement
from campaigns.rules import deaths, milestones

Sheets: Any = Annotated[layout.many(layout.SURVIVORS.schema, limits.MAX_SURVIVORS), Field(min_length=1)]


@command("survivor.import")
def import_survivors(settlement: Settlement, survivors: Sheets) -> None:
    """Add survivors, written as in the campaign file, exactly as they are. They are granted nothing."""
    limits.check_values([sheet.model_dump() for sheet in survivors])
    limits.check_survivors(settlement.survivors.count() + len(survivors))
    if {sheet.key for sheet in survivors} & {*settlement.survivors.values_list("key", flat=True)}:
        raise Refused("A survivor with one of those keys is already here. Leave the keys out.")
    arrivals = Arrivals(settlement, Cards(settlement, [], []), [])
    added = arrivals.add(survivors)
    arrivals.keep_home(added, survivors)
    deaths.count(settlement, sum(not survivor.alive and survivor.counts_as_death for survivor in added))
    tell(f"Added {counted(len(added), 'survivor')} from a roster.")
    for remark in arrivals.remarks + arrivals.cards.remarks:
        tell(remark)
    milestones.check(settlement)
