from dataclasses import replace

import pytest

from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.board.terrain import GIANT_STONE_FACE, STONE_COLUMN, TALL_GRASS, TOPPLED_PILLAR
from showdowns.engine.commands import Activate, Adjust, EndAct, EndTurn, Place, Strike, Walk
from showdowns.engine.errors import AgainstTheRules, Illegal
from tests.engine.cards import on, weapon
from tests.engine.steps import Bleed, Knockback, KnockDown, MonsterKnockDown, MoveMonster, Perform, Status
from tests.engine.table import BESIDE, LION, Table


def test_the_monster_starts_in_the_centre_and_goes_first():
    table = Table().end_turn()
    assert (table.monster, table.state.phase, table.state.round) == ("11–12 × 8–9", "monster", 1)
    assert (table.end_turn().state.phase, table.end_turn().state.round) == ("survivors", 2)


def test_an_ambushed_side_loses_its_first_turn():
    assert Table(ambush="survivors").end_turn().state.phase == "survivors"
    state = Table(ambush="monster").end_turn(2).state
    assert (state.phase, state.round) == ("monster", 2)


def test_two_phones_end_a_turn_once():
    table = Table().end_turn().do(EndTurn("monster", 1))
    with pytest.raises(Illegal, match="already ended"):
        table.do(EndTurn("monster", 1))


def test_an_act_is_one_movement_and_one_activation_and_a_move_cannot_be_split():
    table = Table().survivors_turn().do(Walk("ada", Space(9, 15)))
    with pytest.raises(AgainstTheRules, match="spent this act’s movement"):
        table.do(Walk("ada", Space(8, 15)))
    assert table.do(Activate("ada")).ada.acted


def test_survivors_act_one_by_one_and_lose_what_they_leave():
    table = Table().survivors_turn().do(Walk("ada", Space(9, 15)), Walk("bo", Space(11, 13)), EndAct("cy"))
    assert [survivor.acted for survivor in table.state.survivors] == [True, False, True, False]


def test_a_survivor_walks_round_others_even_fallen_ones():
    table = Table(at=[(1, 1), (2, 1)]).survivors_turn().play(KnockDown(), "bo")
    walks = table.scene.walks(table.ada)
    assert (Space(4, 1) in walks, Space(5, 1) in walks) == (True, False)


def test_movement_never_drops_below_1():
    table = Table(at=[(1, 1)]).do(Adjust("ada", "movement", -9))
    assert table.scene.walks(table.ada) == {(2, 1), (1, 2)}


@pytest.mark.parametrize("turns_before_the_fall", [1, 2])
def test_a_fallen_survivor_stands_at_the_end_of_the_next_rounds_monster_turn(turns_before_the_fall):
    table = Table().end_turn(turns_before_the_fall).play(KnockDown()).end_turn(3 - turns_before_the_fall)
    assert table.play(KnockDown()).ada.knocked_down
    assert not table.end_turn().ada.knocked_down


def test_a_fallen_survivor_neither_moves_nor_activates():
    table = Table(at=[BESIDE]).survivors_turn().play(KnockDown())
    for command in (Walk("ada", Space(12, 10)), Strike("ada", "Sword")):
        with pytest.raises(AgainstTheRules, match="knocked down"):
            table.do(command)


def test_a_fallen_monster_stands_at_the_start_of_its_turn():
    table = Table().end_turn().play(MonsterKnockDown(), "").end_turn()
    assert table.state.monster.knocked_down
    assert not table.end_turn().state.monster.knocked_down


def test_a_monster_stops_adjacent_and_faces_its_target():
    table = Table(LION, tiles=[], at=[(19, 8)]).play(MoveMonster())
    assert (table.monster, table.state.monster.facing) == ("17–18 × 8–9", "east")


def test_the_controller_breaks_ties_between_shortest_paths():
    assert sorted(Table(LION, tiles=[], at=[(15, 11)]).play(MoveMonster()).options) == ["13,10", "14,9"]


def test_a_monster_knocks_down_those_it_passes_and_smashes_what_is_destructible():
    tiles = [STONE_COLUMN.at(14, 8), TOPPLED_PILLAR.at(16, 7)]
    table = Table(LION, tiles=tiles, at=[(19, 8), (13, 9)]).play(MoveMonster())
    assert (table.bo.knocked_down, table.bo.space, table.terrain) == (True, (13, 9), ["Toppled Pillar"])


def test_a_monster_that_ends_on_a_survivor_adds_knockback_5():
    table = Table(LION, tiles=[], at=[(15, 8)]).play(MoveMonster("through", 3))
    assert (table.ada.knocked_down, table.ada.space) == (True, (20, 8))


def test_knockback_is_straight_away_and_stops_at_the_edge_without_a_fall():
    table = Table(at=[(12, 10), (1, 1), (2, 1)]).play(Knockback(9))
    assert (table.ada.space, table.ada.knocked_down) == ((12, 16), False)


def test_knockback_that_starts_at_the_edge_runs_along_it():
    assert Table(tiles=[], monster_at=(4, 14), at=[(5, 16)]).play(Knockback(5)).ada.space == (10, 16)


def test_monster_movement_that_starts_at_the_edge_runs_along_it():
    assert Table(LION, tiles=[], monster_at=(1, 4), at=[(3, 4)]).play(MoveMonster("away", 3)).monster == "1–2 × 7–8"


def test_knockback_through_a_survivor_fells_both_and_goes_on():
    table = Table(at=[BESIDE, (11, 12)]).play(Knockback(5))
    assert (table.ada.space, table.ada.knocked_down, table.bo.knocked_down) == ((11, 15), True, True)


def test_knockback_onto_a_survivor_ends_in_the_closest_free_space():
    table = Table(at=[BESIDE, (11, 12)]).play(Knockback(2))
    assert (table.ada.space, table.bo.space, table.bo.knocked_down) == ((11, 11), (11, 12), True)


def test_knockback_into_impassable_terrain_fells_without_damage():
    table = Table(tiles=[TOPPLED_PILLAR.at(16, 7)], at=[(13, 8)]).play(Knockback(5))
    assert (table.ada.space, table.ada.knocked_down, table.state.question) == ((15, 8), True, None)


def test_knockback_into_destructible_terrain_deals_1_damage_and_removes_it():
    table = Table(tiles=[STONE_COLUMN.at(16, 8)], at=[(13, 8)]).play(Knockback(5)).roll(2)
    assert (table.ada.space, table.ada.boxes, table.terrain) == ((15, 8), {"arms": 1}, [])


def test_motion_sickness_bleeds_on_every_knockback():
    assert Table(ada={"cards": [on("knockback", Bleed(1))]}).play(Knockback(1)).ada.bleeding == 1


def test_hiding_in_tall_grass_drops_the_priority_token_and_lasts_until_the_survivor_leaves():
    table = Table(tiles=[TALL_GRASS.at(2, 2)], at=[(2, 2)]).survivors_turn().play(Status("priority"))
    table.do(Activate("ada", "hide"), Walk("ada", Space(3, 3)))
    assert (table.scene.threat(table.ada), table.state.priority) == (False, "")
    assert table.end_turn(2).do(Walk("ada", Space(4, 3))).scene.threat(table.ada)


def test_an_activation_hops_a_toppled_pillar():
    table = Table(tiles=[TOPPLED_PILLAR.at(3, 1)], at=[(2, 2)]).survivors_turn()
    assert table.do(Activate("ada", "hop", Direction.EAST)).ada.space == (4, 2)


def test_a_survivor_on_a_giant_stone_face_is_in_view_and_shoots_better():
    bow = {"weapons": (weapon("Bow", 2, 7, 3, ("Range: 5",)),)}
    table = Table(tiles=[GIANT_STONE_FACE.at(4, 7)], at=[(3, 8)], ada=bow).survivors_turn()
    table.do(Activate("ada", "climb", Direction.EAST)).end_turn(2)
    assert table.scene.monster_sees(table.ada.space)
    assert "5+" in table.do(Strike("ada", "Bow")).state.question.text


def test_placing_by_hand_causes_no_collision_but_needs_room():
    table = Table().do(Place("ada", Space(1, 1)), Place("tile:1", Space(6, 2), turned=True))
    assert (table.ada.space, str(table.state.tiles[1].area)) == ((1, 1), "6–7 × 2")
    for piece, space in [("bo", (1, 1)), ("bo", (6, 2)), ("monster", (1, 1)), ("tile:0", (22, 1))]:
        with pytest.raises(Illegal, match=r"not free|off the board"):
            table.do(Place(piece, Space(*space)))


def test_a_fallen_monster_stands_when_it_draws_an_ai_card():
    table = Table().survivors_turn().play(MonsterKnockDown(), "").play(Perform("ai_card"), "")
    assert not table.state.monster.knocked_down


@pytest.mark.parametrize("movement", [0, -1])
def test_a_monster_with_no_movement_stays_where_it_is(movement):
    assert Table(replace(LION, statistics={"movement": movement})).play(MoveMonster()).monster == "11–12 × 8–9"
