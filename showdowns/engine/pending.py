"""What is still to be resolved. The state keeps a stack of these, so a fight can wait at any question for a week."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from campaigns.language.steps.base import Steps
from campaigns.language.words import Location
from showdowns.engine.board.geometry import Area, Direction
from showdowns.engine.party import StoredModifier
from showdowns.engine.words import DeckName


@dataclass(frozen=True, kw_only=True)
class Task:
    causes: tuple[str, ...] = ()  # the held cards whose steps led to it, which therefore do not hear of it


@dataclass(frozen=True, kw_only=True)
class Preventable(Task):
    """It lies right under the report of its moment, while the cards have their say."""

    prevented: bool = False


# Cards


@dataclass(frozen=True)
class Occasion:
    """A moment, with what conditions and amounts can ask about it."""

    moment: str = ""
    about: tuple[str, ...] = ()
    amount: int | None = None
    gear: str = ""
    facts: dict[str, bool] = field(default_factory=dict)
    other: str = ""  # the other survivor in it
    choice: str = ""  # what the players said in advance to the question that will come
    numbers: dict[str, int] = field(default_factory=dict)  # such as the die of a wound roll
    modifiers: tuple[StoredModifier, ...] = ()  # of a hit location, or for the attack that follows


@dataclass(frozen=True)
class Script(Task):
    """The steps of a card that are not yet played."""

    steps: Steps
    who: tuple[str, ...] = ()  # on a monster's card, its target
    holder: str = ""  # of a survivor's card, or whoever rolls the dice in the monster's place
    card: str = ""  # the key of a survivor's card
    occasion: Occasion | None = None
    reaction: bool = False  # is cancelled if the monster falls first
    source: str = ""  # the name of a monster's card, or of what else is being played
    outlasts: bool = False  # is played whole even if the showdown has ended
    kind: Literal["script"] = "script"


@dataclass(frozen=True)
class Listener:
    """A trigger that waits for its turn."""

    holder: str  # nobody, for one of the monster's cards
    card: str
    trigger: int
    who: tuple[str, ...]
    other: str = ""
    unsure: bool = False  # whether the holder is adjacent


@dataclass(frozen=True)
class Report(Task):
    occasion: Occasion
    listeners: tuple[Listener, ...]
    guards: bool = False  # what lies under it can be prevented
    kind: Literal["report"] = "report"


@dataclass(frozen=True)
class Ordering(Task):
    """A survivor puts the top cards of a deck back, one by one."""

    survivor: str
    deck: DeckName
    count: int
    placed: int = 0
    kind: Literal["ordering"] = "ordering"


# Turns


@dataclass(frozen=True)
class Opportunity(Task):
    reason: str
    kind: Literal["opportunity"] = "opportunity"


@dataclass(frozen=True)
class Advance(Task):
    """The showdown moves on."""

    to: Literal["first_turn", "end_of_monster_turn", "survivors_turn", "next_round", "end_of_card", "end"]
    kind: Literal["advance"] = "advance"


@dataclass(frozen=True)
class CloseAct(Task):
    """An act ends once it has nothing left to spend, and all that it began is resolved."""

    survivor: str
    kind: Literal["close_act"] = "close_act"


@dataclass(frozen=True)
class DrawAI(Preventable):
    announced: bool = False
    kind: Literal["draw_ai"] = "draw_ai"


@dataclass(frozen=True)
class PerformAI(Preventable):
    card: int | None  # None for a printed one
    kind: Literal["perform_ai"] = "perform_ai"


@dataclass(frozen=True)
class DiscardAI(Task):
    card: int
    kind: Literal["discard_ai"] = "discard_ai"


@dataclass(frozen=True)
class MonsterMove(Preventable):
    way: str
    spaces: int
    target: str = ""
    goal: str = ""  # the terrain that it goes to, or the line of those whom it flees
    gap: int = 0
    turning: bool = True
    colliding: bool = True
    steps: Steps = ()  # for each survivor in its way
    source: str = ""
    kind: Literal["monster_move"] = "monster_move"


# A survivor's attack


@dataclass(frozen=True)
class Attacking(Task):
    """It stays on the stack until the attack is over."""

    attacker: str
    weapon: str
    blind_spot: bool = False
    anyway: bool = False  # the table or a card allowed it, so range and standing are not checked again
    stage: Literal["declared", "rolling", "rolled", "drawing", "wounding", "over"] = "declared"
    more_dice: int = 0
    faces: tuple[int, ...] = ()
    judged: int = 0  # the faces whose perfect hits and 1s have had their effect
    hits_on: int = 0
    sure_hits: int = 0  # that needed no dice, less those forgone
    unread: int = 0  # hits whose card is not drawn yet, or lies on the players' table
    cards: tuple[int, ...] = ()
    chosen: int | None = None
    announced: bool = False  # the coming wound roll
    sure_wounds: tuple[bool, ...] = ()  # the next wound rolls that need no die; True for a critical
    attempts: int = 0
    wounds: int = 0
    no_reactions: bool = False
    savaged: bool = False
    shattered: bool = False
    kind: Literal["attacking"] = "attacking"


@dataclass(frozen=True)
class Trap(Preventable):
    card: int | None  # None for a printed one
    kind: Literal["trap"] = "trap"


@dataclass(frozen=True)
class Wounding(Preventable):
    """A wound roll has been judged. A card may yet turn its success into a failure."""

    attacker: str
    wounded: bool
    critical: bool
    occasion: Occasion
    kind: Literal["wounding"] = "wounding"


@dataclass(frozen=True)
class Attempted(Task):
    """A wound roll has been made. What the hit location does about it is still to come."""

    attacker: str
    card: int | None
    wounded: bool
    critical: bool
    occasion: Occasion
    kind: Literal["attempted"] = "attempted"


@dataclass(frozen=True)
class Reaction(Preventable):
    attacker: str
    steps: Steps | None  # None where only the players can read the card
    source: str = ""
    occasion: Occasion | None = None
    kind: Literal["reaction"] = "reaction"


@dataclass(frozen=True)
class PutAway(Task):
    """The end of a hit location card."""

    card: int
    pile: Literal["discard", "in_play", "removed"] = "discard"
    kind: Literal["put_away"] = "put_away"


# What befalls a survivor


@dataclass(frozen=True)
class MonsterAttack(Task):
    """It stays on the stack until the attack is over."""

    survivor: str
    speed: int
    accuracy: int
    damage: int | None  # printed, until the dice are rolled
    steps: Steps = ()
    stage: Literal["rolling", "locating", "dodging", "damaging", "over"] = "rolling"
    hits: int = 0
    locations: tuple[Location, ...] = ()
    before: Steps = ()  # played once before the damage
    modifiers: tuple[StoredModifier, ...] = ()  # lent to the target
    always: Location | None = None
    strips: bool = False
    turning: bool = True
    relentless: bool = False
    more_dice: int = 0  # that a relentless attack has earned
    source: str = ""
    kind: Literal["monster_attack"] = "monster_attack"


@dataclass(frozen=True)
class Hit(Preventable):
    survivor: str
    location: Location
    damage: int | None = None  # of one that was recorded by hand, and so belongs to no attack on the stack
    kind: Literal["hit"] = "hit"


@dataclass(frozen=True)
class Harm(Preventable):
    survivor: str
    location: Location
    amount: int
    about: tuple[str, ...] = ()
    kind: Literal["harm"] = "harm"


@dataclass(frozen=True)
class SevereInjury(Preventable):
    survivor: str
    location: Location
    about: tuple[str, ...] = ()
    add: int = 0
    injury: str = ""  # where there is no roll
    kind: Literal["severe_injury"] = "severe_injury"


@dataclass(frozen=True)
class Collision(Preventable):
    survivor: str
    path: tuple[Area, ...]  # empty with miniatures
    heading: Direction | None
    about: tuple[str, ...]
    steps: Steps = ()
    kind: Literal["collision"] = "collision"


@dataclass(frozen=True)
class Flight(Preventable):
    """Knockback."""

    survivor: str
    spaces: int
    source: Area
    direction: Direction | None = None
    kind: Literal["flight"] = "flight"


@dataclass(frozen=True)
class Fall(Preventable):
    survivor: str
    about: tuple[str, ...] = ()
    kind: Literal["fall"] = "fall"


@dataclass(frozen=True)
class Dying(Preventable):
    survivor: str
    cause: str
    about: tuple[str, ...] = ()
    kind: Literal["dying"] = "dying"


Pending = Annotated[
    (Script | Report | Ordering)
    | (Opportunity | Advance | CloseAct | DrawAI | PerformAI | DiscardAI | MonsterMove)
    | (Attacking | Trap | Wounding | Attempted | Reaction | PutAway)
    | (MonsterAttack | Hit | Harm | SevereInjury | Collision | Flight | Fall | Dying),
    Field(discriminator="kind"),
]
