import json

import pytest

from campaigns.exchange import importers
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Ledger
from campaigns.rules import innovations
from tests.exchange import others


def entries(campaign):
    return [
        (each["year"], each["event"], each.get("level") or each.get("rank"), each["done"])
        for each in campaign["timeline"]
    ]


def test_scribe_settlements_come_with_their_sheets(bring):
    ember, stars = bring(others.scribe())
    assert (ember["name"], ember["edition"], ember["year"], ember["survival_limit"]) == ("Ember’s Rest", "1.6", 3, 4)
    assert ember["sets"] == ["Core", "Dung Beetle Knight", "Gambler's Chest"]
    assert ember["principles"] == ["Graves", "Accept Darkness"]
    assert ember["quarries"] == ["White Lion", "Phoenix"]
    assert ember["levels_faced"] == {"Butcher": [1]}
    assert "first_child" in ember["milestones"]
    assert (stars["name"], stars["survivors"]) == ("Ember's Rest", [])


def test_scribe_victories_are_read_from_the_timeline(bring):
    ember, _ = bring(others.scribe())
    assert ember["defeated"] == [{"monster": "White Lion", "level": 1}]
    assert ember["encounters"][0]["party"] == [each["key"] for each in ember["survivors"][:2]]
    assert entries(ember)[2:] == [
        (1, "White Lion", 2, True),
        (2, "Butcher", 1, True),
        (3, "Lost Kettle", None, False),
        (4, "Nemesis Encounter", 2, False),
    ]


def test_gear_that_a_scribe_loadout_names_is_not_a_second_copy(bring):
    ember, _ = bring(others.scribe())
    assert ember["storage"] == {"???": 2, "Bone Axe": 1, "Muddy Cloak": 3}
    assert [each["gear"] for each in ember["survivors"]] == [[], [], []]
    assert ember["loadouts"] == [{"name": "As Ada wore it", "gear": [None, "Bone Axe", *[None] * 7]}]


def test_scribe_survivors_keep_cards_parents_and_deaths(bring):
    ada, bram, cyra = bring(others.scribe())[0]["survivors"]
    assert (ada["hunt_xp"], ada["weapon_type"], ada["weapon_proficiency"]) == (4, "Axe", 3)
    assert (ada["fighting_arts"], ada["severe_injuries"], ada["strength"]) == (
        ["Unconscious Fighter"],
        ["Broken Arm"],
        0,
    )
    assert (ada["abilities"], ada["impairments"]) == (["Bow Specialization"], ["Leprosy"])
    assert (ada["card_notes"], ada["notes"]) == ({"Weak Spot": "Head"}, "Epithet: the Loud")
    assert (bram["alive"], bram["died_year"], bram["cause_of_death"]) == (False, 2, "Plague")
    assert (cyra["mother"], cyra["father"]) == (ada["key"], bram["key"])


def test_what_matches_no_card_is_listed_and_kept(bring):
    ember, _ = bring(others.scribe())
    assert {"kind": "gear", "name": "Muddy Cloak"} in ember["own_cards"]
    assert all(name in ember["remarks"] for name in ("Muddy Cloak", "Lost Kettle"))


def test_another_campaign_type_keeps_its_timeline_and_says_what_is_not_automated(bring):
    _, stars = bring(others.scribe())
    assert (stars["campaign"], entries(stars)) == ("People of the Stars", [(1, "Foundlings", None, False)])
    assert "Not automated" in stars["remarks"]


def test_archivists_stale_totals_give_way_to_the_roster(bring):
    tallow, noon = bring(others.archivist())
    assert ([each["alive"] for each in tallow["survivors"]], tallow["death_count"]) == ([True, False], 1)
    assert [each["name"] for each in noon["survivors"]] == ["Cyra"]


def test_archivists_year_is_the_first_not_ticked_off(bring):
    tallow, noon = bring(others.archivist())
    assert tallow["year"] == 2
    assert entries(tallow)[2:] == [
        (1, "Pizza night", None, True),
        (2, "Butcher", 1, False),
        (2, "Secret Meeting", 2, False),
    ]
    assert (noon["year"], entries(noon)) == (1, [(1, "The Pool and the Sun", None, False)])


def test_archivists_monsters_are_read_in_the_shape_of_every_version(bring):
    tallow, _ = bring(others.archivist())
    assert (tallow["quarries"], tallow["sets"]) == (["White Lion", "Gorm"], ["Core", "Gorm"])
    assert tallow["levels_faced"] == {"Butcher": [1], "King's Man": [2]}


def test_archivists_free_text_is_kept(bring):
    tallow, _ = bring(others.archivist())
    assert tallow["storage"] == {"Cloth": 2, "Gristle": 3, "Lucky Sock": 1}
    assert {"kind": "resource", "name": "Gristle", "keywords": ["hide", "organ"]} in tallow["own_cards"]
    assert tallow["notes"] == "Patterns: Soup Ladle\nHunt under way: Gorm"
    assert (tallow["locations"], tallow["principles"]) == (["Skinnery", "Lantern Hoard"], ["Cannibalize"])
    ada = tallow["survivors"][0]
    assert ada["severe_injuries"] == ["Broken Arm", "Broken Arm", "Deaf"]
    assert (ada["abilities"], ada["fighting_arts"], ada["notes"]) == (["Tinker"], ["Red Fist"], "Philosophy: Optimism")


def test_a_zero_written_as_text_is_no_tick_and_no_note(bring):
    export = others.archivist()
    export["survivors"][0] |= {"dead": "0", "lumi": "0", "knowledge1ObservationRank": "2"}
    ada = bring(export)[0]["survivors"][0]
    assert (ada["alive"], ada["notes"]) == (True, "Philosophy: Optimism\nKnowledge 1 observations: 2")


def test_kdm_managers_handles_become_our_names(bring):
    [gap] = bring(others.kdm_manager())
    assert gap["storage"] == {"???": 1, "Love Juice": 1, "Monster Bone": 2, "White Lion Gauntlet": 1}
    assert gap["innovations"] == ["Language", "Sword Mastery"]
    assert gap["defeated"] == [{"monster": "White Lion", "level": 1}, {"monster": "King's Man", "level": 2}]
    assert entries(gap) == [
        (1, "Principle: Conviction", None, True),
        (1, "Pizza night", None, True),
        (2, "Acid Storm", None, False),
        (28, "King's Man", 3, False),
    ]
    assert (gap["lost_settlements"], gap["death_count"], gap["own_cards"]) == (1, 1, [])
    assert gap["milestones"] == ["first_child", "first_death", "population_15"]


def test_kdm_managers_effects_are_already_applied_and_namesakes_stay_apart(bring):
    [gap] = bring(others.kdm_manager())
    mother, daughter, emil = gap["survivors"]
    assert (mother["severe_injuries"], mother["strength"], mother["accuracy"]) == (["Broken Arm"], 0, -1)
    assert (daughter["mother"], daughter["father"], daughter["born_year"]) == (mother["key"], None, 1)
    assert (emil["alive"], emil["died_year"], emil["fighting_arts"]) == (False, 2, ["Ambidextrous", "King's Step"])
    assert (mother["understanding"], mother["notes"]) == (9, "Understanding was 10.")


def test_kdm_managers_addresses_are_not_kept(bring):
    [gap] = bring(others.kdm_manager())
    assert (gap["notes"], gap["survivors"][1]["notes"]) == ("Bury the claw.", "Left-handed.")
    assert "@" not in json.dumps(gap)


def test_a_wrong_value_is_refused_with_its_place(bring):
    backup = others.scribe()
    backup["survivors"]["s1"]["a"]["xp"] = "lots"
    with pytest.raises(Refused, match="survivors › s1 › a › xp: it has 'lots' where a number belongs"):
        bring(backup)


def test_a_fault_in_the_last_settlement_keeps_none(bring):
    backup = others.scribe()
    backup["settlements"]["s2"]["storage"] = {"gear": {"Rare": {"cloth": 10**6}}}
    with pytest.raises(Refused, match="Ember's Rest: Storage"):
        bring(backup)
    assert not Ledger.objects.exists()


def test_a_settlement_gets_its_own_campaigns_first_location_and_no_others(bring):
    ember, stars = bring(others.scribe())
    assert ember["locations"] == ["Bone Smith", "Lantern Hoard"]
    assert (stars["locations"], stars["innovations"]) == (["Throne"], [])


def test_scribes_innovation_deck_is_the_deck(importer):
    backup = others.scribe()
    backup["settlements"]["s1"]["innovationDeck"] = ["ammonia", "nigredo", "momentoMori"]
    [(ember, _), _] = importers.store(importers.read(json.dumps(backup).encode()).settlements, importer)
    assert [card.name for card in innovations.deck(ember)] == ["Ammonia", "Memento Mori", "Nigredo"]


def test_scribes_constellation_and_dragon_traits_are_the_campaigns_fields(bring):
    backup = others.scribe()
    ticks = [[False, False, False, True], [False] * 4, [False, True, False, False], [False] * 4]
    backup["survivors"]["s2"] = {"x": {"constellationMap": ticks, "abilities": [{"id": "constellationRust"}]}}
    [star] = bring(backup)[1]["survivors"]
    assert star["fields"] == {"Constellation": "Rust", "Dragon traits": {"Pristine": True, "Noble surname": True}}


def test_a_ban_becomes_an_impairment_unless_a_card_explains_it(bring):
    backup = others.scribe()
    backup["survivors"]["s1"]["c"] |= {"canSpendSurvival": False, "canGainSurvival": False}
    backup["survivors"]["s1"]["c"]["disorders"] = [{"id": "apathetic"}]
    backup["survivors"]["s1"]["a"] |= {"canUseFightingArts": False}
    ada, _, cyra = bring(backup)[0]["survivors"]
    assert (ada["impairments"], cyra["impairments"]) == (["Leprosy", "Cannot use fighting arts"], [])


def test_kdm_managers_rarer_fields_are_carried(bring):
    file = others.kdm_manager()
    file["sheet"] |= {
        "campaign": "people_of_the_sun",
        "version": "gamblers_chest",
        "location_levels": {"sacred_pool": 2},
    }
    file["user_assets"]["survivors"][0]["sheet"] |= {
        "affinities": {"red": 1, "blue": 2},
        "abilities_and_impairments": ["partner", "dream_of_the_beast"],
        "partner_id": {"$oid": "3"},
        "disorders": ["weak_spot"],
        "weak_spot": "legs",
        "retired_in": 7,
        "potsun_sun_eater": True,
    }
    [gap] = bring(file)
    dara = gap["survivors"][0]
    assert (gap["edition"], gap["fields"], dara["fields"]) == ("1.6", {"Sacred Pool level": 2}, {"Sun Eater": True})
    assert (dara["adjustments"], dara["card_notes"]) == ({"blue": 2}, {"Partner": "Emil", "Weak Spot": "Legs"})
    assert "Retired in year: 7" in dara["notes"]


def test_archivists_arc_survivors_keep_their_fields(bring):
    export = others.archivist()
    export["settlements"][0] |= {"survivorType": "Arc", "ccValue": 7}
    export["survivors"][0] |= {"lumi": 3, "knowledge1ObservationRank": 2}
    tallow, _ = bring(export)
    assert (tallow["variants"], tallow["fields"]["Collective cognition"]) == (["Arc Survivors"], 7)
    assert tallow["survivors"][0]["fields"] == {"Philosophy": "Optimism", "Lumi": 3, "Knowledge 1 observations": 2}


def test_archivists_custom_campaign_starts_with_year_1_and_nemesis_10_is_the_lion_knight(bring):
    rows = [{"completed": True, "entries": []}, {"completed": False, "entries": ["Pizza night"]}]
    sheet = {"name": "Odd", "campaignType": "Custom", "timeline": rows, "nemeses": [{"id": 10, "unlocked": True}]}
    [odd] = bring({"settlements": [sheet]})
    assert (odd["year"], odd["nemeses"]) == (2, ["Lion Knight"])
