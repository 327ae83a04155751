from random import Random

import pytest

from showdowns.engine.board import sight
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.paths import approaches, reachable, straight_towards
from showdowns.engine.board.terrain import STONE_COLUMN, Tile
from showdowns.engine.codec import Codec
from showdowns.engine.dice import Dice, d5
from showdowns.engine.errors import Illegal

MONSTER = Area(11, 8, 2, 2)


def test_the_board_has_22_columns_and_16_rows():
    assert Space(22, 16) in BOARD
    assert not any(space in BOARD for space in [Space(23, 16), Space(22, 17), Space(0, 1), Space(1, 0)])


@pytest.mark.parametrize(("space", "steps"), [((13, 8), 1), ((13, 10), 2), ((11, 14), 5), ((12, 9), 0), ((1, 1), 17)])
def test_distance_is_cardinal_steps_from_the_nearest_space(space, steps):
    assert MONSTER.distance(Space(*space).area) == steps


def test_the_blind_spot_is_the_two_spaces_behind_and_is_out_of_view():
    assert set(sight.blind_spot(MONSTER, Direction.SOUTH)) == {(11, 7), (12, 7)}
    assert set(BOARD) - sight.field_of_view(MONSTER, Direction.SOUTH, []) == {(11, 7), (12, 7), *MONSTER}


def test_a_monster_faces_the_half_board_beyond_its_front_edge():
    assert MONSTER.faces(Direction.SOUTH, Space(1, 10))
    assert not MONSTER.faces(Direction.SOUTH, Space(13, 9))


def test_a_line_that_grazes_a_corner_is_blocked():
    assert not sight.clear_line(Area(1, 1), Area(3, 3), [Area(2, 1)])
    assert sight.clear_line(Area(1, 1), Area(3, 4), [Area(2, 1)])


def test_only_the_uncovered_part_of_a_tile_under_the_monster_blocks():
    pillar = [Area(12, 9, 1, 4)]
    assert sight.sees(MONSTER, Direction.SOUTH, Space(16, 9), pillar)
    assert not sight.sees(MONSTER, Direction.SOUTH, Space(12, 14), pillar)


def test_a_survivor_on_top_of_an_obstacle_is_in_view():
    assert sight.sees(MONSTER, Direction.SOUTH, Space(18, 9), [Area(17, 8, 2, 3)])


def test_field_of_view_agrees_with_single_lines():
    random = Random(4)
    for _ in range(10):
        tiles = [Area(random.randint(1, 20), random.randint(1, 14), random.randint(1, 3), 2) for _ in range(8)]
        expected = {s for s in BOARD if s not in MONSTER and sight.sees(MONSTER, Direction.EAST, s, tiles)}
        assert sight.field_of_view(MONSTER, Direction.EAST, tiles) == expected


def test_a_walk_goes_round_what_blocks_it():
    assert reachable(Space(1, 1), 2, {Space(2, 1)}) == {(1, 1): 0, (1, 2): 1, (2, 2): 2, (1, 3): 2}


def test_a_large_piece_does_not_fit_a_narrow_gap():
    wall = {Space(5, row) for row in range(1, 17) if row != 8}
    [large], [small] = (approaches(Area(1, 8, size, size), Area(8, 8), 9, wall) for size in (2, 1))
    assert (large[-1], small[-1]) == ((3, 8), (7, 8))


def test_moving_towards_a_target_stops_adjacent():
    assert straight_towards(MONSTER, Area(11, 14), 7)[-1] == (11, 12)


def test_a_d5_is_half_a_d10_rounded_up():
    assert [d5(8), d5(3), d5(1), d5(10)] == [4, 2, 1, 5]


def test_dice_give_typed_faces_first_and_replay_from_their_seed():
    first, second = (Dice(7, [3, 10]).rolls(6) for _ in range(2))
    assert first == second
    assert first[:2] == [3, 10]
    with pytest.raises(Illegal, match="1 to 10, not 11"):
        Dice(faces=[11]).roll()


def test_the_codec_round_trips_and_names_a_wrong_field():
    codec = Codec(Tile)
    assert codec.load(codec.dump(STONE_COLUMN.at(3, 3))) == STONE_COLUMN.at(3, 3)
    with pytest.raises(Illegal, match="area › row"):
        codec.load({"kind": {"name": "Rock"}, "area": {"column": 1, "row": "far"}})
