"""Each scenario, played to its end in a browser."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from showdowns.scenarios.aya.rules import antelope, turn
from showdowns.scenarios.aya.rules.den import OUR_DEN
from showdowns.scenarios.aya.rules.winnable import winning_game
from tests.browser.conftest import LAPTOP
from tests.browser.gestures import act, acting
from tests.group import campaign, survivors

# Many of these buttons begin alike.
press = partial(act, exact=True)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True).filter(visible=True)


def fill(page, form, **values):
    for name, value in values.items():
        page.locator(f"{form} [name={name}]").fill(str(value))


def point_at(page, column, row):
    svg = page.locator(".board svg")
    svg.evaluate("svg => svg.scrollIntoView({block: 'center'})")
    x, y = svg.evaluate(
        "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y] }",
        [column * 20 + 10, row * 20 + 10],
    )
    page.mouse.click(x, y)


def choose(page, column, row):
    acting(page, lambda: point_at(page, column, row))


def open_table(page, name):
    page.goto("/")
    page.get_by_role("link", name="Scenarios").click()
    button(page, name).click()
    page.wait_for_url("**/play/")


@pytest.mark.slow
def test_aya_wins_and_next_year_her_visit_leaves_two_weapons_that_pair(player, server):
    page = player(LAPTOP)
    pk = server.import_campaign(campaign(survivors=survivors(Ada={"key": "ada"}, Hob={"key": "hob"})), page.username)
    page.goto(f"/settlements/{pk}/")
    page.get_by_role("link", name="Showdowns").filter(visible=True).click()
    page.get_by_role("link", name="Aya’s challenge").click()
    press(page, "Use this year’s try")
    for command in winning_game(OUR_DEN):
        match command:
            case antelope.Patrol(roll=roll):
                press(page, f"Rolled {roll}")
            case turn.MoveAya(to=to, dash=False):
                choose(page, *to)
            case _:
                assert command == turn.EndTurn()
                press(page, "End turn")
    expect(page.locator("#now")).to_contain_text("She visits in lantern year 11")

    hunt = {"monster": "White Lion", "level": 1, "outcome": "defeat", "party": "hob"}
    csrf = {"X-CSRFToken": page.locator("body").get_attribute("data-csrf")}
    assert page.request.post(f"/groups/{pk}/do/showdown.record", form=hunt | {"anyway": 1}, headers=csrf).ok
    page.get_by_role("link", name="Now", exact=True).click()
    press(page, "Rolled 1")
    press(page, "Next: timeline")
    expect(page.locator("#year")).to_have_text("11")
    expect(page.locator("#phase")).to_contain_text("Settlement event: Aya's Visit")
    expect(button(page, "Draw the settlement event")).to_have_count(0)
    press(page, "Play Aya's Visit")
    page.goto(f"/settlements/{pk}/survivors/ada/grid/")
    press(page, "Take Aya's Sword")
    press(page, "Take Aya's Spear")
    expect(page.locator("#weapons li", has_text="paired with Aya's Spear").locator("b")).to_have_text(["4", "7+", "3"])


def test_in_practice_aya_uses_all_her_gear_sees_the_chances_and_is_caught(player):
    page = player()
    open_table(page, "Practise")
    press(page, "Enter the den")
    press(page, "Rolled 1")
    expect(page.locator(".board-window")).to_be_focused()
    page.get_by_role("link", name="Show the chances").click()
    expect(page.locator(".chance[data-spot='3 14 1 1']")).to_have_text("0")
    button(page, "End turn").click()
    expect(page.get_by_role("alert")).to_contain_text("Hyperactive")
    choose(page, 3, 14)
    press(page, "Use the sword")
    press(page, "End turn")
    press(page, "Rolled 8")
    press(page, "M5: she stays unseen")
    choose(page, 4, 14)
    button(page, "Hurl the spear").click()
    choose(page, 8, 14)
    press(page, "Put out the lantern")
    press(page, "End turn")
    expect(page.locator("#log")).to_contain_text("follows the clatter of the spear")
    button(page, "Dash with her survival").click()
    choose(page, 6, 13)
    press(page, "End turn")
    expect(page.locator("#now")).to_contain_text("The Antelope caught Aya")
    press(page, "Undo last move")
    expect(page.locator("#now")).to_contain_text("Aya’s turn")


@pytest.mark.slow
def test_two_players_take_rescue_the_damsel_from_muster_to_victory(player):
    attacker, defender = player(LAPTOP), player()
    open_table(attacker, "Muster the armies")
    table = attacker.url
    attacker.get_by_role("link", name="Group").click()
    press(attacker, "Invite players")
    defender.goto(attacker.locator(".share input").input_value())
    defender.get_by_role("button", name=re.compile("Join")).click()
    attacker.goto(table)

    for page, side, name, move in [
        (attacker, "attacker", "Riders", 12),
        (attacker, "attacker", "Runners", 6),
        (defender, "defender", "Guards", 4),
    ]:
        fill(page, f"#type-{side}", name=name, move=move, cost=50)
        press(page, "Add the type", f"#{side}")
        expect(button(defender, f"Take {name}")).to_be_visible()
    button(attacker, "Take Runners").click()
    expect(attacker.get_by_role("alert")).to_contain_text("fastest types first")
    button(attacker, "Close").click()
    press(attacker, "Take Riders")
    expect(defender.locator("#unit-1")).to_be_visible()
    for stands in (4, 2):
        defender.get_by_label("Stands of Guards").fill(str(stands))
        press(defender, "Take Guards")
    defender.locator("#unit-3 summary").click()
    fill(defender, "#equip-3", name="Sacrifice", cost=25)
    press(defender, "Equip")
    expect(attacker.locator("#defender .stats")).to_contain_text("13 of 120")
    press(defender, "Both armies are ready")

    for name, quarter in [("Wood", "1"), ("Hill", "2"), ("Marsh", "4")]:
        defender.get_by_label("D6 for the quarter").select_option(quarter)
        fill(defender, "#new-terrain", name=name, width=15, depth=10)
        press(defender, "Place the piece")
    expect(attacker.locator("#terrain")).to_contain_text("26.0%")
    press(attacker, "Rolled 1: north")

    point_at(attacker, 24, 9)
    expect(attacker.get_by_role("alert")).to_contain_text("within 6″ of her edge")
    choose(attacker, 24, 6)
    expect(defender.locator(".board .unit")).to_have_count(1)
    choose(defender, 28, 20)
    press(defender, "Begin the battle")
    press(defender, "Rolled 4")
    button(defender, "Bring in Guards").click()
    choose(defender, 12, 30)
    expect(attacker.locator("#log")).to_contain_text("Guards arrives on the south edge")
    point_at(attacker, 24, 6)
    choose(attacker, 24, 17)
    press(attacker, "End turn 1")
    press(attacker, "End turn 2")
    expect(defender.locator("#now")).to_contain_text("The attacker wins")


@pytest.mark.slow
def test_a_maladum_encounter_is_laid_out_and_fought_to_its_end(player):
    page = player()
    open_table(page, "Empty grid")
    for name, side, keywords, square in [
        ("Scout", "adventurers", ["Malacytic Conduit"], (2, 2)),
        ("Ogre", "beasts", ["Reactive"], (7, 2)),
    ]:
        fill(page, "#new-character", name=name, health=4, armour=1, move=4)
        page.locator("#new-character [name=side]").select_option(side)
        for keyword in keywords:
            page.locator("#new-character").get_by_label(keyword).check()
        press(page, "Keep this character")
        button(page, f"Add {name} to the grid").click()
        choose(page, *square)
    button(page, "Wall").click()
    choose(page, 4, 5)
    page.locator("#figure-1 summary").click()
    fill(page, "#give-1", name="Snare")
    page.locator("#give-1").get_by_label("Trap").check()
    press(page, "Carry")
    press(page, "Begin round 1")

    press(page, "Scout")
    expect(page.locator("#standing")).to_contain_text("Dread 1")
    button(page, "Set Snare").click()
    choose(page, 3, 2)
    press(page, "End turn")
    press(page, "Ogre")
    choose(page, 4, 2)
    expect(page.locator("#now")).to_contain_text("Snare is triggered")
    fill(page, "#now", hits=3)
    press(page, "Resolve")
    press(page, "End turn")
    expect(page.locator("#log")).to_contain_text("Snare is face up again")

    press(page, "Begin round 2")
    press(page, "Scout")
    choose(page, 3, 3)
    expect(page.locator("#now")).to_contain_text("Reactive attack")
    fill(page, "#now", hits=2)
    press(page, "Resolve")
    fill(page, "#now", hits=3)
    press(page, "Attack")
    expect(page.locator("#now")).to_contain_text("The adventurers win")


def test_the_map_editor_refuses_a_walled_in_necklace_and_saves_the_mended_map(player, server):
    page = player(LAPTOP)
    server.manage("make_admin", page.username)
    page.goto("/admin/showdowns/denmap/add/")
    page.get_by_label("Name").fill("Mended")
    page.get_by_label("Stone Column", exact=True).check()
    page.get_by_title("(18, 2)").click()
    button(page, "Save").click()
    expect(page.locator(".errorlist")).to_contain_text("terrain closes every way")
    page.get_by_label("Erase").check()
    page.get_by_title("(18, 3) Stone Column").click()
    button(page, "Save").click()
    expect(page.locator(".messagelist")).to_contain_text("was added")
    open_table(page, "Practise")
    page.get_by_label("Map").select_option("Mended")
    press(page, "Enter the den")
    expect(page.locator("main")).to_contain_text("The map is Mended.")
