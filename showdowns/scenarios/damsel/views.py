"""Rescue the Damsel: the army lists, and the Meadow drawn to scale, one space of the board to an inch."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.ledger.access import live_page
from showdowns.engine.board.geometry import Area
from showdowns.models import Game, Rulebook, SavedProfile, Scenario
from showdowns.scenarios.damsel.rules import Battle, army_list
from showdowns.scenarios.damsel.rules.state import (
    DEFENDER_ZONE,
    EDGES,
    FEATURE_RADIUS,
    QUARTERS,
    Rectangle,
    Side,
    Stage,
    Unit,
    UnitType,
)
from showdowns.views.board import CELL, Board, Piece, Tool


@dataclass(frozen=True)
class Listed:
    """A unit as its army's list shows it."""

    unit: Unit
    badge: str  # as on the table: A1, D3
    in_feature: bool

    @property
    def items(self) -> list[tuple[str, int]]:
        return [(item.name, self.unit.price(item)) for item in self.unit.items]


def page(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    game = Game.under_way(scenario, Rulebook.DAMSEL)
    battle: Battle = game.state
    kept = SavedProfile.things(request.user, Rulebook.DAMSEL)
    can_play = scenario.member.can_play
    whole = battle.table.width * battle.table.depth
    return live_page(
        request,
        scenario,
        "scenarios/damsel/page.html",
        game=game,
        battle=battle,
        armies=[army(battle, side, kept) for side in Side],
        board=Board(
            "The Meadow, in inches",
            int(battle.table.width),
            int(battle.table.depth),
            pieces=list(pieces(battle)),
            tools=list(tools(battle)) if can_play else (),
        ),
        drawing=drawing(battle),
        terrain=[(piece, QUARTERS[piece.quarter - 1]) for piece in battle.terrain],
        cover={"share": 100 * battle.covered / whole, "missing": max(battle.cover_allowed[0] - battle.covered, 0)},
        quarters=QUARTERS,
        edges=EDGES,
        stages=list(Stage),
        sides=list(Side),
    )


def listed(battle: Battle, side: Side) -> list[Listed]:
    units = enumerate(battle.units_of(side), 1)
    return [Listed(unit, f"{side[0].upper()}{number}", battle.in_feature(unit)) for number, unit in units]


def army(battle: Battle, side: Side, kept: list[UnitType]) -> dict[str, Any]:
    own = battle.army(side)
    return {
        "side": side.value,
        "tribe": own.tribe,
        "types": own.types,
        "kept": [unit_type for unit_type in kept if unit_type not in own.types],
        "units": listed(battle, side),
        "spent": battle.spent(side),
        "budget": battle.budget(side),
        "spent_on_items": battle.spent_on_items(side),
        "allowance": battle.allowance(side),
        "faults": army_list.faults(battle, side),
    }


def spaces_under(area: Rectangle) -> Area:
    return Area(int(area.x) + 1, int(area.y) + 1, int(area.width), int(area.depth))


def pieces(battle: Battle) -> Iterator[Piece]:
    for piece in battle.terrain:
        text = piece.name[: int(piece.area.width * 1.3)]
        yield Piece(spaces_under(piece.area), "tile grass", piece.name, text, f"terrain-{piece.id}")
    whole_marker = Rectangle(1, 1, battle.table.width - 2, battle.table.depth - 2)
    for side in Side:
        for each in listed(battle, side):
            if (unit := each.unit).on_table and unit.at:
                # A marker is 2″ across, so the one whose corner is on column 6 has its centre 6″ in.
                x, y = whole_marker.nearest(unit.at)
                area = Area(round(x), round(y), 2, 2)
                style = "monster" if side is Side.ATTACKER else "survivor"
                yield Piece(area, f"{style} unit", unit.name, each.badge, f"unit-{unit.id}")


def tools(battle: Battle) -> Iterator[Tool]:
    if battle.stage is Stage.TERRAIN:
        for piece in battle.terrain:
            id, size = f"terrain-{piece.id}", (int(piece.area.width), int(piece.area.depth))
            yield Tool(id, "Move terrain", f"{piece.name} to", "damsel.move_terrain", {"piece": piece.id}, id, size)
    elif not battle.winner:
        deploying = battle.stage is Stage.DEPLOYMENT
        for unit in battle.units:
            if unit.stands_left:
                id, verb = f"unit-{unit.id}", f"{unit.name} to"
                in_hand = deploying and unit in battle.to_deploy[:1]
                yield Tool(id, "Place units", verb, "damsel.place", {"unit": unit.id}, id, (2, 2), in_hand=in_hand)


def drawing(battle: Battle) -> dict[str, Any]:
    """The zones and the captive, in the board's units. Its north-west corner is one space in from the origin."""

    def at(inches: float) -> str:
        return f"{(inches + 1) * CELL:g}"

    def path(area: Rectangle) -> str:
        return f"M{at(area.x)} {at(area.y)}H{at(area.east)}V{at(area.south)}H{at(area.x)}z"

    shapes: dict[str, Any] = {
        "x": at(battle.captive.x),
        "y": at(battle.captive.y),
        "defender_radius": str(DEFENDER_ZONE * CELL),
        "feature_radius": str(FEATURE_RADIUS * CELL),
        "quarters": path(battle.quarter(1)) + path(battle.quarter(3)),
        "numbers": [(number, *map(at, battle.quarter(number).centre)) for number in (1, 2, 3, 4)],
    }
    if battle.edge and battle.attacker_zone:
        shapes["attacker_zone"] = path(battle.attacker_zone)
        shapes["reinforcements"] = path(battle.table.strip(battle.edge.opposite, 0.4))
    return shapes
