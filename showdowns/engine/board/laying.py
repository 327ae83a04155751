"""Putting pieces and terrain on the board by hand, with no collision."""

from collections import Counter

from showdowns.engine.board.behaviours import behaviour_of
from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.board.terrain import Tile
from showdowns.engine.commands import AddTerrain, DrawTerrain, Face, Place, RemoveTerrain
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.sheets import Placed

MOST_TILES = 40


def place(fight: Fight, command: Place) -> None:
    if command.piece == "monster":
        area = fight.state.monster.area.at(command.to)
        _check_room(area, [*fight.closed_to_monster(), *(survivor.space.area for survivor in fight.state.present)])
        fight.change_monster(area=area)
        fight.say(f"{fight.sheet.name} is placed on {area}.")
    elif command.piece.startswith("tile:"):
        tile = _tile(fight, command.piece)
        moved = Tile(tile.kind, (tile.area.turned() if command.turned else tile.area).at(command.to))
        fight.change_tile(tile, moved)
        _check_tile(fight, moved)
        fight.say(f"The {tile.kind.name} is placed on {moved.area}.")
    else:
        survivor = fight.change_survivor(command.piece, space=command.to)
        _check_room(command.to.area, [space.area for space in fight.closed_to(survivor)])
        fight.say(f"{survivor.name} is placed on {command.to}.")


def _tile(fight: Fight, piece: str) -> Tile:
    tiles = {f"tile:{index}": tile for index, tile in enumerate(fight.tiles)}
    if piece not in tiles:
        raise Illegal("That terrain is no longer on the board.")
    return tiles[piece]


def _check_room(area: Area, taken: list[Area]) -> None:
    if not BOARD.encloses(area):
        raise Illegal(f"{area} is off the board.")
    if any(map(area.overlaps, taken)):
        raise Illegal(f"{area} is not free.")


def _check_tile(fight: Fight, tile: Tile) -> None:
    others = fight.tiles
    others.remove(tile)
    taken = [other.area for other in others]
    if tile.kind.impassable and not tile.kind.climbable:
        taken += [survivor.space.area for survivor in fight.state.present]
    _check_room(tile.area, [*taken, fight.state.monster.area] if behaviour_of(tile.kind) else taken)


def face(fight: Fight, command: Face) -> None:
    fight.change_monster(facing=command.direction)
    fight.say(f"{fight.sheet.name} faces {command.direction}.")


def add_terrain(fight: Fight, command: AddTerrain) -> None:
    add(fight, command.name, command.to)


def add(fight: Fight, name: str, to: Space | None = None) -> None:
    kind = fight.setup.terrain.get(name)
    if not kind:
        raise Illegal(f"No terrain is called “{name}”.")
    if (behaviour := behaviour_of(kind)) and behaviour in fight.moving_tiles:
        raise Illegal(f"There is already a {behaviour.noun} on the board.")
    area: Area | None = kind.at(*(to or Space(2, 2))).area
    if area and not to:
        area = next(fight.open_ground(area), None)
    if not area or len(fight.state.tiles) >= MOST_TILES:
        raise Illegal("The board has no room for more terrain.")
    fight.change(tiles=(*fight.state.tiles, Placed(kind.name, area)))
    _check_tile(fight, Tile(kind, area))
    fight.say(f"{kind.name} is set up{f' on {area}' if fight.on_board else ''}.")


def draw_terrain(fight: Fight, command: DrawTerrain) -> None:
    """Its tiles go on open ground at random. Their card says where they may lie, so the players can move them."""
    left = list((Counter(fight.setup.terrain_deck) - Counter(fight.state.terrain_drawn)).elements())
    left = [name for name in left if behaviour_of(fight.setup.terrain[name]) not in fight.moving_tiles]
    if not left or command.name not in ("", *left):
        raise Illegal(f"The terrain deck has no {command.name or 'card'} left.")
    kind = fight.setup.terrain[command.name or fight.dice.pick(left)]
    fight.change(
        terrain_drawn=(*fight.state.terrain_drawn, kind.name), terrain_to_draw=max(fight.state.terrain_to_draw - 1, 0)
    )
    for _ in range(kind.tiles):
        place = next(fight.open_ground(kind.at(*fight.dice.pick(list(BOARD))).area), None)
        add(fight, kind.name, place.corner if place else None)


def remove_terrain(fight: Fight, command: RemoveTerrain) -> None:
    tile = _tile(fight, command.piece)
    if command.name not in ("", tile.kind.name):
        raise Illegal("That terrain is no longer on the board.")
    fight.change_tile(tile, None)
    fight.say(f"The {tile.kind.name} is archived.")
