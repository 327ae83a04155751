"""Commit 932158f imported this settlement from Scribe, and kept only the name of its campaign."""

import json
from pathlib import Path

from campaigns import exchange
from campaigns.rules import innovations
from tests.group import Group
from tests.releases.test_releases import unpacked


def test_it_gains_the_rules_of_the_stars_and_keeps_its_own_cards(user):
    saved = json.loads(unpacked(Path(__file__).parent / "932158f" / "campaign-stars.json.xz"))
    group = Group(user, exchange.load(saved, user).pk)
    assert group.file["own_cards"] == [{"kind": "gear", "name": "Bone Charm"}]
    assert group.file["survivors"][0]["fields"] == {"Dragon traits": {"Unbreakable": True, "3+ strength": True}}
    deck = [card.name for card in innovations.deck(group.settlement)]
    assert ("Bloodline" in deck, "Family" in deck) == (True, False)
    group.do("survivor.count", survivor=group.key("Bram"), field="understanding", by=1)
    assert [(run["name"], run["rank"]) for run in group.file["runs"]] == [("Awake", 2)]
