"""A settlement of the Stars marks its traits, takes a constellation and innovates at its Throne."""

from playwright.sync_api import expect

from tests.browser.gestures import act, acting, open_section, pick, sees
from tests.group import survivors

STARFALL = {
    "name": "Starfall",
    "campaign": "People of the Stars",
    "variants": ["Arc Survivors"],
    "year": 3,
    "endeavors": 1,
    "storage": {"Monster Bone": 1, "Monster Hide": 1, "Monster Organ": 1},
    "survivors": survivors(
        Ada={"key": "ada", "disorders": ["Destined"], "fighting_arts": ["Frozen Star", "Unbreakable"]}
    ),
}


def test_a_constellation_from_the_sheet_to_the_roster(player, server):
    page = player()
    page.goto(f"/settlements/{server.import_campaign(STARFALL, page.username)}/survivors/ada/")
    acting(page, page.locator("#fields > div > .tick").get_by_label("Noble surname").check)
    expect(page.locator(".cells th.full")).to_have_text("Rust")
    page.locator("#fields summary").first.click()
    acting(page, lambda: pick(page, "Philosophy", "Lant", "Lanternism"))
    sees(page, "Lanternism ranks up at 2, 4, 7 and 10.")
    open_section(page, "Now")
    act(page, "Play Faces in the Sky")
    for answer in ("Rust", "Done", "Decline"):
        act(page, answer, ".story")
    act(page, "Innovate")
    sees(page, "Draw 2 innovations")
    open_section(page, "Survivors")
    expect(page.locator("#s-ada")).to_contain_text("Constellation: Rust")
