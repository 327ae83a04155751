"""While a showdown's question waits, the rest of the page stays within reach."""

import pytest
from playwright.sync_api import expect

from tests.browser import inspections
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.tours import LONG, PARTY, do, long_campaign


def fight_with(page, server, on_board):
    """Opens a fight at the Table, and returns the settlement's id."""
    pk = server.import_campaign(long_campaign(), page.username)
    do(page, pk, "showdown.start", monster="Dung Beetle Knight", on_board=on_board, party=PARTY)
    page.goto(f"/settlements/{pk}/showdowns/1/?as=table")
    return pk


def injure(page, pk):
    do(page, pk, "showdown.effect", do="damage", target="long", location="legs", amount=3)
    expect(page.locator(".question")).to_contain_text(LONG)


def test_a_phone_scrolls_clear_of_another_survivors_question(server, player):
    page = player(has_touch=True)
    pk = fight_with(page, server, on_board=True)
    page.goto(f"/settlements/{pk}/showdowns/1/?as=ada")
    injure(page, pk)

    page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    fight, question = (page.locator(each).bounding_box() for each in (".fight", ".question:not([open])"))
    assert fight["y"] + fight["height"] <= question["y"]
    assert inspections.missed_by_tab(page) == []


@pytest.mark.parametrize("on_board", [True, False])
@pytest.mark.parametrize("width", [PHONE, LAPTOP])
def test_a_new_question_comes_into_sight_and_hides_nobody_at_the_table(server, player, width, on_board):
    page = player()
    page.set_viewport_size({"width": width, "height": 720})
    pk = fight_with(page, server, on_board)
    page.locator("#figure-cyra").scroll_into_view_if_needed()
    injure(page, pk)

    expect(page.locator(".question > summary")).to_be_in_viewport(ratio=1)
    assert inspections.missed_by_tab(page) == []
    assert inspections.large_text(page) + inspections.sideways_scrolling(page, 360) == []
