"""Survival actions: their cost, their limits and their opportunities."""

from campaigns.language.evaluator import Evaluator
from campaigns.language.words import SurvivalAction
from showdowns.engine import moments
from showdowns.engine.commands import SpendSurvival
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Attacking, MonsterAttack, Opportunity, SevereInjury
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes
from showdowns.engine.words import Phase

ENDURING = 7  # survival, less luck


def known(scene: Scene, survivor: Survivor) -> list[SurvivalAction]:
    learned = scene.view(survivor).survival_actions
    return [action for action in SurvivalAction if action in learned]


def _taking(scene: Scene, survivor: Survivor, action: SurvivalAction) -> Evaluator:
    return scene.view(survivor).about("survival action", action)


def cost_of(scene: Scene, survivor: Survivor, action: SurvivalAction) -> int:
    printed = max(ENDURING - scene.attribute(survivor, "luck"), 0) if action is SurvivalAction.ENDURE else None
    return _taking(scene, survivor, action).total("survival_cost", printed).value


def why_doomed(scene: Scene, survivor: Survivor) -> str:
    if not scene.doomed(survivor):
        return ""
    card = "" if survivor.doomed else scene.view(survivor).makes("doomed")
    return f"{survivor.name} is doomed{f' by {card}' if card else ''} and cannot spend survival."


def why_not(scene: Scene, survivor: Survivor, action: SurvivalAction) -> str | None:
    """The limit that keeps a survivor from this action, whatever the moment."""
    name, title = survivor.name, action.title()
    if survivor.dead:
        return f"{name} is dead."
    if action not in scene.view(survivor).survival_actions:
        return f"The settlement has not learned {title}."
    view = _taking(scene, survivor, action)
    if reason := view.why_not(action) or view.why_not("spend_survival") or why_doomed(scene, survivor):
        return reason
    if survivor.used.count(action) >= (view.total("dodges").value if action is SurvivalAction.DODGE else 1):
        return f"{name} has used {title} this round."
    if survivor.survival < cost_of(scene, survivor, action):
        return f"{name} has too little survival."
    if survivor.off_board:
        return f"{name} is off the board."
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
        unheard = (why_unheard(scene, other) for other in _fallen(scene, survivor))
        return " ".join(["Nobody who can hear is knocked down.", *unheard])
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
    is_printed = isinstance(step, Attacking) and step.stage == "wounding" and not scene.sheet.hit_locations
    return is_printed or isinstance(step, Opportunity)


def why_unheard(scene: Scene, survivor: Survivor) -> str:
    view = scene.view(survivor)
    deaf = view.makes("deaf")
    return view.why_not("be_encouraged") or (deaf and f"{survivor.name} cannot hear, because of {deaf}.")


def _fallen(scene: Scene, survivor: Survivor) -> list[Survivor]:
    return [other for other in scene.state.living if other.knocked_down and other.key != survivor.key]


def encourageable(scene: Scene, survivor: Survivor) -> list[Survivor]:
    return [other for other in _fallen(scene, survivor) if not why_unheard(scene, other)]


def pay(fight: Fight, survivor: Survivor, action: SurvivalAction, other: str = "") -> None:
    key, cost = survivor.key, cost_of(fight, survivor, action)
    fight.change_survivor(key, used=(*survivor.used, action))
    changes.spend(fight, key, "survival", cost)
    moments.report(fight, "survival_action", key, about=("survival action", action), amount=cost, other=other)


def spend(fight: Fight, command: SpendSurvival) -> None:
    survivor, action, other = fight.living(command.survivor), command.action, ""
    fight.forbid(why_not_now(fight, survivor, action))
    match action:
        case SurvivalAction.ENCOURAGE:
            other = _encourage(fight, survivor, command.other)
        case SurvivalAction.DASH:
            fight.change_survivor(survivor.key, extra="movement" if fight.on_board else survivor.extra)
            fight.say(f"{survivor.name} dashes.")
            if fight.state.monster.reaches:
                fight.change_monster(reaches="unsure")
        case SurvivalAction.SURGE:
            fight.change_survivor(survivor.key, extra="activation")
            fight.say(f"{survivor.name} surges.")
        case _:
            question, step = fight.state.question, next(iter(fight.state.pending), None)
            if question and question.survivor == survivor.key and isinstance(step, MonsterAttack | SevereInjury):
                what = "the hit to dodge" if isinstance(step, MonsterAttack) else action.title()
                raise Illegal(f"Choose {what} in the question that is waiting.")
            fight.say(f"{survivor.name} {action}s.")
    pay(fight, survivor, action, other)
    if action is SurvivalAction.DASH and not fight.on_board:
        moments.report(fight, "moved", survivor.key)


def _encourage(fight: Fight, survivor: Survivor, key: str) -> str:
    fallen = encourageable(fight, survivor)
    other = fallen[0] if len(fallen) == 1 and not key else fight.survivor(key)
    if not other.knocked_down:
        raise Illegal(f"{other.name} is not knocked down.")
    fight.forbid("A survivor encourages another." if other.key == survivor.key else why_unheard(fight, other))
    fight.change_survivor(other.key, stands_in=None)
    fight.say(f"{survivor.name} encourages {other.name}, who stands.")
    return other.key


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
