"""The game's own kinds of argument."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from campaigns.ledger.errors import Refused
from campaigns.ledger.values import Count, Name
from campaigns.models import GRID_SIZE, Card, Settlement, StoryRun, Survivor


def _storable(text: str) -> str:
    if re.search("[\x00\ud800-\udfff]", text):
        raise ValueError("holds a control character, which cannot be stored")
    return text


# For text that must match what an import brought in: it refuses only what no database can hold.
Storable = AfterValidator(_storable)
Key = Annotated[str, Field(pattern=r"^[\w-]{1,20}$", description="The `key` of a survivor or of an event in play.")]
Keys = Annotated[tuple[Key, ...], Field(max_length=500)]
Rank = Annotated[int, Field(ge=1, le=9)]
Face = Annotated[int, Field(ge=1, le=10)]
Slot = Annotated[int, Field(ge=0, lt=GRID_SIZE, description="0 is the top left and 8 the bottom right.")]
Amounts = Annotated[dict[Name, Annotated[Count, Field(le=99)]], Field(max_length=100)]

AttributeName = Literal["movement", "accuracy", "strength", "evasion", "luck", "speed"]
SheetNumber = Literal[
    AttributeName, "survival", "insanity", "bleeding", "hunt_xp", "courage", "understanding", "weapon_proficiency"
]
TraitKind = Literal["fighting_art", "disorder", "ability", "impairment", "injury", "status"]
HitLocation = Literal["head", "arms", "body", "waist", "legs", "brain"]


def known_card(settlement: Settlement, name: str, *kinds: str) -> Card:
    card = settlement.catalogue.find(name, *kinds)
    if card is None:
        raise Refused(f"No card of that kind is called {name}.")
    return card


def survivors_of(settlement: Settlement, keys: Keys) -> list[Survivor]:
    found = settlement.roster.some(keys)
    if len(found) < len(set(keys)):
        raise Refused("One of those survivors is not in this settlement, or was just removed.")
    return found


def maybe_survivor(settlement: Settlement, key: str | None) -> Survivor | None:
    return settlement.roster[key] if key else None


def run_of(settlement: Settlement, key: str) -> StoryRun:
    run = settlement.runs.filter(key=key).first()
    if run is None:
        raise Refused("That event has been taken back.")
    return run
