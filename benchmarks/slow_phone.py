"""How soon a tap shows in a real browser that is held back as a cheap phone on poor Wi-Fi would be."""

import html
import json
import re
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.conftest import LAUNCH

SLOWER, ROUND_TRIP = 4, 150
# From the click to the frame that shows another text in an element.
TIMER = """selector => {
  const text = () => document.querySelector(selector).textContent;
  const before = text();
  window.shown = new Promise((resolve) => {
    const look = (tap) => (text() === before ? wait(tap) : resolve(performance.now() - tap));
    const wait = (tap) => requestAnimationFrame(() => look(tap));
    addEventListener("click", (event) => wait(event.timeStamp), { capture: true, once: true });
  });
}"""


def timed(page, button, changing):
    page.wait_for_timeout(1300)  # the buttons rest after a change
    page.evaluate(TIMER, changing)
    with page.expect_response(lambda response: "/do/" in response.url) as reply:
        page.get_by_role("button", name=button, exact=True).click()
    return page.evaluate("shown"), reply.value.json()["undo"]


def ask_for_dice(phone, pk):
    phone.do(pk, "story.play", event="Age", rank=1, anyway=1)
    arguments = re.search('story.answer" data-args="([^"]+)"', phone.ask(f"/settlements/{pk}/"))[1]
    phone.do(pk, "story.answer", run=json.loads(html.unescape(arguments))["run"], picks="s0")


def counter_and_die_pad(client, phone, pk, rounds=7):
    """The median milliseconds until a counter has its new value, and until the pad for a roll's second die shows."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        context = browser.new_context(base_url=str(client.base_url), viewport={"width": 390, "height": 844})
        context.add_cookies([{"name": k, "value": v, "url": str(client.base_url)} for k, v in client.cookies.items()])
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", unlimited | {"latency": ROUND_TRIP})
        for path, button, changing in (
            ("survivors/s0/", "Insanity plus 1", ".counter[aria-label=Insanity] b"),
            ("", "Rolled 3", ".entered [aria-current]"),
        ):
            page.goto(f"/settlements/{pk}/{path}")
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
            times = []
            for _ in range(rounds):
                ms, revision = timed(page, button, changing)
                times.append(ms)
                undone = phone.do(pk, "history.undo", revision=revision)["revision"]
                page.locator(f'#page[data-revision="{undone}"]').wait_for()
            yield median(times)
        browser.close()
