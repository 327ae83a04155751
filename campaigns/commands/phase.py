"""The settlement phase, up to the departure."""

from typing import Literal

from campaigns.commands.values import Key, maybe_survivor
from campaigns.language.writing import Small
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name
from campaigns.models import PhaseBonus, Settlement, Stage
from campaigns.rules import bonuses, departure, hunt, onward, party, phase
from campaigns.story import runner


@command("phase.go")
def go(settlement: Settlement, step: Stage) -> None:
    """Move to a step of the settlement phase. Its bookkeeping is done the first time only."""
    if step != settlement.stage:
        phase.go_to(settlement, step)


@command("phase.onward")
def go_on(settlement: Settlement, seen: Maybe[Stage] = None) -> None:
    """Go on to the next step that has something to decide. With `seen`, only if the phase still stands at that step."""
    if seen in (None, settlement.stage):
        onward.go_on(settlement)


@command("phase.event")
def draw_event(settlement: Settlement, name: Line = "", play: bool = False) -> None:
    """Draw the settlement event, or name the one that was drawn at the table. With `play` it begins at once."""
    entry = phase.draw_settlement_event(settlement, name)
    if play:
        runner.play_entry(entry)


@command("phase.depart")
def depart(settlement: Settlement) -> str:
    """End the settlement phase: the party departs with its bonuses."""
    if settlement.stage == Stage.HUNT:
        raise Refused("The party has already departed.")
    departure.depart(settlement, settlement.roster.party())
    return settlement.get_absolute_url()


@command("party.as_last_year")
def as_last_year(settlement: Settlement, go: bool = False) -> str | None:
    """Choose those who came home, and the last quarry or this year's nemesis, unless others are chosen.

    With `go` they depart at once.
    """
    party.propose(settlement)
    hunt.propose(settlement)
    return depart(settlement) if go else None


@command("phase.abandon")
def abandon(settlement: Settlement) -> None:
    """Whoever is left of the party comes home with no showdown."""
    departure.abandon_hunt(settlement)


@command("bonus.add")
def add_bonus(
    settlement: Settlement,
    source: Name,
    gives: Literal["survival", "insanity", "armor"],
    amount: Small,
    survivor: Maybe[Key] = None,
    standing: bool = False,
) -> None:
    """Add a departing bonus, for the whole party or one survivor. A standing one stays from year to year."""
    who = maybe_survivor(settlement, survivor)
    bonus = PhaseBonus(source=source, gives=gives, amount=amount, survivor=who, standing=standing)
    bonuses.add(settlement, bonus)
    tell(f"{source}: {bonuses.describe(bonus)}.")


@command("bonus.remove")
def remove_bonus(settlement: Settlement, bonus: Id) -> None:
    """Remove one of this phase's effects."""
    for found in settlement.bonuses.filter(pk=bonus):
        tell(f"No longer: {bonuses.describe(found)}.")
        found.delete()


@command("party.tick")
def tick_party(settlement: Settlement, survivor: Key, value: bool) -> None:
    """Add a survivor to the departing party, or leave them at home."""
    found = settlement.roster[survivor]
    others = [each for each in settlement.roster.party() if each != found]
    party.choose(settlement, [*others, found] if value else others)
