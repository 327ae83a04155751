import pytest

from campaigns.ledger.errors import Conflict, Refused
from tests.group import survivors


def own(group, name):
    return group.settlement.own_cards.get(name=name).pk


def test_an_own_card_plays_by_the_facts_that_its_group_gives_it(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Pot Lid"]}))
    group.do("own_card.write", card=own(group, "Pot Lid"), fact="armor", value="head: 2")
    assert group.total("Ada", "head_armor") == 2
    assert 'value="head: 2"' in group.page(f"own-cards/?card={own(group, 'Pot Lid')}")


def test_another_group_neither_sees_nor_edits_it(group, group_of):
    group.do("own_card.add", kind="gear", name="Pot Lid")
    other = group_of()
    assert "Pot Lid" in group.page("own-cards/")
    assert "Pot Lid" not in other.page(f"own-cards/?card={own(group, 'Pot Lid')}")
    with pytest.raises(Refused, match="not one of this settlement’s own"):
        other.do("own_card.write", card=own(group, "Pot Lid"), fact="text", value="Ours")
    with pytest.raises(Refused, match="not one of this settlement’s own"):
        group.do("own_card.write", card=group.settlement.catalogue.find("Cloth").pk, fact="text", value="Ours")


@pytest.mark.parametrize(
    ("fact", "value", "message"),
    [
        ("armor", "tail: 2", "Armor: “tail” is not known here"),
        ("speed", "fast", "Speed: must be a whole number"),
        ("name", "", "Name: cannot be empty"),
        ("name", "bone axe", "already a card called Bone Axe"),
        ("card_set", "1", "has no “card_set”"),
    ],
)
def test_a_bad_fact_is_refused_with_its_cause(group, fact, value, message):
    group.do("own_card.add", kind="gear", name="Pot Lid")
    with pytest.raises(Refused, match=message):
        group.do("own_card.write", card=own(group, "Pot Lid"), fact=fact, value=value)


def test_an_edit_made_meanwhile_is_not_overwritten(group):
    group.do("own_card.add", kind="resource", name="Gristle")
    write = {"card": own(group, "Gristle"), "fact": "keywords"}
    group.do("own_card.write", **write, value="hide,organ", seen="")
    group.do("own_card.write", **write, value="hide", seen="hide,organ")
    with pytest.raises(Conflict):
        group.do("own_card.write", **write, value="bone", seen="")


def test_matching_replaces_it_everywhere_and_can_be_undone(group_of):
    group = group_of(
        survivors=survivors(Ada={"gear": ["Founders Stone"]}),
        storage={"Founders Stone": 2, "Founding Stone": 1},
        buried=["Founders Stone"],
        loadouts=[{"name": "Light", "gear": ["Founders Stone", *[None] * 8]}],
    )
    before = group.standing
    assert "Match to Founding Stone" in group.page("own-cards/")
    entry = group.do("own_card.match", card=own(group, "Founders Stone"), name="founding stone")
    assert group.storage == {"Founding Stone": 3}
    assert "Founders" not in str(group.standing)
    group.undo(entry)
    assert group.standing == before


def test_a_monster_matched_to_one_already_held_keeps_the_levels_of_both(group_of):
    group = group_of(nemeses=["Butcher", "Buther"], levels_faced={"Butcher": [1], "Buther": [2]})
    group.do("own_card.match", card=own(group, "Buther"), name="Butcher")
    assert (group.file["nemeses"], group.file["levels_faced"]) == (["Butcher"], {"Butcher": [1, 2]})


def test_what_an_import_took_for_a_resource_can_become_gear(group_of):
    group = group_of(storage={"Pot Lid": 1})
    group.do("own_card.kind", card=own(group, "Pot Lid"), value="gear")
    group.do("grid.equip", survivor=group.key("Ada"), card="Pot Lid")
    with pytest.raises(Refused, match="has to stay gear"):
        group.do("own_card.kind", card=own(group, "Pot Lid"), value="resource")


def test_only_a_card_that_is_not_in_use_can_be_deleted(group_of):
    group = group_of(storage={"Gristle": 1})
    with pytest.raises(Refused, match="is in use"):
        group.do("own_card.remove", card=own(group, "Gristle"))
    group.do("storage.change", card="Gristle", by=-1)
    group.do("own_card.remove", card=own(group, "Gristle"))
    assert group.file["own_cards"] == []


@pytest.mark.parametrize("command", ["own_card.add", "storage.change"])
def test_no_command_makes_more_own_cards_than_a_file_can_hold(group_of, monkeypatch, command):
    group = group_of(storage={"Pot Lid": 1})
    monkeypatch.setattr("campaigns.models.catalogue.MOST_OWN_CARDS", 1)
    with pytest.raises(Refused, match="can have 1 of its own"):
        group.do(command, kind="gear", **{"name" if command == "own_card.add" else "card": "Ladle"})
