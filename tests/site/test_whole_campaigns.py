from collections import Counter

import pytest

from campaigns.models import BuriedGear, CardSet, Edition, GridSlot, Kind, Settlement, Stock, Survivor
from campaigns.rules import founding, storage, timeline
from kdm_site import demo
from kdm_site.autoplay import Autoplayer

# Nothing that these do makes or destroys gear.
ONLY_MOVE_GEAR = {"grid.equip", "party.tick", "phase.go", "hunt.choose", "survivor.birth", "develop.build"}


class Auditor:
    """Checks the settlement after each action."""

    def __init__(self, pk):
        self.pk, self.gear, self.dead = pk, self.count_gear(), {}

    def count_gear(self):
        gear = Counter(dict(Stock.objects.filter(card__kind=Kind.GEAR).values_list("card__name", "count")))
        gear.update(GridSlot.objects.values_list("card__name", flat=True))
        gear.update(BuriedGear.objects.filter(fate="buried").values_list("card__name", flat=True))
        return +gear

    def __call__(self, command):
        assert not Stock.objects.filter(count__lt=0).exists()
        assert not GridSlot.objects.filter(survivor__alive=False).exists()
        dead = {row["key"]: row for row in Survivor.objects.filter(alive=False).values()}
        assert {key: dead[key] for key in self.dead} == self.dead, "a dead survivor's sheet changed"
        assert not any(row["departing"] or row["returning"] for row in dead.values())
        assert len(dead) == Settlement.objects.get(pk=self.pk).death_count
        gear, told = self.count_gear(), self.last_told()
        gained, lost = gear - self.gear, self.gear - gear
        assert command not in ONLY_MOVE_GEAR or not (gained or lost)
        # A piece appears or vanishes only where the history says so; otherwise it has moved to exactly one place.
        for name, copies in gained.items():
            assert told.count(f"Storage gains 1 {name} ") == copies
        for name, copies in lost.items():
            ends = [f"’s {name} is archived", f". {name} is ruined", f". {name} has calcified", f"Spent 1 {name} "]
            assert sum(map(told.count, ends)) == copies
        self.gear, self.dead = gear, dead

    def last_told(self):
        entry = Settlement.objects.get(pk=self.pk).ledger.entries.latest("revision")
        return " ".join([entry.sentence, *entry.details])


@pytest.mark.parametrize(
    ("edition", "seed", "years"), [pytest.param(Edition.V1_5, 2, 30, marks=pytest.mark.slow), (Edition.V1_3, 3, 6)]
)
def test_a_random_player_gets_through_the_years_by_the_rules(user, edition, seed, years):
    pk = founding.found(user, "Ashfall", edition, CardSet.objects.filter(handle="dung-beetle-knight")).pk
    player = Autoplayer(user, pk, seed, after_each=Auditor(pk))
    while player.settlement.year <= years:
        player.take_step()
    assert player.settlement.encounters.count() == years + 1
    assert not player.settlement.ledger.entries.exclude(house_ruling="").exists()


def test_the_demo_has_gear_buried_and_an_event_waiting_and_is_made_once(db, client):
    demo.install()
    username, password = demo.install()
    settlement = Settlement.objects.get()
    assert storage.buried(settlement)
    assert "Black Harvest" in [entry.name for entry in timeline.due(settlement)]
    assert "Ashfall" in client.post("/sign-in/", {"username": username, "password": password}, follow=True).text
