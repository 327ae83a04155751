"""Playing events, and the quick effects for those whose text we lack."""

from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns.commands.values import Amounts, Face, HitLocation, Key, Keys, Rank, SheetNumber, survivors_of
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, Kind, Settlement, StoryRun
from campaigns.story import runner
from campaigns.story.base import Amount, Answer

Picks = Annotated[tuple[Annotated[str, Field(max_length=200)], ...], Field(max_length=500)]


def _run(settlement: Settlement, key: str) -> StoryRun:
    run = settlement.runs.filter(key=key).first()
    if run is None:
        raise Refused("That event has been taken back.")
    return run


@command("story.play")
def play(settlement: Settlement, event: Name, rank: Maybe[Rank] = None) -> str:
    """Play an event now. A name that no pack knows is played by hand."""
    runner.play_event(settlement, event, rank)
    return settlement.get_absolute_url()


@command("story.start")
def start(settlement: Settlement, run: Key) -> None:
    """Start an event that is waiting."""
    runner.start(_run(settlement, run))


@command("story.answer")
def answer(
    settlement: Settlement,
    run: Key,
    turn: Id | None = None,
    picks: Picks = (),
    face: Maybe[Face] = None,
    amounts: Amounts = {},  # noqa: B006
) -> None:
    """Answer the open question. An empty answer declines, or leaves the die or the draw to the app."""
    runner.answer(_run(settlement, run), Answer(list(dict.fromkeys(picks)), face, dict(amounts)), turn)


@command("story.skip")
def skip(settlement: Settlement, run: Key, turn: Id | None = None) -> None:
    """Pass over the open question's step."""
    runner.skip(_run(settlement, run), turn)


@command("story.stop")
def stop(settlement: Settlement, run: Key) -> None:
    """Tick an event off, leaving the rest of it unplayed."""
    runner.stop(_run(settlement, run))


def _apply(settlement: Settlement, run: str, step: dict[str, Any], who: Keys | None = None) -> None:
    """`who` is None for an effect that is not on survivors."""
    if who == ():
        raise Refused("Tick the survivors that it happens to.")
    runner.interject(_run(settlement, run), [step], survivors_of(settlement, who or ()))


@command("effect.change")
def change(settlement: Settlement, run: Key, what: SheetNumber, by: Amount, who: Keys = ()) -> None:
    """Change a number on the chosen survivors' sheets."""
    _apply(settlement, run, {"do": "change", "what": what, "by": by}, who)


@command("effect.card")
def card(
    settlement: Settlement, run: Key, card: Name, kind: Maybe[Kind] = None, by: Amount = 1, who: Keys = ()
) -> None:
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
def damage(settlement: Settlement, run: Key, location: HitLocation, points: Amount, who: Keys = ()) -> None:
    """Event damage, which is carried into the showdown."""
    _apply(settlement, run, {"do": "damage", "location": location, "points": points}, who)


@command("effect.schedule")
def schedule(settlement: Settlement, run: Key, name: Name, years: Annotated[int, Field(ge=0, le=99)]) -> None:
    """Add to the timeline, some years from now."""
    _apply(settlement, run, {"do": "schedule", "event": name, "years": years})


@command("effect.note")
def note(settlement: Settlement, run: Key, text: Line) -> None:
    """Write a line under the event's name."""
    if text:
        _apply(settlement, run, {"do": "say", "text": text})
