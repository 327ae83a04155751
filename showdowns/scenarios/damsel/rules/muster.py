"""Commands that build the two armies."""

from dataclasses import dataclass, replace

from campaigns.language.words import counted
from showdowns.engine.errors import Illegal
from showdowns.scenarios.damsel.rules.army_list import faults
from showdowns.scenarios.damsel.rules.state import Battle, Item, Rectangle, Side, Stage, Unit, UnitType
from showdowns.scenarios.play import Command, Say, check_range, clean_name, numbered_name, without

MOST_POINTS = 100_000
MOST_STANDS = 200
MOST_ENTRIES = 60  # of types, units or items in one list


class ListChange(Command[Battle]):
    """A change to an army list, refused if it breaks a rule that the list kept before."""

    def checked(self, before: Battle, after: Battle, side: Side) -> Battle:
        if before.stage is not Stage.MUSTER:
            self.forbid("The armies are already mustered.")
        known = faults(before, side)
        if new := [fault for fault in faults(after, side) if fault not in known]:
            self.forbid(new[0])
        return after


@dataclass(frozen=True)
class Agree(Command[Battle]):
    """Set the attacker's army points and the size of the table."""

    points: int
    width: int
    depth: int

    def play(self, battle: Battle, say: Say) -> Battle:
        check_range("Army points", self.points, 1, MOST_POINTS)
        check_range("The table’s width", self.width, 18, 144)
        check_range("The table’s depth", self.depth, 18, 144)
        table = Rectangle(0, 0, self.width, self.depth)
        if table != battle.table and (battle.terrain or any(unit.at for unit in battle.units)):
            raise Illegal("Take the terrain and the units off the table before changing its size.")
        battle = replace(battle, points=self.points, table=table)
        say(
            f"The attacker has {battle.points} army points and the defender {battle.budget(Side.DEFENDER)}, "
            f"on a table of {self.width:g}″ × {self.depth:g}″."
        )
        return battle


@dataclass(frozen=True)
class ChooseTribe(Command[Battle]):
    side: Side
    tribe: str = ""

    def play(self, battle: Battle, say: Say) -> Battle:
        tribe = clean_name("A tribe", self.tribe) if self.tribe.strip() else ""
        say(f"The {self.side} leads the {tribe}." if tribe else f"The {self.side} has no tribe.")
        return battle.with_army(self.side, replace(battle.army(self.side), tribe=tribe))


@dataclass(frozen=True)
class EnterType(Command[Battle]):
    """Add a unit type to a side's choices. Entering a name again corrects it, in the units already taken too."""

    side: Side
    type: UnitType

    def play(self, battle: Battle, say: Say) -> Battle:
        new = checked_type(self.type)
        army = battle.army(self.side)
        others = [other for other in army.types if other.name.casefold() != new.name.casefold()]
        check_range("The number of unit types", len(others) + 1, 1, MOST_ENTRIES)
        types = tuple(sorted([*others, new], key=lambda other: (-other.move, other.name)))
        for unit in battle.units_of(self.side):
            if unit.type not in others:
                battle = battle.with_unit(replace(unit, type=new))
        say(f"The {self.side} can choose {new.name}: M {new.move}, {counted(new.cost, 'point')} a stand.")
        return battle.with_army(self.side, replace(army, types=types))


def checked_type(unit_type: UnitType) -> UnitType:
    check_range("M", unit_type.move, 0, 99)
    check_range("Points for each stand", unit_type.cost, 1, MOST_POINTS)
    check_range("The fewest stands in a unit", unit_type.fewest_stands, 1, MOST_STANDS)
    check_range("Units available", unit_type.available or 0, 0, MOST_ENTRIES)
    tribe = clean_name("A tribe", unit_type.tribe) if unit_type.tribe.strip() else ""
    return replace(unit_type, name=clean_name("A unit type", unit_type.name), tribe=tribe)


@dataclass(frozen=True)
class DropType(Command[Battle]):
    side: Side
    name: str

    def play(self, battle: Battle, say: Say) -> Battle:
        army = battle.army(self.side)
        gone = army.type_named(self.name)
        if any(unit.type == gone for unit in battle.units_of(self.side)):
            raise Illegal(f"Dismiss the units of {gone.name} first.")
        say(f"The {self.side} can no longer choose {gone.name}.")
        return battle.with_army(self.side, replace(army, types=tuple(kept for kept in army.types if kept != gone)))


@dataclass(frozen=True)
class TakeUnit(ListChange):
    side: Side
    type: str
    stands: int

    def play(self, battle: Battle, say: Say) -> Battle:
        check_range("Stands", self.stands, 1, MOST_STANDS)
        check_range("The number of units", len(battle.units_of(self.side)) + 1, 1, MOST_ENTRIES)
        unit_type = battle.army(self.side).type_named(self.type)
        name = numbered_name(unit_type.name, (unit.name for unit in battle.units))
        unit = Unit(battle.next_id, self.side, name, unit_type, self.stands)
        say(f"The {self.side} takes {name}: {counted(self.stands, 'stand')} for {counted(unit.cost, 'point')}.")
        return self.checked(battle, replace(battle, units=(*battle.units, unit), next_id=unit.id + 1), self.side)


@dataclass(frozen=True)
class ResizeUnit(ListChange):
    unit: int
    by: int

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        unit = replace(unit, stands=unit.stands + self.by)
        check_range("Stands", unit.stands, unit.lost + 1, MOST_STANDS)
        say(f"{unit.name} has {counted(unit.stands, 'stand')}, for {counted(unit.cost, 'point')}.")
        if self.by < 0 and unit.stands >= unit.type.fewest_stands:
            return battle.with_unit(unit)  # a list that is over its points must be able to shrink a stand at a time
        return self.checked(battle, battle.with_unit(unit), unit.side)


@dataclass(frozen=True)
class DismissUnit(Command[Battle]):
    unit: int

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        say(f"The {unit.side} dismisses {unit.name}.")
        return replace(battle, units=without(battle.units, unit))


@dataclass(frozen=True)
class Equip(ListChange):
    unit: int
    name: str
    cost: int

    def play(self, battle: Battle, say: Say) -> Battle:
        unit, item = battle.unit(self.unit), Item(clean_name("An item", self.name), self.cost)
        check_range("An item’s cost", item.cost, 0, MOST_POINTS)
        check_range("The number of items", len(unit.items) + 1, 1, MOST_ENTRIES)
        half = f", half of {item.cost}" if unit.price(item) != item.cost else ""
        say(f"{unit.name} takes {item.name} for {counted(unit.price(item), 'item point')}{half}.")
        return self.checked(battle, battle.with_unit(replace(unit, items=(*unit.items, item))), unit.side)


@dataclass(frozen=True)
class Unequip(Command[Battle]):
    unit: int
    name: str

    def play(self, battle: Battle, say: Say) -> Battle:
        unit = battle.unit(self.unit)
        names = [item.name for item in unit.items]
        if self.name not in names:
            raise Illegal(f"{unit.name} has no {self.name}.")
        index = names.index(self.name)
        say(f"{unit.name} gives up {self.name}.")
        return battle.with_unit(replace(unit, items=unit.items[:index] + unit.items[index + 1 :]))


@dataclass(frozen=True)
class CloseMuster(Command[Battle]):
    def play(self, battle: Battle, say: Say) -> Battle:
        if battle.stage is not Stage.MUSTER:
            raise Illegal("The armies are already mustered.")
        for side in Side:
            if not battle.units_of(side):
                raise Illegal(f"The {side} needs at least one unit.")
        if found := [fault for side in Side for fault in faults(battle, side)]:
            self.forbid(" ".join(found))
        say("The armies are mustered. Every attacking unit is Elite.")
        return replace(battle, stage=Stage.TERRAIN)
