import json
import subprocess
import sys
from random import Random

import pytest

from showdowns.engine.board.geometry import BOARD
from showdowns.engine.errors import Illegal
from showdowns.engine.monster.decks import PILES
from showdowns.engine.pending import Collision, Flight
from showdowns.engine.play import COMMAND, SETUP, STATE, apply, replay
from showdowns.engine.scene import Scene
from tests.engine.random_play import random_command, random_table


def cards(deck):
    return sorted(card for pile in PILES for card in deck.pile(pile))


def check_the_board(scene):
    monster, spaces = scene.state.monster.area, [survivor.space for survivor in scene.state.living]
    assert all(BOARD.encloses(area) for area in [monster, *(t.area for t in scene.tiles), *(s.area for s in spaces)])
    assert len(set(spaces)) == len(spaces)
    assert not any(space in monster for space in spaces)
    solid = [tile.area for tile in scene.tiles if tile.kind.impassable and not tile.kind.climbable]
    # A question can come between the ball's roll and the knockback of those under it.
    flying = {step.survivor for step in scene.state.pending if isinstance(step, Collision | Flight)}
    assert not any(each.space in area for each in scene.state.living if each.key not in flying for area in solid)
    assert not any(map(monster.overlaps, scene.closed_to_monster()))


def through_json(codec, value):
    return codec.load(json.loads(json.dumps(codec.dump(value), sort_keys=True)))


@pytest.mark.parametrize("seed", range(30))
def test_random_play_keeps_the_board_and_the_cards_and_replays(seed):
    table, random, log = random_table(seed), Random(seed), []
    setup, first = table.setup, table.state
    state = first
    for _ in range(250):
        command, before = random_command(random, setup, state), STATE.dump(state)
        refusal = None
        try:
            after, happenings = apply(setup, state, command)
        except Illegal as error:
            refusal = str(error)
        assert STATE.dump(state) == before
        if refusal is not None:
            assert refusal.endswith(".") or refusal.endswith("?")
            continue
        state = after
        log.append(command)
        assert happenings
        check_the_board(Scene(setup, state))
        assert (cards(state.ai), cards(state.hit_locations)) == (cards(first.ai), cards(first.hit_locations))
        assert bool(state.pending) == bool(state.question)
        assert state.pending or not (state.ai.drawn or state.hit_locations.drawn)
        assert all(min(s.survival, s.insanity, s.bleeding, s.blocking) >= 0 for s in state.survivors)
    assert len(log) > 20
    assert through_json(STATE, state) == state
    assert replay(through_json(SETUP, setup), [through_json(COMMAND, command) for command in log]) == state


def test_the_engine_imports_nothing_from_django():
    code = "import sys, showdowns.engine.play; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
