"""A player who is no admin teaches the app, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import act, acting, follow, nominate, open_section, sees
from tests.browser.tours import do
from tests.group import PARTY, campaign, survivors

pytestmark = pytest.mark.slow
KEYS = [name.lower() for name in PARTY]


@pytest.fixture
def phone(server, player):
    page = player(has_touch=True, is_mobile=True)
    sheets = [each | {"key": each["name"].lower()} for each in survivors(Ada={"gear": ["Bone Axe"]})]
    page.pk = server.import_campaign(campaign(survivors=sheets), page.username)
    page.home = f"/settlements/{page.pk}/"
    page.goto(page.home)
    return page


def write(page, box, value):
    box.fill(value)
    acting(page, box.blur)


def leave_by(page, button):
    with page.expect_navigation():
        button.click()


def add_step(page, title, at="steps", opens=False):
    form = page.locator(f'[id="add-{at}"]')
    form.get_by_label("A step to add").select_option(label=title)
    button = form.get_by_role("button", name="Add")
    leave_by(page, button) if opens else acting(page, button.click)


def open_in_editor(page, name, kind):
    open_section(page, "Own cards")
    page.get_by_label("A name, printed or new").fill(name)
    page.get_by_label("Kind").select_option(label=kind)
    leave_by(page, page.get_by_role("button", name="Open"))


def test_a_corrected_card_counts_in_the_fight_under_way(phone):
    do(phone, phone.pk, "showdown.start", monster="White Lion", level=1, party=KEYS, anyway=True)
    phone.goto(f"{phone.home}showdowns/1/?as=ada&open=cards")
    wound = phone.locator("#cards .stack", has_text="Bone Axe").first
    expect(wound).to_contain_text(re.compile(r"wound\D*5\+", re.I))  # toughness 8, less strength 3
    phone.goto(f"{phone.home}survivors/ada/grid/")
    phone.locator(".card-link", has_text="Bone Axe").first.click()
    leave_by(phone, phone.get_by_role("link", name="Correct it for our group"))
    write(phone, phone.get_by_label("Strength"), "5")
    expect(phone.locator("#difference")).to_contain_text("Was: 3")
    phone.goto(f"{phone.home}showdowns/1/?as=ada&open=cards")
    expect(wound).to_contain_text(re.compile(r"wound\D*3\+", re.I))


def test_a_row_that_was_played_by_hand_plays_itself_the_next_year(phone):
    def plague(*names):
        do(phone, phone.pk, "story.play", event="Plague")
        phone.goto(phone.home)
        acting(phone, lambda: nominate(phone, *names))
        act(phone, "Rolled 4")

    plague(*PARTY)
    phone.get_by_role("radio", name="Insanity").check()
    act(phone, "Ada: more")
    sees(phone, "Next time, Plague: +1 insanity.")
    act(phone, "Remember this")
    phone.get_by_text("The table says otherwise").click()
    act(phone, "End the event here")
    do(phone, phone.pk, "timeline.year", value=11)
    plague("Edda", "Finn", "Gale", "Hob")
    expect(phone.locator(".story .rolled")).to_contain_text("+1 insanity")
    expect(phone.locator(".story .prompt")).to_contain_text("Finn")


def test_one_of_the_knights_cards_is_entered_and_runs_on_the_board(phone):
    open_in_editor(phone, "Dung Beetle Knight", "Monster")
    phone.get_by_text("AI cards", exact=True).click()
    leave_by(phone, phone.get_by_role("button", name="Shoulder Bash"))
    add_step(phone, "Pick a target", "effects", opens=True)
    follow(phone, "Done")
    add_step(phone, "The monster moves", "effects")
    add_step(phone, "The monster attacks", "effects", opens=True)
    write(phone, phone.get_by_label("Speed"), "3")
    sees(phone, "speed 3")
    do(phone, phone.pk, "showdown.start", monster="Dung Beetle Knight", level=1, party=KEYS, on_board=True, anyway=True)
    do(phone, phone.pk, "showdown.end_turn")
    phone.goto(f"{phone.home}showdowns/1/")
    phone.get_by_text("Which card is it?").click()
    act(phone, "Shoulder Bash")
    sees(phone, "closest threat")


def test_an_event_with_a_couple_a_table_and_a_birth_is_written_and_tried(phone):
    open_in_editor(phone, "Harvest Moon", "Event")
    add_step(phone, "Nominate a couple")
    add_step(phone, "Roll 2d10 on a table", opens=True)
    write(phone, phone.get_by_label("To", exact=True).first, "14")
    add_step(phone, "Die", "steps/1/rows/0/steps")
    add_step(phone, "A birth", "steps/1/rows/1/steps")
    sees(phone, "On 15+ · 21%")
    follow(phone, "Done")
    leave_by(phone, phone.get_by_role("button", name="Try it"))
    acting(phone, lambda: nominate(phone, "Ada", "Bram"))
    act(phone, "Rolled 7")
    act(phone, "Rolled 8")
    sees(phone, "born")
