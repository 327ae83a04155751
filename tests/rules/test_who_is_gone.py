import pytest

from campaigns.ledger.errors import Objection
from tests.group import PARTY


def test_an_exile_is_not_listed_with_the_dead(group_of):
    gone = {"name": "Wanderer", "alive": False, "counts_as_death": False}
    group = group_of(survivors=[{"name": "Ada"}, {"name": "Fallen", "alive": False}, gone])
    memorial = group.page("chronicle/").partition('id="memorial"')[2]
    pages = [memorial, group.page("survivors/?show=dead"), group.page("survivors/?show=gone")]
    assert [("Fallen" in page, "Wanderer" in page) for page in pages] == [(True, False), (True, False), (False, True)]


def test_the_final_lantern_may_not_stay_at_home(group_of):
    group = group_of(storage={"Final Lantern": 1})
    for key in group.keys(PARTY):
        group.do("party.tick", survivor=key, value=True)
    group.do("hunt.choose", monster="White Lion", level="Level 1")
    with pytest.raises(Objection, match="Final Lantern is Vital"):
        group.do("phase.depart")
    group.do("grid.equip", survivor=group.key("Ada"), card="Final Lantern")
    group.do("phase.depart")
    assert group.settlement.is_away
