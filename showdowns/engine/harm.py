"""Damage, injury and death for survivors, and wounds for the monster."""

from dataclasses import replace

from showdowns.engine.fight import Fight
from showdowns.engine.scene import Scene
from showdowns.engine.state import Option, Survivor
from showdowns.engine.steps import Opportunity, Script, SevereInjury
from showdowns.engine.survivors.survival import cost_of, pay, why_not
from showdowns.engine.words import Location, SurvivalAction, counted, listed

FATAL_BLEEDING = 5


def absorbs(survivor: Survivor, location: Location) -> int:
    """How much damage a location can take before a severe injury."""
    return _protection(survivor, location) + len(location.boxes) - survivor.boxes.get(location, 0)


def _protection(survivor: Survivor, location: Location) -> int:
    return survivor.insanity if location is Location.BRAIN else survivor.armor.get(location, 0)


def after_damage(survivor: Survivor, location: Location, amount: int) -> Survivor:
    """Each point removes 1 armor (insanity, for the brain), and then fills a box."""
    lost = min(amount, _protection(survivor, location))
    filled = min(survivor.boxes.get(location, 0) + amount - lost, len(location.boxes))
    boxes = {**survivor.boxes, location: filled} if filled else survivor.boxes
    if location is Location.BRAIN:
        return replace(survivor, insanity=survivor.insanity - lost, boxes=boxes)
    return replace(survivor, armor={**survivor.armor, location: _protection(survivor, location) - lost}, boxes=boxes)


def damage(fight: Fight, key: str, location: Location, amount: int) -> None:
    """One hit. Whatever the armor and boxes cannot take becomes a single severe injury."""
    before = fight.survivor(key)
    after = after_damage(before, location, amount)
    fight.change_survivor(key, armor=after.armor, insanity=after.insanity, boxes=after.boxes)
    lost = _protection(before, location) - _protection(after, location)
    filled = location.boxes[before.boxes.get(location, 0) : after.boxes.get(location, 0)]
    severe = amount > absorbs(before, location)
    results = [f"loses {lost} {'insanity' if location is Location.BRAIN else 'armor'}"] if lost else []
    results += [f"suffers a {box} injury" for box in filled]
    results += [f"must roll for {_table(location)}"] if severe else []
    fight.say(f"{before.name} takes {amount} damage to the {location}{': ' if results else ''}{listed(results)}.")
    if "heavy" in filled:
        knock_down(fight, key)
    if severe:
        _owe(fight, SevereInjury(key, location))


def _owe(fight: Fight, injury: SevereInjury) -> None:
    """It comes next, but after the injuries that are owed already: their players may be rolling for them now."""
    pending = fight.state.pending
    place = max((index + 1 for index, step in enumerate(pending) if isinstance(step, SevereInjury)), default=0)
    fight.change(pending=(*pending[:place], injury, *pending[place:]))


def _table(location: Location) -> str:
    return "brain trauma" if location is Location.BRAIN else f"a severe injury to the {location}"


def severe_injury(fight: Fight, step: SevereInjury) -> None:
    """The tables are the players' own, so they roll and say what it was."""
    survivor = fight.survivor(step.survivor)
    if survivor.dead:
        return
    if fight.setup.injury_table:
        _roll_on_our_table(fight, survivor, _table(step.location))
        return
    options = [Option("dead", "Dead"), Option("knocked_down", "Knocked down"), Option("other", "Something else")]
    if step.location is not Location.BRAIN:
        if not why_not(fight, survivor, SurvivalAction.ENDURE):
            options.append(Option("endure", f"Endure ({cost_of(fight, survivor, SurvivalAction.ENDURE)} survival)"))
        options += [Option(f"injury:{injury.name}", injury.name) for injury in fight.setup.injuries]
    table = _table(step.location)
    match fight.choose(f"{survivor.name} rolls for {table}. What does your table say?", options, survivor.key):
        case "dead":
            die(fight, survivor.key, table.removeprefix("a "))
        case "knocked_down":
            fight.say(f"{survivor.name} escapes lasting harm.")
            knock_down(fight, survivor.key)
        case "other":
            fight.say(f"{survivor.name} resolves {table} by hand.")
        case "endure":
            pay(fight, survivor, SurvivalAction.ENDURE)
            fight.say(f"{survivor.name} endures, and rolls for no injury.")
        case choice:
            injure(fight, survivor.key, choice.removeprefix("injury:"))


def _roll_on_our_table(fight: Fight, survivor: Survivor, table: str) -> None:
    faces = fight.roll(1, f"{survivor.name} rolls for {table}, on the practice table.", survivor.key)
    result = fight.setup.injury_table[faces[0] - 1]
    fight.say(f"{survivor.name} rolls on the practice table.", faces)
    if result == "dead":
        die(fight, survivor.key, table.removeprefix("a "))
    else:
        injure(fight, survivor.key, result)


def injure(fight: Fight, key: str, name: str) -> None:
    survivor = fight.change_survivor(key, injuries=(*fight.survivor(key).injuries, name))
    fight.say(f"{survivor.name} suffers a severe injury: {name}.")
    bleed(fight, key, next(injury.bleeding for injury in fight.setup.injuries if injury.name == name))


def bleed(fight: Fight, key: str, tokens: int) -> None:
    if not tokens:
        return
    survivor = fight.change_survivor(key, bleeding=fight.survivor(key).bleeding + tokens)
    fight.say(f"{survivor.name} gains {counted(tokens, 'bleeding token')} and has {survivor.bleeding}.")
    if survivor.bleeding >= FATAL_BLEEDING:
        die(fight, key, "bleeding")


def knock_down(fight: Fight, key: str) -> None:
    """Whichever side's turn it is, the next monster turn is in the next round. Falling again does nothing."""
    survivor = fight.survivor(key)
    if not survivor.knocked_down and not survivor.dead:
        fight.change_survivor(key, stands_in=fight.state.round + 1, extra="")
        fight.say(f"{survivor.name} is knocked down.")


def die(fight: Fight, key: str, cause: str) -> None:
    if fight.survivor(key).dead:
        return
    survivor = fight.change_survivor(key, cause_of_death=cause, stands_in=None, extra="")
    if fight.state.priority == key:
        fight.change(priority="")
    fight.say(f"{survivor.name} dies: {cause}.")


def knock_down_monster(fight: Fight) -> None:
    if not fight.state.monster.knocked_down and not fight.state.monster.dead:
        fight.change_monster(knocked_down=True)
        fight.say(f"{fight.sheet.name} is knocked down.")
        if any(not isinstance(step, Script) or step.effects for step in fight.state.pending):
            fight.then(Opportunity("The monster is knocked down."))


def stand_monster(fight: Fight) -> None:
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
        fight.change_monster(last_wounded_by=by)
        if weapon:
            names = dict.fromkeys([*survivor.wounded_with, *_counts_as(fight, survivor, weapon)])
            fight.change_survivor(by, wounded_with=tuple(names))
    left = "and dies" if fight.state.monster.dead else f"and has {fight.state.wounds_left} left"
    fight.say(f"{fight.sheet.name} suffers {counted(wounds, 'wound')}{source} {left}.")


def _counts_as(scene: Scene, survivor: Survivor, weapon: str) -> list[str]:
    """A wound with a pair counts for both weapons' types."""
    partner = scene.partner(survivor, scene.weapon(survivor, weapon))
    return [weapon, partner.name] if partner else [weapon]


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
