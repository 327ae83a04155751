"""How a rule sets off a story event, or a card's own steps."""

from collections.abc import Sequence
from typing import Any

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


def play_now(settlement: Settlement, name: str, steps: list[Any], who: Sequence[Survivor] = ()) -> None:
    """Play a card's steps. They show on the front page only if they have something to ask."""
    from campaigns.story import runner  # steps are made of rules, so the import cannot stand at the top

    runner.play_steps(settlement, name, steps, who, keep=False)
