"""The editor's small changes. Each takes effect at once, or waits as a draft until the thing can be played."""

import re
from typing import Any

from pydantic import ValidationError

from campaigns.language.steps.base import VOCABULARY, Step, read_step
from campaigns.language.words import capital
from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.values import in_plain_words
from campaigns.own import advice, changing, wording
from campaigns.own.parts import Part
from campaigns.own.schema import AnyStep, Box, ListOf, MapOf, Record, step_title
from campaigns.own.things import Thing

MOVED = "Someone has just changed that part. Look at it again."


def part_at(thing: Thing, path: str, digest: str = "") -> Part:
    part = Part.whole(thing.section, thing.written).nearest(path)
    if part.path != path or not part.parent or digest not in ("", part.digest):
        raise Refused(MOVED)
    if path in changing.FIXED and (thing.row or path != "name"):
        raise Refused(f"The {path} of {thing} cannot be changed.")
    return part


def save(thing: Thing, edited: Part, sentence: str) -> None:
    """`edited` is any part of the spec."""
    whole = Part.whole(thing.section, edited.trail[0].value)
    # A key that only reads differently, now that it is spelled out, is no correction.
    below = Part.whole(thing.section, thing.below).value
    written = {key: thing.below[key] if key in below and below[key] == it else it for key, it in whole.value.items()}
    if whole.value == Part.whole(thing.section, thing.written).value and not thing.draft:
        return
    tell(f"{thing}: {sentence}")
    if advice.faults(thing, whole, written):
        changing.keep_draft(thing, written)
    else:
        changing.put(thing.settlement, [(thing, changing.cleaned(thing, written))])


def _read(box: Box, typed: str, title: str) -> Any:
    """What was typed, as it is stored."""
    text: Any = typed.strip() if box.control == "prose" else " ".join(typed.split())
    if box.control == "pair":
        if len(text := re.findall("[0-9]{1,3}", text)) != 2:
            raise Refused(f"{title}: give a column and a row, such as 11, 8.")
    elif box.control == "choice":
        text = int(text) if re.fullmatch("[0-9]", text) else text
    elif box.control == "number" or box.phrase == "Amount":
        text = text.replace("−", "-").removeprefix("+")
    try:
        return box.adapter.dump_python(box.adapter.validate_python(text), mode="json")
    except ValidationError as error:
        raise Refused(f"{title}: {advice.plain(in_plain_words(error))}") from None


def write(thing: Thing, path: str, typed: str, seen: str | None) -> Thing:
    """Returns the thing, which a new name gives a new address."""
    part = part_at(thing, path)
    if not isinstance(part.form, Box):
        raise Refused(MOVED)
    if part.form.control != "tick" and (seen or "").strip().removeprefix("+").casefold() != part.typed.casefold():
        check_unchanged(part.typed, seen=seen, wanted=typed)
    if path == "name":
        name = _read(part.form, typed, "Name")
        return thing if name == part.value else changing.rename(thing, name)
    title = part.title.lower() if part.key else part.title
    if typed.strip():
        part.put(_read(part.form, typed, part.title))
        _close_ranks(part)
        save(thing, part, f"{title} is now {part.words[:200]}.")
    else:
        _empty(part)
        save(thing, part, f"{title} is now empty.")
    return thing


def _empty(part: Part) -> None:
    """Where empty means "no limit", that is not the default, and has to be said."""
    assert isinstance(part.form, Box)
    try:
        part.form.adapter.validate_python(None)
    except ValidationError:
        part.remove()
    else:
        part.put(None) if part.key and (part.key.default or part.key.is_needed) else part.remove()


def _close_ranks(bound: Part) -> None:
    """Moving the end of a row moves the start of the next with it, so that a table keeps no gap."""
    row = bound.parent
    if row and row.parent and row.is_row and isinstance(row.name, int):
        rows, by = row.parent.value, 1 if bound.name == "high" else -1
        if 0 <= row.name + by < len(rows):
            rows[row.name + by]["low" if by > 0 else "high"] = bound.value + by


def add(thing: Thing, path: str, choice: str) -> str | None:
    """Add to a list or a mapping. Returns the path of a new part that has more to fill in."""
    part, opens = part_at(thing, path), False
    name: str | int = len(part.value or ())
    match part.form:
        case MapOf(key=key, item=item):
            if not choice.strip() or (name := _read(key, choice, part.title)) in (part.value or {}):
                raise Refused(f"{part.title}: give a name that is not there yet.")
            rows = [{"low": 1, "high": 5}, {"low": 6}] if part.path == "tables" else []
            first: Any = 1 if isinstance(item, Box) else rows if isinstance(item, ListOf) else {}
            part.put((part.value or {}) | {name: first})
            said = str(name)
        case ListOf(item=Box() as box):
            if not choice.strip():
                raise Refused(f"{part.title}: say what to add.")
            part.put([*(part.value or ()), _read(box, choice, part.title)])
            said = choice.strip()
        case ListOf(item=AnyStep()):
            said, step, is_whole = _starter(part, choice)
            part.put([*(part.value or ()), step])
            opens = not is_whole
        case ListOf(item=Record() as record):
            part.put(_with_row(part.value or []) if record.is_row else [*(part.value or ()), _first(record, part)])
            said, opens = f"one {record.noun or 'row'}", bool(record.noun)
        case _:
            raise Refused(MOVED)
    save(thing, part, f"added {said}.")
    return f"{path}/{name}" if opens else None


def steps_for(part: Part) -> dict[str, type[Step]]:
    """The kinds of step that can be played where a list stands."""
    side = part.side
    return {verb: kind for verb, kind in VOCABULARY.items() if side in kind.side and not kind.is_internal}


def _starter(part: Part, choice: str) -> wording.Starter:
    """A step by its verb, or in its short form, such as "+1 courage"."""
    if choice in wording.STARTERS:
        starter = wording.STARTERS[choice]
    elif choice in VOCABULARY:
        starter = wording.Starter(step_title(choice), {"do": choice}, len(VOCABULARY[choice].model_fields) == 1)
    else:
        try:
            step = read_step(choice)
        except ValueError:
            raise Refused("Pick a step from the list.") from None
        starter = wording.Starter(step.describe(), step.written(), True)
    if starter.step["do"] not in steps_for(part):
        raise Refused(f"“{starter.title}” cannot be played here.")
    return starter._replace(title=f"the step “{starter.title}”")


def _first(record: Record, among: Part) -> dict[str, Any]:
    number = len(among.value or ()) + 1
    if record.noun == "level":
        return {"name": f"Level {number}", "level": number}
    is_named = "name" in record.keys and record.keys["name"].is_needed
    return {"name": f"{capital(record.noun)} {number}"} if is_named else {}


def _with_row(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A new last row. An open last row gives up all but its first three results."""
    if not rows:
        return [{"low": 1}]
    low, high = rows[-1].get("low"), rows[-1].get("high")
    high = high if isinstance(high, int) else low + 2 if isinstance(low, int) else 0
    return [*rows[:-1], rows[-1] | {"high": high}, {"low": high + 1}]


def _item(thing: Thing, path: str, digest: str) -> tuple[Part, Part]:
    part = part_at(thing, path, digest)
    if part.key or not part.parent:
        raise Refused(MOVED)
    return part, part.parent


def remove(thing: Thing, path: str, digest: str) -> None:
    part, among = _item(thing, path, digest)
    said = part.title if isinstance(among.form, MapOf) else part.words[:200].removesuffix(".")
    if part.is_row and isinstance(part.name, int) and len(rows := among.value) > 1:  # a neighbour takes its results
        neighbour, bound = (rows[part.name - 1], "high") if part.name else (rows[1], "low")
        neighbour[bound] = part.value.get(bound)
    part.remove()
    save(thing, part, f"removed “{said}”.")


def move_up(thing: Thing, path: str, digest: str) -> None:
    part, among = _item(thing, path, digest)
    if not isinstance(part.name, int) or not part.name or part.is_row:
        raise Refused("That cannot move up.")
    said = part.words[:200].removesuffix(".")
    among.value.insert(part.name - 1, among.value.pop(part.name))
    save(thing, part, f"moved “{said}” up.")
