"""A monster that goes under the board, and comes up elsewhere."""

from campaigns.language.steps.base import Steps, parse
from showdowns.engine.board import collisions
from showdowns.engine.board.geometry import Area, Space
from showdowns.engine.board.paths import corners_over
from showdowns.engine.board.terrain import Tile
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.monster.placing import may_stand
from showdowns.engine.pending import Script
from showdowns.engine.survivors import harm

THROWN_FROM_THE_FACE = 7  # knockback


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


def _surfacing_place(fight: Fight, space: Space | None, key: str) -> Area:
    monster = fight.state.monster.area
    if space:
        if not may_stand(fight, monster.at(space)):
            raise Illegal("The monster cannot surface off the board or under the terrain that it keeps.")
        return monster.at(space)
    places = [monster.at(corner) for corner in sorted(corners_over(monster, [fight.survivor(key).space]))]
    return fight.choose_place(
        "Where does the monster surface?", [p for p in places if may_stand(fight, p)] or [monster]
    )


def _surface_into_stone(fight: Fight, stone: Tile, aimed_at: Area) -> None:
    """Burrow has no effect, and the monster lies stunned where the stone was."""
    on_top = fight.survivors_in(stone.area)
    places = [place for corner in stone.area if may_stand(fight, place := aimed_at.at(corner))] or [aimed_at]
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
