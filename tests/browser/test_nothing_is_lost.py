"""Whatever is not saved yet, or was refused, stays in sight until its player settles it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAUNCH
from tests.browser.gestures import act, all_sent, open_section, press, showing, told
from tests.browser.tours import do
from tests.group import campaign, survivors

pytestmark = pytest.mark.slow


@pytest.fixture
def page(player, server):
    """A phone on Ada's sheet."""
    page = player()
    start = campaign(storage={"Monster Hide": 2}, survivors=survivors(Ada={"key": "ada"}))
    page.pk = server.import_campaign(start, page.username)
    page.home = f"/settlements/{page.pk}/"
    page.goto(f"{page.home}survivors/ada/")
    return page


def ada(page):
    return page.request.get(f"{page.home}files/campaign.json").json()["survivors"][0]


def number(page, name):
    return page.get_by_role("group", name=name, exact=True).locator("b")


@pytest.mark.parametrize(("keep", "kept"), [("mine", "Mine"), ("theirs", "Theirs"), ("both", "Theirs\nMine")])
def test_a_clash_of_notes_follows_the_player_to_the_next_page(page, keep, kept):
    page.get_by_label("Notes").fill("Mine")
    showing(page, do(page, page.pk, "survivor.notes", survivor="ada", value="Theirs"))
    open_section(page, "Storage")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("“Theirs”.*Ada.*Notes: “Mine”"))
    page.reload()
    press(page, f"Keep {keep}")
    all_sent(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert ada(page)["notes"] == kept


def test_keeping_theirs_shows_their_text_in_the_field(page):
    page.get_by_label("Notes").fill("Mine")
    showing(page, do(page, page.pk, "survivor.notes", survivor="ada", value="Theirs"))
    page.get_by_label("Notes").blur()
    press(page, "Keep theirs")
    expect(page.get_by_label("Notes")).to_have_value("Theirs")


def test_a_later_toast_leaves_a_refusal_standing(page, server):
    page.context.set_offline(True)
    press(page, "Understanding 4")
    press(page, "Speed plus 1")
    with server.client(**server.sessions[page.username]) as other:
        command = page.get_by_role("button", name="Understanding 1").get_attribute("data-do")
        other.post(command, data={"survivor": "ada", "field": "understanding", "value": 1}).raise_for_status()
    page.context.set_offline(False)
    told(page, "+1 speed")
    expect(page.get_by_role("alert")).to_contain_text("Understanding 4")
    act(page, "Keep mine", "#toasts")
    assert (ada(page)["understanding"], ada(page)["speed"]) == (4, 1)


def test_a_counter_moves_at_once_and_is_marked_until_it_is_saved(page):
    page.context.set_offline(True)
    for _ in range(2):
        press(page, "Speed minus 1")
    expect(number(page, "Speed")).to_have_text("−2")
    expect(number(page, "Speed")).to_have_css("text-decoration-style", "dashed")
    page.context.set_offline(False)
    expect(number(page, "Speed")).not_to_have_css("text-decoration-style", "dashed")
    expect(number(page, "Speed")).to_have_text("−2")


def test_a_counter_goes_back_when_its_tap_is_refused(page):
    press(page, "Insanity minus 1")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(number(page, "Insanity")).to_have_text("0")


def test_offline_taps_warn_as_their_tab_closes_and_outlive_the_browser(page, visitor):
    page.context.set_offline(True)
    for _ in range(3):
        press(page, "Speed plus 1")
    with page.expect_event("dialog") as warning, page.expect_event("close"):
        page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    restarted = visitor(storage_state=page.context.storage_state())
    restarted.goto("/")
    told(restarted, "(now 3)")
    all_sent(restarted)
    restarted.home = page.home
    assert ada(restarted)["speed"] == 3


def test_a_tap_that_was_left_for_hours_is_offered_and_not_sent_unasked(page, visitor):
    page.context.set_offline(True)
    press(page, "Speed plus 1")
    later = visitor(storage_state=page.context.storage_state())
    later.home = page.home
    later.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 7200)
    later.goto(page.home)
    expect(later.get_by_role("alert")).to_contain_text("Speed plus 1")
    assert ada(later)["speed"] == 0
    act(later, "Send it again", "#toasts")
    assert ada(later)["speed"] == 1


def test_text_outlives_a_browser_that_dies_before_the_field_is_left(page, visitor):
    page.get_by_label("Notes").fill("Half a thought")
    restarted = visitor(storage_state=page.context.storage_state())
    restarted.goto(page.home)
    expect(restarted.get_by_role("alert")).to_contain_text("Half a thought")
    act(restarted, "Save it", "#toasts")
    assert ada(page)["notes"] == "Half a thought"


def test_another_account_in_the_same_browser_neither_sees_nor_sends_them(page, player, visitor):
    page.get_by_label("Notes").fill("Private")
    shared = visitor(storage_state=page.context.storage_state() | {"cookies": player().context.cookies()})
    shared.goto("/")
    assert shared.evaluate("localStorage.length") == 1
    assert "Private" not in shared.locator("body").inner_text()


def test_a_second_name_typed_while_the_first_waits_is_added_too(page):
    open_section(page, "Storage")
    page.context.set_offline(True)
    for count, name in enumerate(("Broken Lantern", "Monster Bone"), 1):
        page.get_by_label("Add resource").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#unsaved")).to_contain_text(f"{count} unsaved")
    page.context.set_offline(False)
    expect(page.locator("main .list .name")).to_have_text(["Broken Lantern", "Monster Bone", "Monster Hide"])


class TestWithTheBrowsersCacheOfPages:
    @pytest.fixture
    def browser(self, browser):
        with browser.browser_type.launch(**LAUNCH, ignore_default_args=["--disable-back-forward-cache"]) as caching:
            yield caching

    def test_a_page_that_back_restores_loses_no_tap_of_the_page_after_it(self, page):
        def keepable(route):  # Chromium keeps no page that says no-store, though other browsers do
            response = route.fetch()
            route.fulfill(response=response, headers=response.headers | {"cache-control": "no-cache"})

        page.route(page.url, keepable, times=1)
        page.reload()
        page.evaluate("window.wasKept = true")
        fail_commands = """{
            const fetchAsUsual = fetch;
            window.fetch = (url, options) =>
                options.method && localStorage.cut ? Promise.reject(new TypeError()) : fetchAsUsual(url, options);
        }"""
        page.evaluate(f"() => {fail_commands}")
        page.add_init_script(fail_commands)
        page.evaluate("localStorage.cut = 1")
        open_section(page, "Storage")
        for _ in range(2):
            press(page, "Monster Hide plus 1")
        page.evaluate("history.back()")
        page.wait_for_function("() => window.wasKept")
        page.evaluate("document.querySelector('[aria-label=\"Speed plus 1\"]').click()")
        page.evaluate("delete localStorage.cut")
        page.wait_for_function("() => !document.getElementById('unsaved').textContent")
        file = page.request.get(f"{page.home}files/campaign.json").json()
        assert (file["storage"]["Monster Hide"], file["survivors"][0]["speed"]) == (4, 1)


def test_tabs_in_the_background_hold_no_stream_until_they_come_to_the_front(page):
    tabs = [page.context.new_page() for _ in range(5)]
    for tab in tabs:
        tab.add_init_script("Object.defineProperty(document, 'hidden', {get: () => !window.inFront})")
        tab.goto(page.url)
    act(page, "Speed plus 1")
    expect(number(tabs[0], "Speed")).to_have_text("0")
    tabs[0].evaluate("window.inFront = true; document.dispatchEvent(new Event('visibilitychange'))")
    expect(number(tabs[0], "Speed")).to_have_text("1")


def test_a_forms_button_is_sent_by_a_browser_whose_formdata_leaves_it_out(page):
    page.add_init_script("window.FormData = class extends FormData { constructor(form) { super(form); } }")
    page.goto(f"{page.home}showdowns/record/")
    page.locator("[name=party]").first.check()
    press(page, "Victory")
    page.wait_for_url(f"**{page.home}")
    assert len(page.request.get(f"{page.home}files/campaign.json").json()["defeated"]) == 1


def test_only_a_browser_that_is_too_old_is_told_so(page):
    def without_has(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(":has(", ":unheard-of("))

    expect(page.get_by_text("This browser is too old")).to_be_hidden()
    page.route("**/*.css", without_has)
    page.goto(page.home)
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()


def test_neither_the_offline_bar_nor_a_distant_refusal_moves_the_page_under_a_finger(page):
    page.get_by_label("Notes").fill("Mine")
    showing(page, do(page, page.pk, "survivor.notes", survivor="ada", value="Theirs"))
    page.evaluate("scrollTo(0, 0)")
    plus = page.get_by_role("button", name="Insanity plus 1")
    place = plus.bounding_box()
    page.context.set_offline(True)
    plus.click()
    expect(page.locator("#offline")).to_contain_text("2 unsaved changes")
    assert plus.bounding_box() == place
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert plus.bounding_box() == place
