"""Cards that put the monster or a survivor somewhere, with no way between."""

from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.paths import corners_over, reachable, slide
from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor


def may_stand(scene: Scene, place: Area) -> bool:
    return BOARD.encloses(place) and not any(map(place.overlaps, scene.closed_to_monster()))


def centre(scene: Scene) -> Area:
    size = scene.sheet.size
    return Area((BOARD.width - size) // 2 + 1, (BOARD.height - size) // 2 + 1, size, size)


def beside(scene: Scene, survivor: Survivor, *, crowding: bool) -> list[Area]:
    """The places adjacent to a survivor that cover the fewest others, or the most. The nearest comes first."""
    area, space = scene.state.monster.area, survivor.space
    corners = corners_over(area, [space.moved(side) for side in Direction]) - corners_over(area, [space])
    covered = {at: len(scene.survivors_in(at)) for at in map(area.at, sorted(corners)) if may_stand(scene, at)}
    best = (max if crowding else min)(covered.values(), default=0)
    return sorted((at for at in covered if covered[at] == best), key=lambda at: at.corner.distance(area.corner))


def at_far_edge(scene: Scene, survivor: Survivor) -> list[Area]:
    area = scene.state.monster.area
    side = max(Direction, key=lambda each: len(list(slide(survivor.space.area, each))))
    return [[area, *slide(area, side)][-1]]


def place_monster(fight: Fight, places: list[Area], facing: Survivor | None) -> None:
    places = [place for place in places if may_stand(fight, place)] or [fight.state.monster.area]
    place = fight.choose_place("Where is the monster placed?", places)
    side = place.direction_to(facing.space.area) if facing else fight.state.monster.facing
    fight.change_monster(area=place, facing=side, off_board=False)
    fight.say(f"{fight.sheet.name} is placed on {place}.")
    collisions.run_over(fight, [place], None)
    strike_tiles(fight, place, side)


def strike_tiles(fight: Fight, place: Area, heading: Direction) -> None:
    """The monster has stopped on this place, or been knocked towards it."""
    for behaviour, tile in fight.moving_tiles.items():
        if tile.area.overlaps(place):
            behaviour.struck(fight, heading)


def place_survivor(fight: Fight, survivor: Survivor, *sides: Direction, spaces: int = 1) -> None:
    """On one of these sides of the monster, so far from it, or as near to that as there is room."""
    monster, closed = fight.state.monster.area, fight.closed_to(survivor)
    wanted = [space.moved(side, spaces - 1) for side in sides for space in monster.beside(side)]
    space = min(wanted, key=lambda at: (at not in BOARD or at in closed, at.distance(survivor.space)))
    _put(fight, survivor, fight.nearest_free(survivor, space))


def stop_in_ring(fight: Fight, survivor: Survivor, ring: int) -> None:
    """A survivor who has just moved goes back to the first space of their way that lies within the ring."""
    start, monster = survivor.came_from or survivor.space, fight.state.monster.area
    closed = fight.closed_to(survivor)
    there, back = (reachable(end, BOARD.width + BOARD.height, closed) for end in (start, survivor.space))
    way = [at for at in there if at != start and there[at] + back.get(at, 0) == there.get(survivor.space)]
    if inside := [at for at in way if monster.ring(at.area) <= ring]:
        _put(fight, survivor, max(inside, key=lambda at: (monster.ring(at.area), -there[at])))


def _put(fight: Fight, survivor: Survivor, space: Space) -> None:
    if space != survivor.space or survivor.off_board:
        fight.change_survivor(survivor.key, space=space, off_board=False)
        fight.say(f"{survivor.name} is placed on {space}.")
