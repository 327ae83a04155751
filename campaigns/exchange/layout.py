"""The campaign file's keys, and what each may hold."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from django.utils import timezone
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    JsonValue,
    StringConstraints,
)

from campaigns import version1
from campaigns.exchange.limits import MAX_OWN_CARDS, MAX_ROWS, MAX_VALUES
from campaigns.exchange.tables import Table
from campaigns.language import tables
from campaigns.language.lasting import Rules
from campaigns.language.steps.sheet import MARKS
from campaigns.language.words import NUMBERS
from campaigns.language.writing import one_of
from campaigns.ledger.values import Count, Line, Name, Number, Text
from campaigns.models import (
    GRID_SIZE,
    BuriedGear,
    Edition,
    Encounter,
    EntryKind,
    Hunt,
    Kind,
    Loadout,
    PhaseBonus,
    PhaseRecord,
    Price,
    Settlement,
    Sex,
    StoryRun,
    Survivor,
    TimelineEntry,
)
from campaigns.models.settlement import Year
from campaigns.own.files import OwnRule
from campaigns.own.limits import MOST_THINGS
from campaigns.packs.values import Names
from campaigns.rules.deaths import Death
from campaigns.rules.goals import MOST_GOALS
from campaigns.story.state import State, Turn

FORMAT = "lantern-ledger"
VERSION = 1


def many(kind: Any, most: int = MAX_ROWS) -> Any:
    return Annotated[list[kind], Field(max_length=most, fail_fast=True)]


def _as_written(model: type[BaseModel], *, strict: bool = True) -> Any:
    """JSON that is stored as it stands, once the model that will read it has accepted it."""

    def check(value: Any) -> Any:
        model.model_validate_json(json.dumps(value), strict=strict)
        return value

    return Annotated[dict[str, JsonValue], AfterValidator(check)]


def _initial(sex: Any) -> Any:
    return {"female": "F", "male": "M"}.get(sex.lower(), sex.upper()) if isinstance(sex, str) else sex


Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,20}$")]
Position = Annotated[int, Field(ge=0, lt=GRID_SIZE)]

# What gaining a card changed on a sheet.
Applied = dict[Annotated[str, one_of([*NUMBERS, *MARKS], "on a sheet")], Number]

# The campaign's extra fields. Ticks may be written as a list of the ticked cells.
_Ticks = Annotated[
    dict[Name, bool],
    Field(max_length=100),
    BeforeValidator(lambda it: dict.fromkeys(map(str, it), True) if isinstance(it, list) else it),
]
Fields = Annotated[dict[Name, bool | Number | Text | _Ticks], Field(max_length=200)]

# A sheet's lists, each with the kinds of card that it accepts. Many trackers keep the last three as one list.
TRAITS: dict[str, tuple[Kind, ...]] = {
    "fighting_arts": (Kind.FIGHTING_ART,),
    "disorders": (Kind.DISORDER,),
    "abilities": (Kind.ABILITY, Kind.IMPAIRMENT, Kind.INJURY),
    "impairments": (Kind.IMPAIRMENT, Kind.INJURY, Kind.ABILITY),
    "severe_injuries": (Kind.INJURY, Kind.IMPAIRMENT, Kind.ABILITY),
    "statuses": (Kind.STATUS,),
}
HOLDINGS = {
    "innovations": Kind.INNOVATION,
    "principles": Kind.PRINCIPLE,
    "locations": Kind.LOCATION,
    "quarries": Kind.MONSTER,
    "nemeses": Kind.MONSTER,
}

SURVIVORS = Table(
    Survivor,
    types={
        "key": Key,
        "sex": Annotated[Sex, BeforeValidator(_initial)],
        "notes": str,
        "death": _as_written(Death, strict=False),
        "milestones": Names,
        "marks": Names,
        "fields": Fields,
        "adjustments": dict[Name, Number],
        "damage": dict[Name, Count],
        "extra_armor_at": dict[Name, Number],
        "tokens": dict[Name, Number],
        "used": dict[Name, Annotated[list[Count], Field(max_length=1000)]],
    },
    kinds={"weapon_type": (Kind.WEAPON_TYPE,)},
    more={
        "can_depart": (bool, True),
        **dict.fromkeys(TRAITS, (Names, [])),
        "card_notes": (dict[Name, Line], {}),
        "applied": (dict[Name, Annotated[list[Applied | None], Field(max_length=100)]], {}),
        "gear": (many(Name, GRID_SIZE), []),
        "gear_positions": (many(Position, GRID_SIZE), []),
    },
    is_open=True,
)
TIMELINE = Table(
    TimelineEntry,
    renamed={"name": "event"},
    types={"year": Count},
    more={"kind": (EntryKind | None, None), "done": (bool | None, None)},
)
ENCOUNTERS = Table(Encounter, types={"party": many(Key, 100)}, kinds={"monster": (Kind.MONSTER,)})
BURIALS = Table(BuriedGear, renamed={"card": "gear"}, kinds={"card": (Kind.GEAR,)})


class _HuntNote(BaseModel):
    space: Count
    text: str


HUNT = Table(
    Hunt, types={"log": many(_as_written(_HuntNote)), "laid": dict[Name, Names]}, kinds={"monster": (Kind.MONSTER,)}
)
# Tables that need nothing but copying.
PLAIN = {
    "loadouts": Table(Loadout, types={"gear": Annotated[many(Name | None, GRID_SIZE), Field(min_length=GRID_SIZE)]}),
    "prices": Table(Price, types={"amounts": dict[Name, Count]}, kinds={"card": (Kind.GEAR, *Kind.values)}),
    "deeds": Table(PhaseRecord, types={"report": many(str)}),
    "bonuses": Table(PhaseBonus, types={"rules": _as_written(Rules, strict=False)}),
}
RUNS = Table(
    StoryRun,
    left_out=("revision",),
    types={
        "key": Key,
        "who": many(Key),
        "state": _as_written(State, strict=False),
        "tables": dict[str, dict[str, _as_written(tables.Table, strict=False)]],  # type: ignore[misc]
        "log": many(_as_written(Turn)),
    },
)


class Die(BaseModel):
    purpose: str = Field("", alias="for")
    sides: Count = 10
    face: Count
    typed: bool = False


class Told(BaseModel):
    """One entry of history, without the changes that would undo it."""

    model_config = ConfigDict(extra="forbid")

    who: Annotated[str, StringConstraints(max_length=150)] = ""
    when: AwareDatetime = Field(default_factory=timezone.now)
    year: Count | None = None
    sentence: str
    details: Annotated[list[str], FailFast()] = []
    dice: Annotated[list[Die], FailFast()] = []
    house_ruling: str = ""
    undone: bool = False


class CardFacts(BaseModel, extra="allow"):
    """A card as a pack would write it, with its kind."""

    kind: Kind
    name: Name


# None stands for a key that is missing, where that differs from an empty one.
SETTLEMENT = Table(
    Settlement,
    types={
        "year": Year,
        "notes": str,
        "edition": Annotated[Edition, BeforeValidator(str)],
        "variants": Names,
        "fields": Fields,
        "goals": many(Name, MOST_GOALS),
        "tallies": dict[Name, Count],
        "innovation_deck": dict[Name, bool],
    },
    left_out=("limit_adjustment",),
    more={
        "format": (Literal["lantern-ledger"], FORMAT),
        "version": (int, VERSION),
        "name": (Line, ...),
        "was_named": (bool | None, None),
        "sets": (Names, ["Core"]),
        "survival_limit": (Count | None, None),
        "timeline": (many(TIMELINE.schema) | None, None),
        "milestones": (many(Annotated[Name, Field(max_length=30)], 100) | None, None),
        **dict.fromkeys(HOLDINGS, (many(Name, 1000) | None, None)),
        "gained_in": (dict[Name, Count], {}),
        "applied": (dict[Name, dict[Key, Applied]], {}),
        "levels_faced": (dict[Name, Annotated[list[Count], Field(max_length=20)]], {}),
        "defeated": (many(ENCOUNTERS.schema) | None, None),
        "encounters": (many(ENCOUNTERS.schema), []),
        "storage": (dict[Name, Annotated[int, Field(ge=0, le=9999)]], {}),
        "buried": (many(Name) | None, None),
        "burials": (many(BURIALS.schema), []),
        "survivors": (many(SURVIVORS.schema), []),
        "own_cards": (many(CardFacts, MAX_OWN_CARDS), []),
        "own_rules": (many(OwnRule, MOST_THINGS), []),
        "card_facts": (many(CardFacts, MAX_OWN_CARDS), []),
        "hunt": (HUNT.schema | None, None),
        **{key: (many(table.schema), []) for key, table in PLAIN.items()},
        "runs": (many(Annotated[RUNS.schema, BeforeValidator(version1.upgrade_run)], 100_000), []),
        "history": (many(Told, MAX_VALUES), []),
    },
    is_open=True,
)


@dataclass(frozen=True)
class Section:
    dump: Callable[[Settlement], Any]
    load: Callable[[Settlement, Any], None]


SECTIONS: dict[str, Section] = {}


def add_section(key: str, *, dump: Callable[[Settlement], Any], load: Callable[[Settlement, Any], None]) -> None:
    """Carry another app's data under `key`.

    `load` is called last, inside the import's action, if the file has the key. What it gets is untrusted JSON:
    it may raise `Refused` or pydantic's `ValidationError`, and nothing is stored.
    """
    SECTIONS[key] = Section(dump, load)
