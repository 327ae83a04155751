"""What an army list may hold. The checks read the whole list, so the order of choosing cannot hide a fault."""

from collections.abc import Iterator

from showdowns.scenarios.damsel.rules.state import Army, Battle, Side, Unit, UnitType

RULING_TRIBES = {"artemae": "Dannan", "cleo": "Sparkerei"}


def faults(battle: Battle, side: Side) -> list[str]:
    """Each rule that a side's list breaks, as a sentence."""
    found = [*_overspending(battle, side), *_heroines(battle.units_of(side)), *_allies(battle, side)]
    if side is Side.ATTACKER:
        found += _slower_too_soon(battle)
    return list(dict.fromkeys(found))


def reserves(battle: Battle) -> list[Unit]:
    """Half the defender's units, rounded down but at least one: most stands first, then the dearest."""
    units = sorted(battle.units_of(Side.DEFENDER), key=lambda unit: (-unit.stands, -unit.cost - unit.item_cost))
    return units[: max(len(units) // 2, 1)]


def _overspending(battle: Battle, side: Side) -> Iterator[str]:
    if (spent := battle.spent(side)) > battle.budget(side):
        yield f"The {side} has {battle.budget(side)} army points, and this list costs {spent}."
    if (spent := battle.spent_on_items(side)) > battle.allowance(side):
        yield f"The {side} has {battle.allowance(side)} points for items, and these cost {spent}."
    units = battle.units_of(side)
    for unit in units:
        if unit.stands < unit.type.fewest_stands:
            yield f"A unit of {unit.type.name} has at least {unit.type.fewest_stands} stands."
        if _left(unit.type, units) < 0:
            yield f"The {side} has only {unit.type.available} of {unit.type.name} available."


def _heroines(units: list[Unit]) -> Iterator[str]:
    for unit in units:
        if unit.type.heroine:
            yield f"Neither army can have Heroines, and {unit.type.name} is one."


def _allies(battle: Battle, side: Side) -> Iterator[str]:
    army = battle.army(side)
    allies = [unit.type for unit in battle.units_of(side) if army.is_allied(unit.type)]
    if len(allies) > 1:
        yield "An army can take only one unit from its ruling tribe."
    for ally in allies:
        if ally.tribe.casefold() != RULING_TRIBES.get(army.tribe.casefold(), "").casefold():
            yield f"{ally.name} is of the {ally.tribe}: only Artemae can take from Dannan, and Cleo from Sparkerei."
        elif side is Side.ATTACKER and (fastest := _fastest_of_tribe(army, ally)).move > ally.move:
            yield f"The attacker’s unit from the {ally.tribe} must be their fastest, which is {fastest.name}."


def _fastest_of_tribe(army: Army, ally: UnitType) -> UnitType:
    kin = [other for other in army.types if other.tribe.casefold() == ally.tribe.casefold() and not other.heroine]
    return max(kin, key=lambda other: other.move, default=ally)


def _slower_too_soon(battle: Battle) -> Iterator[str]:
    """A slower type is allowed only when the points left after every faster unit buy no faster one."""
    army, units = battle.attacker, battle.units_of(Side.ATTACKER)
    # The allied unit is a choice, so the ruling tribe's types are never forced on her.
    own = [other for other in army.types if not other.heroine and not army.is_allied(other) and _left(other, units) > 0]
    for unit in units:
        points = battle.points - sum(other.cost for other in units if other.type.move > unit.type.move)
        faster = [other for other in own if other.move > unit.type.move and other.cost * other.fewest_stands <= points]
        if faster:
            fastest = max(faster, key=lambda other: other.move)
            yield (
                f"The attacker takes her fastest types first: {fastest.name} (M {fastest.move}) "
                f"is available and affordable, so {unit.type.name} (M {unit.type.move}) must wait."
            )


def _left(unit_type: UnitType, units: list[Unit]) -> float:
    if unit_type.available is None:
        return float("inf")
    return unit_type.available - sum(unit.type.name == unit_type.name for unit in units)
