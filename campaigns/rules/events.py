"""How a rule leaves a story event waiting."""

from collections.abc import Sequence

from campaigns.ledger.actions import tell
from campaigns.models import Settlement, StoryRun, Survivor
from campaigns.rules import hunt, snapshots


def trigger(
    settlement: Settlement, name: str, source: str, *, who: Sequence[Survivor] = (), rank: int | None = None
) -> None:
    """Leave an event waiting on the front page. One about survivors keeps where they were, as Bold depends on it."""
    if not (played := settlement.plan.event_for(name)):
        tell(f"This campaign is played without {name}.")
        return
    run = StoryRun(settlement=settlement, name=played, rank=rank, source=source[:200], year=settlement.year)
    if who:
        occasion = hunt.occasion_now(settlement, who).given({"on hunt": all(map(snapshots.is_on_hunt, who))})
        run.who = [survivor.key for survivor in who]
        run.state = {"version": 2, "occasion": occasion.model_dump(mode="json", exclude_defaults=True)}
    run.save()
    tell(f"{run} is waiting ({source}).")


def withdraw(settlement: Settlement, name: str, who: list[str], rank: int | None = None) -> bool:
    """Take away an event that a mistake has left waiting, unless it has been played."""
    waiting = settlement.runs.filter(status=StoryRun.Status.WAITING, name=settlement.plan.event_for(name), who=who)
    run = waiting.filter(rank=rank).last() or waiting.last()
    if run:
        tell(f"{run} is no longer waiting.")
        run.delete()
    return run is not None
