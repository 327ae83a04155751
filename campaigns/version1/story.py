"""Version 1 story steps and conditions. They are changed in place, and what is already version 2 is left alone."""

from collections.abc import Iterator
from typing import Any

from campaigns.language.terms import DEEDS
from campaigns.language.words import NUMBERS

_TESTS = {
    "has": "has {name}",
    "carries": "carries {name}",
    "at_least": "{name} >= {value}",
    "at_most": "{name} <= {value}",
    "anyone_nominated": "nominees >= 1",
    "settlement_has": "settlement has {name}",
    "owns": "owns {name}",
    "coming": "coming {name}",
    "coming_below_rank": "coming {name} below rank {value}",
    "ever_scheduled": "scheduled {name}",
    "anything_buried": "gear buried",
    "on_hunt": "on hunt",
    "rank": "rank = {value}",
}
RENAMED_DEEDS = {"be_nominated_for_intimacy": "intimacy"}


def _lists(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _condition(old: Any) -> Any:
    if not isinstance(old, dict) or not isinstance(test := old.get("test"), str):
        return old
    name = old.get("name", "")
    form = {"F": "female", "M": "male"}.get(str(name)) if test == "sex" else _TESTS.get(test)
    value = max(-99, min(value, 99)) if isinstance(value := old.get("value", 0), int) else value
    words = form.format(name=name, value=value) if form else f"{test} {name}".strip()
    return f"not {words}" if old.get("negated") else words


def upgrade_conditions(owner: dict[str, Any], key: str) -> None:
    if isinstance(owner.get(key), list):
        owner[key] = [_condition(each) for each in owner[key]]


def _added(part: Any) -> Any:
    """A roll added a number of the sheet, the nominees, or else a remembered name."""
    is_plain = not isinstance(part, str) or part.removeprefix("half_") in NUMBERS or part == "nominees"
    return part if is_plain or part.startswith(("remembered ", "half ")) else f"remembered {part}"


def upgrade_steps(steps: Any) -> Iterator[str]:
    """Yields a warning for whatever version 2 cannot use."""
    for step in (each for each in _lists(steps) if isinstance(each, dict)):
        match step.get("do"):
            case "damage":
                step |= {"do": "event_damage"} | ({"at_once": False} if step.get("location") == "brain" else {})
            case "schedule" if step.pop("plus_d5", False):
                step["years"] = f"{step['years']} + 1d5" if step.get("years") else "1d5"
            case "die" if step.pop("when", "now") == "phase_end":
                step["do"] = "die_later"
            case "for_each" if "of" in step:
                group = step.pop("of")
                step["who"] = "nominees" if group == "nominees" else f"every {group} survivor"
            case "roll" if isinstance(step.get("add"), list):
                step["add"] = [_added(part) for part in step["add"]]
            case "say" if not step.get("text"):
                step["text"] = "…"
            case "bonus" if isinstance(deed := step.get("if_can"), str):
                step["if_can"] = RENAMED_DEEDS.get(deed, deed)
                if step["if_can"] not in DEEDS and step.pop("if_can"):
                    yield f"No card can forbid “{deed}”, so the bonus is for everyone."
        for key in ("all", "where"):
            upgrade_conditions(step, key)
        options = step["options"].values() if isinstance(step.get("options"), dict) else ()
        for inner in (step.get("steps"), step.get("then"), step.get("otherwise"), *options):
            yield from upgrade_steps(inner)


def _upgrade_rows(rows: Any) -> Iterator[str]:
    for row in (each for each in _lists(rows) if isinstance(each, dict)):
        yield from upgrade_steps(row.get("steps"))


def _values(mapping: Any) -> list[Any]:
    return list(mapping.values()) if isinstance(mapping, dict) else []


def upgrade_event(event: dict[str, Any]) -> list[str]:
    warnings = list(upgrade_steps(event.get("steps")))
    return warnings + [warning for rows in _values(event.get("tables")) for warning in _upgrade_rows(rows)]


def upgrade_run(run: Any) -> Any:
    """The `state` and `tables` of an event that has been started."""
    state = run.get("state") if isinstance(run, dict) else None
    if not isinstance(run, dict) or (isinstance(state, dict) and state.get("version") == 2):
        return run
    if isinstance(state, dict) and state:
        state["version"] = 2
        list(_upgrade_rows(state.get("blocks")))
        for steps in _values(state.get("events")):
            list(upgrade_steps(steps))
    for table in (table for tables in _values(run.get("tables")) for table in _values(tables)):
        list(_upgrade_rows(table.get("rows") if isinstance(table, dict) else None))
    return run
