"""The campaign that speed is judged on: year 30, with 100 survivors and 5,000 entries of history, or a multiple."""

GEAR = ["Cloth", "Founding Stone", "Bone Axe", "Bone Dagger", "Rawhide Vest", "Rawhide Boots", "Monster Grease"]
FULL_GRID = [
    *("Rawhide Headband", "Bone Axe", "Bone Dagger"),
    *("Rawhide Vest", "Rawhide Gloves", "Monster Grease"),
    *("Rawhide Pants", "Rawhide Boots", "Lucky Charm"),
]
MORE_GEAR = [
    "Zanbato",
    "King Spear",
    "Bone Darts",
    "Bone Blade",
    "Skull Helm",
    "Lucky Charm",
    "Bandages",
    "Cat Eye Circlet",
]
RESOURCES = [
    *("Monster Bone", "Monster Hide", "Monster Organ", "Skull", "Broken Lantern", "Love Juice", "White Fur", "Sinew"),
    *("Lion Claw", "Great Cat Bones", "Eye of Cat", "Pelt", "Shank Bone", "Preserved Caustic Dung", "Scarab Shell"),
]
INNOVATIONS = [
    *("Language", "Ammonia", "Drums", "Hovel", "Inner Lantern", "Paint", "Symposium", "Bed", "Family", "Shrine"),
    *("Cooking", "Pottery", "Sculpture", "Storytelling", "Lantern Oven"),
]
LIVING_PARTY = ["s0", "s2", "s4", "s6"]


def survivor(number):
    return {
        "key": f"s{number}",
        "name": f"Survivor {number}",
        "sex": "FM"[number // 2 % 2],
        "alive": number % 2 == 0,
        "survival": number % 4,
        "hunt_xp": number % 11,
        "courage": number % 3,
        "insanity": number % 7,
        "fighting_arts": ["Tumble", "Timeless Eye"][: number % 3],
        "disorders": ["Hoarder"][: number % 5 == 1],
        "gear": FULL_GRID if f"s{number}" in LIVING_PARTY else [],
    }


def long_campaign(times=1):
    entries = 5000 * times
    return {
        "name": "Ashfall",
        "sets": ["Core", "Dung Beetle Knight"],
        "year": 30,
        "survival_limit": 4,
        "quarries": ["White Lion", "Dung Beetle Knight"],
        "innovations": INNOVATIONS,
        "principles": ["Graves", "Protect the Young"],
        "locations": ["Lantern Hoard", "Bone Smith", "Skinnery", "Organ Grinder", "Catarium", "Weapon Crafter"],
        "defeated": [{"monster": "White Lion", "level": 1 + year % 3} for year in range(30)],
        "storage": dict.fromkeys([*RESOURCES, *GEAR, *MORE_GEAR], 3),
        "survivors": [survivor(number) for number in range(100 * times)],
        "history": [
            {
                "who": "alex",
                "when": "2026-06-01T20:00:00Z",
                "year": n * 31 // entries,
                "sentence": f"+1 Skull (now {n}).",
            }
            for n in range(entries)
        ],
    }
