"""Every printed hit location, at level 1. `bout.py` explains the position and the words."""

import pytest

from showdowns.engine.commands import Activate
from showdowns.engine.errors import AgainstTheRules
from tests.engine.cards import card
from tests.showdowns.bout import BEHIND, Bout
from tests.showdowns.printed import MONSTERS

pytestmark = pytest.mark.django_db

RUSH = "M moves 6, down, grabbed, dmg 1"
LION, BUTCHER, MAN = "2/2/1", "2/4/1, bleed 1", "M moves 1, 3/3/3, down, kb 5"
PHOENIX, HAND = "age 1, 2/2/2, kb 7, down, bleed 1", "brain 1, 2/2/5, down, kb 10, M faces north"
STEP, WATCHER = "M placed, brain 1", "4/2/5, kb 10"
STAGGER, REEL = "+1 survival, M -2 toughness for a while", "M -4 toughness for a while, [Reeling]"
OPENS = "[Open Red Lens]"  # the first choice of a white aura
AGED, DAZZLED = {"counters": {"age": 2}}, {"play": ["Open Red Lens", "Open Blue Lens", "Open Green Lens"]}
SHUT = "[Open Blue Lens], [Open Green Lens]"  # and the wound opens the red one again
NONE = None  # it has no critical, so a lantern is a plain wound

# After a failure, a wound and a critical wound. The wound itself goes without saying.
LOCATIONS = {
    "White Lion": [
        ("Beast's Back", RUSH, "", "M -1 accuracy"),
        ("Beast's Brow", "", f"brain 1, {LION}", "M -1 accuracy"),
        ("Beast's Chest", RUSH, "", "loot, victory"),
        ("Beast's Ear", "M moves 1", "", "M -1 accuracy"),
        ("Beast's Elbow", RUSH, "", "+3 insanity"),
        ("Beast's Femur", "", "", "M -1 movement, loot"),
        ("Beast's Flank", "", "priority", "M down"),
        ("Beast's Heel", "", "", "M down, [Ruptured Tendon]"),
        ("Beast's Knee", "", "", "M -1 movement"),
        ("Beast's Maw", "brain 1, down", "", "+1 courage, +1 survival, [No Jaw]"),
        ("Beast's Paw", "2/2/3", "", "M -1 movement, loot Lion Claw, [Broken Foot]"),
        ("Beast's Ribs", "", "+1 survival", "M -1 toughness", {"understanding": 3}),
        ("Beast's Scapular Deltoid", RUSH, "", "M -1 movement"),
        ("Beast's Tail", RUSH, RUSH, "M -1 accuracy, loot Lion Tail"),
        ("Beast's Temple", LION, "", "[Beast's Temple]"),
        ("Beast's Tricep", LION, "", "M down"),
        ("Fleshy Gut", LION, "", "loot, +3 insanity"),
        ("Fuzzy Groin", "", "", "loot Lion Testes, grudge 1, priority, [Lost Ding Dong]"),
        ("Glorious Mane", "", "", "loot Shimmering Mane, +1 strength token", {"insanity": 3}),
        ("Soft Belly", "", "", "loot, [Organ Trail]"),
        ("Straining Neck", "", "", "[Straining Neck]"),
        ("Straining Neck", "", "", "M down", {"face": 9}),
        ("Strange Hand", LION, "", "-1 survival, +1 strength, [Lost Hand]"),
    ],
    "Screaming Antelope": [
        ("Delicate Inverted Knee", "", "", "[Crushed Knee]"),
        ("Delicate Inverted Knee", "", "[Crushed Knee]", "[Crushed Knee]", {"keywords": ["club"]}),
        ("Ferocious Spasm", "2/2/1", "2/2/1", NONE),
        ("Furry Tail", "", "", "loot, M -1 accuracy"),
        ("Furry Throat", "", "", "loot, victory"),
        ("Giant Mouth", "loses weapon", "", "loot, [Vomit Blood]"),
        ("Giant Teeth", "", "", "loot"),
        ("Giant Tongue", "", "+1 insanity", "loot"),
        ("Gnarled Horns", "kb 5", "", "loot, [Crushed Crown]"),
        ("Palate", "-1 survival", "", "M -1 speed"),
        ("Palate", "dmg 3", "", "M -1 speed", {"survival": 0}),
        ("Restless Back", "", "", "[Crushed Spine]"),
        ("Restless Chest", "", "M moves 6, down", "loot, M -1 damage"),
        ("Restless Ear", "", "", "[Dazed]"),
        ("Restless Eye", "brain 1", "brain 1", "brain 1, M -1 evasion"),
        ("Restless Flank", "M faces north", "M faces north", "loot, M -1 toughness", {"at": BEHIND}),
        ("Restless Hoof", "disarmed", "", "loot, [Destroyed Hoof]"),
        ("Restless Inner Thigh", "", "M -1 movement", "[Degenerating Wound]"),
        ("Restless Muzzle", "", "", "M down"),
        ("Restless Rump", "M moves 6", "M moves 6", "loot"),
        ("Restless Shank", "", "dmg 3, kb 5", "loot, -5 survival, +1 movement", {"at": BEHIND, "insanity": 3}),
        ("Restless Shoulder", "", "M moves 1", "loot"),
        ("Restless Tiny Hands", "disarmed", "", "loot, +1 insanity"),
    ],
    "Butcher": [
        ("Armored Pig Shoulder", "", "", NONE),
        ("Butcher's Mask", "kb 5", "M -2 toughness for a while", NONE),
        ("Cleaver", "+1 insanity", "+1 insanity", NONE),
        ("Furious Bellow", "brain 1, down", "brain 1, down", NONE),
        ("Furious Bellow", "", "", NONE, {"courage": 3}),
        ("Furious Breast Plate", "", "", "down, Blind, -1 accuracy, bleed 1"),
        ("Furious Crown", "down, M moves 5", "down, M moves 5", NONE, {"bo": (11, 1)}),
        ("Furious Gauntlet", "brain 1", "", NONE),
        ("Furious Greaves", "", "", NONE),
        ("Furious Gut", BUTCHER, "M down, +1 courage", NONE),
        ("Furious Scrag", "", "", NONE),
        ("Furious Shoulder", "down, kb 5", "down, kb 5", NONE),
        ("Furious Vambraces", f"{BUTCHER}, head", "", NONE),
        ("Thick Cape", "brain 1", "brain 1", NONE),
    ],
    "King's Man": [
        ("Axe Blade", "", "", "M -1 speed"),
        ("Halberd Spear", "", "", "M -1 speed"),
        ("Halberd Handle", "-2 survival, +1 courage", "-2 survival, +1 courage", "M -1 accuracy"),
        ("Halberd Handle", "down", "down", "M -1 accuracy", {"survival": 1}),
        ("Regal Back", "", "-5 survival, +1 evasion", NONE, {"understanding": 3}),
        ("Regal Breastplate", "M moves 2", "M moves 2", NONE),
        ("Regal Greaves", "M moves 2", "M moves 2", NONE),
        ("Regal Vambraces", "M moves 2", "M moves 2", NONE),
        ("Regal Collar", "", "", NONE),
        ("Regal Faceplate", "", "-2 accuracy token", "+1 insanity"),
        ("Regal Gauntlet", "", STAGGER, NONE),
        ("Regal Helm", "", STAGGER, NONE),
        ("Regal Sabatons", "", STAGGER, NONE),
        ("Regal Gutplate", "M moves 2", "M moves 2", "M down"),
        ("Regal Knees", "", "", "[Broken Knee]"),
        ("Regal Plume", "", "", "M +1 damage"),
        ("Regal Sheath", MAN, MAN, "[Lost Sword]"),
        ("Regal Skirt", MAN, MAN, "-1 survival, +1 courage"),
    ],
    "Phoenix": [
        ("Feathered Back", "", "M placed", "wound, M moves 1, down, kb 5"),
        ("Feathered Back", "", "+1 insanity", "wound, M moves 1, down, kb 5", {"play": ["Ruined Liver"]}),
        ("Feathered Body", "", "", "loot"),
        ("Feathered Breast", "", "heals", "M down", AGED),
        ("Feathered Buttocks", "", "", "loot Small Feathers, loot Small Feathers"),
        ("Feathered Neck", "", "", "loot, M -1 toughness"),
        ("Feathered Wing", "", "+1 insanity", "M -1 movement"),
        ("Feathered Wing", "", "kb 7, down", "M -1 movement", {"at": (11, 11)}),
        ("Glorious Arm Pit", PHOENIX, "", "[Ruined Liver]"),
        ("Glorious Crest", "", "M placed", "loot"),
        ("Glorious Eye", "", "heals", "+1 insanity, +1 survival", AGED),
        ("Glorious Handed Feet", "brain 2", "brain 2", "loot, -1 survival", AGED),
        ("Glorious Hands", "", "", "loot Phoenix Finger, -2 survival, +1 courage"),
        ("Glorious Head", "", "heals", "", AGED),
        ("Glorious Soft Belly", "", "heals", "[Open Wound]", AGED),
        ("Glorious Wing Claws", "", "+1 insanity", "M -1 damage"),
        ("Glorious Wing Sphincter", "", "+1 insanity", "+1 insanity, +3 survival", {"insanity": 2}),
        ("Hard Beak", "brain 2", "brain 2", "[Cracked Beak]", {**AGED, "hunt_xp": 3, "face": 2}),
        ("Inner Face", "", "", NONE),
        ("Soft Lower Gut", "", "", "down, [Time Leak]"),
        ("Tail Feathers", "", "", "loot Tail Feathers, loot Small Feathers"),
        ("Tiny Wing Hands", "", "", "loot Small Hand Parasites"),
    ],
    "The Hand": [
        ("Exotic Bone Bracer", "M placed, brain 4, kb 7", OPENS, f"{OPENS}, loot Broken Lantern"),
        ("Exotic Fur Collar", "M faces north, -1 survival", "M faces north, -1 survival", NONE),
        ("Exotic Fur Girdle", f"{SHUT}, {OPENS}", f"{SHUT}, {REEL}", f"{SHUT}, +1 survival, M -1 damage", DAZZLED),
        ("Exotic Poet's Blouse", "", OPENS, "+1 survival, wound"),
        ("Exotic Rib Plate", "-1 movement, down", OPENS, f"{OPENS}, loot Iron"),
        ("Exotic Silk Cape", f"{SHUT}, {OPENS}", f"{SHUT}, {REEL}", f"{SHUT}, {REEL}, M -1 speed", DAZZLED),
        (
            "Exotic Silk Pantaloons",
            f"{STEP}, down",
            f"{OPENS}, {STEP}, down",
            f"{OPENS}, loot",
            {"keywords": ["heavy"]},
        ),
        ("Gilded Codpiece", "", OPENS, f"{OPENS}, M down, M +1 damage"),
        (
            "Gilded Crown",
            f"{STEP}, -3 survival",
            f"{OPENS}, {STEP}, -3 survival",
            f"{OPENS}, -3 survival, down, +1 speed",
        ),
        (
            "Gilded Cuirass",
            f"{STEP}, -3 survival",
            f"{OPENS}, {STEP}, -3 survival",
            NONE,
            {"keywords": ["grand weapon"]},
        ),
        ("Gilded Face Visor", f"{SHUT}, {OPENS}", f"{SHUT}, {REEL}", f"{SHUT}, {REEL}, M -1 accuracy", DAZZLED),
        ("Gilded Sabaton", "", f"{OPENS}, +1 evasion token, +1 accuracy token", NONE),
        ("Gilded Spaulder", "", f"{OPENS}, brain 3, +1 survival", "+1 survival, wound"),
        ("Handed Lantern", "", OPENS, "+1 survival, [Broken Lantern]"),
        ("Shadow-Fabric Gloves", "dmg 5, kb 7, down", OPENS, f"{OPENS}, loot Broken Lantern"),
        ("Spine Saber Sheath", "priority, +1 courage", "priority, +1 courage", NONE),
    ],
    "Watcher": [
        ("Blackened Lanterns", "brain 3", "brain 3", "brain 3, M down"),
        ("Hydrostatic Fluids", "", "bleed 1", "+3 survival, M moves 10"),
        ("Hydrostatic Skeleton", "", "bleed 1", "+3 survival, M moves 10"),
        ("Inner Robes", "", "M moves 1, down, kb 5", NONE),
        ("Outer Robes", "down, trauma 1", "down, trauma 1", ""),
        ("Tentacle Chains", "-2 survival", "-2 survival, M moves 3", NONE),
        ("Tentacle Crown", "-2 survival", "-2 survival, M moves 3", NONE),
        ("Void Corpus", "", "brain 3", "+1 survival"),
        ("Void Nerve Ring", "", "brain 3", "+1 survival"),
        ("Void Shroud", "", "brain 3", "+1 survival"),
        ("Void Epidermis", "-2 survival, M moves 3", "-2 survival, M moves 3", NONE),
        ("Void Membrane", "-2 survival, M moves 3", "-2 survival, M moves 3", NONE),
        ("Void Folds", "-1 strength token, M moves 10", "", "+3 courage, +3 understanding"),
        ("Void Ganglia", f"a disorder, {WATCHER}", "", NONE),
        ("Void Gastrodermis", "brain 3, bleed 2", "brain 3, bleed 2", NONE, {"courage": 6}),
        ("Void Hood", "-1 strength token, M moves 10", "", "+2 strength token"),
        (
            "Void Light",
            "brain 3, bleed 1, +6 survival",
            "brain 3, bleed 1, +6 survival",
            NONE,
            {"understanding": 6, "survival": 0},
        ),
        ("Void Nerve Mask", "dmg 5", "", ""),
        ("Void Nerve Net", "M moves 1, down, kb 5", "M moves 1, down, kb 5", "+3 insanity"),
        ("Void Plexus", WATCHER, WATCHER, "+10 insanity"),
        ("Void Polyps", f"-1 strength token, {WATCHER}", "", "+1 evasion token, -1 movement token"),
        ("Void Tentacles", "down, kb 10", "down, kb 10", ""),
        ("Void Toxin", f"a disorder, {WATCHER}", "", NONE),
    ],
}

# Traps, and the locations that end the hit before its wound roll.
UNROLLED = [
    ("White Lion", "Clever Ploy", {}, f"doomed, {LION}"),
    ("Screaming Antelope", "Wailing Slide", {}, "doomed, brain 2, kb 5, down, M moves 6"),
    ("Screaming Antelope", "Restless Eye", {"insanity": 3}, ""),
    ("Butcher", "Overpower", {}, "doomed, bleed 2, kb 5, 2/4/1"),
    ("King's Man", "Acid Blood Discharge", {}, "doomed"),
    ("King's Man", "Axe Blade", {"keywords": ["heavy"]}, "down"),
    ("King's Man", "Battle Pressure", {"face": 6}, "tempo 1, down"),
    ("Phoenix", "Time Stop", {"attributes": {"evasion": 5}}, f"doomed, {PHOENIX}"),
    ("Phoenix", "Glorious Primary Eyes", {}, ""),
    (
        "The Hand",
        "Full Speed",
        {"at": (11, 10), "play": ["Open Red Lens", "Open Blue Lens"]},
        "brain 1, 3/2/6, down, kb 10, M faces north",
    ),
    ("The Hand", "Exotic Fur Girdle", {}, HAND),
    ("The Hand", "Gilded Spaulder", {"play": ["Open Blue Lens"]}, ""),
    ("Watcher", "Black Out", {}, "doomed, 4/2/5, down, kb 20"),
    ("Watcher", "White Out", {}, "doomed, brain 3, down, dream 1"),
    ("Watcher", "Void Membrane", {"survival": 1}, "dies"),
    ("Watcher", "Tentacle Crown", {"survival": 1}, "dream 1, down"),
]
IMPERVIOUS = {
    *("Glorious Mane", "Cleaver", "Regal Plume", "Tail Feathers", "Tiny Wing Hands"),
    *("Spine Saber Sheath", "Blackened Lanterns"),
}


@pytest.mark.parametrize(("monster", "row"), [(monster, row) for monster, rows in LOCATIONS.items() for row in rows])
def test_a_hit_location(printed, monster, row):
    name, failure, wound, critical, position = (*row, {})[:5]
    for face, expected in [(1, failure), (9, wound), (10, wound if critical is NONE else critical)]:
        bout = Bout(printed[monster, "Level 1"], **position).strike(name, face)
        told, wanted = bout.did(expected + ", wound" * (face > 1 and name not in IMPERVIOUS))
        assert (name, face, told) == (name, face, wanted)


@pytest.mark.parametrize(("monster", "name", "position", "expected"), UNROLLED)
def test_a_card_that_takes_no_wound_roll(printed, monster, name, position, expected):
    told, expected = Bout(printed[monster, "Level 1"], **position).strike(name, 9).did(expected)
    assert told == expected


@pytest.mark.parametrize(("monster", "size"), list(zip(MONSTERS, [23, 22, 15, 21, 22, 17, 25], strict=True)))
def test_the_deck_is_whole_and_every_card_has_a_case(printed, monster, size):
    names = [each.name for each in printed[monster, "Level 1"].monster.hit_locations]
    tested = {row[0] for row in LOCATIONS[monster]} | {name for whose, name, _, _ in UNROLLED if whose == monster}
    assert (len(names), set(names)) == (size, tested)


@pytest.mark.parametrize(
    ("monster", "name", "expected"),
    [
        ("Butcher", "Furious Scrag", "+1 evasion"),
        ("King's Man", "Regal Collar", "loot Lantern Halberd, -5 survival, +1 accuracy"),
        ("Phoenix", "Inner Face", "+1 understanding, +1 courage, +1 hunt_xp"),
    ],
)
def test_a_killing_blow_there(printed, monster, name, expected):
    bout = Bout(printed[monster, "Level 1"]).step({"do": "set_life"}).anew().strike(name, 9)
    told, expected = bout.did(f"{expected}, wound, victory")
    assert (told, bout.state.monster.killed_by) == (expected, "ada")


def test_acid_blood_burns_by_the_wound_stack_unless_a_shield_is_carried(printed):
    for gear, expected in [([], "doomed, dmg 3"), ([card("Buckler", "gear", keywords=["shield"])], "doomed")]:
        bout = Bout(printed["King's Man", "Level 1"], gear=gear).step("wound 3").anew()
        told, wanted = bout.strike("Acid Blood Discharge", 9).did(expected)
        assert told == wanted


def test_a_dropped_weapon_is_useless_until_it_is_picked_up(printed):
    bout = Bout(printed["Screaming Antelope", "Level 1"]).strike("Restless Hoof", 1).next_turn()
    with pytest.raises(AgainstTheRules, match="must first pick up Blade"):
        bout.strike("Furry Tail", 9)
    assert bout.do(Activate("ada", "retrieve")).state.survivors[0].dropped == ()
