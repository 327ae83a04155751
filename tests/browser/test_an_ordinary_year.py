"""One ordinary year without its fight, with real dice and cards: at most 75 taps, and nothing typed but a name."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import act, acting, follow, open_section, sees
from tests.browser.tours import do
from tests.group import PARTY, campaign, survivors

MOST_TAPS = 75
RAWHIDE = [f"Rawhide {piece}" for piece in ("Headband", "Vest", "Gloves", "Pants", "Boots")]
# The Lion's own track begins with two of its cards, and this year has three events from the book.
THREE_EVENTS = "version: 2\nname: Ours\nmonsters: [{name: White Lion, hunt_track: HHHHHOHHHHH}]"
COUNTING = """
for (const type of ["pointerdown", "beforeinput"])
  addEventListener(type, ({ target }) => noteGesture(type, target.getAttribute("aria-label")), { capture: true });
"""


@pytest.fixture
def page(player, server):
    """The party has just beaten a White Lion, and two of them have come of age."""
    page = player()
    sheets = survivors(Ada={"hunt_xp": 1}, Bram={"hunt_xp": 1})
    start = campaign(
        year=1,
        sets=["Core"],
        quarries=["White Lion"],
        locations=["Lantern Hoard", "Organ Grinder", "Skinnery", "Catarium"],
        milestones=["first_child"],
        storage={"Monster Hide": 4},
        timeline=[{"year": 2, "event": "Endless Screams"}],
        survivors=[sheet | {"key": sheet["name"]} for sheet in sheets],
    )
    page.pk = server.import_campaign(start, page.username)
    do(page, page.pk, "own_pack.import", text=THREE_EVENTS)
    do(page, page.pk, "showdown.record", monster="White Lion", level=1, outcome="victory", party=PARTY)
    page.gestures = []
    page.expose_function("noteGesture", lambda *gesture: page.gestures.append(gesture))
    page.add_init_script(COUNTING)
    page.goto(f"/settlements/{page.pk}/")
    return page


@pytest.mark.slow
def test_it_takes_at_most_75_taps(page):
    def tap(*names):
        for name in names:
            act(page, f"Rolled {name}" if isinstance(name, int) else name, exact=isinstance(name, int))

    def draw(*cards):
        for card in cards:
            act(page, card, ".story.lit", exact=True)

    draw("Monster Hide", "Monster Hide", "Monster Bone", "Monster Organ")
    draw("White Fur", "Great Cat Bones", "Lion Claw", "Sinew")
    for art, weapon in (("Tumble", "Sword"), ("Tough", "Axe")):
        tap("Play Age", 3, 4)
        draw(art, weapon)

    tap("Next: timeline", "Clinging Mist", 5, "Returning: more")
    page.get_by_role("radio", name="Insanity").check()
    tap("Everyone: more", "Done")
    tap("Play Endless Screams", "Cyra", 7)

    tap("Next: develop", "Innovate")
    draw("Paint")
    tap("Build Bone Smith", "Augury", "Edda", 8, "Play Intimacy")
    for parent in ("Edda", "Finn"):
        page.locator(".story.lit").get_by_role("checkbox", name=parent).check()
    tap("Nominate", 5)
    page.get_by_label("Name of new survivor 1").click()
    page.keyboard.insert_text("Ivy")
    acting(page, lambda: page.keyboard.press("Enter"))

    follow(page, "Craft gear")
    follow(page, "Into Ada’s grid")
    sees(page, "Ada has an empty grid")
    tap("Craft all of Rawhide Armor")
    open_section(page, "Now")
    tap("Next: depart", "Depart")

    tap("Move to space 1", 10, 3, 5, 6, 7, 8, 7)
    sees(page, "Cancer Pigeons")
    tap("Move to space 2", 10, 9, 6, "Arms")
    sees(page, "Golden Light")
    tap("Move to space 3", 2, 1)
    sees(page, "Drawings")

    file = page.request.get(f"/settlements/{page.pk}/files/campaign.json").json()
    sheets = {sheet["name"]: sheet for sheet in file["survivors"]}
    assert "Paint" in file["innovations"]
    assert "Bone Smith" in file["locations"]
    assert {*sheets["Ada"]["fighting_arts"], *sheets["Bram"]["fighting_arts"]} == {"Tumble", "Tough"}
    assert "Ivy" in sheets
    assert set(filter(None, sheets["Ada"]["gear"])) == set(RAWHIDE)
    expect(page.locator("#hunt .name")).to_have_text(PARTY)
    assert {label for kind, label in page.gestures if kind == "beforeinput"} == {"Name of new survivor 1"}
    assert not hasattr(page, "asked")  # a dialog would be a tap too
    taps = sum(kind == "pointerdown" for kind, _ in page.gestures)
    assert taps <= MOST_TAPS
