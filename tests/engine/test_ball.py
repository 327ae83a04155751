from itertools import islice

import pytest

from showdowns.engine.ball import rolling
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.paths import line_through
from showdowns.engine.board.terrain import (
    GIANT_STONE_FACE,
    NIGHTMARE_TREE,
    STONE_COLUMN,
    TALL_GRASS,
    TOPPLED_PILLAR,
    TerrainKind,
)
from showdowns.engine.commands import Activate, Mark, Place
from showdowns.engine.errors import Illegal
from tests.engine.cards import STRENGTH
from tests.engine.steps import (
    Burrow,
    Damage,
    MonsterKnockback,
    MoveMonster,
    Perform,
    RollBall,
)
from tests.engine.table import BESIDE, KINDS, KNIGHT, LION, OLD_MASTER, Table, ball_at

STRONG = {"cards": [STRENGTH]}


@pytest.mark.parametrize(
    ("way", "spaces", "ends"), [("east", 5, "16–17 × 6–7"), ("east", 12, "21–22 × 6–7"), ("south", 4, "11–12 × 6–7")]
)
def test_a_straight_roll_stops_at_its_distance_the_edge_or_the_monster(way, spaces, ends):
    assert Table().play(RollBall(way, spaces)).ball == ends


def test_the_ball_destroys_open_terrain_and_rolls_on():
    table = Table().play(RollBall("north", 4))
    assert table.ball == "11–12 × 2–3"
    assert "Bug Patch" not in table.terrain


def test_the_ball_stops_before_impassable_terrain_and_destroys_it():
    table = Table(tiles=ball_at(14, 8)).play(RollBall("east", 6))
    assert table.ball == "16–17 × 8–9"
    assert Area(18, 8, 1, 2) not in [tile.area for tile in table.state.tiles]
    assert table.terrain.count("Stone Column") == 5


@pytest.mark.parametrize("kind", [TOPPLED_PILLAR, GIANT_STONE_FACE])
def test_the_ball_destroys_even_terrain_that_is_not_destructible(kind):
    table = Table(tiles=ball_at(14, 8, kind.at(18, 7))).play(RollBall("east", 6))
    assert (table.ball, table.terrain) == ("16–17 × 8–9", ["Resin Dung Ball"])


def test_the_ball_stops_before_the_nightmare_tree_and_leaves_it():
    table = Table(tiles=ball_at(14, 8, NIGHTMARE_TREE.at(18, 7))).play(RollBall("east", 6))
    assert table.ball == "16–17 × 8–9"
    assert "Nightmare Tree" in table.terrain


def test_a_roll_that_ends_beside_a_column_leaves_it():
    assert Table(tiles=ball_at(14, 8)).play(RollBall("east", 2)).terrain.count("Stone Column") == 6


def test_the_ball_flattens_tall_grass():
    table = Table(tiles=ball_at(14, 8, TALL_GRASS.at(17, 8))).play(RollBall("east", 6))
    assert (table.ball, table.terrain) == ("20–21 × 8–9", ["Resin Dung Ball"])


@pytest.mark.parametrize(
    ("way", "spaces", "ends", "falls", "lies"),
    [
        ("towards", 8, "13–14 × 6–7", False, (15, 6)),
        ("through", 8, "19–20 × 6–7", True, (15, 6)),
        ("through", 3, "14–15 × 6–7", True, (20, 6)),
    ],
)
def test_the_ball_rolls_towards_through_or_onto_a_survivor(way, spaces, ends, falls, lies):
    table = Table(at=[(15, 6)]).play(RollBall(way, spaces))
    assert (table.ball, table.ada.knocked_down, table.ada.space) == (ends, falls, lies)


def test_on_collision_effects_reach_everyone_the_ball_strikes_and_nobody_else():
    table = Table(at=[(15, 6), (17, 7)]).play(RollBall("through", 8, (Damage(1, "body"),)))
    assert [survivor.boxes for survivor in table.state.survivors] == [{"body": 1}, {"body": 1}, {}, {}]


def test_an_angled_roll_follows_the_diagonal_not_an_l():
    table = Table(tiles=ball_at(2, 2, STONE_COLUMN.at(8, 2)), at=[(7, 7)]).play(RollBall("through", 12))
    assert table.ball == "8–9 × 8–9"
    assert table.ada.knocked_down
    assert "Stone Column" in table.terrain


def test_an_angled_roll_towards_a_survivor_stops_adjacent():
    table = Table(tiles=ball_at(2, 2, TALL_GRASS.at(20, 1)), at=[(7, 7)]).play(RollBall("towards", 20))
    assert rolling.ball_of(table.scene).area.distance(table.ada.space.area) == 1
    assert not table.ada.knocked_down


def test_an_angled_roll_runs_on_along_the_edge():
    table = Table(tiles=ball_at(3, 3, TALL_GRASS.at(20, 14)), at=[(6, 1)]).play(RollBall("through", 10))
    assert table.ball == "11–12 × 1–2"


def test_a_line_through_a_target_always_crosses_it():
    for start in (Area(1, 1, 2, 2), Area(11, 6, 2, 2), Area(21, 9, 2, 2)):
        for space in set(BOARD) - set(start):
            assert any(space in place for place in islice(line_through(start, space.area), 40)), (start, space)


def test_a_knocked_back_knight_stops_before_the_ball_and_sends_it_on():
    table = Table(monster_at=(7, 6)).play(MonsterKnockback(5, "east"), "").roll(4)
    assert (table.monster, table.ball) == ("9–10 × 6–7", "15–16 × 6–7")


def test_monster_knockback_is_away_from_its_source_and_keeps_its_facing():
    table = Table(at=[(10, 8)]).play(MonsterKnockback(3))
    assert (table.monster, table.state.monster.facing) == ("14–15 × 8–9", "south")


def test_the_knight_sees_through_the_ball_and_other_monsters_do_not():
    assert Table().scene.monster_sees(Space(11, 2))
    assert not Table(LION).scene.monster_sees(Space(11, 2))


def test_the_knight_goes_round_its_ball():
    table = Table(at=[(11, 1)]).play(MoveMonster(amount=3))
    assert table.monster == "9–10 × 7–8"


def test_the_knight_neither_walks_into_the_ball_nor_is_placed_on_it():
    assert Table(at=[(11, 1)]).play(MoveMonster("through")).monster == "11–12 × 8–9"
    with pytest.raises(Illegal, match="not free"):
        Table().do(Place("monster", Space(12, 7)))


def test_another_monster_passes_over_the_ball():
    table = Table(LION, at=[(11, 1)]).play(MoveMonster())
    assert (table.monster, table.ball) == ("11–12 × 2–3", "11–12 × 6–7")


def test_another_monster_that_ends_on_the_ball_sends_it_the_way_it_was_going():
    table = Table(LION, at=[(11, 1)]).play(MoveMonster(amount=2)).roll(4)
    assert (table.monster, table.ball) == ("11–12 × 6–7", "11–12 × 2–3")


def test_the_ball_never_stays_under_a_monster():
    table = Table(LION, at=[(11, 1)]).play(MoveMonster(amount=2)).roll(1)
    assert table.ball == "11–12 × 4–5"


def test_a_survivor_pushes_the_ball_1d5_straight_away_as_previewed():
    table = Table(at=[(10, 6)]).survivors_turn()
    preview = [str(trip.end) for trip in rolling.pushes(table.scene, table.ada)]
    assert preview == ["12–13 × 6–7", "13–14 × 6–7", "14–15 × 6–7", "15–16 × 6–7", "16–17 × 6–7"]
    assert table.do(Activate("ada", "push")).roll(8).ball == preview[3]
    assert table.ada.activated


def test_a_push_needs_a_survivor_beside_the_ball():
    with pytest.raises(Illegal, match="nothing to push"):
        Table().survivors_turn().do(Activate("ada", "push"))


def test_defensive_spit_salve_puts_the_knight_beside_the_ball_with_the_ball_in_its_blind_spot():
    table = Table(monster_at=(3, 10)).play(Perform("instinct"), "")
    assert sorted(table.options) == ["11,4", "11,8", "13,6", "9,6"]
    table.choose("13,6")
    assert table.state.monster.facing == "east"
    assert rolling.ball_of(table.scene).area.encloses(table.scene.blind_spot)


def test_burrowing_into_a_giant_stone_face_stuns_the_knight_and_throws_whoever_is_on_it():
    table = Table(KNIGHT[3], tiles=[GIANT_STONE_FACE.at(5, 3)], at=[(1, 1), (1, 16)]).do(Place("ada", Space(6, 5)))
    table.play(Burrow(Space(5, 3), steps=(Damage(9, "head"),)), "bo").roll(3)
    assert (table.terrain, table.monster, table.state.monster.knocked_down) == ([], "5–6 × 3–4", True)
    assert (table.ada.space, table.ada.knocked_down) == ((6, 12), True)
    assert "Ada takes 3 damage to the body" in table.log[-1]
    assert table.bo.boxes == {}


def test_burrowing_elsewhere_collides_and_has_its_effects():
    table = Table(at=[(15, 12)]).play(Burrow(steps=(Damage(1, "legs"),))).choose("15,12")
    assert (table.monster, table.ada.knocked_down, table.ada.boxes) == ("15–16 × 12–13", True, {"legs": 1})
    assert table.ada.space.distance(Space(15, 12)) == 5


def test_beetle_strength_shoves_an_obstacle_through_the_monster_to_the_next_obstacle():
    table = Table(at=[(4, 8), (7, 9)], ada=STRONG).survivors_turn().do(Activate("ada", "shove", Direction.EAST))
    assert Area(17, 8, 1, 2) in [tile.area for tile in table.state.tiles]
    assert (table.state.wounds_left, table.ada.knocked_down, table.ada.shoved) == (10, True, True)
    assert (table.bo.space, table.bo.knocked_down) == ((10, 9), True)


def test_beetle_strength_works_once_a_showdown():
    table = Table(at=[(4, 8)], ada=STRONG).survivors_turn().do(Mark("ada", "shoved"))
    with pytest.raises(Illegal, match="once in a showdown"):
        table.do(Activate("ada", "shove", Direction.EAST))


@pytest.mark.parametrize("on_board", [True, False])
def test_a_beetle_strength_wound_takes_five_from_the_old_master_and_knocks_it_down(on_board):
    table = Table(OLD_MASTER, at=[(4, 8)], ada=STRONG, on_board=on_board).survivors_turn()
    table.do(Activate("ada", "shove", Direction.EAST) if on_board else Activate("ada", "shove", wounds=True))
    assert (table.state.wounds_left, table.state.monster.knocked_down) == (20, True)


def test_a_shoved_ball_wounds_the_monster_that_stops_it():
    table = Table(tiles=ball_at(11, 2), at=[(11, 1), BESIDE], ada=STRONG).survivors_turn()
    table.do(Activate("ada", "shove", Direction.SOUTH))
    assert (table.ball, table.state.wounds_left) == ("11–12 × 6–7", 10)


def test_with_miniatures_the_players_say_whom_the_ball_strikes():
    table = Table(on_board=False).play(RollBall("through", 6, (Damage(1, "waist"),))).roll(ticked=("bo",))
    assert (table.ada.knocked_down, table.bo.knocked_down, table.bo.boxes) == (False, True, {"waist": 1})


def test_the_ball_stops_before_any_indestructible_tile_even_one_that_can_be_walked_on():
    rock = TerrainKind("Bedrock", indestructible=True)
    table = Table(tiles=ball_at(14, 8, rock.at(18, 8)), terrain={**KINDS, rock.name: rock}).play(RollBall("east", 6))
    assert (table.ball, table.terrain) == ("16–17 × 8–9", ["Resin Dung Ball", "Bedrock"])
