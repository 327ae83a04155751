"""What players press on a survivor's cards: their actions, and the offers that their triggers have made."""

from collections import Counter
from dataclasses import dataclass

from campaigns.language.cards import CardRules
from campaigns.language.moments import Side
from campaigns.language.steps.base import walk
from campaigns.language.steps.use import Use
from campaigns.language.triggers import Action
from showdowns.engine import moments
from showdowns.engine.board.shoving import obstacles_beside
from showdowns.engine.commands import TakeOffer, UseCard
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.party import key_of
from showdowns.engine.pending import Occasion, Script
from showdowns.engine.playing import Playing
from showdowns.engine.scene import Scene
from showdowns.engine.state import Notice, Survivor
from showdowns.engine.survivors import acts
from showdowns.engine.verbs.terrain import Shove
from showdowns.engine.words import MONSTER


@dataclass(frozen=True)
class Button:
    name: str
    card: CardRules
    action: Action

    @property
    def shoves(self) -> bool:
        return any(isinstance(step, Shove) for step in walk(self.action.steps))

    @property
    def activates_gear(self) -> bool:
        return self.card.kind == "gear" and bool(self.action.cost.parts.activation)


def buttons(scene: Scene, survivor: Survivor) -> list[Button]:
    """Actions that share a name are numbered."""
    found, seen = [], Counter[str]()
    offered = [(card.rules, each) for card in scene.cards_in_play() if card.rules for each in card.rules.actions]
    for card, action in (*scene.view(survivor).actions(Side.FIGHT), *offered):
        name = action.name or card.name
        seen[name] += 1
        found.append(Button(f"{name} {seen[name]}" if seen[name] > 1 else name, card, action))
    return found


def _script(survivor: Survivor, button: Button, choice: str = "") -> Script:
    key, card = survivor.key, key_of(button.card)
    if button.card.kind == MONSTER:
        return Script((), (key,), key, source=button.card.name)
    occasion = Occasion(gear=button.card.name if button.card.kind == "gear" else "", choice=choice)
    return Script((), (key,), key, card, occasion, causes=(moments.cause(key, card),))


def _reading(scene: Scene, script: Script) -> Playing:
    return Playing(scene if isinstance(scene, Fight) else Fight.of(scene), script)


def is_for(scene: Scene, survivor: Survivor, button: Button) -> bool:
    """One of the monster's cards offers its action to those who meet its conditions."""
    return button.card.kind != MONSTER or scene.view(survivor).holds(button.action) is not False


def why_not(scene: Scene, survivor: Survivor, button: Button) -> str:
    if survivor.dead:
        return f"{survivor.name} is dead."
    if card := scene.view(survivor).silenced_by(button.card):
        return f"{survivor.name} cannot use {button.card}, because of {card}."
    if button.activates_gear and (reason := acts.why_not_activate(scene, survivor, button.card)):
        return reason
    reason = button.action.step(button.card.name).why_not(_reading(scene, _script(survivor, button)))
    if not reason and button.shoves and scene.on_board and not obstacles_beside(scene, survivor):
        return f"{survivor.name} has nothing to shove here."
    return reason


def _press(fight: Fight, survivor: Survivor, button: Button, choice: str = "") -> None:
    fight.forbid(why_not(fight, survivor, button))
    fight.say(f"{survivor.name} uses {button.name}.")
    if button.activates_gear:
        acts.count_activation(fight, survivor, button.card)
    button.action.step(button.card.name).perform(Playing(fight, _script(survivor, button, choice)))


def use(fight: Fight, command: UseCard) -> None:
    survivor = fight.living(command.survivor)
    for button in buttons(fight, survivor):
        if button.name == command.action:
            return _press(fight, survivor, button)
    raise Illegal(f"{survivor.name} has no action called “{command.action}”.")


def shoving(scene: Scene, survivor: Survivor) -> Button | None:
    return next((button for button in buttons(scene, survivor) if button.shoves), None)


def shove(fight: Fight, survivor: Survivor, choice: str) -> None:
    """The action that shoves, with its question answered in advance."""
    button, ways = shoving(fight, survivor), obstacles_beside(fight, survivor)
    if not button or choice not in (ways if fight.on_board else ("wounds", "misses")):
        raise Illegal(f"{survivor.name} has nothing to shove here.")
    _press(fight, survivor, button, choice)


def _offered(notice: Notice) -> tuple[Script, Use] | None:
    """A trigger that has not begun. Other offers are what was left of one when it needed a die."""
    match notice.pending:
        case (Script(steps=(Use() as step,)) as script,):
            return script, step
    return None


def why_not_take(scene: Scene, notice: Notice) -> str:
    offered = _offered(notice)
    return offered[1].why_not(_reading(scene, offered[0])) if offered else ""


def take_offer(fight: Fight, command: TakeOffer) -> None:
    notice = next((each for each in fight.state.notices if each.number == command.number), None)
    if notice is None:
        raise Illegal("That offer has been taken, or its moment has passed.")
    name = fight.survivor(notice.survivor).name
    fight.change(notices=tuple(each for each in fight.state.notices if each is not notice))
    if not (command.take and notice.pending):
        fight.say(f"{name} {'passes on' if notice.pending else 'has seen to'} {notice.name}.")
        return
    fight.forbid(why_not_take(fight, notice))
    fight.say(f"{name} uses {notice.name}.")
    if offered := _offered(notice):
        offered[1].perform(Playing(fight, offered[0]))
    else:
        fight.then(*notice.pending)
