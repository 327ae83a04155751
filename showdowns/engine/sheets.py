"""What a showdown starts from: the survivors' sheets, the monster's cards and the terrain.

A `Setup` is stored once and never changes, so a later edit of a card cannot reach a fight under way.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from campaigns.language.cards import CardRules
from campaigns.language.steps.base import Steps
from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.board.terrain import KINDS, TerrainKind
from showdowns.engine.party import EventDamage, Holding, OpenHand, Sheet, StoredCard, key_of
from showdowns.engine.words import Statistic

Tier = Literal["basic", "advanced", "legendary", "special"]


@dataclass(frozen=True)
class AICard:
    """An action is performed and discarded. A mood then stays in play, and a trait is in play from the start."""

    name: str
    tier: Tier = "basic"
    kind: Literal["action", "mood", "trait"] = "action"
    effects: Steps = ()
    turn_start: Steps = ()  # while in play
    turn_end: Steps = ()
    bonus: dict[Statistic, int] = field(default_factory=dict)


@dataclass(frozen=True)
class HitLocation:
    name: str
    first_strike: bool = False
    impervious: bool = False
    parry: bool = False
    super_dense: bool = False
    persistent: bool = False  # stays in play after a critical wound
    breaks: bool = False  # is archived once wounded
    trap: Steps | None = None
    critical: Steps | None = None  # None where no critical wound is possible
    wound: Steps = ()
    failure: Steps = ()
    reflex: Steps = ()


@dataclass(frozen=True)
class MonsterSheet:
    name: str
    level: int
    statistics: dict[Statistic, int]
    size: int = 2
    tokens: dict[Statistic, int] = field(default_factory=dict)
    life: int | None = None
    deck: dict[Tier, int] = field(default_factory=dict)
    named_deck: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    ai_cards: tuple[AICard, ...] = ()  # one for each copy
    hit_locations: tuple[HitLocation, ...] = ()
    basic_action: Steps = ()
    instinct_name: str = ""
    instinct: Steps = ()
    keeps_ball: bool = False  # sees through the ball and never stands on it
    shove_wounds: int = 0  # suffered, with a fall, on top of a wound from a shoved obstacle
    nemesis: bool = False

    @property
    def deck_size(self) -> int:
        return len(self.named_deck) or sum(self.deck.values())

    @property
    def steps(self) -> Steps:
        """All that its cards can do."""
        lists = [part for card in self.ai_cards for part in (card.effects, card.turn_start, card.turn_end)]
        for card in self.hit_locations:
            lists += [card.trap or (), card.critical or (), card.wound, card.failure, card.reflex]
        return tuple(step for steps in (*lists, self.basic_action, self.instinct) for step in steps)

    @cached_property
    def runs_itself(self) -> bool:
        """Whether enough AI cards are entered to build this level's deck."""
        cards = [card for card in self.ai_cards if card.kind != "trait"]
        if self.named_deck:
            return Counter(self.named_deck) <= Counter(card.name for card in cards)
        return self.deck_size > 0 and Counter(self.deck) <= Counter(card.tier for card in cards)


@dataclass(frozen=True)
class Placed:
    """A terrain tile on the board. Its keywords are in the set-up, under its name."""

    name: str
    area: Area


@dataclass(frozen=True)
class Deployment:
    monster: Space | None = None  # the centre of the board, if left out
    facing: Direction = Direction.SOUTH
    survivors: tuple[Space, ...] = (Space(10, 15), Space(11, 14), Space(12, 14), Space(13, 15))
    tiles: tuple[Placed, ...] = ()


@dataclass(frozen=True)
class Setup:
    monster: MonsterSheet
    party: tuple[Sheet, ...]
    cards: tuple[StoredCard, ...] = ()  # all that the party holds, or can gain in the fight
    settlement: tuple[str, ...] = ()  # the keys of the settlement's own
    deployment: Deployment = Deployment()
    terrain: dict[str, TerrainKind] = field(default_factory=lambda: dict(KINDS))
    injuries: tuple[tuple[str, str], ...] = ()  # each name with the location whose table it is on, if that is known
    injury_table: tuple[str, ...] = ()  # for play with no box: "dead" or an injury's name, for each face of a d10
    tactics: tuple[str, ...] = ()
    event_damage: EventDamage = field(default_factory=dict)
    year: int = 0
    population: int = 0
    special: bool = False
    ambush: Literal["", "monster", "survivors"] = ""  # who ambushes
    # When the campaign's sheets hear of the fight. Only one begun under version 1 waits for its aftermath.
    writes_sheets: Literal["at once", "afterwards", "never"] = "never"
    on_board: bool = True
    seed: int = 0
    version: Literal[2] = 2

    @cached_property
    def cards_by_key(self) -> dict[str, CardRules]:
        return {key_of(card): card for card in self.cards}

    @cached_property
    def hands(self) -> dict[Holding, OpenHand]:
        """Those that have been opened, since a hand seldom changes from one command to the next."""
        return {}
