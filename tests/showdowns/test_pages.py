import re

import pytest
from django.test import Client

from showdowns.models import LoggedMove
from showdowns.views.prompt import Prompt
from tests.group import survivors
from tests.showdowns.arena import Arena


def test_the_front_page_leads_to_the_showdown_under_way(group):
    arena = Arena(group)
    assert arena.showdown.get_absolute_url() in group.page()
    assert "11 wounds left" in group.page()


def test_a_weapon_shows_its_numbers_and_its_exact_chance_before_the_attack(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Zanbato"], "accuracy": 1, "strength": 2}))
    arena = Arena(group)
    arena.do("end_turn"), arena.do("end_turn")
    page = arena.page(f"?as={group.key('Ada')}")
    assert all(words in page for words in ("42% to wound", "hit 5+", "a perfect hit need Attack"))
    page = arena.page(f"?as={group.key('Ada')}&open=cards")
    assert "hit 4+, 49%" in page
    for caption, needed in [("hit", 5), ("wound", 4), ("critical", 9)]:
        assert f"<small>{caption}</small><b>{needed}+</b>" in page


def test_the_board_previews_a_push_of_the_ball(group):
    arena = Arena(group, on_board=True)
    arena.do("place", piece=group.key("Ada"), column=11, row=5)
    arena.do("place", piece="monster", column=11, row=11)
    arena.do("end_turn"), arena.do("end_turn")
    page = arena.page(f"?as={group.key('Ada')}")
    assert page.count("The ball, pushed") == 3
    assert "<b>5–10</b> to 11–12 × 9–10" in page


@pytest.mark.parametrize("view", ["", "?as=monster", "?as=ash", "log/?move=0"])
def test_no_page_depends_on_the_order_of_a_face_down_deck(group, view):
    arena = Arena(group, "Tallow Roller", party=[], practice=True, on_board=True)

    def content():
        return re.search("<main.*</main>", arena.page(view), re.DOTALL)[0]

    before, move = content(), arena.showdown.move
    for deck in ("ai", "hit_locations"):
        move.state[deck]["draw"].reverse()
    LoggedMove.objects.filter(pk=move.pk).update(state=move.state)
    assert content() == before
    assert str(arena.showdown.setup.seed) not in before


def test_a_finished_showdown_can_be_stepped_through(group):
    arena = Arena(group, on_board=True)
    arena.do("wound")
    arena.win().finish()
    for move, wounds in [(0, "11 wounds"), (1, "10 wounds"), (99, "0 wounds")]:
        assert f"Round 1 · {wounds} left" in arena.page(f"?move={move}")


def test_a_name_stays_text_on_every_view(group_of):
    name = '<b a="x">Ada'
    group = group_of(survivors=[{"name": name}])
    arena = Arena(group, party=[name], on_board=True)
    arena.do("end_turn")
    folds = [f"?as={group.key(name)}&open={fold}" for fold in ("", "armor", "tokens", "cards", "correct", "log")]
    for view in ("", "?as=monster", *folds, "log/", "screen"):
        page = group.page("screen/") if view == "screen" else arena.page(view)
        assert (name in page, "&lt;b a=&quot;x&quot;&gt;Ada" in page) == (False, True)


def test_a_viewer_sees_the_board_and_has_no_tools(group, django_user_model):
    arena, viewer = Arena(group, on_board=True), Client()
    viewer.force_login(
        group.settlement.ledger.members.create(user=django_user_model.objects.create_user("v"), role="viewer").user
    )
    page = viewer.get(arena.showdown.get_absolute_url()).text
    assert ('class="board"' in page, "data-do=" in page) == (True, False)


def test_the_board_takes_at_most_15_queries_however_long_the_fight(group, django_assert_max_num_queries):
    arena, client = Arena(group, on_board=True), group.client
    for _ in range(30):
        arena.do("end_turn")
    address = arena.showdown.get_absolute_url()
    with django_assert_max_num_queries(15):
        assert client.get(address).status_code == 200


def test_undoing_the_set_up_sends_an_open_page_back_to_the_list(group):
    arena = Arena(group)
    address = arena.showdown.get_absolute_url()
    group.undo(arena.entry)
    assert group.client.get(address).url == f"/settlements/{group.pk}/showdowns/"


def test_a_phone_has_weapons_only_in_the_survivors_turn_and_a_folded_panel_only_once_it_is_opened(group):
    arena, own = Arena(group), f"?as={group.key('Ada')}"
    for has_weapons in (False, True):
        arena.do("end_turn")
        assert ("Fist &amp; Tooth" in arena.page(own)) == has_weapons
    assert ["Correct by hand" in arena.page(own + more) for more in ("", "&open=correct")] == [False, True]


def test_with_miniatures_tiles_of_a_kind_share_a_row_and_on_the_board_their_initials_are_explained(group):
    arena = Arena(group)
    assert arena.page("?as=monster").count("Archive the Stone Column") == 1
    arena.do("habit", what="on_board", value=True)
    assert "<b>SC</b> Stone Column" in arena.page()


def test_a_severe_injury_asks_for_the_die_and_lists_its_results_for_those_who_read_their_own_table(group):
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("effect", do="damage", target="Ada", location="legs", amount=3)
    prompt = Prompt(arena.showdown.scene, arena.state.question)
    assert (prompt.question.dice, prompt.buttons) == (1, [])
    assert {"Dead", "Broken Leg"} < {each.label for each in prompt.long_list}


def test_the_monsters_page_offers_every_direction_and_hit_location(group):
    page = Arena(group, on_board=True).page("?as=monster")
    assert page.count("/do/showdown.face") == 4
    assert all(f"<option>{direction}</option>" in page for direction in ("north", "east", "south", "west"))
    assert '<option value="waist">' in page
