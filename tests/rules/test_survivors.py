import re

import pytest

from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Innovation, Principle
from campaigns.rules import chronicle
from campaigns.rules.survivors import specializations
from tests.group import survivors


def set_number(group, field, value, name="Ada"):
    group.do("survivor.set", survivor=group.key(name), field=field, value=value)


def birth(group, **more):
    group.do("survivor.birth", mother=group.key("Ada"), father=group.key("Bram"), sex="F", name="Iris", **more)
    return group.settlement.survivors.latest("pk")


def test_a_tracks_milestones_fire_once_in_a_life(group):
    for value in (3, 2, 3, 9):
        set_number(group, "courage", value)
    set_number(group, "understanding", 3)
    assert group.waiting == ["Bold", "See the Truth", "Insight"]


def test_sixteen_hunt_xp_retires(group):
    set_number(group, "hunt_xp", 16)
    assert (group.waiting, group["Ada"].retired) == (["Age"] * 3, True)


def test_courage_stops_at_nine(group_of):
    group = group_of(survivors=survivors(Ada={"courage": 8}))
    group.play("Murder")
    group.do("effect.change", run=group.run.key, who=[group.key("Ada")], what="courage", by=3)
    assert group["Ada"].courage == 9


def test_a_fourth_fighting_art_takes_anothers_place(group_of):
    group = group_of(survivors=survivors(Ada={"fighting_arts": ["Tough", "Tumble", "Red Fist"]}))
    fourth = {"survivor": group.key("Ada"), "kind": "fighting_art", "card": "Leader"}
    with pytest.raises(Objection, match="Choose one to drop"):
        group.do("survivor.gain", **fourth)
    group.do("survivor.gain", instead_of="Tumble", **fourth)
    assert [card.name for card in group["Ada"].traits] == ["Tough", "Red Fist", "Leader"]


def test_an_injury_changes_attributes_for_as_long_as_it_is_on_the_sheet(group):
    group.do("survivor.gain", survivor=group.key("Ada"), kind="injury", card="Broken arm")
    assert (group["Ada"].accuracy, group["Ada"].strength) == (-1, -1)
    group.do("survivor.lose", survivor=group.key("Ada"), card="Broken arm")
    assert (group["Ada"].accuracy, group["Ada"].strength) == (0, 0)


def test_irreplaceable_gear_is_lost_with_its_owner(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Steel Sword", "Cloth"]}))
    group.do("survivor.die", survivor=group.key("Ada"))
    assert group.storage == {"Cloth": 1}


def test_changing_weapon_type_starts_again(group):
    group.do("survivor.weapon_type", survivor=group.key("Ada"), value="Sword")
    set_number(group, "weapon_proficiency", 4)
    group.do("survivor.weapon_type", survivor=group.key("Ada"), value="Axe")
    assert group["Ada"].weapon_proficiency == 0


def test_a_mastery_teaches_the_living_and_leaves_the_dead_alone(group_of):
    group = group_of(survivors=survivors(Dov={"alive": False}, Edda={"alive": False})[:5])
    dead = group.file["survivors"][3:]
    group.do("survivor.weapon_type", survivor=group.key("Ada"), value="Sword")
    set_number(group, "weapon_proficiency", 8)
    assert "Sword Mastery" in group.file["innovations"]
    assert [len(specializations(group[name])) for name in ("Bram", "Cyra", "Dov", "Edda")] == [1, 1, 0, 0]
    assert group.file["survivors"][3:] == dead


def test_a_principle_strengthens_the_living_only_and_excludes_its_rival(group_of):
    group = group_of(survivors=survivors(Dov={"alive": False}))
    group.play("Principle: Conviction", "Barbaric", None)
    assert (group["Ada"].strength, group["Dov"].strength, group.settlement.survival_limit) == (1, 0, 5)
    with pytest.raises(Objection, match="already Barbaric"):
        group.do("settlement.principle", card="Romantic", value=True)


def test_graves_gives_two_endeavors_for_a_death_in_a_showdown_and_one_at_home(group_of):
    group = group_of(principles=["Graves"])
    group.fight(died=["Dov"])
    assert group.settlement.endeavors == 2
    group.do("phase.go", step="develop")
    group.do("survivor.die", survivor=group.key("Ada"))
    assert group.settlement.endeavors == 3


def test_cannibalize_draws_a_basic_resource_for_a_death(group_of):
    group = group_of(principles=["Cannibalize"])
    group.do("survivor.die", survivor=group.key("Ada"))
    group.answer(None)
    assert sum(group.storage.values()) == 1


def test_a_newborn_gains_every_bonus(group_of):
    child = birth(group_of(innovations=["Clan of Death", "Saga"], principles=["Survival of the Fittest", "Graves"]))
    assert (child.accuracy, child.strength, child.evasion) == (1, 2, 2)
    assert (child.hunt_xp, child.courage, child.understanding, child.survival) == (2, 2, 3, 1)


def test_with_family_a_newborn_inherits_a_surname_a_weapon_type_and_half_the_proficiency(group_of):
    group = group_of(innovations=["Family"], survivors=survivors(Bram={"weapon_proficiency": 5}))
    mother, father = group.keys(["Ada", "Bram"])
    group.do("survivor.weapon_type", survivor=father, value="Axe")
    group.do("survivor.write", survivor=father, field="name", value="Bram Stone")
    group.do("survivor.birth", mother=mother, father=father, sex="F", name="Iris", takes_after="father")
    assert (group["Iris Stone"].weapon_type.name.lower(), group["Iris Stone"].weapon_proficiency) == ("axe", 2)


def test_a_birth_and_every_summary_work_with_the_whole_catalogue(group_of):
    cards = [*Innovation.objects.all(), *Principle.objects.all()]
    group = group_of(
        innovations=[card.name for card in cards if card.kind == "innovation"],
        principles=[card.name for card in cards if card.kind == "principle"],
    )
    assert birth(group).mother.name == "Ada"
    group.do("hunt.choose", monster="Butcher", level=1, anyway=True)
    sheet = re.search('id="limit-sources">(.*?)</small>', group.page("sheet/"))[1]
    births, departure = group.page("develop/?by_hand").partition('id="births"')[2], group.page("departure/")
    assert all(f"{name} +1" in sheet for name in ("Language", "Hovel", "Bed", "Symposium", "Cannibalize"))
    assert all(f"{name}: " in births for name in ("Saga", "Clan of Death", "Graves"))
    assert all(name in departure for name in ("Hovel", "Ammonia", "Sculpture"))


def test_destroyed_genitals_are_not_offered_as_a_parent(group):
    group.do("survivor.gain", survivor=group.key("Bram"), kind="injury", card="Destroyed genitals")
    assert group.key("Bram") not in group.page("develop/?by_hand").partition('id="births"')[2]
    with pytest.raises(Objection, match="cannot be a parent"):
        birth(group)


def test_nobody_is_their_own_ancestor(group):
    with pytest.raises(Refused, match="own ancestor"):
        group.do("survivor.parent", survivor=group.key("Ada"), side="mother", value=birth(group).key)


def test_the_family_tree_follows_the_generations(group):
    group.do("survivor.birth", mother=birth(group).key, father=group.key("Dov"), sex="M", name="Joren")
    tree = [
        (each.survivor.name, each.generation, str(each.other_parent))
        for each in chronicle.family_tree(group.settlement)
    ]
    assert tree == [("Ada", 0, "None"), ("Iris", 1, "Bram"), ("Joren", 2, "Dov")]


def test_the_chronicle_tells_hunts_births_deaths_and_events(group):
    birth(group)
    group.play("Rumbling in the Dark", ["Ada"])
    group.fight(party=["Ada", "Bram"], died=["Bram"])
    *_, last_year, this_year = chronicle.years(group.settlement)
    assert (last_year.population, this_year.population, this_year.deaths) == (None, 8, 1)
    assert this_year.sentences == [
        "It was the year of Rumbling in the Dark.",
        "Iris was born to Ada and Bram.",
        "The settlement learned Round Stone Training.",
        "Ada and Bram defeated the Dung Beetle Knight, level 1.",
        "Bram died (Dung Beetle Knight).",
    ]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("q=tumb", ["Cyra"]),
        ("q=zanbato", ["Bram"]),
        ("show=dead", ["Dov"]),
        ("show=can_depart", ["Bram", "Cyra"]),
        ("sort=strength", ["Cyra", "Ada", "Bram"]),
        ("sort=strength&least=2", ["Cyra"]),
    ],
)
def test_the_roster_searches_sorts_and_filters(group_of, query, names):
    changes = {
        "Ada": {"can_depart": False, "strength": 1},
        "Bram": {"gear": ["Zanbato"]},
        "Cyra": {"fighting_arts": ["Tumble"], "strength": 2},
        "Dov": {"alive": False},
    }
    page = group_of(survivors=survivors(**changes)[:4]).page(f"survivors/?{query}")
    assert re.findall('<a class="name".*?>(.*?)</a>', page) == names


class TestTakingACardAway:
    def match(self, group, typed, name):
        group.do("own_card.match", card=group.settlement.catalogue.find(typed).pk, name=name)

    def test_it_reverses_what_the_card_applied(self, group):
        group.do("survivor.gain", survivor=group.key("Ada"), kind="injury", card="Dismembered Leg")
        assert group.total("Ada", "movement") == 3
        group.do("survivor.lose", survivor=group.key("Ada"), card="Dismembered Leg")
        assert (group.total("Ada", "movement"), group["Ada"].movement) == (5, 5)

    def test_a_matched_misspelling_gives_back_no_more_than_it_took(self, group):
        group.do("survivor.gain", survivor=group.key("Ada"), kind="injury", card="Dismemberd Leg")
        self.match(group, "Dismemberd Leg", "Dismembered Leg")
        group.do("survivor.lose", survivor=group.key("Ada"), card="Dismembered Leg")
        assert group.total("Ada", "movement") == 5

    def test_a_match_gives_nobody_a_second_copy(self, group_of):
        group = group_of(survivors=survivors(Ada={"fighting_arts": ["Tumble", "Tumbel"]}))
        self.match(group, "Tumbel", "Tumble")
        assert group.file["survivors"][0]["fighting_arts"] == ["Tumble"]
