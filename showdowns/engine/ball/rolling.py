"""How the ball rolls, and how its keeper returns to it."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.language.steps.base import Steps
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import BOARD, Area, Direction
from showdowns.engine.board.paths import line_through, slide
from showdowns.engine.board.shoving import push_direction
from showdowns.engine.board.terrain import Tile, Trip
from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor

LONGEST_PUSH = 5


def ball_of(scene: Scene) -> Tile | None:
    return next((tile for tile in scene.tiles if tile.kind.rolls), None)


def trace(scene: Scene, ball: Tile, route: Iterable[Area], spaces: int, stop_beside: Area | None = None) -> Trip:
    """A ball that starts under a monster rolls at least until it is clear."""
    monster, places = scene.state.monster.area, [ball.area]
    standing = [tile for tile in scene.tiles if tile.area != ball.area or tile.kind != ball.kind]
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


def pushes(scene: Scene, survivor: Survivor) -> list[Trip]:
    """What a push would do on each result of the d5."""
    ball = ball_of(scene)
    if not ball or not (direction := push_direction(survivor, ball)):
        return []
    return [trace(scene, ball, slide(ball.area, direction), spaces) for spaces in range(1, LONGEST_PUSH + 1)]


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


def return_to_ball(fight: Fight) -> None:
    ball, monster = ball_of(fight), fight.state.monster.area
    if not ball:
        fight.say("There is no ball to return to.")
        return
    sides = {_against(ball.area, monster, side): side for side in Direction}
    places = [place for place in sides if BOARD.encloses(place)]
    places.sort(key=lambda place: (len(fight.survivors_in(place)), place.corner.distance(monster.corner)))
    place = fight.choose_place("On which side of the ball does the monster land?", places)
    fight.change_monster(area=place, facing=sides[place])
    fight.say(f"{fight.sheet.name} lands on {place}, with the ball behind it.")
    collisions.run_over(fight, [place], sides[place])


def _against(ball: Area, monster: Area, side: Direction) -> Area:
    column = min(ball.column, BOARD.last_column - monster.width + 1)
    row = min(ball.row, BOARD.last_row - monster.height + 1)
    column = {Direction.WEST: ball.column - monster.width, Direction.EAST: ball.last_column + 1}.get(side, column)
    row = {Direction.NORTH: ball.row - monster.height, Direction.SOUTH: ball.last_row + 1}.get(side, row)
    return replace(monster, column=column, row=row)
