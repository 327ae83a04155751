"""A phone that follows its survivor, and the shared screen."""

from playwright.sync_api import expect

from tests.browser.gestures import acting, follow, open_section, pick, press, showing
from tests.browser.tours import do
from tests.group import PARTY, campaign, survivors

KIT = ["Bone Axe", "Rawhide Vest", "Monster Grease"]


def founded(server, page):
    sheets = survivors(**{name: {"key": name.lower(), "gear": KIT, "insanity": 4} for name in PARTY})
    return server.import_campaign(campaign(survivors=sheets), page.username)


def depart(page, pk):
    for name in PARTY:
        do(page, pk, "party.tick", survivor=name.lower(), value=True)
    do(page, pk, "hunt.choose", monster="Dung Beetle Knight", level="Level 1")
    return do(page, pk, "phase.depart")


def overflow(page):
    return page.evaluate("document.documentElement.scrollHeight - innerHeight")


def test_a_phone_follows_its_survivor_from_the_hunt_into_a_fight_that_fits_its_screen(server, player):
    page = player(has_touch=True, is_mobile=True)
    depart(page, pk := founded(server, page))
    page.goto(f"/settlements/{pk}/")
    press(page, "Bram is mine")
    acting(page, page.locator("#my-survivor").get_by_role("button", name="Insanity plus 1").click)
    do(page, pk, "showdown.start")
    expect(page.locator("#tabs [aria-current]")).to_have_text("Bram")
    expect(page.locator('.vitals [aria-label="Insanity"] b')).to_have_text("5")
    expect(page.locator(".vitals .total")).to_have_text("evasion1")  # the grease
    for weapons in (0, 2):  # the monster's turn, and then the axe and the fist
        do(page, pk, "showdown.end_turn")
        for way in ("board", "miniatures"):
            showing(page, do(page, pk, "showdown.way", way=way))
            assert (page.locator(".arms > li").count(), overflow(page)) == (weapons, 0), way
    follow(page, "Table")
    expect(page.locator("#figure-ada")).to_contain_text("evasion 1")
    assert overflow(page) == 0


def test_the_shared_screen_follows_the_game_and_never_scrolls(server, player):
    page = player(1280)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"/settlements/{(pk := founded(server, page))}/screen/")
    for heading, gesture in [
        ("Coming", lambda: 0),
        ("The hunt", lambda: depart(page, pk)),
        ("Set-up", lambda: do(page, pk, "showdown.start")),
        ("Blind spot", lambda: do(page, pk, "showdown.way", way="board")),
    ]:
        gesture()
        expect(page.locator("#screen")).to_contain_text(heading)
        expect(page.locator("#screen .panel").last).to_be_in_viewport(ratio=1)
        assert overflow(page) == 0


def test_no_spoilers_and_the_innovation_deck_are_set_by_hand(server, player):
    page = player()
    page.goto(f"/settlements/{(pk := founded(server, page))}/sheet/")
    acting(page, page.get_by_label("No spoilers").click)
    open_section(page, "Develop")
    page.get_by_text("The innovation deck").click()
    acting(page, lambda: pick(page, "Put a card into the deck", "Nigr", "Nigredo"))
    acting(page, page.locator("#deck .chip", has_text="Paint").locator("[data-do]").click)
    file = page.request.get(f"/settlements/{pk}/files/campaign.json").json()
    assert (file["no_spoilers"], file["innovation_deck"]) == (True, {"Nigredo": True, "Paint": False})
