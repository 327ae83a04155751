"""A party and an injury table of our own invention, so that a newcomer can fight with no box and no campaign."""

from showdowns.engine.sheets import Fighter, Injury, Weapon
from showdowns.engine.words import ARMORED, Attribute, SurvivalAction, Talent

SURVIVAL_LIMIT = 3

INJURIES = (
    Injury("Deep Gash", bleeding=2),
    Injury("Sprain", {Attribute.MOVEMENT: -1}, bleeding=1),
    Injury("Nasty Cut", bleeding=1),
    Injury("Close Call"),
)
INJURY_TABLE = ("dead", "dead", *(injury.name for injury in INJURIES for _ in range(2)))


def _stand_in(name: str, weapon: Weapon, *talents: Talent, block: int = 0) -> Fighter:
    return Fighter(
        key=name.lower(),
        name=name,
        survival=SURVIVAL_LIMIT,
        insanity=2,
        armor=dict.fromkeys(ARMORED, 1),
        weapons=(weapon,),
        gear=(weapon.name,) * weapon.copies,
        block=block,
        actions=(SurvivalAction.DODGE, SurvivalAction.ENCOURAGE, SurvivalAction.DASH, SurvivalAction.SURGE),
        talents=talents,
    )


STAND_INS = (
    _stand_in("Ash", Weapon("Practice Sword", 2, 6, 3), block=1),
    _stand_in("Briar", Weapon("Practice Spear", 2, 6, 3, ("Reach 2",))),
    _stand_in("Cinder", Weapon("Practice Bow", 2, 7, 3, ("Range 6",)), Talent.STINKY),
    _stand_in("Dusk", Weapon("Practice Maul", 1, 5, 6, ("Slow", "Deadly")), Talent.BEETLE_STRENGTH),
)
