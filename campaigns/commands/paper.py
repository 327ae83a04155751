"""Copying a campaign that began on paper."""

from typing import Annotated

from django.urls import reverse
from pydantic import Field

from campaigns.ledger.actions import tell
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Name
from campaigns.models import Settlement
from campaigns.models.settlement import Year
from campaigns.rules import founding
from campaigns.story import paper


@command("paper.catch_up")
def catch_up(
    settlement: Settlement,
    year: Year,
    ticked: Annotated[tuple[Id, ...], Field(max_length=1000)] = (),
    reached: Annotated[tuple[Name, ...], Field(max_length=10)] = (),
    played: Annotated[tuple[Name, ...], Field(max_length=100)] = (),
) -> str:
    """Set the year, the ticked timeline entries, the reached milestones and the events already played."""
    founding.catch_up(settlement, year, set(ticked), set(reached))
    for title in played:
        paper.mark_played(settlement, title)
    return reverse("sheet", args=[settlement.pk])


@command("paper.copying")
def copy_from_paper(settlement: Settlement, value: bool) -> None:
    """Start or stop copying from paper. While it lasts, nothing sets off a bonus or an event."""
    if value:
        settlement.change(copying=True)
        tell("Copying from paper.")
    else:
        founding.stop_copying(settlement)
