"""What the API is asked with, and answers with."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from campaigns.ledger.models import Role
from campaigns.ledger.values import Id, Line
from campaigns.models import Kind

Row = dict[str, Any]


class Span(BaseModel):
    before: Id | None = None
    after: Id | None = None
    limit: int = Field(50, ge=1, le=200)


class CardFilter(BaseModel):
    kind: Kind | None = None
    set: Line = ""
    search: Line = Field("", description="A part of a name.")


class Problem(BaseModel):
    message: str
    anyway: bool = Field(False, description="The rules object. Send it again with `?anyway=true` to overrule them.")
    theirs: str | None = Field(None, description="The value has changed since `seen`, to this.")
    rewind: int | None = Field(None, description="It cannot be undone alone, but `history.rewind` can go back to it.")


class Summary(BaseModel):
    id: int
    name: str
    year: int
    revision: int = Field(description="Rises with every action.")
    role: Role


class Option(BaseModel):
    value: str = Field(description="What `story.answer` takes in `picks`.")
    name: str
    detail: str
    barred: str = Field(description="Why the rules rule it out, if they do.")


class Question(BaseModel):
    kind: str
    prompt: str
    options: list[Option]
    least: int
    most: int | None
    table: str
    modifier: int
    dice: int = Field(description="How many d10 it waits for.")
    hint: str


class Event(BaseModel):
    run: str
    name: str
    rank: int | None
    status: str
    turn: int
    question: Question | None


class Sheet(Summary, extra="allow"):
    """The keys of the campaign file, with the `id` of each row that a command may name."""

    survival_limit: int
    death_count: int
    endeavors: int
    storage: dict[str, int]
    timeline: list[Row]
    survivors: list[Row]
    events: list[Event] = Field(description="Those that are waiting or being played.")


class Member(BaseModel):
    id: int
    name: str
    role: Role


class Invitation(BaseModel):
    id: int
    role: Role
    link: str


class Group(BaseModel):
    members: list[Member]
    invitations: list[Invitation] = Field(description="Shown only to an owner, with a token that may play.")


class Entry(BaseModel):
    revision: int
    who: str
    when: datetime
    year: int | None
    sentence: str
    details: list[str]
    dice: list[Row]
    house_ruling: str
    undone: bool
    can_undo: bool


class Done(BaseModel):
    revision: int
    entry: Entry | None = Field(description="Null if there was nothing to change.")


class Card(BaseModel, extra="allow"):
    """With its facts under the keys of a pack. Those at their default are left out."""

    name: str
    kind: str
    set: str | None = Field(description="Null for a settlement's own.")
