from dataclasses import replace
from random import Random

import pytest

from campaigns.models import MonsterLevel
from showdowns.bridge import monsters, setup
from showdowns.engine import commands
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from showdowns.engine.start import start
from showdowns.engine.survivors import acts


def newcomers_move(scene):
    """Walks up, attacks, and takes the first answer on offer. It never dashes, surges or corrects anything."""
    if question := scene.state.question:
        return commands.Reply(choice="" if question.dice else question.options[0].value)
    for survivor in scene.state.living:
        weapon = scene.weapons(survivor)[0]
        if not acts.why_not_strike(scene, survivor, weapon):
            return commands.Strike(survivor.key, weapon.name)
        if not acts.why_not(scene, survivor, "movement") and not survivor.activated and scene.walks(survivor):
            nearest = min(sorted(scene.walks(survivor)), key=lambda at: scene.state.monster.area.distance(at.area))
            return commands.Walk(survivor.key, nearest)
    return commands.EndTurn()


@pytest.mark.parametrize(("level", "possible"), [(1, {"victory"}), (2, {"victory", "defeat"})])
def test_a_newcomer_fights_the_practice_monster_to_the_end_with_no_box(group, level, possible):
    level = MonsterLevel.objects.get(monster__name="Tallow Roller", level=level)
    built = setup.build(group.settlement, level, monsters.set_up_of(level.monster, group.settlement.catalogue), [])
    outcomes = set()
    for seed in range(4):
        random, state = Random(seed), start(replace(built, seed=seed))[0]
        while not state.outcome:
            state, _ = apply(built, state, replace(newcomers_move(Scene(built, state)), seed=random.getrandbits(32)))
            assert state.round < 60
        outcomes.add(state.outcome)
    assert outcomes == possible
