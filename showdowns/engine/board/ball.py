"""The ball, and shoving it or any other obstacle."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from campaigns.language.steps.base import Steps, parse
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import Area, Direction
from showdowns.engine.board.paths import line_through, slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor

LONGEST_PUSH = 5
SHOVED_ASIDE = 7  # knockback


@dataclass(frozen=True)
class Trip:
    """Where a roll would take the ball. The board's preview and the roll itself both follow it."""

    places: tuple[Area, ...]  # its start, and then each step
    destroyed: tuple[Tile, ...] = ()
    stopped_by: str = ""
    meets_monster: bool = False

    @property
    def end(self) -> Area:
        return self.places[-1]

    @property
    def heading(self) -> Direction | None:
        return self.places[-2].direction_to(self.end) if len(self.places) > 1 else None


def trace(scene: Scene, ball: Tile, route: Iterable[Area], spaces: int, stop_beside: Area | None = None) -> Trip:
    """A ball that starts under a monster rolls at least until it is clear."""
    monster, places = scene.state.monster.area, [ball.area]
    standing = [tile for tile in scene.tiles if tile != ball]
    destroyed: list[Tile] = []
    for ahead in route:
        underneath = places[-1].overlaps(monster)
        arrived = len(places) > spaces or (stop_beside is not None and places[-1].distance(stop_beside) <= 1)
        if arrived and not underneath:
            break
        if ahead.overlaps(monster) and not underneath:
            return Trip(tuple(places), tuple(destroyed), "the monster", meets_monster=True)
        met = [tile for tile in standing if ahead.overlaps(tile.area) and tile not in destroyed]
        walls = [tile for tile in met if tile.kind.impassable or tile.kind.indestructible]
        destroyed += [tile for tile in walls or met if not tile.kind.indestructible]
        if walls:
            return Trip(tuple(places), tuple(destroyed), f"the {walls[0].kind.name}")
        places.append(ahead)
    else:
        return Trip(tuple(places), tuple(destroyed), "the edge" if len(places) <= spaces else "")
    return Trip(tuple(places), tuple(destroyed))


def push_direction(scene: Scene, survivor: Survivor) -> Direction | None:
    """Straight away from a survivor who stands beside the ball."""
    ball, space = scene.ball, survivor.space.area
    return space.direction_to(ball.area) if ball and space.distance(ball.area) == 1 else None


def pushes(scene: Scene, survivor: Survivor) -> list[Trip]:
    """What a push would do on each result of the d5."""
    ball, direction = scene.ball, push_direction(scene, survivor)
    if not ball or not direction:
        return []
    return [trace(scene, ball, slide(ball.area, direction), spaces) for spaces in range(1, LONGEST_PUSH + 1)]


def set_rolling(fight: Fight, direction: Direction, dice: str, roller: str = "") -> None:
    fight.then(Script(parse([{"do": "roll_ball", "way": direction.value, "amount": dice}]), holder=roller))


def roll(fight: Fight, ball: Tile, way: str, spaces: int, key: str, steps: Steps) -> None:
    _travel(fight, ball, _aim(fight, ball, way, spaces, key), steps)


def _aim(scene: Scene, ball: Tile, way: str, spaces: int, key: str) -> Trip:
    if way in tuple(Direction):
        return trace(scene, ball, slide(ball.area, Direction(way)), spaces)
    target = scene.state.monster.area if way == "home" else scene.survivor(key).space.area
    return trace(scene, ball, line_through(ball.area, target), spaces, None if way == "through" else target)


def _travel(fight: Fight, ball: Tile, trip: Trip, steps: Steps) -> None:
    stopped = f", stopped by {trip.stopped_by}" if trip.stopped_by else ""
    fight.say(f"The ball {f'rolls to {trip.end}' if trip.heading else 'does not move'}{stopped}.")
    for tile in trip.destroyed:
        collisions.destroy(fight, tile)
    end = trip.end
    if end.overlaps(fight.state.monster.area):
        end = next(fight.open_ground(end, ball), end)
        fight.say(f"It cannot stay under the monster, and comes to rest on {end}.")
    fight.change_tile(ball, Tile(ball.kind, end))
    collisions.run_over(fight, [*trip.places[1:], end], trip.heading, steps)


def shove(fight: Fight, survivor: Survivor, tile: Tile, direction: Direction) -> bool:
    """Sends an obstacle to the edge or the next obstacle. Returns whether it struck the monster.

    The ball keeps its own rules, so it stops against the monster that it strikes.
    """
    if tile.kind.rolls:
        trip = trace(fight, tile, slide(tile.area, direction), spaces=99)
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


def tile_beside(scene: Scene, survivor: Survivor, direction: Direction) -> Tile | None:
    ahead = survivor.space.moved(direction)
    tiles = (tile for tile in scene.tiles if ahead in tile.area and survivor.space not in tile.area)
    return next((tile for tile in tiles if tile.kind.obstacle or tile.kind.impassable), None)


def obstacles_beside(scene: Scene, survivor: Survivor) -> dict[Direction, Tile]:
    return {side: tile for side in Direction if (tile := tile_beside(scene, survivor, side)) and tile.kind.obstacle}
