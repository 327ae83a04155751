"""Commands that lay out an encounter or correct it by hand. They work at any time, and trigger nothing."""

from dataclasses import dataclass, replace
from enum import StrEnum

from showdowns.engine.board.geometry import Area, Space
from showdowns.engine.errors import Illegal
from showdowns.scenarios.maladum.rules.resolution import EncounterCommand, check_free
from showdowns.scenarios.maladum.rules.state import Character, Encounter, Figure, Item, Phase, Side, Trap
from showdowns.scenarios.play import Say, check_range, clean_name, find, numbered_name, swapped, without

LARGEST_GRID = 30
MOST_PIECES = 60  # figures, traps, or one character's items


class Feature(StrEnum):
    WALL = "wall"
    PIT = "pit"
    TRAP = "trap"
    FLOOR = "floor"


def checked_character(character: Character) -> Character:
    check_range("Health", character.health, 1, 99)
    check_range("Armour", character.armour, 0, 99)
    check_range("Move", character.move, 0, LARGEST_GRID)
    check_range("Range", character.range, 1, LARGEST_GRID)
    if character.actions is not None:
        check_range("Actions", character.actions, 1, 9)
    check_range("Fly X", character.fly or 0, 0, 99)
    check_range("Harpoons", character.harpoons or 0, 0, 99)
    keywords = tuple(sorted(set(character.keywords)))
    return replace(character, name=clean_name("A character", character.name), keywords=keywords)


@dataclass(frozen=True)
class Resize(EncounterCommand):
    columns: int
    rows: int

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        check_range("Columns", self.columns, 4, LARGEST_GRID)
        check_range("Rows", self.rows, 4, LARGEST_GRID)
        if encounter.pending:
            raise Illegal("Resolve the interruption first.")
        grid = Area(1, 1, self.columns, self.rows)
        used = [*encounter.walls, *encounter.pits, *(trap.at for trap in encounter.traps)]
        for square in [*used, *(figure.at for figure in encounter.figures if figure.at)]:
            if square not in grid:
                raise Illegal(f"Clear {square} first: it would be off the grid.")
        say(f"The grid is {self.columns} × {self.rows}.")
        return replace(encounter, grid=grid)


@dataclass(frozen=True)
class Lay(EncounterCommand):
    """Make a square a wall, a Small Pit, a trap that the adventurers have already set, or bare floor."""

    feature: Feature
    at: Space

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        if self.feature is Feature.WALL or self.at not in encounter.grid:
            check_free(encounter, self.at)
        bare = replace(
            encounter,
            walls=tuple(wall for wall in encounter.walls if wall != self.at),
            pits=tuple(pit for pit in encounter.pits if pit != self.at),
            traps=tuple(trap for trap in encounter.traps if trap.at != self.at),
        )
        match self.feature:
            case Feature.WALL:
                say(f"A wall stands on {self.at}.")
                return replace(bare, walls=(*bare.walls, self.at))
            case Feature.PIT:
                say(f"A Small Pit opens on {self.at}.")
                return replace(bare, pits=(*bare.pits, self.at))
            case Feature.TRAP:
                check_range("The number of traps", len(bare.traps) + 1, 1, MOST_PIECES)
                say(f"A trap lies on {self.at}.")
                trap = Trap(Item(bare.next_id, "Trap", trap=True), self.at, Side.ADVENTURERS)
                return replace(bare, traps=(*bare.traps, trap), next_id=trap.id + 1)
            case Feature.FLOOR:
                say(f"{self.at} is bare floor.")
                return bare


@dataclass(frozen=True)
class AddFigure(EncounterCommand):
    character: Character
    at: Space

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        character = checked_character(self.character)
        check_free(encounter, self.at)
        check_range("The number of characters", len(encounter.figures) + 1, 1, MOST_PIECES)
        name = numbered_name(character.name, (figure.name for figure in encounter.figures))
        figure = Figure(encounter.next_id, name, character, self.at, character.health, character.harpoons or 0)
        say(f"{name} joins the {character.side} on {self.at}.")
        return replace(encounter, figures=(*encounter.figures, figure), next_id=figure.id + 1)


@dataclass(frozen=True)
class PlaceFigure(EncounterCommand):
    """Put a character on a square, which is also how a withdrawn Bloodwyrm comes back."""

    figure: int
    at: Space

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = encounter.figure(self.figure)
        check_free(encounter, self.at)
        say(f"{figure.name} {'is placed' if figure.at else 'emerges'} on {self.at}.")
        return encounter.with_figure(replace(figure, at=self.at))


@dataclass(frozen=True)
class RemoveFigure(EncounterCommand):
    figure: int

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = encounter.figure(self.figure)
        say(f"{figure.name} leaves the encounter.")
        active = None if encounter.active == figure.id else encounter.active
        return replace(encounter, figures=without(encounter.figures, figure), active=active)


@dataclass(frozen=True)
class AdjustFigure(EncounterCommand):
    """Change health, armour or harpoons by so many, or lay a character prone or stand it up."""

    figure: int
    health: int = 0
    armour: int = 0
    harpoons: int = 0
    prone: bool | None = None

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        before = encounter.figure(self.figure)
        figure = replace(
            before,
            character=checked_character(replace(before.character, armour=before.character.armour + self.armour)),
            health=before.health + self.health,
            harpoons=before.harpoons + self.harpoons,
            prone=before.prone if self.prone is None else self.prone,
        )
        check_range("Health", figure.health, 0, 99)
        check_range("Harpoons", figure.harpoons, 0, 99)
        if self.prone and figure.character.flies:
            self.forbid(f"{figure.name} flies, and cannot be knocked prone.")
        if figure.at and figure.in_play and not before.in_play:
            # Someone else may have taken the square since it fell.
            taken = encounter.figure_at(figure.at) or figure.at in encounter.walls
            figure = replace(figure, at=None) if taken else figure
        changes = [
            (self.health, f"has {figure.health} health"),
            (self.armour, f"has armour {figure.character.armour}"),
            (self.harpoons, f"has {figure.harpoons} left of its harpoons"),
            (self.prone is not None, "is prone" if figure.prone else "stands up"),
        ]
        say(f"{figure.name} {' and '.join(text for changed, text in changes if changed) or 'is unchanged'}.")
        return encounter.with_figure(figure)


@dataclass(frozen=True)
class GiveItem(EncounterCommand):
    figure: int
    name: str
    trap: bool = False
    conduit: bool = False

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = encounter.figure(self.figure)
        check_range("The number of items", len(figure.items) + 1, 1, MOST_PIECES)
        item = Item(encounter.next_id, clean_name("An item", self.name), self.trap, self.conduit)
        say(f"{figure.name} carries {item.name}.")
        return replace(encounter.with_figure(replace(figure, items=(*figure.items, item))), next_id=item.id + 1)


@dataclass(frozen=True)
class PartWithItem(EncounterCommand):
    """Hand an item to another character, or drop it."""

    figure: int
    item: int
    to: int | None = None

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = encounter.figure(self.figure)
        item = find(figure.items, self.item, "item")
        encounter = encounter.with_figure(replace(figure, items=without(figure.items, item)))
        if self.to is None:
            say(f"{figure.name} no longer carries {item.name}.")
            return encounter
        taker = encounter.figure(self.to)
        say(f"{figure.name} hands {item.name} to {taker.name}.")
        return encounter.with_figure(replace(taker, items=(*taker.items, item)))


@dataclass(frozen=True)
class FlipTrap(EncounterCommand):
    trap: int
    face_down: bool

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        trap = find(encounter.traps, self.trap, "trap")
        say(f"{trap.item.name} on {trap.at} is face {'down' if self.face_down else 'up'}.")
        flipped = replace(trap, item=replace(trap.item, face_down=self.face_down))
        return replace(encounter, traps=swapped(encounter.traps, flipped))


@dataclass(frozen=True)
class AdjustDread(EncounterCommand):
    blue: int = 0
    other: int = 0

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        blue, other = encounter.blue_pegs + self.blue, encounter.other_pegs + self.other
        check_range("Blue pegs", blue, 0, 999)
        check_range("Other pegs", other, 0, 999)
        say(f"The Dread is {blue + other}.")
        return replace(encounter, blue_pegs=blue, other_pegs=other)


@dataclass(frozen=True)
class Correct(EncounterCommand):
    """Set the round and phase, and call the encounter for a side or take that back."""

    round: int
    phase: Phase
    called_for: Side | None = None

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        check_range("The round", self.round, 0 if self.phase is Phase.SETUP else 1, 999)
        if (self.round, self.phase) != (encounter.round, encounter.phase):
            say(f"By hand: round {self.round}, {self.phase} phase.")
            worn_down = encounter.worn_down if self.round == encounter.round else ()
            encounter = replace(encounter, active=None, acted=(), reacted=(), worn_down=worn_down, pending=())
            encounter = replace(encounter, round=self.round, phase=self.phase)
        if self.called_for is not encounter.called_for:
            say(f"The players call it for the {self.called_for}." if self.called_for else "The encounter goes on.")
        return replace(encounter, called_for=self.called_for)
