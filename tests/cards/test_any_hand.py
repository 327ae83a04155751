"""Shipped cards in any company, against a player who tries everything."""

from dataclasses import replace
from random import Random

import pytest

from showdowns.engine import commands
from showdowns.engine.errors import Illegal
from showdowns.engine.play import STATE, apply
from showdowns.engine.survivors import actions
from tests.cards import shipped
from tests.cards.table import Given, Showdown
from tests.engine.random_play import AI_CARDS, HIT_LOCATIONS, random_command
from tests.engine.test_properties import through_json


def random_showdown(random):
    cards = [card for card in shipped.cards().values() if card.modifiers or card.triggers or card.actions]
    gear, others = ([card for card in cards if (card.kind == "gear") is wanted] for wanted in (True, False))
    given = Given(random.choice(gear), ["master", "insanity 4", "Bo specialist", "red 5", "green 5", "blue 5"])
    for person in given.people.values():
        for card in (*random.sample(gear, 8), *random.sample(others, 10)):
            given.take(person, card)
    table = Showdown(given)
    if random.random() < 0.5:
        monster = replace(table.setup.monster, deck={"basic": 9}, ai_cards=AI_CARDS, hit_locations=HIT_LOCATIONS)
        table.begin(replace(table.setup, monster=monster, on_board=random.random() < 0.6))
    return table


@pytest.mark.parametrize("seed", range(10))
def test_no_hand_of_cards_breaks_a_showdown_or_plays_without_end(seed):
    random = Random(seed)
    table = random_showdown(random)
    played = 0
    for _ in range(150):
        command, survivor = random_command(random, table.setup, table.state), random.choice(table.state.survivors)
        if random.random() < 0.2 and (buttons := actions.buttons(table.scene, survivor)):
            command = commands.UseCard(survivor.key, random.choice(buttons).name, anyway=random.random() < 0.5)
        try:
            table.state, happenings = apply(table.setup, table.state, command)
        except Illegal:
            continue
        played += 1
        assert not any("without end" in each.text for each in happenings)
        assert bool(table.state.pending) == bool(table.state.question)
    assert played > 5
    assert through_json(STATE, table.state) == table.state
