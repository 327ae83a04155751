import os
import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

PHONE, LAPTOP = 390, 1280
FAILED_LOAD = re.compile("Failed to load|htmx:(afterRequest|sendError)|Blocked attempt to show a 'beforeunload'")

expect.set_options(timeout=15_000)

# A full Chromium draws its address bar with web pages of its own in every window, and keeps processes in reserve.
COSTLY = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "RenderDocument"]
# Our list takes the place of Playwright's, so it repeats those that steady a test or keep the browser off the network.
UNWANTED = [
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "HttpsUpgrades"),
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
]
FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def launching(*programs):
    """Playwright's options for the browser that `CHROMIUM` names, or else the first of these that is installed."""
    return {
        "executable_path": os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, programs)), None),
        "args": ["--disable-quic", "--disable-gpu", f"--disable-features={','.join(COSTLY + UNWANTED)}"],
    }


LAUNCH = launching(*FULL_BROWSERS)
# The same engine with no window around it costs a third less. It has no cache of pages for Back, and installs no apps.
LIGHT = launching("chromium-headless-shell", *FULL_BROWSERS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(**LIGHT)
        except Error:
            pytest.skip("No browser: install chromium, or run `.venv/bin/playwright install chromium`.")
        yield chromium
        chromium.close()


@pytest.fixture
def visitor(browser, server):
    """Opens a browser of its own, signed out. A script error or a breach of the content policy fails the test."""
    contexts, errors = [], []

    def watch(page):
        page.on("pageerror", lambda error: errors.append(str(error)))
        # Refusals and lost connections are logged as failed loads, and tests cause both on purpose. So is the
        # warning on leaving, which Chromium withholds from a page that nobody has touched.
        page.on("console", lambda log: log.type != "error" or FAILED_LOAD.match(log.text) or errors.append(log.text))
        page.on("dialog", lambda dialog: answer(page, dialog))

    def answer(page, dialog):
        """A page agrees to everything until a test sets its `agrees`, and keeps what it was `asked`."""
        page.asked = dialog.message
        dialog.accept() if getattr(page, "agrees", True) else dialog.dismiss()

    def open_browser(width=PHONE, **options):
        size = {"width": width, "height": 844}
        contexts.append(browser.new_context(base_url=server.url, viewport=size, **{"color_scheme": "dark"} | options))
        contexts[-1].on("page", watch)
        return contexts[-1].new_page()

    yield open_browser
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(visitor, server):
    """Opens a browser that is signed in to a new account, whose name is the page's `username`."""

    def sign_up(width=PHONE, **options):
        page = visitor(width, **options)
        client = server.sign_up()
        client.close()
        page.context.add_cookies(
            [{"name": key, "value": value, "url": server.url} for key, value in client.cookies.items()]
        )
        page.username = client.username
        return page

    return sign_up
