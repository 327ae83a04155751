"""The worked cases of cards that ask, draw or store something, which only a real settlement can play."""

from contextlib import nullcontext

import pytest

from campaigns.ledger.errors import Objection
from tests.cards import shipped
from tests.group import PARTY, survivors
from tests.showdowns.arena import Arena

PLAYED = set()
SETS = ["Core", "Dung Beetle Knight", "Dragon King", "Flower Knight", "Lion God", "Lion Knight", "Manhunter"]
REGAL = [f"Regal {piece}" for piece in ("Faulds", "Gauntlet", "Greaves", "Helm", "Plackart")]


def case_of(kind, *names):
    PLAYED.update((kind, name) for name in names)
    return lambda test: test


@pytest.fixture
def with_ada(group_of):
    def build(ada=None, bram=None, **campaign):
        sets = [*SETS, "Sunstalker", "Slenderman", "Spidicules"]
        return group_of(survivors=survivors(Ada=ada or {}, Bram=bram or {}), sets=sets, **campaign)

    return build


def names(survivor):
    return [card.name for card in survivor.traits]


def give(group, card, name="Ada"):
    group.do("survivor.gain", survivor=group.key(name), kind=shipped.named(card).kind, card=card)


def use(group, card):
    group.do("survivor.use", survivor=group.key("Ada"), card=card)


def come_home(group):
    group.do("phase.go", step="return")


def test_each_armor_set_is_completed_by_its_pieces(group_of):
    sets = {name: row.pieces for (kind, name), row in shipped.rows().items() if kind == "armor_set"}
    people = [{"name": name, "gear": pieces} for name, pieces in sets.items()]
    people += [{"name": "Short", "gear": sets["Rawhide Armor"][1:]}]
    group = group_of(survivors=people, sets=["Core", "Lion Knight"])
    worn = {each["name"]: [card.name for card in group.view(each["name"]).hand.armor_sets] for each in people}
    assert [name for name in sets if name not in worn[name]] == []
    assert worn["Short"] == []


def test_frenzy_is_suffered_once_in_a_real_fight_and_once_on_a_hunt(with_ada):
    group = with_ada({"gear": ["Frenzy Drink"], "abilities": ["Peerless"]})
    group.do("party.tick", survivor=group.key("Ada"), value=True)
    give(group, "Frenzy", "Bram")
    group.answer(8)
    assert (group["Bram"].tokens, group["Bram"].insanity) == ({"strength": 1, "speed": 1}, 4)
    arena = Arena(group)
    arena.do("use", survivor="Ada", action="Frenzy Drink", anyway=True)
    arena.do("answer", faces=[4])
    ada = group["Ada"]
    assert (ada.tokens, ada.insanity, ada.survival, group.run) == ({"strength": 1, "speed": 1}, 2, 3, None)


def test_an_injury_bleeds_once_in_a_real_fight_and_not_at_home(with_ada):
    group = with_ada()
    give(group, "Broken Rib", "Edda")
    Arena(group)
    give(group, "Broken Rib")
    assert [(group[name].speed, group[name].bleeding) for name in ("Edda", "Ada")] == [(-1, 0), (-1, 1)]


@case_of("ability", "Matchmaker")
def test_matchmaker(with_ada):
    group = with_ada({"abilities": ["Matchmaker"], "returning": True}, endeavors=2)
    use(group, "Matchmaker")
    assert (group.waiting, group.settlement.endeavors) == (["Intimacy"], 1)
    with pytest.raises(Objection, match="once in a lantern year"):
        use(group, "Matchmaker")


def test_a_partner_mourns_only_their_partner(with_ada):
    group = with_ada({"abilities": ["Partner"]})
    group.do("survivor.card_note", survivor=group.key("Ada"), card="Partner", value="Bram")
    group.do("survivor.die", survivor=group.key("Cyra"))
    assert names(group["Ada"]) == ["Partner"]
    group.do("survivor.die", survivor=group.key("Bram"))
    group.answer("Prey")
    assert names(group["Ada"]) == ["Prey"]


@pytest.mark.parametrize(
    ("ada", "card", "bones"),
    [({"abilities": ["Limb-maker"]}, "Limb-maker", 1), ({"gear": ["Regenerating Blade"]}, "Regenerating Blade", 0)],
)
@case_of("ability", "Limb-maker")
@case_of("gear", "Regenerating Blade")
def test_a_limb_grows_back(with_ada, ada, card, bones):
    group = with_ada(ada, {"severe_injuries": ["Dismembered Leg"], "movement": 3}, endeavors=2)
    use(group, card)
    assert (group["Bram"].movement, group["Ada"].grid) == (5, {})
    assert (group.storage.get("Monster Bone", 0), group.settlement.endeavors) == (bones, 2 - 2 * bones)


@case_of("ability", "Heart of the Sword")
def test_heart_of_the_sword(with_ada):
    group = with_ada({"abilities": ["Heart of the Sword"], "weapon_type": "Sword"})
    group.fight("Butcher", wounded=["Ada"])
    group.answer("Yes")
    assert (group["Ada"].weapon_proficiency, group.storage["Iron"]) == (4, 1)


@case_of("gear", "Reverberating Lantern")
def test_reverberating_lantern(with_ada):
    group = with_ada({"gear": ["Reverberating Lantern"], "departing": True})
    group.do("phase.depart")
    use(group, "Reverberating Lantern")
    assert group.waiting == ["Sonorous Rest"]


@pytest.mark.parametrize("ada", [{"impairments": ["King's Curse"]}, {"gear": REGAL[1:]}, {"gear": REGAL[:1]}])
@case_of("impairment", "King's Curse")
@case_of("gear", *REGAL)
def test_the_curse_comes_once_in_each_aftermath(with_ada, ada):
    group = with_ada(ada)
    group.fight()
    assert group.waiting.count("King's Curse") == 1


@case_of("gear", "Scavenger Kit")
def test_scavenger_kit(with_ada):
    group = with_ada({"gear": ["Scavenger Kit"]})
    group.fight("Butcher")
    before = sum(group.storage.values())
    group.answer("Basic", None)
    assert sum(group.storage.values()) == before + 1


@case_of("disorder", "Hoarder")
def test_hoarder(with_ada):
    group = with_ada({"disorders": ["Hoarder"]}, storage={"Skull": 1, "Iron": 1})
    group.fight("White Lion")
    before = sum(group.storage.values())
    come_home(group)
    group.do("story.answer", run=group.run.key, amounts={"Skull": 1})
    assert (group["Ada"].courage, sum(group.storage.values())) == (1, before - 1)


@case_of("innovation", "Filleting Table")
def test_filleting_table(with_ada):
    group = with_ada(innovations=["Filleting Table"])
    group.fight("White Lion")
    before = sum(group.storage.values())
    come_home(group)
    group.answer(None)
    assert sum(group.storage.values()) == before + 1


@case_of("disorder", "Post-Traumatic Stress")
def test_post_traumatic_stress_lasts_until_a_hunt_is_skipped(with_ada):
    group = with_ada(bram={"departing": True})
    give(group, "Post-Traumatic Stress")
    assert group["Ada"].skip_next_hunt
    assert all(map(group.view("Ada").forbids, ("endeavor", "bring_endeavor")))
    group.do("phase.depart")
    assert not group.view("Ada").forbids("endeavor")


@pytest.mark.parametrize(("card", "given", "note"), [("Weak Spot", "Legs", "legs"), ("Arithmophilia", 6, "3")])
def test_a_disorder_notes_what_was_rolled(with_ada, card, given, note):
    group = with_ada()
    give(group, card)
    group.answer(given)
    assert group["Ada"].card_notes == {card: note}


@case_of("innovation", "Umbilical Bank")
def test_umbilical_bank(with_ada):
    group = with_ada(innovations=["Umbilical Bank"], principles=["Protect the Young"])
    group.do("survivor.birth", mother=group.key("Ada"), father=group.key("Bram"), name="Ivy", sex="F")
    group.answer("Umbilical Bank")
    assert group.storage == {"Life String": 1}


def test_a_necromancers_death_brings_the_worm_and_its_scrap(with_ada):
    group = with_ada({"fighting_arts": ["Necromancer"]}, principles=["Graves"])
    group.do("survivor.die", survivor=group.key("Ada"))
    group.fight("Butcher", party=PARTY[1:])
    before = group.storage.get("Broken Lantern", 0)
    come_home(group)
    assert group.settlement.has("The Knowledge Worm")
    assert group.storage["Broken Lantern"] == before + 1


def test_a_vespertine_foil_wilts_without_a_flower(with_ada):
    group = with_ada({"gear": ["Vespertine Foil"]})
    group.fight("Butcher")
    come_home(group)
    assert group["Ada"].grid == {}


@pytest.mark.parametrize(("weapon_type", "gains"), [("Fist & Tooth", 2), ("Katana", 0), ("Twilight Sword", 0)])
def test_only_some_masteries_spread(with_ada, weapon_type, gains):
    group = with_ada({"weapon_type": weapon_type, "weapon_proficiency": 7})
    group.do("survivor.count", survivor=group.key("Ada"), field="weapon_proficiency", by=1)
    assert (group["Ada"].strength, group.settlement.has(f"{weapon_type} Mastery")) == (gains, bool(gains))


def test_a_master_of_the_katana_or_the_twilight_sword_leaves_it_to_another(with_ada):
    masters = [{"weapon_type": name, "weapon_proficiency": 7} for name in ("Katana", "Twilight Sword")]
    group = with_ada(masters[0], masters[1] | {"gear": ["Twilight Sword"]})
    for master, choice in (("Ada", "Take it up"), ("Bram", "Pass it on")):
        group.do("survivor.count", survivor=group.key(master), field="weapon_proficiency", by=1)
        group.answer(choice, "Cyra")
    heir = group.view("Cyra")
    assert (heir.hand.weapon_type, heir.count("weapon_proficiency")) == ("Katana", 1)
    assert [card.name for card in heir.hand.gear] == ["Twilight Sword"]
    assert (group["Ada"].alive, group["Bram"].alive, group.settlement.death_count) == (False, False, 0)
    assert "Twilight Sword" not in group.storage


@case_of("location", "Exhausted Lantern Hoard")
@pytest.mark.parametrize(
    ("gear", "level", "may"), [([], 3, False), (["Survivor's Lantern"], 2, False), (["Final Lantern"], 3, True)]
)
def test_after_the_blackout_a_hunt_needs_a_lantern_and_level_3(with_ada, gear, level, may):
    group = with_ada({"gear": gear}, locations=["Exhausted Lantern Hoard"])
    group.do("hunt.choose", monster="White Lion", level=level, anyway=True)
    with nullcontext() if may else pytest.raises(Objection, match="Exhausted Lantern Hoard"):
        group.depart("Ada")
    assert group.settlement.is_away == may
