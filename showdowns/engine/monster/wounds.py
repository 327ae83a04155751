"""What befalls the monster: wounds, healing, tokens and falls."""

from dataclasses import replace

from campaigns.language.words import counted, signed
from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.party import added
from showdowns.engine.pending import CloseAct, Opportunity, Pending, Report, Script
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.words import Statistic


def _holds_play_up(step: Pending) -> bool:
    """With nothing of the kind waiting, survivors are free to act anyway."""
    return bool(step.steps and not step.card) if isinstance(step, Script) else not isinstance(step, CloseAct | Report)


def knock_down(fight: Fight) -> None:
    if not fight.state.monster.knocked_down and not fight.state.monster.dead:
        fight.change_monster(knocked_down=True)
        fight.say(f"{fight.sheet.name} is knocked down.")
        if any(map(_holds_play_up, fight.state.pending)):
            fight.then(Opportunity("The monster is knocked down."))
        moments.report_to_all(fight, "monster_falls")


def stand(fight: Fight) -> None:
    if fight.state.monster.knocked_down:
        fight.change_monster(knocked_down=False)
        fight.say(f"{fight.sheet.name} stands.")


def wound(fight: Fight, wounds: int, by: str = "", weapon: str = "") -> None:
    """Each wound takes 1 life, or the top AI card, unseen. With no card left to take, it kills."""
    for _ in range(min(wounds, fight.state.wounds_left)):
        life, ai = fight.state.monster.life, fight.state.ai
        if life is not None:
            fight.change_monster(life=life - 1, dead=life == 1)
        elif (ai := ai.refilled(fight.dice)).draw:
            fight.change(ai=ai.moved(ai.draw[0], "removed"))
        else:
            fight.change_monster(dead=True)
    source = ""
    if by:
        survivor = fight.survivor(by)
        source = f" from {survivor.name}" + (f"’s {weapon}" if weapon else "")
        fight.change_monster(last_wounded_by=by, killed_by=by if fight.state.monster.dead else "")
        if weapon:
            names = dict.fromkeys([*survivor.wounded_with, *_counts_as(fight, survivor, weapon)])
            fight.change_survivor(by, wounded_with=tuple(names))
    left = "and dies" if fight.state.monster.dead else f"and has {fight.state.wounds_left} left"
    fight.say(f"{fight.sheet.name} suffers {counted(wounds, 'wound')}{source} {left}.")
    moments.report(fight, "monster_wounded", *[by] * bool(by), amount=wounds)


def _counts_as(scene: Scene, survivor: Survivor, weapon: str) -> list[str]:
    """A wound with a pair counts for both weapons' types."""
    if not (card := scene.gear(weapon)).weapon:
        return []
    partner = scene.view(survivor).weapon(card).partner
    return [weapon, partner.name] if partner else [weapon]


def give_tokens(fight: Fight, statistic: Statistic, by: int) -> None:
    total = fight.state.monster.tokens.get(statistic, 0) + by
    fight.change_monster(tokens={**fight.state.monster.tokens, statistic: total})
    fight.say(f"{fight.sheet.name} gains {signed(by)} {statistic} in tokens, for {signed(total)} in all.")


def count(fight: Fight, key: str, name: str, by: int) -> None:
    """Counters of the monster's cards, on a survivor or else on the monster. They stop at 0."""
    name, holder = name.lower(), fight.survivor(key) if key else fight.state.monster
    counters = added(holder.counters, name, max(by, -holder.counters.get(name, 0)))
    if counters == holder.counters:
        return
    if key:
        fight.change_survivor(key, counters=counters)
    else:
        fight.change_monster(counters=counters)
    whose = fight.survivor(key).name if key else fight.sheet.name
    fight.say(f"{whose} has {counted(counters.get(name, 0), f'{name} counter')}.")


def heal(fight: Fight, wounds: int) -> None:
    before = fight.state.wounds_left
    for _ in range(wounds):
        monster, ai = fight.state.monster, fight.state.ai
        if monster.life is not None:
            fight.change_monster(life=monster.life + (monster.life < (fight.sheet.life or 0)), dead=False)
        elif monster.dead:
            fight.change_monster(dead=False)
        elif ai.removed:
            fight.change(ai=replace(ai, removed=ai.removed[1:], draw=(*ai.draw, ai.removed[0])))
    left = fight.state.wounds_left
    fight.say(f"{fight.sheet.name} heals {counted(left - before, 'wound')} and has {left} left.")
