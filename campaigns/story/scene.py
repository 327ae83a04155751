"""An event under way: what is left of it, and who it is about."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from campaigns.ledger.errors import Refused
from campaigns.models import Settlement, StoryRun, Survivor
from campaigns.story.asks import ByHand
from campaigns.story.base import Step
from campaigns.story.controls import Play
from campaigns.story.steps import Steps, Table, parse, tables_of, walk

DEEPEST_EVENT = 20


class Block(BaseModel):
    """Steps still to play, and what they are about."""

    steps: Steps
    who: list[str] = []
    piece: str = ""
    event: str = ""
    rank: int | None = None
    depth: int = 0  # how many events are playing one another


class State(BaseModel):
    version: int = 1
    blocks: list[Block] = []  # a stack: the last one is being played
    events: dict[str, Steps] = {}  # its own copy of each event that it may play
    memory: dict[str, int] = {}
    tried: list[str] = []


class Scene:
    """What a step sees of its run.

    A question about survivors lists all the living. To cost the same in any population, it may be asked to list only
    about `listed` of them, and those `named`.
    """

    def __init__(self, settlement: Settlement, run: StoryRun, listed: int | None = None, named: Sequence[str] = ()):
        self.settlement = settlement
        self.run = run
        self.listed, self.named = listed, named
        self.state = State.model_validate(run.state)
        self.rolled: dict[str, Any] | None = None

    @property
    def block(self) -> Block:
        return self.state.blocks[-1]

    @property
    def title(self) -> str:
        block = self.block
        return f"{block.event} {block.rank}" if block.event and block.rank else block.event or str(self.run)

    @property
    def who(self) -> list[Survivor]:
        return self.settlement.roster.some(self.block.who)

    @property
    def living(self) -> list[Survivor]:
        return [survivor for survivor in self.who if survivor.alive]

    @property
    def subject(self) -> Survivor | None:
        return next(iter(self.who), None)

    @cached_property
    def victors(self) -> list[str]:
        """The keys of the last showdown's party, if it won."""
        last = self.settlement.encounters.exclude(party=[]).last()
        return last.party if last and last.victory else []

    def group(self, name: str) -> list[Survivor]:
        """The living among the returning, the departing, or everyone."""
        roster = self.settlement.roster
        return roster.living() if name == "living" else roster.where(alive=True, **{name: True})

    def table(self, name: str, event: str | None = None) -> Table:
        event = self.block.event if event is None else event
        table = self.run.tables.get(event, {}).get(name)
        if not table or not table["rows"]:
            raise Refused(f"{event or self.run} has no table “{name}”.")
        return Table.model_validate(table)

    def next_step(self) -> Step | None:
        blocks = self.state.blocks
        while blocks and not blocks[-1].steps:
            blocks.pop()
        return blocks[-1].steps[0] if blocks else None

    def push(self, steps: Sequence[Any], who: Sequence[Survivor] | None = None, **changes: Any) -> None:
        """Play these steps next. They are about the same survivors, unless told otherwise."""
        if who is not None:
            changes["who"] = [survivor.key for survivor in who]
        self.state.blocks.append(self.block.model_copy(update={"steps": list(steps), **changes}))

    def enter(self, event: str, rank: int | None) -> None:
        if self.block.depth >= DEEPEST_EVENT:
            raise Refused(f"{event} is played by events that call each other without end.")
        self.push(self.state.events[event], event=event, rank=rank, depth=self.block.depth + 1)

    def end(self) -> None:
        """End the innermost event."""
        depth = self.block.depth
        self.state.blocks = [block for block in self.state.blocks if block.depth < depth]

    def copy_events(self, steps: Steps) -> None:
        """Copy every event that these steps can play, so that no later edit can derail the run."""
        for step in walk(steps):
            if isinstance(step, Play) and step.event not in self.state.events:
                event = self.settlement.catalogue.events.find(step.event)
                own = parse(event.steps) if event and event.steps else [ByHand(do="by_hand")]
                tables = tables_of(event) if event else {}
                self.state.events[step.event] = list(own)
                copied = {name: table.model_dump(mode="json", exclude_defaults=True) for name, table in tables.items()}
                self.run.tables = self.run.tables | {step.event: copied}
                self.copy_events(
                    [*own, *(each for table in tables.values() for row in table.rows for each in row.steps)]
                )
