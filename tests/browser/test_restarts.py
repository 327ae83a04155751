"""What is half played outlives the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import act, nominate, press, sees
from tests.browser.tours import do
from tests.group import campaign, survivors

pytestmark = pytest.mark.slow


def test_a_die_tapped_while_the_server_is_down_counts_when_it_is_back(player, server):
    page = player()
    victory = [{"monster": "Dung Beetle Knight", "level": 1, "party": ["ada", "bram"]}]
    start = campaign(survivors=survivors(Ada={"key": "ada"}, Bram={"key": "bram"}), encounters=victory)
    pk = server.import_campaign(start, page.username)
    do(page, pk, "story.play", event="Spelunking of Death")
    page.goto(f"/settlements/{pk}/")
    nominate(page, "Ada")
    sees(page, "Roll 1d10 on Spelunking")
    server.stop()
    try:
        expect(page.locator("#offline")).to_be_visible()
        press(page, "Rolled 3")
    finally:  # other tests share this server
        server.start()
    sees(page, "Storage gains 1 Preserved Caustic Dung")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_showdowns_question_still_waits_after_a_restart(player, server):
    page = player()
    pk = server.import_campaign(campaign(), page.username)
    do(page, pk, "showdown.start", monster="Dung Beetle Knight", practice=True)
    do(page, pk, "showdown.end_turn")
    do(page, pk, "showdown.effect", do="damage", target="ash", location="legs", amount=4)
    server.restart()
    page.goto(f"/settlements/{pk}/showdowns/1/")
    page.get_by_label("Your answer").select_option(label="Broken Hip")
    act(page, "That one")
    expect(page.locator("#figure-ash")).to_contain_text("bleeding 1")
