"""How a monster moves, is knocked back, burrows and returns to its ball."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from campaigns.language.questions import Option
from campaigns.language.steps.base import Steps, parse
from showdowns.engine.board import collisions
from showdowns.engine.board.ball import set_rolling
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.paths import approaches, corners_over, line_through, slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.pending import Script
from showdowns.engine.survivors import harm

THROWN_FROM_THE_FACE = 7  # knockback


def move(fight: Fight, way: str, spaces: int, key: str) -> None:
    monster, ball = fight.state.monster, fight.ball
    if way == "to_ball":
        if ball:
            _approach(fight, ball.area, spaces)
    elif way == "towards":
        _approach(fight, fight.survivor(key).space.area, spaces)
    elif way == "through":
        _travel(fight, _until_ball(fight, line_through(monster.area, fight.survivor(key).space.area), spaces))
    else:
        source = fight.survivor(key).space.area if way == "away" else fight.blind_spot
        direction = collisions.away_from(source, monster.area, monster.facing if way == "forward" else None)
        _travel(fight, _until_ball(fight, slide(monster.area, direction), spaces))


def _approach(fight: Fight, target: Area, spaces: int) -> None:
    """A shortest path, round survivors and terrain where one is as short. The controller picks where it ends."""
    start = fight.state.monster.area
    avoid = [survivor.space for survivor in fight.state.living]
    avoid += [space for tile in fight.tiles if tile.kind.destructible for space in tile.area]
    closed = [space for area in fight.closed_to_monster() for space in area]
    routes = [[start.at(corner) for corner in path] for path in approaches(start, target, spaces, closed, avoid)]
    ends = [route[-1] if route else start for route in routes]
    route = routes[ends.index(_choose_place(fight, "Where does the monster end its move?", ends))]
    end = route[-1] if route else start
    _travel(fight, route, facing=end.direction_to(target))


def _choose_place(fight: Fight, text: str, places: Sequence[Area]) -> Area:
    named = {f"{place.column},{place.row}": place for place in places}
    return named[fight.break_tie(text, [Option(name, str(place)) for name, place in named.items()], named)]


def _until_ball(fight: Fight, route: Iterable[Area], spaces: int) -> list[Area]:
    places, closed = list(islice(route, spaces)), fight.closed_to_monster()
    return places[: next((i for i, at in enumerate(places) if any(map(at.overlaps, closed))), len(places))]


def _travel(fight: Fight, places: list[Area], facing: Direction | None = None, verb: str = "moves") -> None:
    """It faces the way it went, unless told otherwise."""
    start = fight.state.monster.area
    if not places:
        fight.change_monster(facing=facing or fight.state.monster.facing)
        return
    heading = [start, *places][-2].direction_to(places[-1])
    fight.change_monster(area=places[-1], facing=facing or heading)
    fight.say(f"{fight.sheet.name} {verb} to {places[-1]}.")
    for tile in fight.tiles:
        if tile.kind.destructible and any(map(tile.area.overlaps, places)):
            collisions.destroy(fight, tile)
    collisions.run_over(fight, places, heading)
    if (ball := fight.ball) and ball.area.overlaps(places[-1]):
        _jolt_ball(fight, heading)


def _jolt_ball(fight: Fight, direction: Direction) -> None:
    fight.say(f"{fight.sheet.name} strikes the ball.")
    set_rolling(fight, direction, "1d10")


def turn(fight: Fight, key: str) -> None:
    target = fight.survivor(key)
    if fight.on_board:
        fight.change_monster(facing=fight.state.monster.area.direction_to(target.space.area))
    fight.say(f"{fight.sheet.name} turns to face {target.name}.")


def knockback(fight: Fight, spaces: int, direction: Direction | None, key: str) -> None:
    monster = fight.state.monster
    if not fight.on_board:
        fight.say(f"{fight.sheet.name} suffers knockback {spaces}.")
    else:
        source = fight.survivor(key).space.area if key else monster.area
        direction = collisions.away_from(source, monster.area, direction)
        route = list(islice(slide(monster.area, direction), spaces))
        places = _until_ball(fight, route, spaces)
        _travel(fight, places, monster.facing, "is knocked back")
        if len(places) < len(route):
            _jolt_ball(fight, direction)


def return_to_ball(fight: Fight) -> None:
    ball, monster = fight.ball, fight.state.monster.area
    if not ball:
        fight.say("There is no ball to return to.")
        return
    sides = {_against(ball.area, monster, side): side for side in Direction}
    places = [place for place in sides if BOARD.encloses(place)]
    places.sort(key=lambda place: (len(fight.survivors_in(place)), place.corner.distance(monster.corner)))
    place = _choose_place(fight, "On which side of the ball does the monster land?", places)
    fight.change_monster(area=place, facing=sides[place])
    fight.say(f"{fight.sheet.name} lands on {place}, with the ball behind it.")
    collisions.run_over(fight, [place], sides[place])


def _against(ball: Area, monster: Area, side: Direction) -> Area:
    column = min(ball.column, BOARD.last_column - monster.width + 1)
    row = min(ball.row, BOARD.last_row - monster.height + 1)
    column = {Direction.WEST: ball.column - monster.width, Direction.EAST: ball.last_column + 1}.get(side, column)
    row = {Direction.NORTH: ball.row - monster.height, Direction.SOUTH: ball.last_row + 1}.get(side, row)
    return replace(monster, column=column, row=row)


def burrow(fight: Fight, space: Space | None, steps: Steps, key: str) -> None:
    stones = [tile for tile in fight.tiles if tile.kind.stuns_burrower]
    if fight.on_board:
        place = _surfacing_place(fight, space, key)
        stone = next((tile for tile in stones if tile.area.overlaps(place)), None)
        if stone:
            _surface_into_stone(fight, stone, place)
            return
        fight.change_monster(area=place)
        fight.say(f"{fight.sheet.name} burrows, and surfaces on {place}.")
        collisions.run_over(fight, [place], None)
    elif stones and fight.confirm(f"Does the monster surface into the {stones[0].kind.name}?"):
        _stun(fight, stones[0])
        fight.say(f"Anyone on it suffers {fight.sheet.level} damage and knockback {THROWN_FROM_THE_FACE}, and falls.")
        return
    else:
        fight.say(f"{fight.sheet.name} burrows.")
    fight.then(Script(steps, (key,) if key else ()))


def _may_stand(fight: Fight, place: Area) -> bool:
    return BOARD.encloses(place) and not any(map(place.overlaps, fight.closed_to_monster()))


def _surfacing_place(fight: Fight, space: Space | None, key: str) -> Area:
    monster = fight.state.monster.area
    if space:
        if not _may_stand(fight, monster.at(space)):
            raise Illegal("The monster cannot surface off the board or under its ball.")
        return monster.at(space)
    places = [monster.at(corner) for corner in sorted(corners_over(monster, [fight.survivor(key).space]))]
    return _choose_place(
        fight, "Where does the monster surface?", [p for p in places if _may_stand(fight, p)] or [monster]
    )


def _surface_into_stone(fight: Fight, stone: Tile, aimed_at: Area) -> None:
    """Burrow has no effect, and the monster lies stunned where the stone was."""
    on_top = fight.survivors_in(stone.area)
    places = [place for corner in stone.area if _may_stand(fight, place := aimed_at.at(corner))] or [aimed_at]
    place = min(places, key=lambda p: (not stone.area.encloses(p), p.corner.distance(aimed_at.corner)))
    fight.change_monster(area=place)
    _stun(fight, stone)
    for survivor in on_top:
        harm.knock_down(fight, survivor.key)
        collisions.knockback(fight, survivor.key, THROWN_FROM_THE_FACE, place)
    for survivor in fight.survivors_in(place):
        if survivor not in on_top:
            collisions.collide(fight, survivor.key, [place], None, None)
    fight.then(*(Script(parse([{"do": "damage", "amount": "★"}]), (survivor.key,)) for survivor in on_top))


def _stun(fight: Fight, stone: Tile) -> None:
    fight.say(f"{fight.sheet.name} surfaces into the {stone.kind.name} and is stunned.")
    fight.change_tile(stone, None)
    fight.say(f"The {stone.kind.name} is destroyed.")
    wounds.knock_down(fight)
