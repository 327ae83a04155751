"""Walks through the product with long names. Each yields the name of every state that it leaves on the page."""

import json
from urllib.parse import urlencode

from tests.browser.gestures import act
from tests.group import campaign, survivors

LONG = "Wolfeschlegelsteinhausenbergerdorff-the-Unpronounceable <b>of</b> the Far Dark"
PARTY = ["long", "ada", "bram", "cyra"]
SETTLEMENT_PAGES = [
    *("", "timeline/", "sheet/", "sheet/expansions/?add=Gorm", "sheet/paper/", "storage/", "calcification/"),
    *("survivors/", "survivors/add/", "survivors/family/", "survivors/long/", "survivors/long/grid/?slot=0"),
    *("develop/", "develop/endeavor/?card=Lantern Hoard&name=Innovate", "crafting/", "crafting/make/?card=Bone Axe"),
    *("departure/", "chronicle/", "reference/", "showdowns/record/", "own-cards/", "files/"),
]


def long_campaign():
    hero = {"key": "long", "name": LONG, "gear": ["Zanbato", LONG], "disorders": [LONG], "survival": 2}
    others = survivors(Ada={"gear": ["Bone Dagger", "Rawhide Vest"], "weapon_type": "dagger"})
    return campaign(
        name=LONG,
        survivors=[hero, *({"key": each["name"].lower()} | each for each in others)],
        storage={LONG: 1, "Monster Bone": 3, "Monster Organ": 1, "Cloth": 1},
        locations=["Lantern Hoard", "Bone Smith"],
        buried=["Zanbato"],
        timeline=[{"year": 10, "event": LONG}, {"year": 12, "event": "Black Harvest", "rank": 1}],
    )


def visit(page, *addresses):
    for address in addresses:
        page.goto(address)
        yield address


def do(page, pk, command, **arguments):
    """Performs a command behind the page's back, as another phone would."""
    csrf = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    headers = {"X-CSRFToken": csrf, "Content-Type": "application/x-www-form-urlencoded"}
    reply = page.request.post(f"/groups/{pk}/do/{command}", data=urlencode(arguments, doseq=True), headers=headers)
    assert reply.ok, reply.text()


def open_table(page, name):
    page.goto("/scenarios/")
    page.get_by_role("button", name=name).click()
    page.wait_for_url("**/play/")
    return page.url.removesuffix("play/") + "rules/"


def signed_out(page, server):
    page.context.clear_cookies()
    yield from visit(page, "/", "/sign-in/", "/sign-up/", "/password/reset/", "/nowhere/")


def a_settlement(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    yield from visit(page, *(f"/settlements/{pk}/{each}" for each in SETTLEMENT_PAGES))
    yield from visit(page, f"/groups/{pk}/history/", f"/groups/{pk}/members/", "/", "/settlements/new/", "/password/")
    do(page, pk, "story.play", event="Spelunking of Death", anyway=True)
    page.goto(f"/settlements/{pk}/")
    yield "an event in play"


def files_and_tokens(page, server):
    yield from visit(page, "/import/")
    file = {"name": "campaign.json", "mimeType": "application/json", "buffer": json.dumps(long_campaign()).encode()}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="See what is in it").click()
    yield "an import's preview"
    page.locator("main .primary").first.click()
    page.goto(f"{page.url}own-cards/")
    page.get_by_role("link", name="Open").first.click()
    yield "an own card"
    page.goto("/tokens/")
    page.locator("[name=name]").fill(LONG)
    page.get_by_role("button", name="Make a token").click()
    yield "a new token"


def with_miniatures(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    home, fight = f"/settlements/{pk}/", f"/settlements/{pk}/showdowns/1/"
    yield from visit(page, f"{home}showdowns/")
    for key in PARTY:
        do(page, pk, "party.tick", survivor=key, value=True)
    do(page, pk, "hunt.choose", monster="Dung Beetle Knight", level="Level 2")
    do(page, pk, "phase.depart", anyway=True)
    page.goto(home)
    yield "the hunt"
    do(page, pk, "showdown.start")
    do(page, pk, "showdown.end_turn")
    yield from visit(page, fight, f"{fight}?as=monster", f"{fight}?as=long")
    do(page, pk, "showdown.effect", do="damage", target="long", location="legs", amount=3)
    page.reload()
    yield "a severe injury"
    do(page, pk, "showdown.abandon")
    do(page, pk, "showdown.declare", outcome="victory")
    page.goto(fight)
    yield "the aftermath"


def on_the_board(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    fight = f"/settlements/{pk}/showdowns/1/"
    do(page, pk, "showdown.start", monster="Tallow Roller", level="Level 1", on_board=True, practice=True)
    page.goto(fight)
    yield "set-up on the board"
    act(page, "Begin the showdown")
    yield "a question on the board"
    yield from visit(page, f"{fight}?as=ash", f"{fight}log/")


def scenarios(page, server):
    open_table(page, "Practise")
    yield "Aya's start"
    act(page, "Enter the den")
    act(page, "Rolled 1")
    yield "Aya's turn"
    open_table(page, "Muster the armies")
    for side, name in {"attacker": LONG[:40], "defender": "Guards"}.items():
        for field, value in {"name": name, "move": "10", "cost": "50"}.items():
            page.locator(f"#type-{side} [name={field}]").fill(value)
        act(page, "Add the type", f"#{side}")
        act(page, "Take ", f"#{side}")
    yield "the muster"
    act(page, "Both armies are ready")
    yield "the meadow"
    rules = open_table(page, "Our example")
    yield "an encounter's layout"
    act(page, "Begin round 1")
    yield "an encounter's round"
    yield from visit(page, rules, "/scenarios/")


def the_admin(page, server):
    server.manage("make_admin", page.username)
    yield from visit(page, "/admin/", "/admin/campaigns/cardset/")


TOURS = [signed_out, a_settlement, files_and_tokens, with_miniatures, on_the_board, scenarios, the_admin]
