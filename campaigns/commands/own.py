"""The editor of a group's own content. `it` is a thing's handle, and `at` a path into it, such as `steps/0/by`."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.values import Key, Storable, run_of
from campaigns.language.questions import Answer
from campaigns.language.writing import one_of
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name, Number, Text
from campaigns.models import Kind, Settlement, StoryRun
from campaigns.own import changing, editing, remembering, things
from campaigns.packs.sections import SECTIONS
from campaigns.rules import own_cards
from campaigns.story import runner
from campaigns.story.scene import Scene

Handle = Annotated[str, Field(max_length=140, description="Such as `gear.bone-axe` or `event.plague`."), Storable]
Path = Annotated[str, Field(max_length=4000), Storable]
SectionKey = Annotated[Name, one_of(SECTIONS, "a section of a pack")]


@command("own.open")
def open_thing(settlement: Settlement, section: SectionKey, name: Name, monster: Line = "") -> str:
    """Find a card or an event to correct, or start a new one. A monster's card also names its `monster`."""
    spec = {"name": name}
    if "monster" in SECTIONS[section].shape.columns:
        if (whose := settlement.catalogue.find(monster, Kind.MONSTER)) is None:
            raise Refused("Say which monster’s card it is.")
        spec["monster"] = whose.name
    thing = things.named(settlement, SECTIONS[section], spec)
    if thing.is_card and not thing.card:
        own_cards.add(settlement, thing.section.prefix, name)
    elif not thing.written:  # it stays out of play until it does something
        tell(f"{name} is a new {thing.noun} of the settlement’s own.")
        changing.keep_draft(thing, spec)
    return thing.page()


@command("own.write")
def write(settlement: Settlement, it: Handle, at: Path, value: Text, seen: Text | None = None) -> str | None:
    """Set one value. An empty one goes back to its default."""
    thing = editing.write(things.get(settlement, it), at, value, seen)
    return thing.page() if thing.handle != it else None


@command("own.add")
def add(settlement: Settlement, it: Handle, at: Path, choice: Line = "") -> str | None:
    """Add to a list or a mapping. `choice` is the word or name to add, or a step's verb or short form."""
    thing = things.get(settlement, it)
    opened = editing.add(thing, at, choice)
    return thing.page(opened) if opened else None


@command("own.remove")
def remove(settlement: Settlement, it: Handle, at: Path, shown: Line = "") -> None:
    """Take one item out of a list or a mapping."""
    editing.remove(things.get(settlement, it), at, shown)


@command("own.move_up")
def move_up(settlement: Settlement, it: Handle, at: Path, shown: Line = "") -> None:
    """Swap an item with the one before it."""
    editing.move_up(things.get(settlement, it), at, shown)


@command("own.confirm")
def confirm(settlement: Settlement, it: Handle) -> None:
    """Say that what is marked unconfirmed agrees with your copy."""
    thing = things.get(settlement, it)
    if thing.written.get("unconfirmed"):
        part = editing.part_at(thing, "unconfirmed")
        part.remove()
        editing.save(thing, part, "confirmed against the group’s own copy.")


@command("own.finish")
def finish(settlement: Settlement, it: Handle) -> None:
    """Put a draft into play as it stands, if nothing is wrong with it."""
    thing = things.get(settlement, it)
    if thing.draft:
        tell(f"{thing} is in play as it is written.")
        changing.put_checked(thing, thing.draft)


@command("own.discard")
def discard(settlement: Settlement, it: Handle) -> None:
    """Drop a draft, and go back to what is in play."""
    thing = things.get(settlement, it)
    if thing.draft:
        tell(f"{thing}: the unfinished changes are dropped.")
        changing.keep_draft(thing, {})


@command("own.restore")
def restore(settlement: Settlement, it: Handle) -> None:
    """Drop the group's correction. What the group has made itself is deleted."""
    changing.restore(things.get(settlement, it))


@command("own.remember", answers=StoryRun)
def remember(
    settlement: Settlement,
    run: Key,
    turn: Id | None = None,
    low: Maybe[Number] = None,
    high: Maybe[Number] = None,
    or_more: bool = False,
) -> None:
    """Finish a step that was played by hand, and keep what was done for next time. A row takes its range."""
    playing = run_of(settlement, run)
    is_open = playing.status == StoryRun.Status.PLAYING and turn in (None, len(playing.log))
    if not is_open or (lesson := remembering.lesson(Scene(settlement, playing))) is None:
        raise Refused("That is no longer being played by hand, or someone has just added to it. Look at it again.")
    lesson.keep(low, high, or_more=or_more)
    runner.answer(run_of(settlement, run), Answer(), turn)
