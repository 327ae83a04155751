import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.gestures import act, acting, press, showing
from tests.browser.tours import do
from tests.group import PARTY, campaign, survivors


def two_players(server, player, **changes):
    """A phone and a laptop at one settlement."""
    phone, laptop = player(has_touch=True, is_mobile=True), player(LAPTOP)
    pk = server.import_campaign(campaign(**changes), phone.username)
    phone.goto(f"/groups/{pk}/members/")
    phone.locator("[data-do$='group.invite']").first.click()
    laptop.goto(phone.locator(".share input").first.input_value())
    laptop.locator("main form button").first.click()
    laptop.wait_for_url(f"**/settlements/{pk}/")
    return phone, laptop, f"/settlements/{pk}/"


def open_view(page, name):
    tab = page.locator("#tabs").get_by_role("link", name=name)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "page")


def unfold(page, name):
    link = page.locator("#folds").get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "true")


def spot(page, piece):
    return [int(number) for number in page.locator(f'[data-piece="{piece}"]').get_attribute("data-spot").split()[:2]]


def point(page, column, row):
    page.locator(".board-window").evaluate("board => board.scrollIntoView({block: 'start'})")
    box = page.locator(".board .floor").bounding_box()
    return box["x"] + (column - 0.5) * box["width"] / 22, box["y"] + (row - 0.5) * box["height"] / 16


def walk_by_touch(page, survivor, column, row):
    page.touchscreen.tap(*point(page, column, row))
    acting(page, page.locator("[data-board-confirm]").tap)


def walk_by_keyboard(page, survivor, column, row):
    page.get_by_role("button", name=f"{survivor}: move").click()
    page.mouse.move(0, 0)
    east, south = (to - now for to, now in zip((column, row), spot(page, survivor.lower()), strict=True))
    for key in ["ArrowRight"] * east + ["ArrowLeft"] * -east + ["ArrowDown"] * south + ["ArrowUp"] * -south:
        page.keyboard.press(key)
    acting(page, lambda: page.keyboard.press("Enter"))


def answer_everything(page):
    """Every die shows its highest face, and every other question takes its last answer."""
    answer = """(question) => {
        const pad = question.querySelector("[data-dice]");
        if (!pad) return [...question.querySelectorAll(".answers button")].at(-1).click();
        const highest = [...pad.querySelectorAll("[data-face]")].at(-1);
        for (let die = 0; die < pad.dataset.dice; die++) highest.click();
    }"""
    while page.locator(".question").count():
        acting(page, lambda: page.locator(".question").evaluate(answer))


def take_an_act(page, survivor, walk, weapon="Practice"):
    open_view(page, survivor)
    attack = page.get_by_role("button", name=f"{survivor}: attack with {weapon}")
    legal = page.locator(".shade.legal[data-shown]")
    if attack.count() and "unready" in attack.get_attribute("class") and legal.count():
        runs = [[int(n) // 20 for n in run] for run in re.findall(r"M(\d+) (\d+)h(\d+)", legal.get_attribute("d"))]
        spaces = [(first + along, row) for first, row, length in runs for along in range(length)]
        column, row = spot(page, "monster")
        nearest = min(spaces, key=lambda at: abs(at[0] - column - 0.5) + abs(at[1] - row - 0.5))
        walk(page, survivor, *nearest)
        assert tuple(spot(page, survivor.lower())) == nearest
    if attack.count() and "unready" not in attack.get_attribute("class"):
        acting(page, attack.click)
        answer_everything(page)


@pytest.mark.slow
def test_two_players_beat_the_practice_monster_on_the_board(server, player):
    phone, laptop, home = two_players(server, player)
    phone.goto(f"{home}showdowns/")
    phone.get_by_role("button", name="Practise at level 1").click()
    laptop.locator("#showdown-under-way").click()

    # Dragging with a mouse and tapping twice both place a piece, and each shows on the other screen.
    laptop.mouse.move(*point(laptop, 9, 14))
    laptop.mouse.down()
    laptop.mouse.move(*point(laptop, 10, 12), steps=2)
    acting(laptop, laptop.mouse.up)
    expect(phone.locator('[data-piece="ash"]')).to_have_attribute("data-spot", "10 12 1 1")
    for space in [(15, 14), (14, 12), (14, 12)]:
        phone.touchscreen.tap(*point(phone, *space))
    expect(laptop.locator('[data-piece="dusk"]')).to_have_attribute("data-spot", "14 12 1 1")

    players = [(phone, "Ash", walk_by_touch), (phone, "Cinder", walk_by_touch)]
    players += [(laptop, "Briar", walk_by_keyboard), (laptop, "Dusk", walk_by_keyboard)]
    last = laptop
    while not last.locator("#aftermath").count():
        acting(last, last.locator("#end-turn").click)
        answer_everything(last)
        for page, survivor, walk in players:
            showing(page, last.locator("#page").get_attribute("data-revision"))
            take_an_act(last := page, survivor, walk)

    for page in (phone, laptop):
        expect(page.locator("#aftermath h2")).to_have_text("Victory")
    phone.get_by_role("button", name="Finish the practice").click()
    expect(laptop.locator("#result")).to_have_text("Victory")
    laptop.get_by_role("link", name="First").click()
    expect(laptop.locator('[data-piece="ash"]')).to_have_attribute("data-spot", "9 14 1 1")


@pytest.mark.slow
def test_a_level_2_knight_with_miniatures_from_departure_to_spelunking(server, player):
    ada = {"gear": ["Zanbato", "Rawhide Vest"], "weapon_type": "grand weapon"}
    phone, laptop, home = two_players(server, player, survivors=survivors(Ada=ada))
    laptop.get_by_role("link", name="Departure").first.click()
    for name in PARTY:
        acting(laptop, laptop.locator("#who").get_by_label(name).click)
    act(laptop, "Dung Beetle Knight, Level 2")
    laptop.get_by_role("button", name="Depart to face").click()
    laptop.get_by_role("button", name="Fight with miniatures").click()
    expect(laptop.locator("#wounds-left")).to_have_text("15")
    phone.goto(home)
    phone.locator("#showdown-under-way").click()
    open_view(phone, "Ada")

    act(laptop, "Begin the showdown")
    act(phone, "Dodge")
    phone.locator("#per-hit").get_by_label("3").check()
    act(phone, "Hit Ada: legs")
    act(phone, "Rolled 8")  # a broken leg
    act(phone, "That is all")  # nobody stands beside her
    expect(laptop.locator("#party")).to_contain_text("bleeding 1")
    act(laptop, "End the monster’s turn")
    act(laptop, "Encourage Ada")
    for _ in range(15):
        phone.get_by_role("button", name="Ada: wound with Zanbato").dispatch_event("click")
    expect(laptop.locator("#aftermath")).to_contain_text("+1 weapon proficiency")

    # Both press while the Wi-Fi is down, so both requests leave when it is back.
    for page in (phone, laptop):
        page.context.set_offline(True)
        page.get_by_role("button", name="Apply the aftermath").click()
    with phone.expect_response("**/showdown.finish") as one, laptop.expect_response("**/showdown.finish") as other:
        for page in (phone, laptop):
            page.context.set_offline(False)
    assert sorted([one.value.status, other.value.status]) == [200, 409]

    for page in (phone, laptop):
        expect(page).to_have_url(home)
    for _ in ("basic", "Dung Beetle Knight"):
        act(phone, "Draw for me")
    act(phone, "Play Spelunking of Death")
    expect(laptop.locator(".story.lit h2")).to_have_text("Spelunking of Death")
    file = phone.request.get(f"{home}files/campaign.json").json()
    assert (sum(file["storage"].values()), file["storage"]["Scell"], len(file["defeated"])) == (7 + 6 + 3 + 1, 1, 1)
    hero = file["survivors"][0]
    assert (hero["hunt_xp"], hero["weapon_proficiency"], hero["movement"], hero["survival"]) == (4, 1, 4, 0)


def set_up(page, pk, monster, level, way):
    page.goto(f"/settlements/{pk}/showdowns/")
    page.locator("#set-up").get_by_label("Monster").select_option(monster)
    expect(page).to_have_url(re.compile("monster="))
    page.locator("#start").get_by_label(level).check()
    for name in PARTY:
        page.locator("#start").get_by_label(name).check()
    press(page, way)
    expect(page.locator("#turn")).to_have_text("Set-up")


def use_our_cards_and_dice(page):
    act(page, "Miniatures and our cards")
    open_view(page, "Monster")
    act(page, "Nothing", "#habits")


def number(page, counter):
    return page.locator(f'.counter[aria-label="{counter}"] b').first


@pytest.mark.slow
def test_full_rawhide_and_monster_grease_against_the_butcher_with_the_sheet_agreeing(server, player):
    rawhide = [f"Rawhide {piece}" for piece in ("Headband", "Pants", "Boots", "Vest", "Gloves")]  # the vest is linked
    ada = {"gear": [*rawhide, "Monster Grease"], "insanity": 2}
    due = [{"year": 10, "kind": "nemesis", "event": "Butcher"}]
    fight, sheet, home = two_players(server, player, survivors=survivors(Ada=ada), timeline=due)
    set_up(fight, home.split("/")[2], "Butcher", "Level 1", "Fight with miniatures")
    use_our_cards_and_dice(fight)
    open_view(fight, "Ada")
    unfold(fight, "Cards")
    sheet.goto(fight.get_by_role("link", name="the sheet").get_attribute("href"))
    open_view(fight, "Ada")

    def both_show(**counters):
        for page in (fight, sheet):
            for name, value in counters.items():
                expect(number(page, name)).to_have_text(str(value))

    both_show(Survival=3, Insanity=2)  # the gloves and the boots give 1 survival each on departing
    unfold(fight, "Armor")
    for location in ("head", "arms", "body", "waist", "legs"):
        expect(fight.locator(f"#location-{location} .counter b")).to_have_text("2")  # the piece and the set
    open_view(fight, "Ada")
    evasion = fight.locator(".vitals .total")
    expect(evasion.locator("b")).to_have_text("2")
    expect(evasion).to_have_attribute("title", re.compile("Rawhide Vest.*Monster Grease"))

    act(fight, "Begin the showdown")
    act(fight, "End the survivors’ turn")
    act(fight, "Continue")  # a Fast Target has its hit locations shuffled
    act(fight, "Hack", ".question", exact=True)
    act(fight, "Ada", ".question", exact=True)
    expect(fight.locator(".question")).to_contain_text("attacks Ada: 6+ to hit")  # 4+, and her evasion
    roll(fight, 6, 5)
    roll(fight, "arms")
    act(fight, "Dodge the arms hit")
    both_show(Survival=2)
    roll(fight, 6)  # the set gives it back
    both_show(Survival=3)

    act(sheet, "Insanity plus 1")
    both_show(Insanity=3)
    unfold(fight, "Tokens")
    act(fight, "Bleeding plus 1")
    both_show(Bleeding=1)


def roll(page, *faces):
    """Returns the number of taps."""
    *first, last = (
        page.locator(".question").get_by_role("button", name=f"Rolled {face}", exact=True) for face in faces
    )
    for die in first:
        die.click()
    acting(page, last.click)
    return len(faces)


@pytest.mark.slow
def test_the_prologue_on_the_board_with_no_box(server, player):
    page = player(LAPTOP)
    stones = {name: {"key": name.lower(), "gear": ["Founding Stone", "Cloth"], "hunt_xp": 0} for name in PARTY}
    pk = server.import_campaign(campaign(year=0, survivors=survivors(**stones)[:4]), page.username)
    set_up(page, pk, "White Lion", "Prologue", "Fight on the board")
    act(page, "Begin the showdown")
    expect(page.locator("#recent")).to_contain_text("Claw")
    while not page.locator("#aftermath").count():
        answer_everything(page)
        for survivor in PARTY:
            take_an_act(page, survivor, walk_by_keyboard, "Founding Stone")
        if page.locator("#end-turn").count():
            acting(page, page.locator("#end-turn").click)
    expect(page.locator("#aftermath h2")).to_have_text("Victory")
    press(page, "Apply the aftermath")
    expect(page).to_have_url(f"/settlements/{pk}/")


@pytest.mark.slow
def test_a_level_1_lion_with_real_cards_and_dice_through_to_its_rewards(server, player):
    page = player(has_touch=True, is_mobile=True)
    party = survivors(**{name: {"gear": ["Bone Blade"], "strength": 2} for name in PARTY})
    pk = server.import_campaign(campaign(survivors=party), page.username)
    set_up(page, pk, "White Lion", "Level 1", "Fight with miniatures")
    use_our_cards_and_dice(page)
    act(page, "Begin the showdown")

    act(page, "Claw", ".question", exact=True)
    act(page, "Bram", ".question", exact=True)
    taps = 2 + roll(page, 7, 3) + roll(page, "arms", "legs")
    act(page, "Take the damage")
    expect(page.locator("#turn")).to_contain_text("Survivors’ turn")
    assert taps + 1 == 7

    # None of these reacts to a wound. The deck holds 10 cards, so the 11th wound kills.
    parts = ("Back", "Chest", "Ear", "Elbow", "Femur", "Heel", "Knee", "Maw", "Paw", "Temple", "Tricep")
    for wounds, (part, survivor) in enumerate(zip(parts, cycle(PARTY))):
        if wounds in (4, 8):
            act(page, "End the survivors’ turn")
            act(page, "Grasp" if wounds == 4 else "Power Swat", ".question", exact=True)
            act(page, "Nobody", ".question")
        open_view(page, survivor)
        act(page, f"{survivor}: attack with Bone Blade")
        roll(page, 9, 1)
        act(page, f"Beast's {part}", ".question", exact=True)
        roll(page, 9)
    press(page, "Apply the aftermath")
    for _ in ("basic", "White Lion"):
        act(page, "Draw for me")
    file = page.request.get(f"/settlements/{pk}/files/campaign.json").json()
    assert (sum(file["storage"].values()), len(file["defeated"])) == (4 + 4, 1)


def test_a_card_of_the_knight_is_typed_once_and_then_repeated_in_a_tap(server, player):
    page = player()
    pk = server.import_campaign(campaign(), page.username)
    do(page, pk, "showdown.start", monster="Dung Beetle Knight", level="1", practice=True)
    do(page, pk, "showdown.end_turn")
    page.goto(f"/settlements/{pk}/showdowns/1/")

    def draw_smash_shot_at(target):
        page.get_by_text("Which card is it?").click()
        act(page, "Smash Shot")
        page.locator("#target").get_by_label(target).check()

    draw_smash_shot_at("Ash")
    for field, value in {"Speed": "1", "Accuracy": "7"}.items():
        page.locator("#attack").get_by_label(field).fill(value)
    act(page, "Attack", "#attack")
    answer_everything(page)
    for _ in ("monster", "survivors"):
        acting(page, page.locator("#end-turn").click)

    draw_smash_shot_at("Briar")
    expect(page.locator("#attack").get_by_label("Accuracy")).to_have_value("7")
    act(page, "The same again")
    expect(page.locator("#fight")).to_contain_text("attacks Briar: 7+ to hit")


def test_the_shared_screen_records_a_hit_in_one_tap(server, player):
    page = player(LAPTOP)
    pk = server.import_campaign(campaign(survivors=survivors(Ada={"gear": ["Rawhide Vest"]})), page.username)
    page.goto(f"/settlements/{pk}/showdowns/")
    page.locator("#start").get_by_label("Ada").check()
    page.get_by_label("Only practice").check()
    press(page, "Fight with miniatures")
    act(page, "Begin the showdown")
    act(page, "Hit Ada: body")  # the vest's one point of armor takes it
    expect(page.get_by_role("button", name="Hit Ada: body 0", exact=True)).to_be_visible()
    page.locator("#per-hit").get_by_label("2").check()
    act(page, "Hit Ada: legs")
    expect(page.get_by_role("button", name="Hit Ada: legs 0 light injury heavy injury")).to_be_visible()


def test_a_question_leaves_the_board_in_sight_and_dice_can_be_typed(server, player):
    page = player(has_touch=True)
    page.set_viewport_size({"width": 390, "height": 700})
    pk = server.import_campaign(campaign(), page.username)
    do(page, pk, "showdown.start", monster="Dung Beetle Knight", on_board=True, practice=True)
    do(page, pk, "showdown.end_turn")
    page.goto(f"/settlements/{pk}/showdowns/1/")
    unfold(page, "Play a card")
    page.locator("#target").get_by_label("Ash").check()
    act(page, "Roll", "#roll-ball")

    expect(page.locator(".question")).to_be_focused()
    board, question = (page.locator(each).bounding_box() for each in (".board-window", ".question"))
    assert 0 <= board["y"] < board["y"] + board["height"] <= question["y"]
    acting(page, lambda: page.keyboard.press("0"))
    expect(page.locator("#recent .die").first).to_have_text("10")
    expect(page.locator(".board-window")).to_be_focused()
    bar, board = (page.locator(each).bounding_box() for each in (".turn-bar", ".board-window"))
    assert round(bar["y"] + bar["height"]) <= round(board["y"])

    page.locator("#recent").scroll_into_view_if_needed()
    for always_in_sight in ("#wounds-left", "#end-turn"):
        expect(page.locator(always_in_sight)).to_be_in_viewport(ratio=1)
