"""What players can ask of a showdown. Survivors are named by key."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from campaigns.language.steps.base import AnyStep
from campaigns.language.words import Attribute, Location, SurvivalAction
from campaigns.language.writing import Small
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.party import Sheet, StoredCard
from showdowns.engine.words import Outcome, Phase, Statistic

Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Use = Literal["other", "block", "deflect", "hide", "push", "climb", "hop", "shove", "terrain", "retrieve"]
Counter = Literal["survival", "insanity", "bleeding", "blocking"] | Location | Attribute
Condition = (
    Literal["knocked_down", "dead", "stinky", "doomed", "hidden", "moved", "activated", "acted", "shoved", "off_board"]
    | Literal["priority", "controller"]
    | SurvivalAction
)
Listing = Literal["injuries", "lost_gear", "wounded_with", "tactic", "loot", "statuses", "in_play"]
MonsterCounter = Literal["wounds_left", "round"] | Statistic
Pile = Literal["draw", "discard", "in_play", "removed"]


@dataclass(frozen=True, kw_only=True)
class _Command:
    __pydantic_config__ = ConfigDict(extra="forbid")

    seed: int = 0  # for each shuffle, and each die that is left to the app
    anyway: bool = False  # the table overrules what the rules would refuse


# Turns and questions


@dataclass(frozen=True)
class EndTurn(_Command):
    """Ends the set-up or a side's turn. With the turn named, two taps from two phones end only one."""

    phase: Phase | None = None
    round: int | None = None
    kind: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True)
class Reply(_Command):
    """The app rolls whichever dice are not given."""

    faces: tuple[int, ...] = ()
    choice: str = ""
    ticked: tuple[str, ...] = ()
    asked: int | None = None
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class TakeOffer(_Command):
    """Takes what a card offers. An offer that is not taken, or a reminder, is put away."""

    number: int
    take: bool = True
    kind: Literal["take_offer"] = "take_offer"


# A survivor's act


@dataclass(frozen=True)
class UseCard(_Command):
    survivor: str
    action: str
    kind: Literal["use_card"] = "use_card"


@dataclass(frozen=True)
class Walk(_Command):
    survivor: str
    to: Space
    kind: Literal["walk"] = "walk"


@dataclass(frozen=True)
class Strike(_Command):
    survivor: str
    weapon: str
    blind_spot: bool = False  # with miniatures; the board knows
    kind: Literal["strike"] = "strike"


@dataclass(frozen=True)
class Activate(_Command):
    survivor: str
    use: Use = "other"
    direction: Direction | None = None  # of the tile to climb, hop or shove
    wounds: bool = False  # with miniatures: the shove crossed the monster
    gear: str = ""  # to block or deflect with, the best if left out; or the weapon or terrain that it is about
    kind: Literal["activate"] = "activate"


@dataclass(frozen=True)
class SpendSurvival(_Command):
    survivor: str
    action: SurvivalAction
    other: str = ""  # whom to encourage
    kind: Literal["spend_survival"] = "spend_survival"


@dataclass(frozen=True)
class EndAct(_Command):
    survivor: str
    kind: Literal["end_act"] = "end_act"


# What happened on the table


@dataclass(frozen=True)
class RecordWound(_Command):
    survivor: str = ""
    weapon: str = ""
    critical: bool = False
    kind: Literal["record_wound"] = "record_wound"


@dataclass(frozen=True)
class Play(_Command):
    """Performs one effect from a printed card."""

    effect: AnyStep
    target: str = ""
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class NameCard(_Command):
    """Says which printed AI card was drawn."""

    name: str
    kind: Literal["name_card"] = "name_card"


@dataclass(frozen=True)
class PlayAgain(_Command):
    """Performs the named card as the players did the last time."""

    target: str = ""
    kind: Literal["play_again"] = "play_again"


@dataclass(frozen=True)
class DrawTerrain(_Command):
    """Sets up one card of the terrain deck: the one named, or else a random one."""

    name: str = ""
    kind: Literal["draw_terrain"] = "draw_terrain"


# Corrections


@dataclass(frozen=True)
class Adjust(_Command):
    """Changes a survivor's counter, armor at a location, or tokens of an attribute."""

    survivor: str
    what: Counter
    by: Small
    kind: Literal["adjust"] = "adjust"


@dataclass(frozen=True)
class AdjustCounter(_Command):
    """Changes the counters that the monster's cards keep, for a survivor or else for the monster."""

    name: Name
    by: Small
    survivor: str = ""
    kind: Literal["adjust_counter"] = "adjust_counter"


@dataclass(frozen=True)
class FollowSheets(_Command):
    """Sheets have changed outside the fight."""

    sheets: tuple[Sheet, ...]
    cards: tuple[StoredCard, ...] = ()  # those on them that the fight does not know yet
    kind: Literal["follow_sheets"] = "follow_sheets"


@dataclass(frozen=True)
class FillBoxes(_Command):
    survivor: str
    location: Location
    filled: int
    kind: Literal["fill_boxes"] = "fill_boxes"


@dataclass(frozen=True)
class Mark(_Command):
    survivor: str
    what: Condition
    on: bool = True
    kind: Literal["mark"] = "mark"


@dataclass(frozen=True)
class Record(_Command):
    """Adds a name to one of a survivor's lists or to the loot, or strikes it out."""

    what: Listing
    name: Name
    survivor: str = ""
    on: bool = True
    kind: Literal["record"] = "record"


@dataclass(frozen=True)
class AdjustMonster(_Command):
    what: MonsterCounter
    by: Small
    kind: Literal["adjust_monster"] = "adjust_monster"


@dataclass(frozen=True)
class MarkMonster(_Command):
    what: Literal["knocked_down", "sundered", "off_board"]
    on: bool = True
    kind: Literal["mark_monster"] = "mark_monster"


@dataclass(frozen=True)
class MoveCard(_Command):
    """Moves a face-up card by name, or else the top card of its pile. Moving within the deck shuffles it."""

    deck: Literal["ai", "hit_locations"]
    source: Pile
    to: Pile
    name: str = ""
    kind: Literal["move_card"] = "move_card"


@dataclass(frozen=True)
class Place(_Command):
    """Puts a survivor, "monster" or "tile:N" on a space, with no collision."""

    piece: str
    to: Space
    turned: bool = False  # a tile, by a quarter
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class Face(_Command):
    direction: Direction
    kind: Literal["face"] = "face"


@dataclass(frozen=True)
class AddTerrain(_Command):
    name: str
    to: Space | None = None  # the first open ground, if left out
    kind: Literal["add_terrain"] = "add_terrain"


@dataclass(frozen=True)
class RemoveTerrain(_Command):
    piece: str
    name: str = ""  # as the player saw it, since the tiles are numbered anew after each removal
    kind: Literal["remove_terrain"] = "remove_terrain"


@dataclass(frozen=True)
class Abandon(_Command):
    """Drops everything that is waiting to be resolved."""

    kind: Literal["abandon"] = "abandon"


@dataclass(frozen=True)
class Declare(_Command):
    outcome: Outcome | None = None
    kind: Literal["declare"] = "declare"


@dataclass(frozen=True)
class ChangeHabits(_Command):
    on_board: bool | None = None
    app_rolls: Literal["nothing", "monster", "everything"] | None = None
    app_draws: bool | None = None
    app_controls: bool | None = None
    kind: Literal["change_habits"] = "change_habits"


Command = Annotated[
    EndTurn
    | Reply
    | TakeOffer
    | UseCard
    | Walk
    | Strike
    | Activate
    | SpendSurvival
    | EndAct
    | RecordWound
    | Play
    | NameCard
    | PlayAgain
    | DrawTerrain
    | AdjustCounter
    | Adjust
    | FollowSheets
    | FillBoxes
    | Mark
    | Record
    | AdjustMonster
    | MarkMonster
    | MoveCard
    | Place
    | Face
    | AddTerrain
    | RemoveTerrain
    | Abandon
    | Declare
    | ChangeHabits,
    Field(discriminator="kind"),
]
