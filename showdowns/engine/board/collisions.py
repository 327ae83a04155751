"""Knockback for survivors, and what happens to those in the way of something large."""

from collections.abc import Sequence

from showdowns.engine import harm
from showdowns.engine.board.geometry import BOARD, Area, Direction
from showdowns.engine.board.paths import slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.fight import Fight
from showdowns.engine.monster.effects import Damage
from showdowns.engine.state import Survivor
from showdowns.engine.steps import Script
from showdowns.engine.words import Talent

LANDED_ON = 5  # knockback


def away_from(source: Area, piece: Area, direction: Direction | None = None) -> Direction:
    """The way that a piece is pushed. One that starts at the edge and would leave the board runs along it instead:
    away from the source if it can, or else towards the longer stretch."""
    direction = direction or source.direction_to(piece)
    if BOARD.encloses(piece.moved(direction)):
        return direction

    def merit(side: Direction) -> tuple[bool, bool, int]:
        room = len(list(slide(piece, side)))
        offset = sum((own - its) * step for own, its, step in zip(piece.centre, source.centre, side.step, strict=True))
        return room > 0, offset > 0, room

    return max(direction.sideways, key=merit)


def knockback(fight: Fight, key: str, spaces: int, source: Area, direction: Direction | None = None) -> None:
    survivor = fight.survivor(key)
    if survivor.dead:
        return
    if fight.on_board:
        _fly(fight, survivor, spaces, away_from(source, survivor.space.area, direction))
    else:
        fight.say(f"{survivor.name} suffers knockback {spaces}.")
    if fight.has(survivor, Talent.MOTION_SICKNESS):
        harm.bleed(fight, key, 1)


def _fly(fight: Fight, survivor: Survivor, spaces: int, direction: Direction) -> None:
    start = space = survivor.space
    monster = fight.state.monster.area
    walls = [tile for tile in fight.tiles if tile.kind.impassable and start not in tile.area]
    wall, stopped = None, False
    passed: list[Survivor] = []
    for ahead in list(slide(start.area, direction))[:spaces]:
        wall = next((tile for tile in walls if ahead.overlaps(tile.area)), None)
        if stopped := bool(wall) or (ahead.overlaps(monster) and start not in monster):
            break
        passed += fight.survivors_in(ahead)
        space = ahead.corner
    space = fight.nearest_free(survivor, space)
    fight.change_survivor(survivor.key, space=space, hidden=False)
    into = f", into the {wall.kind.name if wall else 'monster'}" if stopped else ""
    fight.say(f"{survivor.name} is knocked back to {space}{into}.")
    if stopped or passed:
        for fallen in (survivor, *passed):
            harm.knock_down(fight, fallen.key)
    if wall and wall.kind.destructible:
        destroy(fight, wall)
        fight.then(Script((Damage(1),), survivor.key))


def destroy(fight: Fight, tile: Tile) -> None:
    if not tile.kind.indestructible:
        fight.change_tile(tile, None)
        fight.say(f"The {tile.kind.name} on {tile.area} is destroyed.")


def run_over(fight: Fight, places: Sequence[Area], heading: Direction | None) -> list[Survivor]:
    """The monster or the ball has passed these places: all in them fall, and any under the last are thrown clear."""
    struck = fight.survivors_in(*places)
    for survivor in struck:
        harm.knock_down(fight, survivor.key)
    for survivor in struck:
        if survivor.space in places[-1]:
            knockback(fight, survivor.key, LANDED_ON, places[-1], heading)
    return struck
