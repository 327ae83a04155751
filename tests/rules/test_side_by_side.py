"""The roster, and the choice of a party."""

import re

from tests.group import survivors


def names(page):
    return re.findall(r'<a class="name"[^>]*>(\w+)', page)


def test_the_roster_shows_the_tracks_and_notes_and_sorts_both_ways(group_of):
    ada = {"courage": 1, "weapon_type": "Axe", "weapon_proficiency": 2, "notes": "<b>Left-handed"}
    group = group_of(survivors=survivors(Ada=ada, Dov={"courage": 5}))
    page = group.page("survivors/?sort=courage")
    assert names(page)[:2] == ["Dov", "Ada"]
    assert all(text in page for text in ('"COU">5<', "Axe 2", "&lt;b&gt;Left-handed", "order=reversed"))
    assert names(group.page("survivors/?sort=courage&order=reversed"))[-2:] == ["Ada", "Dov"]


def test_the_choice_of_a_party_says_who_is_near_a_milestone(group_of):
    ada = {"hunt_xp": 5, "courage": 2, "weapon_type": "Axe", "weapon_proficiency": 2, "disorders": ["Prey"]}
    page = group_of(survivors=survivors(Ada=ada)).page("departure/")
    assert "1 hunt XP from Age · 1 courage from Bold · 1 rank from specialist" in page
    assert ("Prey" in page, page.count("from Age")) == (True, 1)


def test_last_years_party_departs_against_the_last_quarry_in_one_tap(group_of):
    back = survivors(Ada={"returning": True}, Dov={"returning": True}, Edda={"returning": True, "retired": True})
    group = group_of(survivors=back, quarries=["White Lion"], defeated=[{"monster": "White Lion", "level": 2}])
    assert "Ada and Dov</span>, against White Lion, Level 2" in group.page("departure/")
    entry = group.do("party.as_last_year", go=True)
    assert (group.settlement.is_away, group.file["hunt"]["level"]) == (True, 2)
    assert [str(each) for each in group.settlement.roster.party()] == ["Ada", "Dov"]
    group.undo(entry)
    assert group.settlement.roster.party() == []


def test_a_large_settlement_offers_the_likeliest_and_whoever_is_ticked_until_all_are_asked_for(group_of):
    group = group_of(survivors=[*survivors(), {"name": "Ivo"}, {"name": "Jun", "departing": True}])
    page = group.page("departure/")
    assert ("Ivo" in page, "Jun" in page, "Show 2 more" in page) == (False, True, True)
    assert "Ivo" in group.page("departure/?all=1")
