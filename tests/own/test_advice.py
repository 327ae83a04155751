"""The editor's warnings, and its trials of a monster's cards."""

from types import SimpleNamespace

import pytest
import yaml

from campaigns.models import Settlement
from campaigns.own import nobody, things
from campaigns.own.parts import Part
from campaigns.packs.sections import SECTIONS
from showdowns.models import Showdown
from tests.group import Group


@pytest.mark.parametrize(
    ("section", "written", "hints"),
    [
        ("events", "steps: [+1 courage, nominate, +1 luck]", [nobody.NOMINATE]),
        ("events", "kind: hunt_event, steps: [+1 courage]", []),
        ("events", "kind: hunt_event, steps: [{who: every returning survivor, steps: [die]}]", [nobody.NOT_HOME]),
        ("innovations", "endeavors: [{name: Fly, steps: [+1 courage]}]", [nobody.SPENDER]),
        ("innovations", "endeavors: [{name: Fly, steps: [spender, +1 courage]}]", []),
        ("innovations", "triggers: [{when: gained, steps: [+1 luck]}]", [nobody.NOMINATE]),
        ("gear", "triggers: [{when: depart, steps: [+1 luck]}]", []),
        ("gear", "actions: [{steps: [die, +1 luck]}]", [nobody.GONE]),
        ("ai_cards", "effects: [move, {do: target, lines: closest threat}, bash]", [nobody.TARGET]),
        ("ai_cards", "turn_end: [{do: each, who: survivor, steps: [bash]}, bash]", [nobody.TARGET]),
        ("ai_cards", "triggers: [{when: monster_turn, steps: [bash]}, {when: wound, steps: [bash]}]", [nobody.TARGET]),
        ("hit_locations", "failure: [bash]", []),
    ],
)
def test_a_step_that_can_fall_on_nobody_is_found_in_every_kind(section, written, hints):
    whole = Part.whole(SECTIONS[section], yaml.safe_load(f"{{name: It, monster: Moth, {written}}}"))
    assert [hint for _, hint in nobody.steps(SimpleNamespace(section=SECTIONS[section]), whole)] == hints


def tried(group, section, **spec):
    thing = things.named(group.settlement, SECTIONS[section], spec)
    address = group.client.post(thing.page(), {"try": ""}).url
    scratch = Settlement.seen_by(group.user).exclude(pk=group.pk).get()
    assert (address, group.settlement.showdowns.count()) == (Showdown.under_way(scratch).get_absolute_url(), 0)
    return Group(group.user, scratch.pk)


def test_trying_an_ai_card_draws_it_in_a_practice_fight(group):
    card = "{name: Smash Shot, monster: Dung Beetle Knight, effects: [monster +2 luck]}"
    group.do("own_pack.import", text=f"{{version: 2, name: Ours, ai_cards: [{card}]}}")
    scratch = tried(group, "ai_cards", name="Smash Shot", monster="Dung Beetle Knight")
    assert Showdown.under_way(scratch.settlement).state.monster.tokens["luck"] == 2


def test_trying_a_hit_location_has_the_first_hit_draw_it(group):
    scratch = tried(group, "hit_locations", name="Beast's Ear", monster="White Lion")
    scratch.do("showdown.strike", survivor="ash", weapon="Practice Sword")
    scratch.do("showdown.answer", faces=[9, 1])
    scene = Showdown.under_way(scratch.settlement).scene
    assert [scene.sheet.hit_locations[card].name for card in scene.state.hit_locations.drawn] == ["Beast's Ear"]
