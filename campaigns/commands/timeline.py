"""The timeline."""

from campaigns.commands.values import Rank
from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name
from campaigns.models import EntryKind, Settlement, TimelineEntry
from campaigns.models.settlement import Year
from campaigns.rules import departure, founding, timeline
from campaigns.story import runner


def _entry(settlement: Settlement, pk: int) -> TimelineEntry:
    entry = settlement.timeline.filter(pk=pk).first()
    if entry is None:
        raise Refused("That entry is no longer on the timeline.")
    return entry


@command("timeline.add")
def add(
    settlement: Settlement, name: Name, year: Year, number: Maybe[Rank] = None, kind: Maybe[EntryKind] = None
) -> None:
    """Add an event, a fight or free text. `number` is the event's rank or the monster's level."""
    entry = timeline.draft(settlement, year, name, f"Added by {settlement.member.user}", number)
    if kind:
        entry.kind = kind.value
        entry.level = number if entry.is_fight else None
    timeline.add(entry)


@command("timeline.move")
def move(settlement: Settlement, entry: Id, value: Year, seen: Line | None = None) -> None:
    """Move an entry to another year."""
    found = _entry(settlement, entry)
    check_unchanged(found.year, seen=seen, wanted=value)
    timeline.move(found, value)


@command("timeline.rank")
def change_rank(settlement: Settlement, entry: Id, value: Rank, seen: Line | None = None) -> None:
    """Correct an event's rank, or the level of a fight."""
    found = _entry(settlement, entry)
    field = "level" if found.is_fight else "rank"
    check_unchanged(getattr(found, field) or "", seen=seen, wanted=value)
    timeline.check_rank(settlement.catalogue.events.find(found.name), value)
    found.change(**{field: value})
    tell(f"Year {found.year} now has {found}.")


@command("timeline.remove")
def remove(settlement: Settlement, entry: Id) -> None:
    """Take an entry off the timeline."""
    found = _entry(settlement, entry)
    tell(f"{found} is removed from year {found.year}.")
    found.delete()


@command("timeline.tick")
def tick(settlement: Settlement, entry: Id, value: bool = True) -> None:
    """Tick an entry off without playing it, or let it wait again."""
    found = _entry(settlement, entry)
    if found.done != value:
        found.change(done=value)
        tell(f"{found} is {'ticked off' if value else 'waiting again'}.")
        if settlement.copying:
            founding.copy_fight(found)


@command("timeline.play")
def play(settlement: Settlement, entry: Id) -> str:
    """Play an entry's event."""
    runner.play_entry(_entry(settlement, entry))
    return settlement.get_absolute_url()


@command("timeline.advance")
def advance(settlement: Settlement, seen: Year | None = None) -> None:
    """Begin the next lantern year, which ends a settlement phase that has already turned its year.

    With `seen`, two players who both press the button advance it once.
    """
    if seen not in (None, settlement.year):
        raise Refused(f"Someone was quicker: it is already year {settlement.year}.")
    departure.advance_year(settlement)


@command("timeline.year")
def set_year(settlement: Settlement, value: Year, seen: Line | None = None) -> None:
    """Correct the lantern year."""
    check_unchanged(settlement.year, seen=seen, wanted=value)
    settlement.change(year=value)
    tell(f"The year is corrected to {value}.")
