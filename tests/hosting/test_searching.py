"""A search ignores the case of every letter, on either database."""

import pytest

from campaigns.ledger.actions import action, tell
from campaigns.models import CardSet, Gear


@pytest.mark.parametrize("typed", ["émile", "ÉMILE", "Émile"])
def test_the_roster_finds_a_name_or_a_note(group_of, typed):
    group = group_of(survivors=[{"name": "Émile"}, {"name": "Odile", "notes": "Loves Émile."}, {"name": "Bram"}])
    page = group.page(f"survivors/?q={typed}")
    assert ("Émile" in page, "Odile" in page, "Bram" in page) == (True, True, False)


@pytest.mark.parametrize("typed", ["émile", "Émile", "50%"])
def test_history_finds_a_sentence_or_a_detail(group, typed):
    for lines in (["Émile wakes, 50% awake."], ["Night falls.", "Émile sleeps, 50% awake."], ["Bram is 500."]):
        with action(group.pk, group.user):
            for line in lines:
                tell(line)
    found = group.client.get(f"/groups/{group.pk}/history/", {"q": typed}).context["entries"]
    assert [entry.sentence for entry in found] == ["Night falls.", "Émile wakes, 50% awake."]


def test_the_card_editor_finds_a_name_or_an_alias(admin_client):
    card_set = CardSet.objects.create(name="Été", handle="summer")
    Gear.objects.create(name="Épée", card_set=card_set)
    Gear.objects.create(name="Foil", aliases=["Light Épée"], card_set=card_set)
    found = admin_client.get("/admin/campaigns/gear/", {"q": "épée"}).context["cl"].result_list
    assert {card.name for card in found} == {"Épée", "Foil"}
    assert CardSet.objects.get(name__iexact="éTÉ") == card_set
