"""An encounter: the grid, who and what is on it, and what is waiting to be resolved."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from showdowns.engine.board.geometry import Area, Space
from showdowns.scenarios.play import find, swapped


class Side(StrEnum):
    ADVENTURERS = "adventurers"
    BEASTS = "beasts"


class Phase(StrEnum):
    SETUP = "set-up"
    ADVENTURERS = "adventurers"
    BEASTS = "beasts"
    ASSESSMENT = "assessment"


class Keyword(StrEnum):
    HIT_AND_RUN = "Hit and Run"
    IMMOBILE = "Immobile"
    MALACYTIC_CONDUIT = "Malacytic Conduit"
    REACTIVE = "Reactive"
    RELENTLESS = "Relentless"


@dataclass(frozen=True)
class Character:
    """What the players copy from a character board."""

    name: str
    side: Side
    health: int
    armour: int = 0
    move: int = 0
    range: int = 1
    keywords: tuple[Keyword, ...] = ()
    fly: int | None = None  # the X of Fly X
    harpoons: int | None = None  # None when its ranged attacks need no ammunition
    bloodwyrm: bool = False  # it can withdraw into its tunnel
    actions: int | None = None  # in each turn; None when they are counted but not limited

    @property
    def flies(self) -> bool:
        return self.fly is not None


@dataclass(frozen=True)
class Item:
    id: int
    name: str
    trap: bool = False
    conduit: bool = False  # Malacytic Conduit
    face_down: bool = False  # kept here, so that picking a sprung trap up and setting it again does not reset it


@dataclass(frozen=True)
class Figure:
    id: int
    name: str
    character: Character
    at: Space | None  # None while withdrawn
    health: int
    harpoons: int = 0
    prone: bool = False
    items: tuple[Item, ...] = ()

    @property
    def side(self) -> Side:
        return self.character.side

    @property
    def in_play(self) -> bool:
        return self.health > 0 and self.at is not None

    @property
    def out_of_harpoons(self) -> bool:
        return self.character.harpoons is not None and not self.harpoons

    @property
    def reach(self) -> int:
        return 1 if self.out_of_harpoons else self.character.range

    def has(self, keyword: Keyword) -> bool:
        carried = keyword is Keyword.MALACYTIC_CONDUIT and any(item.conduit for item in self.items)
        return carried or keyword in self.character.keywords


@dataclass(frozen=True)
class Trap:
    item: Item
    at: Space
    set_by: Side

    @property
    def id(self) -> int:
        return self.item.id


@dataclass(frozen=True)
class Walk:
    """The rest of a move. It goes on by itself once whatever interrupted it is resolved."""

    figure: int
    path: tuple[Space, ...]
    provokes: bool = True  # attacks of opportunity
    provoked: tuple[int, ...] = ()  # who has had theirs during this move
    kind: Literal["walk"] = "walk"


@dataclass(frozen=True)
class FreeAttack:
    attacker: int
    figure: int
    opportunity: bool = False  # otherwise it is Reactive
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True)
class SprungTrap:
    trap: int
    figure: int
    kind: Literal["trap"] = "trap"


@dataclass(frozen=True)
class EnteredPit:
    figure: int
    kind: Literal["pit"] = "pit"


Pending = Walk | FreeAttack | SprungTrap | EnteredPit


@dataclass(frozen=True)
class Encounter:
    grid: Area = Area(1, 1, 12, 12)  # noqa: RUF009
    figures: tuple[Figure, ...] = ()
    walls: tuple[Space, ...] = ()
    pits: tuple[Space, ...] = ()
    traps: tuple[Trap, ...] = ()
    round: int = 0
    phase: Phase = Phase.SETUP
    active: int | None = None  # whose turn it is
    actions_taken: int = 0  # this turn
    move_left: int = 0  # of the Move that was the last action, so that it can be made in stages
    acted: tuple[int, ...] = ()  # this round
    reacted: tuple[int, ...] = ()  # this turn
    worn_down: tuple[int, ...] = ()  # the defender of each Relentless attack this round
    pending: tuple[Pending, ...] = ()  # the first is a question for the players
    blue_pegs: int = 0
    other_pegs: int = 0
    called_for: Side | None = None  # a winner that the players declared
    example: bool = False  # its characters are our invention
    next_id: int = 1
    version: int = 1

    def figure(self, id: int) -> Figure:
        return find(self.figures, id, "character")

    def with_figure(self, figure: Figure) -> "Encounter":
        return replace(self, figures=swapped(self.figures, figure))

    def figure_at(self, space: Space) -> Figure | None:
        return next((figure for figure in self.figures if figure.in_play and figure.at == space), None)

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return [other for other in self.figures if other.in_play and other.side is not figure.side]

    def armour_against(self, attacker: Figure, defender: Figure) -> int:
        """Relentless: 1 less for each earlier attack this round on this defender by any Relentless character."""
        earlier = self.worn_down.count(defender.id) if attacker.has(Keyword.RELENTLESS) else 0
        return max(defender.character.armour - earlier, 0)

    @property
    def dread(self) -> int:
        return self.blue_pegs + self.other_pegs

    @property
    def yet_to_act(self) -> list[Figure]:
        """Those of the side whose phase it is. A withdrawn Bloodwyrm has no turn until it is placed again."""
        return [
            figure
            for figure in self.figures
            if figure.in_play and figure.side.value == self.phase.value and figure.id not in self.acted
        ]

    @property
    def winner(self) -> Side | None:
        if self.called_for or self.phase is Phase.SETUP:
            return self.called_for
        standing = {figure.side for figure in self.figures if figure.health > 0}
        return standing.pop() if len(standing) == 1 else None
