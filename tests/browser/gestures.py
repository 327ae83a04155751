"""What a player does with a page."""

from playwright.sync_api import expect


def press(page, name, exact=True):
    page.get_by_role("button", name=name, exact=exact).click()


def follow(page, name, exact=True):
    page.get_by_role("link", name=name, exact=exact).first.click()
    page.wait_for_load_state()


def open_section(page, name):
    """Through the bottom bar and its menu on a phone, or the side bar on a laptop."""
    bar = page.get_by_role("navigation", name="Settlement")
    link = bar.get_by_role("link", name=name, exact=True)
    page.wait_for_load_state()
    if not link.count():
        bar.get_by_text("More").click()
    link.click()
    page.wait_for_load_state()
    expect(bar.locator("[aria-current]").first).to_have_text(name)


def pick(page, box, typed, name):
    page.get_by_label(box, exact=True).fill(typed)
    page.locator(f'.suggestions button[value="{name}"]').click()


def nominate(page, *names):
    for name in names:
        page.locator(".story").get_by_role("checkbox", name=name).first.check()
    press(page, "Nominate")


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def told(page, text):
    expect(page.locator("#toasts")).to_contain_text(text)


def all_sent(page):
    expect(page.locator("#unsaved")).to_be_empty()


def acting(page, gesture):
    """Makes a gesture that sends a command, and waits until the page shows its outcome."""
    all_sent(page)  # or an earlier command's answer would pass for it
    with page.expect_response(lambda response: "/do/" in response.url) as reply:
        gesture()
    assert reply.value.ok, reply.value.json()
    showing(page, reply.value.json()["revision"])


def showing(page, revision):
    """Waits for this revision or a later one, since a page that catches up may skip some."""
    page.wait_for_function("least => document.getElementById('page')?.dataset.revision >= least", arg=int(revision))


def act(page, name, within="main", exact=False):
    """Presses a command's button, and waits until the page shows its outcome."""
    acting(page, page.locator(within).get_by_role("button", name=name, exact=exact).filter(visible=True).first.click)


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_the_clock(page):
    """The page's timers stand still, so that a tap comes "a moment later" however slow the machine is."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
