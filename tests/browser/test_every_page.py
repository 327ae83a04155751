"""Every page in its main states, with long names, on every size of screen and in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tours import TOURS, long_campaign

# A fixed sheet or a scrolling column can overflow without widening the page.
OVERFLOW = """[document.documentElement, ...document.querySelectorAll(".question, .sheets")]
    .some((each) => each.scrollWidth > each.clientWidth)"""
SMALL_TARGETS = """[...document.querySelectorAll("main :is(button, select, .button, .tick, summary)")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""
SERIOUS = """async (options) => {
    for (const fade of document.getAnimations()) fade.cancel();
    const {violations} = await axe.run(document, {resultTypes: ["violations"], preload: false, ...options});
    return violations.filter((each) => ["serious", "critical"].includes(each.impact))
        .map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`);
}"""


def faults_of(page):
    page.wait_for_load_state()
    for width in (1280, 1024, 768, 360):
        page.set_viewport_size({"width": width, "height": 800})
        if page.evaluate(OVERFLOW):
            yield f"scrolls sideways at {width} px"
    yield from (f"too small for a finger: {each}" for each in page.evaluate(SMALL_TARGETS))
    # The light theme changes only colours.
    for scheme, options in (("light", {"runOnly": ["color-contrast"]}), ("dark", {})):
        page.emulate_media(color_scheme=scheme)
        yield from (f"{scheme}: {each}" for each in page.evaluate(SERIOUS, options))


@pytest.mark.parametrize("tour", TOURS)
def test_every_page_fits_the_screen_and_a_finger_and_has_no_serious_accessibility_fault(tour, player, server):
    page = player(has_touch=True)
    page.add_init_script(Axe().axe_script)
    assert [(state, fault) for state in tour(page, server) for fault in faults_of(page)] == []


def test_a_long_name_leaves_a_counter_within_reach(player, server):
    page = player(360, has_touch=True)
    page.goto(f"/settlements/{server.import_campaign(long_campaign(), page.username)}/storage/")
    page.get_by_role("button", name="Monster Bone plus 1").tap()
    page.get_by_text("+1 Monster Bone (now 4).").wait_for()
