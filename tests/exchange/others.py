"""Small made-up files in the shapes that other trackers write."""


def scribe():
    def survivor(name, **more):
        return {
            "name": name,
            "gender": "F",
            "attributes": {"MOV": 5, "STR": 0, "EVA": 0, "ACC": 0, "LCK": 0, "SPD": 0},
            "insanity": {"value": 0, "light": False},
            "weaponProficiency": {"weapon": "", "rank": 0},
            "parents": {"father": None, "mother": None},
            "loadout": {},
        } | more

    grid = {"gear": [[None, {"name": "boneAxe", "location": "boneSmith"}, None], [None] * 3, [None] * 3]}
    return {
        "version": "2.32.2",
        "settlements": {
            "s1": {
                "name": "Ember’s Rest",
                "campaign": "PotLantern",
                "gameVersion": "1.6",
                "ly": 3,
                "survivalLimit": 4,
                "deathCount": 1,
                "endeavors": 2,
                "notes": "Shrine next time",
                "expansions": {"core": "all", "theButcher": "all", "dung-beetle-knight": "all", "gamblersChest": "all"},
                "innovations": ["language", "innerLantern"],
                "principles": {"death": "graves", "society": "embraceDarkness", "newLife": False},
                "milestones": {"firstBirth": {"complete": True}, "hoodedKnight": {"complete": False}},
                "locations": ["boneSmith"],
                "quarryShowdowns": ["prologueWhiteLion", "whiteLionLevel1", "beastOfSorrow", "phoenixLevel2"],
                "storage": {
                    "resources": {"Basic": {"???": 2, "monsterHide": 0}},
                    "gear": {"boneSmith": {"boneAxe": 1}, "Starting Gear": {"muddyCloak": 3}},
                },
                "currentShowdown": None,
            },
            "s2": {"name": "Ember's Rest", "campaign": "PotStars", "ly": 1},
        },
        "survivors": {
            "undefined": {},
            "s1": {
                "a": survivor(
                    "Ada",
                    xp=4,
                    epithet="the Loud",
                    loadout=grid,
                    weaponProficiency={"weapon": "axe", "rank": 3},
                    fightingArts=[{"id": "unconciousFighter"}],
                    disorders=[{"id": "weakSpot", "values": {"location": "Head"}}],
                    abilities=[{"id": "spec-axe"}, {"id": "spec-bow"}, {"id": "leprosy"}],
                    severeInjuries=["brokenArm"],
                ),
                "b": survivor("Bram", gender="M", dead=True, causeOfDeath="Plague", loadout=grid)
                | {"log": [{"t": 1, "m": 134, "ly": 2, "a": {"cause": "Plague"}}]},
                "c": survivor("Cyra", parents={"mother": "a", "father": "b"}),
            },
        },
        "timelines": {
            "logs": {},
            "s1": [
                {
                    "showdowns": [
                        {"id": "prologueWhiteLion", "complete": True, "victory": True, "survivors": ["a", "b"]}
                    ]
                },
                {"storyEvents": [{"id": "returningSurvivors"}], "showdowns": [{"id": "whiteLionLevel2"}]},
                {"nemesisEncounters": [{"id": "theButcherLevel1", "complete": True, "victory": False}]},
                {"storyEvents": [{"id": "lostKettle"}]},
                {"nemesisEncounters": [{"id": "Nemesis Level 2"}]},
            ],
            "s2": [{}, {"storyEvents": [{"id": "theFoundlings"}]}],
        },
    }


def archivist():
    return {
        "settlements": [
            {
                "id": 1,
                "name": "Tallow",
                "campaignType": "People of the Lantern",
                "survivalLimit": 3,
                "population": 0,
                "deathCount": 0,
                "gear": ["Cloth", "Cloth", "Lucky Sock"],
                "resources": [{"name": "Gristle", "amount": 3, "category": "Basic", "types": ["Hide", "Organ"]}],
                "innovations": ["language"],
                "patterns": ["Soup Ladle"],
                "locations": [{"name": "Skinnery", "unlocked": True}, {"name": "Plumery", "unlocked": False}],
                "milestones": [{"name": "Population reaches 15", "event": "Principle: Society", "complete": True}],
                "principles": [{"option1Name": "Graves", "option2Name": "Cannibalize", "option2Selected": True}],
                "quarries": [{"name": "White Lion", "unlocked": True}, {"id": 6, "unlocked": True}],
                "nemeses": [
                    {"name": "Butcher", "unlocked": True, "level1": True, "level2": False},
                    {"id": 9, "unlocked": True, "level1": [{"toughness": 12}], "level2Defeated": True},
                ],
                "timeline": [
                    {"completed": True, "entries": ["White Lion"]},
                    {"completed": True, "entries": ["First Day", "Pizza night"]},
                    {"completed": False, "entries": ["Nemesis Encounter - Butcher Lvl 1", "Secret Meeting - Part 2"]},
                ],
            },
            {
                "id": 2,
                "name": "Noon",
                "campaignType": "People of the Sun",
                "timeline": [{"completed": False, "entries": ["The Pool and the Sun"]}],
            },
        ],
        "survivors": [
            {"id": 1, "settlementId": 1, "name": "Ada", "gender": "F", "huntXP": 3, "armBroken": 2, "headDeaf": True}
            | {"hasTinker": True, "secretFightingArts": ["Red Fist"], "philosophy": "Optimism"},
            {"id": 2, "settlementId": 1, "name": "Bram", "gender": "M", "dead": True},
            {"id": 3, "settlementId": 2, "name": "Cyra", "gender": "F"},
        ],
        "hunts": [{"settlementId": 1, "monsters": [{"name": "Gorm"}]}],
        "default": {"settlements": [{"id": 9, "name": "An older copy"}]},
    }


def kdm_manager():
    def survivor(oid, name, **more):
        sheet = {"_id": {"$oid": oid}, "name": name, "sex": "F", "email": "ada@example.com", "Movement": 5}
        return {"sheet": sheet | more, "notes": []}

    return {
        "sheet": {
            "name": "Chitin Gap",
            "campaign": "people_of_the_lantern",
            "version": "core_1_6",
            "admins": ["ada@example.com"],
            "lantern_year": 2,
            "death_count": 0,
            "lost_settlements": "1",
            "expansions": ["dung_beetle_knight"],
            "innovations": ["language", "mastery_sword"],
            "milestone_story_events": ["pop_15", "First child is born"],
            "storage": ["monster_bone", "monster_bone", "_question_marks", "Love Juice", "white_lion_gauntlets"],
            "defeated_monsters": ["White Lion (First Story)", "King's Man lvl 2"],
            "nemesis_encounters": {"kings_man": [2]},
            "settlement_notes": [{"note": "Bury the claw.", "author": "ada@example.com"}],
            "timeline": [
                {"year": 1, "story_event": [{"handle": "core_conviction"}], "custom": [{"name": "Pizza night"}]},
                {"year": "2", "settlement_event": [{"handle": "core_acid_storm"}]},
                {"year": 28, "nemesis_encounter": [{"name": "Nemesis Encounter: - King's Man Lvl 3"}]},
            ],
        },
        "user_assets": {
            "survivors": [
                survivor("1", "Dara", Accuracy=-1, abilities_and_impairments=["broken_arm"], Understanding=10),
                survivor("2", "Dara", mother={"$oid": "1"}, father={"$oid": "gone"}, born_in_ly="1")
                | {"notes": [{"note": "Left-handed."}]},
                survivor(
                    "3", "Emil", sex="M", dead="checked", died_in="2", fighting_arts=["ambidexterous", "king's_step"]
                ),
                survivor("4", "Mistake", removed={"$date": 1}),
            ]
        },
    }
