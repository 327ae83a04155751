"""Survivors side by side: what the roster and the choice of a party show of each."""

from campaigns.language.words import MASTER, SPECIALIST, label
from campaigns.models import Survivor

# The roster's columns of numbers, with their headings.
COLUMNS = {
    **{"hunt_xp": "XP", "survival": "SUR", "insanity": "INS", "courage": "COU", "understanding": "UND"},
    **{"movement": "MOV", "accuracy": "ACC", "strength": "STR", "evasion": "EVA", "luck": "LCK", "speed": "SPD"},
    "weapon_proficiency": "Weapon",
}
_PROFICIENCY_BOXES = {SPECIALIST: "specialist", MASTER: "master"}


def proficiency(survivor: Survivor) -> str:
    weapon_type = survivor.settlement.catalogue[survivor.weapon_type_id] if survivor.weapon_type_id else None
    return (
        f"{weapon_type or ''} {survivor.weapon_proficiency}".strip()
        if weapon_type or survivor.weapon_proficiency
        else ""
    )


def near_milestones(survivor: Survivor) -> list[str]:
    """What one more point on a track would bring."""
    near = [
        f"1 {label(track)} from {box.event}"
        for track, boxes in survivor.settlement.plan.boxes.items()
        if (box := boxes.get(getattr(survivor, track) + 1)) and box.key not in survivor.milestones
    ]
    if survivor.weapon_type_id and (title := _PROFICIENCY_BOXES.get(survivor.weapon_proficiency + 1)):
        near.append(f"1 rank from {title}")
    if survivor.hunt_xp + 1 == Survivor.counters["hunt_xp"][-1] and not survivor.retired:
        near.append("1 hunt XP from retiring")
    return near
