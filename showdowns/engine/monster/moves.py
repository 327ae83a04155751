"""How a monster moves, turns and is knocked back."""

from collections.abc import Iterable
from itertools import islice, takewhile

from showdowns.engine.board import collisions
from showdowns.engine.board.behaviours import BEHAVIOURS
from showdowns.engine.board.geometry import Area, Direction
from showdowns.engine.board.paths import approaches, line_through, slide
from showdowns.engine.fight import Fight
from showdowns.engine.monster import placing, targeting
from showdowns.engine.pending import MonsterMove, Script
from showdowns.engine.scene import Scene


def resolve(fight: Fight, move: MonsterMove) -> None:
    if move.prevented:
        fight.change_monster(moved=0)
    elif not fight.on_board:
        _move_miniature(fight, move)
    elif move.way in ("towards", "to_terrain", *BEHAVIOURS):
        if goal := _goal(fight, move):
            _approach(fight, move, goal)
    else:
        places = _unblocked(fight, list(islice(_route(fight, move), move.spaces)))
        _travel(fight, places, move, None if move.turning else fight.state.monster.facing)


def _move_miniature(fight: Fight, move: MonsterMove) -> None:
    """Only the players can see whom it passes, and whether it gets near enough for the attack that follows."""
    if move.steps or (move.source and move.way in ("through", "forward", "onto", "past")):
        for survivor in reversed(fight.tick_survivors("Whom does the monster pass over?", fight.state.present)):
            fight.then(Script(move.steps, (survivor.key,), source=move.source))
            if move.colliding:
                collisions.collide(fight, survivor.key, (), None, None)
    if move.way == "towards" and not fight.state.monster.reaches:
        fight.change_monster(reaches="unsure")


def nearest_tile(scene: Scene, name: str) -> Area | None:
    areas = [tile.area for tile in scene.state.tiles if tile.name.casefold() == name.casefold()]
    return min(areas, key=scene.state.monster.area.distance, default=None)


def _goal(fight: Fight, move: MonsterMove) -> Area | None:
    if move.way == "towards":
        return fight.survivor(move.target).space.area
    if move.way == "to_terrain":
        return nearest_tile(fight, move.goal)
    tile = fight.moving_tiles.get(BEHAVIOURS[move.way])
    return tile.area if tile else None


def _unblocked(scene: Scene, places: list[Area]) -> list[Area]:
    """As much of a straight move as the monster can make."""
    closed = scene.closed_to_monster()
    return list(takewhile(lambda place: not any(map(place.overlaps, closed)), places))


def _route(fight: Fight, move: MonsterMove) -> Iterable[Area]:
    monster = fight.state.monster
    area, facing = monster.area, monster.facing
    target = fight.survivor(move.target).space.area if move.target else area
    match move.way:
        case "through":
            return line_through(area, target)
        case "onto" | "past":
            places = list(line_through(area, target))
            over = [at for at, place in enumerate(places) if place.overlaps(target)] or [0]
            return places[: over[0] + 1 if move.way == "onto" else over[-1] + 2]
        case "centre":
            places, centre = [area], placing.centre(fight)
            while (at := places[-1]) != centre:
                places.append(at.moved(at.corner.area.direction_to(centre.corner.area)))
            return places[1:]
        case "flee":
            return slide(area, _fleeing(fight, move))
        case "back":
            return slide(area, facing.opposite)
        case "forward":
            return slide(area, collisions.away_from(fight.blind_spot, area, facing))
    return slide(area, collisions.away_from(target, area))


def _fleeing(fight: Fight, move: MonsterMove) -> Direction:
    """The straight way that leaves it furthest from the nearest of them."""
    area, them = fight.state.monster.area, targeting.fitting(fight, move.goal) or fight.state.present

    def merit(side: Direction) -> tuple[int, int]:
        end = [area, *islice(slide(area, side), move.spaces)][-1]
        distances = [end.distance(each.space.area) for each in them]
        return min(distances, default=0), sum(distances)

    return max(Direction, key=merit)


def _approach(fight: Fight, move: MonsterMove, target: Area) -> None:
    """A shortest path, round survivors and terrain where one is as short. The controller picks where it ends."""
    start = fight.state.monster.area
    avoid = [survivor.space for survivor in fight.state.present]
    avoid += [space for tile in fight.tiles if tile.kind.destructible for space in tile.area]
    closed = [space for area in fight.closed_to_monster() for space in area]
    paths = approaches(start, target, move.spaces, closed, avoid)
    routes = [_keeping_gap(fight, [start.at(corner) for corner in path], target, move.gap) for path in paths]
    ends = [route[-1] if route else start for route in routes]
    end = fight.choose_place("Where does the monster end its move?", ends)
    _travel(fight, routes[ends.index(end)], move, end.direction_to(target))


def _keeping_gap(fight: Fight, route: list[Area], target: Area, gap: int) -> list[Area]:
    """It stops short of its target, or steps back from one that is too near."""
    start = fight.state.monster.area
    if not gap:
        return route
    if (distance := start.distance(target)) > gap:
        return [place for place in route if place.distance(target) > gap]
    return _unblocked(fight, list(islice(slide(start, target.direction_to(start)), gap + 1 - distance)))


def _travel(fight: Fight, places: list[Area], move: MonsterMove, facing: Direction | None, verb: str = "moves") -> None:
    """It faces the way it went, unless told otherwise."""
    start = fight.state.monster.area
    if not places:
        fight.change_monster(facing=facing or fight.state.monster.facing, moved=0)
        return
    heading = [start, *places][-2].direction_to(places[-1])
    fight.change_monster(area=places[-1], facing=facing or heading, moved=len(places))
    fight.say(f"{fight.sheet.name} {verb} to {places[-1]}.")
    for tile in fight.tiles:
        if tile.kind.destructible and any(map(tile.area.overlaps, places)):
            collisions.destroy(fight, tile)
    passed = fight.survivors_in(*places)
    collisions.run_over(fight, places if move.colliding else places[-1:], heading)
    if move.steps:
        them = [each for each in passed if move.colliding or each.space not in places[-1]]
        fight.then(*(Script(move.steps, (each.key,), source=move.source) for each in them))
    placing.strike_tiles(fight, places[-1], heading)


def turn(fight: Fight, key: str, to: str) -> None:
    area = fight.state.monster.area
    if to == "furthest_edge":
        facing, words = max(Direction, key=lambda side: len(list(slide(area, side)))), "to face the furthest edge"
    else:
        target = fight.survivor(key)
        facing = area.direction_to(target.space.area)
        facing, words = (facing, "to face") if to == "target" else (facing.opposite, "its back on")
        words += f" {target.name}"
    if fight.on_board:
        fight.change_monster(facing=facing)
    fight.say(f"{fight.sheet.name} turns {words}.")


def knockback(fight: Fight, spaces: int, direction: Direction | None, key: str) -> None:
    monster = fight.state.monster
    if not fight.on_board:
        fight.say(f"{fight.sheet.name} suffers knockback {spaces}.")
        return
    source = fight.survivor(key).space.area if key else monster.area
    direction = collisions.away_from(source, monster.area, direction)
    route = list(islice(slide(monster.area, direction), spaces))
    places = _unblocked(fight, route)
    _travel(fight, places, MonsterMove("away", spaces), monster.facing, "is knocked back")
    if len(places) < len(route):
        placing.strike_tiles(fight, route[len(places)], direction)
