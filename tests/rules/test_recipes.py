"""Recipes that differ by edition, take an endeavor, need an event or do something when they are made."""

import pytest

from campaigns.ledger.errors import Objection
from campaigns.models import Gear
from campaigns.rules import crafting, innovations

UNCRAFTED = {"Rare Gear", "Starting Gear", "Manhunter Gear", "Other", ""}


def offered_at(group, place):
    return {offer.card.name: offer.cost for offer in crafting.Workshop(group.settlement).gear_at(place)}


def test_all_gear_that_a_location_makes_has_a_recipe(db):
    calcified = set(Gear.objects.values_list("calcifies_to", flat=True))
    lacking = (
        Gear.objects.filter(recipes=None, incomplete=False).exclude(source__in=UNCRAFTED).exclude(name__in=calcified)
    )
    assert {card.name for card in lacking} <= {"Final Lantern", "Flower Knight Badge", "Cycloid Scale Armor"}


@pytest.mark.parametrize(("edition", "grease", "home"), [("1.5", 1, "Stone Circle"), ("1.6", 2, "Barber Surgeon")])
def test_edition_1_6_has_its_own_costs_and_places(group_of, edition, grease, home):
    group = group_of(edition=edition)
    assert offered_at(group, "Organ Grinder")["Monster Grease"] == {"organ": grease}
    assert [place for place in ("Stone Circle", "Barber Surgeon") if "Red Charm" in offered_at(group, place)] == [home]


def test_a_price_that_the_group_entered_stays_theirs(group_of):
    group = group_of(prices=[{"card": "Cat Gut Bow", "amounts": {"hide": 3}}])
    assert offered_at(group, "Catarium")["Cat Gut Bow"] == {"hide": 3}


def test_the_death_mask_takes_an_endeavor_and_a_life(group_of):
    group = group_of(locations=["Mask Maker"], endeavors=1, storage={"Monster Bone": 6, "Monster Organ": 4})
    group.do("develop.craft", card="Death Mask")
    group.answer(["Hob"])
    assert (group.storage, group.settlement.endeavors, group["Hob"].alive) == ({"Death Mask": 1}, 0, False)


def test_light_forging_opens_its_gear_for_a_phase_up_to_the_research_level(group_of):
    stored = {"Dark Water": 9, "Monster Organ": 4, "Broken Lantern": 1}
    group = group_of(sets=["Core", "Slenderman"], innovations=["Dark Water Research"], endeavors=1, storage=stored)
    with pytest.raises(Objection, match="needs Light Forging"):
        group.do("develop.craft", card="Dark Water Vial")
    group.do("develop.endeavor", card="Dark Water Research", name="Light Forging")
    assert "Craft Dark Water Vial" in group.page("crafting/")
    with pytest.raises(Objection, match="needs Research level 2"):
        group.do("develop.craft", card="Raptor-Worm Collar")


def test_a_card_is_put_into_the_innovation_deck_and_taken_out_by_hand(group):
    group.do("develop.deck", card="Nigredo")
    entry = group.do("develop.deck", card="Paint", value=False)
    assert [*map(str, innovations.deck(group.settlement))] == [
        *("Ammonia", "Drums", "Hovel", "Inner Lantern", "Nigredo", "Symposium")
    ]
    group.undo(entry)
    assert "Paint" in map(str, innovations.deck(group.settlement))
