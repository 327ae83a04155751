import pytest

from campaigns.models import CardSet, Edition, Settlement
from campaigns.rules import founding, storage, timeline
from kdm_site import demo
from kdm_site.autoplay import Autoplayer
from tests.site.auditor import Auditor


@pytest.mark.parametrize(
    ("edition", "seed", "years"), [pytest.param(Edition.V1_6, 2, 12, marks=pytest.mark.slow), (Edition.V1_3, 3, 2)]
)
def test_a_random_player_gets_through_the_years_by_the_rules(user, edition, seed, years):
    pk = founding.found(user, "Ashfall", edition, CardSet.objects.filter(handle="dung-beetle-knight")).pk
    player = Autoplayer(user, pk, seed, after_each=Auditor(pk))
    while player.settlement.year <= years:
        player.take_step()
    played = set(player.settlement.runs.values_list("name", flat=True))
    assert {"Returning Survivors", "Endless Screams", "Age"} <= played
    assert not [entry for entry in timeline.to_come(player.settlement) if entry.year < years]


@pytest.mark.slow
def test_the_demo_has_gear_buried_and_an_event_waiting_and_is_made_once(db, client):
    demo.install()
    username, password = demo.install()
    settlement = Settlement.objects.get()
    assert storage.buried(settlement)
    assert settlement.runs.filter(name="Underground Sow").exists()
    assert "Black Harvest" in [entry.name for entry in timeline.due(settlement)]
    assert "Ashfall" in client.post("/sign-in/", {"username": username, "password": password}, follow=True).text
