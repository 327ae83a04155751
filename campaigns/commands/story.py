"""Playing events."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.values import Amounts, Face, Key, Rank, Storable, run_of
from campaigns.language.questions import Answer
from campaigns.ledger import undo
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Maybe, Name, Text
from campaigns.models import Settlement, StoryRun
from campaigns.story import cards, runner

Picks = Annotated[tuple[Annotated[str, Field(max_length=200), Storable], ...], Field(max_length=500)]


@command("story.play")
def play(settlement: Settlement, event: Name, rank: Maybe[Rank] = None) -> str:
    """Play an event now. A name that no pack knows is played by hand."""
    runner.play_event(settlement, event, rank)
    return settlement.get_absolute_url()


@command("story.start")
def start(settlement: Settlement, run: Key) -> None:
    """Start an event that is waiting."""
    runner.start(run_of(settlement, run))


@command("story.answer", answers=StoryRun)
def answer(
    settlement: Settlement,
    run: Key,
    turn: Id | None = None,
    picks: Picks = (),
    face: Maybe[Face] = None,
    amounts: Amounts = {},  # noqa: B006
    faces: Annotated[tuple[Face, ...], Field(max_length=50)] = (),
) -> None:
    """Answer the open question. An empty answer declines, or leaves the die or the draw to the app.

    A roll of several dice takes them together as `faces`, or one at a time as `face`.
    """
    given = Answer(tuple(dict.fromkeys(picks)), (face,) if face else faces, dict(amounts))
    runner.answer(run_of(settlement, run), given, turn)


@command("story.reroll")
def reroll(settlement: Settlement, run: Key, card: Text) -> None:
    """Take back the roll that has just been made, for one of the rerolls that the page offers beside it."""
    rolled = run_of(settlement, run)
    offer = dict(cards.rerolls(settlement, rolled)).get(card)
    if offer is None or rolled.revision != settlement.ledger.revision:
        raise Refused("That roll can no longer be taken back with a reroll.")
    undo.undo(settlement.ledger, settlement.ledger.revision)
    fresh = Settlement.objects.get(pk=settlement.pk)
    runner.forget_faces(run_of(fresh, run))
    cards.reroll(fresh, offer)


@command("story.skip", answers=StoryRun)
def skip(settlement: Settlement, run: Key, turn: Id | None = None) -> None:
    """Pass over the open question's step."""
    runner.skip(run_of(settlement, run), turn)


@command("story.stop")
def stop(settlement: Settlement, run: Key) -> None:
    """Tick an event off, leaving the rest of it unplayed."""
    runner.stop(run_of(settlement, run))
