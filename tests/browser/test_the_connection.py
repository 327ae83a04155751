"""Live pages, lost edits and bad Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import all_sent, open_section, press, told
from tests.group import campaign


@pytest.fixture
def mine(player, server):
    """A phone on a settlement's storage page."""
    page = player()
    page.goto(f"/settlements/{server.import_campaign(campaign(storage={'Monster Hide': 2}), page.username)}/storage/")
    return page


@pytest.fixture
def theirs(mine, visitor):
    """A second phone on the same page."""
    page = visitor(storage_state=mine.context.storage_state())
    page.goto(mine.url)
    return page


def hides(page):
    return page.get_by_role("group", name="Monster Hide").locator("b")


def test_taps_add_up_on_both_screens_even_when_an_answer_is_lost(mine, theirs):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    mine.route("**/do/*", lose_the_answer, times=1)
    for _ in range(10):
        press(mine, "Monster Hide plus 1")
    press(theirs, "Monster Hide plus 1")
    for page in (mine, theirs):
        expect(hides(page)).to_have_text("13")
    all_sent(mine)
    expect(hides(theirs)).to_have_text("13")


def test_a_phone_says_that_it_is_offline_then_catches_up_and_sends_its_edit_once(mine, theirs):
    mine.evaluate("window.neverReloaded = true")
    mine.context.set_offline(True)
    expect(mine.locator("#offline")).to_be_visible()
    press(mine, "Monster Hide minus 1")
    expect(mine.locator("#offline")).to_contain_text("1 unsaved change")
    for _ in range(5):
        press(theirs, "Monster Hide plus 1")
    expect(hides(theirs)).to_have_text("7")
    mine.context.set_offline(False)
    for page in (mine, theirs):
        expect(hides(page)).to_have_text("6")
    expect(mine.locator("#offline")).to_be_hidden()
    assert mine.evaluate("window.neverReloaded")


def test_two_ticks_on_one_track_while_offline_do_not_clash_with_each_other(mine):
    open_section(mine, "Survivors")
    mine.get_by_role("link", name="Ada").click()
    expect(mine.get_by_label("Name", exact=True)).to_have_value("Ada")
    mine.wait_for_load_state()
    mine.context.set_offline(True)
    for box in (1, 2):
        press(mine, f"Courage {box}")
    mine.context.set_offline(False)
    told(mine, "Ada: +1 courage (now 2).")


def test_half_a_name_and_enter_takes_the_first_suggestion(mine):
    mine.get_by_label("Add resource").fill("monster h")
    expect(mine.locator(".suggestions button").first).to_contain_text("Monster Hide")
    mine.keyboard.press("Enter")
    expect(hides(mine)).to_have_text("3")


def test_half_typed_text_survives_an_update_and_a_clash_loses_neither_text(mine, theirs):
    for page in (mine, theirs):
        open_section(page, "Sheet")
    mine.get_by_label("Notes").fill("No rerolls")
    theirs.get_by_label("Notes").fill("Bring snacks")
    press(theirs, "Lost settlements plus 1")
    expect(mine.get_by_role("group", name="Lost settlements").locator("b")).to_have_text("1")
    expect(mine.get_by_label("Notes")).to_be_focused()
    expect(mine.get_by_label("Notes")).to_have_value("No rerolls")
    mine.get_by_label("Notes").blur()
    expect(mine.get_by_role("alert")).to_contain_text("Bring snacks")
    press(mine, "Keep both")
    expect(theirs.get_by_label("Notes")).to_have_value("Bring snacks\nNo rerolls")


def test_a_bad_value_shows_its_error_at_the_field_and_the_next_edit_saves(mine):
    open_section(mine, "Timeline")
    year = mine.get_by_label("Correct the year")
    year.evaluate("field => field.scrollIntoView({block: 'center'})")
    year.fill("5000")
    year.blur()
    expect(mine.locator("main .refusal")).to_contain_text("can be at most 200")
    year.fill("12")
    year.blur()
    expect(mine.locator("main .refusal")).to_have_count(0)
    expect(mine.locator(".top")).to_contain_text("Year 12")


def test_a_rule_names_itself_and_the_table_overrules_it(mine):
    open_section(mine, "Departure")
    press(mine, "Dung Beetle Knight, Level 1")
    for name in ("Ada", "Bram", "Cyra", "Dov", "Edda"):
        mine.get_by_role("checkbox", name=name).click()
    expect(mine.get_by_role("alert")).to_contain_text("A party is at most 4 survivors.")
    press(mine, "Do it anyway")
    told(mine, "Edda")
    expect(mine.get_by_role("checkbox", checked=True)).to_have_count(5)
    open_section(mine, "History")
    expect(mine.locator(".history li").first).to_contain_text("house ruling")
