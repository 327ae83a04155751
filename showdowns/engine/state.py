"""Everything about a showdown that changes. Survivors are named by key, and cards by number."""

from dataclasses import dataclass, field
from typing import Literal

from campaigns.language.costs import Limit
from campaigns.language.questions import Question
from campaigns.language.steps.base import Steps
from campaigns.language.words import Location, SurvivalAction, listed
from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.monster.decks import Deck
from showdowns.engine.party import Sheet, StoredCard, StoredModifier
from showdowns.engine.pending import Pending
from showdowns.engine.sheets import Placed
from showdowns.engine.words import Outcome, Part, Phase, Statistic, Until


@dataclass(frozen=True, kw_only=True)
class Survivor(Sheet):
    space: Space
    armor_lost: dict[Location, int] = field(default_factory=dict)  # less than none, where it was added by hand
    boxes: dict[Location, int] = field(default_factory=dict)  # how many are filled
    stands_in: int | None = None  # the round at the end of whose monster turn a fallen survivor stands
    stinky: bool | None = None  # their cards decide, until the fight says otherwise
    doomed: bool = False
    hidden: bool = False
    blocking: int = 0
    deflecting: int = 0
    shield: str = ""  # the gear that they last blocked or deflected with
    tactics: tuple[str, ...] = ()
    counters: dict[str, int] = field(default_factory=dict)  # those of the monster's cards, such as age
    off_board: bool = False
    grabbed_in: int | None = None  # the round
    dropped: tuple[str, ...] = ()  # weapons that an activation must pick up
    came_from: Space | None = None  # at their last movement

    # This round
    act: Literal["", "begun", "ended"] = ""  # how far their cards have heard of it
    moved: bool = False
    activated: bool = False
    acted: bool = False
    used: tuple[SurvivalAction, ...] = ()  # once for each time
    extra: Literal["", "movement", "activation"] = ""  # bought with Dash or Surge, and not yet spent
    spare: tuple[Part, ...] = ()  # given by a card, for this act

    # What has happened to them
    injuries: tuple[str, ...] = ()
    lost_gear: tuple[str, ...] = ()
    wounded_with: tuple[str, ...] = ()  # weapons, by name
    marks: tuple[str, ...] = ()  # boxes of the sheet that a card has ticked
    shoved: bool = False

    @property
    def knocked_down(self) -> bool:
        return self.stands_in is not None

    @property
    def tactic(self) -> str:
        return listed(self.tactics)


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
    killed_by: str = ""  # who dealt the killing blow
    counters: dict[str, int] = field(default_factory=dict)
    off_board: bool = False
    moved: int = 0  # spaces, in its last move
    # With miniatures, whether its move takes it to its target. Empty while there is no such move.
    reaches: Literal["", "unsure", "yes", "no"] = ""


@dataclass(frozen=True)
class Call:
    """A story event that a card has called for, and that the campaign plays."""

    event: str
    survivor: str


@dataclass(frozen=True)
class Boost:
    """What a card has lent a survivor, or the monster, for a while."""

    whose: str
    card: str  # its key, or the name of a monster's card
    until: Until
    attacker: str = ""  # it also ends with this one's attack
    modifiers: tuple[StoredModifier, ...] = ()
    statistics: dict[Statistic, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Used:
    """One use of a rule that has a limit within the showdown."""

    survivor: str  # nobody, where the party shares the limit
    name: str
    limit: Limit


@dataclass(frozen=True)
class Notice:
    """A reminder, or with something pending an offer. It stands in sight, and holds nothing up."""

    number: int
    survivor: str
    name: str
    text: str
    lasts: Literal["deed", "turn"]  # until the next move or attack, or until the turn is ended
    pending: tuple[Pending, ...] = ()
    compulsory: bool = False  # it is played when the set-up ends, if not before


@dataclass(frozen=True)
class RecordedAttack:
    """Wounds or hits that the players record in a row count as one attack."""

    attacker: str
    target: str
    weapon: str = ""
    wounds: int = 0
    savaged: bool = False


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
    ended: bool = False  # the cards have heard that it is over
    late_cards: tuple[StoredCard, ...] = ()  # gained on a sheet or corrected since the set-up
    boosts: tuple[Boost, ...] = ()
    uses: tuple[Used, ...] = ()
    notices: tuple[Notice, ...] = ()
    noticed: int = 0  # numbers the notices
    recorded: RecordedAttack | None = None
    standing: tuple[str, ...] = ()  # cards that were put in play, and are in no deck
    ai_names: dict[int, str] = field(default_factory=dict)  # what the players have said that printed cards are
    by_hand: dict[str, Steps] = field(default_factory=dict)  # what each of those did when it was last played
    hand_begun: bool = False  # a step of the named card has been played this time
    calls: tuple[Call, ...] = ()
    terrain_to_draw: int = 0
    terrain_drawn: tuple[str, ...] = ()
    pending: tuple[Pending, ...] = ()  # the next comes first
    question: Question | None = None
    places: dict[str, Area] = field(default_factory=dict)  # of the question's options, to mark on the board
    asked: int = 0  # numbers the questions, so that a late answer cannot land on the next one
    version: Literal[2] = 2

    @property
    def living(self) -> tuple[Survivor, ...]:
        return tuple(survivor for survivor in self.survivors if not survivor.cause_of_death)

    @property
    def present(self) -> tuple[Survivor, ...]:
        """The living who are on the board."""
        return tuple(survivor for survivor in self.survivors if not (survivor.cause_of_death or survivor.off_board))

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
