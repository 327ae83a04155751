import pytest

from campaigns.language.words import Location
from showdowns.engine.board.geometry import Space
from showdowns.engine.board.terrain import TALL_GRASS
from showdowns.engine.commands import Activate, Adjust, Mark, RecordWound, Reply, SpendSurvival, Strike, Walk
from showdowns.engine.errors import AgainstTheRules, Illegal
from tests.engine.cards import SHIELD, modifying
from tests.engine.steps import Attack, Bleed, Damage, KnockDown, Status
from tests.engine.table import ALL_ACTIONS, BESIDE, KNIGHT, Table

HEAD, ARMS, BODY, WAIST, LEGS = 1, 2, 3, 5, 6
READY = {"survival": 3, "actions": ALL_ACTIONS}


def attacked(profile, **table):
    return Table(at=[BESIDE], **table).play(profile)


def test_a_monsters_attack_adds_its_speed_damage_and_accuracy_and_the_targets_evasion():
    table = attacked(Attack(1, 4, 1), monster=KNIGHT[3], ada={"attributes": {"evasion": 2}, "armor": {"legs": 4}})
    assert table.state.question.dice == 3
    assert table.roll(4, 5, 1).roll(LEGS).armor("legs") == 1


def test_tall_grass_gives_2_evasion():
    assert "6+ to hit" in attacked(Attack(1, 4, 1), tiles=[TALL_GRASS.at(*BESIDE)]).state.question.text


def test_the_location_die_shows_the_body_twice():
    table = attacked(Attack(6, 2, 1)).roll(*[9] * 6).roll(1, 2, 3, 4, 5, 6)
    assert table.ada.boxes == {"head": 1, "arms": 1, "body": 2, "waist": 1, "legs": 1}


@pytest.mark.parametrize(
    ("amount", "armor", "boxes", "falls", "severe"),
    [(1, 1, 0, False, False), (3, 0, 1, False, False), (4, 0, 2, True, False), (9, 0, 2, True, True)],
)
def test_damage_takes_armor_then_light_then_heavy_then_one_severe_injury(amount, armor, boxes, falls, severe):
    table = Table(ada={"armor": {"arms": 2}}).play(Damage(amount, "arms"))
    assert (table.armor("arms"), table.ada.boxes.get("arms", 0), table.ada.knocked_down) == (armor, boxes, falls)
    assert sum(step.kind == "severe_injury" for step in table.state.pending) == severe


def test_the_head_has_only_a_heavy_box():
    assert Table().play(Damage(1, "head")).ada.knocked_down


def test_damage_with_no_location_rolls_one():
    assert Table().play(Damage(1)).roll(WAIST).ada.boxes == {"waist": 1}


def test_the_star_is_the_monsters_level():
    assert Table(KNIGHT[2], ada={"insanity": 5}).play(Damage("★+2", "brain")).ada.insanity == 1


def test_brain_damage_takes_insanity_then_a_box_then_a_trauma():
    table = Table(ada={"insanity": 1}).play(Damage(2, "brain"))
    assert (table.ada.insanity, table.ada.boxes, table.ada.knocked_down) == (0, {"brain": 1}, False)
    assert table.play(Damage(1, "brain")).choose("dead").ada.cause_of_death == "brain trauma"


def test_a_severe_injury_bleeds_and_changes_the_numbers_at_once():
    table = Table().play(Damage(3, "arms")).choose("injury:Broken arm")
    assert (table.ada.injuries, table.ada.bleeding, table.numbers().hits_on) == (("Broken arm",), 1, 7)


def test_separate_hits_roll_separately_in_the_order_the_target_picks():
    table = attacked(Attack(2, 2, 3)).roll(9, 9).roll(ARMS, LEGS).choose("legs")
    assert "severe injury to the legs" in table.state.question.text
    assert "severe injury to the arms" in table.choose("knocked_down").state.question.text


def test_five_bleeding_tokens_kill():
    table = Table().play(Bleed(4))
    assert not table.ada.dead
    assert table.do(Adjust("ada", "bleeding", 1)).ada.cause_of_death == "bleeding"


def test_the_last_death_is_a_defeat():
    assert Table().do(*(Mark(key, "dead") for key in ["ada", "bo", "cy", "di"])).state.outcome == "defeat"


def test_an_injury_that_is_owed_outlasts_the_killing_wound():
    table = Table().play(Damage(3, "arms")).do(*[RecordWound()] * 11).choose("dead")
    assert (table.state.outcome, table.ada.dead) == ("victory", True)


def test_damage_from_the_hunt_stops_at_the_boxes():
    table = Table(ada={"armor": {"legs": 1}}, event_damage={"ada": {Location.LEGS: 9}})
    assert (table.armor("legs"), table.ada.boxes, table.ada.knocked_down) == (0, {"legs": 2}, False)


def test_an_attacks_effects_happen_once_and_only_if_a_hit_lands():
    profile = Attack(2, 5, 1, steps=(Bleed(1),))
    assert attacked(profile).roll(9, 9).roll(ARMS, LEGS).ada.bleeding == 1
    assert attacked(profile, ada=READY).roll(9, 1).roll(ARMS).choose("arms").ada.bleeding == 0


def test_a_dodge_cancels_one_hit_after_the_location_dice_once_a_round():
    table = attacked(Attack(2, 2, 1), ada=READY).roll(9, 9).roll(HEAD, BODY).choose("head")
    assert (table.ada.boxes, table.ada.survival) == ({"body": 1}, 2)
    assert table.play(Attack(1, 2, 1)).roll(9).roll(LEGS).state.question is None


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ([LEGS], "the legs for 1 damage"),
        ([HEAD, ARMS], "the head and arms for 1 damage each"),
        ([HEAD, ARMS, HEAD], "the head (2 hits) and arms for 1 damage each"),
    ],
)
def test_the_offer_to_dodge_names_each_location_once(faces, told):
    table = attacked(Attack(len(faces), 2, 1), ada=READY).roll(*[9] * len(faces)).roll(*faces)
    assert table.state.question.text == f"Ada is hit on {told}. Spend 1 survival to dodge?"


def test_a_fallen_survivor_may_only_dodge():
    table = Table(at=[BESIDE], ada=READY).survivors_turn().play(KnockDown())
    with pytest.raises(AgainstTheRules, match="may only dodge"):
        table.do(SpendSurvival("ada", "dash"))
    assert table.play(Attack(1, 2, 1)).roll(9).roll(LEGS).options == ["legs", "take"]


def test_damage_from_outside_a_profile_gets_no_bonus_and_no_dodge():
    assert Table(KNIGHT[3], ada=READY).play(Damage(1, "legs")).ada.boxes == {"legs": 1}


def test_block_ignores_hits_of_the_next_attack():
    table = Table(at=[BESIDE], ada={"gear": [SHIELD]}).survivors_turn().do(Activate("ada", "block")).end_turn()
    table.play(Attack(2, 2, 1)).roll(9, 9)
    assert (table.state.question.dice, table.ada.blocking) == (1, 0)


def test_block_ends_with_the_survivors_next_act():
    table = Table(ada={"gear": [SHIELD]}).survivors_turn().do(Activate("ada", "block")).end_turn(2)
    assert table.ada.blocking == 1
    assert table.do(Walk("ada", Space(9, 15))).ada.blocking == 0


def test_endure_costs_seven_less_luck_and_skips_the_roll():
    table = Table(ada={**READY, "survival": 6, "attributes": {"luck": 2}}).play(Damage(3, "arms")).choose("endure")
    assert (table.ada.survival, table.ada.injuries) == (1, ())


def test_encourage_stands_another_survivor_who_is_not_deaf():
    assert not Table(ada=READY).play(KnockDown(), "bo").do(SpendSurvival("ada", "encourage")).bo.knocked_down
    deaf = Table(ada=READY, bo={"cards": [modifying(forbid="be_encouraged")]}).play(KnockDown(), "bo")
    with pytest.raises(AgainstTheRules, match="Nobody who can hear"):
        deaf.do(SpendSurvival("ada", "encourage", "bo"))


def test_a_dash_is_one_more_movement_used_at_once():
    table = Table(ada=READY).survivors_turn().do(Walk("ada", Space(5, 15)), SpendSurvival("ada", "dash"))
    with pytest.raises(AgainstTheRules, match="Ada must use the extra movement at once"):
        table.do(Walk("bo", Space(11, 13)))
    assert table.do(Walk("ada", Space(1, 16))).ada.survival == 2


def test_a_surge_is_one_more_activation_even_in_the_monsters_turn():
    table = Table(at=[BESIDE], ada=READY).end_turn().do(SpendSurvival("ada", "surge")).strike("Sword", 1, 1)
    assert not table.ada.activated
    with pytest.raises(AgainstTheRules, match="not the survivors’ turn"):
        table.do(Strike("ada", "Sword"))


def test_each_survival_action_comes_back_next_round():
    table = Table(ada=READY, on_board=False).survivors_turn().do(SpendSurvival("ada", "dash"))
    with pytest.raises(AgainstTheRules, match="used Dash this round"):
        table.do(SpendSurvival("ada", "dash"))
    assert table.end_turn().do(SpendSurvival("ada", "dash")).ada.survival == 1


@pytest.mark.parametrize(
    ("ada", "before", "reason"),
    [
        ({"survival": 1}, [], "has not learned Dash"),
        ({**READY, "survival": 0}, [], "too little survival"),
        ({**READY, "cards": [modifying(forbid="dash")]}, [], "cannot dash, because of Charm"),
        ({**READY, "cards": [modifying(**{"is": "doomed", "if": "Bug Patch on the board"})]}, [], "doomed"),
        (READY, [Mark("ada", "doomed")], "doomed"),
        (READY, [Strike("ada", "Sword"), Reply((6, 6))], "an attacker can use no survival action"),
    ],
)
def test_the_limits_on_survival_actions(ada, before, reason):
    table = Table(at=[BESIDE], ada=ada).survivors_turn().do(*before)
    with pytest.raises(AgainstTheRules, match=reason):
        table.do(SpendSurvival("ada", "dash"))


def test_severe_injuries_are_asked_for_in_the_order_of_their_hits():
    table = Table().play(Damage(3, "legs"))
    asked = table.state.asked
    table.play(Damage(3, "arms"), "bo").play(Damage(3, "body"), "cy")
    assert (table.state.asked, table.bo.boxes) == (asked, {"arms": 2})
    for whose in ("ada", "bo", "cy"):
        assert table.state.question.survivor == whose
        table.choose("other")


def test_a_dash_needs_an_opportunity():
    with pytest.raises(AgainstTheRules, match="needs an opportunity"):
        attacked(Attack(1, 2, 1), bo=READY).do(SpendSurvival("bo", "dash"))


def test_the_table_may_overrule_a_limit_but_not_nonsense():
    table = Table().survivors_turn().play(Status("doomed")).do(SpendSurvival("ada", "dash", anyway=True))
    assert (table.ada.extra, table.ada.survival) == ("movement", 0)
    with pytest.raises(Illegal, match="not a free space"):
        table.do(Walk("ada", Space(11, 8), anyway=True))
