import pytest

from campaigns.ledger.errors import Refused
from tests.group import NAMES, survivors


@pytest.fixture
def group(group_of):
    """Ada and Bram have returned, and an event that no pack knows is open."""
    group = group_of(survivors=survivors(Ada={"returning": True}, Bram={"returning": True}))
    group.play("An Omen")
    return group


def hand(group, command="change", **arguments):
    return group.do(f"hand.{command}", run=group.run.key, **arguments)


def each(group, field):
    return [getattr(group[name], field) for name in NAMES]


@pytest.mark.parametrize(("who", "changed"), [("returning", 2), ("everyone", 8), ("random", 1)])
def test_one_tap_changes_a_whole_group(group, who, changed):
    entry = hand(group, who=who, what="insanity")
    assert (sum(each(group, "insanity")), entry.sentence[:9]) == (changed, "An Omen: ")
    assert who != "returning" or each(group, "insanity")[:2] == [1, 1]
    group.undo(entry)
    assert sum(each(group, "insanity")) == 0


def test_what_is_for_the_departing_waits_for_whoever_departs(group):
    hand(group, who="departing", what="speed", token=True)
    group.do("party.tick", survivor=group.key("Cyra"), value=True)
    assert group["Cyra"].tokens == {}
    group.do("phase.depart")
    assert (group["Cyra"].tokens, group["Cyra"].speed, group["Ada"].tokens) == ({"speed": 1}, 0, {})


def test_an_exile_is_no_death(group):
    hand(group, who=group.key("Hob"), what="exile")
    hand(group, who=group.key("Gale"), what="death")
    assert (group.settlement.roster.population(), group.settlement.death_count) == (6, 1)


def test_one_box_takes_any_card(group):
    hand(group, "card", card="tumble", who=group.key("Ada"))
    hand(group, "card", card="Skull", who=group.key("Ada"))
    hand(group, "card", card="Ammonia")
    hand(group, "card", card="Pot Lid", kind="gear")
    assert (group["Ada"].has("Tumble"), group.settlement.has("Ammonia")) == (True, True)
    assert group.storage == {"Pot Lid": 1, "Skull": 1}
    with pytest.raises(Refused, match="goes on a survivor’s sheet"):
        hand(group, "card", card="Tumble")


def test_a_random_art_is_asked_for_and_the_event_stays_open(group):
    hand(group, who=group.key("Ada"), what="random_art")
    group.answer("Tough")
    assert (group["Ada"].has("Tough"), group.question.form) == (True, "by_hand")


def test_it_adds_to_the_settlement_and_rolls_dice(group):
    hand(group, "settlement", what="population")
    hand(group, "settlement", what="endeavors", by=2)
    [die] = hand(group, "roll").dice
    assert (group.settlement.roster.population(), group.settlement.endeavors) == (9, 2)
    assert f"The die shows {die['face']}." in group.page()


def test_it_opens_beside_any_question_and_leaves_that_open(group_of):
    group = group_of()
    group.play("Endless Screams", ["Ada"])
    assert ("hand.change" in group.page(), "hand.change" in group.page("?hand")) == (False, True)
    hand(group, who=group.key("Bram"), what="luck")
    group.answer(7)
    assert (group["Bram"].luck, group["Ada"].has("Orator of Death")) == (1, True)
