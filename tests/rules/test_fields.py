"""A campaign's extra fields, and the events of People of the Stars that read and write them."""

import pytest

from campaigns import exchange
from campaigns.ledger.errors import Conflict, Objection, Refused
from tests.group import NAMES, survivors
from tests.showdowns.arena import Arena

STARS, DREAM = "People of the Stars", "People of the Dream Keeper"
TRAITS, COGNITION = "Dragon traits", "Collective cognition"
SCARRED = {"fields": {"Scar": True, TRAITS: ["Scar"]}}


@pytest.fixture
def stars(group_of):
    return lambda **sheets: group_of(campaign=STARS, innovations=["Dragon Speech"], survivors=survivors(**sheets))


def fields(group, name):
    return next(each["fields"] for each in group.file["survivors"] if each["name"] == name)


def traits(group, name):
    return {cell for cell, ticked in fields(group, name).get(TRAITS, {}).items() if ticked}


def count(group, name, field, by):
    return group.do("survivor.count", survivor=group.key(name), field=field, by=by)


def fill(group, who, name, value="", **more):
    return group.do("field.set", survivor=who and group.key(who), name=name, value=value, **more)


def living(group):
    return [each.name for each in group.settlement.roster.living()]


def test_a_trait_marks_itself_and_stays_when_its_source_is_lost(stars):
    group = stars(Ada={"strength": 2})
    entry = count(group, "Ada", "strength", 1)
    assert traits(group, "Ada") == {"3+ strength"}
    group.undo(entry)
    assert traits(group, "Ada") == set()
    count(group, "Ada", "strength", 1)
    count(group, "Ada", "strength", -1)
    assert traits(group, "Ada") == {"3+ strength"}


def test_a_trait_that_is_cleared_by_hand_stays_clear_until_it_is_earned_anew(stars):
    group = stars(Ada={"accuracy": 1})
    fill(group, "Ada", TRAITS, "false", cell="1+ accuracy")
    count(group, "Ada", "accuracy", 1)
    assert traits(group, "Ada") == set()
    count(group, "Ada", "accuracy", -2)
    count(group, "Ada", "accuracy", 1)
    assert traits(group, "Ada") == {"1+ accuracy"}


def test_a_full_column_brings_one_constellation_for_life(stars):
    group = stars(Ada={"disorders": ["Destined"], "fighting_arts": ["Frozen Star", "Unbreakable"]})
    fill(group, "Ada", "noble surname", True)
    fill(group, "Ada", TRAITS, False, cell="Destined")
    assert group.waiting == []
    fill(group, "Ada", TRAITS, True, cell="Destined")
    assert group.waiting == ["Faces in the Sky"]
    group.play("Faces in the Sky")
    with pytest.raises(Objection):
        group.answer("Witch")
    group.answer("Rust", None, "Lose all disorders, and suffer a Shattered Jaw")
    assert [card.name for card in group["Ada"].traits][-2:] == ["Way of the Rust", "Shattered Jaw"]
    count(group, "Ada", "accuracy", 1)
    assert traits(group, "Ada") == {"Destined", "Frozen Star", "Noble surname", "Unbreakable"}
    assert all(title in group.page("survivors/") for title in ("Dragon traits: 4", "Constellation: Rust"))
    assert "Rust" in group.page("files/print/survivors/").partition("Constellation")[2][:40]


def test_a_scar_that_was_noted_before_the_campaign_had_its_field_counts_and_can_be_cleared(stars):
    group = stars(Ada={"marks": ["Scar"]})
    assert (fields(group, "Ada")["Scar"], traits(group, "Ada")) == (True, {"Scar"})
    fill(group, "Ada", "Scar", False)
    assert (fields(group, "Ada"), group["Ada"].marks) == ({}, [])


@pytest.mark.parametrize(
    ("marked", "answers", "alive", "newly_marked"),
    [
        (3, [2], 7, {"": {"Unbreakable", "Reincarnated surname"}}),
        (3, [3, "Dov", "Edda", "Accuracy", "Strength", "Strength"], 6, {"Finn": {"1+ accuracy"}}),
        (3, [7], 7, {"Dov": {"Scar"}}),
        (3, [10], 8, {"Ada": {"Scar"}, "Dov": {"Noble surname"}}),
        (4, [3, "Edda", "Finn"], 6, {}),
        (4, [4], 8, {"Ada": {"Scar", "Reincarnated surname"}, "Edda": set()}),
        (4, [9, "Edda"], 8, {"Edda": {"Pristine"}}),
    ],
)
def test_midnights_children(stars, marked, answers, alive, newly_marked):
    group = stars(Hob={"severe_injuries": ["Broken Arm"]}, **dict.fromkeys(NAMES[:marked], SCARRED))
    group.play("Midnight's Children", *answers)
    assert (group.run, len(living(group)), "Radiating Orb" in group.file["innovations"]) == (None, alive, True)
    assert {name: traits(group, name) for name in newly_marked} == newly_marked


def test_a_child_of_the_stars_inherits_half_rounded_down(group_of):
    group = group_of(campaign=STARS, principles=["Protect the Young"], survivors=survivors(Bram={"courage": 5}))
    group.play("Intimacy", ["Ada", "Bram"], "A child with an inheritance", "Half the father’s courage")
    assert (group.run, group[""].courage, traits(group, "")) == (None, 2, {"Noble surname"})


def test_the_tomb_and_the_finale_count_constellations(stars):
    group = stars(Ada={"fields": {"Constellation": "goblin"}})
    group.play("The Tomb")
    assert group.file["innovations"] == ["Dragon Speech", "Ultimate Weapon"]
    group.play("The Tomb Part", None, ["Bram", "Cyra"], rank=1)
    assert (len(living(group)), group.storage) == (6, {"Hazmat Shield": 1})
    group.play("Death of the Dragon King")
    assert living(group) == ["Ada"]
    assert ("Dragon King", "special_showdown") in [(it["event"], it["kind"]) for it in group.file["timeline"]]


def test_collective_cognition_is_worked_out_from_victories_and_can_be_corrected(group_of, user):
    won = [("White Lion", 1)] * 2 + [("White Lion", 2)] * 3 + [("Phoenix", 3)] * 4 + [("Butcher", 1), ("Butcher", 1)]
    encounters = [{"monster": monster, "level": level} for monster, level in won]
    encounters += [{"monster": "Crimson Crocodile", "level": 1, "level_name": "Prologue"}]
    encounters += [{"monster": "Butcher", "level": 2, "victory": False}]
    group = group_of(campaign=DREAM, encounters=encounters)
    assert group.file["fields"][COGNITION] == 1 + 2 * 2 + 3 * 3 + 3 + 1
    fill(group, "", COGNITION, by=2)
    group.do("defeated.add", card="Crimson Crocodile", level=1)
    filled = group.file["fields"]
    assert (filled[COGNITION], len(filled["Cognition rewards"])) == (21, 6)
    assert {"Facets of Power", "Metabolic Improvements"} <= filled["Cognition rewards"].keys()
    assert exchange.dump(exchange.load(group.file, user))["fields"] == filled
    assert "19 from victories" in group.page("sheet/")
    assert "Metabolic Improvements" in group.page("files/print/")


def test_an_arc_survivor_has_a_philosophys_ranks_and_holds_its_cards(group_of):
    group = group_of(variants=["Arc Survivors"])
    fill(group, "Ada", "Philosophy", "lanternism")
    fill(group, "Ada", "Knowledge 1", "Our Secret")
    count(group, "Ada", "hunt_xp", 3)
    assert (fields(group, "Ada"), group.waiting) == ({"Philosophy": "Lanternism", "Knowledge 1": "Our Secret"}, [])
    assert "Lanternism ranks up at 2, 4, 7 and 10." in group.page(f"survivors/{group.key('Ada')}/")
    pack = "version: 2\nname: Ours\nknowledges: [{name: Our Secret, modifiers: [{add: {luck: 1}}]}]"
    group.do("own_pack.import", text=pack)
    assert (group.total("Ada", "luck"), group.total("Bram", "luck")) == (1, 0)
    group.do("settlement.variant", name="Arc Survivors", value=False)
    assert (group.total("Ada", "luck"), fields(group, "Ada")["Philosophy"]) == (0, "Lanternism")


def test_a_showdown_counts_a_knowledge_and_the_campaigns_rules_and_leaves_the_fields_alone(group_of):
    filled = {"Philosophy": "Lanternism", "Knowledge 1": "Health I"}
    ada = {"fields": filled, "gear": ["Bone Axe"]}
    group = group_of(campaign="People of the Skull", variants=["Arc Survivors"], survivors=survivors(Ada=ada))
    pack = "version: 2\nname: Ours\nknowledges: [{name: Health I, modifiers: [{add: {luck: 1}}]}]"
    group.do("own_pack.import", text=pack)
    arena = Arena(group)
    arena.do("end_turn")
    assert (arena.view("Ada").total("luck").value, arena.view("Ada").weapons[0].rules) == (1, ("Savage",))
    assert (fields(group, "Ada"), group["Ada"].traits) == (filled, [])
    assert "Ada" in group.page("showdowns/1/")


def test_a_value_that_does_not_fit_is_refused_with_what_the_field_takes(group_of):
    group = group_of(campaign=STARS, variants=["Arc Survivors"])
    refused = [
        ("Lumy", 1, {}, "Did you mean “Lumi”"),
        ("Lumi", "lots", {}, "takes a whole number"),
        ("Lumi", "", {"by": -1}, "from 0 to 999"),
        ("Knowledge 1 observations", 10, {}, "from 0 to 9"),
        ("Scar", "deep", {}, "true or false"),
        ("Scar", "", {"by": 1}, "is no number"),
        ("Constellation", "Orion", {}, "Sculptor or Goblin"),
        ("Scar", True, {"cell": "Scar"}, "has no cells"),
        ("Lumi", 2, {"by": 1}, "not both"),
        (TRAITS, True, {}, "Say which cell"),
        (TRAITS, True, {"cell": "Scars"}, "Did you mean “Scar”"),
    ]
    for name, value, more, why in refused:
        with pytest.raises(Refused, match=why):
            fill(group, "Ada", name, value, **more)
    fill(group, "Ada", "Lumi", "3")
    with pytest.raises(Conflict):
        fill(group, "Ada", "Lumi", 5, seen=0)
    assert fields(group, "Ada") == {"Lumi": 3}
    with pytest.raises(Refused, match="Bram: Lumi takes a whole number"):
        group_of(campaign=DREAM, survivors=survivors(Bram={"fields": {"lumi": "lots"}}))
