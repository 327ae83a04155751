"""Aya's challenge from a settlement, and other maps of the den."""

import json

import pytest

from campaigns import exchange
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Settlement
from campaigns.rules.phase import settlement_event_deck
from showdowns.engine.survivors.numbers import for_attack
from showdowns.models import DenMap, Game, Showdown
from showdowns.models.scenarios import our_layout
from tests.group import Group, survivors

VISIT = "Aya's Visit"


def state(group):
    return Game.objects.filter(ledger=group.pk).last().state


def win(group):
    group.do("aya.start")
    group.do("aya.patrol", face=1)
    group.do("aya.correct", what="has_necklace", value="true")
    group.do("aya.place", column=4, row=15)
    return group.do("aya.move", column=4, row=16)


def lose(group):
    group.do("aya.start")
    group.do("aya.place", column=2, row=3)
    group.do("aya.patrol", face=3)


def settlement_events(group):
    return list(group.settlement.timeline.filter(kind="settlement_event").values_list("year", "name"))


def test_there_is_one_try_each_lantern_year_and_a_failure_costs_nothing(group):
    lose(group)
    assert (state(group).phase, settlement_events(group), group.file["death_count"]) == ("caught", [], 0)
    with pytest.raises(Objection, match="once each lantern year"):
        group.do("aya.start")
    group.do("timeline.advance")
    assert group.do("aya.start").sentence.startswith("Aya enters the den")


def test_once_won_it_is_not_tried_again(group):
    win(group)
    group.do("timeline.advance")
    with pytest.raises(Objection, match="until it is won"):
        group.do("aya.start")


def test_victory_replaces_next_years_settlement_event_and_undo_restores_it(group_of):
    group = group_of(timeline=[{"year": 11, "event": "Plague", "kind": "settlement_event"}])
    victory = win(group)
    assert settlement_events(group) == [(11, VISIT)]
    group.undo(victory)
    assert settlement_events(group) == [(11, "Plague")]


def test_a_victory_corrected_by_hand_calls_the_visit_off(group):
    win(group)
    group.do("aya.correct", what="phase", value="caught")
    assert settlement_events(group) == []


@pytest.mark.parametrize("event", ["Plague", "A Storm of Our Own"])
def test_a_victory_corrected_by_hand_puts_back_the_event_that_she_displaced(group_of, event):
    group = group_of(timeline=[{"year": 11, "event": event, "kind": "settlement_event"}])
    win(group)
    assert group.do("aya.correct", what="phase", value="caught").sentence == "By hand: Aya is caught."
    assert settlement_events(group) == [(11, event)]


@pytest.mark.parametrize("written", ["now", "by release 1.1"])
def test_the_campaign_file_remembers_the_event_that_she_displaced(group_of, user, written):
    group = group_of(timeline=[{"year": 11, "event": "Plague", "kind": "settlement_event"}])
    win(group)
    file = group.file
    if written == "now":
        file["timeline"] = [entry | {"source": "Reworded"} for entry in file["timeline"]]
    else:
        del file["aya"][-1]["displaced"]
    copy = Group(user, exchange.load(file, user).pk)
    copy.do("aya.correct", what="phase", value="caught")
    assert settlement_events(copy) == [(11, "Plague")]


def test_everyone_sees_what_her_visit_left_although_it_asks_nothing(group):
    win(group)
    group.do("timeline.advance")
    group.play(VISIT)
    assert "Storage gains 1 Aya&#x27;s Spear" in group.page()


def test_her_visit_leaves_the_sword_and_spear_and_nothing_else(group):
    win(group)
    group.do("timeline.advance")
    group.play(VISIT)
    assert group.storage == {"Aya's Spear": 1, "Aya's Sword": 1}


def test_her_visit_is_never_drawn_from_the_deck(group):
    group.do("aya.start")
    assert "Aya the Survivor" in group.file["sets"]
    assert VISIT not in [event.name for event in settlement_event_deck(group.settlement)]


def test_practice_can_be_played_again_at_once(table_for):
    table = table_for("aya")
    win(table)
    table.do("aya.start")
    assert (table.state.phase, table.state.has_necklace) == ("patrol", False)


def test_the_chances_are_shown_only_on_request(table_for):
    table = table_for("aya")
    table.do("aya.start")
    table.do("aya.patrol", face=1)
    assert "% seen" not in table.page()
    assert table.page("?chances").count("% seen") > 250


def test_a_half_played_challenge_goes_on_after_export_and_import(group, user):
    group.do("aya.start")
    group.do("aya.patrol", face=8)
    copy = Group(user, exchange.load(json.loads(json.dumps(group.file)), user).pk)
    assert copy.file["aya"] == group.file["aya"]
    copy.do("aya.move", column=3, row=14)
    assert "The Patrol roll is 8: M4." in copy.page("aya/")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"aya": [40, 1]}, "off the board"),
        ({"phase": "shift"}, "Patrol roll"),
        ({"phase": "asleep"}, "(?i)phase"),
        ({"antelope": {"column": 1, "row": 1, "width": 900, "height": 2}}, "2 × 2"),
        ({"version": 2}, "later release"),
    ],
)
def test_a_file_with_an_impossible_challenge_is_refused_whole(group, user, changes, cause):
    group.do("aya.start")
    file = group.file
    file["aya"][0]["state"] |= changes
    with pytest.raises(Refused, match=cause):
        exchange.load(file, user)
    assert Settlement.objects.count() == 1


class TestMapEditor:
    def save(self, admin_client, layout):
        fields = {"name": "Printed", "layout": layout, "facing": "north", "antelope_movement": 5}
        return admin_client.post("/admin/showdowns/denmap/add/", fields)

    def test_a_group_plays_on_a_saved_map_which_later_edits_do_not_reach(self, admin_client, group):
        assert self.save(admin_client, json.dumps(our_layout() | {"entrance": [3, 16]})).status_code == 302
        group.do("aya.start", den=DenMap.objects.get().pk)
        DenMap.objects.all().delete()
        assert (state(group).aya, state(group).den.antelope_movement) == ((3, 16), 5)
        assert "The map is Printed." in group.page("aya/")

    def test_the_admin_measures_how_hard_a_map_is(self, admin_client):
        # With the necklace beside the entrance, a move and a Dash win in the first turn.
        easy = DenMap.objects.create(name="Easy", layout=our_layout() | {"objective": [3, 16]})
        chosen = {"action": "measure", "_selected_action": easy.pk}
        page = admin_client.post("/admin/showdowns/denmap/", chosen, follow=True).text
        assert "Easy: of 100 games, a careful scripted player wins 100" in page

    @pytest.mark.parametrize(
        ("layout", "cause"),
        [
            (json.dumps(our_layout() | {"terrain": [], "locations": [[5, 13]] * 5}), "cannot be won"),
            (json.dumps(our_layout() | {"entrance": "south"}), "entrance"),
            ("[1]", "A map has terrain"),
            ("{", "valid JSON"),
        ],
        ids=["unwinnable", "misshapen", "no map", "not JSON"],
    )
    def test_a_bad_map_is_refused_with_the_cause(self, admin_client, layout, cause):
        errors = self.save(admin_client, layout).context["adminform"].form.errors
        assert cause in errors["layout"][0]
        assert not DenMap.objects.exists()


@pytest.mark.parametrize(("edition", "step"), [("1.3", "settlement_event"), ("1.5", "timeline")])
def test_the_next_settlement_phase_has_her_visit_in_place_of_the_draw(group_of, edition, step):
    group = group_of(edition=edition)
    win(group)
    group.fight("White Lion", outcome="defeat", party=["Hob"])
    group.do("phase.go", step=step, anyway=True)
    assert 'Settlement event: <span class="name">Aya&#x27;s Visit' in group.page()
    with pytest.raises(Objection, match="already Aya's Visit"):
        group.do("phase.event", name="Plague")


class TestGearInAShowdown:
    def fight(self, group_of, gear, positions):
        group = group_of(survivors=survivors(Ada={"gear": gear, "gear_positions": positions}))
        group.do("showdown.start", monster="Dung Beetle Knight", party=group.keys(["Ada", "Bram"]))
        self.end_turns(group, 2)
        return group

    def end_turns(self, group, count):
        for _ in range(count):
            group.do("showdown.end_turn", anyway=True)

    def scene(self, group):
        return Showdown.under_way(group.settlement).scene

    @pytest.mark.parametrize(
        ("positions", "paired"), [([0, 1], True), ([0, 3], True), ([0, 4], False), ([2, 3], False)]
    )
    def test_the_sword_and_spear_pair_only_side_by_side_and_then_count_for_both(self, group_of, positions, paired):
        group = self.fight(group_of, ["Aya's Sword", "Aya's Spear"], positions)
        group.do("showdown.wound", survivor=group.key("Ada"), weapon="Aya's Sword")
        scene = self.scene(group)
        ada = scene.survivor(group.key("Ada"))
        assert for_attack(scene, ada, scene.weapon(ada, "Aya's Sword"), False).dice == (4 if paired else 2)
        assert any("spear" in kind.lower() for kind in ada.wounded_with) == paired

    def test_the_arm_of_the_first_trees_perfect_hit_takes_1_toughness_once_until_the_round_ends(self, group_of):
        group = self.fight(group_of, ["Arm of the First Tree"], [0])
        whole = self.scene(group).statistic("toughness")
        for _ in range(2):
            group.do("showdown.strike", survivor=group.key("Ada"), weapon="Arm of the First Tree", anyway=True)
            group.do("showdown.answer", faces=[10, 10])
            while self.scene(group).state.question:
                group.do("showdown.answer", faces=[1])
            assert self.scene(group).statistic("toughness") == whole - 1
        self.end_turns(group, 1)
        assert self.scene(group).statistic("toughness") == whole
