"""Activations that are no attack and no card's own action: shields and terrain."""

from showdowns.engine import moments, notices
from showdowns.engine.board import shoving
from showdowns.engine.board.behaviours import Behaviour
from showdowns.engine.board.geometry import BOARD, Direction
from showdowns.engine.commands import Activate, Use
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import actions, acts
from showdowns.engine.survivors.changes import without

_WARDS: tuple[Use, ...] = ("block", "deflect")


def _shields(scene: Scene, survivor: Survivor) -> dict[Use, dict[str, int]]:
    """For Block and for Deflect: the gear that has it, each with its number, the best first."""
    view = scene.view(survivor)
    gear = [view.weapon(card) for card in view.hand.gear]
    rated = {rule: [(each.name, number) for each in gear if (number := each.rating(rule))] for rule in _WARDS}
    return {rule: dict(sorted(found, key=lambda each: -each[1])) for rule, found in rated.items()}


def _pushable(scene: Scene, survivor: Survivor) -> list[tuple[Behaviour, Direction]]:
    tiles = scene.moving_tiles.items()
    return [(behaviour, side) for behaviour, tile in tiles if (side := shoving.push_direction(survivor, tile))]


def uses(scene: Scene, survivor: Survivor) -> list[tuple[str, Activate]]:
    """What a survivor could activate where they stand, each with a label."""
    key, found = survivor.key, []
    for rule, shields in _shields(scene, survivor).items():
        for name, number in shields.items():
            label = f"{rule.title()} {number}{f' with {name}' if len(shields) > 1 else ''}"
            found.append((label, Activate(key, rule, gear=name)))
    found += [(f"Pick up {name}", Activate(key, "retrieve", gear=name)) for name in survivor.dropped]
    near = [tile for tile in scene.tiles if not scene.on_board or tile.area.distance(survivor.space.area) <= 1]
    for name in dict.fromkeys(tile.kind.name for tile in near if tile.kind.text):
        found.append((f"Use the {name}", Activate(key, "terrain", gear=name)))
    if not scene.on_board:
        return found
    if scene.in_cover(survivor) and not survivor.hidden:
        found.append(("Hide", Activate(key, "hide")))
    for behaviour, direction in _pushable(scene, survivor):
        found.append((f"Push the {behaviour.noun} {direction}", Activate(key, "push")))
    for side in Direction if any(tile.kind.climbable or tile.kind.hoppable for tile in near) else ():
        if tile := shoving.tile_beside(scene, survivor, side):
            if tile.kind.climbable:
                found.append((f"Climb the {tile.kind.name}", Activate(key, "climb", side)))
            if tile.kind.hoppable:
                found.append((f"Hop the {tile.kind.name}", Activate(key, "hop", side)))
    return found


def why_not(scene: Scene, survivor: Survivor, use: Activate) -> str | None:
    if (reason := acts.why_not(scene, survivor, "activation")) or use.use not in _WARDS:
        return reason
    gear = scene.gear(use.gear)
    banned = scene.view(survivor).given(gear=gear).why_not("block") if use.use == "block" else ""
    return banned or acts.why_not_activate(scene, survivor, gear)


def activate(fight: Fight, command: Activate) -> None:
    survivor = fight.living(command.survivor)
    if command.use == "shove":
        actions.shove(fight, survivor, command.direction or ("wounds" if command.wounds else "misses"))
        return
    offered = [
        use
        for _, use in uses(fight, survivor)
        if (use.use, use.direction) == (command.use, command.direction) and command.gear in ("", use.gear)
    ]
    use = offered[0] if offered else Activate(survivor.key)
    fight.forbid(why_not(fight, survivor, use))
    if use.use != command.use:
        raise Illegal(f"{survivor.name} has nothing to {command.use} here.")
    acts.spend(fight, survivor.key, "activation")
    match use.use:
        case "block" | "deflect":
            _raise_shield(fight, survivor, use)
        case "retrieve":
            fight.change_survivor(survivor.key, dropped=without(survivor.dropped, use.gear))
            fight.say(f"{survivor.name} picks up {use.gear}.")
        case "terrain":
            notices.remind(fight, survivor.key, use.gear, fight.setup.terrain[use.gear].text)
        case "hide":
            fight.change_survivor(survivor.key, hidden=True)
            fight.change(priority="" if fight.state.priority == survivor.key else fight.state.priority)
            fight.say(f"{survivor.name} hides, and is no threat.")
        case "push":
            behaviour, direction = _pushable(fight, survivor)[0]
            behaviour.pushed(fight, survivor, direction)
        case "climb" | "hop" if use.direction:
            _cross(fight, survivor, use.direction, onto=use.use == "climb")
        case _:
            fight.say(f"{survivor.name} spends an activation.")


def _raise_shield(fight: Fight, survivor: Survivor, use: Activate) -> None:
    key, number = survivor.key, _shields(fight, survivor)[use.use][use.gear]
    acts.count_activation(fight, survivor, fight.gear(use.gear))
    fight.say(f"{survivor.name} is ready to {use.use}.")
    if use.use == "deflect":
        fight.change_survivor(key, deflecting=number, blocking=0)
    else:
        fight.change_survivor(key, blocking=number, shield=use.gear)
        moments.report(fight, "blocks", key, gear=use.gear, amount=number)


def _cross(fight: Fight, survivor: Survivor, direction: Direction, *, onto: bool) -> None:
    tile = shoving.tile_beside(fight, survivor, direction)
    assert tile
    space = survivor.space.moved(direction)
    while space in tile.area and not onto:
        space = space.moved(direction)
    if space not in BOARD or space in fight.closed_to(fight.change_survivor(survivor.key, space=space, hidden=False)):
        raise Illegal(f"There is no room {'on' if onto else 'beyond'} the {tile.kind.name}.")
    fight.say(f"{survivor.name} {'climbs' if onto else 'hops'} the {tile.kind.name} to {space}.")
