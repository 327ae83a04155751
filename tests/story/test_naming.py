"""Naming those whom an event has brought, on the front page."""

FIELD = 'aria-label="Name of new survivor'


def test_the_fields_stay_until_the_last_newcomer_has_a_name(group):
    group.play("First Day", 1)  # six join
    for survivor in group.settlement.survivors.filter(name=""):
        assert group.page().count(FIELD) == 6
        group.do("survivor.write", survivor=survivor.key, field="name", value=f"Child {survivor.key}")
    assert FIELD not in group.page()


def test_they_outlast_another_players_tap_but_give_way_to_the_next_event(group):
    group.play("First Day", 1)
    group.do("storage.change", card="Monster Bone", by=1)
    assert FIELD in group.page()
    group.play("Hands of Heat")
    assert FIELD not in group.page()


def test_a_player_can_claim_a_founder_before_the_first_fight(group_of):
    group = group_of(year=0, stage="hunt", survivors=[{"name": "Ada", "departing": True}])
    assert 'aria-label="Ada is mine"' in group.page()


def test_the_departure_offers_those_with_a_name_first(group_of):
    page = group_of(survivors=[*[{"name": ""}] * 12, {"name": "Zed"}]).page("departure/")
    assert 0 < page.index("Zed") < page.index("Unnamed survivor")


def test_one_of_the_party_can_be_named_at_the_departure_and_on_the_hunt(group_of):
    group = group_of(survivors=[{"name": "Ada", "departing": True}, {"name": "", "departing": True}])
    assert group.page("departure/").count("Name of party member") == 1
    group.do("phase.depart", anyway=True)
    assert group.page().count("Name of party member") == 1
