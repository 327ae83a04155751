"""Whom a monster picks."""

from collections.abc import Callable

from campaigns.language.questions import Option
from showdowns.engine import moments
from showdowns.engine.fight import Fight
from showdowns.engine.monster.criteria import POSITIONAL, Criterion, criteria
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes
from showdowns.engine.words import Statistic

_TESTS: dict[Criterion, Callable[[Scene, Survivor], bool]] = {
    Criterion.THREAT: lambda scene, survivor: scene.threat(survivor),
    Criterion.STINKY: lambda scene, survivor: scene.stinky(survivor),
    Criterion.KNOCKED_DOWN: lambda scene, survivor: survivor.knocked_down,
    Criterion.BLEEDING: lambda scene, survivor: survivor.bleeding > 0,
    Criterion.INSANE: lambda scene, survivor: scene.view(survivor).is_("insane"),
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


def pick(fight: Fight, lines: tuple[str, ...]) -> str:
    """The target's key, if there is a target."""
    key = fight.state.priority or _by_lines(fight, lines)
    fight.change_monster(target=key)
    if not key:
        fight.say(f"{fight.sheet.name} finds no target.")
        return ""
    target = fight.survivor(key)
    fight.say(f"{fight.sheet.name} targets {target.name}{', the priority target' if fight.state.priority else ''}.")
    fight.change(priority="")
    if key == fight.state.controller:
        fight.say(f"{target.name} is the monster controller’s own survivor.")
        changes.change(fight, key, "insanity", 1)
    moments.report(fight, "targeted", key)
    return key


def _by_lines(fight: Fight, lines: tuple[str, ...]) -> str:
    for index, line in enumerate(lines):
        if not (survivors := fitting(fight, line)):
            continue
        if not fight.on_board and criteria(line) & POSITIONAL:
            return _ask_the_table(fight, lines[index:])
        if Criterion.RANDOM in criteria(line):
            return fight.dice.pick(survivors).key
        return fight.break_tie(f"Who is the target: {line}?", [Option(s.key, s.name) for s in survivors])
    return ""


def _ask_the_table(fight: Fight, lines: tuple[str, ...]) -> str:
    names = {survivor.key: survivor.name for line in lines for survivor in fitting(fight, line)}
    options = [*(Option(key, name) for key, name in names.items()), Option("nobody", "No target")]
    choice = fight.choose(f"Pick a target: {'; or else '.join(lines)}.", options)
    return choice if choice in names else ""


def each(fight: Fight, line: str) -> list[Survivor]:
    survivors = fitting(fight, line)
    if not fight.on_board and criteria(line) & POSITIONAL:
        return fight.tick_survivors(f"Tick each {line}.", survivors)
    return [fight.dice.pick(survivors)] if survivors and Criterion.RANDOM in criteria(line) else survivors
