"""The examples in docs/language.md are real."""

import re
from pathlib import Path

import pytest
import yaml

from campaigns.language.modifiers import Modifier
from campaigns.language.triggers import Trigger
from campaigns.ledger.errors import Objection
from campaigns.models import Card
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack
from tests.cards import shipped
from tests.group import survivors
from tests.showdowns.arena import Arena

MANUAL = (Path(__file__).parents[2] / "docs" / "language.md").read_text("utf-8")
PACK, TUMBLE, EVENT, REMINDER = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_new_card_reads_and_plays_as_the_manual_says(group_of):
    install(read_pack({"": PACK}))
    assert Card.objects.get(name="Ember Charm").does.sentences == re.findall(r"^> (.+)", MANUAL, re.MULTILINE)
    group = group_of(sets=["Core", "House Rules"], survivors=survivors(Ada={"gear": ["Ember Charm"], "insanity": 1}))
    assert group.total("Ada", "luck") == 0
    arena = Arena(group)
    assert (group["Ada"].insanity, str(arena.view("Ada").total("luck"))) == (3, "luck 1: Ember Charm")
    arena.do("end_turn")
    arena.do("end_turn")
    arena.do("use", survivor="Ada", action="Ember Charm")
    assert (group["Ada"].survival, group.total("Ada", "strength")) == (0, 1)
    with pytest.raises(Objection, match="once in a showdown"):
        arena.do("use", survivor="Ada", action="Ember Charm")


def test_the_event_plays_as_the_manual_says(group_of):
    install(read_pack({"": f"version: 2\nname: House Rules\nevents:\n{EVENT}"}))
    group = group_of(sets=["Core", "House Rules"], innovations=["Drums"])
    group.depart("Ada", "Bram")
    group.play("The Ford", 2, 7, 1)
    assert (group["Ada"].alive, group["Ada"].damage, group["Bram"].insanity) == (True, {"legs": 1}, 1)


def test_the_smaller_examples_are_well_formed():
    assert (Trigger.model_validate(*yaml.safe_load(TUMBLE)),) == shipped.named("Tumble").triggers
    assert Trigger.model_validate(*yaml.safe_load(REMINDER)).steps[0].about == ("knockback",)
    modifiers = re.findall(r"`(\{(?:add|set|forbid|allow|immune|rules):.*?)`", MANUAL)
    assert len([Modifier.model_validate(yaml.safe_load(each)) for each in modifiers]) == 9
