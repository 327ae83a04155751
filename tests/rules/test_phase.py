import pytest

from campaigns.ledger.errors import Objection
from campaigns.models import MonsterLevel, Stage
from campaigns.rules import party, phase
from tests.group import PARTY, survivors


def go(group, *steps):
    for step in steps:
        group.do("phase.go", step=step)


def choose_party(group, names):
    for name in names:
        group.do("party.tick", survivor=group.key(name), value=True)


def walk(group):
    seen = [group.settlement.stage]
    while step := phase.next_step(group.settlement):
        go(group, step)
        seen.append(step.value)
    return seen


@pytest.mark.parametrize(
    ("edition", "middle"),
    [("1.3", ["settlement_event", "death_count", "timeline"]), ("1.5", ["timeline", "death_count", "milestones"])],
)
def test_the_steps_follow_the_edition_and_turn_the_year_once(group, edition, middle):
    group.do("settlement.edition", value=edition)
    group.fight()
    assert walk(group) == ["set_up", "return", "endeavors", *middle, "develop", "depart", "record", "end"]
    assert group.settlement.year == 11


def test_coming_home_counts_endeavors_clears_tokens_and_grants_nothing_twice(group):
    group.do("survivor.gain", survivor=group.key("Ada"), kind="ability", card="Tinker")
    choose_party(group, PARTY)
    group.do("phase.depart")
    group.do("survivor.count", survivor=group.key("Bram"), field="bleeding", by=2)
    group.fight(died=["Dov"])
    for _ in range(2):
        go(group, Stage.RETURN, Stage.ENDEAVORS, Stage.TIMELINE, Stage.DEATH_COUNT)
        settlement = group.settlement
        assert (settlement.endeavors, group["Bram"].bleeding, settlement.death_count, settlement.year) == (4, 0, 1, 11)


def test_a_skipped_step_can_be_done_later(group):
    group.fight()
    go(group, Stage.DEVELOP)
    assert (group.settlement.endeavors, group.settlement.year) == (0, 10)
    go(group, Stage.ENDEAVORS)
    assert group.settlement.endeavors == 4


def test_a_campaign_from_elsewhere_has_this_years_steps_behind_it(group):
    go(group, Stage.SET_UP, Stage.RETURN, Stage.ENDEAVORS, Stage.TIMELINE)
    assert (group.settlement.year, group.settlement.endeavors) == (10, 0)


def test_turning_the_year_by_hand_counts_as_the_timeline_step(group):
    group.fight()
    group.do("timeline.advance")
    walk(group)
    assert group.settlement.year == 11


def test_so_does_turning_it_while_the_party_is_away(group):
    choose_party(group, PARTY)
    group.do("phase.depart")
    group.do("timeline.advance")
    group.fight()
    walk(group)
    assert group.settlement.year == 11


def test_cooking_and_collective_toil_add_endeavors(group_of):
    elders = [{"name": f"Elder {number}"} for number in range(13)]
    group = group_of(innovations=["Cooking"], principles=["Collective Toil"], survivors=survivors() + elders)
    group.fight()
    go(group, Stage.ENDEAVORS)
    assert group.settlement.endeavors == 4 + 1 + 2


@pytest.mark.parametrize("edition", ["1.3", "1.5"])
def test_the_settlement_event_is_drawn_once_for_the_new_year(group, edition):
    group.do("settlement.edition", value=edition)
    group.fight()
    go(group, phase.event_step(group.settlement))
    group.do("phase.event")
    entry = group.settlement.timeline.get()
    assert (entry.year, entry.kind) == (11, "settlement_event")
    with pytest.raises(Objection, match="already"):
        group.do("phase.event", name="Plague")


def test_first_day_is_not_in_the_settlement_event_deck(group):
    deck = [event.name for event in phase.settlement_event_deck(group.settlement)]
    assert (len(deck), "First Day" in deck) == (20, False)


def test_a_special_showdown_keeps_the_year_and_grants_no_second_endeavors(group):
    group.fight()
    group.do("timeline.add", name="Butcher", year=11, number=1, kind="special_showdown")
    assert Stage.SPECIAL_SHOWDOWN in walk(group)
    group.fight("Butcher", special=True)
    assert walk(group) == ["death_count", "milestones", "develop", "depart", "record", "end"]
    assert (group.settlement.year, group.settlement.endeavors) == (11, 4)


def test_a_nemesis_year_has_no_hunt(group_of):
    group = group_of(innovations=["Sculpture"])
    group.do("timeline.add", name="Butcher", year=10, number=2)
    with pytest.raises(Objection, match="fight is Butcher, level 2"):
        group.do("hunt.choose", monster="White Lion", level=1)
    choose_party(group, ["Ada"])
    go(group, Stage.DEPART)
    group.do("phase.depart")
    assert group["Ada"].survival == 1 + 2
    assert "hunt-track" not in group.page()
    group.fight("Butcher", 2, party=["Ada"])
    assert (group.settlement.holdings[-1].levels, group.settlement.timeline.get().done) == ([2], True)


def test_an_open_nemesis_encounter_takes_a_level_not_yet_faced(group):
    group.do("settlement.nemesis", card="Butcher", level=1, value=True)
    group.do("timeline.add", name="Nemesis Encounter", year=10, kind="nemesis")
    with pytest.raises(Objection, match="already been faced"):
        group.do("hunt.choose", monster="Butcher", level=1)
    assert "Butcher, level 2" in group.do("hunt.choose", monster="Butcher", level=2).sentence


def test_a_departing_bonus_stops_at_the_limit_and_says_who_cannot_gain(group_of):
    group = group_of(survival_limit=2)
    group.do("survivor.gain", survivor=group.key("Dov"), kind="impairment", card="Dead Inside")
    group.do("bonus.add", source="A feast", gives="survival", amount=2)
    choose_party(group, PARTY)
    page = group.page("departure/")
    assert page.count("the survival limit is 2") == 3
    assert "Dead Inside forbids gaining survival" in page
    group.do("phase.depart")
    assert [group[name].survival for name in PARTY] == [2, 2, 2, 1]


def test_departing_bonuses_add_up_from_cards_and_the_survivors_own_gear(group_of):
    gear = survivors(Ada={"gear": ["Seasoned Monster Meat"]})
    group = group_of(survival_limit=9, innovations=["Ammonia", "Hovel", "Sculpture"], survivors=gear, endeavors=2)
    choose_party(group, ["Ada", "Bram"])
    assert "+2 survival" in group.page("departure/")
    group.do("phase.depart")
    assert (group["Ada"].survival, group["Bram"].survival, group["Cyra"].survival) == (6, 3, 1)
    assert group.settlement.endeavors == 0


def test_those_who_must_depart_are_not_left_home(group):
    group.do("survivor.tick", survivor=group.key("Hob"), field="must_depart", value=True)
    choose_party(group, PARTY)
    with pytest.raises(Objection, match="Hob must depart"):
        group.do("phase.depart")


def test_the_secretive_skip_one_hunt_after_each_return(group_of):
    group = group_of(survivors=survivors(Ada={"disorders": ["Secretive"]}))
    group.fight()
    walk(group)
    assert party.why_not_depart(group["Ada"]) == "skips this hunt"
    assert [each.name for each in group.settlement.roster.party()] == ["Bram", "Cyra", "Dov"]
    group.do("phase.depart")
    assert party.why_not_depart(group["Ada"]) == ""


def test_what_happens_on_the_hunt_carries_into_the_showdown(group):
    choose_party(group, PARTY)
    group.do("hunt.choose", monster="White Lion", level=2)
    group.do("phase.depart")
    group.do("hunt.move", piece="party", value=2)
    group.do("hunt.event", name="Rockfall")
    group.do("effect.damage", run=group.run.key, who=group.keys(["Ada"]), location="legs", points=1)
    group.do("effect.death", run=group.run.key, who=group.keys(["Dov"]))
    group.do("hunt.ambush", value="monster")
    group.answer(None)
    page = group.page()
    assert "Move to space 3: Hunt Event" in page
    assert "The monster ambushes" in page
    assert (group["Ada"].damage, group["Dov"].cause_of_death) == ({"legs": 1}, "Rockfall")
    assert len(group.settlement.roster.party()) == 3


def test_a_party_that_is_lost_on_the_hunt_still_ends_it(group):
    choose_party(group, ["Ada"])
    group.do("phase.depart")
    group.do("survivor.die", survivor=group.key("Ada"))
    group.do("phase.abandon")
    walk(group)
    assert (group.settlement.year, group.settlement.endeavors) == (11, 0)


def test_an_early_special_showdown_skips_no_step_and_its_dead_fell_in_a_showdown(group_of):
    group = group_of(principles=["Graves"])
    group.fight()
    go(group, Stage.RETURN)
    group.fight("Butcher", special=True, died=["Dov"])
    assert (group.settlement.stage, group.settlement.endeavors) == (Stage.RETURN, 2)


def test_a_fifth_bleeding_token_on_the_hunt_kills(group):
    group.play("Rockfall")
    for tokens, alive in ((4, True), (1, False)):
        group.do("effect.change", run=group.run.key, who=group.keys(["Ada"]), what="bleeding", by=tokens)
        assert group["Ada"].alive == alive


def test_an_injury_noted_before_the_result_still_costs_the_next_hunt(group):
    for name in ("Ada", "Hob"):
        group.do("survivor.tick", survivor=group.key(name), field="skip_next_hunt", value=True)
    group.fight()
    assert (group["Ada"].skip_next_hunt, group["Hob"].skip_next_hunt) == (True, False)


def test_a_special_showdown_recorded_after_the_departure_leaves_the_party_on_its_hunt(group):
    choose_party(group, ["Ada", "Bram"])
    group.do("hunt.choose", monster="White Lion", level=2)
    group.do("phase.depart")
    group.fight("Butcher", special=True, party=["Bram", "Cyra"])
    settlement = group.settlement
    assert (settlement.stage, [each.name for each in settlement.roster.party()]) == (Stage.HUNT, ["Ada", "Bram"])
    assert group.file["hunt"]["monster"] == "White Lion"


def test_the_party_does_not_depart_for_a_special_showdown(group):
    choose_party(group, PARTY)
    group.do("hunt.choose", monster="Butcher", level=1, special=True)
    with pytest.raises(Objection, match="special showdown is still to be fought"):
        group.do("phase.depart")
    group.do("phase.depart", anyway=True)
    assert group.file["hunt"] is None


def test_a_result_ticks_off_the_encounter_that_names_its_monster(group):
    for name in ("Butcher", "King's Man"):
        group.do("timeline.add", name=name, year=10, number=1)
    group.fight("King's Man")
    assert [entry.done for entry in group.settlement.timeline.all()] == [False, True]


def test_the_fallen_stay_dead_in_a_defeat_that_spares_the_rest(group):
    level = MonsterLevel.objects.get(monster__name="White Lion", name="Level 1")
    level.defeat = [{"do": "say", "text": "The rest flee."}]
    level.save()
    group.fight("White Lion", outcome="defeat", died=["Ada"])
    assert (group["Ada"].alive, group["Bram"].alive) == (False, True)


def test_counters_stop_where_a_campaign_file_can_still_hold_them(group_of):
    group = group_of(death_count=9999)
    group.fight(died=["Dov"])
    group.do("settlement.count", field="endeavors", by=999)
    go(group, Stage.ENDEAVORS)
    assert (group.file["death_count"], group.file["endeavors"]) == (9999, 999)


@pytest.mark.parametrize("step", phase.STEPS_1_5)
def test_a_special_showdown_can_be_prepared_at_any_step(group, step):
    go(group, step)
    group.do("hunt.choose", monster="Butcher", level=1, special=True)
    assert "Butcher, level 1" in group.page()


class TestTheTimelineStep:
    @pytest.fixture
    def group(self, group_of):
        group = group_of(edition="1.5", timeline=[{"year": 11, "event": "Regal Visit"}])
        group.fight("White Lion", outcome="defeat", party=["Hob"])
        assert "Regal Visit is waiting." in group.do("phase.go", step="timeline").details
        return group

    def test_it_does_not_go_on_saying_that_a_played_event_waits(self, group):
        group.do("timeline.tick", entry=group.settlement.timeline.get().pk, value=True)
        group.do("story.stop", run=group.run.key)
        assert "Lantern year 11 begins." in group.page()
        assert "Regal Visit is waiting" not in group.page()

    def test_leaving_it_with_no_settlement_event_says_so(self, group):
        assert "No settlement event has been drawn" in " ".join(group.do("phase.go", step="death_count").details)
        group.do("phase.go", step="timeline")
        group.do("phase.event", name="Plague")
        assert not group.do("phase.go", step="death_count").details


def test_the_prologue_is_not_offered_as_a_hunt(group):
    page = group.page("departure/")
    assert ("White Lion, Level 1" in page, "Prologue" in page) == (True, False)


def test_the_departure_page_offers_last_years_party_during_develop(group_of):
    group = group_of(survivors=survivors(Ada={"returning": True}, Dov={"returning": True}))
    assert "Start from these" in group.page("departure/")
    group.do("party.as_last_year")
    assert [str(each) for each in group.settlement.roster.party()] == ["Ada", "Dov"]
    assert "Start from these" not in group.page("departure/")


def test_advancing_the_year_ends_the_phase(group_of):
    group = group_of(endeavors=2, survivors=survivors(Ada={"exhausted_as": "Farmer"}, Bram={"dying_of": "Poison"}))
    group.do("timeline.advance")
    settlement = group.settlement
    assert (settlement.year, settlement.stage, settlement.endeavors) == (11, Stage.DEVELOP, 0)
    assert (group["Ada"].exhausted_as, group["Bram"].died_year) == ("", 10)


def test_advancing_in_place_of_the_timeline_step_ends_nothing(group):
    group.fight()
    go(group, Stage.ENDEAVORS)
    group.do("timeline.advance")
    assert (group.settlement.endeavors, group["Ada"].returning) == (4, True)


@pytest.mark.parametrize("path", ["", "departure/"])
def test_the_pages_warn_of_what_is_passed_by(group, path):
    assert "passed-by" not in group.page(path)
    group.fight()
    go(group, Stage.DEVELOP)
    assert "so it is still year 10." in group.page(path)
    assert "Not finished yet: Spelunking of Death" in group.page(path)


def test_steps_with_nothing_to_decide_pass_by_themselves_and_leave_a_line(group):
    group.fight("White Lion")
    group.do("phase.onward")
    assert (group.settlement.stage, group.settlement.year, group.settlement.endeavors) == (Stage.TIMELINE, 11, 4)
    for line in ("Home again", "4 endeavors to spend.", "Lantern year 11 begins."):
        assert f"<li>{line}" in group.page()
    stops = [(group.do("phase.onward"), group.settlement.stage)[1] for _ in range(3)]
    assert stops == [Stage.DEVELOP, Stage.DEPART, Stage.DEPART]


def test_two_phones_that_go_on_together_go_on_once(group):
    group.fight("White Lion")
    for _ in range(2):
        group.do("phase.onward", seen="set_up")
    assert group.settlement.stage == Stage.TIMELINE


def test_going_on_stops_where_a_step_sets_off_an_event(group_of):
    group = group_of(edition="1.3", timeline=[{"year": 11, "event": "Hands of Heat"}])
    group.fight("White Lion")
    stops = [(group.do("phase.onward"), group.settlement.stage)[1] for _ in range(3)]
    assert stops == [Stage.SETTLEMENT_EVENT, Stage.TIMELINE, Stage.DEVELOP]


def test_a_settlement_event_can_begin_as_it_is_picked(group):
    group.fight("White Lion")
    group.do("phase.onward")
    group.do("phase.event", name="Haunted", play=True)
    assert group.run.name == "Haunted"


def test_departing_warns_of_a_special_showdown_that_is_due(group_of):
    group = group_of(timeline=[{"year": 10, "event": "King's Man", "kind": "special_showdown", "level": 1}])
    assert "The special showdown has not been fought: King&#x27;s Man, level 1." in group.page("departure/")
