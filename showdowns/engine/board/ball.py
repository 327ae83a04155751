"""The ball: terrain that rolls. Its rules are here, and the steps with which cards move it are in `verbs/ball.py`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.language.steps.base import Steps, parse
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import BOARD, Area, Direction
from showdowns.engine.board.paths import line_through, slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor

LONGEST_PUSH = 5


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


def short_of_it(scene: Scene, places: list[Area]) -> list[Area]:
    """As much of a straight move as the ball lets its keeper make."""
    closed = scene.closed_to_monster()
    return places[: next((i for i, at in enumerate(places) if any(map(at.overlaps, closed))), len(places))]


def jolt(fight: Fight, direction: Direction) -> None:
    fight.say(f"{fight.sheet.name} strikes the ball.")
    set_rolling(fight, direction, "1d10")


def clear_from_monster(fight: Fight, heading: Direction) -> None:
    """A monster that has stopped on the ball sends it on."""
    if fight.ball and fight.ball.area.overlaps(fight.state.monster.area):
        jolt(fight, heading)


def push(fight: Fight, survivor: Survivor) -> None:
    if direction := push_direction(fight, survivor):
        fight.say(f"{survivor.name} pushes the ball {direction}.")
        set_rolling(fight, direction, f"1d{LONGEST_PUSH}", roller=survivor.key)


def return_to_ball(fight: Fight) -> None:
    ball, monster = fight.ball, fight.state.monster.area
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
