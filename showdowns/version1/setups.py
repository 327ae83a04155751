"""A version 1 set-up knew a survivor's totals and talents, and not their cards. Each becomes a card here."""

from collections.abc import Iterator
from typing import Any

from campaigns import version1
from campaigns.language import named_rules
from showdowns.version1.effects import Spec, upgrade_card

SHOVING = "Beetle Strength"
_TALENTS: dict[str, Spec] = {
    "Stinky": {"kind": "ability", "modifiers": [{"is": ["stinky"]}]},
    SHOVING: {
        "kind": "fighting_art",
        "actions": [{"cost": "activation", "limit": "showdown", "steps": [{"do": "shove"}, {"do": "knock_down"}]}],
    },
    "Zero Presence": {"kind": "fighting_art", "modifiers": [{"allow": ["attack_unseen"], "add": {"strength": 1}}]},
    "Motion Sickness": {
        "kind": "disorder",
        "triggers": [{"when": "knockback", "steps": [{"do": "change", "what": "bleeding"}]}],
    },
    "Vermin Obsession": {"kind": "disorder", "modifiers": [{"is": ["doomed"], "if": ["Bug Patch on the board"]}]},
}


def is_old(stored: Any) -> bool:
    return isinstance(stored, dict) and stored.get("version", 1) == 1


def _small(numbers: dict[str, int]) -> dict[str, int]:
    return {name: max(-99, min(number, 99)) for name, number in numbers.items() if number}


def _bans(forbids: list[str]) -> list[Spec]:
    spec: Spec = {"forbids": forbids}
    version1.upgrade_card("injury", spec)
    modifiers: list[Spec] = spec.get("modifiers", [])
    return modifiers


def _injury(old: Spec) -> Spec:
    added, bleeding = _small(old.get("attributes", {})), min(old.get("bleeding", 0), 99)
    bleeds = {"when": "gained", "during": "showdown", "steps": [{"do": "change", "what": "bleeding", "by": bleeding}]}
    modifiers = [{"add": {name: f"{by} * copies" for name, by in added.items()}}] * bool(added)
    return {
        "name": old["name"],
        "kind": "injury",
        "modifiers": modifiers + _bans(old.get("forbids", [])),
        "triggers": [bleeds] * bool(bleeding),
    }


def _weapon(old: Spec) -> Spec:
    card = {"name": old["name"], "kind": "gear", "keywords": old.get("keywords", [])}
    card["weapon"] = [old["speed"], old["accuracy"], old["strength"]]
    has_other = old.get("partner", "") not in ("", old["name"])
    return card | ({"pairs_with": old["partner"], "rules": ["Paired"]} if has_other else {})


def _own_modifiers(fighter: Spec, cards: dict[str, Spec]) -> Iterator[Spec]:
    """Two survivors' copies of a weapon could differ, so what each copy had is said on its holder's own card."""
    if armor := _small({f"{location}_armor": points for location, points in fighter.get("armor", {}).items()}):
        yield {"add": armor}
    yield from ({"survival_action": action} for action in fighter.get("actions", ()))
    yield from _bans(fighter.get("forbids", []))
    for weapon in fighter.get("weapons", ()):
        _, accuracy, strength = cards[f"gear:{weapon['name']}"]["weapon"]
        added = _small({"accuracy": accuracy - weapon["accuracy"], "strength": weapon["strength"] - strength})
        rules = [rule for rule in weapon.get("rules", ()) if named_rules.is_known(rule)]
        rules = [rule for rule in rules if named_rules.split(rule)[0] not in ("block", "paired")]
        if (rules := rules + ["Paired"] * (weapon.get("partner") == weapon["name"])) or added:
            yield {"add": added, "rules": rules, "if": [f"with {weapon['name']}"]}
    if fighter.get("block") and (gear := fighter.get("gear")):
        shield = next((name for name in gear if "shield" in name.lower()), gear[0])
        yield {"rules": [f"Block {fighter['block']}"], "if": [f"with {shield}"]}


def _sheet(fighter: Spec, survival_limit: int, cards: dict[str, Spec]) -> Spec:
    def held(card: Spec) -> str:
        key = f"{card['kind']}:{card['name']}"
        cards.setdefault(key, card)
        return key

    grid = [held({"name": name, "kind": "gear"}) for name in fighter.get("gear", ())][:9]
    talents = [name for name in fighter.get("talents", ()) if name in _TALENTS]
    own = {"name": f"{fighter['name']}’s cards", "kind": "innovation", "modifiers": [*_own_modifiers(fighter, cards)]}
    traits = [own, *({"name": name, **_TALENTS[name]} for name in talents)]
    traits += [{"name": name, "kind": "impairment"} for name in fighter.get("reminders", ()) if name not in talents]
    return {
        **{name: fighter[name] for name in ("key", "name", "survival", "insanity", "bleeding") if name in fighter},
        "numbers": fighter.get("attributes", {}) | {"survival_limit": survival_limit},
        "tokens": fighter.get("tokens", {}),
        "holding": {"traits": sorted(map(held, traits)), "grid": grid + [""] * (9 - len(grid))},
    }


def _monster(old: Spec) -> Spec:
    monster = {"shove_wounds" if key == "beetle_strength_wounds" else key: value for key, value in old.items()}
    for deck in ("ai_cards", "hit_locations"):
        monster[deck] = [dict(card) for card in old.get(deck, ())]
    for card in (monster, *monster["ai_cards"], *monster["hit_locations"]):
        upgrade_card(card)
    return monster


def upgrade_setup(old: Spec, *, practice: bool) -> Spec:
    """The fight goes on as it began: its survivors' sheets hear of it in the aftermath."""
    cards = {f"injury:{each['name']}": _injury(each) for each in old.get("injuries", ())}
    for weapon in (weapon for fighter in old["party"] for weapon in fighter.get("weapons", ())):
        cards.setdefault(f"gear:{weapon['name']}", _weapon(weapon))
    party = [_sheet(fighter, old.get("survival_limit", 1), cards) for fighter in old["party"]]
    return {key: value for key, value in old.items() if key != "survival_limit"} | {
        "monster": _monster(old["monster"]),
        "party": party,
        "cards": list(cards.values()),
        "injuries": [[each["name"], each.get("location", "")] for each in old.get("injuries", ())],
        "event_damage": {fighter["key"]: fighter.get("event_damage", {}) for fighter in old["party"]},
        "writes_sheets": "never" if practice else "afterwards",
        "version": 2,
    }
