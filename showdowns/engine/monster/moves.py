"""How a monster moves, is knocked back, burrows and returns to its ball."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from showdowns.engine import harm
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import BOARD, Area, Direction
from showdowns.engine.board.paths import approaches, corners_over, line_through, slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster.effects import (
    Attack,
    Burrow,
    Damage,
    Knockback,
    MoveMonster,
    ReturnToBall,
    RollBall,
    Turn,
)
from showdowns.engine.state import Option
from showdowns.engine.steps import Script
from showdowns.engine.words import Statistic

THROWN_FROM_THE_FACE = 7  # knockback


def move(fight: Fight, effect: MoveMonster, key: str) -> None:
    spaces = fight.statistic(Statistic.MOVEMENT) if effect.amount is None else int(effect.amount)
    monster, ball = fight.state.monster, fight.ball
    if not fight.on_board:
        _move_miniature(fight, replace(effect, amount=spaces), key)
    elif effect.way == "to_ball":
        if ball:
            _approach(fight, ball.area, spaces)
    elif effect.way == "towards":
        _approach(fight, fight.survivor(key).space.area, spaces)
    elif effect.way == "through":
        _travel(fight, _until_ball(fight, line_through(monster.area, fight.survivor(key).space.area), spaces))
    else:
        source = fight.survivor(key).space.area if effect.way == "away" else fight.blind_spot
        direction = collisions.away_from(source, monster.area, monster.facing if effect.way == "forward" else None)
        _travel(fight, _until_ball(fight, slide(monster.area, direction), spaces))


def _move_miniature(fight: Fight, effect: MoveMonster, key: str) -> None:
    """Only the players can see whether it gets near enough for the attack that follows."""
    text = str(effect).replace("the target", fight.survivor(key).name if key else "")
    rest = fight.state.pending[0]
    assert isinstance(rest, Script)
    melee = [step for step in rest.effects if isinstance(step, Attack) and step.reach == 1]
    if melee and not fight.confirm(f"{text} Does the monster end adjacent?"):
        fight.pop()
        fight.then(replace(rest, effects=tuple(step for step in rest.effects if step not in melee)))
    fight.say(f"{fight.sheet.name}: {text}")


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
    options = [Option(f"{place.column},{place.row}", str(place), place) for place in places]
    return places[[option.value for option in options].index(fight.break_tie(text, options))]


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
    fight.then(Script((RollBall(direction.value, "1d10"),)))


def turn(fight: Fight, effect: Turn, key: str) -> None:
    target = fight.survivor(key)
    if fight.on_board:
        fight.change_monster(facing=fight.state.monster.area.direction_to(target.space.area))
    fight.say(f"{fight.sheet.name} turns to face {target.name}.")


def knockback(fight: Fight, effect: Knockback, key: str) -> None:
    monster, spaces = fight.state.monster, int(effect.amount)
    if effect.who == "target":
        collisions.knockback(fight, key, spaces, monster.area, effect.direction)
    elif not fight.on_board:
        fight.say(f"{fight.sheet.name} suffers knockback {spaces}.")
    else:
        source = fight.survivor(key).space.area if key else monster.area
        direction = collisions.away_from(source, monster.area, effect.direction)
        route = list(islice(slide(monster.area, direction), spaces))
        places = _until_ball(fight, route, spaces)
        _travel(fight, places, monster.facing, "is knocked back")
        if len(places) < len(route):
            _jolt_ball(fight, direction)


def return_to_ball(fight: Fight, effect: ReturnToBall, key: str) -> None:
    ball, monster = fight.ball, fight.state.monster.area
    if not ball:
        fight.say("There is no ball to return to.")
        return
    if not fight.on_board:
        fight.say(str(effect))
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


def burrow(fight: Fight, effect: Burrow, key: str) -> None:
    stones = [tile for tile in fight.tiles if tile.kind.stuns_burrower]
    if fight.on_board:
        place = _surfacing_place(fight, effect, key)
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
    fight.then(Script(effect.effects, key))


def _may_stand(fight: Fight, place: Area) -> bool:
    return BOARD.encloses(place) and not any(map(place.overlaps, fight.closed_to_monster()))


def _surfacing_place(fight: Fight, effect: Burrow, key: str) -> Area:
    monster = fight.state.monster.area
    if effect.space:
        if not _may_stand(fight, monster.at(effect.space)):
            raise Illegal("The monster cannot surface off the board or under its ball.")
        return monster.at(effect.space)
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
    collisions.run_over(fight, [place], None)
    fight.then(*(Script((Damage("★"),), survivor.key) for survivor in on_top))


def _stun(fight: Fight, stone: Tile) -> None:
    fight.say(f"{fight.sheet.name} surfaces into the {stone.kind.name} and is stunned.")
    fight.change_tile(stone, None)
    fight.say(f"The {stone.kind.name} is destroyed.")
    harm.knock_down_monster(fight)
