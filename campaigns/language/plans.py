"""The plan of a campaign: how it starts, what comes when, and what it changes about the cards and the sheets."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from campaigns.language.conditions import OF_SETTLEMENT, STORED, Condition
from campaigns.language.fields import Named, SheetField
from campaigns.language.words import fold, listed
from campaigns.language.writing import Copies, Mention, Sentence, Several, Title, Written

Year = Annotated[int, Field(ge=0, le=200)]
# The keys in which a variant adds to its campaign. In any other it takes the campaign's place.
ADDED_UP = ("sets", "starts_with", "milestones", "removes", "replaces", "consequences", "fields")


class Line(Written):
    """One entry of the timeline."""

    year: Year
    name: Named
    kind: Literal["story", "settlement_event", "nemesis", "special_showdown", "showdown", "note"] = "story"
    level: Copies | None = None
    rank: Copies | None = None
    editions: Several[Annotated[Literal["1.3", "1.5", "1.6"], BeforeValidator(str)]] = ()


class Milestone(Written):
    key: Annotated[Named, Field(max_length=30)] = Field(description="Its name in files and the API.")
    text: Named
    event: Named
    if_: Several[Condition] = Field((), alias="if", description="With none, the players tick it.")
    principle: Title = Field("", description="A settlement that has chosen this principle has reached it.")


class Box(Written):
    """A box on a survivor's track that brings an event."""

    track: Literal["hunt_xp", "courage", "understanding"]
    at: Copies
    event: Named
    rank: Copies | None = None

    @property
    def key(self) -> str:
        return f"{self.track}:{self.at}"


class Plan(Written):
    like: Title = Field("", description="Another campaign, whose rules it has, and whose plan where it gives none.")
    default: bool = Field(False, description="It is offered first, and played where no other is known.")
    variant: bool = Field(False, description="It is laid over another campaign.")
    variants: Several[Named] = Field((), description="Those that it is always played with.")
    not_automated: Sentence | None = Field(None, description="What the players must do themselves.")
    sets: Several[Named] = Field((), description="The boxes that it needs.")
    starts_with: Several[Named] = Field((), description="The settlement’s first cards, and what is in its storage.")
    founders: Annotated[int, Field(ge=0, le=30)] = 0
    gear: Annotated[Several[Named], Field(max_length=9)] = Field((), description="What each founder carries.")
    first_monster: Title = ""
    first_level: Title = Field("", description="The name of the first monster’s level.")
    instead_of_first: Title = Field("", description="An event that the players may play in place of that fight.")
    timeline: tuple[Line, ...] = Field((), description="In place of the core box’s.")
    last_year: Year = Field(0, description="Left out, it is the edition’s.")
    nemeses: Several[Named] = Field((), description="The choice where the timeline names none. Left out, those met.")
    milestones: tuple[Milestone, ...] = ()
    survivor_milestones: tuple[Box, ...] = ()
    removes: Several[Named] = Field((), description="Cards and events that it is played without.")
    replaces: dict[Named, Named] = Field({}, description="Events, each with the one that is played in its place.")
    consequences: dict[Named, Several[Named]] = Field({}, description="By innovation: more that it adds to the deck.")
    fields: tuple[SheetField, ...] = ()

    @model_validator(mode="after")
    def _names_each_once(self) -> Self:
        for names in ([f"{it.of}’s {it.name}" for it in self.fields], [it.key for it in self.milestones]):
            folded = list(map(fold, names))
            if twice := [name for name in names if folded.count(fold(name)) > 1]:
                raise ValueError(f"“{twice[0]}” stands twice")
        return self

    def _given(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in self.model_fields_set}

    def based_on(self, other: "Plan") -> "Plan":
        keys: dict[str, Any] = other._given() | {"default": False} | self._given()
        return Plan.model_construct(**keys)

    def with_variant(self, variant: "Plan") -> "Plan":
        """Where both have a field or a milestone of one name, the campaign's own stays."""
        keys = self._given() | {key: it for key, it in variant._given().items() if key not in ("variant", "like")}
        for key in ADDED_UP:
            own, more = getattr(self, key), getattr(variant, key)
            if isinstance(own, dict):
                keys[key] = own | more
            else:
                taken = set(map(_identity, own))
                keys[key] = (*own, *(each for each in more if _identity(each) not in taken))
        return Plan.model_construct(**keys)

    @cached_property
    def removed(self) -> frozenset[str]:
        return frozenset(map(fold, self.removes))

    def event_for(self, name: str) -> str:
        """The event that is played where a rule names one. Empty if the campaign is played without it."""
        name = next((new for old, new in self.replaces.items() if fold(old) == fold(name)), name)
        return "" if fold(name) in self.removed else name

    @cached_property
    def boxes(self) -> dict[str, dict[int, Box]]:
        """The survivors' milestones, by track and by number."""
        found: dict[str, dict[int, Box]] = {"hunt_xp": {}, "courage": {}, "understanding": {}}
        for box in self.survivor_milestones:
            if self.event_for(box.event):
                found[box.track][box.at] = box
        return found

    def fields_of(self, sheet: str) -> list[SheetField]:
        return [field for field in self.fields if field.of == sheet]

    def field(self, name: str, sheet: str = "survivor") -> SheetField | None:
        return next((field for field in self.fields_of(sheet) if fold(field.name) == fold(name)), None)

    def marks(self, sheet: Mapping[str, Any]) -> list[str]:
        return [mark for field in self.fields_of("survivor") for mark in field.marks(sheet)]

    def sentences(self) -> list[str]:
        said = {
            "is played like": [self.like] * bool(self.like),
            "is played with": self.variants,
            "needs": self.sets,
            "starts with": self.starts_with,
            "is played without": self.removes,
            "plays": [f"{new} in place of {old}" for old, new in self.replaces.items()],
            "adds to the sheets:": list(dict.fromkeys(field.group or field.name for field in self.fields)),
        }
        lines = [f"It {verb} {listed(things)}." for verb, things in said.items() if things]
        return [*lines, self.not_automated] if self.not_automated else lines

    def mentions(self) -> Iterator[Mention]:
        cards = {
            ("campaign",): (self.like, *self.variants),
            (*OF_SETTLEMENT, *STORED): self.starts_with,
            ("gear",): self.gear,
            ("monster",): (self.first_monster, *self.nemeses),
            ("innovation",): (*self.consequences, *(name for more in self.consequences.values() for name in more)),
        }
        yield from (Mention("card", name, kinds) for kinds, names in cards.items() for name in names if name)
        events = (self.instead_of_first, *self.replaces, *self.replaces.values())
        yield from (Mention("event", name) for name in events if name)
        yield from (Mention("event", box.event, rank=box.rank) for box in self.survivor_milestones)
        yield from (Mention("event", milestone.event) for milestone in self.milestones)
        yield from (mention for part in (*self.milestones, *self.fields) for mention in part.mentions())


def _identity(part: str | Milestone | SheetField) -> object:
    if isinstance(part, SheetField):
        return part.of, fold(part.name)
    return part.key if isinstance(part, Milestone) else fold(part)
