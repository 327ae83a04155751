"""Numbers that a rule changes without asking, and so must keep within what a sheet can hold."""

from collections.abc import Iterable, Mapping

from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement, Survivor, fold

MOST_TALLIES = 200


def after(sheet: Settlement | Survivor, field: str, by: int) -> int:
    """What a counter would become, stopping at either end of its range."""
    span = sheet.counters[field]
    total: int = getattr(sheet, field) + by
    return max(span[0], min(span[-1], total))


def add(settlement: Settlement, field: str, by: int) -> None:
    settlement.change(**{field: after(settlement, field, by)})


def tally(settlement: Settlement, name: str, by: int) -> None:
    name = next((known for known in settlement.tallies if fold(known) == fold(name)), name)
    if len(settlement.tallies) >= MOST_TALLIES and name not in settlement.tallies:
        raise Refused(f"A settlement’s sheet has room for {MOST_TALLIES} tallies.")
    settlement.change(tallies=added(settlement.tallies, [name], max(by, -settlement.tallies.get(name, 0))))
    tell(f"The settlement’s sheet: {name} {settlement.tallies.get(name, 0)}.")


def added(counts: Mapping[str, int], names: Iterable[str], by: int) -> dict[str, int]:
    """Counts by name, with some of them changed. Those that come to nothing are left out."""
    totals = {**counts, **{name: max(-999, min(counts.get(name, 0) + by, 999)) for name in names}}
    return {name: total for name, total in totals.items() if total}
