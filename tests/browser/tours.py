"""Walks through the product with long names. Each yields the name of every state that it leaves on the page."""

import json
import re
from contextlib import closing
from functools import partial
from urllib.parse import urlencode

from django.template.loader import render_to_string

from tests.browser.gestures import act, press
from tests.group import campaign, survivors
from tests.server import PASSWORD

LONG = "Wolfeschlegelsteinhausenbergerdorff-the-Unpronounceable <b>of</b> the Far Dark"
PARTY = ["long", "ada", "bram", "cyra"]
SETTLEMENT_PAGES = [
    *("", "timeline/", "sheet/", "sheet/expansions/?add=Gorm", "sheet/paper/", "storage/", "calcification/"),
    *("survivors/", "survivors/add/", "survivors/family/", "survivors/long/", "survivors/long/grid/?slot=0"),
    *(
        "develop/?by_hand",
        "develop/endeavor/?card=Lantern Hoard&name=Innovate",
        "crafting/",
        "crafting/make/?card=Bone Axe",
    ),
    "crafting/?q=bone&for=long",
    *("departure/", "chronicle/", "reference/", "showdowns/record/", "own-cards/", "files/"),
    *("own-cards/pack/", "own-cards/edit/?name=Bone Axe", "own-cards/edit/?name=Dung Beetle Knight"),
    *("own-cards/edit/?name=Intimacy", "own-cards/edit/?name=Plague&at=steps/2/steps/0"),
]

EMPTY_PAGES = [
    *("timeline", "sheet", "storage", "calcification", "survivors", "survivors/family", "develop", "crafting"),
    *("departure", "chronicle", "showdowns", "own-cards"),
]


def long_campaign():
    hero = {"key": "long", "name": LONG, "gear": ["Zanbato", LONG], "disorders": [LONG], "survival": 2}
    others = survivors(Ada={"gear": ["Bone Dagger", "Rawhide Vest"], "weapon_type": "dagger"})
    return campaign(
        name=LONG,
        survivors=[hero, *({"key": each["name"].lower()} | each for each in others)],
        storage={LONG: 1, "Monster Bone": 3, "Monster Organ": 1, "Cloth": 1},
        locations=["Lantern Hoard", "Bone Smith"],
        goals=["Rawhide Armor", LONG],
        buried=["Zanbato"],
        timeline=[{"year": 10, "event": LONG}, {"year": 12, "event": "Black Harvest", "rank": 1}],
    )


def visit(page, *addresses):
    for address in addresses:
        page.goto(address)
        yield address


def do(page, pk, command, **arguments):
    """Performs a command behind the page's back, as another phone would, and returns its revision."""
    csrf = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    headers = {"X-CSRFToken": csrf, "Content-Type": "application/x-www-form-urlencoded"}
    reply = page.request.post(f"/groups/{pk}/do/{command}", data=urlencode(arguments, doseq=True), headers=headers)
    assert reply.ok, reply.text()
    return reply.json()["revision"]


def answer_with(html, route, request):
    route.fulfill(body=html, content_type="text/html")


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
    do(page, pk, "story.play", event="Hands of Heat")
    page.goto(f"/settlements/{pk}/")
    yield "an event in play"
    page.goto(f"/settlements/{pk}/?hand")
    yield "the quick hand"
    do(page, pk, "story.play", event="Hunt Event")
    page.goto(f"/settlements/{pk}/")
    yield "a roll of two dice"


def files_and_tokens(page, server):
    yield from visit(page, "/import/")
    file = {"name": "campaign.json", "mimeType": "application/json", "buffer": json.dumps(long_campaign()).encode()}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="See what is in it").click()
    yield "an import's preview"
    page.locator("main .primary").first.click()
    page.wait_for_url("**/settlements/*/")
    page.goto(f"{page.url}own-cards/")
    page.get_by_role("link", name="Edit").first.click()
    yield "an own card in the editor"
    page.get_by_role("link", name="Match it").click()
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
    yield from visit(page, fight, f"{fight}?as=monster", f"{fight}?as=long", f"{home}screen/")
    yield from visit(page, *(f"{fight}?as=long&open={fold}" for fold in ("armor", "tokens", "cards", "correct")))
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


def a_new_settlement(page, server):
    yield from visit(page, "/", "/scenarios/", "/tokens/", "/settlements/new/?paper")
    press(page, "Next: the year and the story")
    page.wait_for_url("**/paper/")
    yield "copying from paper"
    page.goto("/settlements/new/")
    press(page, "Light the lantern")
    page.wait_for_url(re.compile(r"/settlements/\d+/$"))
    home, pk = page.url, page.url.split("/")[-2]
    yield "the first story"
    yield from visit(page, *(f"{home}{each}/" for each in EMPTY_PAGES), f"/groups/{pk}/history/")


def another_campaign(page, server):
    ada = {"key": "ada", "name": LONG, "fields": {"Philosophy": "Lanternism", "Dragon traits": ["Scar"]}}
    file = {"name": "Starfall", "campaign": "People of the Stars", "variants": ["Arc Survivors"], "survivors": [ada]}
    home = f"/settlements/{server.import_campaign(file, page.username)}/"
    yield from visit(page, f"{home}sheet/", f"{home}survivors/ada/", f"{home}files/print/survivors/")


def a_lantern_year(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    home = f"/settlements/{pk}/"
    yield from visit(page, f"{home}aya/", f"{home}files/print/", f"{home}files/print/survivors/")
    do(page, pk, "showdown.record", monster="Dung Beetle Knight", level=1, outcome="victory", party=PARTY, died="bram")
    page.goto(home)
    yield "a draw of resources"
    for _ in ("basic", "Dung Beetle Knight"):
        act(page, "Draw for me")
    act(page, "Play Spelunking of Death")
    yield "a nomination"
    page.locator(".story").get_by_role("checkbox").first.check()
    act(page, "Nominate")
    yield "a roll on a table"
    act(page, "Rolled 3")
    yield "an event's end"
    yield from visit(page, f"{home}survivors/bram/", f"{home}chronicle/", f"/groups/{pk}/history/")


def a_crowd(page, server):
    crowd = [{"name": f"Survivor {number}"} for number in range(60)]
    pk = server.import_campaign(campaign(survivors=crowd), page.username)
    do(page, pk, "story.play", event="Hands of Heat")
    yield from visit(page, f"/settlements/{pk}/survivors/", f"/settlements/{pk}/")


def interruptions(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    page.goto(f"/settlements/{pk}/develop/endeavor/?card=Lantern Hoard&name=Innovate")
    press(page, "Spend")
    page.locator(".refusal").wait_for()
    yield "a refusal beside a form"
    press(page, "Close")
    page.goto(f"/settlements/{pk}/departure/")
    press(page, "Depart")
    page.locator(".refusal").wait_for()
    yield "a refusal in a toast"
    page.context.set_offline(True)
    press(page, "Close")
    page.locator("#offline").wait_for()
    yield "offline"


def a_group(page, server):
    pk = server.import_campaign(long_campaign(), page.username)
    do(page, pk, "group.invite")
    do(page, pk, "group.share", on=True)
    yield from visit(page, f"/groups/{pk}/members/")
    invitation, shared = (box.input_value() for box in page.locator(".share input").all())
    yield from visit(page, invitation, "/account/delete/")
    owner = page.context.cookies()
    page.context.clear_cookies()
    yield from visit(page, shared, invitation)
    page.get_by_label("Your name").fill(page.username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Join")
    page.get_by_text("That name is taken.").first.wait_for()
    yield "a name that is taken"
    page.context.add_cookies(owner)
    do(page, pk, "group.delete")
    page.goto("/")
    page.get_by_text("Recently deleted").click()
    yield "a deleted settlement"


def a_viewer(page, server):
    with closing(server.sign_up()) as owner:
        pk = server.import_campaign(long_campaign(), owner.username)
        owner.post(f"/groups/{pk}/do/group.invite", data={"role": "viewer"})
        owner.post(f"/groups/{pk}/do/showdown.start", data={"monster": "White Lion", "practice": True})
        page.goto(re.search(r"/join/[\w-]+/", owner.get(f"/groups/{pk}/members/").text)[0])
    press(page, f"Join as {page.username}")
    page.wait_for_url(f"**/settlements/{pk}/")
    yield "a viewer's front page"
    pages = ("timeline/", "survivors/long/", "storage/", "sheet/", "showdowns/1/?as=ash")
    yield from visit(page, *(f"/settlements/{pk}/{each}" for each in pages), f"/groups/{pk}/members/")


def dead_ends(page, server):
    yield from visit(page, "/account/email/", "/password/reset/sent/", "/password/reset/no/longer/", "/admin/login/")
    for template in ("400.html", "403.html", "500.html"):  # nothing that a player does brings these about
        page.route(f"**/{template}", partial(answer_with, render_to_string(template)))
        yield from visit(page, f"/{template}")
    page.goto("/password/")
    page.context.clear_cookies()
    page.locator("main form").evaluate("form => form.submit()")
    page.get_by_role("heading", name="That form has expired").wait_for()
    yield "an expired form"
    page.goto("/sign-in/")
    while page.locator("main form").count():
        page.locator("[name=username]").fill(page.username)
        page.get_by_label("Password").fill("a wrong guess")
        with page.expect_navigation():
            press(page, "Sign in")
    yield "too many attempts"


def scenario_endings(page, server):
    rules = open_table(page, "Practise")
    act(page, "Enter the den")
    act(page, "Rolled 1")
    yield from visit(page, f"{page.url}?chances")
    do(page, rules.split("/")[-3], "aya.correct", what="phase", value="won")
    page.reload()
    yield "Aya's victory"
    yield from visit(page, rules)

    rules = open_table(page, "Muster the armies")
    pk = rules.split("/")[-3]
    for side, name in {"attacker": LONG[:40], "defender": "Guards"}.items():
        do(page, pk, "damsel.enter_type", side=side, name=name, move=10, cost=50)
        page.reload()
        act(page, "Take ", f"#{side}")
    for state, more in {"deployment": {}, "battle": {}, "victory": {"winner": "attacker"}}.items():
        stage = "deployment" if state == "deployment" else "battle"
        do(page, pk, "damsel.correct", stage=stage, turn=1, edge="north", **more)
        page.reload()
        page.locator("#unit-1 summary").click()
        yield f"the meadow's {state}"
    yield from visit(page, rules)

    pk = open_table(page, "Our example").split("/")[-3]
    act(page, "Begin round 1")
    act(page, "", "#now")
    page.locator("#figure-1 summary").click()
    yield "a figure's turn"
    do(page, pk, "maladum.correct", round=1, phase="assessment", called_for="beasts")
    page.reload()
    yield "an encounter's end"


def the_card_editor(page, server):
    server.manage("make_admin", page.username)
    for model in ("campaigns/gear", "campaigns/storyevent", "campaigns/rolltable", "showdowns/aicard"):
        yield from visit(page, f"/admin/{model}/")
        yield from visit(page, page.locator("#result_list th a[href*='/change/']").first.get_attribute("href"))
    yield from visit(page, "/admin/campaigns/cardset/import/", "/admin/showdowns/denmap/add/", "/admin/admin/logentry/")


TOURS = [
    *(signed_out, a_settlement, files_and_tokens, with_miniatures, on_the_board, scenarios, the_admin),
    *(a_new_settlement, another_campaign, a_lantern_year, a_crowd, interruptions, a_group, a_viewer),
    *(dead_ends, scenario_endings, the_card_editor),
]
