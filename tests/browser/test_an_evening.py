"""Two players, two screens, from the import to the export."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import follow, nominate, open_section, pick, press, sees, told
from tests.exchange import others
from tests.server import PASSWORD


@pytest.mark.slow
def test_two_players_import_a_campaign_meet_the_knight_and_export(player, visitor, tmp_path):
    backup = others.scribe()
    backup["settlements"]["s1"] |= {"name": "Lowlight", "ly": 10, "principles": {}}
    path = tmp_path / "backup.json"
    path.write_text(json.dumps(backup))
    play_an_evening(player(1280), visitor(390), path, "Lowlight", living=2, dead=1, party=["Ada", "Cyra"])


def play_an_evening(host, friend, backup, settlement, living, dead, party):
    host.goto("/")
    follow(host, "Import")
    host.locator("[type=file]").set_input_files(backup)
    press(host, "See what is in it")
    press(host, "Import")
    host.get_by_role("link", name=settlement).click()
    expect(host.locator("#year, #living, #dead")).to_have_text(["10", str(living), str(dead)])

    open_section(host, "Group")
    press(host, "Invite players")
    friend.goto(host.get_by_label("Player invitation", exact=True).input_value())
    friend.get_by_label("Your name").fill(f"friend-of-{host.username}")
    friend.get_by_label("Password").fill(PASSWORD)
    press(friend, "Join")
    sees(host, f"friend-of-{host.username}")
    friend.evaluate("window.neverReloaded = true")

    open_section(host, "Timeline")
    pick(host, "Add an event, a monster or any text", "rumb", "Rumbling in the Dark")
    press(host, "Add")
    expect(friend.locator("#coming")).to_contain_text("Year 11 · Rumbling in the Dark")
    press(host, "Advance to year 11")
    expect(friend.locator("#year")).to_have_text("11")

    open_section(host, "Now")
    press(friend, "Play Rumbling in the Dark")
    sees(host, "Nominate 1 survivor who is female.")
    host.locator(".story .choices button").first.click()
    sees(friend, "gains the quarry Dung Beetle Knight")

    open_section(host, "Showdowns")
    follow(host, "Record a result")
    host.get_by_label("Monster").select_option("Dung Beetle Knight")
    expect(host.get_by_role("radio")).to_have_count(3)
    for name in party:
        host.get_by_role("checkbox", name=name, exact=True).check()
    press(host, "Victory")
    for draw in ("Draw 6 basic resources.", "Draw 4 Dung Beetle Knight resources."):
        sees(friend, draw)
        press(friend, "Draw for me")
    sees(host, "Storage gains 2 Preserved Caustic Dung")

    press(host, "Play Spelunking of Death")
    expect(friend.locator(".story")).to_contain_text(re.compile(r"dies \d+"))
    nominate(friend, party[0])
    press(host, "Rolled 1")
    expect(friend.locator(".rolled")).to_contain_text("Die (Buried while spelunking).")
    expect(friend.locator("#dead")).to_have_text(str(dead + 1))
    told(host, "rolled 1")
    press(host, "Take back the last tap")
    expect(friend.locator("#living, #dead")).to_have_text([str(living), str(dead)])
    press(friend, "Rolled 3")
    sees(host, "Storage gains 1 Preserved Caustic Dung")
    assert friend.evaluate("window.neverReloaded")

    open_section(friend, "Export and print")
    with friend.expect_download() as download:
        follow(friend, "Download the campaign")
    exported = json.loads(download.value.path().read_text())
    assert (exported["year"], exported["death_count"]) == (11, dead)
    assert "Subterranean Agriculture" in exported["innovations"]
