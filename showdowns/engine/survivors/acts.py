"""A survivor's act: one movement and one activation, in either order."""

from campaigns.language.cards import FIST_AND_TOOTH, CardRules, Weapon
from showdowns.engine import lapsing, moments
from showdowns.engine.board.geometry import BOARD
from showdowns.engine.commands import EndAct, Strike, Walk
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Attacking, CloseAct
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor, Used
from showdowns.engine.survivors import attacks, changes, numbers
from showdowns.engine.words import Part, Phase


def why_not(scene: Scene, survivor: Survivor, part: Part) -> str | None:
    """What keeps a survivor from spending this now."""
    state = scene.state
    if survivor.dead:
        return f"{survivor.name} is dead."
    if survivor.knocked_down:
        return f"{survivor.name} is knocked down."
    if survivor.off_board:
        return f"{survivor.name} is off the board."
    if survivor.extra == part and not scene.attacking(survivor):
        return None
    if state.question:
        return f"A question is waiting: {state.question.text}"
    if scene.on_board and (hasty := next((other for other in state.living if other.extra), None)):
        return f"{hasty.name} must use the extra {hasty.extra} at once."
    if part in survivor.spare:
        return None
    if state.phase is not Phase.SURVIVORS:
        return "It is not the survivors’ turn."
    if survivor.acted:
        return f"{survivor.name} has acted this round."
    if survivor.moved if part == "movement" else survivor.activated:
        return f"{survivor.name} has spent this act’s {part}."
    return None


def why_not_activate(scene: Scene, survivor: Survivor, gear: CardRules) -> str | None:
    """What keeps a survivor from this gear, whatever the moment."""
    view, rules = scene.view(survivor).given(gear=gear), scene.view(survivor).weapon(gear)
    if card := view.forbids("activate"):
        return f"{survivor.name} cannot activate {gear}, because of {card}."
    if rules.rating("sentient") and not view.is_("insane"):
        return f"{gear} is Sentient, and only the insane can activate it."
    if (limit := rules.rating("activation limit")) and scene.state.uses.count(_activation(survivor, gear)) >= limit:
        return f"{gear} can be activated {'once' if limit == 1 else f'{limit} times'} in a showdown."
    return None


def _activation(survivor: Survivor, gear: CardRules) -> Used:
    return Used(survivor.key, f"activating {gear}", "showdown")


def count_activation(fight: Fight, survivor: Survivor, gear: CardRules) -> None:
    if fight.view(survivor).weapon(gear).rating("activation limit"):
        fight.change(uses=(*fight.state.uses, _activation(survivor, gear)))


def why_not_strike(scene: Scene, survivor: Survivor, weapon: Weapon, blind_spot: bool = False) -> str | None:
    if reason := why_not(scene, survivor, "activation"):
        return reason
    view = scene.view(survivor, numbers.occasion_of(scene, weapon.name, blind_spot))
    if weapon.card is not FIST_AND_TOOTH and not view.hand.positions(weapon.card):
        return f"{survivor.name} has lost {weapon.name}."
    if weapon.card is not FIST_AND_TOOTH and (reason := why_not_activate(scene, survivor, weapon.card)):
        return reason
    if weapon.name in survivor.dropped:
        return f"{survivor.name} must first pick up {weapon.name}."
    if scene.state.monster.off_board:
        return "The monster is off the board."
    if reason := view.why_not("attack"):
        return reason
    if weapon.rating("ammo - bow") and not numbers.bows(view):
        return f"{weapon.name} needs a bow in the grid."
    has_moved = survivor.moved or survivor.acted or scene.state.phase is not Phase.SURVIVORS
    if weapon.rating("cumbersome") and has_moved and "movement" not in survivor.spare:
        return f"{weapon.name} is Cumbersome, and takes a movement too."
    return numbers.out_of_reach(scene, survivor, weapon)


def begin(fight: Fight, key: str) -> None:
    """The app learns that an act has begun only from the first thing that is done in it."""
    survivor = fight.survivor(key)
    if not survivor.act and fight.state.phase is Phase.SURVIVORS:
        fight.change_survivor(key, act="begun", blocking=0)
        lapsing.reach(fight, "next_act", key)
        if not survivor.knocked_down and not survivor.dead:
            moments.report(fight, "act_start", key)


def finish(fight: Fight, key: str) -> None:
    begin(fight, key)
    survivor = fight.survivor(key)
    fight.change_survivor(key, acted=True, spare=(), act=survivor.act and "ended")
    if fight.state.acting == key:
        fight.change(acting="")
    lapsing.reach(fight, "act", key)
    if survivor.act == "begun" and not survivor.dead:
        moments.report(fight, "act_end", key)


def spend(fight: Fight, key: str, part: Part) -> None:
    """Survivors act one by one, so beginning an act ends the last one's."""
    _use_up(fight, key, part)
    if part == "activation":
        moments.report(fight, "activation", key)


def _use_up(fight: Fight, key: str, part: Part) -> None:
    survivor = fight.survivor(key)
    if survivor.extra == part:
        fight.change_survivor(key, extra="")
        return
    if part in survivor.spare:
        fight.change_survivor(key, spare=changes.without(survivor.spare, part))
        if fight.state.acting != key:
            return
    else:
        if fight.state.acting not in ("", key):
            finish(fight, fight.state.acting)
        fight.change(acting=key)
        begin(fight, key)
        fight.change_survivor(key, **{"moved" if part == "movement" else "activated": True})
    fight.last(CloseAct(key))


def close(fight: Fight, step: CloseAct) -> None:
    survivor = fight.survivor(step.survivor)
    if survivor.moved and survivor.activated and not survivor.spare and fight.state.acting == survivor.key:
        finish(fight, survivor.key)


def end_act(fight: Fight, command: EndAct) -> None:
    survivor = fight.living(command.survivor)
    if survivor.extra and fight.on_board:
        fight.change_survivor(survivor.key, extra="")
        fight.say(f"{survivor.name} gives up the extra {survivor.extra}.")
        return
    fight.forbid(None if fight.state.phase is Phase.SURVIVORS else "It is not the survivors’ turn.")
    fight.change_survivor(survivor.key, extra="")
    fight.say(f"{survivor.name} has acted.")
    finish(fight, survivor.key)


def walk(fight: Fight, command: Walk) -> None:
    survivor = fight.living(command.survivor)
    if not fight.on_board:
        raise Illegal("This showdown is played with miniatures, so move yours on the table.")
    if command.to not in BOARD or command.to in fight.closed_to(survivor) or command.to == survivor.space:
        raise Illegal(f"{command.to} is not a free space on the board.")
    fight.forbid(why_not(fight, survivor, "movement"))
    if command.to not in fight.walks(survivor):
        fight.forbid(
            f"{survivor.name} cannot reach {command.to} with movement {fight.attribute(survivor, 'movement')}."
        )
    spend(fight, survivor.key, "movement")
    leaves_cover = any(tile.kind.hides and command.to not in tile.area for tile in fight.tiles_under(survivor))
    fight.change_survivor(
        survivor.key, space=command.to, came_from=survivor.space, hidden=survivor.hidden and not leaves_cover
    )
    fight.say(f"{survivor.name} moves to {command.to}.")
    moments.report(fight, "moved", survivor.key)


def strike(fight: Fight, command: Strike) -> None:
    survivor = fight.living(command.survivor)
    weapon = fight.weapon(survivor, command.weapon)
    fight.forbid(reason := why_not_strike(fight, survivor, weapon, command.blind_spot))
    if not (fight.on_board or survivor.moved or survivor.extra):
        moments.report_to_monster(fight, "moved", survivor.key)
    spend(fight, survivor.key, "activation")
    if weapon.rating("cumbersome"):
        spend(fight, survivor.key, "movement")
    count_activation(fight, survivor, weapon.card)
    fight.say(f"{survivor.name} attacks with {weapon.name}.")
    attacks.begin(fight, Attacking(survivor.key, weapon.name, command.blind_spot, anyway=bool(reason)))
