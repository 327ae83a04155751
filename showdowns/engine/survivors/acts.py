"""A survivor's act: one movement and one activation, in either order."""

from typing import Literal

from showdowns.engine import harm
from showdowns.engine.board import ball
from showdowns.engine.board.geometry import BOARD, Direction
from showdowns.engine.board.terrain import Tile
from showdowns.engine.commands import Activate, EndAct, Strike, Walk
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster.effects import RollBall
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Weapon
from showdowns.engine.state import Survivor
from showdowns.engine.steps import RollToHit, Script
from showdowns.engine.survivors.numbers import out_of_reach
from showdowns.engine.words import Attribute, Phase, Talent

Part = Literal["movement", "activation"]


def why_not(scene: Scene, survivor: Survivor, part: Part) -> str | None:
    """What keeps a survivor from spending this now."""
    state = scene.state
    if survivor.dead:
        return f"{survivor.name} is dead."
    if survivor.knocked_down:
        return f"{survivor.name} is knocked down."
    if survivor.extra == part and not scene.attacking(survivor):
        return None
    if state.question:
        return f"A question is waiting: {state.question.text}"
    if scene.on_board and (hasty := next((other for other in state.living if other.extra), None)):
        return f"{hasty.name} must use the extra {hasty.extra} at once."
    if state.phase is not Phase.SURVIVORS:
        return "It is not the survivors’ turn."
    if survivor.acted:
        return f"{survivor.name} has acted this round."
    if survivor.moved if part == "movement" else survivor.activated:
        return f"{survivor.name} has spent this act’s {part}."
    return None


def why_not_strike(scene: Scene, survivor: Survivor, weapon: Weapon) -> str | None:
    if reason := why_not(scene, survivor, "activation"):
        return reason
    if weapon not in scene.weapons(survivor):
        return f"{survivor.name} has lost {weapon.name}."
    if "two-handed" in weapon.keywords and scene.forbidden(survivor, "activate_two_handed_weapons"):
        return f"{survivor.name} cannot hold a two-handed weapon."
    if weapon.strength >= 2 and scene.forbidden(survivor, "activate_two_plus_str_gear"):
        return f"{survivor.name} cannot wield gear with 2 or more strength."
    if weapon.rating("cumbersome") and (survivor.moved or survivor.acted or scene.state.phase is not Phase.SURVIVORS):
        return f"{weapon.name} is Cumbersome, and takes a movement too."
    return out_of_reach(scene, survivor, weapon)


def _living(fight: Fight, key: str) -> Survivor:
    survivor = fight.survivor(key)
    if survivor.dead:
        raise Illegal(f"{survivor.name} is dead.")
    return survivor


def _spend(fight: Fight, key: str, part: Part) -> None:
    """Survivors act one by one, so beginning an act ends the last one's."""
    if fight.survivor(key).extra == part:
        fight.change_survivor(key, extra="")
        return
    if fight.state.acting != key:
        if fight.state.acting:
            fight.change_survivor(fight.state.acting, acted=True)
        fight.change(acting=key)
        fight.change_survivor(key, blocking=0)
    survivor = fight.change_survivor(key, **{"moved" if part == "movement" else "activated": True})
    if survivor.moved and survivor.activated:
        fight.change_survivor(key, acted=True)
        fight.change(acting="")


def end_act(fight: Fight, command: EndAct) -> None:
    survivor = _living(fight, command.survivor)
    if survivor.extra and fight.on_board:
        fight.change_survivor(survivor.key, extra="")
        fight.say(f"{survivor.name} gives up the extra {survivor.extra}.")
        return
    fight.forbid(None if fight.state.phase is Phase.SURVIVORS else "It is not the survivors’ turn.")
    began = survivor.moved or survivor.activated
    fight.change_survivor(survivor.key, acted=True, extra="", blocking=survivor.blocking if began else 0)
    if fight.state.acting == survivor.key:
        fight.change(acting="")
    fight.say(f"{survivor.name} has acted.")


def walk(fight: Fight, command: Walk) -> None:
    survivor = _living(fight, command.survivor)
    if not fight.on_board:
        raise Illegal("This showdown is played with miniatures, so move yours on the table.")
    if command.to not in BOARD or command.to in fight.closed_to(survivor) or command.to == survivor.space:
        raise Illegal(f"{command.to} is not a free space on the board.")
    fight.forbid(why_not(fight, survivor, "movement"))
    if command.to not in fight.walks(survivor):
        fight.forbid(
            f"{survivor.name} cannot reach {command.to} with movement {fight.attribute(survivor, Attribute.MOVEMENT)}."
        )
    _spend(fight, survivor.key, "movement")
    in_cover = any(tile.kind.hides and command.to in tile.area for tile in fight.tiles_under(survivor))
    fight.change_survivor(survivor.key, space=command.to, hidden=survivor.hidden and in_cover)
    fight.say(f"{survivor.name} moves to {command.to}.")


def strike(fight: Fight, command: Strike) -> None:
    survivor = _living(fight, command.survivor)
    weapon = fight.weapon(survivor, command.weapon)
    fight.forbid(reason := why_not_strike(fight, survivor, weapon))
    _spend(fight, survivor.key, "activation")
    if weapon.rating("cumbersome"):
        _spend(fight, survivor.key, "movement")
    fight.change_survivor(survivor.key, hidden=False)
    fight.say(f"{survivor.name} attacks with {weapon.name}.")
    fight.then(RollToHit(survivor.key, weapon.name, command.blind_spot, anyway=bool(reason)))


def tile_beside(scene: Scene, survivor: Survivor, direction: Direction) -> Tile | None:
    ahead = survivor.space.moved(direction)
    tiles = (tile for tile in scene.tiles if ahead in tile.area and survivor.space not in tile.area)
    return next((tile for tile in tiles if tile.kind.obstacle or tile.kind.impassable), None)


def uses(scene: Scene, survivor: Survivor) -> list[tuple[str, Activate]]:
    """What a survivor could activate where they stand, apart from weapons, each with a label."""
    key, found = survivor.key, []
    if block := scene.fighter(key).block:
        found.append((f"Block {block}", Activate(key, "block")))
    can_shove = scene.has(survivor, Talent.BEETLE_STRENGTH) and not survivor.shoved
    if not scene.on_board:
        if can_shove:
            found.append(("Beetle Strength: wounds", Activate(key, "shove", wounds=True)))
            found.append(("Beetle Strength: misses", Activate(key, "shove")))
        return found
    if any(tile.kind.hides for tile in scene.tiles_under(survivor)) and not survivor.hidden:
        found.append(("Hide", Activate(key, "hide")))
    if direction := ball.push_direction(scene, survivor):
        found.append((f"Push the ball {direction}", Activate(key, "push")))
    for side in Direction:
        if tile := tile_beside(scene, survivor, side):
            if tile.kind.climbable:
                found.append((f"Climb the {tile.kind.name}", Activate(key, "climb", side)))
            if tile.kind.hoppable:
                found.append((f"Hop the {tile.kind.name}", Activate(key, "hop", side)))
            if tile.kind.obstacle and can_shove:
                found.append((f"Beetle Strength: shove the {tile.kind.name} {side}", Activate(key, "shove", side)))
    return found


def activate(fight: Fight, command: Activate) -> None:
    survivor = _living(fight, command.survivor)
    fight.forbid(why_not(fight, survivor, "activation"))
    offered = [(use.use, use.direction) for _, use in uses(fight, survivor)]
    if command.use != "other" and (command.use, command.direction) not in offered:
        raise Illegal(f"{survivor.name} has nothing to {command.use} here.")
    _spend(fight, survivor.key, "activation")
    match command.use:
        case "block":
            fight.change_survivor(survivor.key, blocking=fight.fighter(survivor.key).block)
            fight.say(f"{survivor.name} is ready to block.")
        case "hide":
            fight.change_survivor(survivor.key, hidden=True)
            fight.change(priority="" if fight.state.priority == survivor.key else fight.state.priority)
            fight.say(f"{survivor.name} hides, and is no threat.")
        case "push" if direction := ball.push_direction(fight, survivor):
            fight.say(f"{survivor.name} pushes the ball {direction}.")
            fight.then(Script((RollBall(direction.value, "1d5"),), survivor.key, roller=survivor.key))
        case "climb" | "hop" if command.direction:
            _cross(fight, survivor, command.direction, onto=command.use == "climb")
        case "shove":
            _beetle_strength(fight, survivor, command)
        case _:
            fight.say(f"{survivor.name} spends an activation.")


def _cross(fight: Fight, survivor: Survivor, direction: Direction, *, onto: bool) -> None:
    tile = tile_beside(fight, survivor, direction)
    assert tile
    space = survivor.space.moved(direction)
    while space in tile.area and not onto:
        space = space.moved(direction)
    if space not in BOARD or space in fight.closed_to(fight.change_survivor(survivor.key, space=space, hidden=False)):
        raise Illegal(f"There is no room {'on' if onto else 'beyond'} the {tile.kind.name}.")
    fight.say(f"{survivor.name} {'climbs' if onto else 'hops'} the {tile.kind.name} to {space}.")


def _beetle_strength(fight: Fight, survivor: Survivor, command: Activate) -> None:
    fight.change_survivor(survivor.key, shoved=True)
    fight.say(f"{survivor.name} uses Beetle Strength, and will gain +1 hunt XP.")
    wounds = command.wounds
    if command.direction and (tile := tile_beside(fight, survivor, command.direction)):
        wounds = ball.shove(fight, survivor, tile, command.direction)
    if wounds:
        ball.beetle_strength_wound(fight, survivor)
    harm.knock_down(fight, survivor.key)
