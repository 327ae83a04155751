"""Numbers that a rule changes without asking, and so must keep within what a sheet can hold."""

from collections.abc import Iterable, Mapping

from campaigns.models import Settlement, Survivor


def after(sheet: Settlement | Survivor, field: str, by: int) -> int:
    """What a counter would become, stopping at either end of its range."""
    span = sheet.counters[field]
    total: int = getattr(sheet, field) + by
    return max(span[0], min(span[-1], total))


def add(settlement: Settlement, field: str, by: int) -> None:
    settlement.change(**{field: after(settlement, field, by)})


def added(counts: Mapping[str, int], names: Iterable[str], by: int) -> dict[str, int]:
    """Counts by name, with some of them changed. Those that come to nothing are left out."""
    totals = {**counts, **{name: max(-999, min(counts.get(name, 0) + by, 999)) for name in names}}
    return {name: total for name, total in totals.items() if total}
