"""Whom a monster picks."""

from collections.abc import Callable
from dataclasses import replace

from showdowns.engine.fight import Fight
from showdowns.engine.monster.criteria import POSITIONAL, Criterion, criteria
from showdowns.engine.monster.effects import Each, Perform, PickTarget
from showdowns.engine.scene import Scene
from showdowns.engine.state import Option, Survivor
from showdowns.engine.steps import Script
from showdowns.engine.words import Statistic

INSANE = 3

_TESTS: dict[Criterion, Callable[[Scene, Survivor], bool]] = {
    Criterion.THREAT: lambda scene, survivor: survivor.threat,
    Criterion.STINKY: lambda scene, survivor: survivor.stinky,
    Criterion.KNOCKED_DOWN: lambda scene, survivor: survivor.knocked_down,
    Criterion.BLEEDING: lambda scene, survivor: survivor.bleeding > 0,
    Criterion.INSANE: lambda scene, survivor: survivor.insanity >= INSANE,
    Criterion.LAST_TO_WOUND: lambda scene, survivor: scene.state.monster.last_wounded_by == survivor.key,
    Criterion.FACING: lambda scene, survivor: scene.state.monster.area.faces(
        scene.state.monster.facing, survivor.space
    ),
    Criterion.ADJACENT: lambda scene, survivor: scene.distance(survivor) == 1,
    Criterion.IN_RANGE: lambda scene, survivor: scene.distance(survivor) <= scene.statistic(Statistic.MOVEMENT),
    Criterion.IN_VIEW: lambda scene, survivor: scene.monster_sees(survivor.space),
    Criterion.IN_BLIND_SPOT: lambda scene, survivor: survivor.space in scene.blind_spot,
}


def fitting(scene: Scene, line: str) -> list[Survivor]:
    """Those who fit a line of a card. With miniatures, all who might: only the players can see where they stand."""
    wanted = criteria(line) if scene.on_board else criteria(line) - POSITIONAL
    tests = [test for criterion, test in _TESTS.items() if criterion in wanted]
    survivors = [survivor for survivor in scene.state.living if all(test(scene, survivor) for test in tests)]
    if survivors and wanted & {Criterion.CLOSEST, Criterion.FURTHEST}:
        best = (min if Criterion.CLOSEST in wanted else max)(map(scene.distance, survivors))
        return [survivor for survivor in survivors if scene.distance(survivor) == best]
    return survivors


def pick(fight: Fight, effect: PickTarget, key: str) -> None:
    """Hands the target to the rest of the card."""
    key = fight.state.priority or _by_lines(fight, effect)
    rest = fight.pop()
    assert isinstance(rest, Script)
    fight.change_monster(target=key)
    if not key:
        fight.say(f"{fight.sheet.name} finds no target.")
        fight.then(Script((Perform("instinct"),)))
        return
    target = fight.survivor(key)
    fight.say(f"{fight.sheet.name} targets {target.name}{', the priority target' if fight.state.priority else ''}.")
    fight.change(priority="")
    if key == fight.state.controller:
        fight.change_survivor(key, insanity=target.insanity + 1)
        fight.say(f"{target.name} is the monster controller’s own survivor, and gains +1 insanity.")
    fight.then(replace(rest, target=key))


def _by_lines(fight: Fight, effect: PickTarget) -> str:
    for index, line in enumerate(effect.lines):
        if not (survivors := fitting(fight, line)):
            continue
        if not fight.on_board and criteria(line) & POSITIONAL:
            return _ask_the_table(fight, effect.lines[index:])
        if Criterion.RANDOM in criteria(line):
            return fight.dice.pick(survivors).key
        return fight.break_tie(f"Who is the target: {line}?", [Option(s.key, s.name) for s in survivors])
    return ""


def _ask_the_table(fight: Fight, lines: tuple[str, ...]) -> str:
    names = {survivor.key: survivor.name for line in lines for survivor in fitting(fight, line)}
    options = [*(Option(key, name) for key, name in names.items()), Option("nobody", "No target")]
    choice = fight.choose(str(PickTarget(lines)), options)
    return choice if choice in names else ""


def each(fight: Fight, effect: Each, key: str) -> None:
    survivors = fitting(fight, effect.who)
    if not fight.on_board and criteria(effect.who) & POSITIONAL:
        survivors = fight.tick_survivors(f"Tick each {effect.who}.", survivors)
    elif survivors and Criterion.RANDOM in criteria(effect.who):
        survivors = [fight.dice.pick(survivors)]
    fight.then(*(Script(effect.effects, survivor.key) for survivor in survivors))
