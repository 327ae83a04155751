"""A showdown as a `Board`."""

from collections.abc import Iterator

from showdowns.engine.ball import rolling
from showdowns.engine.board.geometry import BOARD
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import acts
from showdowns.engine.words import Phase
from showdowns.views.board import Board, Piece, Shade, Tool


def draw(scene: Scene, me: str = "", *, playing: bool = False) -> Board:
    """`me` is the survivor whose page this is."""
    monster = scene.state.monster
    covered = {space for tile in scene.tiles if tile.kind.obstacle for space in tile.area}
    shades = [
        Shade("view", scene.field_of_view() - covered, "Field of view"),
        Shade("blind", [space for space in scene.blind_spot if space in BOARD], "Blind spot"),
        *([Shade("legal", (), "Legal moves")] if playing and scene.state.phase is not Phase.SETUP else []),
    ]
    fallen = " fallen" * monster.knocked_down
    away = ", off the board" * monster.off_board
    pieces = [
        *(Piece.of_tile(tile, f"tile:{index}") for index, tile in enumerate(scene.tiles)),
        Piece(
            monster.area,
            f"monster{fallen}{' spent' * (monster.dead or monster.off_board)}",
            f"{scene.sheet.name}, facing {monster.facing}{', knocked down' * monster.knocked_down}{away}",
            "".join(word[0] for word in scene.sheet.name.split()[:3]),
            "monster",
            monster.facing,
        ),
        *(_figure(scene, survivor, me) for survivor in scene.state.present),
        *(_previews(scene, me) if playing else ()),
    ]
    tools = list(_tools(scene, me)) if playing else []
    return Board("The showdown board. Arrow keys move the cursor, and Enter chooses.", 22, 16, shades, pieces, tools)


def _figure(scene: Scene, survivor: Survivor, me: str) -> Piece:
    party = scene.state.survivors
    initials = survivor.name[:2]
    if sum(other.name[:2] == initials for other in party) > 1:
        initials = f"{survivor.name[:1]}{party.index(survivor) + 1}"
    words = {"survivor": True, "mine": survivor.key == me, "fallen": survivor.knocked_down, "spent": survivor.acted}
    words["target"] = survivor.key == scene.state.monster.target and scene.state.phase is Phase.MONSTER
    style = " ".join(word for word, holds in words.items() if holds)
    name = survivor.name + ", knocked down" * survivor.knocked_down
    return Piece(survivor.space.area, style, name, initials, survivor.key)


def _previews(scene: Scene, me: str) -> Iterator[Piece]:
    """The places that a question offers, by number; and where a push would leave the ball, by its spaces."""
    state = scene.state
    for number, option in enumerate(state.question.options if state.question else (), 1):
        if area := state.places.get(option.value):
            yield Piece(area, "ghost", f"Choice {number}", str(number))
    for survivor in state.living:
        if not acts.why_not(scene, survivor, "activation"):
            only_with = "" if survivor.key == (me or state.acting) else f"walk-{survivor.key}"
            for trip in {trip.end: trip for trip in rolling.pushes(scene, survivor) if trip.heading}.values():
                spaces = str(len(trip.places) - 1)
                yield Piece(trip.end, "ghost push", f"The ball, pushed {spaces}", spaces, tool=only_with)


def _tools(scene: Scene, me: str) -> Iterator[Tool]:
    state = scene.state
    dashing = next((survivor.key for survivor in state.living if survivor.extra == "movement"), "")
    if is_on := state.phase is not Phase.SETUP and not state.outcome:
        for survivor in state.living:
            may_move = not acts.why_not(scene, survivor, "movement")
            yield Tool(
                f"walk-{survivor.key}",
                "Move",
                f"Move {survivor.name} to",
                "showdown.walk",
                {"survivor": survivor.key},
                survivor.key,
                legal=scene.walks(survivor) if may_move else (),
                in_hand=may_move and survivor.key == (me or dashing or state.acting),
            )
    placeable = [
        *((survivor.key, survivor.name, survivor.space.area) for survivor in state.living),
        ("monster", "the monster", state.monster.area),
        *((f"tile:{index}", f"the {tile.name}", tile.area) for index, tile in enumerate(state.tiles)),
    ]
    for piece, name, area in placeable:
        size = area.width, area.height
        yield Tool(f"place-{piece}", "Place", f"Place {name} on", "showdown.place", {"piece": piece}, piece, size)
    if is_on and scene.sheet.keeps_terrain and not scene.sheet.runs_itself:
        size = state.monster.area.width, state.monster.area.height
        yield Tool("burrow", "Burrow", "Surface on", "showdown.effect", {"do": "burrow"}, size=size)
