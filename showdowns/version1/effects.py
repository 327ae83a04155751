"""Version 1 effects, as steps. What is already a step, or makes no sense, is left for the usual checks."""

from typing import Any

Spec = dict[str, Any]

# The keys of AI cards, hit locations and set-ups that hold effects.
LISTS = (
    *("effects", "turn_start", "turn_end", "trap", "critical", "wound", "failure", "reflex"),
    *("basic_action", "instinct"),
)


def _renamed(effect: Spec, **names: str) -> Spec:
    return {names.get(key, key): value for key, value in effect.items()}


def upgrade_effect(effect: Any) -> Any:
    """
    >>> upgrade_effect({"do": "bleed", "amount": 2})
    {'do': 'change', 'by': 2, 'what': 'bleeding'}
    """
    if not isinstance(effect, dict):
        return effect
    step = _renamed(effect, effects="steps")
    step |= {key: upgrade_effects(step[key]) for key in ("steps", "beside", "apart") if key in step}
    match step.get("do"):
        case "bleed":
            return _renamed(step, amount="by") | {"do": "change", "what": "bleeding"}
        case "gain" if "what" in step:
            return step | {"do": "change"}
        case "token" | "monster_token":
            return _renamed(step, attribute="what")
        case "note":
            return step | {"do": "remind"}
        case "knock_down" | "knockback" if step.get("who") in ("target", "monster"):
            is_monster = step.pop("who") == "monster"
            return step | {"do": f"monster_{step['do']}"} if is_monster else step
    return step


def upgrade_effects(effects: Any) -> Any:
    return [upgrade_effect(effect) for effect in effects] if isinstance(effects, list) else effects


def upgrade_card(card: Spec) -> list[str]:
    """Changes an AI card, a hit location or a set-up in place. Nothing is lost, so there are no warnings."""
    card |= {key: upgrade_effects(card[key]) for key in LISTS if key in card}
    return []
