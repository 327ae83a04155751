"""What open pages do when the database goes, or their right to see it does."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import press, sees
from tests.group import campaign
from tests.postgres import Postgres
from tests.server import Server


def hides(page):
    return page.get_by_role("group", name="Monster Hide").locator("b")


@pytest.mark.slow
class TestOnAPostgresqlThatRestarts:
    @pytest.fixture
    def postgres(self):
        with Postgres() as running:
            yield running

    @pytest.fixture
    def server(self, tmp_path, postgres):
        with Server(tmp_path, "--workers", "2", postgres=postgres.url) as running:
            yield running

    def test_pages_say_so_recover_by_themselves_and_miss_nothing(self, postgres, server, player, visitor):
        mine = player()
        theirs = visitor(storage_state=mine.context.storage_state())
        pk = server.import_campaign(campaign(storage={"Monster Hide": 2}), mine.username)
        for page in (mine, theirs):
            page.goto(f"/settlements/{pk}/storage/")
            page.evaluate("window.neverReloaded = true")
        press(mine, "Monster Hide plus 1")
        expect(hides(theirs)).to_have_text("3")
        postgres.stop()
        for page in (mine, theirs):
            expect(page.locator("#offline")).to_be_visible()
        for _ in range(2):
            press(mine, "Monster Hide plus 1")
        expect(mine.locator("#offline")).to_contain_text("2 unsaved changes")
        assert "The database does not answer" in mine.request.get("/").text()
        assert mine.request.get("/healthz").status == 503
        postgres.start()
        for page in (mine, theirs):
            expect(hides(page)).to_have_text("5")
            expect(page.locator("#offline")).to_be_hidden()
            assert page.evaluate("window.neverReloaded")


def test_open_pages_go_dark_for_a_removed_member_a_revoked_link_and_a_deleted_settlement(server, player, visitor):
    owner, friend, stranger = player(), player(), visitor()
    pk = server.import_campaign(campaign(), owner.username)
    owner.goto(f"/groups/{pk}/members/")
    press(owner, "Invite players")
    press(owner, "Share the timeline")
    friend.goto(owner.get_by_role("textbox", name="Player invitation").input_value())
    press(friend, f"Join as {friend.username}")
    stranger.goto(owner.get_by_role("textbox", name="Read-only link").input_value())
    for page, button in ((friend, f"Remove {friend.username}"), (stranger, "Stop sharing")):
        expect(page.locator("#page")).to_contain_text("Ashfall")
        press(owner, button)
        sees(page, "Only darkness here")
    screen = owner.context.new_page()
    screen.goto(f"/settlements/{pk}/")
    expect(screen.locator("#page")).to_contain_text("Ashfall")
    press(owner, "Delete for everyone")
    sees(screen, "Only darkness here")
    owner.get_by_text("Recently deleted").click()
    press(owner, "Bring back Ashfall")
    expect(owner).to_have_url(f"/settlements/{pk}/")
