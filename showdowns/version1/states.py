"""A version 1 state, with whatever it was waiting for."""

from showdowns.version1.effects import Spec, upgrade_effects
from showdowns.version1.setups import SHOVING

_ADVANCES = {
    "lift_doom": "end_of_card",
    "finish_monster_turn": "end_of_monster_turn",
    "start_survivors_turn": "survivors_turn",
}
_GONE = ("armor", "lasting", "tactic")


def _survivor(old: Spec, fighter: Spec, sheet: Spec) -> Spec:
    grid, lasting, armor = list(sheet["holding"]["grid"]), old.get("lasting", {}), fighter.get("armor", {})
    for key in (f"gear:{name}" for name in old.get("lost_gear", ())):
        if key in grid:
            grid[grid.index(key)] = ""
    traits = sorted([*sheet["holding"]["traits"], *(f"injury:{name}" for name in old.get("injuries", ()))])
    began = old.get("moved") or old.get("activated")
    return {key: value for key, value in old.items() if key not in _GONE} | {
        "numbers": sheet["numbers"] | {name: sheet["numbers"].get(name, 0) + by for name, by in lasting.items()},
        "holding": {"traits": traits, "grid": grid},
        "armor_lost": {at: armor.get(at, 0) - old.get("armor", {}).get(at, 0) for at in armor | old.get("armor", {})},
        "tactics": [old["tactic"]] if old.get("tactic") else [],
        "act": "ended" if old.get("acted") else "begun" if began else "",
    }


def _pending(old: Spec, has_locations: bool) -> Spec:
    match old["kind"]:
        case "script":
            who = [old["target"]] if old.get("target") else []
            steps, reaction = upgrade_effects(old["effects"]), old.get("reaction", False)
            return {"kind": "script", "steps": steps, "who": who, "holder": old.get("roller", ""), "reaction": reaction}
        case "roll_to_hit":
            return old | {"kind": "attacking", "stage": "rolling"}
        case "hits":
            # A weapon that has shattered is already out of the grid.
            kept = {key: old[key] for key in ("unread", "cards", "chosen", "savaged") if key in old}
            stage = "drawing" if has_locations and old.get("unread") else "wounding"
            return {**old["attack"], **kept, "kind": "attacking", "stage": stage}
        case "monster_hits":
            return {
                "kind": "monster_attack",
                "survivor": old["target"],
                **{"speed": 0, "accuracy": 0, "damage": old["damage"], "hits": old["unrolled"]},
                "stage": "locating" if old["unrolled"] else "dodging" if old.get("may_dodge", True) else "damaging",
                "locations": old.get("locations", []),
                "steps": upgrade_effects(old.get("effects", [])),
            }
        case kind if kind in _ADVANCES:
            return {"kind": "advance", "to": _ADVANCES[kind]}
    return old


def upgrade_state(old: Spec, old_setup: Spec, setup: Spec) -> Spec:
    """`setup` is what `upgrade_setup` made of `old_setup`."""
    party = zip(old["survivors"], old_setup["party"], setup["party"], strict=True)
    options = (old.get("question") or {}).get("options", ())
    return old | {
        "survivors": [_survivor(*each) for each in party],
        "pending": [_pending(step, bool(setup["monster"]["hit_locations"])) for step in old.get("pending", ())],
        "places": {option["value"]: option["area"] for option in options if option.get("area")},
        "uses": [
            {"survivor": each["key"], "name": SHOVING, "limit": "showdown"}
            for each in old["survivors"]
            if each.get("shoved")
        ],
        "version": 2,
    }
