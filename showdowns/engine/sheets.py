"""What a showdown starts from: the survivors' sheets, the monster's cards and the terrain.

A `Setup` is stored once and never changes, so a later edit of a card cannot reach a fight under way.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.board.terrain import KINDS, TerrainKind
from showdowns.engine.monster.effects import Effects
from showdowns.engine.words import Attribute, Location, Statistic, SurvivalAction, Talent

Tier = Literal["basic", "advanced", "legendary", "special"]


def ratings(rules: tuple[str, ...]) -> dict[str, int]:
    """Rule keywords with their numbers; one without a number is 1.

    >>> ratings(("Range: 6", "Deadly", "Deadly 2"))
    {'range': 6, 'deadly': 3}
    """
    found: Counter[str] = Counter()
    for rule in rules:
        if match := re.fullmatch(r"([a-z][a-z -]*?):? ?([0-9]{1,3})?", rule.strip().lower()):
            found[match[1]] += int(match[2] or 1)
    return dict(found)


@dataclass(frozen=True)
class Weapon:
    name: str
    speed: int
    accuracy: int
    strength: int
    rules: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()  # its weapon type is among them
    copies: int = 1
    partner: str = ""  # the weapon with which it is paired, which is often its own second copy

    def rating(self, rule: str) -> int:
        """The X of a rule such as Devastating X, or 0 if the weapon lacks it."""
        return self._ratings.get(rule, 0)

    @cached_property
    def _ratings(self) -> dict[str, int]:
        return ratings(self.rules)


FIST_AND_TOOTH = Weapon("Fist & Tooth", 2, 8, 0, rules=("Deadly",), keywords=("melee", "fist & tooth"))


@dataclass(frozen=True)
class Injury:
    """A row of a severe injury table."""

    name: str
    attributes: dict[Attribute, int] = field(default_factory=dict)
    bleeding: int = 0
    forbids: tuple[str, ...] = ()
    location: str = ""  # whose table it is on, if that is known


@dataclass(frozen=True)
class Fighter:
    """A survivor as they arrive."""

    key: str
    name: str
    attributes: dict[Attribute, int] = field(default_factory=lambda: {Attribute.MOVEMENT: 5})
    survival: int = 0
    insanity: int = 0
    armor: dict[Location, int] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    block: int = 0
    actions: tuple[SurvivalAction, ...] = (SurvivalAction.DODGE,)
    talents: tuple[Talent, ...] = ()
    forbids: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()  # fighting arts, disorders and the like, for the player to read
    tokens: dict[Attribute, int] = field(default_factory=dict)
    bleeding: int = 0
    event_damage: dict[Location, int] = field(default_factory=dict)  # suffered on the hunt

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        return (*self.weapons, FIST_AND_TOOTH)


@dataclass(frozen=True)
class AICard:
    """An action is performed and discarded. A mood then stays in play, and a trait is in play from the start."""

    name: str
    tier: Tier = "basic"
    kind: Literal["action", "mood", "trait"] = "action"
    effects: Effects = ()
    turn_start: Effects = ()  # while in play
    turn_end: Effects = ()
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
    trap: Effects | None = None
    critical: Effects | None = None  # None where no critical wound is possible
    wound: Effects = ()
    failure: Effects = ()
    reflex: Effects = ()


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
    basic_action: Effects = ()
    instinct_name: str = ""
    instinct: Effects = ()
    keeps_ball: bool = False  # sees through the ball and never stands on it
    beetle_strength_wounds: int = 0  # suffered, with a fall, on top of a wound from Beetle Strength

    @property
    def deck_size(self) -> int:
        return len(self.named_deck) or sum(self.deck.values())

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
    party: tuple[Fighter, ...]
    deployment: Deployment = Deployment()
    terrain: dict[str, TerrainKind] = field(default_factory=lambda: dict(KINDS))
    injuries: tuple[Injury, ...] = ()
    injury_table: tuple[str, ...] = ()  # for play with no box: "dead" or an injury's name, for each face of a d10
    tactics: tuple[str, ...] = ()
    survival_limit: int = 1
    ambush: Literal["", "monster", "survivors"] = ""  # who ambushes
    on_board: bool = True
    seed: int = 0
    version: Literal[1] = 1
