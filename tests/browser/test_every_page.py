"""Every page in its main states, with long names and with all that is folded away laid open."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import inspections
from tests.browser.tours import TOURS, long_campaign


def look(page):
    yield from inspections.large_text(page)
    yield from inspections.sideways_scrolling(page, 1280, 1024, 768, 360)
    yield from inspections.missed_by_tab(page)
    folded = page.evaluate_handle("[...document.querySelectorAll('main details:not([open], .question)')]")
    folded.evaluate("all => all.forEach((each) => each.open = true)")
    yield from inspections.sideways_scrolling(page, 1280, 360)
    yield from inspections.small_targets(page)
    yield from inspections.empty_choices(page)
    yield from inspections.serious_axe_findings(page, rules={"color-contrast": {"enabled": False}})
    yield from inspections.unfocusable_controls(page)
    yield from inspections.poor_contrast(page, "light")
    yield from inspections.poor_contrast(page, "dark")
    folded.evaluate("all => all.forEach((each) => each.open = false)")


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_every_page_suits_the_screen_a_finger_the_keyboard_and_a_screen_reader_in_both_themes(tour, player, server):
    page = player(360, has_touch=True)
    page.add_init_script(Axe().axe_script)
    faults = []
    for state in tour(page, server):
        page.wait_for_load_state()
        faults += [(state, fault) for fault in look(page)]
    assert faults == []


def test_a_long_name_leaves_a_counter_within_reach(player, server):
    page = player(360, has_touch=True)
    page.goto(f"/settlements/{server.import_campaign(long_campaign(), page.username)}/storage/")
    page.get_by_role("button", name="Monster Bone plus 1").tap()
    page.get_by_text("+1 Monster Bone (now 4).").wait_for()
