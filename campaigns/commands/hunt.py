"""The hunt."""

from typing import Annotated, Literal

from pydantic import Field

from campaigns.commands.values import known_card
from campaigns.ledger.actions import tell
from campaigns.ledger.registry import command
from campaigns.ledger.values import Name
from campaigns.models import Hunt, Kind, Settlement
from campaigns.rules import hunt, moments
from campaigns.story import runner


@command("hunt.choose")
def choose(settlement: Settlement, monster: Name, level: Name, special: bool = False) -> None:
    """Choose the monster and its level, by name or by number."""
    card = known_card(settlement, monster, Kind.MONSTER)
    hunt.choose(settlement, card, hunt.find_level(card, level), special=special)


@command("hunt.move")
def move(
    settlement: Settlement, piece: Literal["party", "quarry"], value: Annotated[int, Field(ge=0, le=hunt.LAST_SPACE)]
) -> None:
    """Put the party or the quarry on a space of the hunt track."""
    hunt.move(hunt.under_way(settlement), piece, value)


@command("hunt.event")
def hunt_event(settlement: Settlement, name: Name) -> None:
    """Note the event on the party's space, and open its quick effects."""
    hunt.note(hunt.under_way(settlement), name)
    runner.play_steps(settlement, name, [{"do": "by_hand"}], settlement.roster.party())
    tell(f"On the hunt: {name}.")
    moments.report(settlement, "hunt_event", settlement.roster.party(), hunt.occasion(hunt.under_way(settlement)))


@command("hunt.ambush")
def ambush(settlement: Settlement, value: Hunt.Ambush) -> None:
    """Say who ambushes whom."""
    hunt.under_way(settlement).change(ambush=value.value)
    tell(f"{value.label}.")
