"""Survival actions: their cost, their limits and their opportunities."""

from showdowns.engine.commands import SpendSurvival
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.steps import Hits, MonsterHits, Opportunity
from showdowns.engine.words import Attribute, Phase, SurvivalAction


def cost_of(scene: Scene, survivor: Survivor, action: SurvivalAction) -> int:
    return max(7 - scene.attribute(survivor, Attribute.LUCK), 0) if action is SurvivalAction.ENDURE else 1


def why_not(scene: Scene, survivor: Survivor, action: SurvivalAction) -> str | None:
    """The limit that keeps a survivor from this action, whatever the moment."""
    name, title = survivor.name, action.title()
    if survivor.dead:
        return f"{name} is dead."
    if action not in scene.fighter(survivor.key).actions:
        return f"The settlement has not learned {title}."
    if scene.forbidden(survivor, action) or scene.forbidden(survivor, "spend_survival"):
        return f"An injury or impairment keeps {name} from using {title}."
    if scene.doomed(survivor):
        return f"{name} is doomed and cannot spend survival."
    if action in survivor.used:
        return f"{name} has used {title} this round."
    if survivor.survival < cost_of(scene, survivor, action):
        return f"{name} has too little survival."
    if scene.attacking(survivor):
        return f"{name} is attacking, and an attacker can use no survival action."
    if survivor.knocked_down and action not in (SurvivalAction.DODGE, SurvivalAction.ENDURE):
        return f"{name} is knocked down and may only dodge."
    return None


def why_not_now(scene: Scene, survivor: Survivor, action: SurvivalAction) -> str | None:
    """The same, and then whether this is a moment for it."""
    if reason := why_not(scene, survivor, action):
        return reason
    if action is SurvivalAction.ENCOURAGE and not encourageable(scene, survivor):
        return "Nobody who can hear is knocked down."
    if action in (SurvivalAction.DASH, SurvivalAction.SURGE):
        if survivor.extra and scene.on_board:
            return f"{survivor.name} has an extra {survivor.extra} to use first."
        if not _is_opportunity(scene):
            return f"{action.title()} needs an opportunity: between actions, at a flow, or before a reaction."
    return None


def _is_opportunity(scene: Scene) -> bool:
    """Where the cards are on the players' table, only they can see a flow or a reaction coming."""
    if not scene.state.pending:
        return scene.state.phase is not Phase.SETUP
    step = scene.state.pending[0]
    return isinstance(step, Opportunity) or (isinstance(step, Hits) and not scene.sheet.hit_locations)


def encourageable(scene: Scene, survivor: Survivor) -> list[Survivor]:
    fallen = (other for other in scene.state.living if other.knocked_down and other.key != survivor.key)
    return [other for other in fallen if not scene.forbidden(other, "be_encouraged")]


def pay(fight: Fight, survivor: Survivor, action: SurvivalAction) -> None:
    left = max(survivor.survival - cost_of(fight, survivor, action), 0)
    fight.change_survivor(survivor.key, survival=left, used=tuple(dict.fromkeys([*survivor.used, action])))


def spend(fight: Fight, command: SpendSurvival) -> None:
    survivor, action = fight.survivor(command.survivor), command.action
    if survivor.dead:
        raise Illegal(f"{survivor.name} is dead.")
    fight.forbid(why_not_now(fight, survivor, action))
    match action:
        case SurvivalAction.ENCOURAGE:
            _encourage(fight, survivor, command.other)
        case SurvivalAction.DASH:
            fight.change_survivor(survivor.key, extra="movement" if fight.on_board else survivor.extra)
            fight.say(f"{survivor.name} dashes.")
        case SurvivalAction.SURGE:
            fight.change_survivor(survivor.key, extra="activation")
            fight.say(f"{survivor.name} surges.")
        case _:
            question = fight.state.question
            if question and question.survivor == survivor.key and not isinstance(fight.state.pending[0], Hits):
                what = "the hit to dodge" if isinstance(fight.state.pending[0], MonsterHits) else action.title()
                raise Illegal(f"Choose {what} in the question that is waiting.")
            fight.say(f"{survivor.name} {action}s.")
    pay(fight, survivor, action)


def _encourage(fight: Fight, survivor: Survivor, key: str) -> None:
    fallen = encourageable(fight, survivor)
    other = fallen[0] if len(fallen) == 1 and not key else fight.survivor(key)
    if not other.knocked_down:
        raise Illegal(f"{other.name} is not knocked down.")
    fight.forbid(None if other in fallen else f"{other.name} cannot hear {survivor.name}.")
    fight.change_survivor(other.key, stands_in=None)
    fight.say(f"{survivor.name} encourages {other.name}, who stands.")


def opportunity(fight: Fight, step: Opportunity) -> None:
    """Pauses only if someone could use it."""
    if any(_could_act(fight, survivor) for survivor in fight.state.living):
        fight.wait(f"{step.reason} Survivors may act on survival now.")
        for survivor in fight.state.living:
            if survivor.extra:
                fight.change_survivor(survivor.key, extra="")


def _could_act(scene: Scene, survivor: Survivor) -> bool:
    actions = [SurvivalAction.DASH, SurvivalAction.SURGE]
    actions += [SurvivalAction.ENCOURAGE] if encourageable(scene, survivor) else []
    return bool(survivor.extra) or any(not why_not(scene, survivor, action) for action in actions)
