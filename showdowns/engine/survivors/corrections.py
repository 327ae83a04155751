"""Setting a survivor by hand. Their cards hear of it as they would in play."""

from campaigns.language.words import ARMORED, ATTRIBUTES, Location, SurvivalAction, signed
from showdowns.engine import moments
from showdowns.engine.commands import Adjust, FillBoxes, Mark, Record
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Dying, Fall, Occasion
from showdowns.engine.state import Survivor, Used
from showdowns.engine.survivors import actions, acts, changes, harm

_MARKS: dict[str, tuple[str, str]] = {
    "moved": ("has moved", "may still move"),
    "activated": ("has activated", "may still activate"),
    "acted": ("has acted", "may still act"),
    "shoved": ("has shoved an obstacle", "has not shoved an obstacle"),
    "controller": ("belongs to the monster controller", "belongs to the monster controller"),
    **{action.value: (f"has used {action.title()}", f"may use {action.title()} again") for action in SurvivalAction},
}


def adjust(fight: Fight, command: Adjust) -> None:
    survivor, by = fight.survivor(command.survivor), command.by
    key, what = survivor.key, "insanity" if command.what == Location.BRAIN else str(command.what)
    if what in ATTRIBUTES:
        if by * survivor.tokens.get(what, 0) >= 0:
            fight.forbid(fight.view(survivor, Occasion(about=(what,), amount=by)).why_not("gain_token"))
        changes.give_tokens(fight, key, what, by)
        return
    is_armor = what in ARMORED
    label = f"{what} armor" if is_armor else what
    value = (fight.armor(survivor, Location(what)).value if is_armor else getattr(survivor, what)) + by
    if value < 0:
        raise Illegal(f"{survivor.name}’s {label} cannot go below 0.")
    if is_armor:
        changes.set_armor(fight, key, Location(what), value)
    elif what == "blocking":
        fight.change_survivor(key, blocking=value)
    else:
        _, why = fight.view(survivor).allowed_change(what, by)
        fight.forbid(why and f"{why[0].upper()}{why[1:]}.")
        changes.set_number(fight, key, what, min(value, 999))
        return
    fight.say(f"{survivor.name}: {signed(by)} {label}, now {value}.")


def fill_boxes(fight: Fight, command: FillBoxes) -> None:
    survivor, location = fight.survivor(command.survivor), command.location
    if not 0 <= command.filled <= len(location.boxes):
        raise Illegal(f"The {location} has no such injury box.")
    fight.change_survivor(survivor.key, boxes={**survivor.boxes, location: command.filled})
    injury = f"a {location.boxes[command.filled - 1]}" if command.filled else "no"
    fight.say(f"{survivor.name} has {injury} injury to the {location}.")
    if "heavy" in location.boxes[survivor.boxes.get(location, 0) : command.filled]:
        harm.knock_down(fight, survivor.key, "heavy injury")


def mark(fight: Fight, command: Mark) -> None:
    what, on, key = command.what, command.on, command.survivor
    survivor = fight.survivor(key) if what == "dead" else fight.living(key)
    match what:
        case "dead" if on:
            harm.die(fight, Dying(key, "killed"))
        case "dead":
            harm.revive(fight, key)
        case "knocked_down" if on:
            card = fight.view(survivor, Occasion()).immune("knockdown")
            fight.forbid(card and f"{survivor.name} cannot be knocked down, because of {card}.")
            harm.fall(fight, Fall(key))
        case "knocked_down":
            harm.stand(fight, key)
        case "stinky" | "doomed" | "hidden" | "priority" | "off_board":
            changes.set_status(fight, key, what, on)
        case _:
            fight.say(f"{survivor.name} {_MARKS[what][not on]}.")
            _mark_act(fight, survivor, what, on)


def _mark_act(fight: Fight, survivor: Survivor, what: str, on: bool) -> None:
    key = survivor.key
    if what == "controller":
        fight.change(controller=key)
    elif what == "shoved":
        _mark_shoved(fight, survivor, on)
    elif what in tuple(SurvivalAction):
        others = tuple(action for action in survivor.used if action != what)
        fight.change_survivor(key, used=(*others, SurvivalAction(what)) if on else others)
    elif not on:
        undone = ("moved", "activated") if what == "acted" else (what,)
        fight.change_survivor(key, acted=False, **dict.fromkeys(undone, False))
    elif what == "acted":
        acts.finish(fight, key)
    else:
        acts.begin(fight, key)
        fight.change_survivor(key, **{what: True})
        if what == "moved" and not survivor.moved:
            moments.report(fight, "moved", key)


def _mark_shoved(fight: Fight, survivor: Survivor, on: bool) -> None:
    """A shove that was played on the table uses up its card, and earns its hunt XP."""
    if on == survivor.shoved:
        return
    fight.change_survivor(survivor.key, shoved=on)
    changes.change(fight, survivor.key, "hunt_xp", 1 if on else -1)
    if (button := actions.shoving(fight, survivor)) and button.action.limit:
        use, uses = Used(survivor.key, button.action.name or button.card.name, button.action.limit), fight.state.uses
        fight.change(uses=(*uses, use) if on else changes.without(uses, use))


def record(fight: Fight, command: Record) -> None:
    what, name, on = command.what, command.name, command.on
    if what == "loot":
        fight.change(loot=_edited(fight.state.loot, command))
        fight.say(f"The survivors {'gain' if on else 'give back'} 1 {name}.")
        return
    if what == "in_play":
        fight.change(standing=_edited(fight.state.standing, command))
        fight.say(f"{name} is {'' if on else 'no longer '}in play.")
        return
    survivor = fight.survivor(command.survivor)
    if what == "tactic":
        kept = changes.without(survivor.tactics, name) if len(survivor.tactics) > 1 else ()
        fight.change_survivor(survivor.key, tactics=(*kept, name) if on else kept)
        fight.say(f"{survivor.name} {'holds' if on else 'archives'} the tactic {name}.")
    elif what == "wounded_with":
        names = (fight.weapon(survivor, weapon).name for weapon in _edited(survivor.wounded_with, command))
        fight.change_survivor(survivor.key, wounded_with=tuple(dict.fromkeys(names)))
        fight.say(f"{survivor.name} {'has wounded' if on else 'has not wounded'} with {name}.")
    elif what == "lost_gear":
        _record_lost_gear(fight, survivor, command)
    else:
        kind, title = ("injury", "severe injury") if what == "injuries" else ("status", "status")
        if not on:
            _edited(survivor.injuries if what == "injuries" else fight.statuses(survivor), command)
        if not (card := fight.find_card(f"{kind}:{name}")):
            raise Illegal(f"No {title} is called “{name}”.")
        (changes.gain if on else changes.lose)(fight, survivor.key, card)


def _record_lost_gear(fight: Fight, survivor: Survivor, command: Record) -> None:
    """Gear that is found again goes back to the slot in which it arrived, or else to the first that is free."""
    card, grid = f"gear:{command.name}", survivor.holding.grid
    if command.on:
        if card not in grid:
            raise Illegal(f"{survivor.name} has no {command.name} to lose.")
        changes.archive(fight, survivor.key, grid.index(card))
        return
    lost, arrived = _edited(survivor.lost_gear, command), fight.arrived(survivor).holding.grid
    if not (free := [slot for slot, held in enumerate(grid) if not held]):
        raise Illegal(f"{survivor.name}’s grid is full.")
    changes.put_in_grid(fight, survivor.key, min(free, key=lambda slot: arrived[slot] != card), card)
    fight.change_survivor(survivor.key, lost_gear=lost)
    fight.say(f"{survivor.name} still has {command.name}.")


def _edited(names: tuple[str, ...], command: Record) -> tuple[str, ...]:
    if command.on:
        return (*names, command.name)
    if command.name not in names:
        raise Illegal(f"“{command.name}” is not on that list.")
    return changes.without(names, command.name)
