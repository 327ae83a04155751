from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product

import pytest

from showdowns.engine.board.geometry import Space
from showdowns.engine.board.terrain import STONE_COLUMN
from showdowns.engine.commands import (
    Adjust,
    AdjustMonster,
    ChangeHabits,
    MarkMonster,
    Record,
    RecordWound,
    SpendSurvival,
    Strike,
    Walk,
)
from showdowns.engine.errors import AgainstTheRules
from showdowns.engine.sheets import HitLocation
from showdowns.engine.survivors.chances import chance_to_wound
from tests.engine.cards import SWORD, modifying, weapon
from tests.engine.steps import (
    Bleed,
    Knockback,
    KnockDown,
    Loot,
    MonsterKnockDown,
    MonsterToken,
    Perform,
    Token,
)
from tests.engine.table import ALL_ACTIONS, BEHIND, BESIDE, KNIGHT, LION, OLD_MASTER, Table

VETERAN = {"attributes": {"accuracy": 1, "strength": 2}}
CARDS = (
    HitLocation("Flank", critical=(Loot("Hide"),), wound=(Bleed(1),), failure=(Bleed(2),), reflex=(Token("luck", 1),)),
    HitLocation("Plain"),
    HitLocation("Horn", first_strike=True),
    HitLocation("Blade", parry=True, critical=(), failure=(Bleed(2),)),
    HitLocation("Skull", impervious=True, critical=(MonsterToken("accuracy", -1),)),
    HitLocation("Knee", persistent=True, critical=()),
    HitLocation("Tail", reflex=(KnockDown(),)),
    HitLocation("Wing", reflex=(Knockback(2),)),
    HitLocation("Century Carapace", breaks=True, super_dense=True),
    HitLocation("Trap", trap=(Bleed(3),)),
)
BEAST = replace(LION, hit_locations=CARDS)


def armed(*rules, speed=2, monster=LION, at=BESIDE, tiles=()):
    ada = {"weapons": (weapon("Axe", speed, 6, 3, rules),)}
    return Table(monster, tiles=tiles, at=[at], ada=ada).survivors_turn()


def facing(*cards, monster=BEAST, **changes):
    return Table(monster, tiles=[], at=[BESIDE, (12, 10)], **changes).survivors_turn().stack("hit_locations", *cards)


def names(table, pile):
    return [CARDS[card].name for card in table.state.hit_locations.pile(pile)]


def test_the_zanbato_in_the_level_1_knights_blind_spot():
    numbers = Table(tiles=[], at=[BEHIND], ada=VETERAN).numbers()
    assert (numbers.dice, numbers.hits_on, numbers.wounds_on) == (1, 4, 4)
    assert [face for face in range(1, 11) if numbers.wounds(CARDS[3], face)] == [9, 10]


def test_the_zanbato_from_the_front_at_level_3():
    numbers = Table(KNIGHT[3], at=[BESIDE], ada=VETERAN).numbers()
    assert (numbers.hits_on, numbers.wounds_on, numbers.critical_on) == (6, 10, 9)
    assert (numbers.percent(), numbers.percent(CARDS[1])) == (20, 10)


def test_the_old_masters_luck_allows_no_critical_so_no_parry_can_be_wounded():
    numbers = Table(OLD_MASTER, at=[BESIDE], ada=VETERAN).numbers()
    assert (numbers.critical_on, numbers.percent(CARDS[3]), numbers.percent()) == (None, 0, 10)


@pytest.mark.parametrize(("monster", "wounds"), [(KNIGHT[1], 11), (KNIGHT[2], 15), (KNIGHT[3], 20), (OLD_MASTER, 25)])
def test_wounds_to_kill(monster, wounds):
    table = Table(monster).survivors_turn()
    assert table.state.wounds_left == wounds
    assert table.do(*[RecordWound()] * (wounds - 1)).state.outcome is None
    assert table.do(RecordWound()).state.outcome == "victory"


def test_a_monster_with_life_loses_no_ai_cards():
    assert Table(OLD_MASTER).do(RecordWound()).state.ai.removed == ()


def test_a_1_always_fails_and_a_lantern_always_succeeds():
    strong = Table(LION, ada={"attributes": {"accuracy": 9, "strength": 20, "luck": 12}}).numbers()
    weak = Table(OLD_MASTER, ada={"attributes": {"accuracy": -9}}).numbers()
    assert (strong.hits_on, strong.percent(), weak.hits_on, weak.percent()) == (2, 90, 10, 10)


def test_dice_are_weapon_and_survivor_speed_and_at_least_one():
    assert Table(ada={"attributes": {"speed": 1}}).numbers("Sword").dice == 3
    assert Table(ada={"attributes": {"speed": -5}}).numbers("Sword").dice == 1


def test_a_slow_weapon_rolls_one_die():
    assert Table(ada={"attributes": {"speed": 3}}).numbers().dice == 1


def test_fist_and_tooth_is_always_there():
    numbers = Table(LION, ada={"weapons": ()}).numbers("Fist & Tooth")
    assert (numbers.dice, numbers.hits_on, numbers.wounds_on, numbers.critical_on) == (2, 8, 8, 9)


def test_a_fallen_monster_is_hit_on_3():
    assert Table(KNIGHT[3]).do(MarkMonster("knocked_down")).numbers("Fist & Tooth").hits_on == 3


def test_with_miniatures_the_player_says_whether_it_is_the_blind_spot():
    table = Table(on_board=False)
    assert (table.numbers().hits_on, table.numbers(blind_spot=True).hits_on) == (6, 5)


def test_zero_presence_always_attacks_from_the_blind_spot():
    numbers = Table(ada={"cards": [modifying(allow="attack_unseen", add={"strength": 1})]}).numbers()
    assert (numbers.hits_on, numbers.wounds_on) == (5, 5)


def test_tokens_cannot_take_toughness_or_movement_below_1():
    table = Table(LION).do(AdjustMonster("toughness", -20), AdjustMonster("movement", -20))
    assert (table.scene.statistic("toughness"), table.numbers().to_beat) == (1, -5)


def test_a_pair_adds_the_second_speed_until_one_is_lost():
    claws = weapon("Claw", 1, 4, 5, ("Paired",))
    table = Table(ada={"weapons": (claws, claws)})
    assert table.numbers("Claw").dice == 2
    assert table.do(Record("lost_gear", "Claw", "ada")).numbers("Claw").dice == 1


def test_two_different_weapons_pair_and_a_wound_counts_for_both():
    pair = (weapon("Sword", 2, 7, 3, pairs_with="Spear"), weapon("Spear", 2, 7, 3, pairs_with="Sword"))
    table = Table(ada={"weapons": pair}).do(RecordWound("ada", "Spear"))
    assert (table.numbers("Sword").dice, table.ada.wounded_with) == (4, ("Spear", "Sword"))


def test_sharp_adds_a_die_that_cannot_be_critical():
    table = armed("Sharp", monster=KNIGHT[1]).strike("Axe", 6, 6).roll(2, 10).roll(1, 10)
    assert table.state.wounds_left == 10
    assert not any("critical" in line for line in table.log)


def test_devastating_adds_to_each_wound():
    assert armed("Devastating 2").strike("Axe", 6, 6).roll(5).roll(5).state.wounds_left == 5


def test_savage_adds_a_wound_to_the_first_critical_only_and_not_on_impervious():
    table = armed("Savage", speed=3).strike("Axe", 6, 6, 6).roll(10, ticked=("impervious",))
    assert table.state.wounds_left == 11
    assert table.roll(10).roll(10).state.wounds_left == 8


def test_a_frail_weapon_is_lost_after_an_attack_on_a_super_dense_location():
    table = armed("Frail").strike("Axe", 6, 6).roll(2, ticked=("super_dense",)).roll(9, ticked=("super_dense",))
    assert (table.ada.lost_gear, table.state.wounds_left) == (("Axe",), 10)
    with pytest.raises(AgainstTheRules, match="has lost Axe"):
        table.end_turn(2).do(Strike("ada", "Axe"))


@pytest.mark.parametrize(
    ("tick", "why"), [("parry", "only a critical beats a Parry"), ("impervious", "it is Impervious")]
)
def test_a_high_roll_that_fails_says_why(tick, why):
    table = armed().strike("Axe", 6, 1).roll(9, ticked=(tick,))
    assert f"Ada fails to wound the hit location: {why}." in table.log


def test_sunder_lowers_toughness_on_a_perfect_hit_once_a_round():
    table = armed("Sunder").strike("Axe", 10, 10)
    assert table.scene.statistic("toughness") == 7
    assert table.roll(4).roll(3).state.wounds_left == 10
    assert table.end_turn().scene.statistic("toughness") == 8


def test_reach_ignores_obstacles_and_range_does_not():
    column = [STONE_COLUMN.at(11, 10, turned=True)]
    assert armed("Reach 2", at=(11, 11), tiles=column).do(Strike("ada", "Axe")).state.question
    with pytest.raises(AgainstTheRules, match="obstacle blocks"):
        armed("Range: 6", at=(11, 11), tiles=column).do(Strike("ada", "Axe"))
    with pytest.raises(AgainstTheRules, match="7 spaces away, and Axe reaches 6"):
        armed("Range: 6", at=(11, 16)).do(Strike("ada", "Axe"))


def test_cumbersome_takes_the_movement_too():
    assert armed("Cumbersome").strike("Axe", 1, 1).ada.acted
    with pytest.raises(AgainstTheRules, match="Cumbersome"):
        armed("Cumbersome").do(Walk("ada", Space(12, 10)), Strike("ada", "Axe"))


def test_an_injury_can_forbid_a_weapon():
    table = Table(
        at=[BESIDE], ada={"cards": [modifying("Lost Arm", forbid="activate", **{"if": "with two-handed"})]}
    ).survivors_turn()
    with pytest.raises(AgainstTheRules, match="because of Lost Arm"):
        table.do(Strike("ada", "Zanbato"))


@pytest.mark.parametrize(("face", "wounds", "bleeding", "luck"), [(5, 1, 1, 1), (4, 0, 2, 1), (10, 1, 0, 0)])
def test_wound_failure_and_reflex_reactions_and_a_critical_that_cancels_them(face, wounds, bleeding, luck):
    table = facing("Flank").strike("Sword", 6, 1).roll(face)
    assert (11 - table.state.wounds_left, table.ada.bleeding, table.ada.tokens.get("luck", 0)) == (
        wounds,
        bleeding,
        luck,
    )
    assert table.state.loot == (("Hide",) if face == 10 else ())
    assert names(table, "discard") == ["Flank"]


def test_a_killing_critical_still_gives_its_loot():
    table = facing("Flank").do(AdjustMonster("wounds_left", -10)).strike("Sword", 6, 1).roll(10)
    assert (table.state.outcome, table.state.loot, table.state.question) == ("victory", ("Hide",), None)


def test_a_parry_fails_without_a_critical_and_triggers_failure():
    table = facing("Blade").strike("Sword", 6, 1).roll(9)
    assert (table.state.wounds_left, table.ada.bleeding) == (11, 2)
    assert facing("Blade").strike("Sword", 6, 1).roll(10).state.wounds_left == 10


def test_impervious_is_never_wounded_but_its_critical_effect_happens():
    table = facing("Skull").strike("Sword", 6, 1).roll(10)
    assert (table.state.wounds_left, table.state.monster.tokens) == (11, {"accuracy": -1})


def test_first_strike_goes_first_and_otherwise_the_attacker_picks():
    assert "the Horn" in facing("Plain", "Horn").strike("Sword", 6, 6).state.question.text
    assert facing("Plain", "Knee").strike("Sword", 6, 6).options == ["Plain", "Knee"]


@pytest.mark.parametrize("card", ["Tail", "Wing"])
def test_remaining_hits_are_lost_when_the_attacker_falls_or_is_out_of_range(card):
    table = facing(card, "Plain").strike("Sword", 6, 6).choose(card).roll(2)
    assert (table.state.question, sorted(names(table, "discard"))) == (None, sorted([card, "Plain"]))


def test_a_fallen_monster_makes_no_reactions():
    assert facing("Flank").do(MarkMonster("knocked_down")).strike("Sword", 3, 1).roll(2).ada.bleeding == 0


def test_a_trap_ends_the_attack_stands_the_monster_and_reshuffles_all_but_persistent_injuries():
    table = facing("Knee", "Plain", "Trap").strike("Sword", 6, 1).roll(10)
    table.do(MarkMonster("knocked_down")).strike("Sword", 6, 6, by="bo")
    assert (table.bo.bleeding, table.state.monster.knocked_down, table.state.wounds_left) == (3, False, 10)
    assert (names(table, "in_play"), len(names(table, "draw"))) == (["Knee"], 9)
    assert not table.bo.acted


def test_a_trap_in_a_surge_ends_the_attack_that_it_interrupted():
    table = facing("Flank", "Plain", "Trap", bo={"survival": 1, "actions": ALL_ACTIONS})
    table.strike("Sword", 6, 6).choose("Flank").roll(2).do(SpendSurvival("bo", "surge")).strike("Sword", 6, 1, by="bo")
    assert (table.state.pending, table.ada.bleeding, len(names(table, "draw"))) == ((), 0, 10)


def test_the_instinct_puts_an_archived_century_carapace_back_on_top():
    table = facing("Century Carapace", monster=replace(KNIGHT[1], hit_locations=CARDS)).strike("Sword", 6, 1).roll(9)
    assert names(table, "removed") == ["Century Carapace"]
    assert names(table.play(Perform("instinct"), ""), "draw")[0] == "Century Carapace"


def test_players_may_name_the_hit_location_that_they_drew():
    table = facing().do(ChangeHabits(app_draws=False)).strike("Sword", 6, 1)
    assert table.options == sorted(card.name for card in CARDS)
    assert "the Knee" in table.choose("Knee").state.question.text


def test_a_printed_trap_ends_the_attack():
    table = armed().do(MarkMonster("knocked_down")).strike("Axe", 6, 6).choose("trap")
    assert (table.state.pending, table.state.monster.knocked_down) == ((), False)


def test_a_recorded_wound_counts_for_the_weapon_and_its_devastating():
    table = armed("Devastating 1").do(RecordWound("ada", "Axe"))
    assert (table.state.wounds_left, table.ada.wounded_with) == (9, ("Axe",))


def test_the_chance_to_wound_with_ordinary_locations():
    table = Table(tiles=[], at=[BEHIND], ada=VETERAN)
    assert chance_to_wound(table.scene, table.numbers()) == Fraction(49, 100)
    assert chance_to_wound(table.scene, table.numbers("Sword")) == 1 - (1 - Fraction(7, 10) * Fraction(4, 10)) ** 2


def test_the_chance_to_wound_equals_a_count_of_every_draw_and_roll():
    cards = (CARDS[1], CARDS[3], CARDS[4], CARDS[9])
    table = Table(replace(LION, hit_locations=cards), ada={"weapons": (replace(SWORD, rules=("Sunder",)),)})
    table.do(Adjust("ada", "luck", 1))
    chance = Fraction(0)
    for faces, hand in product(product(range(1, 11), repeat=2), permutations(cards, 2)):
        drawn = hand[: sum(face >= 6 for face in faces)]
        wounds = {"Plain": Fraction(7 if 10 in faces else 6, 10), "Blade": Fraction(2, 10), "Skull": 0}
        if CARDS[9] not in drawn:
            misses = Fraction(1)
            for card in drawn:
                misses *= 1 - wounds[card.name]
            chance += (1 - misses) / (100 * 12)
    assert chance_to_wound(table.scene, table.numbers("Sword")) == chance


@pytest.mark.parametrize(("face", "reason"), [(2, "about to react"), (10, "critical wound")])
def test_others_have_an_opportunity_before_a_reaction_and_after_a_criticals_effects(face, reason):
    table = facing("Flank", bo={"survival": 1, "actions": ALL_ACTIONS}).strike("Sword", 6, 1).roll(face)
    assert reason in table.state.question.text
    assert (table.ada.bleeding, table.state.loot, names(table, "drawn")) == (0, ("Hide",) * (face == 10), ["Flank"])


def test_a_monsters_fall_is_an_opportunity_and_cancels_the_reaction_that_was_coming():
    table = facing("Flank", bo={"survival": 1, "actions": ALL_ACTIONS}).strike("Sword", 6, 1).roll(2)
    assert "knocked down" in table.play(MonsterKnockDown(), "").state.question.text
    assert table.choose("continue").choose("continue").ada.bleeding == 0
