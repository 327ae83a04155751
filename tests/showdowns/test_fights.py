"""The printed monsters, fought to the end by a seeded player. `benchmarks/monsters.py` does it a hundred times."""

import json

import pytest

from campaigns.language.conditions import Condition
from campaigns.language.coverage import Coverage
from showdowns.engine.checks import check
from showdowns.engine.play import COMMAND, SETUP, STATE, replay
from showdowns.packs.coverage import monster_cards_by_set
from tests.showdowns.printed import MONSTERS, fight

pytestmark = pytest.mark.django_db


def names_used(steps):
    """The names of the monster's own cards that these steps perform, move or ask about."""
    names = {getattr(step, "card", "") for step in steps if step.do in ("perform", "put", "put_in_play")}
    conditions = (phrase for step in steps for phrase in step.phrases() if isinstance(phrase, Condition))
    names |= {each.removeprefix("not ").removesuffix(" in play") for each in conditions if each.endswith(" in play")}
    return names - {""}


def through_json(codec, value):
    return codec.load(json.loads(json.dumps(codec.dump(value), sort_keys=True)))


@pytest.mark.parametrize("monster", MONSTERS)
@pytest.mark.parametrize(("level", "way"), [("Level 1", "board"), ("Level 3", "miniatures"), ("Level 2", "cards")])
def test_a_fight_ends_keeps_its_cards_and_replays(printed, monster, level, way):
    setup, log, state = fight(printed.get((monster, level)) or printed[monster, "Level 1"], 1, way)
    check(setup, state)
    assert state.outcome
    assert through_json(STATE, state) == state
    assert replay(through_json(SETUP, setup), [through_json(COMMAND, command) for command in log]) == state


def test_every_level_runs_itself_and_knows_the_cards_that_its_cards_name(printed):
    assert len(printed) == 24
    for (monster, level), setup in printed.items():
        sheet = setup.monster
        known = {*sheet.cards_by_name, *(name for card in sheet.hit_locations for name in (card.name, card.injury))}
        unread = set(sheet.traits) - known
        assert sheet.runs_itself
        assert unread <= {"Indomitable", "Horripilation"}, (monster, level)
        assert not level.startswith("Level") or names_used(sheet.every_step) <= known, monster


def test_no_monster_card_is_silent():
    assert [name for names in monster_cards_by_set().values() for name in names[Coverage.SILENT]] == []
