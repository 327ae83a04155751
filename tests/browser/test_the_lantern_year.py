import pytest
from playwright.sync_api import expect

from tests.browser.gestures import act, follow, nominate, open_section, pick, press, sees, told
from tests.browser.tours import do
from tests.group import PARTY, campaign


def endeavor(page, name):
    open_section(page, "Develop")
    press(page, f"{name} (Subterranean Agriculture)")
    told(page, name)


def next_year(page):
    """The shortest way from one Develop step to the next: the party sets out and turns back."""
    open_section(page, "Departure")
    page.get_by_role("checkbox", name="Hob").check()
    sees(page, "1 of 4")
    press(page, "Depart", exact=False)
    page.get_by_text("Something else happened").click()
    press(page, "Return with no showdown")
    press(page, "Next: timeline")
    sees(page, "Lantern year")


@pytest.mark.slow
def test_a_digging_claw_is_crafted_buried_and_comes_up_calcified(player, server):
    page = player()
    stored = {"Century Fingernails": 1, "Broken Lantern": 2, "Monster Hide": 2, "Preserved Caustic Dung": 3}
    start = campaign(
        innovations=["Subterranean Agriculture"], locations=["Wet Resin Crafter"], storage=stored, endeavors=1
    )
    page.goto(f"/settlements/{server.import_campaign(start, page.username)}/crafting/")
    press(page, "Craft Digging Claw")
    told(page, "Crafted Digging Claw.")

    endeavor(page, "Underground Sow")
    nominate(page, "Ada", "Bram")
    press(page, "Rolled 7")
    sees(page, "Embalmer")
    nominate(page, "Cyra")
    press(page, "Digging Claw in storage", exact=False)
    sees(page, "Roll 1d10 on Encase & Bury")
    press(page, "Rolled 6")
    sees(page, "Digging Claw is buried.")

    for rank in (2, 3):
        next_year(page)
        endeavor(page, "Tend the Black Harvest")
        told(page, f"rises to rank {rank}")
    open_section(page, "Timeline")
    expect(page.locator("#year-14")).to_contain_text("Buried and waiting: Digging Claw")
    for year in (13, 14):
        press(page, f"Advance to year {year}")

    open_section(page, "Now")
    press(page, "Play Black Harvest 3")
    sees(page, "For any of them: dies 80%")
    press(page, "Dov")
    press(page, "Rolled 9")
    sees(page, "Restorer")
    nominate(page, "Edda")
    press(page, "Digging Claw becomes", exact=False)
    press(page, "Rolled 5")
    sees(page, "Digging Claw has calcified.")
    open_section(page, "Calcification")
    sees(page, "Calcified, unburied by Edda in year 14.")

    open_section(page, "Survivors")
    follow(page, "Finn", exact=False)
    follow(page, "Arrange")
    page.get_by_role("link", name="empty slot 5").press("Enter")
    sees(page, "Gear goes into slot 5.")
    page.get_by_role("button", name="Take Calcified Digging Claw").press("Enter")
    expect(page.locator(".gear").nth(4)).to_contain_text("Calcified Digging Claw")
    sees(page, "Gear goes where it fits best.")  # so that the next piece does not push this one out


@pytest.mark.slow
def test_a_spelunker_costs_one_tap_a_roll_and_a_quiet_year_seven(player, server):
    page = player()
    page.goto(
        f"/settlements/{server.import_campaign(campaign(), page.username)}/showdowns/record/?monster=Dung Beetle Knight"
    )
    for name in PARTY:
        page.get_by_role("checkbox", name=name, exact=True).check()
    press(page, "Victory")
    for draw in ("Draw 6 basic", "Draw 4 Dung"):
        sees(page, draw)
        press(page, "Draw for me")
    press(page, "Play Spelunking of Death")
    nominate(page, "Ada")
    press(page, "Rolled 8")
    sees(page, "Ada: Roll 1d10 on Trial of Valor")
    press(page, "Rolled 9")
    sees(page, "Ada: +1 strength")

    for tap in ("Next: timeline", "Clinging Mist", "Rolled 5", "Done", "Next: develop", "Next: depart", "Depart"):
        act(page, tap, exact=True)
    expect(page.locator("#hunt")).to_contain_text("Dung Beetle Knight, level 1")
    expect(page.locator("#hunt .name")).to_have_text(PARTY)
    expect(page.locator("#year")).to_have_text("11")


def test_the_pick_survives_listing_all_of_a_crowd(player, server):
    page = player()
    crowd = [{"name": f"Survivor {number}"} for number in range(60)]
    pk = server.import_campaign(campaign(survivors=crowd), page.username)
    do(page, pk, "story.play", event="An Omen")
    page.goto(f"/settlements/{pk}/")
    page.get_by_role("radio", name="Courage").check()
    page.get_by_text("Single survivors").click()
    page.get_by_role("link", name="List all 60 survivors").click()
    expect(page.locator(".hand details li")).to_have_count(60)
    expect(page.get_by_role("radio", name="Courage")).to_be_checked()


def test_a_new_group_signs_up_and_plays_the_first_story(visitor):
    page = visitor()
    page.goto("/")
    follow(page, "Start a settlement")
    page.get_by_label("Your name").fill("Newcomer")
    page.get_by_label("Password").fill("a dim room")
    press(page, "Make the account")
    follow(page, "Found a settlement")
    page.get_by_label("Name", exact=True).fill("Firstlight")
    press(page, "Light the lantern")
    for number, name in enumerate(PARTY, 1):
        page.get_by_label(f"Name of founder {number}").fill(name)
    page.keyboard.press("Tab")
    told(page, "is named Dov")
    follow(page, "Record a result")
    press(page, "Victory")
    for draw in ("Draw 4 basic", "Draw 4 White Lion"):
        sees(page, draw)
        act(page, "Draw for me")
    press(page, "Next: timeline")
    press(page, "Play Returning Survivors")
    story = page.locator(".story")
    story.get_by_text("The table says otherwise").click()
    story.get_by_role("link", name="Apply something by hand").click()

    page.get_by_role("radio", name="Insanity").check()
    act(page, "Returning: more")
    expect(page.get_by_role("group", name="Ada").locator("b")).to_have_text("1", use_inner_text=True)
    pick(page, "Any card", "tum", "Tumble")
    page.get_by_label("Whose card it is").select_option(label="Ada")
    press(page, "Gain")
    told(page, "Returning Survivors: Ada gains Tumble.")

    act(page, "Dov", ".choices")
    told(page, "Survivor nominated: Dov.")
    expect(page.locator("#waiting")).to_contain_text("First Day")


def test_a_set_is_crafted_into_a_grid_in_two_taps_and_a_card_moves_in_two_more(player, server):
    page = player()
    start = campaign(locations=["Skinnery"], storage={"Monster Hide": 5})
    page.goto(f"/settlements/{server.import_campaign(start, page.username)}/crafting/")
    follow(page, "Into Ada’s grid")
    sees(page, "Ada has an empty grid")
    press(page, "Craft all of Rawhide Armor")
    follow(page, "Arrange")
    sees(page, "Rawhide Armor.")
    page.get_by_role("link", name="Rawhide Boots").click()
    press(page, "Move Rawhide Boots to slot 9", exact=False)
    expect(page.locator("a.gear").nth(8)).to_contain_text("Rawhide Boots")
