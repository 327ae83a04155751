"""Each campaign's start, timeline and standing rules, against the rulebooks and the fan sources."""

import re
from pathlib import Path

import pytest

from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Settlement
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack
from campaigns.packs.text import BadPack
from campaigns.rules import founding, innovations, snapshots
from kdm_site.autoplay import Autoplayer
from tests.group import Group, survivors
from tests.site.auditor import Auditor

LANTERN, STARS, SUN = "People of the Lantern", "People of the Stars", "People of the Sun"
SKULL, BLOOM, DREAM = "People of the Skull", "The Bloom People", "People of the Dream Keeper"
[EXAMPLE] = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/campaigns.md").read_text("utf-8"), re.S)


def found(user, campaign, *variants):
    return Group(user, founding.found(user, "Ashfall", campaign=campaign, variants=variants).pk)


def years(group):
    return {(each["year"], each["event"]) for each in group.file["timeline"]}


def deck(group):
    return [card.name for card in innovations.deck(group.settlement)]


@pytest.mark.parametrize(
    ("campaign", "innovation", "location", "quarry", "box", "last"),
    [
        (LANTERN, ["Language"], "Lantern Hoard", "White Lion", "Core", (30, "Gold Smoke Knight")),
        (STARS, ["Dragon Speech"], "Throne", "White Lion", "Dragon King", (25, "Death of the Dragon King")),
        (SUN, ["Sun Language"], "The Sun", "White Lion", "Sunstalker", (25, "The Great Devourer")),
        (SKULL, ["Language"], "Lantern Hoard", "White Lion", "Core", (30, "Gold Smoke Knight")),
        (BLOOM, ["Language"], "Lantern Hoard", "White Lion", "Flower Knight", (30, "Gold Smoke Knight")),
        (DREAM, [], "Keeper of Dreams", "Crimson Crocodile", "Gambler's Chest", (30, "Godhand")),
    ],
)
def test_each_campaign_starts_as_printed(user, campaign, innovation, location, quarry, box, last):
    group = found(user, campaign)
    file = group.file
    assert (file["innovations"], file["locations"][0], file["quarries"]) == (innovation, location, [quarry])
    assert (file["sets"][-1], max(years(group)), len(file["survivors"])) == (box, last, 4)
    assert (file["hunt"]["monster"], file["hunt"]["level_name"]) == (quarry, "Prologue")
    assert file["storage"] == ({"Sleeping Virus Flower": 1} if campaign == BLOOM else {})
    assert {"A Crone's Tale", "Glowing Crater", "Promise Under the Sun"}.isdisjoint(name for _, name in years(group))


def test_the_founding_page_says_how_much_is_automated_and_founds_what_is_chosen(user, client):
    client.force_login(user)
    assert "has none of its own rules" in client.get("/settlements/new/?paper").text
    client.post("/settlements/new/?paper", {"edition": "1.6", "campaign": SUN, "variants": ["Scouts"]})
    file = Group(user, Settlement.objects.get().pk).file
    assert (file["campaign"], file["variants"], file["principles"]) == (SUN, ["Scouts"], ["Survival of the Fittest"])
    assert file["locations"] == ["The Sun", "Sacred Pool", "Outskirts"]


def test_an_unknown_campaign_plays_as_the_default_and_says_so(group_of):
    group = group_of(campaign="Squires of the Citadel")
    assert group.file["campaign"] == "Squires of the Citadel"
    assert "no rules for Squires of the Citadel" in group.page("sheet/")
    group.do("survivor.count", survivor=group.key("Ada"), field="courage", by=3)
    assert group.waiting == ["Bold"]


def test_correcting_the_campaign_changes_only_the_coming_years_and_can_be_undone(group_of):
    group = group_of(timeline=None)
    group.do("timeline.add", year=14, name="Picnic")
    before = group.standing
    entry = group.do("settlement.campaign", value="people of the stars")
    assert {(5, "Hands of Heat"), (14, "Picnic"), (19, "The Tyrant"), (12, "Principle: Conviction")} <= years(group)
    assert {(5, "Midnight's Children"), (11, "Regal Visit"), (25, "Watcher")}.isdisjoint(years(group))
    assert (group.file["innovations"], group.file["campaign"]) == (["Language"], STARS)
    with pytest.raises(Refused, match="cannot be played without Dragon King"):
        group.do("sets.remove", name="Dragon King")
    group.undo(entry)
    assert group.standing == before


def test_the_stars_have_their_own_innovation_deck(group_of):
    group = group_of(campaign=STARS, innovations=["Dragon Speech", "Hovel", "Ammonia", "Nightmare Training"])
    assert {"Bloodline", "Arena"} <= set(deck(group))
    assert {"Family", "Lantern Oven"}.isdisjoint(deck(group))


def test_the_tyrant_is_never_a_choice_of_nemesis(group_of):
    any_nemesis = [{"year": 10, "event": "Nemesis Encounter", "level": 2}]
    group = group_of(campaign=STARS, nemeses=["The Tyrant"], timeline=any_nemesis)
    with pytest.raises(Objection, match="Butcher, King's Man or The Hand"):
        group.do("hunt.choose", monster="The Tyrant", level="Level 2")
    group.do("hunt.choose", monster="The Hand", level="Level 2")
    assert group.file["hunt"]["monster"] == "The Hand"


def test_a_removed_event_is_not_scheduled_and_a_replaced_one_gives_way(group_of):
    group = group_of(campaign=STARS, locations=["Organ Grinder"], endeavors=1)
    group.play("Principle: Conviction", "Barbaric", 6, ["Ada"])
    assert years(group) == set()
    group.do("develop.endeavor", card="Organ Grinder", name="Augury")
    group.answer(["Bram"], 8)
    assert group.waiting == ["Awake", "Intimacy (People of the Stars)"]


def test_the_sun_purifies_once_and_ends_with_a_defeat_by_a_nemesis(group_of):
    group = group_of(campaign=SUN, innovations=["Sun Language"], endeavors=4)
    assert deck(group) == ["Ammonia", "Drums", "Hands of the Sun", "Hovel", "Paint", "Symposium"]
    group.do("develop.endeavor", card=SUN, name="Purification Ceremony")
    group.answer(["Ada"], 7, "Strength")
    ada = group["Ada"]
    assert (ada.fields, ada.strength, ada.skip_next_hunt) == ({"Purified": True}, 1, True)
    with pytest.raises(Objection, match="Purified"):
        group.do("develop.endeavor", card=SUN, name="Purification Ceremony", spender=ada.key)
    group.fight("Butcher", outcome="defeat", party=["Bram"], anyway=True)
    assert "Game Over" in group.waiting


def test_the_skull_allows_only_bone_and_has_its_ritual(group_of):
    storage = {"Skull": 1, "Bone Axe": 1, "Rawhide Vest": 1, "Bandages": 1}
    group = group_of(campaign=SKULL, storage=storage, endeavors=1)
    for card in ("Bone Axe", "Bandages"):
        group.do("grid.equip", survivor=group.key("Ada"), card=card)
    with pytest.raises(Objection, match=SKULL):
        group.do("grid.equip", survivor=group.key("Ada"), card="Rawhide Vest")
    assert group.view("Ada").weapons[0].rules == ("Savage",)
    group.do("develop.endeavor", card=SKULL, name="Skull Ritual")
    group.answer(["Ada", "Bram"])
    group.do("survivor.use", survivor=group.key("Bram"), card=SKULL)
    group.answer("Luck")
    assert [(group[name].movement, group[name].luck) for name in ("Ada", "Bram", "Cyra")] == [(6, 1), (6, 2), (5, 0)]


def test_the_bloom_people_are_born_lucky_and_green(group_of):
    group = group_of(campaign=BLOOM, storage={"White Fur": 1}, endeavors=1)
    group.play("Intimacy", ["Ada", "Bram"], 4)
    assert (group[""].luck, group[""].adjustments) == (1, {"green": 1, "red": -2})
    group.do("develop.endeavor", card=BLOOM, name="Forest Run")
    group.answer("White Fur", None)
    [(flower, count)] = group.storage.items()
    assert (group.settlement.catalogue.find(flower).deck, count) == ("Flower Knight", 1)


def test_seven_swordsmen_lie_over_any_campaign(user):
    file = found(user, STARS, "Seven Swordsmen").file
    sheets = [(it["abilities"], it["weapon_type"], it["weapon_proficiency"]) for it in file["survivors"]]
    assert sheets == [(["Ageless"], "Sword", 8)] * 7
    assert sum(each["departing"] for each in file["survivors"]) == 4
    assert "First Day" not in [each["event"] for each in file["timeline"]]


def test_the_game_ends_with_the_knight_in_training(user):
    group = found(user, LANTERN, "Twilight Knight in Training")
    key = group.question.options[0].value
    group.do("story.answer", run=group.run.key, picks=[key])
    [knight] = [each for each in group.file["survivors"] if each["fields"]]
    assert (knight["key"], knight["weapon_proficiency"], knight["gear"][-1]) == (key, 3, "Twilight Sword")
    group.do("survivor.die", survivor=key)
    assert "Game Over" in group.waiting


def test_a_card_with_no_numbers_says_so_until_the_group_enters_them(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Kingslayer"]}))
    page = group.page("card/?name=Kingslayer")
    assert "has no numbers for this card" in page
    assert "Enter its numbers" in page
    assert [card.name for card in group.view("Ada").unknown_cards] == ["Kingslayer"]
    group.do(
        "own_pack.import", text="version: 2\nname: Ours\ngear: [{name: Kingslayer, speed: 2, accuracy: 6, strength: 9}]"
    )
    assert "has no numbers" not in group.page("card/?name=Kingslayer")


def test_the_manuals_campaign_is_played_to_its_end_with_no_python(user):
    install(read_pack({"": EXAMPLE}))
    group = found(user, "People of the Well")
    assert ("Lantern Oven" in deck(group), "Drums" in deck(group)) == (True, False)
    player = Autoplayer(user, group.pk, 1, after_each=Auditor(group.pk))
    while group.settlement.year <= 3:
        player.take_step()
    assert group.file["fields"] == {"Buckets drawn": 1}
    assert [each["fields"] for each in group.file["survivors"] if each["fields"]] == [{"Has drunk": True}]
    assert "Butcher" in [each["monster"] for each in group.file["encounters"]]
    group.play("The Well")
    group.do("story.answer", run=group.run.key, picks=[key := group.question.open_options[0].value])
    drinker = group.settlement.roster[key]
    assert ("People of the Well", 1) in snapshots.evaluate(drinker).total("luck").sources
    assert "Game Over" in group.waiting


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ("{like: People of the Moon}", "no campaign “People of the Moon”"),
        ("{sets: [Moon], removes: [Drumms]}", "no set “Moon”"),
        ("{timeline: [{year: 1, name: Moonrise}]}", "no event “Moonrise”"),
        ("{first_monster: Butcher, first_level: Prologue}", "Butcher has no level Prologue"),
        ("{fields: [{name: Lumi}, {name: lumi}]}", "stands twice"),
        ("{fields: [{name: Lumi, boxes: 3}]}", "for a field of the type “number”"),
        ("{fields: [{name: Sky, type: ticks, rows: [A, B], columns: [C], cells: [{name: D}]}]}", "one cell for each"),
    ],
)
def test_a_faulty_plan_is_refused_with_its_cause(db, plan, why):
    with pytest.raises(BadPack, match=why):
        install(read_pack({"": f"version: 2\nname: House Rules\ncampaigns: [{{name: Ours, plan: {plan}}}]"}))
