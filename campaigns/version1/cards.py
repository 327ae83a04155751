"""Version 1's effect keys, such as `departing_survival`, to modifiers and triggers and back."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from campaigns.language import named_rules
from campaigns.language.modifiers import Modifier
from campaigns.language.terms import DEEDS
from campaigns.language.triggers import Trigger
from campaigns.language.words import ATTRIBUTES, label
from campaigns.ledger.values import Count, Line, Name, Number, in_plain_words
from campaigns.version1.story import RENAMED_DEEDS, upgrade_conditions, upgrade_steps

Spec = dict[str, Any]
_Attribute = Literal["movement", "accuracy", "strength", "evasion", "luck", "speed"]
_Gains = dict[Literal[_Attribute, "survival", "insanity", "hunt_xp", "courage", "understanding"], Number]


@pydantic.with_config(extra="forbid")
class _Bonus(TypedDict, total=False):
    attributes: dict[_Attribute, Number]
    rules: list[Name]
    armor_everywhere: Number


class Key(NamedTuple):
    holds: Any
    empty: Any
    kinds: tuple[str, ...]
    help: str = ""


_WORN = ("gear", "armor_set")
_HELD = ("fighting_art", "disorder", "ability", "impairment", "injury")
_SHARED = ("innovation", "principle")
KEYS = {
    "armor_everywhere": Key(Number, 0, _WORN),
    "attributes": Key(dict[_Attribute, Number], {}, (*_WORN, *_HELD), "Changes for whoever has it: {+1 accuracy}."),
    "bonus": Key(_Bonus, {}, ("gear",), "What its affinities give: {attributes: {luck: 1}, rules: [Sharp]}."),
    "departing_survival": Key(
        dict[Literal["general", "nemesis", "special"], Number], {}, ("gear", *_SHARED), "On departing: {general: 1}."
    ),
    "survival_limit": Key(Number, 0, _SHARED),
    "survival_action": Key(Line, "", _SHARED),
    "newborns": Key(_Gains, {}, _SHARED, "What each newborn gains: {+1 strength}."),
    "new_survivors": Key(_Gains, {}, _SHARED, "What each new survivor gains, born or not."),
    "living_survivors": Key(_Gains, {}, _SHARED, "What the living gain when the settlement takes it."),
    "inheritance": Key(bool, False, ("innovation",), "A newborn takes after one parent."),
    "extra_endeavors": Key(Number, 0, (*_SHARED, *_HELD), "Each phase. On a survivor’s card: if they return."),
    "population_per_endeavor": Key(Count, 0, _SHARED, "One endeavor for each this many."),
    "innovation_draws": Key(Number, 0, _SHARED, "Extra cards drawn when innovating."),
    "fighting_art_draws": Key(Number, 0, _SHARED, "Extra cards to pick a random fighting art from."),
    "on_death": Key(list[Any], [], _SHARED),
    "forbids": Key(
        Annotated[list[Name], Field(max_length=100)], [], _HELD, "What its holder cannot do: {dodge, consume}."
    ),
    "bleeding": Key(Count, 0, ("injury",)),
    "retires": Key(bool, False, _HELD),
    "skip_next_hunt": Key(bool, False, _HELD),
    "skip_hunt_on_return": Key(bool, False, _HELD),
}
_TOTALS = {
    "armor_everywhere": "armor",
    "extra_endeavors": "endeavors",
    **{same: same for same in ("survival_limit", "innovation_draws", "fighting_art_draws")},
}
_GEAR_BANS = {"activate_two_handed_weapons": "with two-handed", "activate_two_plus_str_gear": "gear_strength >= 2"}
_FOES = {"general": (), "nemesis": ("nemesis",), "special": ("special showdown",)}
_GAINS = {"newborns": "born", "new_survivors": "joined", "living_survivors": "gained", "attributes": "gained"}
_MARKS = {
    "retires": ("gained", "retired"),
    "skip_next_hunt": ("gained", "skip_next_hunt"),
    "skip_hunt_on_return": ("return", "skip_next_hunt"),
}
_THE_LIVING = "every living survivor"


def _small(number: int) -> int:
    return max(-99, min(number, 99))


def _changes(numbers: dict[str, int]) -> list[Spec]:
    return [{"do": "change", "what": what, "by": _small(by)} for what, by in numbers.items() if by]


def _rules(kind: str, key: str, value: Any) -> Iterator[Spec | str]:
    """An old key's modifiers and triggers, and as text whatever must now be done by hand."""
    if key in _TOTALS:
        yield {"add": {_TOTALS[key]: _small(value)}}
    elif key == "attributes" and kind in _WORN:
        yield {"add": {name: _small(by) for name, by in value.items()}}
    elif key in _GAINS and (steps := _changes(value)):
        living = [{"do": "for_each", "who": _THE_LIVING, "steps": steps}]
        yield {"when": _GAINS[key], "steps": living if key == "living_survivors" else steps}
    elif key in _MARKS:
        yield {"when": _MARKS[key][0], "steps": [{"do": "mark", "box": _MARKS[key][1]}]}
    elif key == "bonus":
        added = value.get("attributes", {}) | {"armor": value.get("armor_everywhere", 0)}
        if added := {name: _small(by) for name, by in added.items() if by}:
            yield {"add": added, "if": ["affinities"]}
        for rule in value.get("rules", []):
            known = named_rules.is_known(rule)
            yield {"rules": [rule], "if": ["affinities", "with this"]} if known else f"With its affinities: {rule}."
    elif key == "departing_survival":
        for foe, by in value.items():
            if by:
                yield {"when": "depart", "steps": _changes({"survival": by})} | (
                    {"if": [*_FOES[foe]]} if _FOES[foe] else {}
                )
    elif key == "forbids":
        for old in value:
            deed = RENAMED_DEEDS.get(word := "_".join(old.lower().split()), word)
            if deed in _GEAR_BANS:
                yield {"forbid": ["activate"], "if": [_GEAR_BANS[deed]]}
            else:
                yield {"forbid": [deed]} if deed in DEEDS else f"Cannot {label(old)}."
    elif key == "bleeding":
        yield {"when": "gained", "during": "showdown", "steps": _changes({"bleeding": value})}
    elif key == "on_death":
        yield from upgrade_steps(value)
        yield {"when": "died", "steps": value}
    elif key == "population_per_endeavor":
        yield {"add": {"endeavors": f"population / {value}"}}
    elif key == "survival_action":
        yield {"survival_action": value}
    elif key == "inheritance":
        yield {"allow": ["inherit"]}


def _add(spec: Spec, kind: str, key: str, written: Any) -> list[str]:
    """Raises ValueError for a value that version 1 would have refused."""
    try:
        value = TypeAdapter(KEYS[key].holds).validate_python(written) if written else None
    except pydantic.ValidationError as error:
        raise ValueError(f"{key}: {in_plain_words(error)}") from None
    warnings = []
    for rule in _rules(kind, key, written if key == "on_death" else value) if value else ():
        if isinstance(rule, str):
            spec["text"] = f"{spec.get('text') or ''} {rule}".strip()
            warnings.append(f"The app cannot apply this, so it is kept as the card’s text: {rule}")
        else:
            where = "triggers" if "when" in rule else "modifiers"
            spec[where] = [*(spec.get(where) or []), rule]
    return warnings


def upgrade_card(kind: str, spec: Spec) -> list[str]:
    """Changes a card in place, and returns warnings of what version 2 cannot use."""
    warnings = []
    for key in [key for key in KEYS if key in spec and kind in KEYS[key].kinds]:
        warnings += _add(spec, kind, key, spec.pop(key))
    if isinstance(rules := spec.get("rules"), list):  # the engine once read these two as rules of gear
        spec["rules"] = [rule for rule in rules if rule not in ("Tactics", "Stinky")]
        if "Tactics" in rules:
            spec["triggers"] = [*(spec.get("triggers") or []), {"when": "arrival", "steps": [{"do": "draw_tactic"}]}]
        if "Stinky" in rules:
            spec["modifiers"] = [*(spec.get("modifiers") or []), {"is": ["stinky"]}]
    for name in ("endeavors", "levels"):
        for part in (each for each in spec[name] if isinstance(each, dict)) if isinstance(spec.get(name), list) else ():
            upgrade_conditions(part, "requires")
            warnings += [each for key in ("steps", "victory", "defeat") for each in upgrade_steps(part.get(key))]
    return warnings


def _parts(rule: Spec) -> Iterator[Spec]:
    """A modifier or a trigger as rules that each do one thing, with every key in its full form."""
    if "when" in rule:
        rule = Trigger.model_validate(rule).written()
        is_whole = rule["when"] == "died" or not {"cost", "limit", "optional"}.isdisjoint(rule)
        yield from [rule] if is_whole else (rule | {"steps": [step]} for step in rule["steps"])
        return
    rule = Modifier.model_validate(rule).written()
    terms = {key: rule.pop(key) for key in ("if", "unless", "to", "despite") if key in rule}
    for key, value in rule.items():
        singles = [{name: by} for name, by in value.items()] if isinstance(value, dict) else [value]
        for single in [[each] for each in value] if key in ("forbid", "rules") else singles:
            yield {key: single, **{name: it for name, it in terms.items() if name != "despite" or key == "allow"}}


def _numbers(steps: list[Spec]) -> dict[str, int] | None:
    plain = all(step["do"] == "change" and isinstance(step.get("by", 1), int) for step in steps)
    return {step["what"]: step.get("by", 1) for step in steps} if plain else None


def _old_forms(part: Spec) -> Iterator[tuple[str, Any]]:
    """The old keys that could have said this, each with its value."""
    for name, by in part.get("add", {}).items():
        if isinstance(by, int):
            yield from ((key, by) for key, total in _TOTALS.items() if total == name)
            if name in ATTRIBUTES:
                yield from (("attributes", {name: by}), ("bonus", {"attributes": {name: by}}))
            yield "bonus", {"armor_everywhere": by}
        elif match := re.fullmatch(r"population / (\d+)", by):
            yield "population_per_endeavor", int(match[1])
    for deed in part.get("forbid", ()):
        old_names = [old for old, new in RENAMED_DEEDS.items() if new == deed]
        yield from (("forbids", [old]) for old in (*old_names, deed, *_GEAR_BANS))
    if steps := part.get("steps"):
        if numbers := _numbers(steps[0].get("steps", steps)):
            yield from ((key, numbers) for key in _GAINS)
            yield from (("departing_survival", {foe: numbers.get("survival", 0)}) for foe in _FOES)
            yield "bleeding", numbers.get("bleeding", 0)
        yield from ((key, True) for key in _MARKS)
        yield "on_death", steps
    yield from (("bonus", {"rules": [rule]}) for rule in part.get("rules", ()))
    yield from (("survival_action", part.get("survival_action", "")), ("inheritance", True))


def _old_key(kind: str, part: Spec) -> tuple[str, Any] | None:
    """The old key that says exactly this, found by translating it forwards again."""
    for key, value in _old_forms(part):
        if value and kind in KEYS[key].kinds and (key != "on_death" or part["when"] == "died"):
            rules = [rule for rule in _rules(kind, key, value) if isinstance(rule, dict)]
            with suppress(ValueError):  # that key cannot hold this value
                if [each for rule in rules for each in _parts(rule)] == [part]:
                    return key, value
    return None


def _merged(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        return old | {key: _merged(old[key], value) if key in old else value for key, value in new.items()}
    return new if isinstance(new, bool | str) else old + new


def _as_in_version_1(part: Spec) -> list[Spec]:
    """It knew no bleeding on a hunt, no death that does not count, no trigger of the whole party, and no “or”."""
    if part.get("when") == "died":
        return [{key: value for key, value in part.items() if key != "unless"}]
    if (part.get("during"), part.get("if")) == ("any time", ["on hunt"]):
        return [{"when": part["when"], "during": "showdown", "steps": part["steps"]}]
    if part.get("when") != "depart":
        return [part]
    part = {key: value for key, value in part.items() if (key, value) != ("of", "party")}
    return [part | {"if": [one]} for one in part["if"][0].split(" or ")] if len(part.get("if", ())) == 1 else [part]


def old_keys(kind: str, spec: Spec) -> Spec:
    """As much of a card's modifiers and triggers as version 1 had keys for."""
    found: Spec = {}
    for rule in (*spec.get("modifiers", ()), *spec.get("triggers", ())):
        parts = [each for part in _parts(rule) for each in _as_in_version_1(part)]
        for key, value in filter(None, (_old_key(kind, part) for part in parts)):
            found = _merged(found, {key: value})
    return found


def with_old_key(kind: str, spec: Spec, key: str, value: Any) -> Spec:
    """A card's `modifiers`, `triggers` and `text` once an old key has a new value. Raises ValueError for a bad one."""
    changed: Spec = {"text": spec.get("text", "")}
    for name in ("modifiers", "triggers"):
        changed[name] = []
        for rule in spec.get(name, ()):
            parts = list(_parts(rule))
            others = [part for part in parts if (_old_key(kind, part) or [""])[0] != key]
            changed[name] += [rule] if others == parts else others
    _add(changed, kind, key, value)
    return changed
