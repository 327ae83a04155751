"""Changes to what a survivor's sheet shows: numbers, tokens, armor, cards and gear."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from campaigns.language.cards import CardRules
from campaigns.language.moments import GAINS
from campaigns.language.words import ARMORED, Location, counted, label, listed, signed
from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.party import COUNTERS, added, key_of
from showdowns.engine.pending import Dying

T = TypeVar("T")
_STACKING = ("status", "injury")


def change(fight: Fight, key: str, what: str, by: int) -> None:
    """As far as the rules allow."""
    survivor = fight.survivor(key)
    allowed, why = fight.view(survivor).allowed_change(what, by)
    if allowed:
        set_number(fight, key, what, survivor.all_numbers.get(what, 0) + allowed, why)
    elif why and by > 0:
        fight.say(f"{survivor.name} gains no {label(what)}: {why}.")


def set_number(fight: Fight, key: str, what: str, value: int, remark: str = "") -> None:
    survivor = fight.survivor(key)
    by = value - survivor.all_numbers.get(what, 0)
    if what == "bleeding" and by > 0:
        fight.say(f"{survivor.name} gains {counted(by, 'bleeding token')} and has {value}.")
    else:
        fight.say(f"{survivor.name}: {signed(by)} {label(what)}, now {value}{f' ({remark})' if remark else ''}.")
    store(fight, key, what, value)


def store(fight: Fight, key: str, what: str, value: int) -> None:
    """Says nothing, but lets the cards hear of it."""
    survivor = fight.survivor(key)
    by = value - survivor.all_numbers.get(what, 0)
    fight.change_survivor(key, **{what: value} if what in COUNTERS else {"numbers": added(survivor.numbers, what, by)})
    if survivor.dead:
        return
    if by > 0 and what in GAINS:
        moments.report(fight, f"gains_{what}", key, amount=by)
    if by > 0 and what == "bleeding" and value >= fight.attribute(survivor, "bleeding_limit"):
        moments.before(fight, Dying(key, "bleeding", ("bleeding",)), "would_die", key, about=("bleeding",))
    if by < 0 and what == "survival" and not value:
        moments.report(fight, "survival_gone", key)


def spend(fight: Fight, key: str, what: str, cost: int) -> None:
    store(fight, key, what, max(fight.survivor(key).all_numbers[what] - cost, 0))


def give_tokens(fight: Fight, key: str, attribute: str, by: int) -> None:
    survivor = fight.change_survivor(key, tokens=added(fight.survivor(key).tokens, str(attribute), by))
    total = survivor.tokens.get(attribute, 0)
    fight.say(f"{survivor.name} gains {signed(by)} {attribute} in tokens, for {signed(total)} in all.")


def set_armor(fight: Fight, key: str, location: Location, points: int) -> None:
    survivor = fight.survivor(key)
    lost = fight.attribute(survivor, f"{location}_armor") - points
    fight.change_survivor(key, armor_lost=added({**survivor.armor_lost, location: 0}, location, lost))


def add_armor(fight: Fight, key: str, locations: Sequence[str], by: int) -> None:
    for location in map(Location, locations):
        survivor = fight.survivor(key)
        points = max(fight.armor(survivor, location).value + by, 0)
        fight.change_survivor(key, extra_armor=added(survivor.extra_armor, str(location), by))
        set_armor(fight, key, location, points)
    where = "every location" if len(locations) == len(ARMORED) else f"the {listed(locations)}"
    fight.say(f"{fight.survivor(key).name}: {signed(by)} armor at {where}.")


def gain(fight: Fight, key: str, card: CardRules) -> None:
    survivor = fight.survivor(key)
    holding = survivor.holding
    if key_of(card) in holding.traits and card.kind not in _STACKING:
        return
    if card.kind == "disorder" and (why := fight.view(survivor).why_not("gain_disorder")):
        fight.say(why)
        return
    fight.change_survivor(key, holding=replace(holding, traits=tuple(sorted((*holding.traits, key_of(card))))))
    if card.kind == "injury":
        fight.change_survivor(key, injuries=(*survivor.injuries, card.name))
    fight.say(f"{survivor.name} {'suffers a severe injury:' if card.kind == 'injury' else 'gains'} {card.name}.")
    moments.report(fight, "gained", key, only=key_of(card))
    if card.kind == "injury":
        moments.report(fight, "injured", key, about=(card.name,))


def without(names: tuple[T, ...], name: T) -> tuple[T, ...]:
    """With one copy fewer, if there is one."""
    at = names.index(name) if name in names else len(names)
    return names[:at] + names[at + 1 :]


def lose(fight: Fight, key: str, card: CardRules) -> None:
    survivor = fight.survivor(key)
    if key_of(card) in survivor.holding.traits:
        holding = replace(survivor.holding, traits=without(survivor.holding.traits, key_of(card)))
        fight.change_survivor(key, holding=holding, injuries=without(survivor.injuries, card.name))
        fight.say(f"{survivor.name} loses {card.name}.")


def put_in_grid(fight: Fight, key: str, position: int, card: str) -> None:
    holding = fight.survivor(key).holding
    grid = tuple(card if slot == position else held for slot, held in enumerate(holding.grid))
    fight.change_survivor(key, holding=replace(holding, grid=grid))


def archive(fight: Fight, key: str, position: int) -> None:
    survivor = fight.survivor(key)
    name = fight.card(survivor.holding.grid[position]).name
    put_in_grid(fight, key, position, "")
    fight.change_survivor(key, lost_gear=(*survivor.lost_gear, name))
    fight.say(f"{survivor.name} loses {name}.")


def add_loot(fight: Fight, name: str, count: int = 1) -> None:
    fight.change(loot=(*fight.state.loot, *[name] * count))
    fight.say(f"The survivors gain {count} {name}.")


def set_status(fight: Fight, key: str, status: str, on: bool = True) -> None:
    """Doomed, stinky, hidden, off the board or the priority target."""
    was = fight.state.priority == key if status == "priority" else getattr(fight.survivor(key), status)
    if status != "priority":
        fight.change_survivor(key, **{status: on})
    elif on or was:
        fight.change(priority=key if on else "")
    if on and not was and status in ("priority", "doomed"):
        moments.report(fight, "singled_out", key)
    if status == "off_board" and not on:
        fight.change_survivor(key, space=fight.nearest_free(fight.survivor(key), fight.survivor(key).space))
    words = {"priority": "the priority target", "off_board": "off the board"}.get(status, status)
    fight.say(f"{fight.survivor(key).name} is {'' if on else 'no longer '}{words}.")
