"""Knockback for survivors, and what happens to those in the way of something large."""

from collections.abc import Sequence

from campaigns.language.steps.base import Steps, parse
from showdowns.engine import moments
from showdowns.engine.board.geometry import BOARD, Area, Direction
from showdowns.engine.board.paths import slide
from showdowns.engine.board.terrain import Tile
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Collision, Flight, Occasion, Script
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import harm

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


def knockback(
    fight: Fight, key: str, spaces: int, source: Area, direction: Direction | None = None, *about: str
) -> None:
    survivor = fight.survivor(key)
    if survivor.dead or survivor.off_board:
        return
    view = fight.view(survivor, Occasion(about=about))
    if card := view.immune("knockback"):
        fight.say(f"{survivor.name} suffers no knockback, because of {card}.")
        step_aside(fight, key)
    else:
        spaces = max(view.total("knockback", spaces).value, 0)
        moments.before(fight, Flight(key, spaces, source, direction), "knockback", key, about=about, amount=spaces)


def resolve_knockback(fight: Fight, step: Flight) -> None:
    survivor = fight.survivor(step.survivor)
    if step.prevented or survivor.dead:
        step_aside(fight, survivor.key)
    elif fight.on_board:
        _fly(fight, survivor, step.spaces, away_from(step.source, survivor.space.area, step.direction))
    else:
        fight.say(f"{survivor.name} suffers knockback {step.spaces}.")


def step_aside(fight: Fight, key: str, path: Sequence[Area] = ()) -> None:
    """One who is not thrown clear still cannot stay under the monster or a tile."""
    survivor = fight.survivor(key)
    if fight.on_board and not (survivor.dead or survivor.off_board):
        space = fight.nearest_free(survivor, survivor.space, avoid=[space for area in path for space in area])
        if space != survivor.space:
            fight.change_survivor(key, space=space)
            fight.say(f"{survivor.name} is placed on {space}.")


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
    fight.change_survivor(survivor.key, space=space, hidden=survivor.hidden and not fight.in_cover(survivor))
    into = f", into the {wall.kind.name if wall else 'monster'}" if stopped else ""
    fight.say(f"{survivor.name} is knocked back to {space}{into}.")
    if stopped or passed:
        for fallen in (survivor, *passed):
            harm.knock_down(fight, fallen.key, "collision")
    if wall and wall.kind.destructible:
        destroy(fight, wall)
        fight.soon(Script(parse([{"do": "damage", "cause": "collision"}]), (survivor.key,)))


def destroy(fight: Fight, tile: Tile) -> None:
    if not tile.kind.indestructible:
        fight.change_tile(tile, None)
        fight.say(f"The {tile.kind.name} on {tile.area} is destroyed.")


def run_over(fight: Fight, places: Sequence[Area], heading: Direction | None, steps: Steps | None = None) -> None:
    """The monster has passed these places, or else a tile, which comes with steps for those whom it strikes."""
    for survivor in fight.survivors_in(*places):
        collide(fight, survivor.key, places, heading, steps)


def collide(fight: Fight, key: str, places: Sequence[Area], heading: Direction | None, steps: Steps | None) -> None:
    about = ("collision", "monster collision") if steps is None else ("collision",)
    moments.before(fight, Collision(key, tuple(places), heading, about, steps or ()), "collision", key, about=about)


def resolve_collision(fight: Fight, step: Collision) -> None:
    """The survivor falls, and is thrown clear if it has stopped on them."""
    key = step.survivor
    if step.prevented:
        step_aside(fight, key, step.path)
        return
    harm.knock_down(fight, key, *step.about)
    if step.path and fight.survivor(key).space in step.path[-1]:
        knockback(fight, key, LANDED_ON, step.path[-1], step.heading, *step.about)
    if step.steps:
        fight.soon(Script(step.steps, (key,)))
