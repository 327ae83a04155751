"""Keeping what the players have entered for a printed AI card, as the group's own."""

from campaigns.language.steps.base import describe
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.models import Settlement
from campaigns.own import changing, things
from campaigns.packs.sections import SECTIONS
from showdowns.engine import recording
from showdowns.models import Showdown


@command("showdown.remember_card")
def remember_card(settlement: Settlement) -> None:
    """Keep what the named AI card has just done by hand. From the next showdown on, it plays itself."""
    showdown = Showdown.under_way(settlement)
    if not showdown or not (steps := recording.as_a_card(showdown.scene)):
        raise Refused("Name the AI card that was drawn, and play it by hand first.")
    spec = {"name": recording.card_in_hand(showdown.scene), "monster": showdown.monster}
    thing = things.named(settlement, SECTIONS["ai_cards"], spec)
    tell(f"Remembered for {spec['name']}: {describe(steps)}")
    changing.put_checked(thing, spec | thing.spec | {"effects": [step.written() for step in steps]})
