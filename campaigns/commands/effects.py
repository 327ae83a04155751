"""Single effects under an event’s name, for bots. The pages use `hand`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns.commands.values import HitLocation, Key, Keys, SheetNumber, run_of, survivors_of
from campaigns.language.writing import Small
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Line, Maybe, Name
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, Kind, Settlement
from campaigns.story import runner


def _apply(settlement: Settlement, run: str, step: dict[str, Any], who: Keys | None = None) -> None:
    """`who` is None for an effect that is not on survivors."""
    if who == ():
        raise Refused("Tick the survivors that it happens to.")
    runner.interject(run_of(settlement, run), [step], survivors_of(settlement, who or ()))


@command("effect.change")
def change(settlement: Settlement, run: Key, what: SheetNumber, by: Small, who: Keys = ()) -> None:
    """Change a number on the chosen survivors' sheets."""
    _apply(settlement, run, {"do": "change", "what": what, "by": by}, who)


@command("effect.card")
def card(settlement: Settlement, run: Key, card: Name, kind: Maybe[Kind] = None, by: Small = 1, who: Keys = ()) -> None:
    """Gain a card, or with a negative `by` lose it. `kind` is needed only for a name that no pack knows."""
    family = next((kinds for kinds in (STORED, OF_SURVIVOR, OF_SETTLEMENT) if kind in kinds), None)
    found = settlement.catalogue.find(card, *(family or (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)))
    if not found and not family:
        raise Refused(f"No pack knows {card}. Say what kind of card it is.")
    if not found and by < 0:
        raise Refused(f"Nobody has a card called {card}.")
    kind = Kind(found.kind) if found else kind
    step = {"do": "lose" if by < 0 else "gain", "card": card, "kind": kind, "count": max(1, abs(by))}
    _apply(settlement, run, step, who if kind in OF_SURVIVOR else None)


@command("effect.draw")
def draw(
    settlement: Settlement, run: Key, kind: Literal["fighting_art", "disorder", "resource"], who: Keys = ()
) -> None:
    """Draw a random card for each chosen survivor, or a basic resource for storage."""
    if kind == "resource":
        _apply(settlement, run, {"do": "draw_resources", "deck": "basic"})
    else:
        _apply(settlement, run, {"do": "draw_card", "kind": kind}, who)


@command("effect.death")
def death(settlement: Settlement, run: Key, who: Keys = ()) -> None:
    """The chosen survivors die of this event."""
    _apply(settlement, run, {"do": "die"}, who)


@command("effect.damage")
def damage(settlement: Settlement, run: Key, location: HitLocation, points: Small, who: Keys = ()) -> None:
    """Event damage, which is carried into the showdown."""
    _apply(settlement, run, {"do": "event_damage", "location": location, "points": points, "at_once": False}, who)


@command("effect.schedule")
def schedule(settlement: Settlement, run: Key, name: Name, years: Annotated[int, Field(ge=0, le=99)]) -> None:
    """Add to the timeline, some years from now."""
    _apply(settlement, run, {"do": "schedule", "event": name, "years": years})


@command("effect.note")
def note(settlement: Settlement, run: Key, text: Line) -> None:
    """Write a line under the event's name."""
    if text:
        _apply(settlement, run, {"do": "say", "text": text})
