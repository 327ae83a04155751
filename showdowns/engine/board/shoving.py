"""Shoving an obstacle across the board, and pushing a tile that moves."""

from itertools import islice

from showdowns.engine.board import collisions
from showdowns.engine.board.behaviours import behaviour_of
from showdowns.engine.board.geometry import Direction
from showdowns.engine.board.paths import slide
from showdowns.engine.board.terrain import Tile, Trip
from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor

SHOVED_ASIDE = 7  # knockback


def shove(fight: Fight, survivor: Survivor, tile: Tile, direction: Direction) -> bool:
    """Sends an obstacle to the edge or the next obstacle. Returns whether it struck the monster."""
    if behaviour := behaviour_of(tile.kind):
        trip = behaviour.shoved(fight, tile, direction)
    else:
        route = list(slide(tile.area, direction))
        others = [other for other in fight.tiles if other.kind.obstacle and other != tile]
        clear = next((i for i, at in enumerate(route) if any(at.overlaps(o.area) for o in others)), len(route))
        places = (tile.area, *islice(route, clear))
        trip = Trip(places, meets_monster=any(at.overlaps(fight.state.monster.area) for at in places[1:]))
    struck = fight.survivors_in(*trip.places)
    fight.change_tile(tile, Tile(tile.kind, trip.end))
    fight.say(f"{survivor.name} shoves the {tile.kind.name} to {trip.end}.")
    for destroyed in trip.destroyed:
        collisions.destroy(fight, destroyed)
    for other in struck:
        collisions.knockback(fight, other.key, SHOVED_ASIDE, trip.end, direction, "collision")
    return trip.meets_monster


def push_direction(survivor: Survivor, tile: Tile) -> Direction | None:
    """Straight away from a survivor who stands beside it."""
    space = survivor.space.area
    return space.direction_to(tile.area) if space.distance(tile.area) == 1 else None


def tile_beside(scene: Scene, survivor: Survivor, direction: Direction) -> Tile | None:
    ahead = survivor.space.moved(direction)
    tiles = (tile for tile in scene.tiles if ahead in tile.area and survivor.space not in tile.area)
    return next((tile for tile in tiles if tile.kind.obstacle or tile.kind.impassable), None)


def obstacles_beside(scene: Scene, survivor: Survivor) -> dict[Direction, Tile]:
    return {side: tile for side in Direction if (tile := tile_beside(scene, survivor, side)) and tile.kind.obstacle}
