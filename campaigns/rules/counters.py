"""Numbers that a rule changes without asking, and so must keep within what a sheet can hold."""

from collections import Counter
from collections.abc import Iterable, Mapping

from campaigns.language.fields import HIGHEST, SheetField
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


def won(settlement: Settlement, field: SheetField) -> int:
    """What the settlement's victories count for in one of the campaign's numbers."""
    if not field.victories:
        return 0
    victories: Counter[tuple[int, str, int]] = Counter()
    for pk, level, name in settlement.encounters.filter(victory=True).values_list("monster", "level", "level_name"):
        is_first = name and name == settlement.plan.first_level
        against = "first fight" if is_first else "nemesis" if settlement.catalogue[pk].nemesis else "quarry"
        victories[pk, against, level or 1] += 1
    return sum(
        min(count, worth.times) * worth.each
        for (_, against, level), count in victories.items()
        for worth in field.victories
        if (worth.against, worth.level) == (against, level)
    )


def number(settlement: Settlement, field: SheetField) -> int:
    """One of the campaign's numbers. Where victories count, the sheet stores only what was added by hand."""
    return max(0, min(int(field.stored(settlement.fields)) + won(settlement, field), HIGHEST))


def _number_field(settlement: Settlement, name: str) -> SheetField | None:
    field = settlement.plan.field(name, "settlement")
    return field if field and field.type == "number" else None


def tallied(settlement: Settlement, name: str) -> int:
    if field := _number_field(settlement, name):
        return number(settlement, field)
    return sum(count for known, count in settlement.tallies.items() if fold(known) == fold(name))


def tally(settlement: Settlement, name: str, by: int) -> None:
    if field := _number_field(settlement, name):
        now = max(0, min(number(settlement, field) + by, field.boxes or HIGHEST))
        settlement.change(fields=settlement.fields | {field.name: now - won(settlement, field)})
        tell(f"The settlement’s sheet: {field.name} {now}.")
        return
    name = next((known for known in settlement.tallies if fold(known) == fold(name)), name)
    if len(settlement.tallies) >= MOST_TALLIES and name not in settlement.tallies:
        raise Refused(f"A settlement’s sheet has room for {MOST_TALLIES} tallies.")
    settlement.change(tallies=added(settlement.tallies, [name], max(by, -settlement.tallies.get(name, 0))))
    tell(f"The settlement’s sheet: {name} {settlement.tallies.get(name, 0)}.")


def added(counts: Mapping[str, int], names: Iterable[str], by: int) -> dict[str, int]:
    """Counts by name, with some of them changed. Those that come to nothing are left out."""
    totals = {**counts, **{name: max(-999, min(counts.get(name, 0) + by, 999)) for name in names}}
    return {name: total for name, total in totals.items() if total}
