"""The campaign's extra fields on a survivor's sheet and on the settlement's."""

from collections.abc import Mapping
from typing import Any

from campaigns.language.conditions import all_hold
from campaigns.language.fields import SheetField, Value, as_tick
from campaigns.language.words import did_you_mean, listed
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement, Survivor, fold
from campaigns.rules import counters, events, snapshots

Sheet = Settlement | Survivor


def settlement_of(sheet: Sheet) -> Settlement:
    return sheet.settlement if isinstance(sheet, Survivor) else sheet


def declared(sheet: Sheet) -> list[SheetField]:
    return settlement_of(sheet).plan.fields_of("survivor" if isinstance(sheet, Survivor) else "settlement")


def find(sheet: Sheet, name: str) -> SheetField | None:
    return next((field for field in declared(sheet) if fold(field.name) == fold(name)), None)


def get(sheet: Sheet, name: str) -> SheetField:
    if field := find(sheet, name):
        return field
    hint = did_you_mean(name, (field.name for field in declared(sheet)))
    raise Refused(f"In this campaign, the sheet of {sheet} has no “{name}”.{hint}")


def _earned(sheet: Sheet, field: SheetField) -> list[str]:
    """The cells whose conditions hold now."""
    if not any(cell.if_ for cell in field.cells):
        return []
    view = snapshots.evaluate(sheet)
    if any(condition.holds(view) for condition in field.until):
        return []
    return [cell.name for cell in field.cells if cell.if_ and all_hold(view, cell.if_)]


def value(sheet: Sheet, field: SheetField) -> Any:
    """As the sheet shows it. Ticks are false where they are earned, but were cleared by hand."""
    if field.type == "ticks":
        return dict.fromkeys(_earned(sheet, field), True) | field.stored(sheet.fields)
    if isinstance(sheet, Settlement) and field.type == "number":
        return counters.number(sheet, field)
    if isinstance(sheet, Survivor) and field.type == "tick" and fold(field.name) in map(fold, sheet.marks):
        return True  # from before the settlement had this campaign's rules
    return field.stored(sheet.fields)


def shown(sheet: Sheet) -> dict[str, Value]:
    """All that is filled in, and what an earlier campaign has left."""
    found = sheet.fields | {field.name: value(sheet, field) for field in declared(sheet)}
    return {name: each for name, each in found.items() if each or name in sheet.fields}


def _store(sheet: Sheet, field: SheetField, new: Value) -> None:
    others = {name: each for name, each in sheet.fields.items() if name != field.name}
    sheet.change(fields=others | {field.name: new} if new else others)


def _cleaned(field: SheetField, written: object) -> Any:
    try:
        return field.clean(written)
    except ValueError as error:
        raise Refused(str(error)) from None


def write(sheet: Sheet, field: SheetField, written: object) -> None:
    new = _cleaned(field, written)
    if new == value(sheet, field):
        return
    if field.kind and new:
        new = settlement_of(sheet).catalogue.find_or_add(new, field.kind).name
    if isinstance(sheet, Survivor) and field.type == "tick" and not new:
        sheet.change(marks=[mark for mark in sheet.marks if fold(mark) != fold(field.name)])
    _store(sheet, field, new - counters.won(settlement_of(sheet), field) if field.victories else new)
    said = ("ticked" if new else "cleared") if field.type == "tick" else "cleared" if new == "" else new
    tell(f"{sheet}, {field.name}: {said}.")
    settle(sheet)


def tick(sheet: Sheet, field: SheetField, cell: str, ticked: object) -> None:
    if not isinstance(ticked := as_tick(ticked), bool):
        raise Refused(f"A cell of {field.name} takes true or false.")
    [name] = _cleaned(field, {cell: ticked})
    ticks = value(sheet, field) | {name: ticked}
    if not ticked and name not in _earned(sheet, field):
        del ticks[name]
    tell(f"{sheet}, {field.name}: {name} is {'ticked' if ticked else 'cleared'}.")
    _store_ticks(sheet, field, ticks)


def settle(sheet: Sheet) -> None:
    """Write down the cells that have been earned, so that they stay when their cause goes."""
    for field in (field for field in declared(sheet) if field.cells):
        if settlement_of(sheet).copying or not getattr(sheet, "alive", True):
            return
        stored, earned = field.stored(sheet.fields), _earned(sheet, field)
        ticks = dict.fromkeys(earned, True) | {name: it for name, it in stored.items() if it or name in earned}
        if new := [name for name in earned if name not in stored]:
            tell(f"{sheet}, {field.name}: {listed(new)}.")
        if ticks != stored:
            _store_ticks(sheet, field, ticks)


def settle_all(settlement: Settlement) -> None:
    settle(settlement)
    if any(field.cells for field in settlement.plan.fields_of("survivor")):
        for survivor in settlement.roster.members():
            settle(survivor)


def _store_ticks(sheet: Sheet, field: SheetField, ticks: dict[str, bool]) -> None:
    """The first full line brings the grid's event, which is withdrawn if a correction breaks the last."""
    was_full, is_full = (field.full_lines(each) for each in (field.stored(sheet.fields), ticks))
    _store(sheet, field, ticks)
    settlement, who = settlement_of(sheet), [sheet] if isinstance(sheet, Survivor) else []
    if not field.line or settlement.copying or bool(was_full) == bool(is_full):
        return
    if was_full:
        events.withdraw(settlement, field.line, [each.key for each in who])
    elif not any(condition.holds(snapshots.evaluate(sheet)) for condition in field.until):
        events.trigger(settlement, field.line, f"{sheet} has filled {listed(is_full)}", who=who)


def read(sheet: Sheet, written: Mapping[str, Any]) -> dict[str, Value]:
    """A file's fields as they are stored. Those that the campaign does not declare are kept as they stand."""
    found = {}
    for name, each in written.items():
        if (field := find(sheet, name)) is None:
            found[name] = each
            continue
        try:
            new: Any = field.clean(each)
        except ValueError as error:
            raise Refused(f"{sheet}: {error}") from None
        if stored := new - counters.won(settlement_of(sheet), field) if field.victories else new:
            found[field.name] = stored
    return found
