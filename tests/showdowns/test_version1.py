"""What release 1.1 stored of a fight goes on, and its keys for `showdown.effect` still work."""

import json
from pathlib import Path

import pytest

from campaigns import exchange
from showdowns.bridge import public
from tests.group import Group
from tests.releases.test_releases import import_pack, unpacked
from tests.showdowns.arena import Arena

RELEASE = Path(__file__).parent.parent / "releases" / "1.1"


@pytest.fixture
def arena(user):
    """Bram is asked for his dice to hit the Knight."""
    import_pack(RELEASE / "pack.yaml.xz")
    arena = Arena.__new__(Arena)
    arena.group = Group(user, exchange.load(json.loads(unpacked(RELEASE / "campaign-5.json.xz")), user).pk)
    arena.number = arena.group.settlement.showdowns.last().number
    return arena


def differences(old, new, path=""):
    if isinstance(old, dict):
        return [each for key in old for each in differences(old[key], new.get(key), f"{path}.{key}")]
    if isinstance(old, list) and len(old) == len(new):
        return [
            each for at, pair in enumerate(zip(old, new, strict=True)) for each in differences(*pair, f"{path}.{at}")
        ]
    return [] if old == new else [(path, old, new)]


def test_a_fight_under_way_shows_what_it_showed_and_reaches_the_sheets_in_its_aftermath(arena):
    then, now = (
        json.loads(unpacked(RELEASE / "showdown-5.json.xz")),
        json.loads(json.dumps(public.view(arena.showdown))),
    )
    assert differences(then | {"log": None}, now | {"log": None}) == [
        (".survivors.1.attributes.strength", 0, 1),  # 1.1 left out the strength of Zero Presence,
        (".survivors.2.doomed", False, True),  # and did not show the doom of Vermin Obsession
    ]
    assert "Bram" in arena.page(f"?as={arena.group.key('Bram')}")
    arena.do("answer", faces=[1] * arena.state.question.dice)
    assert (arena.group["Dov"].alive, arena.group["Bram"].has("Broken Arm")) == (True, False)
    arena.win().do("finish")
    assert (arena.group["Dov"].alive, arena.group["Bram"].has("Broken Arm")) == (False, True)


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ({"do": "bleed", "amount": "2", "target": "Ada"}, "Ada gains 2 bleeding tokens"),
        ({"do": "knock_down", "who": "monster"}, "Dung Beetle Knight is knocked down"),
        ({"do": "knock_down", "who": "target", "target": "Ada"}, "Ada is knocked down"),
        ({"do": "knockback", "who": "monster", "amount": "3", "target": "Ada"}, "Knight suffers knockback 3"),
        ({"do": "status", "status": "doomed", "target": "Ada"}, "Ada is doomed"),
        ({"do": "perform", "what": "instinct"}, "Defensive Spit Salve"),
        ({"do": "roll_ball", "way": "north", "amount": "3", "damage": "1"}, "Whom does it strike?"),
        ({"do": "target", "line": "random threat"}, "targets"),
    ],
)
def test_an_effect_by_its_old_keys(group, effect, told):
    arena = Arena(group)
    arena.do("effect", **effect)
    assert told in " ".join(arena.showdown.move.sentences)
