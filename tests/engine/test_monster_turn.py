from dataclasses import replace

import pytest

from campaigns.language.steps.base import Steps, describe
from campaigns.language.words import ARMORED
from showdowns.engine.board.geometry import Space
from showdowns.engine.codec import Codec
from showdowns.engine.commands import (
    Abandon,
    ChangeHabits,
    Mark,
    MoveCard,
    RecordWound,
    Reply,
    SpendSurvival,
    Walk,
)
from showdowns.engine.errors import Illegal
from showdowns.engine.monster import targeting
from showdowns.engine.sheets import AICard
from tests.engine.cards import STINK, on
from tests.engine.steps import (
    Attack,
    Bleed,
    Each,
    Flow,
    Heal,
    IfBall,
    KnockDown,
    MonsterToken,
    MoveMonster,
    Perform,
    PickTarget,
    Status,
)
from tests.engine.table import ALL_ACTIONS, BEHIND, LION, Table

CLAW = (PickTarget(("closest threat, in field of view",)), Flow(), MoveMonster(), Attack(1, 2, 1))
SPREAD = [(11, 12), (2, 2), (20, 8), BEHIND]


def beast(*effects, kind="action", **changes):
    """A monster whose deck is one card."""
    sheet = {"deck": {"basic": 1}, "ai_cards": (AICard("Only", kind=kind, effects=effects),), **changes}
    return replace(LION, **sheet)


def fits(table, line):
    return [survivor.key for survivor in targeting.fitting(table.scene, line)]


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("closest threat", ["di"]),
        ("closest threat, in field of view", ["ada"]),
        ("furthest survivor", ["bo"]),
        ("threat, facing", ["ada"]),
        ("survivors in range", ["ada", "di"]),
        ("survivor in blind spot", ["di"]),
        ("stinky threat", ["bo"]),
        ("knocked down survivor", []),
    ],
)
def test_targeting(line, keys):
    assert fits(Table(LION, tiles=[], at=SPREAD, bo={"cards": [STINK]}), line) == keys


def test_a_fallen_stinky_survivor_is_no_stinky_threat():
    table = Table().do(Mark("cy", "stinky")).play(KnockDown(), "cy")
    assert (fits(table, "stinky threat"), fits(table, "stinky survivor")) == ([], ["cy"])


def test_the_deck_is_built_by_tier_or_by_name():
    cards = tuple(AICard(f"{tier} {n}", tier) for tier in ("basic", "advanced", "legendary") for n in range(4))
    by_tier = Table(replace(LION, ai_cards=cards, deck={"basic": 3, "advanced": 2})).state.ai
    assert sorted(cards[number].tier for number in by_tier.draw) == ["advanced"] * 2 + ["basic"] * 3
    named = Table(replace(LION, ai_cards=cards, named_deck=("basic 1", "legendary 3"))).state.ai
    assert sorted(named.draw) == [1, 11]


def test_too_few_entered_cards_leave_the_deck_to_the_players():
    assert not replace(LION, ai_cards=(AICard("Claw"),)).runs_itself


def test_a_monster_with_cards_plays_its_whole_turn():
    table = Table(beast(*CLAW), tiles=[], at=SPREAD).end_turn()
    assert (table.monster, table.state.phase, table.state.ai.discard) == ("11–12 × 10–11", "survivors", (0,))
    assert any(line.startswith("White Lion attacks Ada") for line in table.log)


def test_the_controller_picks_among_ties_and_gains_insanity_as_the_target():
    table = Table(beast(*CLAW), tiles=[], at=[(11, 12), (12, 12)]).end_turn()
    assert table.options == ["ada", "bo"]
    assert table.choose("ada").ada.insanity == 1
    assert table.do(ChangeHabits(app_controls=True)).end_turn().state.controller == "bo"


def test_the_priority_token_overrides_targeting_once():
    table = Table(beast(CLAW[0], Bleed(1)), at=SPREAD[:2]).play(Status("priority"), "bo").end_turn()
    assert (table.bo.bleeding, table.state.priority) == (1, "")


def test_with_no_target_the_card_ends_and_the_instinct_is_performed():
    monster = beast(PickTarget(("stinky threat",)), MonsterToken("speed", 1), instinct=(MonsterToken("luck", 1),))
    assert Table(monster).end_turn().state.monster.tokens == {"luck": 1}


def test_a_dash_at_a_flow_does_not_change_the_target_but_may_escape_it():
    ada = {"survival": 1, "actions": ALL_ACTIONS, "attributes": {"movement": 9}}
    table = Table(beast(*CLAW), tiles=[], at=SPREAD, ada=ada).do(ChangeHabits(app_controls=True)).end_turn()
    table.do(SpendSurvival("ada", "dash"), Walk("ada", Space(3, 13)))
    assert "Ada is out of the monster’s reach." in table.log


def test_doom_lasts_until_the_card_is_resolved():
    monster = beast(CLAW[0], Status("doomed"), MoveMonster(), Attack(9, -9, 1))
    table = Table(monster, tiles=[], at=SPREAD, ada={"survival": 1, "armor": dict.fromkeys(ARMORED, 9)}).end_turn()
    assert (table.state.phase, table.ada.survival, table.ada.doomed) == ("survivors", 1, False)


def test_a_mood_stays_in_play_and_is_no_wound_and_an_empty_deck_means_the_basic_action():
    mood = AICard("Rage", kind="mood", bonus={"damage": 1})
    table = Table(beast(ai_cards=(mood,), basic_action=(Each("survivor", (Bleed(1),)),))).end_turn()
    assert (table.state.wounds_left, table.scene.statistic("damage"), table.bo.bleeding) == (1, 1, 0)
    assert table.end_turn().bo.bleeding == 1


def test_traits_act_at_the_start_and_end_of_the_turn():
    trait = AICard("Keeper", kind="trait", turn_end=(IfBall(beside=(MonsterToken("luck", 1),)),))
    table = Table(replace(LION, ai_cards=(trait,), traits=("Keeper",))).survivors_turn()
    assert table.state.monster.tokens == {"luck": 1}


def test_a_printed_deck_is_counted_and_a_printed_mood_leaves_it():
    table = Table().end_turn()
    assert (len(table.state.ai.draw), len(table.state.ai.discard), table.state.wounds_left) == (9, 1, 11)
    assert table.do(MoveCard("ai", "discard", "in_play")).state.wounds_left == 10


def test_a_wound_reshuffles_an_empty_deck_and_healing_returns_a_card():
    table = Table().end_turn().do(*[RecordWound()] * 10)
    assert (table.state.wounds_left, table.state.ai.discard) == (1, ())
    assert table.play(Heal(2), "").state.wounds_left == 3


def test_with_miniatures_the_players_say_who_is_the_target_and_whether_it_is_reached():
    table = Table(beast(*CLAW), on_board=False).play(KnockDown(), "cy").end_turn()
    assert table.options == ["ada", "bo", "di", "nobody"]
    assert table.do(Reply(choice="bo", ticked=("too_far",))).state.phase == "survivors"
    assert not any("attacks" in line for line in table.log)


def test_players_may_name_the_ai_card_that_they_drew():
    cards = (AICard("Bite", effects=(MonsterToken("luck", 1),)), AICard("Kick", effects=(MonsterToken("luck", 2),)))
    for name, luck in [("Bite", 1), ("Kick", 2)]:
        table = Table(beast(ai_cards=cards)).do(ChangeHabits(app_draws=False)).end_turn().choose(name)
        assert (table.state.monster.tokens, table.state.wounds_left) == ({"luck": luck}, 2)


def test_a_late_answer_does_not_land_on_the_next_question():
    table = Table(at=[(11, 10)]).play(Attack(1, 2, 1))
    answer = Reply((5,), asked=table.state.asked)
    with pytest.raises(Illegal, match="has been answered"):
        table.do(answer, answer)


def test_the_players_can_abandon_a_card_and_go_on_by_hand():
    table = Table(beast(*CLAW), tiles=[], at=[(11, 12), (12, 12)]).end_turn().do(Abandon())
    assert (table.state.ai.discard, table.end_turn().state.phase) == ((0,), "survivors")


def test_cards_that_perform_each_other_without_end_are_stopped():
    table = Table(beast(Perform("instinct"), instinct=(Perform("instinct"),))).end_turn()
    assert "without end" in table.log[-1]


def test_each_badge_wearer_draws_a_different_tactic():
    badge = {"cards": [on("arrival", {"do": "draw_tactic"})]}
    table = Table(ada=badge, bo=badge, tactics=("Attack Pattern", "Quad Strike"))
    assert sorted(survivor.tactic for survivor in table.state.survivors) == ["", "", "Attack Pattern", "Quad Strike"]


def test_a_card_says_itself_in_plain_words():
    assert describe(CLAW[2:]) == "Full move towards the target. Attack: speed 1, accuracy 2+, damage 1."


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        ({"do": "target", "lines": ["tastiest threat"]}, "“tastiest” is not a way to pick a target"),
        ({"do": "damage", "amount": "lots"}, "“lots” is not an amount"),
        ({"do": "damage", "amount": -1}, "is not an amount"),
        ({"do": "damage", "tokens": 1}, "tokens"),
        ({"do": "attack", "speed": 1, "accuracy": 2, "damage": "1d10"}, "no dice"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused_with_the_cause(effect, fault):
    with pytest.raises(Illegal, match=fault):
        Codec(Steps).load([effect])
