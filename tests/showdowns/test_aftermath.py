import pytest

from campaigns.ledger.actions import action
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Stage
from campaigns.rules import hunt
from showdowns.bridge import results
from showdowns.bridge.aftermath import Aftermath
from tests.group import PARTY, survivors
from tests.showdowns.arena import Arena

SWORDS = {"gear": ["Bone Blade", "Zanbato"], "weapon_type": "sword"}


@pytest.fixture
def fought(group_of):
    """Ada wounds with her type and breaks an arm; Bram wounds with another and loses it; Cyra bleeds to death."""
    group = group_of(survivors=survivors(Ada=SWORDS, Bram=SWORDS, Cyra={"gear": ["Cloth"]}))
    arena = Arena(group, level="2")
    arena.do("end_turn")
    arena.do("wound", survivor="Ada", weapon="Bone Blade")
    arena.do("effect", do="damage", target="Ada", location="arms", amount="3")
    arena.do("answer", choice="injury:Broken Arm")
    arena.do("wound", survivor="Bram", weapon="Zanbato")
    arena.do("note", what="lost_gear", name="Zanbato", survivor="Bram")
    arena.do("spend_survival", survivor="Bram", action="dodge")
    arena.do("adjust", survivor="Cyra", what="bleeding", by=5)
    arena.do("note", what="loot", name="Regenerating Blade")
    return arena.win()


def test_the_sheets_follow_the_fight_but_its_loot_waits_for_the_aftermath(fought):
    group = fought.group
    assert (group["Cyra"].alive, len(group["Ada"].traits), group["Bram"].survival, group.storage) == (False, 1, 0, {})


def test_the_preview_says_what_will_change(fought):
    aftermath = Aftermath(fought.showdown)
    assert [lines for _, lines in aftermath.preview] == [
        ["+1 hunt XP.", "+1 weapon proficiency (Sword)."],
        ["+1 hunt XP."],
        ["Died: bleeding."],
        ["+1 hunt XP."],
    ]
    told = " ".join(aftermath.settlement_lines)
    assert all(words in told for words in ("7", "Scell", "Spelunking of Death", "joins the defeated monsters"))
    assert "Juggernaut" not in told


def test_the_aftermath_changes_the_sheets_and_the_settlement(fought):
    group = fought.group
    fought.finish()
    ada, bram, cyra, dov = (group[name] for name in PARTY)
    assert [each.hunt_xp for each in (ada, bram, cyra, dov)] == [4, 4, 3, 4]
    assert (ada.weapon_proficiency, bram.weapon_proficiency) == (1, 0)
    assert ([card.name for card in ada.traits], ada.accuracy, ada.strength) == (["Broken Arm"], -1, -1)
    assert (bram.survival, [card.name for card in bram.grid.values()]) == (0, ["Bone Blade"])
    assert (cyra.alive, cyra.cause_of_death, group.settlement.death_count) == (False, "Dung Beetle Knight: bleeding", 1)
    assert group.file["defeated"] == [{"monster": "Dung Beetle Knight", "level": 2}]
    stored = group.storage
    assert (stored["Preserved Caustic Dung"], stored["Scell"], stored["Cloth"], stored["Regenerating Blade"]) == (
        3,
        1,
        1,
        1,
    )
    assert sum(stored.values()) == 7 + 6 + 3 + 1 + 2
    assert "Spelunking of Death" in group.waiting
    assert (group.settlement.stage, ada.returning, ada.departing) == (Stage.SET_UP, True, False)


def test_finishing_twice_rewards_once(fought):
    fought.finish()
    once = fought.group.file
    with pytest.raises(Refused, match="No showdown is under way"):
        fought.do("finish")
    assert fought.group.file == once


def test_the_aftermath_is_one_action_that_undoes(fought):
    before = fought.group.standing
    fought.group.undo(fought.do("finish"))
    assert fought.group.standing == before


def test_a_fight_that_is_not_over_has_no_aftermath(group):
    with pytest.raises(Refused, match="not over"):
        Arena(group).do("finish")


def test_an_edit_of_the_sheet_during_the_fight_stays(fought):
    fought.group.do("survivor.count", survivor=fought.group.key("Bram"), field="survival", by=2)
    fought.finish()
    assert fought.group["Bram"].survival == 2


def test_a_permanent_gain_on_the_sheet_counts_for_the_rest_of_the_fight_and_comes_home_once(group):
    arena, ada = Arena(group), group.key("Ada")

    def strength():
        scene = arena.showdown.scene
        return scene.attribute(scene.survivor(ada), "strength"), scene.survivor(ada).tokens

    group.undo(group.do("survivor.count", survivor=ada, field="strength", by=3))
    assert strength() == (0, {})
    group.do("survivor.count", survivor=ada, field="strength", by=1)
    assert strength() == (1, {})
    arena.win().finish()
    assert group["Ada"].strength == 1


def test_an_injury_from_the_fight_lowers_the_sheet_once(fought):
    fought.finish()
    assert fought.group["Ada"].strength == -1


def test_a_survivor_who_was_marked_dead_on_the_sheet_dies_once(fought):
    fought.group.do("survivor.die", survivor=fought.group.key("Cyra"))
    fought.finish()
    assert fought.group.settlement.death_count == 1


def test_a_defeat_kills_the_party_and_plays_the_knights_event(group):
    arena = Arena(group)
    for name in PARTY:
        arena.do("mark", survivor=name, what="dead")
    arena.finish()
    assert (group.settlement.death_count, group.question.form, group.storage) == (4, "nominate", {})


@pytest.mark.parametrize("monster", ["White Lion", "Dung Beetle Knight"])
def test_a_defeat_says_whom_it_kills_and_keeps_the_causes_of_those_who_fell_before(group, monster):
    arena = Arena(group, monster)
    arena.do("adjust", survivor="Cyra", what="bleeding", by=5)
    arena.do("declare", outcome="defeat")
    assert Aftermath(arena.showdown).settlement_lines[0] == "The defeat kills Ada, Bram and Dov."
    arena.finish()
    assert [group[name].cause_of_death for name in ("Ada", "Cyra")] == [monster, f"{monster}: bleeding"]


def test_a_defeat_keeps_a_cause_that_has_not_reached_the_sheet_yet(group):
    with action(group.pk, group.user):
        settlement = group.settlement
        lion, party = settlement.catalogue.find("White Lion"), settlement.roster.some(group.keys(["Ada", "Bram"]))
        causes = {party[0].key: "bleeding"}
        results.settle(
            settlement, results.Result(lion, hunt.find_level(lion, 1), False, party, party[:1], causes=causes)
        )
    assert [group[name].cause_of_death for name in ("Ada", "Bram")] == ["White Lion: bleeding", "White Lion"]


def test_the_old_master_gives_3_proficiency_without_a_wound_and_beetle_strength_gives_hunt_xp(group_of):
    ada = {"weapon_type": "sword", "fighting_arts": ["Beetle Strength"]}
    group = group_of(quarries=["Old Master"], survivors=survivors(Ada=ada))
    arena = Arena(group, "Old Master", "4")
    arena.do("end_turn"), arena.do("end_turn")
    arena.do("activate", survivor="Ada", use="shove", wounds=True)
    assert arena.state.wounds_left == 20
    arena.win().finish()
    assert (group["Ada"].weapon_proficiency, group["Ada"].hunt_xp, group.file["quarries"]) == (3, 5, [])


def test_a_nemesis_is_ticked_and_leaves_the_timeline(group_of):
    timeline = [{"year": 10, "event": "Butcher", "kind": "nemesis", "level": 1, "done": False}]
    group = group_of(timeline=timeline, nemeses=["Butcher"])
    Arena(group, "Butcher").win().finish()
    assert (group.file["levels_faced"], group.file["timeline"][0]["done"]) == ({"Butcher": [1]}, True)


def test_rewards_that_the_data_lacks_are_asked_for_once(group_of):
    group = group_of(sets=["Core", "Lion God"], quarries=["Lion God"])
    Arena(group, "Lion God").win().do("finish")
    group.do("story.answer", run=group.run.key, turn=len(group.run.log), amounts={"basic": 4})
    group.answer(None)
    Arena(group, "Lion God").win().finish()
    assert sum(group.storage.values()) == 8


@pytest.mark.parametrize("ending", ["finish", "call_off"])
def test_practice_changes_nothing(group, ending):
    before = group.standing
    arena = Arena(group, practice=True)
    arena.do("mark", survivor="Ada", what="dead")
    arena.win().do(ending)
    assert group.standing | {"showdowns": []} == before


def test_recording_a_result_by_hand_calls_off_the_fight_so_that_it_cannot_reward_again(group):
    arena = Arena(group).win()
    with pytest.raises(Objection, match="under way in the app"):
        group.fight()
    group.fight(anyway=True)
    with pytest.raises(Refused, match="No showdown"):
        arena.do("finish")
