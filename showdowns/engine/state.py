"""Everything about a showdown that changes. Survivors are named by key, and cards by number."""

from dataclasses import dataclass, field
from typing import Literal

from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.monster.decks import Deck
from showdowns.engine.sheets import Placed
from showdowns.engine.steps import Step
from showdowns.engine.words import Attribute, Location, Outcome, Phase, Statistic, SurvivalAction


@dataclass(frozen=True)
class Survivor:
    key: str
    name: str
    space: Space
    survival: int = 0
    insanity: int = 0
    armor: dict[Location, int] = field(default_factory=dict)
    boxes: dict[Location, int] = field(default_factory=dict)  # how many are filled
    tokens: dict[Attribute, int] = field(default_factory=dict)
    lasting: dict[Attribute, int] = field(default_factory=dict)  # changed on the sheet since the set-up
    bleeding: int = 0
    stands_in: int | None = None  # the round at the end of whose monster turn a fallen survivor stands
    cause_of_death: str = ""
    stinky: bool = False
    doomed: bool = False
    hidden: bool = False
    blocking: int = 0
    tactic: str = ""

    # This round
    moved: bool = False
    activated: bool = False
    acted: bool = False
    used: tuple[SurvivalAction, ...] = ()
    extra: Literal["", "movement", "activation"] = ""  # bought with Dash or Surge, and not yet spent

    # For the aftermath
    injuries: tuple[str, ...] = ()
    lost_gear: tuple[str, ...] = ()
    wounded_with: tuple[str, ...] = ()  # weapons, by name
    shoved: bool = False  # has used Beetle Strength

    @property
    def dead(self) -> bool:
        return bool(self.cause_of_death)

    @property
    def knocked_down(self) -> bool:
        return self.stands_in is not None

    @property
    def threat(self) -> bool:
        return not (self.dead or self.knocked_down or self.hidden)


@dataclass(frozen=True)
class Monster:
    area: Area
    facing: Direction
    tokens: dict[Statistic, int] = field(default_factory=dict)
    life: int | None = None
    knocked_down: bool = False
    sundered: bool = False  # −1 toughness until the round ends
    dead: bool = False
    target: str = ""
    last_wounded_by: str = ""


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    area: Area | None = None  # to mark on the board


@dataclass(frozen=True)
class Question:
    """What the fight waits for: dice, one of the options, or any of the ticks."""

    text: str
    survivor: str = ""  # whose answer it is; the monster controller's, if nobody's
    dice: int = 0
    sides: int = 10
    options: tuple[Option, ...] = ()
    ticks: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Habits:
    """How this table likes to play. It may change its mind in the middle of a fight."""

    on_board: bool = True
    app_rolls: Literal["nothing", "monster", "everything"] = "nothing"
    app_draws: bool = True
    app_controls: bool = False  # breaks the monster controller's ties


@dataclass(frozen=True)
class State:
    survivors: tuple[Survivor, ...]
    monster: Monster
    tiles: tuple[Placed, ...]
    ai: Deck
    hit_locations: Deck
    habits: Habits = Habits()
    round: int = 1
    phase: Phase = Phase.SETUP
    acting: str = ""
    controller: str = ""
    priority: str = ""
    loot: tuple[str, ...] = ()
    declared: Outcome | None = None
    pending: tuple[Step, ...] = ()  # the next comes first
    question: Question | None = None
    asked: int = 0  # numbers the questions, so that a late answer cannot land on the next one
    version: Literal[1] = 1

    @property
    def living(self) -> tuple[Survivor, ...]:
        return tuple(survivor for survivor in self.survivors if not survivor.cause_of_death)

    @property
    def outcome(self) -> Outcome | None:
        if self.declared:
            return self.declared
        if self.monster.dead:
            return Outcome.VICTORY
        return None if self.living else Outcome.DEFEAT

    @property
    def wounds_left(self) -> int:
        """Wounds to kill. Moods in play and the card being performed do not count."""
        if self.monster.dead:
            return 0
        return self.monster.life or len(self.ai.draw) + len(self.ai.discard) + 1


@dataclass(frozen=True)
class Happening:
    """A line of the log."""

    text: str
    dice: tuple[int, ...] = ()
    heading: bool = False
