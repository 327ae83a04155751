"""Crafting straight into a grid, whole armor sets, and goals."""

import pytest

from campaigns.ledger.errors import Refused
from campaigns.rules import goals
from tests.group import survivors

RAWHIDE = {"Rawhide Headband", "Rawhide Gloves", "Rawhide Vest", "Rawhide Pants", "Rawhide Boots"}


def grid(group, name):
    return {slot: card.name for slot, card in group[name].grid.items()}


def test_a_set_is_crafted_into_a_grid_in_one_action_and_takes_the_place_of_cloth(group_of):
    stored = {"Monster Hide": 4, "Rawhide Boots": 1}
    group = group_of(locations=["Skinnery"], storage=stored, survivors=survivors(Ada={"gear": ["Cloth"]}))
    before = group.standing
    assert "Craft all of Rawhide Armor" in group.page(f"crafting/?for={group.key('Ada')}")
    entry = group.do("develop.craft_set", card="Rawhide Armor", survivor=group.key("Ada"))
    assert (set(grid(group, "Ada").values()), group.storage) == (RAWHIDE, {"Cloth": 1})
    assert (group.total("Ada", "head_armor"), group.total("Ada", "blue")) == (2, 1)  # the headband is above the vest
    group.undo(entry)
    assert group.standing == before


def test_a_set_that_cannot_be_paid_for_in_full_makes_nothing(group_of):
    group = group_of(locations=["Skinnery"], storage={"Monster Hide": 4})
    with pytest.raises(Refused, match="1 hide is missing"):
        group.do("develop.craft_set", card="Rawhide Armor")
    assert group.storage == {"Monster Hide": 4}


def test_gear_for_a_full_grid_goes_into_storage(group_of):
    full = survivors(Ada={"gear": ["Founding Stone"] * 9})
    group = group_of(locations=["Bone Smith"], storage={"Monster Bone": 1}, survivors=full)
    group.do("develop.craft", card="Bone Blade", survivor=group.key("Ada"))
    assert group.storage == {"Bone Blade": 1}


def test_a_goal_says_what_is_missing_and_where_it_is_found_and_can_be_undone(group_of):
    group = group_of(locations=["Catarium"], storage={"White Fur": 2, "White Lion Helm": 1})
    entry = group.do("goal.pin", card="white lion armor")
    assert group.file["goals"] == ["White Lion Armor"]
    assert "Missing 2 White Fur</span><small>From White Lion (4 of 19 cards)" in group.page("crafting/").replace(
        "> <", "><"
    )
    group.undo(entry)
    assert group.file["goals"] == []


def test_a_goal_ends_when_it_is_crafted(group_of):
    group = group_of(locations=["Bone Smith"], storage={"Monster Bone": 1}, goals=["Bone Blade", "No Such Thing"])
    assert "No card has this name" in group.page("crafting/")
    group.do("develop.craft", card="Bone Blade")
    assert group.file["goals"] == ["No Such Thing"]


@pytest.mark.parametrize(
    ("part", "source"),
    [
        ("hide", "basic resources"),
        ("Leather", "Leather-Making at Leather Worker"),
        ("Pelt", "Screaming Antelope, not yet a quarry"),
    ],
)
def test_what_no_quarry_of_the_settlement_yields_has_another_source(group_of, part, source):
    assert goals.sources(group_of(quarries=[]).settlement, part) == [source]


def test_the_search_finds_recipes_by_keyword_or_resource_unless_they_would_be_spoilers(group_of):
    group = group_of(locations=["Bone Smith"])
    page = group.page("crafting/?q=sinew+bow")
    assert ("Cat Gut Bow" in page, "Bone Axe" in page) == (True, False)
    assert "Cat Gut Bow" not in group_of(locations=["Bone Smith"], no_spoilers=True).page("crafting/?q=bow")


def test_storage_says_what_a_piece_would_complete_and_it_goes_there(group_of):
    ada = {"gear": ["Rawhide Vest", "Bone Blade"], "gear_positions": [4, 5]}
    group = group_of(storage={"Rawhide Headband": 1}, survivors=survivors(Ada=ada))
    page = group.page(f"survivors/{group.key('Ada')}/grid/")
    assert all(text in page for text in ("Completes 1 blue", "Rawhide Vest’s bonus", "Rawhide Headband’s bonus"))
    group.do("grid.equip", survivor=group.key("Ada"), card="Rawhide Headband", fit=True)
    assert grid(group, "Ada")[1] == "Rawhide Headband"
