"""What a showdown starts from: the survivors' sheets, the monster's cards and the terrain.

A `Setup` is stored once and never changes, so a later edit of a card cannot reach a fight under way.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from campaigns.language.cards import CardRules
from campaigns.language.conditions import Condition
from campaigns.language.steps.base import Step, Steps, walk
from campaigns.language.tables import Table
from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.board.terrain import KINDS, TerrainKind
from showdowns.engine.party import EventDamage, Holding, OpenHand, Sheet, StoredCard, StoredModifier, key_of
from showdowns.engine.words import Statistic

Tier = Literal["basic", "advanced", "legendary", "special"]
Kind = Literal["action", "mood", "duration", "trait", "status", "injury", "routine"]
_DEALT_TRAITS = ("advanced", "legendary")


@dataclass(frozen=True)
class AICard:
    """Any of a monster's cards but a hit location. `models.AICard` explains the kinds."""

    name: str
    tier: Tier = "basic"
    kind: Kind = "action"
    effects: Steps = ()
    turn_start: Steps = ()  # while in play
    turn_end: Steps = ()
    bonus: dict[Statistic, int] = field(default_factory=dict)
    drawn_again: Steps = ()  # of a duration
    rules: StoredCard | None = None  # its modifiers, triggers and actions while in play

    @property
    def is_dealt(self) -> bool:
        """Whether it can be in the deck."""
        return self.kind in ("action", "mood", "duration") or (self.kind == "trait" and self.tier in _DEALT_TRAITS)

    @property
    def steps(self) -> Steps:
        rules = (*self.rules.triggers, *self.rules.actions) if self.rules else ()
        own = self.effects + self.turn_start + self.turn_end + self.drawn_again
        return own + tuple(step for rule in rules for step in rule.steps)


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
    effects: Steps = ()  # before the wound roll
    killing: Steps = ()  # when the monster dies of a wound here
    modifiers: tuple[StoredModifier, ...] = ()  # for the wound roll
    first_strike_if: tuple[Condition, ...] = ()
    injury: str = ""  # the name of its persistent injury, if not its own
    printed: bool = False  # only its name is known, so the players read it

    @property
    def steps(self) -> Steps:
        reactions = self.wound + self.failure + self.reflex
        return (self.trap or ()) + (self.critical or ()) + reactions + self.effects + self.killing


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
    keeps_terrain: bool = False  # sees through a tile that has a `Behaviour`, and never stands on it
    shove_wounds: int = 0  # suffered, with a fall, on top of a wound from a shoved obstacle
    nemesis: bool = False
    opening: Steps = ()  # played when the showdown is set up
    ai_names: tuple[str, ...] = ()  # of its printed cards, entered or not
    location_names: tuple[str, ...] = ()

    @property
    def deck_size(self) -> int:
        return len(self.named_deck) or sum(self.deck.values())

    @property
    def steps(self) -> Steps:
        """All that its cards can do."""
        cards: tuple[AICard | HitLocation, ...] = (*self.ai_cards, *self.hit_locations)
        return (*(step for card in cards for step in card.steps), *self.basic_action, *self.instinct, *self.opening)

    @cached_property
    def every_step(self) -> tuple[Step, ...]:
        return tuple(walk(self.steps))

    @cached_property
    def cards_by_name(self) -> dict[str, AICard]:
        return {card.name: card for card in self.ai_cards}

    @cached_property
    def standing_cards(self) -> tuple[AICard, ...]:
        """Those that are in play from the start."""
        cards = self.cards_by_name.values()
        return tuple(c for c in cards if c.kind == "status" or (c.kind == "trait" and c.name in self.traits))

    @cached_property
    def box(self) -> tuple[int, ...]:
        """The cards from which a deck is dealt."""
        return tuple(n for n, card in enumerate(self.ai_cards) if card.is_dealt and card not in self.standing_cards)

    @cached_property
    def runs_itself(self) -> bool:
        """Whether enough AI cards are entered to build this level's deck."""
        cards = [self.ai_cards[number] for number in self.box]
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
    random_terrain: int = 0  # cards to draw
    survivors_first: bool = False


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
    injury_tables: dict[str, Table] = field(default_factory=dict)  # the printed ones, by location
    events: dict[str, Steps] = field(default_factory=dict)  # the story events that the engine plays itself
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # of resources, disorders and fighting arts
    terrain_deck: tuple[str, ...] = ()
    by_hand: dict[str, Steps] = field(default_factory=dict)  # what printed cards did in the last fight with it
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
