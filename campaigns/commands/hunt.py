"""The hunt."""

from typing import Annotated, Literal

from pydantic import Field

from campaigns.commands.values import Key, known_card
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Name
from campaigns.models import Hunt, Kind, Settlement, StoryRun
from campaigns.rules import events, hunt, hunt_track, moments
from campaigns.story import runner

Space = Annotated[int, Field(ge=0, le=hunt_track.LAST_SPACE)]


@command("hunt.choose")
def choose(settlement: Settlement, monster: Name, level: Name, special: bool = False) -> None:
    """Choose the monster and its level, by name or by number."""
    card = known_card(settlement, monster, Kind.MONSTER)
    hunt.choose(settlement, card, hunt.find_level(card, level), special=special)


@command("hunt.move")
def move(settlement: Settlement, piece: Literal["party", "quarry"], value: Space) -> None:
    """Put the party or the quarry on a space of the hunt track. No event is played."""
    hunt_track.move(hunt.under_way(settlement), piece, value)


@command("hunt.enter")
def enter(settlement: Settlement, space: Space) -> None:
    """Move the party onto a space, and start what lies there."""
    walk = hunt_track.being_walked(settlement)
    if walk is None or not settlement.is_away:
        raise Refused("The party is not on a hunt track.")
    if space == walk.party_space:
        raise Refused(f"The party is already on space {space}.")
    if settlement.playing:
        object_to(f"{settlement.playing[0]} is not finished yet.")
    found = hunt_track.enter(walk, space)
    if found:
        moments.report(settlement, "hunt_event", settlement.roster.party(), hunt.occasion(walk))
    for name in found[1:]:
        events.trigger(settlement, name, f"Space {space}")
    for name in found[:1]:
        runner.start(StoryRun(settlement=settlement, name=name, source=f"Space {space}", year=settlement.year))


@command("hunt.revealer")
def revealer(settlement: Settlement, value: Key) -> None:
    """Say who reveals the next hunt event. The others follow in turn."""
    party, survivor = settlement.roster.party(), settlement.roster[value]
    if survivor not in party:
        raise Refused(f"{survivor} is not in the party.")
    hunt.under_way(settlement).change(revealer=party[party.index(survivor) - 1].key)
    tell(f"{survivor} reveals the next event.")


@command("hunt.event")
def hunt_event(settlement: Settlement, name: Name) -> None:
    """Note the event on the party's space, and open its quick effects."""
    hunt_track.note(hunt.under_way(settlement), name)
    runner.play_steps(settlement, name, [{"do": "by_hand"}], settlement.roster.party())
    tell(f"On the hunt: {name}.")
    moments.report(settlement, "hunt_event", settlement.roster.party(), hunt.occasion(hunt.under_way(settlement)))


@command("hunt.ambush")
def ambush(settlement: Settlement, value: Hunt.Ambush) -> None:
    """Say who ambushes whom."""
    hunt.under_way(settlement).change(ambush=value.value)
    tell(f"{value.label}.")
