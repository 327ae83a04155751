from dataclasses import replace

import pytest

from campaigns.language.words import Location
from showdowns.engine import commands as c
from showdowns.engine.board.geometry import Space
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.engine.sheets import HitLocation
from tests.engine.steps import Bleed, KnockDown
from tests.engine.table import LION, OLD_MASTER, Table


def test_ticking_a_heavy_box_knocks_down_and_clearing_it_does_not():
    assert Table().do(c.FillBoxes("ada", "arms", 2)).ada.knocked_down
    table = Table(event_damage={"ada": {Location.ARMS: 2}}).do(c.FillBoxes("ada", "arms", 1))
    assert (table.ada.boxes, table.ada.knocked_down) == ({"arms": 1}, False)


def test_a_counter_stops_at_0_and_survival_at_its_limit_unless_the_table_insists():
    with pytest.raises(Illegal, match="cannot go below 0"):
        Table().do(c.Adjust("ada", "head", -1, anyway=True))
    with pytest.raises(AgainstTheRules, match="limit is 9"):
        Table().do(c.Adjust("ada", "survival", 10))
    assert Table().do(c.Adjust("ada", "survival", 10, anyway=True)).ada.survival == 10


def test_a_death_is_taken_back_to_a_free_space_and_below_fatal_bleeding():
    table = Table().play(Bleed(5)).do(c.Place("bo", Space(10, 15)), c.Mark("ada", "dead", False))
    assert (table.ada.dead, table.ada.bleeding, table.ada.space.distance(table.bo.space)) == (False, 4, 1)


@pytest.mark.parametrize("monster", [LION, OLD_MASTER])
def test_a_killing_wound_is_taken_back_and_the_fight_goes_on(monster):
    table = Table(monster).do(c.AdjustMonster("wounds_left", -99), c.AdjustMonster("wounds_left", 2))
    assert (table.state.outcome, table.state.wounds_left) == (None, 2)


def test_taking_the_priority_token_from_one_who_no_longer_has_it_leaves_it_with_the_other():
    table = Table().do(c.Mark("ada", "priority"), c.Mark("bo", "priority"), c.Mark("ada", "priority", False))
    assert table.state.priority == "bo"
    assert table.do(c.Mark("bo", "priority", False)).state.priority == ""


def test_a_printed_deck_can_be_larger_than_the_data_says():
    assert Table().do(c.AdjustMonster("wounds_left", 3)).state.wounds_left == 14


def test_changing_the_round_keeps_the_fallen_down_for_as_long():
    table = Table().survivors_turn().play(KnockDown()).do(c.AdjustMonster("round", 4)).end_turn()
    assert (table.state.round, table.ada.knocked_down) == (6, True)
    assert not table.end_turn().ada.knocked_down


def test_a_declared_end_stops_play_until_it_is_taken_back():
    table = Table().do(c.Declare("defeat"))
    with pytest.raises(Illegal, match="has ended in defeat"):
        table.end_turn()
    assert table.do(c.Declare()).end_turn().state.phase == "monster"


def test_a_face_down_card_is_moved_without_being_named():
    table = Table(replace(LION, hit_locations=(HitLocation("Ear"), HitLocation("Paw"))))
    assert table.do(c.MoveCard("hit_locations", "draw", "removed", "Paw")).log == [
        "One hit location card goes from the deck to the archive."
    ]


def test_terrain_is_added_on_open_ground_and_there_is_only_one_ball():
    table = Table().do(c.AddTerrain("Nightmare Tree"))
    *others, tree = table.state.tiles
    assert not any(tree.area.overlaps(tile.area) for tile in others)
    with pytest.raises(Illegal, match="already a ball"):
        table.do(c.AddTerrain("Resin Dung Ball"))


def test_a_second_tap_does_not_archive_the_next_kind_of_tile():
    archive = c.RemoveTerrain("tile:0", "Resin Dung Ball")
    with pytest.raises(Illegal, match="no longer on the board"):
        Table().do(archive, archive)
