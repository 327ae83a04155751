"""The settlement sheet, the timeline, and founding."""

import pytest

from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Card, CardSet, Edition
from campaigns.rules import founding, innovations, storage, timeline
from tests.group import NAMES, Group


def found(user, *boxes, **options):
    return Group(user, founding.found(user, boxes=CardSet.objects.filter(name__in=boxes), **options).pk)


def add(group, count):
    group.do("survivor.add", sexes={str(row): "F" for row in range(count)})


def deck(group):
    return {card.name for card in innovations.deck(group.settlement)}


def test_a_new_settlement_has_language_the_hoard_the_lion_and_four_founders(user):
    file = found(user).file
    assert (file["innovations"], file["locations"], file["quarries"]) == (
        ["Language"],
        ["Lantern Hoard"],
        ["White Lion"],
    )
    assert (file["year"], file["survival_limit"]) == (0, 2)
    assert [each["gear"] for each in file["survivors"]] == [["Cloth", "Founding Stone"]] * 4


@pytest.mark.parametrize("when", ["on the form", "during the prologue", "at home"])
def test_naming_the_settlement_gives_survival_once_to_those_who_return(user, when):
    group = found(user, name="Ashfall" * (when == "on the form"))
    if when == "during the prologue":
        group.do("settlement.name", value="Ashfall")
    assert [each["survival"] for each in group.file["survivors"]] == [0] * 4
    party = [each["key"] for each in group.file["survivors"]]
    group.do("showdown.record", monster="White Lion", level="Prologue", outcome="victory", party=party, died=party[:1])
    for name in ("Ashfall", "", "Duskfall"):
        group.do("settlement.name", value=name)
    assert [each["survival"] for each in group.file["survivors"]] == [0, 1, 1, 1]
    assert "White Lion, Prologue" in group.page("sheet/")


@pytest.mark.parametrize(
    ("edition", "years", "nemeses"),
    [(Edition.V1_3, 40, [4, 9, 16, 19, 23, 25]), (Edition.V1_5, 30, [4, 9, 13, 16, 19, 23, 25, 28, 30])],
)
def test_each_edition_has_its_own_timeline(user, edition, years, nemeses):
    settlement = found(user, edition=edition).settlement
    assert timeline.last_year(settlement) == years
    assert [entry.year for entry in settlement.timeline.filter(kind="nemesis")] == nemeses


def test_any_text_can_be_added_to_any_year_and_the_timeline_grows(group):
    group.do("timeline.add", name="Watcher", year=3, number=1)
    group.do("timeline.add", name="Order pizza", year=45)
    assert [(entry.kind, entry.source) for entry in group.settlement.timeline.all()] == [
        ("nemesis", "Added by alex"),
        ("note", "Added by alex"),
    ]
    assert timeline.last_year(group.settlement) == 45


def test_a_story_event_is_not_added_twice_to_one_year(group):
    group.do("timeline.add", name="black harvest", year=12)
    with pytest.raises(Objection, match="twice"):
        group.do("timeline.add", name="Black Harvest", year=12)


def test_advancing_the_year_makes_its_entries_wait_and_happens_once(group_of):
    group = group_of(timeline=[{"year": 11, "event": "Regal Visit"}])
    assert "Play Regal Visit" not in group.page()
    group.do("timeline.advance", seen=10)
    with pytest.raises(Refused, match="already year 11"):
        group.do("timeline.advance", seen=10)
    assert "Play Regal Visit" in group.page()


def test_an_entry_can_be_moved_ticked_and_removed(group_of):
    group = group_of(timeline=[{"year": 11, "event": "Regal Visit"}])
    entry = group.settlement.timeline.get().pk
    group.do("timeline.move", entry=entry, value=14, seen="11")
    group.do("timeline.tick", entry=entry)
    assert list(group.settlement.timeline.values_list("year", "done")) == [(14, True)]
    group.do("timeline.remove", entry=entry)
    assert group.file["timeline"] == []


@pytest.mark.parametrize(("year", "rumbling"), [(3, 8), (7, 8), (8, 9), (12, 13)])
def test_adding_the_knight_schedules_rumbling_in_year_eight_or_next_year(group_of, year, rumbling):
    group = group_of(sets=["Core"], year=year, quarries=[])
    assert f"Year {rumbling} gains" in group.page("sheet/expansions/?add=Dung Beetle Knight")
    assert group.file["timeline"] == []
    group.do("sets.add", name="Dung Beetle Knight")
    assert [(each["year"], each["event"]) for each in group.file["timeline"]] == [(rumbling, "Rumbling in the Dark")]


def test_population_follows_the_roster_and_removal_is_no_death(group_of):
    group = group_of(survivors=[{"name": f"Elder {number}"} for number in range(10)])
    add(group, 4)
    add(group, 4)
    assert group.settlement.roster.population() == 18
    for survivor in group.settlement.survivors.order_by("-pk")[:4]:
        group.do("survivor.remove", survivor=survivor.key)
    assert (group.settlement.roster.population(), group.settlement.death_count) == (14, 0)


def test_a_death_counts_once_however_its_cause_changes(group):
    ada = group.key("Ada")
    group.do("survivor.die", survivor=ada, cause="Plague")
    group.do("survivor.die", survivor=ada, cause="Plague")
    for cause in ("Murder", "Haunted"):
        group.do("survivor.write", survivor=ada, field="cause_of_death", value=cause)
    assert (group.settlement.death_count, group.settlement.roster.population(), group["Ada"].died_year) == (1, 7, 10)


def test_a_hand_change_to_the_survival_limit_does_not_stop_later_ones(user):
    group = found(user)
    group.do("settlement.gain", kind="innovation", card="Hovel")
    group.do("settlement.count", field="survival_limit", by=2)
    group.do("settlement.gain", kind="innovation", card="Bed")
    assert group.settlement.survival_limit == 6
    assert "Base +1 · Language +1 · Hovel +1 · Bed +1 · By hand +2" in group.page("sheet/")


def test_each_milestone_fires_once(group):
    add(group, 8)
    for card in ("Hovel", "Bed", "Paint", "Drums", "Ammonia"):
        group.do("settlement.gain", kind="innovation", card=card)
    for _ in range(2):
        group.do("survivor.birth", mother=group.key("Ada"), father=group.key("Bram"), sex="F")
    for survivor in group.settlement.survivors.all():
        group.do("survivor.die", survivor=survivor.key)
    assert group.waiting == [
        "Principle: Society",
        "Hooded Knight",
        "Principle: New Life",
        "Principle: Death",
        "Game Over",
    ]


def test_keyword_totals_count_each_keyword_of_resources_and_no_gear(group_of):
    group = group_of(storage={"???": 2, "Monster Bone": 1, "Iron": 1, "Bone Axe": 3})
    assert storage.keyword_totals(storage.contents(group.settlement)) == {"bone": 3, "hide": 2, "organ": 2, "scrap": 1}


def test_an_unknown_name_becomes_a_card_that_only_this_settlement_sees(group_of):
    ours, theirs = group_of(), group_of()
    for name in ("Odd Pebble", "odd pebble"):
        ours.do("storage.change", card=name)
    assert ours.storage == {"Odd Pebble": 2}
    assert Card.objects.get(name="Odd Pebble").settlement_id == ours.pk
    assert "Odd Pebble" not in theirs.page("suggest/?kinds=resource&field=card&card=odd")


def test_the_innovation_deck_comes_from_consequences_in_the_sets_in_play(group_of):
    group = group_of(sets=["Core"], innovations=["Language", "Ammonia", "Hovel"], quarries=[])
    first = {"Drums", "Inner Lantern", "Paint", "Symposium"}
    assert deck(group) == first | {"Bloodletting", "Lantern Oven", "Bed", "Partnership", "Family"}


def test_the_deck_is_the_same_whenever_an_expansion_is_added(user):
    early, late = found(user, "Manhunter"), found(user)
    for group in (early, late):
        for card in ("Ammonia", "Hovel"):
            group.do("settlement.gain", kind="innovation", card=card)
    late.do("sets.add", name="Manhunter")
    assert deck(early) == deck(late)
    assert "Settlement Watch" in deck(late)


def test_what_is_copied_from_paper_sets_off_nothing(user):
    group = found(user, "Dung Beetle Knight", name="Ashfall", from_paper=True)
    past = list(group.settlement.timeline.filter(year__lte=9).values_list("pk", flat=True))
    group.do(
        "paper.catch_up",
        year=9,
        ticked=past,
        reached=["first_death"],
        played=["Rumbling in the Dark", "Secret Meeting 1"],
    )
    for kind, card in [
        ("innovation", name) for name in ("Family", "Clan of Death", "Saga", "Hovel", "Storytelling")
    ] + [("principle", "Barbaric")]:
        group.do("settlement.gain", kind=kind, card=card)
    group.do("survivor.add", sexes=dict(enumerate("FMF")), names=dict(enumerate(NAMES[:3])))
    cyra = group.key("Cyra")
    for side, parent in (("mother", "Ada"), ("father", "Bram")):
        group.do("survivor.parent", survivor=cyra, side=side, value=group.key(parent))
    for field, value in (("strength", 2), ("weapon_proficiency", 3), ("courage", 4)):
        group.do("survivor.set", survivor=cyra, field=field, value=value)
    group.do("survivor.gain", survivor=cyra, kind="injury", card="Broken arm")
    group.do("paper.copying", value=False)

    child = group["Cyra"]
    assert (child.strength, child.weapon_proficiency, child.accuracy, child.hunt_xp, child.survival) == (2, 3, 0, 0, 0)
    assert (child.mother.name, child.father.name, group.settlement.year) == ("Ada", "Bram", 9)
    assert (group.waiting, timeline.due(group.settlement)) == ([], [])
    group.fight(party=["Ada"])
    assert not timeline.coming(group.settlement, "Secret Meeting")
    assert group.waiting == ["Spelunking of Death"]


def test_buried_gear_and_its_harvest_can_be_entered_from_paper(group):
    group.do("buried.add", card="Zanbato", year=8, embalmer=group.key("Ada"))
    group.do("buried.harvest", year=12, rank=2)
    assert "Buried by Ada in year 8." in group.page("calcification/")
    assert "Buried and waiting: Zanbato" in group.page("timeline/")
    assert [(each["year"], each["rank"]) for each in group.file["timeline"]] == [(12, 2)]


def test_taking_a_set_out_brings_back_the_coming_entries_that_it_replaced(group_of):
    group = group_of(timeline=None)
    before = {(entry.year, str(entry)) for entry in group.settlement.timeline.all()}
    group.do("sets.add", name="Slenderman")
    group.do("sets.remove", name="Slenderman")
    assert {(entry.year, str(entry)) for entry in group.settlement.timeline.all()} == before


def test_a_name_of_the_greatest_length_gives_a_handle_that_fits_its_column(group):
    group.do("storage.change", card="&" * 100)
    assert len(group.settlement.own_cards.get().handle) <= 140


def test_the_calcification_page_knows_a_harvest_under_way(group_of):
    group = group_of(buried=["Zanbato"])
    group.play("Black Harvest", rank=1)
    page = group.page("calcification/")
    assert ("Now playing" in page, "No Black Harvest is coming" in page) == (True, False)
    assert "Buried." in page
