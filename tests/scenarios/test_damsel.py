from dataclasses import replace

import pytest

from showdowns.engine.board.geometry import Direction
from showdowns.engine.codec import Codec
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.scenarios.damsel.rules import Battle, apply
from showdowns.scenarios.damsel.rules.army_list import faults, reserves
from showdowns.scenarios.damsel.rules.battle import (
    AttackerDefeated,
    BeginBattle,
    Correct,
    EndTurn,
    HoldInReserve,
    LoseStands,
    PlaceUnit,
    RollReinforcements,
)
from showdowns.scenarios.damsel.rules.meadow import MoveTerrain, RemoveTerrain, RollEdge, RollTerrain
from showdowns.scenarios.damsel.rules.muster import (
    Agree,
    ChooseTribe,
    CloseMuster,
    DismissUnit,
    DropType,
    EnterType,
    Equip,
    ResizeUnit,
    TakeUnit,
    Unequip,
)
from showdowns.scenarios.damsel.rules.state import Point, Side, Stage, UnitType

ATTACKER, DEFENDER = Side
RIDERS = UnitType("Riders", move=10, cost=30)
RUNNERS = UnitType("Runners", move=6, cost=10)
GUARDS = UnitType("Guards", move=4, cost=5)
CHARIOT = UnitType("Chariot", move=12, cost=40, tribe="Dannan")


def play(battle, *commands):
    for command in commands:
        battle, _ = apply(battle, command)
    return battle


def muster(*types, points=100):
    return play(Battle(points=points), *(EnterType(side, unit_type) for side in Side for unit_type in types))


def at_terrain():
    """Units 1 and 2 attack; 3 to 6 defend, and 3 and 4 are the largest. The table is 48″ × 36″."""
    attackers = [TakeUnit(ATTACKER, "Riders", stands) for stands in (2, 1)]
    defenders = [TakeUnit(DEFENDER, "Guards", stands) for stands in (5, 4, 3, 2)]
    return play(muster(RIDERS, GUARDS), *attackers, *defenders, CloseMuster())


def at_deployment(edge=1):
    return play(at_terrain(), *(RollTerrain("Wood", 12, 10, (quarter,)) for quarter in (1, 2, 3, 4)), RollEdge((edge,)))


def in_battle():
    spots = {1: Point(20, 5), 2: Point(30, 5), 5: Point(20, 18), 6: Point(28, 18)}
    return play(at_deployment(), *(PlaceUnit(unit, to) for unit, to in spots.items()), BeginBattle())


class TestArmies:
    @pytest.mark.parametrize(
        ("points", "budgets", "allowances"), [(500, [500, 600], [100, 120]), (333, [333, 399], [66, 79])]
    )
    def test_the_defender_has_a_fifth_more_and_items_are_20_per_100_rounded_down(self, points, budgets, allowances):
        battle = play(Battle(), Agree(points, 48, 36))
        assert [battle.budget(side) for side in Side] == budgets
        assert [battle.allowance(side) for side in Side] == allowances

    @pytest.mark.parametrize(("side", "most"), [(ATTACKER, 20), (DEFENDER, 24)])
    def test_a_list_stays_within_its_army_points(self, side, most):
        battle = play(muster(GUARDS), TakeUnit(side, "Guards", most))
        for command in (TakeUnit(side, "Guards", 1), ResizeUnit(1, by=1)):
            with pytest.raises(AgainstTheRules, match="army points"):
                apply(battle, command)

    def test_items_stay_within_their_own_allowance(self):
        battle = play(muster(GUARDS), TakeUnit(ATTACKER, "Guards", 20), Equip(1, "Banner", 20))
        with pytest.raises(AgainstTheRules, match="20 points for items"):
            apply(battle, Equip(1, "Horn", 1))
        assert play(battle, Unequip(1, "Banner"), Equip(1, "Horn", 1)).spent_on_items(ATTACKER) == 1

    @pytest.mark.parametrize(("side", "price"), [(DEFENDER, 8), (ATTACKER, 15)])
    def test_only_the_defenders_sacrifice_costs_half_rounded_up(self, side, price):
        battle = play(muster(GUARDS), TakeUnit(side, "Guards", 1), Equip(1, "sacrifice", 15))
        assert battle.spent_on_items(side) == price

    def test_the_attacker_takes_her_fastest_types_first(self):
        with pytest.raises(AgainstTheRules, match=r"Riders \(M 10\) is available and affordable"):
            apply(muster(RIDERS, RUNNERS), TakeUnit(ATTACKER, "Runners", 1))

    def test_a_slower_type_is_allowed_once_no_faster_one_is_affordable(self):
        battle = play(muster(RIDERS, RUNNERS, GUARDS), TakeUnit(ATTACKER, "Riders", 3))
        with pytest.raises(AgainstTheRules, match="Runners"):
            apply(battle, TakeUnit(ATTACKER, "Guards", 1))
        assert play(battle, TakeUnit(ATTACKER, "Runners", 1)).spent(ATTACKER) == 100

    def test_a_slower_type_is_allowed_once_no_faster_one_is_available(self):
        battle = play(muster(replace(RIDERS, available=1), RUNNERS), TakeUnit(ATTACKER, "Riders", 1))
        with pytest.raises(AgainstTheRules, match="only 1 of Riders"):
            apply(battle, TakeUnit(ATTACKER, "Riders", 1))
        assert faults(play(battle, TakeUnit(ATTACKER, "Runners", 7)), ATTACKER) == []

    def test_what_is_affordable_is_counted_before_items(self):
        battle = play(muster(RIDERS, RUNNERS), TakeUnit(ATTACKER, "Riders", 2), Equip(1, "Banner", 20))
        with pytest.raises(AgainstTheRules, match="fastest types first"):
            apply(battle, TakeUnit(ATTACKER, "Runners", 1))

    def test_a_faster_type_is_affordable_only_at_its_smallest_size(self):
        battle = muster(replace(RIDERS, fewest_stands=4), RUNNERS)
        assert len(play(battle, TakeUnit(ATTACKER, "Runners", 1)).units) == 1
        with pytest.raises(AgainstTheRules, match="at least 4 stands"):
            apply(battle, TakeUnit(ATTACKER, "Riders", 3))

    def test_dismissing_the_fast_units_afterwards_does_not_get_round_the_rule(self):
        taken = [TakeUnit(ATTACKER, "Riders", 3), TakeUnit(ATTACKER, "Runners", 1), TakeUnit(DEFENDER, "Runners", 1)]
        with pytest.raises(AgainstTheRules, match="fastest types first"):
            play(muster(RIDERS, RUNNERS), *taken, DismissUnit(1), CloseMuster())

    def test_the_defender_chooses_any_types(self):
        assert play(muster(RIDERS, GUARDS), TakeUnit(DEFENDER, "Guards", 1)).spent(DEFENDER) == 5

    @pytest.mark.parametrize("side", Side)
    def test_neither_army_has_heroines(self, side):
        with pytest.raises(AgainstTheRules, match="Heroines"):
            apply(muster(replace(RIDERS, heroine=True)), TakeUnit(side, "Riders", 1))

    def test_a_faster_heroine_or_ally_is_never_forced_on_the_attacker(self):
        battle = play(muster(replace(RIDERS, heroine=True), CHARIOT, GUARDS), ChooseTribe(ATTACKER, "Artemae"))
        assert faults(play(battle, TakeUnit(ATTACKER, "Guards", 1)), ATTACKER) == []

    @pytest.mark.parametrize(("subject", "ruler"), [("Artemae", "Dannan"), ("cleo", "Sparkerei")])
    def test_a_subject_tribe_takes_one_unit_from_its_ruler(self, subject, ruler):
        battle = muster(replace(CHARIOT, tribe=ruler))
        battle = play(battle, ChooseTribe(DEFENDER, subject), TakeUnit(DEFENDER, "Chariot", 1))
        with pytest.raises(AgainstTheRules, match="only one unit"):
            apply(battle, TakeUnit(DEFENDER, "Chariot", 1))

    @pytest.mark.parametrize("tribe", ["Cleo", "Sparkerei", ""])
    def test_nobody_else_takes_from_another_tribe(self, tribe):
        with pytest.raises(AgainstTheRules, match="only Artemae can take from Dannan"):
            play(muster(CHARIOT), ChooseTribe(DEFENDER, tribe), TakeUnit(DEFENDER, "Chariot", 1))

    def test_only_the_attackers_ally_must_be_that_tribes_fastest(self):
        battle = play(muster(CHARIOT, replace(GUARDS, tribe="Dannan")), *(ChooseTribe(s, "Artemae") for s in Side))
        with pytest.raises(AgainstTheRules, match="their fastest, which is Chariot"):
            apply(battle, TakeUnit(ATTACKER, "Guards", 1))
        assert len(play(battle, TakeUnit(ATTACKER, "Chariot", 1), TakeUnit(DEFENDER, "Guards", 1)).units) == 2

    def test_every_attacking_unit_is_elite(self):
        assert [unit.id for unit in at_terrain().units if unit.elite] == [1, 2]

    def test_both_sides_need_a_unit(self):
        with pytest.raises(Illegal, match="defender needs at least one unit"):
            play(muster(GUARDS), TakeUnit(ATTACKER, "Guards", 1), CloseMuster())

    def test_a_type_entered_again_corrects_its_units_and_cannot_be_dropped_under_them(self):
        battle = play(muster(GUARDS), TakeUnit(ATTACKER, "Guards", 2), EnterType(ATTACKER, replace(GUARDS, cost=7)))
        assert battle.spent(ATTACKER) == 14
        with pytest.raises(Illegal, match="Dismiss"):
            apply(battle, DropType(ATTACKER, "Guards"))

    def test_the_table_can_overrule_a_list_rule_and_shrink_the_list_again(self):
        battle = play(muster(GUARDS), TakeUnit(ATTACKER, "Guards", 22, anyway=True), ResizeUnit(1, by=-1))
        assert faults(battle, ATTACKER) == ["The attacker has 100 army points, and this list costs 105."]


class TestMeadow:
    @pytest.mark.parametrize(("roll", "x", "y"), [(1, 0, 0), (2, 24, 0), (3, 24, 18), (4, 0, 18)])
    def test_quarters_are_numbered_clockwise_from_the_north_west(self, roll, x, y):
        area = play(at_terrain(), RollTerrain("Hill", 24, 18, (roll,))).terrain[0].area
        assert (area.x, area.y) == (x, y)

    def test_fives_and_sixes_are_rolled_again(self):
        assert play(at_terrain(), RollTerrain("Hill", 6, 6, (5, 6, 3))).terrain[0].quarter == 3
        assert play(at_terrain(), RollEdge((6, 2), anyway=True)).edge is Direction.EAST
        with pytest.raises(Illegal, match="rolled again"):
            apply(at_terrain(), RollTerrain("Hill", 6, 6, (5,)))

    def test_no_terrain_is_impassable(self):
        with pytest.raises(AgainstTheRules, match="impassable"):
            apply(at_terrain(), RollTerrain("Cliff", 6, 6, (1,), impassable=True))

    def test_terrain_covers_from_a_quarter_to_a_third(self):
        quarter = play(at_terrain(), RollTerrain("Wood", 24, 18, (1,)))
        third = play(quarter, RollTerrain("Marsh", 12, 12, (2,)))
        assert [play(battle, RollEdge((1,))).stage for battle in (quarter, third)] == [Stage.DEPLOYMENT] * 2
        with pytest.raises(AgainstTheRules, match="432 to 576 square inches; this covers 577"):
            apply(third, RollTerrain("Bush", 1, 1, (3,)))
        with pytest.raises(AgainstTheRules, match="this covers 144"):
            play(third, RemoveTerrain(7), RollEdge((1,)))

    def test_pieces_land_apart_and_overlapping_ground_counts_once(self):
        battle = play(at_terrain(), RollTerrain("Wood", 8, 8, (1,)), RollTerrain("Hill", 8, 8, (1,)))
        assert battle.covered == 128
        assert play(battle, MoveTerrain(7, Point(0, 0)), MoveTerrain(8, Point(4, 4))).covered == 112

    def test_a_piece_goes_anywhere_in_its_quarter_and_nowhere_else(self):
        battle = play(at_terrain(), RollTerrain("Wood", 8, 6, (1,)), MoveTerrain(7, Point(23, 0)))
        assert battle.terrain[0].area.centre == (20, 3)
        with pytest.raises(AgainstTheRules, match="north-west quarter"):
            apply(battle, MoveTerrain(7, Point(30, 1)))

    def test_the_captive_is_in_the_centre_of_any_table_in_a_d_plus_1_feature(self):
        assert play(Battle(), Agree(500, 72, 48)).captive == (36, 24)
        battle = play(at_deployment(), PlaceUnit(5, Point(25, 18)), PlaceUnit(6, Point(28, 18)))
        assert [unit.id for unit in battle.units if battle.in_feature(unit)] == [5]


class TestDeployment:
    @pytest.mark.parametrize(
        ("roll", "inside", "outside", "arrives_at"),
        [
            (1, (10, 6), (10, 6.5), (20, 36)),
            (2, (42, 9), (41.5, 9), (0, 20)),
            (3, (10, 30), (10, 29.5), (20, 0)),
            (4, (6, 9), (6.5, 9), (48, 20)),
        ],
    )
    def test_the_attacker_deploys_6_inches_in_and_reinforcements_come_opposite(self, roll, inside, outside, arrives_at):
        battle = play(at_deployment(roll), PlaceUnit(1, Point(*inside)))
        with pytest.raises(AgainstTheRules, match="within 6″ of her edge"):
            apply(battle, PlaceUnit(2, Point(*outside)))
        battle = play(battle, BeginBattle(anyway=True), RollReinforcements(4), PlaceUnit(3, Point(20, 20)))
        assert battle.unit(3).at == arrives_at

    def test_the_defender_deploys_within_8_inches_of_the_captive(self):
        assert play(at_deployment(), PlaceUnit(5, Point(32, 18))).unit(5).on_table
        with pytest.raises(AgainstTheRules, match="within 8″"):
            apply(at_deployment(), PlaceUnit(5, Point(30, 24)))

    @pytest.mark.parametrize(("units", "held"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2)])
    def test_reserves_are_half_rounded_down_but_at_least_one(self, units, held):
        assert len(reserves(play(muster(GUARDS), *[TakeUnit(DEFENDER, "Guards", 1)] * units))) == held

    def test_reserves_are_the_largest_units_and_then_the_dearest(self):
        taken = [("Riders", 1), ("Guards", 2), ("Runners", 2), ("Guards", 3)]
        battle = play(muster(RIDERS, RUNNERS, GUARDS), *(TakeUnit(DEFENDER, *unit) for unit in taken))
        assert [unit.id for unit in reserves(battle)] == [4, 3]
        assert [unit.id for unit in reserves(play(battle, Equip(2, "Banner", 11)))] == [4, 2]

    def test_reserves_stay_off_and_everyone_else_deploys(self):
        with pytest.raises(AgainstTheRules, match="left off the table"):
            apply(at_deployment(), PlaceUnit(3, Point(24, 20)))
        with pytest.raises(AgainstTheRules, match="Still to deploy: Riders, Riders 2, Guards 3, Guards 4"):
            apply(at_deployment(), BeginBattle())


class TestBattle:
    def test_one_roll_each_turn_brings_one_unit_of_the_defenders_choice_on_4_up(self):
        failed = play(in_battle(), RollReinforcements(3))
        for command in (PlaceUnit(4, Point(9, 36)), RollReinforcements(6)):
            with pytest.raises(AgainstTheRules):
                apply(failed, command)
        battle = play(failed, EndTurn(), RollReinforcements(4), PlaceUnit(4, Point(9, 36)))
        assert [unit.id for unit in battle.reserves] == [3]
        with pytest.raises(AgainstTheRules, match="One unit arrives"):
            apply(battle, PlaceUnit(3, Point(9, 36)))

    def test_the_rolls_go_on_until_nobody_is_left_off_the_table(self):
        battle = in_battle()
        for unit in (3, 4):
            with pytest.raises(AgainstTheRules, match="has not rolled"):
                apply(battle, EndTurn())
            battle = play(battle, RollReinforcements(6), PlaceUnit(unit, Point(9, 36)), EndTurn())
        assert (battle.turn, battle.must_roll) == (3, False)

    def test_the_attacker_wins_at_the_end_of_the_turn_after_reaching_the_heroine(self):
        battle = play(in_battle(), RollReinforcements(1), PlaceUnit(1, Point(24, 18), anyway=True), EndTurn())
        assert battle.winner is None
        assert play(battle, RollReinforcements(1), LoseStands(1, 2), EndTurn()).winner is ATTACKER

    def test_only_an_attacker_in_contact_reaches_the_heroine(self):
        assert (
            play(in_battle(), PlaceUnit(5, Point(24, 18)), PlaceUnit(1, Point(24, 16.5), anyway=True)).reached_in
            is None
        )

    @pytest.mark.parametrize("defeat", [[AttackerDefeated()], [LoseStands(1, 2), LoseStands(2, 1)]])
    def test_the_defender_wins_by_defeating_the_attacker_even_after_the_heroine_is_reached(self, defeat):
        battle = play(in_battle(), RollReinforcements(1), PlaceUnit(1, Point(24, 18), anyway=True), EndTurn(), *defeat)
        assert battle.winner is DEFENDER
        with pytest.raises(Illegal, match="over"):
            apply(battle, EndTurn())

    def test_a_stand_given_back_takes_back_only_the_win_that_its_loss_gave(self):
        assert play(in_battle(), LoseStands(1, 2), LoseStands(2, 1), LoseStands(2, -1)).winner is None
        assert play(in_battle(), LoseStands(2, 1), AttackerDefeated(), LoseStands(2, -1)).winner is DEFENDER

    def test_a_removed_unit_cannot_move_until_it_is_given_stands_back(self):
        battle = play(in_battle(), LoseStands(5, 3))
        with pytest.raises(Illegal, match="removed"):
            apply(battle, PlaceUnit(5, Point(1, 1)))
        _, happenings = apply(play(battle, LoseStands(5, -1)), PlaceUnit(5, Point(23, 22), anyway=True))
        assert happenings == ("Guards 3 moves 5″ to 23″ east, 22″ south.",)

    @pytest.mark.parametrize("to", [Point(49, 1), Point(-1, 1), Point(float("nan"), 1)])
    def test_nothing_leaves_the_table(self, to):
        with pytest.raises(Illegal, match="off the table"):
            apply(in_battle(), PlaceUnit(1, to, anyway=True))

    def test_a_finished_battle_can_be_corrected_by_hand(self):
        battle = play(in_battle(), AttackerDefeated(), Correct(Stage.BATTLE, 4, Direction.WEST), HoldInReserve(5, True))
        assert (battle.winner, battle.turn, battle.edge, len(battle.reserves)) == (None, 4, Direction.WEST, 3)

    def test_a_battle_is_stored_and_read_back_unchanged(self):
        codec = Codec(Battle)
        assert codec.load(codec.dump(in_battle())) == in_battle()


def test_a_unit_moves_no_further_than_its_m_in_a_turn():
    with pytest.raises(AgainstTheRules, match="has M 10, and that is 11″ away"):
        apply(in_battle(), PlaceUnit(1, Point(20, 16)))
    battle = play(in_battle(), RollReinforcements(1), PlaceUnit(1, Point(23, 9)), PlaceUnit(1, Point(23, 14)))
    with pytest.raises(AgainstTheRules, match="with 0″ left this turn"):
        apply(battle, PlaceUnit(1, Point(23, 15)))
    assert play(battle, EndTurn(), PlaceUnit(1, Point(13, 14))).unit(1).at == Point(13, 14)
