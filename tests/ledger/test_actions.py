import pytest
from django.db.models import F

from campaigns.ledger.actions import action
from campaigns.ledger.errors import Conflict, Objection, OutsideAction, Refused
from campaigns.models import Settlement, Stock, Survivor


def test_two_players_who_saw_the_same_stock_both_add_to_it(group_of):
    group = group_of(storage={"Monster Hide": 2})
    entries = [group.do("storage.change", card="Monster Hide", by=by) for by in (1, 2)]
    assert group.storage == {"Monster Hide": 5}
    assert [entry.sentence for entry in entries] == ["+1 Monster Hide (now 3).", "+2 Monster Hide (now 5)."]


def test_a_tap_that_is_sent_twice_counts_once(group):
    for key in [*"abcde", "c", *"fghij"]:
        group.do("storage.change", card="Monster Bone", by=1, retry_key=key)
    assert group.storage == {"Monster Bone": 10}


def test_edits_to_different_fields_of_a_survivor_both_stay(group):
    ada = group.key("Ada")
    group.do("survivor.notes", survivor=ada, value="Left-handed", seen="")
    group.do("survivor.write", survivor=ada, field="name", value="Ada Stone", seen="Ada")
    assert group["Ada Stone"].notes == "Left-handed"


def test_the_second_edit_of_one_text_is_told_about_the_first(group):
    group.do("settlement.notes", value="No rerolls", seen="")
    with pytest.raises(Conflict, match="No rerolls"):
        group.do("settlement.notes", value="Bring snacks", seen="")
    assert group.settlement.notes == "No rerolls"


def test_an_entry_says_who_when_what_and_each_field_before_and_after(group):
    entry = group.do("survivor.count", survivor=group.key("Ada"), field="strength", by=2)
    assert (entry.author_name, entry.year, entry.sentence) == ("alex", 10, "Ada: +2 strength (now 2).")
    assert [(change["before"], change["after"]) for change in entry.changes] == [({"strength": 0}, {"strength": 2})]
    assert entry.revision == group.settlement.ledger.revision


def test_a_refused_action_leaves_no_trace(group):
    before = group.file
    with pytest.raises(Refused, match="Storage has no Never Heard Of It"):
        group.do("storage.change", card="Never Heard Of It", by=-1)
    assert group.file == before


def test_overruling_a_rule_is_marked_as_a_house_ruling(group):
    too_much = {"survivor": group.key("Ada"), "field": "survival", "by": 5}
    with pytest.raises(Objection, match="the survival limit is 4"):
        group.do("survivor.count", **too_much)
    assert "survival limit" in group.do("survivor.count", anyway=True, **too_much).house_ruling
    assert group["Ada"].survival == 6


@pytest.mark.parametrize(
    "write",
    [
        lambda ada: ada.change(luck=1),
        lambda ada: ada.delete(),
        lambda ada: Survivor.objects.update(luck=1),
        lambda ada: Survivor.objects.bulk_create([Survivor(settlement=ada.settlement)]),
    ],
)
def test_a_write_outside_an_action_raises(group, write):
    with pytest.raises(OutsideAction):
        write(group["Ada"])


def test_writes_that_send_no_signal_are_recorded_too(group):
    group.do("survivor.parent", survivor=group.key("Cyra"), side="mother", value=group.key("Ada"))
    before = group.file
    with action(group.pk, group.user) as act:
        settlement = Settlement.objects.get(pk=group.pk)
        settlement.survivors.update(luck=F("luck") + 1)
        Stock.objects.bulk_create([Stock(settlement=settlement, card=settlement.catalogue.find("Skull"), count=2)])
        group["Ada"].delete()
    assert group["Cyra"].mother is None
    group.undo(act.entry)
    assert group.file | {"history": None} == before | {"history": None}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"card": "", "by": 1}, "Card: cannot be empty."),
        ({"card": "Skull", "by": "many"}, "By: must be a whole number."),
        ({"card": "Skull", "by": 10**30}, "By: can be at most 999."),
        ({"card": "x" * 101}, "Card: can be at most 100 characters long."),
        ({"card": "a\0b"}, "Card: holds a control character, which cannot be stored."),
    ],
)
def test_bad_input_is_refused_with_its_cause(group, arguments, message):
    response = group.client.post(f"/groups/{group.pk}/do/storage.change", arguments)
    assert (response.status_code, response.json()["message"]) == (409, message)
