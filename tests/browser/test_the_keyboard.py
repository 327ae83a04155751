"""Playing with no mouse and no touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.gestures import acting, sees, showing, told
from tests.browser.tours import do, open_table
from tests.group import campaign


def tab_to(page, name, key="Tab"):
    """Presses Tab until the control with this label, or whose text begins so, has the focus."""
    is_there = """(name) => {
        const control = document.activeElement;
        const text = control.ariaLabel ?? (control.labels?.[0] ?? control).innerText;
        return control.tabIndex >= 0 && text.trim().startsWith(name);
    }"""
    for _ in range(80):
        page.keyboard.press(key)
        if page.evaluate(is_there, name):
            return
    pytest.fail(f"{key} never reaches {name}.")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def use(page, name, key="Tab"):
    tab_to(page, name, key)
    acting(page, lambda: keys(page, "Enter"))


def go_to(page, name):
    """Follows a link, and then the new page's skip link."""
    tab_to(page, name, "Shift+Tab")
    with page.expect_navigation():
        keys(page, "Enter")
    keys(page, "Tab", "Enter")
    expect(page.locator("main")).to_be_focused()


def test_an_evening_by_keyboard_alone(player, server):
    page = player()
    victory = [{"monster": "Dung Beetle Knight", "level": 1, "party": ["ada"]}]
    start = campaign(survivors=[{"key": "ada", "name": "Ada", "hunt_xp": 3}], encounters=victory)
    page.goto(f"/settlements/{server.import_campaign(start, page.username)}/storage/")

    # Enter may come before the suggestions do. The box is then ready for the next name.
    tab_to(page, "Add resource")
    for typed in ("monster h", "broken l"):
        page.keyboard.type(typed)
        acting(page, lambda: keys(page, "Enter"))
    expect(page.locator("main .list .name")).to_have_text(["Broken Lantern", "Monster Hide"])
    use(page, "Monster Hide plus 1")
    told(page, "(now 2)")
    acting(page, lambda: keys(page, "Control+z"))
    expect(page.get_by_role("group", name="Monster Hide").locator("b")).to_have_text("1")
    expect(page.get_by_role("button", name="Monster Hide plus 1")).to_be_focused()

    tab_to(page, "More", "Shift+Tab")
    keys(page, "Enter", "Tab", "Escape")
    expect(page.locator(".menu:not([open]) summary")).to_be_focused()

    go_to(page, "Now")
    tab_to(page, "Play an event now")
    keys(page, "Enter", "Tab")
    page.keyboard.type("spel")
    expect(page.locator(".suggestions button").first).to_contain_text("Spelunking")
    keys(page, "ArrowDown", "Enter")
    expect(page.get_by_label("Event", exact=True)).to_be_focused()
    use(page, "Play it")
    expect(page.locator(".story.lit")).to_be_focused()
    tab_to(page, "Ada")
    keys(page, "Space")
    use(page, "Nominate")
    expect(page.locator(".story.lit")).to_be_focused()
    acting(page, lambda: keys(page, "3"))
    sees(page, "Storage gains 1 Preserved Caustic Dung")

    go_to(page, "Survivors")
    tab_to(page, "Ada")
    with page.expect_navigation():
        keys(page, "Enter")
    # A refusal takes the focus, and gives it back.
    tab_to(page, "Survival minus 1")
    keys(page, "Enter")
    expect(page.get_by_role("alert")).to_be_focused()
    keys(page, "Escape")
    expect(page.get_by_role("button", name="Survival minus 1")).to_be_focused()
    tab_to(page, "Courage 2")
    acting(page, lambda: keys(page, "Space"))
    expect(page.get_by_role("button", name="Courage 2", pressed=True)).to_be_focused()


def test_the_focus_keeps_its_place_while_others_change_the_page(player, server):
    page = player()
    pk = server.import_campaign(campaign(innovations=["Language", "Drums", "Hovel"]), page.username)
    page.goto(f"/settlements/{pk}/sheet/")
    tab_to(page, "Remove Drums")
    showing(page, do(page, pk, "settlement.lose", kind="innovation", card="Language"))
    expect(page.get_by_role("button", name="Remove Drums")).to_be_focused()

    tab_to(page, "Remove Hovel")
    showing(page, do(page, pk, "settlement.lose", kind="innovation", card="Hovel"))
    showing(page, do(page, pk, "settlement.count", field="death_count", by=1))
    expect(page.locator("li:focus-visible")).to_contain_text("Drums")


def test_a_figure_moves_and_a_die_is_typed_on_a_scenarios_board(player):
    page = player(LAPTOP)
    open_table(page, "Practise")
    use(page, "Enter the den")
    acting(page, lambda: keys(page, "1"))
    expect(page.locator(".board-window")).to_be_focused()
    acting(page, lambda: keys(page, "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"))
    expect(page.locator('[data-piece="aya"]')).to_have_attribute("data-spot", "3 14 1 1")
    use(page, "End turn")
    acting(page, lambda: keys(page, "0"))
    expect(page.locator("#log")).to_contain_text("The Patrol roll is 10")
