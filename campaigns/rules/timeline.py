from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import once_a_page, rows_of
from campaigns.models import Edition, EntryKind, Kind, Settlement, StoryEvent, StoryRun, TimelineEntry, fold
from campaigns.models.settlement import LAST_POSSIBLE_YEAR


def last_year(settlement: Settlement) -> int:
    printed = settlement.plan.last_year or (40 if settlement.edition == Edition.V1_3 else 30)
    return max(printed, settlement.year, *(entry.year for entry in entries(settlement)))


@once_a_page
def entries(settlement: Settlement) -> list[TimelineEntry]:
    return sorted(rows_of(settlement, TimelineEntry), key=lambda entry: entry.year)


def entries_named(settlement: Settlement, name: str) -> list[TimelineEntry]:
    event = settlement.catalogue.events.find(name)
    names = set(map(fold, [event.name, *event.other_names] if event else [name]))
    return [entry for entry in entries(settlement) if fold(entry.name) in names]


def coming(settlement: Settlement, name: str) -> TimelineEntry | None:
    """The next entry of that name that has not been played, even if it is already waiting."""
    return next((entry for entry in entries_named(settlement, name) if not entry.done), None)


@once_a_page
def ever_scheduled(settlement: Settlement, name: str) -> bool:
    return bool(entries_named(settlement, name)) or settlement.runs.filter(name=name).exists()


def to_come(settlement: Settlement) -> list[TimelineEntry]:
    return [entry for entry in entries(settlement) if not entry.done]


def due(settlement: Settlement) -> list[TimelineEntry]:
    return [entry for entry in to_come(settlement) if entry.year <= settlement.year]


def triggered(settlement: Settlement) -> list[StoryRun]:
    return rows_of(settlement, StoryRun, status=StoryRun.Status.WAITING)[::-1]


def check_rank(event: StoryEvent | None, rank: int | None) -> None:
    if event and event.ranks and (rank or 1) > event.ranks:
        raise Refused(f"{event} goes up to {event.ranks}.")


def draft(settlement: Settlement, year: int, name: str, source: str, number: int | None = None) -> TimelineEntry:
    """An unsaved entry, of the kind that its name suggests. `number` is an event's rank or a monster's level."""
    entry = TimelineEntry(settlement=settlement, year=year, name=name, source=source[:200], kind=EntryKind.NOTE)
    if event := settlement.catalogue.events.find(name):
        entry.name, entry.kind = event.name, event.entry_kind
        entry.page = event.page if settlement.edition == Edition.V1_3 else None
        check_rank(event, number)
        entry.rank = (number or 1) if event.ranks else None
    elif monster := settlement.catalogue.find(name, Kind.MONSTER):
        entry.name, entry.level = monster.name, number
        entry.kind = EntryKind.NEMESIS if monster.nemesis else EntryKind.SHOWDOWN
    return entry


def is_repeat(entry: TimelineEntry) -> bool:
    """A story event cannot be added twice to one year."""
    others = (each for each in entries(entry.settlement) if each.pk != entry.pk)
    return entry.kind == EntryKind.STORY and any((it.year, it.name) == (entry.year, entry.name) for it in others)


def add(entry: TimelineEntry) -> None:
    _check(entry)
    entry.save()
    tell(f"{entry} is added to year {entry.year}.")


def add_settlement_event(settlement: Settlement, year: int, name: str, source: str) -> TimelineEntry:
    entry = draft(settlement, year, name, source)
    entry.kind = EntryKind.SETTLEMENT_EVENT
    add(entry)
    return entry


def move(entry: TimelineEntry, year: int) -> None:
    was, entry.year = entry.year, year
    if year != was:
        _check(entry)
        entry.save(update_fields=["year"])
        tell(f"{entry} moves from year {was} to year {year}.")


def _check(entry: TimelineEntry) -> None:
    if entry.year > LAST_POSSIBLE_YEAR:
        raise Refused(f"The timeline ends at year {LAST_POSSIBLE_YEAR}.")
    if is_repeat(entry):
        object_to(f"Year {entry.year} already has {entry.name}, and a story event cannot be added twice to one year.")


def raise_rank(settlement: Settlement, name: str) -> None:
    entry, event = coming(settlement, name), settlement.catalogue.events.find(name)
    if entry is None:
        raise Refused(f"No {name} is coming.")
    if event and (entry.rank or 1) >= event.ranks:
        raise Refused(f"{entry.name} is already at rank {event.ranks}.")
    entry.change(rank=(entry.rank or 1) + 1)
    tell(f"The {entry.name} of year {entry.year} rises to rank {entry.rank}.")


def advance(settlement: Settlement) -> None:
    if settlement.year >= LAST_POSSIBLE_YEAR:
        raise Refused(f"The timeline ends at year {LAST_POSSIBLE_YEAR}.")
    settlement.change(year=settlement.year + 1)
    tell(f"Lantern year {settlement.year} begins.")


def announce(settlement: Settlement) -> None:
    for entry in settlement.timeline.filter(year=settlement.year, done=False):
        tell(f"{entry} is waiting.")
