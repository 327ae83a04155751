import pytest

from campaigns.ledger.errors import Entangled, Refused
from campaigns.ledger.models import Entry
from campaigns.models import Card


def count(group, name, field, by=1):
    return group.do("survivor.count", survivor=group.key(name), field=field, by=by)


def test_undo_takes_back_one_entry_and_nothing_else(group):
    group.do("storage.change", card="Skull", by=1)
    group.undo(count(group, "Ada", "survival"))
    assert (group["Ada"].survival, group.storage) == (1, {"Skull": 1})


def test_a_counter_is_undone_as_a_difference_after_others_have_changed_it(group):
    first = group.do("storage.change", card="Skull", by=1)
    group.do("storage.change", card="Skull", by=2)
    group.undo(first)
    assert group.storage == {"Skull": 2}


def test_undo_is_refused_when_a_counter_would_leave_its_range_and_names_the_later_entry(group):
    gained = group.do("storage.change", card="Skull", by=1)
    group.do("storage.change", card="Skull", by=-1)
    count(group, "Ada", "luck")
    with pytest.raises(Entangled, match="alex has since done this: “−1 Skull"):
        group.undo(gained)


def test_undo_is_refused_when_a_value_has_changed_since(group):
    first = group.do("settlement.name", value="Emberfall")
    group.do("settlement.name", value="Duskfall")
    with pytest.raises(Entangled, match="Duskfall"):
        group.undo(first)


def test_undo_is_refused_when_a_row_that_it_created_is_referred_to(group):
    added = group.do("survivor.add", sexes={"1": "F"}, names={"1": "Iris"})
    group.do("survivor.gain", survivor=group.key("Iris"), kind="fighting_art", card="Tough")
    with pytest.raises(Entangled, match="Iris gains Tough"):
        group.undo(added)


def test_undo_is_refused_when_a_row_that_it_needs_is_gone(group):
    group.do("survivor.gain", survivor=group.key("Ada"), kind="fighting_art", card="Tough")
    lost = group.do("survivor.lose", survivor=group.key("Ada"), card="Tough")
    group.do("survivor.remove", survivor=group.key("Ada"))
    with pytest.raises(Entangled, match="Ada is struck"):
        group.undo(lost)


def test_undoing_an_unknown_card_takes_the_card_away_too(group):
    undone = group.undo(group.do("storage.change", card="Odd Pebble", by=1))
    assert not Card.objects.filter(name="Odd Pebble").exists()
    group.undo(undone)
    assert group.storage == {"Odd Pebble": 1}


def test_an_undo_can_be_undone_and_the_entry_stands_again(group):
    entry = count(group, "Ada", "luck")
    undone = group.undo(entry)
    with pytest.raises(Refused, match="already been undone"):
        group.undo(entry)
    assert group.undo(undone).sentence == "Redid: Ada: +1 luck (now 1)."
    assert group["Ada"].luck == 1
    assert Entry.objects.get(pk=entry.pk).can_undo


def test_undo_and_redo_are_told_rightly_whatever_a_survivor_is_called(group_of):
    group = group_of(survivors=[{"name": "Undid"}])
    entry, told = count(group, "Undid", "luck"), []
    for _ in range(3):
        entry = group.undo(entry)
        told.append(entry.sentence)
    assert told == [f"{verb}: Undid: +1 luck (now 1)." for verb in ("Undid", "Redid", "Undid")]


def test_the_front_page_undoes_ever_further_back_and_history_can_redo(group):
    count(group, "Ada", "luck")
    group.undo(count(group, "Bram", "luck"))
    redo = 'aria-label="Undo: Undid: Bram'
    assert 'aria-label="Undo: Ada' in group.page("")
    assert redo not in group.page("")
    assert redo in group.client.get(f"/groups/{group.pk}/history/").text


def test_undoing_a_death_brings_back_the_gear_the_count_and_the_milestone(group_of):
    group = group_of(survivors=[{"name": "Ada", "gear": ["Bone Axe"]}, {"name": "Bram"}])
    death = group.do("survivor.die", survivor=group.key("Ada"), cause="Plague")
    assert (group.waiting, group.storage) == (["Principle: Death"], {"Bone Axe": 1})
    group.undo(death)
    assert (group.waiting, group.storage, group.settlement.death_count) == ([], {}, 0)
    assert [card.name for card in group["Ada"].grid.values()] == ["Bone Axe"]


def test_rewind_takes_back_everything_since_and_can_itself_be_undone(group):
    kept = count(group, "Ada", "luck")
    first = group.do("settlement.name", value="Emberfall")
    group.do("settlement.name", value="Duskfall")
    group.undo(kept)
    rewound = group.do("history.rewind", revision=first.revision)
    assert (group.settlement.name, group["Ada"].luck) == ("Ashfall", 1)
    assert Entry.objects.get(pk=kept.pk).can_undo
    group.undo(rewound)
    assert (group.settlement.name, group["Ada"].luck) == ("Duskfall", 0)


def test_story_answers_are_undone_newest_first(group):
    group.fight()
    nominated = group.play("Spelunking of Death", ["Ada", "Bram"])
    rolled = group.answer(3)
    with pytest.raises(Entangled):
        group.undo(nominated)
    group.undo(rolled)
    assert group.question.text.startswith("Ada")


def test_an_import_cannot_be_undone(group):
    with pytest.raises(Refused, match="import"):
        group.do("history.rewind", revision=1)


def test_an_entry_from_before_an_upgrade_of_its_table_cannot_be_undone(group):
    entry = count(group, "Ada", "luck")
    Entry.objects.filter(pk=entry.pk).update(shape="older columns")
    with pytest.raises(Refused, match="upgrade"):
        group.undo(entry)


def test_changes_made_on_one_device_can_be_undone_from_another(group):
    entries = [count(group, "Ada", field) for field in ("luck", "speed", "evasion")]
    laptop = group.client
    history = laptop.get(f"/groups/{group.pk}/history/").text
    for entry in entries:
        assert f"Undo: {entry.sentence}" in history
        assert laptop.post(f"/groups/{group.pk}/do/history.undo", {"revision": entry.revision}).status_code == 200
    assert (group["Ada"].luck, group["Ada"].speed, group["Ada"].evasion) == (0, 0, 0)
