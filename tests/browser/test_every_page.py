"""Every page of a settlement, with long names, on every size of screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.group import campaign, survivors

LONG = "Wolfeschlegelsteinhausenbergerdorff-the-Unpronounceable <b>of</b> the Far Dark"
PAGES = [
    *("", "timeline/", "sheet/", "sheet/expansions/?add=Gorm", "sheet/paper/", "storage/", "calcification/"),
    *("survivors/", "survivors/add/", "survivors/family/", "survivors/long/", "survivors/long/grid/?slot=0"),
    *("develop/", "develop/endeavor/?card=Lantern Hoard&name=Innovate", "crafting/", "crafting/make/?card=Bone Axe"),
    *("departure/", "chronicle/", "reference/", "showdowns/record/"),
]
OUTSIDE = ["/", "/settlements/new/", "/password/", "/nowhere/"]
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
SMALL_TARGETS = """[...document.querySelectorAll("main :is(button, select, .button, .tick, summary)")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def addresses(server):
    def for_owner(username):
        everyone = [{"key": "long", "name": LONG, "gear": ["Zanbato", LONG], "disorders": [LONG]}, *survivors()]
        full = campaign(
            name=LONG,
            survivors=everyone,
            storage={LONG: 1, "Monster Bone": 3, "Monster Organ": 1, "Cloth": 1},
            locations=["Lantern Hoard", "Bone Smith"],
            buried=["Zanbato"],
            timeline=[{"year": 10, "event": LONG}, {"year": 12, "event": "Black Harvest", "rank": 1}],
        )
        pk = server.import_campaign(full, username)
        return [f"/settlements/{pk}/{page}" for page in PAGES] + [
            f"/groups/{pk}/history/",
            f"/groups/{pk}/members/",
            *OUTSIDE,
        ]

    return for_owner


def test_no_page_scrolls_sideways_and_every_control_fits_a_finger(player, addresses):
    page = player(has_touch=True)
    faults = []
    for address in addresses(page.username):
        page.goto(address)
        for width in (360, 768, 1024, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            if page.evaluate(OVERFLOW) > 0:
                faults.append((address, width, "scrolls sideways"))
        faults += [(address, small) for small in page.evaluate(SMALL_TARGETS)]
    assert faults == []
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto(addresses(page.username)[PAGES.index("storage/")])
    page.get_by_role("button", name="Monster Bone plus 1").tap()
    page.get_by_text("+1 Monster Bone (now 4).").wait_for()


def test_no_page_has_a_serious_accessibility_fault_in_either_theme(player, addresses):
    page, axe = player(), Axe()
    faults = []
    for address in addresses(page.username):
        page.goto(address)
        # The light theme changes only colours.
        for scheme, options in (("dark", {}), ("light", {"runOnly": ["color-contrast"]})):
            page.emulate_media(color_scheme=scheme)
            found = axe.run(page, options={"resultTypes": ["violations"]} | options).response["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            faults += [(address, scheme, each["id"], each["nodes"][0]["html"][:90]) for each in serious]
    assert faults == []
