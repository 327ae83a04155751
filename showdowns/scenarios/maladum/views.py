"""Maladum: the encounter grid, and whatever it is waiting for."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.ledger.access import live_page
from showdowns.models import Game, LoggedMove, Rulebook, SavedProfile, Scenario
from showdowns.scenarios.maladum.rules import Encounter
from showdowns.scenarios.maladum.rules.grid import adjacent, in_range, routes, squares_between
from showdowns.scenarios.maladum.rules.state import Character, Figure, FreeAttack, Keyword, Phase, Side, SprungTrap
from showdowns.scenarios.play import find
from showdowns.views.board import Board, Piece, Shade, Tool

FEATURES = {
    "wall": ("Wall", "Wall on"),
    "pit": ("Pit", "Small Pit on"),
    "trap": ("Trap", "Trap on"),
    "floor": ("Clear", "Clear"),
}


def page(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    game = Game.under_way(scenario, Rulebook.MALADUM)
    encounter: Encounter = game.state
    kept: list[Character] = SavedProfile.things(request.user, Rulebook.MALADUM)
    active = next((figure for figure in encounter.figures if figure.id == encounter.active), None)
    acting = active if active and active.in_play and not encounter.pending and not encounter.winner else None
    board = Board(
        "The encounter grid",
        encounter.grid.width,
        encounter.grid.height,
        shades=list(threats(encounter, acting)),
        pieces=list(pieces(encounter)),
        tools=list(tools(encounter, acting, kept)) if scenario.member.can_play else (),
    )
    return live_page(
        request,
        scenario,
        "scenarios/maladum/page.html",
        game=game,
        encounter=encounter,
        board=board,
        active=active,
        options=options(encounter, acting) if acting else None,
        last_target=last_target(game, acting) if acting else None,
        question=question(encounter),
        figures=[(figure, badge(figure)) for figure in encounter.figures],
        kept=kept,
        keywords=[keyword.value for keyword in Keyword],
        phases=[phase.value for phase in Phase],
        sides=[side.value for side in Side],
    )


def badge(figure: Figure) -> str:
    """Two letters of the name's last word, or one and its number: "Example Hound 2" is H2."""
    number = figure.name.removeprefix(figure.character.name).strip()
    word = figure.character.name.split()[-1]
    return word[0] + number if number else word[:2]


def question(encounter: Encounter) -> dict[str, Any] | None:
    if not encounter.pending or encounter.winner:
        return None
    waiting = encounter.pending[0]
    figure = encounter.figure(waiting.figure)
    asked: dict[str, Any] = {"kind": waiting.kind, "figure": figure, "armour": figure.character.armour}
    if isinstance(waiting, FreeAttack):
        attacker = encounter.figure(waiting.attacker)
        armour = encounter.armour_against(attacker, figure)
        return asked | {"attacker": attacker, "opportunity": waiting.opportunity, "armour": armour}
    if isinstance(waiting, SprungTrap):
        return asked | {"trap": find(encounter.traps, waiting.trap, "trap")}
    return asked


def options(encounter: Encounter, figure: Figure) -> dict[str, Any]:
    """What the character whose turn it is can do. Enemies in range come first."""
    assert figure.at
    targets = [
        (enemy, in_range(encounter, figure, enemy.at), encounter.armour_against(figure, enemy))
        for enemy in encounter.enemies_of(figure)
    ]
    within_reach = [trap for trap in encounter.traps if squares_between(trap.at, figure.at) <= 1]
    return {
        "targets": sorted(targets, key=lambda target: not target[1]),
        "traps": within_reach if figure.side is Side.ADVENTURERS else [],
    }


def last_target(game: Game, attacker: Figure) -> Any:
    """The id of the enemy that this character attacked last, which stays its target."""
    attacks = LoggedMove.objects.filter(game=game.move.game, command__kind="Attack", command__figure=attacker.id)
    return attacks.order_by("pk").values_list("command__defender", flat=True).last()


def threats(encounter: Encounter, figure: Figure | None) -> Iterator[Shade]:
    enemies = encounter.enemies_of(figure) if figure else []
    ready = [enemy for enemy in enemies if enemy.has(Keyword.REACTIVE) and enemy.id not in encounter.reacted]
    if ready:
        squares = [square for square in encounter.grid if any(in_range(encounter, enemy, square) for enemy in ready)]
        yield Shade("danger", squares, "In a Reactive enemy’s range")


def pieces(encounter: Encounter) -> Iterator[Piece]:
    yield from (Piece(wall.area, "tile solid", "Wall") for wall in encounter.walls)
    yield from (Piece(pit.area, "tile pit", "Small Pit", "pit") for pit in encounter.pits)
    for trap in encounter.traps:
        style, side = ("trap face-down", "down") if trap.item.face_down else ("trap", "up")
        yield Piece(
            trap.at.area, f"tile {style}", f"{trap.item.name}, face {side}", "▽" if trap.item.face_down else "▲"
        )
    for figure in encounter.figures:
        if figure.in_play and figure.at:
            style = "survivor" if figure.side is Side.ADVENTURERS else "monster"
            style += " fallen" * figure.prone + " acting" * (figure.id == encounter.active)
            yield Piece(figure.at.area, style, f"{figure.name}, health {figure.health}", badge(figure), str(figure.id))


def tools(encounter: Encounter, acting: Figure | None, kept: list[Character]) -> Iterator[Tool]:
    if acting:
        legal = [] if acting.has(Keyword.IMMOBILE) else list(routes(encounter, acting, acting.character.move))
        who = {"figure": acting.id}
        yield Tool(
            f"move-{acting.id}", "Move", "Move to", "maladum.move", who, str(acting.id), legal=legal, in_hand=True
        )
        beside = [square for square in encounter.grid if adjacent(square, acting.at) and square not in encounter.walls]
        for item in acting.items:
            if item.trap:
                yield Tool(
                    f"set-{item.id}", "Set trap", "Set it on", "maladum.set_trap", who | {"item": item.id}, legal=beside
                )
    for figure in encounter.figures:
        who, id = {"figure": figure.id}, str(figure.id)
        yield Tool(f"place-{id}", "Place", f"{figure.name} to", "maladum.place", who, id)
        if figure.in_play and encounter.phase is not Phase.SETUP:
            yield Tool(f"force-{id}", "Force", f"Force {figure.name} to", "maladum.move", who | {"forced": True}, id)
    for feature, (mode, verb) in FEATURES.items():
        yield Tool(feature, mode, verb, "maladum.lay", {"feature": feature})
    for character in kept:
        yield Tool(f"add-{character.name}", "Add", f"Add {character.name} on", "maladum.add", {"name": character.name})
