"""What the players did on the table, and tell the app: a wound, a hit, or a step of a printed card."""

from dataclasses import replace

from campaigns.language.steps.base import Step
from campaigns.language.steps.injuries import ForOne
from campaigns.language.steps.sheet import ByAmount
from campaigns.language.words import Location
from showdowns.engine import lapsing, moments, notices
from showdowns.engine.commands import Play, PlayAgain, RecordWound
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import ai_deck, wounds
from showdowns.engine.pending import Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import RecordedAttack
from showdowns.engine.survivors import acts, attacks, numbers
from showdowns.engine.verbs.base import FightStep
from showdowns.engine.verbs.harm import Damage
from showdowns.engine.verbs.monster import ANYWHERE, Attack, PickTarget
from showdowns.engine.verbs.movement import MoveMonster
from showdowns.engine.words import MONSTER, Phase

MOST_REMEMBERED = 20  # steps of one card


def _begins(fight: Fight, attack: RecordedAttack) -> bool:
    """Whether this is the first that is recorded of an attack."""
    if (before := fight.state.recorded) and replace(before, wounds=0, savaged=False) == attack:
        return False
    notices.next_deed(fight)
    lapsing.begin_attack(fight)
    fight.change(recorded=attack)
    return True


def _needs_target(step: Step) -> bool:
    return step.needs_survivor if isinstance(step, FightStep) else isinstance(step, ByAmount | ForOne)


def play(fight: Fight, command: Play) -> None:
    step = command.effect
    key = command.target or (fight.state.monster.target if _needs_target(step) else "")
    if key or _needs_target(step):
        target = fight.living(key)
        if isinstance(step, Attack) and fight.on_board and fight.distance(target) > step.reach:
            fight.forbid(f"{target.name} is {fight.distance(target)} spaces from the monster, out of its reach.")
            step = step.model_copy(update={"reach": ANYWHERE})
        if isinstance(step, FightStep) and step.aims:
            fight.change_monster(target=key)
    if isinstance(step, FightStep) and (reason := step.why_not_by_hand(fight)):
        raise Illegal(reason)
    if isinstance(step, Damage) and not step.cause and step.location not in (None, Location.BRAIN):
        # The players name a location when they have rolled the monster's attack themselves.
        step = step.model_copy(update={"cause": "attack"})
        if _begins(fight, RecordedAttack(MONSTER, key)):
            moments.report(fight, "attacked", key, about=("attack",))
    _remember(fight, command.effect)
    fight.then(Script((step,), (key,) if key else ()))


def card_in_hand(scene: Scene) -> str:
    """The name of the printed card that the players are performing, if they have given it."""
    number = ai_deck.in_hand(scene)
    return scene.ai_name(number) if number is not None and scene.state.phase is Phase.MONSTER else ""


def _remember(fight: Fight, step: Step) -> None:
    if name := card_in_hand(fight):
        so_far = fight.state.by_hand.get(name, ()) if fight.state.hand_begun else ()
        fight.change(by_hand={**fight.state.by_hand, name: (*so_far, step)[:MOST_REMEMBERED]}, hand_begun=True)


def as_a_card(scene: Scene) -> tuple[Step, ...]:
    """What the card in hand was given. Where the players chose its target themselves, the card lets them do so."""
    steps = scene.state.by_hand.get(card_in_hand(scene), ())
    is_aimed = any(_needs_target(step) or isinstance(step, MoveMonster) for step in steps)
    return (PickTarget(lines=("one survivor",)), *steps) if is_aimed and not isinstance(steps[0], PickTarget) else steps


def play_again(fight: Fight, command: PlayAgain) -> None:
    name = card_in_hand(fight)
    if not (steps := fight.state.by_hand.get(name)):
        raise Illegal("Name a card that you have played before.")
    key = command.target or fight.state.monster.target
    if key or (any(map(_needs_target, steps)) and not isinstance(steps[0], PickTarget)):
        fight.change_monster(target=fight.living(key).key)
    fight.then(Script(steps, (key,) if key else (), source=name))


def record_wound(fight: Fight, command: RecordWound) -> None:
    key, name = command.survivor, command.weapon
    if not key and not name:
        wounds.wound(fight, 1)
        return
    survivor = fight.survivor(key)
    if name:
        fight.weapon(survivor, name)
    if not survivor.extra:
        acts.begin(fight, key)
    fight.change_survivor(key, hidden=False, extra="" if name and not fight.on_board else survivor.extra)
    is_first = _begins(fight, RecordedAttack(key, MONSTER, name))
    occasion = numbers.occasion_of(fight, name, blind_spot=False)
    occasion = replace(occasion, facts={})  # the players have not said where they stand
    weapon, attack = fight.view(survivor, occasion).weapon(fight.gear(name)), fight.state.recorded
    assert attack
    savage = bool(command.critical and weapon.rating("savage") and not attack.savaged)
    dealt = 1 + weapon.rating("devastating") + savage
    wounds.wound(fight, dealt, key, name)
    lapsing.reach(fight, "wound_roll", key)
    fight.change(recorded=replace(attack, wounds=attack.wounds + dealt, savaged=attack.savaged or savage))
    for moment in [*["hit"] * is_first, "wound", *["critical"] * command.critical]:
        moments.report(fight, moment, key, **attacks.details(occasion, 1 if moment == "hit" else dealt))
