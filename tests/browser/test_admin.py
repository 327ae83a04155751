"""An admin edits card data, and a group on the same server plays it."""

import re
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.group import campaign

MANUAL = (Path(__file__).parents[2] / "docs" / "cards.md").read_text("utf-8")
STEPS, ROWS, _ = map(textwrap.dedent, re.findall(r"```yaml\n(.*?) *```", MANUAL, re.DOTALL))


def play(page, event):
    page.reload()
    page.get_by_text("Play an event now").click()
    page.get_by_label("Event", exact=True).fill(event)
    page.get_by_role("button", name="Play it").press("Enter")
    return page.locator(".story.lit")


def save(admin):
    admin.get_by_role("button", name="Save and continue editing").click()


@pytest.mark.slow
def test_an_edited_row_changes_the_next_roll_and_a_new_event_is_played(server, player):
    admin, group = player(1280), player()
    server.manage("make_admin", admin.username, "--cards-only")
    victory = [{"monster": "Dung Beetle Knight", "level": 1, "party": ["ada"]}]
    file = campaign(survivors=[{"key": "ada", "name": "Ada", "hunt_xp": 1}], encounters=victory)
    group.goto(f"/settlements/{server.import_campaign(file, group.username)}/")

    admin.goto("/admin/campaigns/rolltable/?q=spelunking")
    admin.get_by_role("link", name="Spelunking", exact=True).click()
    expect(admin.locator("#reading")).to_contain_text("dies 20.8%")
    admin.locator("[name=rows-0-steps]").fill("- {do: gain, card: Lion Claw}")
    save(admin)
    try:
        expect(admin.locator("#reading")).to_contain_text("dies 10.8%")
        story = play(group, "Spelunking of Death")
        expect(story).to_contain_text("dies 10.8%")
        story.get_by_label("Ada").check()
        story.get_by_role("button", name="Nominate").click()
        story.get_by_label("Rolled 1", exact=True).click()
        expect(group.locator(".story")).to_contain_text("Storage gains 1 Lion Claw")
    finally:  # other tests share this server
        admin.get_by_role("button", name="Restore the shipped").click()
    expect(admin.locator("#reading")).to_contain_text("dies 20.8%")

    # From here on, the manual's walk-through.
    admin.goto("/admin/campaigns/cardset/add/")
    admin.locator("[name=name]").fill("House Rules")
    save(admin)
    admin.goto("/admin/campaigns/storyevent/add/")
    admin.locator("[name=name]").fill("The Well")
    admin.locator("[name=card_set]").select_option(label="House Rules")
    admin.locator("[name=steps]").fill(STEPS)
    admin.locator("[name=tables-0-name]").fill("Depths")
    admin.locator("[name=tables-0-rows]").fill(ROWS.replace("low: 3", "low: 4"))
    save(admin)
    expect(admin.locator(".errorlist")).to_contain_text("no row covers 3")
    admin.locator("[name=tables-0-rows]").fill(ROWS)
    save(admin)
    expect(admin.locator("#reading")).to_contain_text("dies 20%")
    admin.get_by_role("button", name="Try it").click()
    expect(admin.locator(".story.lit")).to_contain_text("Nominate 1 survivor who has hunt XP 1 or more")

    story = play(group, "The Well")
    story.get_by_role("button", name="Ada").click()
    story.get_by_label("Rolled 10").click()
    expect(group.locator(".story").first).to_contain_text("The Well is added to year 13")
