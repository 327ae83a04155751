"""A tap counts once, and for the thing that the player meant."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.gestures import act, all_sent, middle_of, press, sees, showing, stop_the_clock, told
from tests.browser.tours import do, open_table
from tests.group import campaign, survivors

pytestmark = pytest.mark.slow


def settle(page, server, **changes):
    page.pk = server.import_campaign(campaign(**changes), page.username)
    page.home = f"/settlements/{page.pk}/"


def exported(page):
    return page.request.get(f"{page.home}files/campaign.json").json()


def spelunking(page, server, names=("Ada", "Bram")):
    """Two spelunkers are to roll."""
    victory = [{"monster": "Dung Beetle Knight", "level": 1, "party": ["ada", "bram"]}]
    settle(page, server, survivors=survivors(Ada={"key": "ada"}, Bram={"key": "bram"}), encounters=victory)
    do(page, page.pk, "story.play", event="Spelunking of Death")
    page.goto(page.home)
    for name in names:
        page.locator(".story").get_by_role("checkbox", name=name).check()
    act(page, "Nominate")


def injuries(page, server):
    """Ash and then Briar are to roll, on the practice table."""
    settle(page, server)
    do(page, page.pk, "showdown.start", monster="Tallow Roller", level="Level 1", practice=True)
    for key in ("ash", "briar"):
        do(page, page.pk, "showdown.effect", do="damage", target=key, location="legs", amount=9)
    page.goto(f"{page.home}showdowns/1/")


def second_phone(page, visitor):
    other = visitor(storage_state=page.context.storage_state())
    other.goto(page.url)
    return other


def revision(page):
    return int(page.locator("#page").get_attribute("data-revision"))


def die(page, face):
    return page.get_by_role("button", name=f"Rolled {face}", exact=True)


@pytest.mark.parametrize("two_rolls", [spelunking, injuries])
def test_a_die_that_two_phones_enter_is_not_the_next_survivors_too(player, visitor, server, two_rolls):
    two_rolls(first := player(), server)
    second = second_phone(first, visitor)
    stop_the_clock(second)
    act(first, "Rolled 7")
    expect(second.locator("#page")).to_have_attribute("data-revision", str(revision(first)))
    second.clock.run_for(500)
    second.mouse.click(*middle_of(die(second, 7)))
    expect(second.get_by_role("alert")).to_contain_text(re.compile("The question changed.*Rolled 7"))
    assert revision(second) == revision(first)
    second.clock.resume()
    act(second, "Rolled 8")  # with time to look, the next die is taken


@pytest.mark.parametrize("two_rolls", [spelunking, injuries])
def test_a_double_tap_on_a_die_is_one_roll(player, server, two_rolls):
    two_rolls(page := player(), server)
    before = revision(page)
    expect(die(page, 7)).to_be_enabled()
    stop_the_clock(page)
    page.mouse.click(*middle_of(die(page, 7)))
    expect(page.locator("#page")).to_have_attribute("data-revision", str(before + 1))
    page.mouse.click(*middle_of(die(page, 7)))
    all_sent(page)
    page.reload()
    assert revision(page) == before + 1


@pytest.mark.parametrize("two_rolls", [spelunking, injuries])
def test_a_die_queued_offline_is_refused_after_an_undo(player, visitor, server, two_rolls):
    two_rolls(first := player(), server)
    act(first, "Rolled 7")
    second = second_phone(first, visitor)
    second.context.set_offline(True)
    press(second, "Rolled 1")
    showing(first, do(first, first.pk, "history.undo", revision=revision(first)))
    act(first, "Rolled 8")  # the question that follows has the number that the second phone saw
    second.context.set_offline(False)
    expect(second.get_by_role("alert")).to_contain_text(re.compile("The question changed.*Rolled 1"))
    expect(die(second, 1)).to_be_visible()


def test_spelunkers_roll_in_the_order_in_which_they_were_ticked(player, server):
    spelunking(page := player(), server, names=("Bram", "Ada"))
    expect(page.locator(".story .prompt")).to_contain_text("Bram")


def test_another_players_injury_waits_behind_the_one_that_is_being_rolled(player, server):
    settle(page := player(), server)
    do(page, page.pk, "showdown.start", monster="Tallow Roller", level="Level 1", practice=True)
    do(page, page.pk, "showdown.effect", do="damage", target="ash", location="legs", amount=9)
    page.goto(f"{page.home}showdowns/1/?as=ash")
    showing(page, do(page, page.pk, "showdown.effect", do="damage", target="briar", location="arms", amount=9))
    expect(page.locator(".question[open] summary")).to_contain_text("Ash")


def test_next_and_depart_ask_before_they_pass_an_unfinished_event(player, server):
    spelunking(page := player(), server)
    do(page, page.pk, "party.tick", survivor="ada", value=True)
    page.agrees = False
    for path, button in (("", "Next: depart"), ("departure/", "Depart with no monster chosen")):
        page.goto(page.home + path)
        page.asked = ""
        press(page, button)
        assert page.asked.startswith("Not finished yet: Spelunking of Death.")
    all_sent(page)
    assert exported(page)["stage"] == "develop"


class TestCrafting:
    @pytest.fixture
    def page(self, player, server):
        page = player()
        settle(page, server, locations=["Bone Smith"], storage={"Monster Bone": 5})
        page.goto(f"{page.home}crafting/")
        return page

    def test_a_double_tap_makes_one_blade(self, page):
        stop_the_clock(page)
        spot = middle_of(page.get_by_role("button", name="Craft Bone Blade"))
        page.mouse.click(*spot)
        told(page, "Crafted Bone Blade.")
        page.mouse.click(*spot)
        all_sent(page)
        assert exported(page)["storage"] == {"Monster Bone": 4, "Bone Blade": 1}

    def test_a_second_tap_while_the_first_waits_is_asked_about(self, page):
        page.context.set_offline(True)
        page.agrees = False
        for _ in range(2):
            press(page, "Craft Bone Blade")
        assert page.asked == "“Craft Bone Blade” is still being saved. Do it twice?"
        page.context.set_offline(False)
        all_sent(page)
        assert exported(page)["storage"] == {"Monster Bone": 4, "Bone Blade": 1}


def test_a_double_tap_founds_one_settlement(player):
    page, sent = player(), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.goto("/settlements/new/")
    page.get_by_role("button", name="Light the lantern").evaluate("""(button) => {
        button.click();
        addEventListener("submit", (event) => sessionStorage.wasStopped = event.defaultPrevented);
        button.click();
    }""")
    page.wait_for_url(re.compile(r"/settlements/\d+/$"))
    assert (len(sent), page.evaluate("sessionStorage.wasStopped")) == (1, "true")


def test_a_reload_makes_no_second_token(player):
    page = player()
    page.goto("/tokens/")
    page.locator("[name=name]").fill("Our bot")
    press(page, "Make a token")
    expect(page.locator("#secret")).to_be_visible()
    page.reload()
    sees(page, "That token has been made")
    expect(page.get_by_role("button", name="Revoke Our bot")).to_have_count(1)


def test_a_rewind_that_a_refusal_offers_asks_first(player, server):
    settle(page := player(), server)
    page.goto(f"{page.home}sheet/")
    page.get_by_label("Settlement name").fill("Mine")
    page.keyboard.press("Enter")
    told(page, "Mine")
    stop_the_clock(page)
    do(page, page.pk, "settlement.name", value="Theirs")
    page.locator("#toasts").get_by_role("button", name="Undo").press("Enter")
    page.agrees = False
    page.get_by_role("button", name="Rewind to before it").press("Enter")
    assert page.asked.startswith("Take back that and everything after it?")
    all_sent(page)
    assert exported(page)["name"] == "Theirs"
    page.agrees = True
    page.get_by_role("button", name="Rewind to before it").press("Enter")
    expect(page.get_by_label("Settlement name")).to_have_value("Ashfall")


def covered(page, controls):
    """The names of these controls that a toast lies over."""
    script = """(controls) => controls.filter((control) => {
        const box = control.getBoundingClientRect();
        return [...document.querySelectorAll(".toast:not(.unseen)")].some((toast) => {
            const {top, bottom, left, right} = toast.getBoundingClientRect();
            return top < box.bottom && box.top < bottom && left < box.right && box.left < right;
        });
    }).map((control) => control.textContent.trim())"""
    return page.locator(controls).evaluate_all(script)


@pytest.fixture(params=[PHONE, LAPTOP])
def short_screen(request, player):
    page = player()
    page.set_viewport_size({"width": request.param, "height": 720})
    return page


def test_a_toast_keeps_clear_of_the_next_die_pad(short_screen, server):
    spelunking(page := short_screen, server)
    act(page, "Rolled 7")
    told(page, "rolled 7")
    stop_the_clock(page)
    # While the event's own Undo is in sight, no toast shows.
    page.get_by_label("Take back the last tap").evaluate("undo => undo.remove()")
    for gap in (400, 150, 70):  # between the pad and the foot of the screen
        scroll = "(pad, gap) => scrollBy(0, pad.getBoundingClientRect().bottom + gap - innerHeight)"
        page.locator(".dice").evaluate(scroll, gap)
        page.screenshot()  # a frame is drawn, and with it the scrolling is announced
        expect(page.locator(".toast")).to_be_in_viewport(ratio=1)
        assert covered(page, ".dice button") == []


def test_a_toast_keeps_clear_of_begin_and_end_turn(short_screen, server):
    settle(page := short_screen, server)
    page.goto(f"{page.home}showdowns/")
    page.locator("#start").get_by_label("Ada").check()
    press(page, "Fight with miniatures")
    told(page, "Showdown:")
    assert covered(page, "#end-turn") == []
    open_table(page, "Practise")
    act(page, "Enter the den")
    act(page, "Rolled 1")
    told(page, "Patrol")
    assert covered(page, "main .primary") == []


def test_a_toast_keeps_clear_of_the_open_menu(player, server):
    settle(page := player(), server, survivors=survivors(Ada={"key": "ada"}))
    page.set_viewport_size({"width": PHONE, "height": 720})
    page.goto(f"{page.home}survivors/ada/")
    act(page, "Speed plus 1")
    expect(page.locator(".toast")).to_be_visible()
    stop_the_clock(page)
    page.locator(".menu summary").click()
    page.screenshot()  # a frame is drawn, and with it the opening is announced
    expect(page.locator(".toast")).to_be_in_viewport(ratio=1)
    assert covered(page, ".menu .rest a") == []


def test_a_printed_cards_move_is_answered_in_view_on_the_board_page(player, server):
    page = player()
    page.set_viewport_size({"width": PHONE, "height": 720})
    settle(page, server)
    do(page, page.pk, "showdown.start", monster="Dung Beetle Knight", on_board=True, practice=True)
    do(page, page.pk, "showdown.end_turn")
    page.goto(f"{page.home}showdowns/1/?as=monster")
    page.locator("#target").get_by_label("Ash").check()
    page.locator("#move [name=way]").select_option("forward")
    page.locator("#move [name=amount]").fill("1")
    page.locator("#move").evaluate("form => form.scrollIntoView({block: 'center'})")
    act(page, "Move", "#move")
    expect(page.locator(".toast:not(.unseen)").get_by_text("moves")).to_be_in_viewport(ratio=1)


def test_a_maladum_characters_target_stays_after_an_attack(player):
    page = player()
    open_table(page, "Our example")
    act(page, "Begin round 1")
    act(page, "", "#now")
    [target] = page.get_by_label("Target").select_option(index=1)
    page.locator("#now [name=hits]").fill("0")
    press(page, "Attack")
    act(page, "Do it anyway")  # it is out of range
    expect(page.get_by_label("Target")).to_have_value(target)
