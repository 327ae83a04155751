"""What a run stores, as types: the steps that are left, its copies of tables, and its log."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from campaigns.language.steps.base import Steps
from campaigns.language.tables import Row, Table
from campaigns.models import StoryEvent, StoryRun
from campaigns.rules.moments import Occasion


class Block(BaseModel):
    """Steps still to play, and what they are about."""

    steps: Steps
    who: list[str] = []
    piece: str = ""
    event: str = ""
    rank: int | None = None
    depth: int = 0  # how many events are playing one another


class State(BaseModel):
    version: Literal[2] = 2
    blocks: list[Block] = []  # a stack: the last one is being played
    events: dict[str, Steps] = {}  # its own copy of each event that it may play
    memory: dict[str, int] = {}
    result: int = 0  # of the last roll
    faces: list[Annotated[int, Field(ge=1, le=10)]] = []  # those that have been entered, of a roll with several dice
    roles: dict[str, list[str]] = {}
    tried: list[str] = []
    party: list[str] = []  # the keys of those who share its moment
    by_hand: list[Block] = []  # what the quick hand has done since a step asked for it, which the group may keep
    # For the run of a card's trigger or action
    card: str = ""
    card_kind: str = ""
    holder: str = ""
    is_gain: bool = False
    occasion: Occasion = Occasion()


class Rolled(BaseModel):
    event: str
    table: str
    row: int
    rows: list[tuple[str, str]] = []  # each range with its words, as the table read then
    by: list[str] = []  # the keys of those who rolled
    about: list[str] = []  # what a card that gives a reroll may call it


class Turn(BaseModel):
    """What one answer brought."""

    lines: list[str]
    rolled: Rolled | None = None
    to_name: list[str] = []  # the keys of survivors who now need a name


_LOG = TypeAdapter(list[Turn])


def log_of(run: StoryRun) -> list[Turn]:
    return _LOG.validate_python(run.log)


def tables_of(event: StoryEvent) -> dict[str, Table]:
    return {
        table.name: Table(rows=tuple(Row(low=row.low, high=row.high, steps=row.steps) for row in table.rows.all()))
        for table in event.tables.all()
    }
