import pytest

from campaigns.language.words import ARMORED, COLOURS
from campaigns.ledger.errors import Objection, Refused
from tests.group import survivors

ROLLING_ARMOR = [
    "Century Shoulder Pads",
    "Century Greaves",
    "Rubber Bone Harness",
    "Scarab Circlet",
    "Rainbow Wing Belt",
]


def affinities(view):
    return {colour: view.total(colour).value for colour in COLOURS}


@pytest.fixture
def outfit(group_of):
    """Ada's outfit, from gear by slot."""

    def wear(slots):
        group = group_of(storage=dict.fromkeys(slots.values(), 2))
        for slot, card in slots.items():
            group.do("grid.equip", survivor=group.key("Ada"), card=card, slot=slot)
        return group.view("Ada")

    return wear


@pytest.mark.parametrize(
    ("slots", "blue"),
    [
        ({0: "Rawhide Headband", 3: "Rawhide Vest"}, 1),
        ({3: "Rawhide Headband", 0: "Rawhide Vest"}, 0),
        ({2: "Bandages", 3: "Lucky Charm"}, 0),
    ],
)
def test_two_touching_half_squares_of_one_colour_make_an_affinity(outfit, slots, blue):
    assert affinities(outfit(slots)) == {"red": 0, "green": 0, "blue": blue}


def test_a_puzzle_piece_must_lie_on_the_cards_own_edge(outfit):
    green = {7: "Century Shoulder Pads", 8: "Century Greaves"}
    on_its_edge = outfit({0: "Skull Helm", 3: "Zanbato"} | green)
    elsewhere = outfit({1: "Skull Helm", 4: "Bone Dagger", 0: "Zanbato"} | green)
    assert affinities(on_its_edge) == affinities(elsewhere) == {"red": 1, "green": 1, "blue": 0}
    rules = [next(each.rules for each in worn.weapons if each.name == "Zanbato") for worn in (on_its_edge, elsewhere)]
    assert ["Devastating 1" in each for each in rules] == [True, False]


def test_armor_adds_up_by_location(outfit):
    worn = outfit({0: "Skull Helm", 1: "Cloth", 2: "Round Leather Shield", 3: "Round Leather Shield"})
    assert {at: worn.total(f"{at}_armor").value for at in ARMORED} == {
        "head": 4,
        "arms": 1,
        "body": 1,
        "waist": 2,
        "legs": 1,
    }


def test_rolling_armor_needs_all_five_pieces(outfit):
    assert outfit(dict(enumerate(ROLLING_ARMOR))).total("body_armor").value == 3 + 2
    assert outfit(dict(enumerate(ROLLING_ARMOR[:4]))).total("body_armor").value == 3


@pytest.mark.parametrize(("second", "speed"), [("Digging Claw", 2), ("Calcified Digging Claw", 1)])
def test_two_claws_pair_but_never_with_a_calcified_one(outfit, second, speed):
    worn = outfit({0: "Digging Claw", 8: second})
    assert worn.strike(worn.weapons[0]).dice.value == speed


@pytest.mark.parametrize(
    ("second", "why"), [("Skull Helm", "Only weapons"), ("Rawhide Headband", "already covers the head")]
)
def test_one_armor_piece_for_each_location_and_no_repeats(outfit, second, why):
    with pytest.raises(Objection, match=why):
        outfit({0: "Skull Helm", 1: second})


def test_an_accessory_goes_on_top(outfit):
    assert outfit({0: "Skull Helm", 1: "Lion Headdress"}).total("head_armor").value == 4


def test_gear_moves_between_storage_and_the_grid_and_is_never_in_both(group_of):
    group = group_of(storage={"Cloth": 1, "Bone Axe": 1})
    ada = group.key("Ada")
    group.do("grid.equip", survivor=ada, card="Cloth", slot=0)
    with pytest.raises(Objection, match="Storage has no Cloth"):
        group.do("grid.equip", survivor=group.key("Bram"), card="Cloth")
    group.do("grid.equip", survivor=ada, card="Bone Axe", slot=0)
    group.do("grid.swap", survivor=ada, slot=0, other=4)
    assert (group.storage, {slot: card.name for slot, card in group["Ada"].grid.items()}) == (
        {"Cloth": 1},
        {4: "Bone Axe"},
    )


def test_a_hand_adjustment_and_gear_reach_the_totals(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Century Greaves", "Fecal Salve"]}))
    group.do("grid.adjust", survivor=group.key("Ada"), what="head", by=2)
    group.do("grid.adjust", survivor=group.key("Ada"), what="luck", by=1)
    assert [group.total("Ada", what) for what in ("head_armor", "movement", "luck")] == [3, 4, 1]
    assert group.view("Ada").is_("stinky")


def test_a_loadout_takes_gear_from_those_at_home_and_says_what_is_missing(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Cloth", "Bone Axe", "Bandages"]}))
    group.do("loadout.save", survivor=group.key("Ada"), name="Axe")
    group.do("grid.archive", survivor=group.key("Ada"), slot=1)
    entry = group.do("loadout.wear", survivor=group.key("Bram"), name="Axe")
    assert {slot: card.name for slot, card in group["Bram"].grid.items()} == {0: "Cloth", 2: "Bandages"}
    assert (group["Ada"].grid, group.storage) == ({}, {})
    assert "No Bone Axe is free, so its slot stays empty." in entry.details


def test_a_newcomer_takes_over_the_grid_of_one_who_stays_home_but_not_what_is_cursed(group_of):
    ada = {"gear": ["Regal Helm", "Cloth", "Bone Axe"], "gear_positions": [0, 4, 8]}
    group = group_of(survivors=survivors(Ada=ada, Bram={"gear": ["Bandages"]}), storage={"Cloth": 1})
    assert "Take over Ada’s gear" in group.page(f"survivors/{group.key('Bram')}/grid/")
    group.do("grid.take_over", survivor=group.key("Bram"), holder=group.key("Ada"))
    grids = [{slot: card.name for slot, card in group[name].grid.items()} for name in ("Ada", "Bram")]
    assert grids == [{0: "Regal Helm"}, {4: "Cloth", 8: "Bone Axe"}]
    assert group.storage == {"Bandages": 1, "Cloth": 1}
    with pytest.raises(Refused, match="Cyra has no gear"):
        group.do("grid.take_over", survivor=group.key("Bram"), holder=group.key("Cyra"))


def test_cursed_gear_stays_in_the_grid(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Regal Helm", "Cloth"]}))
    with pytest.raises(Objection, match="Cursed"):
        group.do("grid.unequip", survivor=group.key("Ada"), slot=0)
    group.do("grid.empty", survivor=group.key("Ada"))
    assert group.storage == {"Cloth": 1}


def test_gear_that_a_file_leaves_on_the_dead_can_be_taken_back(group_of):
    group = group_of(survivors=survivors(Ada={"alive": False, "gear": ["Cloth", "Zanbato"]}, Bram={"gear": ["Cloth"]}))
    group.do("loadout.save", survivor=group.key("Ada"), name="Heirlooms")
    group.do("loadout.wear", survivor=group.key("Bram"), name="Heirlooms")
    group.do("grid.empty", survivor=group.key("Ada"))
    assert ([each["gear"] for each in group.file["survivors"][:2]], group.storage) == (
        [[], ["Cloth", "Zanbato"]],
        {"Cloth": 1},
    )
    with pytest.raises(Refused, match="is dead"):
        group.do("grid.equip", survivor=group.key("Ada"), card="Cloth")
