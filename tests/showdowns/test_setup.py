from collections import Counter
from dataclasses import replace

import pytest

from campaigns.ledger.actions import action
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import MonsterLevel, Stage
from campaigns.rules import event_damage
from showdowns.bridge import monsters, setup
from showdowns.engine.checks import check
from showdowns.engine.start import start
from showdowns.models import AICard, MonsterSetUp, Terrain
from tests.engine.table import KINDS
from tests.group import PARTY, survivors
from tests.showdowns.arena import Arena
from tests.showdowns.printed import MONSTERS


@pytest.mark.parametrize(
    ("level", "wounds", "statistics", "tokens", "traits"),
    [
        ("1", 11, (7, 12, 0, 0), {}, 4),
        ("2", 15, (7, 14, 1, 1), {}, 5),
        ("3", 20, (8, 18, 2, 2), {"accuracy": 1, "evasion": 1}, 6),
    ],
)
def test_the_knights_levels(group, level, wounds, statistics, tokens, traits):
    arena = Arena(group, level=level)
    assert tuple(arena.sheet.statistics[name] for name in ("movement", "toughness", "speed", "damage")) == statistics
    assert (arena.state.wounds_left, arena.state.monster.tokens, len(arena.sheet.traits)) == (wounds, tokens, traits)


def test_the_knights_set_up(group):
    state = Arena(group, on_board=True).state
    assert (str(state.monster.area), state.monster.facing) == ("11–12 × 8–9", "south")
    assert [survivor.space for survivor in state.survivors] == [(10, 15), (11, 14), (12, 14), (13, 15)]
    assert Counter(tile.name for tile in state.tiles) == {"Resin Dung Ball": 1, "Stone Column": 6, "Bug Patch": 1}
    assert {"11–12 × 6–7", "3 × 3–4", "5 × 8–9", "20 × 13–14", "(11, 4)"} < {str(tile.area) for tile in state.tiles}


def test_the_old_master_has_life_its_own_deck_and_the_knights_set_up(group_of):
    arena = Arena(group_of(quarries=["Old Master"]), "Old Master", "4")
    assert (arena.state.wounds_left, len(arena.state.ai.draw), len(arena.state.tiles)) == (25, 6, 8)
    assert (arena.sheet.keeps_terrain, arena.sheet.shove_wounds) == (True, 4)
    assert (arena.sheet.instinct_name, arena.state.monster.tokens) == (
        "Defensive Spit Salve",
        {"accuracy": 1, "luck": 3},
    )


def test_every_level_of_every_shipped_monster_sets_up(group):
    settlement, levels = group.settlement, MonsterLevel.objects.select_related("monster")
    assert len(levels) > 50
    for level in levels:
        built = setup.build(settlement, level, monsters.set_up_of(level.monster, settlement.catalogue), [])
        state, _ = start(built)
        check(built, state)
        deck = len(level.named_ai_cards) or level.basic + level.advanced + level.legendary
        if level.monster.name != "The Hand":  # it counts wounds, and loses no cards
            assert state.wounds_left == (level.life or deck + 1), level.monster


def test_the_shipped_terrain_is_what_the_engine_is_tested_with(db):
    shipped = {card.name: replace(card.for_engine(), tiles=1, text="") for card in Terrain.objects.all()}
    assert {name: shipped[name] for name in KINDS} == KINDS


def test_only_monsters_whose_cards_are_known_have_any(db):
    assert set(AICard.objects.values_list("monster__name", flat=True)) == {"Tallow Roller", *MONSTERS}


def test_a_survivor_arrives_with_attributes_gear_armor_and_departing_bonuses(group_of):
    ada = {"strength": 2, "gear": ["Zanbato", "Rawhide Headband", "Fecal Salve", "Round Leather Shield"]}
    group = group_of(survivors=survivors(Ada=ada), innovations=["Language", "Ammonia", "Paint"])
    view = Arena(group).view("Ada")
    assert (view.total("strength").value, view.count("survival"), view.is_("stinky")) == (2, 3, True)
    assert view.total("head_armor").value == view.total("legs_armor").value + 1
    assert (view.weapons[0].name, view.weapons[0].card.weapon) == ("Zanbato", (1, 6, 6))
    assert sorted(view.survival_actions) == ["dash", "dodge", "encourage"]
    assert group.settlement.stage == Stage.HUNT


def test_a_group_that_gave_its_own_bonuses_does_not_get_them_twice(group_of):
    assert Arena(group_of(innovations=["Ammonia"]), bonuses_given=True).fighter("Ada").survival == 1


def test_one_tap_sets_up_the_departed_party_with_what_the_hunt_did(group):
    group.do("hunt.choose", monster="Dung Beetle Knight", level="Level 2")
    for name in PARTY[:2]:
        group.do("party.tick", survivor=group.key(name), value=True)
    group.do("phase.depart")
    with action(group.pk, group.user):
        event_damage.hurt(group["Ada"], ["legs"], 1)
    group.do("hunt.ambush", value="survivors")
    arena = Arena(group, monster="", level="", party=[])
    arena.do("end_turn")
    assert (str(arena.showdown), arena.state.phase) == ("Dung Beetle Knight, level 2", "survivors")
    assert [(each.name, each.boxes) for each in arena.state.survivors] == [("Ada", {"legs": 1}), ("Bram", {})]


def test_ayas_sword_and_spear_pair_and_the_arm_of_the_first_tree_sunders(group_of):
    gear = {"Ada": {"gear": ["Aya's Sword", "Aya's Spear"]}, "Bram": {"gear": ["Arm of the First Tree"]}}
    arena = Arena(group_of(survivors=survivors(**gear)))
    arena.do("end_turn"), arena.do("end_turn")
    arena.do("strike", survivor="Bram", weapon="Arm of the First Tree")
    arena.do("answer", faces=[10, 1])
    assert arena.showdown.scene.statistic("toughness") == 11
    arena.do("answer", faces=[1])
    arena.do("strike", survivor="Ada", weapon="Aya's Spear")
    assert arena.state.question.dice == 4


def test_the_errant_badge_draws_a_tactic_from_the_sets_in_play(group_of):
    ada, bram, *_ = Arena(group_of(survivors=survivors(Ada={"gear": ["DBK Errant Badge"]}))).state.survivors
    assert (ada.tactic in {"Attack Pattern", "Block Formation", "Quad Strike"}, bram.tactic) == (True, "")


def test_a_monster_that_is_no_quarry_needs_a_house_ruling_or_practice(group):
    with pytest.raises(Objection, match="not among the quarries"):
        Arena(group, "Phoenix")
    assert Arena(group, "Phoenix", practice=True).state.monster.area.width == 3
    assert group.settlement.stage == Stage.DEVELOP


def test_only_one_showdown_is_under_way(group):
    Arena(group)
    with pytest.raises(Refused, match="already under way"):
        Arena(group)


def test_an_admins_edit_does_not_reach_a_fight_under_way(group):
    arena = Arena(group, "Tallow Roller", party=[], practice=True)
    AICard.objects.update(effects=[])
    MonsterLevel.objects.update(toughness=99)
    assert arena.showdown.scene.statistic("toughness") < 99
    assert all(card.effects for card in arena.sheet.ai_cards if card.kind != "trait")


def test_a_set_up_that_cannot_be_laid_out_is_refused_with_the_cause(group):
    MonsterSetUp.objects.filter(name="Dung Beetle Knight").update(terrain=[{"name": "Nightmare Tree", "at": [21, 1]}])
    with pytest.raises(Refused, match="hangs over the edge"):
        Arena(group)


def test_namesakes_and_the_unnamed_are_numbered(group_of):
    group = group_of(survivors=[{"name": name, "departing": True} for name in ("", "Ada", "Ada", "Bo")])
    assert [each.name for each in Arena(group, party=[]).state.survivors] == ["Ada 1", "Ada 2", "Bo", "No. 4"]
