from dataclasses import replace
from fractions import Fraction

import pytest

from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.codec import Codec
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.scenarios.aya.rules import Challenge, apply
from showdowns.scenarios.aya.rules.antelope import Patrol, Shift, patrol_risk, risk, risks, shifts, start
from showdowns.scenarios.aya.rules.den import ANTELOPE, LEGEND, OUR_DEN, Den, Placed
from showdowns.scenarios.aya.rules.players import careful, straight, wins
from showdowns.scenarios.aya.rules.state import Gear, Phase
from showdowns.scenarios.aya.rules.turn import Correct, EndTurn, Lantern, MoveAya, PlaceAntelope, PlaceAya, Spear, Sword
from showdowns.scenarios.aya.rules.winnable import check_den, winning_game


def spaces(*pairs):
    return tuple(Space(*pair) for pair in pairs)


# A wall down column 8, open in rows 13 to 16. M1 to M4 are east of it, and only M5 sees the north-west.
WALLED = Den(
    "Walled",
    terrain=tuple(Placed("Toppled Pillar", Space(8, row)) for row in (1, 5, 9)),
    locations=spaces((19, 1), (19, 5), (12, 1), (12, 5), (1, 14)),
    entrance=Space(1, 1),
    objective=Space(4, 1),
)
OPEN = replace(WALLED, terrain=())


def play(challenge, *commands):
    for command in commands:
        challenge, _ = apply(challenge, command)
    return challenge


def her_turn(aya=(2, 3), antelope=(19, 1), den=WALLED, **changes):
    challenge = Challenge(den, Space(*aya), ANTELOPE.at(Space(*antelope)), Direction.SOUTH, phase=Phase.AYA)
    return replace(challenge, **{"has_moved": True, **changes})


class TestPatrol:
    def test_aya_starts_on_the_entrance_the_antelope_on_m1_and_the_monster_goes_first(self):
        challenge, _ = start(WALLED)
        assert (challenge.aya, challenge.antelope.corner, challenge.phase) == ((1, 1), (19, 1), Phase.PATROL)
        with pytest.raises(Illegal, match="Antelope’s turn"):
            apply(challenge, MoveAya(Space(1, 2)))

    @pytest.mark.parametrize(("roll", "location"), [(8, 4), (3, 2), (1, 1), (2, 1), (5, 3), (9, 5), (10, 5)])
    def test_1d5_is_half_a_d10_rounded_up_at_any_distance(self, roll, location):
        assert play(start(WALLED)[0], Patrol(roll)).antelope.corner == WALLED.locations[location - 1]

    def test_on_the_spot_it_rolls_it_neither_moves_nor_turns(self):
        challenge = play(her_turn(facing=Direction.NORTH), EndTurn(), Patrol(1))
        assert (challenge.antelope.corner, challenge.facing) == ((19, 1), Direction.NORTH)

    @pytest.mark.parametrize(
        ("origin", "facing"), [((19, 1), "west"), ((13, 1), "south"), ((12, 8), "north"), ((10, 3), "east")]
    )
    def test_it_faces_along_the_longer_axis_of_travel_and_east_or_west_on_a_tie(self, origin, facing):
        assert play(her_turn(antelope=origin), EndTurn(), Patrol(8)).facing == facing

    @pytest.mark.parametrize(("aya", "phase"), [((2, 14), Phase.CAUGHT), ((1, 13), Phase.AYA)])
    def test_landing_on_her_catches_her_and_landing_beside_her_does_not(self, aya, phase):
        assert play(her_turn(aya), EndTurn(), Patrol(10)).phase is phase


class TestPursue:
    def test_seeing_her_at_the_start_of_its_turn_it_moves_6_straight_at_her(self):
        challenge, _ = start(OPEN)
        assert (challenge.antelope.corner, challenge.facing, challenge.phase) == ((13, 1), "west", Phase.AYA)

    @pytest.mark.parametrize(("column", "phase"), [(12, Phase.CAUGHT), (11, Phase.AYA)])
    def test_ending_a_pursue_adjacent_catches_her(self, column, phase):
        assert play(her_turn((column, 1)), EndTurn()).phase is phase

    def test_it_does_not_see_into_its_blind_spot(self):
        assert play(her_turn((21, 1), facing=Direction.WEST), EndTurn()).phase is Phase.PATROL

    def test_it_remembers_seeing_her_until_she_stays_out_of_view_for_a_whole_turn(self):
        seen = play(her_turn((7, 1)), EndTurn(), Patrol(10))
        assert seen.remembers
        pursued = play(seen, PlaceAya(Space(10, 1)), EndTurn(anyway=True))
        assert (pursued.antelope.corner != (1, 14), pursued.phase, pursued.remembers) == (True, Phase.AYA, False)
        assert play(pursued, MoveAya(Space(10, 2)), EndTurn()).phase is Phase.PATROL

    def test_it_passes_terrain_and_destroys_none(self):
        challenge = play(her_turn((1, 1), (12, 1), remembers=True), EndTurn())
        assert (challenge.antelope.corner, challenge.den.terrain) == ((6, 1), WALLED.terrain)

    def test_once_caught_the_challenge_is_over(self):
        with pytest.raises(Illegal, match="over"):
            play(her_turn((15, 1)), EndTurn(), MoveAya(Space(10, 1)))


class TestAya:
    def test_she_moves_5_cardinal_steps_once_a_turn(self):
        with pytest.raises(AgainstTheRules, match="moves 5 spaces"):
            apply(her_turn(), MoveAya(Space(5, 6)))
        with pytest.raises(AgainstTheRules, match="used her movement"):
            play(her_turn(), MoveAya(Space(5, 5)), MoveAya(Space(5, 6)))

    def test_terrain_and_the_antelope_block_her(self):
        assert Space(9, 3) not in her_turn((7, 3)).destinations()
        assert Space(22, 1) not in her_turn((18, 1)).destinations()

    def test_dash_is_a_second_movement_for_her_one_survival(self):
        challenge = play(her_turn(), MoveAya(Space(2, 8), dash=True), MoveAya(Space(2, 13)))
        assert (challenge.aya, challenge.survival) == ((2, 13), 0)
        with pytest.raises(AgainstTheRules, match="survival"):
            apply(challenge, MoveAya(Space(2, 12), dash=True))

    def test_hyperactive_she_must_move_if_she_can(self):
        with pytest.raises(AgainstTheRules, match="Hyperactive"):
            apply(her_turn(has_moved=False), EndTurn())
        cornered = replace(WALLED, terrain=(Placed("Stone Column", Space(1, 2)),))
        assert play(her_turn((1, 1), (2, 1), cornered, has_moved=False), EndTurn()).round == 2

    def test_entering_o_takes_the_necklace_even_in_passing(self):
        assert play(her_turn((3, 2)), MoveAya(Space(5, 2))).has_necklace
        assert not play(her_turn((3, 3)), MoveAya(Space(5, 3))).has_necklace

    @pytest.mark.parametrize(("necklace", "phase"), [(True, Phase.WON), (False, Phase.AYA)])
    def test_entering_e_wins_only_with_the_necklace(self, necklace, phase):
        assert play(her_turn(has_necklace=necklace), MoveAya(Space(1, 1))).phase is phase

    @pytest.mark.parametrize("gear", [Sword(), Spear(Space(2, 5)), Lantern()])
    def test_each_piece_of_gear_works_once(self, gear):
        with pytest.raises(AgainstTheRules, match="once in the showdown"):
            play(her_turn(), gear, gear)

    def test_the_sword_and_the_spear_each_take_her_activation(self):
        for first, second in [(Sword(), Spear(Space(2, 5))), (Spear(Space(2, 5)), Sword())]:
            with pytest.raises(AgainstTheRules, match="takes her activation"):
                play(her_turn(), first, second)
        assert play(her_turn(den=replace(WALLED, spear_takes_activation=False)), Spear(Space(2, 5))).can_activate

    def test_anything_can_be_corrected_by_hand(self):
        caught = play(her_turn((15, 1)), EndTurn())
        corrections = [PlaceAntelope(Space(22, 16)), PlaceAya(Space(3, 3)), Correct(Phase.AYA, survival=2)]
        challenge = play(caught, *corrections, MoveAya(Space(3, 4)))
        assert (challenge.antelope.corner, challenge.aya, challenge.survival) == ((21, 15), (3, 4), 2)


class TestSword:
    def test_it_shifts_the_roll_by_up_to_1_once_seen(self):
        rolled = play(her_turn(), Sword(), EndTurn(), Patrol(10))
        with pytest.raises(AgainstTheRules, match="at most 1"):
            apply(rolled, Shift(3))
        with pytest.raises(Illegal, match="from 1 to 5"):
            apply(rolled, Shift(6))
        challenge = play(rolled, Shift(4))
        assert (challenge.antelope.corner, challenge.sword) == ((12, 5), Gear.SPENT)

    def test_it_waits_through_a_pursue_for_the_next_patrol(self):
        challenge = play(her_turn(remembers=True), Sword(), EndTurn(), MoveAya(Space(2, 4)), EndTurn(), Patrol(1))
        assert challenge.phase is Phase.SHIFT


class TestSpear:
    def test_it_flies_up_to_6_spaces(self):
        with pytest.raises(AgainstTheRules, match="1 to 6 spaces"):
            apply(her_turn((7, 3)), Spear(Space(13, 4)))

    def test_it_replaces_one_patrol_and_then_the_rolls_go_on(self):
        challenge = play(her_turn((7, 3)), Spear(Space(13, 3)), EndTurn())
        assert (Space(13, 3) in challenge.antelope, challenge.phase) == (True, Phase.AYA)
        assert play(challenge, MoveAya(Space(6, 3)), EndTurn()).phase is Phase.PATROL

    def test_it_is_wasted_if_the_antelope_pursues(self):
        challenge = play(her_turn((2, 1), remembers=True), Spear(Space(2, 7)), EndTurn())
        assert (challenge.antelope.corner, challenge.spear, challenge.spear_at) == ((13, 1), Gear.SPENT, None)


class TestLantern:
    def test_it_hides_her_from_both_checks_and_takes_her_next_activation(self):
        challenge = play(her_turn(den=OPEN), Lantern())
        assert challenge.can_activate
        challenge = play(challenge, EndTurn(), Patrol(10))
        assert (challenge.remembers, challenge.can_activate, challenge.in_view) == (False, False, True)
        assert play(challenge, MoveAya(Space(2, 2)), EndTurn()).can_activate

    def test_moving_gives_her_away(self):
        assert play(her_turn(den=OPEN), Lantern(), MoveAya(Space(2, 2)), EndTurn()).remembers

    def test_it_does_not_cancel_a_pursue_already_fixed(self):
        challenge = play(her_turn((2, 1), den=OPEN, remembers=True), Lantern(), EndTurn())
        assert (challenge.antelope.corner, challenge.remembers) == ((13, 1), False)


class TestChances:
    def test_a_space_that_one_location_sees_has_one_chance_in_five_and_none_with_the_sword(self):
        assert risk(her_turn(), Space(2, 3)) == (Fraction(1, 5), 0)
        assert risk(her_turn(), Space(2, 14)).caught == Fraction(1, 5)
        assert risk(play(her_turn(), Sword()), Space(2, 3)) == (0, 0)

    @pytest.mark.parametrize(
        "before", [[], [Sword()], [Spear(Space(7, 15))], [Lantern()], [Correct(remembers=True)]], ids=str
    )
    def test_every_spaces_chance_is_what_playing_all_ten_rolls_gives(self, before):
        challenge = play(start(OUR_DEN)[0], Patrol(1), *before)
        for space, chances in risks(challenge).items():
            there = replace(challenge, aya=space, hidden=challenge.hidden and space == challenge.aya)
            ends = [play(there, EndTurn(anyway=True))]
            if ends[0].phase is Phase.PATROL:
                ends = [play(ends[0], Patrol(roll)) for roll in range(1, 11)]
            if ends[0].phase is Phase.SHIFT:
                ends = [play(end, Shift(min(shifts(end.rolled), key=lambda m: patrol_risk(end, m)))) for end in ends]
            seen, caught = sum(end.remembers for end in ends), sum(end.phase is Phase.CAUGHT for end in ends)
            assert chances == (Fraction(seen, len(ends)), Fraction(caught, len(ends)))


class TestDen:
    def test_our_den_has_the_whole_legend_and_the_necklace_between_two_columns(self):
        assert {placed.kind for placed in OUR_DEN.terrain} == set(LEGEND)
        sides = [OUR_DEN.objective.moved(direction) for direction in (Direction.WEST, Direction.EAST)]
        assert [tile.kind.name for side in sides for tile in OUR_DEN.tiles if side in tile.area] == ["Stone Column"] * 2

    def test_care_wins_40_to_85_percent_and_haste_less_than_half_as_often(self):
        """`benchmarks.den` plays ten times as many games."""
        won = wins(OUR_DEN, careful, 100)
        assert 40 <= won <= 85
        assert wins(OUR_DEN, straight, 100) < won / 2

    def test_the_game_that_the_search_finds_really_wins(self):
        assert play(start(OUR_DEN)[0], *winning_game(OUR_DEN)).phase is Phase.WON

    @pytest.mark.parametrize(
        ("changes", "cause"),
        [
            ({"locations": WALLED.locations[:4]}, "needs 5 monster locations"),
            ({"locations": spaces((22, 1)) * 5}, "M1 does not fit"),
            ({"locations": spaces((1, 1)) * 5}, "M1 cannot cover the entrance"),
            ({"objective": Space(8, 2)}, "overlaps the necklace"),
            ({"objective": Space(1, 1)}, "entrance overlaps the necklace"),
            ({"terrain": (Placed("Tall Grass", Space(5, 5)),)}, "legend has no Tall Grass"),
            (
                {"terrain": (Placed("Stone Column", Space(2, 1)), Placed("Stone Column", Space(1, 2)))},
                "closes every way",
            ),
            ({"terrain": (), "locations": spaces((5, 3)) * 5}, "before the Antelope catches Aya"),
        ],
    )
    def test_a_broken_or_unwinnable_map_is_refused_with_the_cause(self, changes, cause):
        with pytest.raises(Illegal, match=cause):
            check_den(replace(WALLED, **changes))

    def test_a_challenge_is_stored_with_its_map_and_read_back_unchanged(self):
        challenge, codec = play(her_turn(), Spear(Space(2, 5))), Codec(Challenge)
        assert codec.load(codec.dump(challenge)) == challenge
