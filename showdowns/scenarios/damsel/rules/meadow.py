"""Commands that lay out the terrain and roll the attacker's edge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from showdowns.engine.errors import Illegal
from showdowns.scenarios.damsel.rules.army_list import reserves
from showdowns.scenarios.damsel.rules.state import (
    EDGES,
    FEATURE_RADIUS,
    QUARTERS,
    Battle,
    Point,
    Rectangle,
    Stage,
    Terrain,
)
from showdowns.scenarios.play import Command, Say, check_range, clean_name, find, swapped, without

MOST_PIECES = 60
_TRIES = 8  # positions tried along each side of a quarter


def one_to_four(rolls: Sequence[int]) -> int:
    """The first D6 that shows 1 to 4, since a 5 or 6 is rolled again."""
    for roll in rolls:
        check_range("A D6", roll, 1, 6)
        if roll <= 4:
            return roll
    raise Illegal("A 5 or 6 is rolled again.")


def _told(rolls: Sequence[int]) -> str:
    kept = one_to_four(rolls)
    return "rolled " + ", then ".join(str(roll) for roll in rolls[: rolls.index(kept) + 1])


@dataclass(frozen=True)
class RollTerrain(Command[Battle]):
    """Roll a piece of the defender's choosing into a quarter, where it takes the clearest spot."""

    name: str
    width: int
    depth: int
    rolls: tuple[int, ...]
    impassable: bool = False

    def play(self, battle: Battle, say: Say) -> Battle:
        name = clean_name("A piece of terrain", self.name)
        if battle.stage is not Stage.TERRAIN:
            self.forbid("Terrain is laid after the muster and before deployment.")
        if self.impassable:
            self.forbid("No terrain can be impassable.")
            name += " (impassable)"
        check_range("The number of pieces", len(battle.terrain) + 1, 1, MOST_PIECES)
        number = one_to_four(self.rolls)
        quarter = battle.quarter(number)
        check_range("To fit in a quarter, its width", self.width, 1, quarter.width)
        check_range("To fit in a quarter, its depth", self.depth, 1, quarter.depth)
        piece = Terrain(battle.next_id, name, number, self._clearest_spot(battle, quarter))
        battle = replace(battle, terrain=(*battle.terrain, piece), next_id=piece.id + 1)
        if battle.covered > battle.cover_allowed[1]:
            self.forbid(_cover_rule(battle))
        say(f"{name} lands in the {QUARTERS[number - 1]} quarter ({_told(self.rolls)}).")
        return battle

    def _clearest_spot(self, battle: Battle, quarter: Rectangle) -> Rectangle:
        x, y = battle.captive
        taken = [piece.area for piece in battle.terrain]
        taken.append(Rectangle(x - FEATURE_RADIUS, y - FEATURE_RADIUS, 2 * FEATURE_RADIUS, 2 * FEATURE_RADIUS))
        # Trying positions from the middle outward keeps the first pieces off the table's edge.
        shares = sorted((step / _TRIES for step in range(_TRIES + 1)), key=lambda share: abs(share - 0.25))
        spots = [
            Rectangle(
                quarter.x + int((quarter.width - self.width) * (across if quarter.x == 0 else 1 - across)),
                quarter.y + int((quarter.depth - self.depth) * (down if quarter.y == 0 else 1 - down)),
                self.width,
                self.depth,
            )
            for across in shares
            for down in shares
        ]
        return min(spots, key=lambda spot: sum(spot.shared_area(other) for other in taken))


@dataclass(frozen=True)
class MoveTerrain(Command[Battle]):
    """Put a piece's north-west corner on a point, or as near as keeps all of it in that quarter."""

    piece: int
    to: Point

    def play(self, battle: Battle, say: Say) -> Battle:
        piece = find(battle.terrain, self.piece, "terrain")
        check_on_table(battle, self.to)
        if self.to not in battle.quarter(piece.quarter):
            self.forbid(f"{piece.name} was rolled into the {QUARTERS[piece.quarter - 1]} quarter.")
            piece = replace(piece, quarter=next(number for number in (1, 2, 3, 4) if self.to in battle.quarter(number)))
        area, quarter = piece.area, battle.quarter(piece.quarter)
        corners = replace(quarter, width=quarter.width - area.width, depth=quarter.depth - area.depth)
        x, y = corners.nearest(self.to)
        piece = replace(piece, area=replace(area, x=x, y=y))
        say(f"{piece.name} is centred {piece.area.centre}.")
        return replace(battle, terrain=swapped(battle.terrain, piece))


@dataclass(frozen=True)
class RemoveTerrain(Command[Battle]):
    piece: int

    def play(self, battle: Battle, say: Say) -> Battle:
        piece = find(battle.terrain, self.piece, "terrain")
        say(f"{piece.name} is taken off the table.")
        return replace(battle, terrain=without(battle.terrain, piece))


@dataclass(frozen=True)
class RollEdge(Command[Battle]):
    """Finish the Meadow: the attacker rolls her edge, and the defender's reserves are set aside."""

    rolls: tuple[int, ...]

    def play(self, battle: Battle, say: Say) -> Battle:
        if battle.stage is not Stage.TERRAIN:
            raise Illegal("The attacker rolls her edge once the terrain is laid, and only once.")
        least, most = battle.cover_allowed
        if not least <= battle.covered <= most:
            self.forbid(_cover_rule(battle))
        edge = EDGES[one_to_four(self.rolls) - 1]
        held = reserves(battle)
        units = tuple(replace(unit, in_reserve=unit in held, at=None) for unit in battle.units)
        say(f"The attacker comes from the {edge} ({_told(self.rolls)}), and reinforcements from the {edge.opposite}.")
        say(f"Left off the table: {', '.join(unit.name for unit in held)}.")
        return replace(battle, stage=Stage.DEPLOYMENT, edge=edge, units=units)


def check_on_table(battle: Battle, point: Point) -> None:
    if point not in battle.table:
        raise Illegal(f"That is off the table, which is {battle.table.width:g}″ × {battle.table.depth:g}″.")


def _cover_rule(battle: Battle) -> str:
    least, most = battle.cover_allowed
    return (
        f"Terrain covers between a quarter and a third of the table, {least:g} to {most:g} square inches; "
        f"this covers {battle.covered:g}."
    )
