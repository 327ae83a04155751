"""A group's own layer of content: what it changes, for whom, and how it travels."""

import random

import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import exchange
from campaigns.ledger.errors import Refused
from campaigns.models import Card, ContentVersion
from campaigns.models.catalogue import shared
from campaigns.own import changing, limits, packs, things
from campaigns.packs.sections import SECTIONS
from campaigns.rules import crafting, endeavors, hunt
from showdowns.models import Showdown
from tests.group import PARTY, Group, survivors
from tests.own.spoiling import spoiled

PACK = """
version: 2
name: Ours
gear:
  - {name: monster grease, modifiers: [{add: {evasion: 3}}], recipes: [{cost: {bone: 2}}]}
  - {name: Bone Axe, strength: 5, rules: []}
  - {name: Moth Cloak, source: Lantern Hoard, armor: {body: 2}, recipes: [{cost: {hide: 1}}]}
innovations:
  - {name: Kites, endeavors: [{name: Fly, steps: [+2 endeavors]}]}
monsters:
  - {name: Moth, levels: [{name: Level 1, level: 1, basic: 1, toughness: 7, movement: 5}]}
ai_cards:
  - {name: Flutter, monster: Moth, effects: [{do: monster_token, what: speed}]}
events:
  - name: Kite Day
    kind: settlement_event
    steps: [nominate, roll on Wind]
    tables: {Wind: {1-5: [+1 courage], 6+: [gain Moth Cloak]}}
"""


@pytest.fixture
def greasy(group_of):
    return lambda: group_of(
        survivors=survivors(Ada={"gear": ["Monster Grease", "Bone Axe"]}), storage={"Monster Bone": 2}
    )


def take(group, **sections):
    return group.do("own_pack.import", text=yaml.safe_dump({"version": 2, "name": "Ours", **sections}))


def start_fight(group, monster="White Lion"):
    group.do("showdown.start", monster=monster, level=1, party=group.keys(PARTY), anyway=True)


def in_the_fight(group, total):
    scene = Showdown.under_way(group.settlement).scene
    return scene.view(scene.survivor(group.key("Ada"))).total(total).value


def assert_plays_the_pack(group):
    settlement = group.settlement
    find = settlement.catalogue.find
    assert group.total("Ada", "evasion") == 3
    assert (find("Bone Axe").does.weapon, find("Bone Axe").rules) == ((2, 6, 5), [])
    costs = [crafting.Workshop(settlement).offer(find(name)).cost for name in ("Monster Grease", "Moth Cloak")]
    assert costs == [{"bone": 2}, {"hide": 1}]
    assert [level.toughness for level in hunt.levels(find("Moth"))] == [7]
    assert "Kite Day" in map(str, settlement.catalogue.events_in_play())
    group.play("Kite Day", ["Bram"], 3)
    assert group["Bram"].courage == 1
    start_fight(group, "Moth")
    sheet = Showdown.under_way(group.settlement).setup.monster
    assert (sheet.runs_itself, [card.name for card in sheet.ai_cards]) == (True, ["Flutter"])


def test_a_pack_changes_one_settlement_and_nothing_that_is_shared(greasy):
    ours, theirs, version = greasy(), greasy(), ContentVersion.read()
    before = theirs.file
    ours.do("own_pack.import", text=PACK)
    assert_plays_the_pack(ours)
    assert (theirs.total("Ada", "evasion"), theirs.file) == (1, before)
    assert theirs.settlement.catalogue.events.find("Kite Day") is None
    assert (ContentVersion.read(), shared().cards.find("Bone Axe").strength) == (version, 3)


@pytest.mark.parametrize("way", ["pack", "next settlement", "file"])
def test_it_gives_the_same_results_wherever_it_is_carried(greasy, user, way):
    first, other = greasy(), greasy()
    first.do("own_pack.import", text=PACK)
    if way == "pack":
        other.do("own_pack.import", text=packs.export(first.settlement))
    elif way == "next settlement":
        other.do("own_pack.take", source=first.pk)
    else:
        other = Group(user, exchange.load(first.file, user).pk)
        assert other.file == first.file
    assert packs.export(other.settlement) == packs.export(first.settlement)
    assert_plays_the_pack(other)


def test_a_strangers_settlement_cannot_be_taken_from(group, django_user_model):
    theirs = Group.load(django_user_model.objects.create_user("sam"))
    with pytest.raises(Refused, match="not another of your settlements"):
        group.do("own_pack.take", source=theirs.pk)


def test_an_import_is_undone_whole(group):
    before = group.standing
    group.undo(group.do("own_pack.import", text=PACK))
    assert group.standing == before


def test_a_correction_outlasts_an_upgrade_and_takes_the_rest_of_it(group):
    take(group, gear=[{"name": "Bone Axe", "strength": 5}])
    Card.objects.get(name="Bone Axe").change(speed=4, strength=1)
    assert group.settlement.catalogue.find("Bone Axe").does.weapon == (4, 6, 5)


def test_saying_what_is_printed_leaves_no_correction(group):
    take(group, gear=[{"name": "Bone Axe", "strength": 5}])
    take(group, gear=[{"name": "Bone Axe", "strength": 3}])
    assert group.file["own_rules"] == []


def test_a_key_of_version_1_replaces_only_its_own_part(greasy):
    group = greasy()
    group.do("own_pack.import", text="{name: Old, gear: [{name: Monster Grease, departing_survival: {general: 2}}]}")
    grease = group.settlement.catalogue.find("Monster Grease").does
    assert (len(grease.modifiers), [each.when for each in grease.triggers]) == (2, ["depart"])


def test_a_fight_under_way_follows_a_correction_and_its_undoing(greasy):
    group = greasy()
    start_fight(group)
    entry = take(group, gear=[{"name": "Monster Grease", "modifiers": [{"add": {"evasion": 3}}]}])
    assert in_the_fight(group, "evasion") == 3
    group.undo(entry)
    assert in_the_fight(group, "evasion") == 1


def test_an_own_card_has_endeavors_and_keeps_them_under_a_new_name(group_of):
    group = group_of(innovations=["Kites"], endeavors=1)
    group.do("own_pack.import", text=PACK)
    group.do("own_card.write", card=group.settlement.catalogue.find("Kites").pk, fact="name", value="Gliders")
    assert "Gliders: Fly" in [offer.title for offer in endeavors.offers(group.settlement)]


def test_a_packs_timeline_joins_the_coming_years(group):
    take(group, timeline=[{"year": year, "name": "Gone"} for year in (3, 12)], events=[{"name": "Gone"}])
    assert [(each["year"], each["event"]) for each in group.file["timeline"]] == [(12, "Gone")]


def test_the_layer_costs_a_page_no_query_once_it_has_been_read(group):
    def queries():
        client, address = group.client, f"/settlements/{group.pk}/storage/"
        client.get(address)
        with CaptureQueriesContext(connection) as made:
            assert client.get(address).status_code == 200
        return len(made)

    without = queries()
    group.do("own_pack.import", text=PACK)
    assert queries() == without


def nested(step, depth, **around):
    return nested({**around, "steps": [step]}, depth - 1, **around) if depth else step


@pytest.mark.parametrize(
    ("sections", "why"),
    [
        ({"gear": [{"name": "Stick", "speed": 1}]}, "needs all three"),
        ({"events": [{"name": "A", "steps": ["play B"]}, {"name": "B", "steps": ["play A"]}]}, "without end"),
        ({"events": [{"name": "A", "steps": ["gain Skul"]}]}, "Did you mean"),
        ({"events": [{"name": "A", "steps": ["+1 courage"] * 4000}]}, "40,000 characters"),
        ({"events": [{"name": "A", "steps": [nested("die", 21, who="everyone")]}]}, "too deep"),
        ({"resources": [{"name": "Dust", "copies": 9999}]}, "at most 20"),
        ({"ai_cards": [{"name": "Bite", "monster": "Nobody"}]}, "no monster “Nobody”"),
        ({"disorders": [{"name": f"Fear {n}"} for n in range(1001)]}, "1,000"),
    ],
)
def test_a_pack_with_a_fault_is_refused_whole(group, sections, why):
    before = group.file
    with pytest.raises(Refused, match=why):
        take(group, abilities=[{"name": "Sound"}], **sections)
    assert group.file == before


def test_loops_inside_loops_are_cut_short(group):
    step = nested({"do": "remember", "name": "n", "value": 1}, 5, do="repeat", times=20)
    take(group, events=[{"name": "Spiral", "steps": [step]}])
    with pytest.raises(Refused, match="does not come to an end"):
        group.play("Spiral")


def test_every_shipped_thing_is_within_the_limits(group):
    settlement = group.settlement
    for section in SECTIONS.values():
        for row in things.shared_rows(settlement.catalogue, section):
            spec = section.shape.spec_of(row)
            limits.check_size(spec)
            limits.check_counts(spec)
    plague = things.get(settlement, "event.plague")
    assert changing.problems(plague, plague.spec) == []


def test_spoiled_packs_and_files_are_taken_or_clearly_refused(group, user):
    chance, sound, outcomes = random.Random(16), yaml.safe_load(PACK), set()
    group.do("own_pack.import", text=PACK)
    file = {"name": "Spoiled", "own_rules": group.file["own_rules"], "own_cards": group.file["own_cards"]}
    for turn in range(120):
        try:
            if turn % 4:
                group.do("own_pack.import", text=yaml.safe_dump(spoiled(sound, chance)))
                settlement = group.settlement
            else:
                settlement = exchange.load(file | {"own_rules": spoiled(file["own_rules"], chance)}, user)
        except Refused as refusal:
            outcomes.add("refused" if str(refusal) else "silent")
        else:
            outcomes.add("taken" if packs.export(settlement) else "lost")
    assert outcomes == {"taken", "refused"}
