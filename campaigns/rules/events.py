"""How a rule leaves a story event waiting."""

from collections.abc import Sequence

from campaigns.ledger.actions import tell
from campaigns.models import Settlement, StoryRun, Survivor


def trigger(
    settlement: Settlement, name: str, source: str, *, who: Sequence[Survivor] = (), rank: int | None = None
) -> None:
    """Leave an event waiting on the front page."""
    keys = [survivor.key for survivor in who]
    run = StoryRun.objects.create(
        settlement=settlement, name=name, rank=rank, source=source[:200], who=keys, year=settlement.year
    )
    tell(f"{run} is waiting ({source}).")
