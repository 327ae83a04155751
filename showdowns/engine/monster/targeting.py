"""Whom a monster picks."""

from collections.abc import Callable, Sequence

from campaigns.language.conditions import all_hold
from campaigns.language.questions import Option, Question
from showdowns.engine import moments
from showdowns.engine.board.geometry import Direction
from showdowns.engine.fight import Fight
from showdowns.engine.monster.criteria import POSITIONAL, Criterion, Line, read
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import changes
from showdowns.engine.words import Statistic

NOBODY = Option("nobody", "Nobody")
TOO_FAR = Option("too_far", "Its move will not reach them")


def _in_band(side: Callable[[Direction], Direction]) -> Callable[..., bool]:
    def test(scene: Scene, survivor: Survivor, width: int, depth: int) -> bool:
        monster = scene.state.monster
        return survivor.space in monster.area.band(side(monster.facing), width, depth)

    return test


_TESTS: dict[Criterion, Callable[..., bool]] = {
    Criterion.THREAT: lambda scene, survivor: scene.threat(survivor),
    Criterion.STINKY: lambda scene, survivor: scene.stinky(survivor),
    Criterion.KNOCKED_DOWN: lambda scene, survivor: survivor.knocked_down,
    Criterion.BLEEDING: lambda scene, survivor: survivor.bleeding > 0,
    Criterion.INSANE: lambda scene, survivor: scene.view(survivor).is_("insane"),
    Criterion.HEARING: lambda scene, survivor: not scene.view(survivor).is_("deaf"),
    Criterion.LAST_TO_WOUND: lambda scene, survivor: scene.state.monster.last_wounded_by == survivor.key,
    Criterion.GRABBED: lambda scene, survivor: survivor.grabbed_in == scene.state.round - 1,
    Criterion.OFF_BOARD: lambda scene, survivor: survivor.off_board,
    Criterion.FACING: lambda scene, one: scene.state.monster.area.faces(scene.state.monster.facing, one.space),
    Criterion.ADJACENT: lambda scene, survivor: scene.distance(survivor) == 1,
    Criterion.IN_RANGE: lambda scene, survivor: scene.distance(survivor) <= scene.statistic(Statistic.MOVEMENT),
    Criterion.IN_VIEW: lambda scene, survivor: scene.monster_sees(survivor.space),
    Criterion.IN_BLIND_SPOT: lambda scene, survivor: survivor.space in scene.blind_spot,
    Criterion.IN_LINE: lambda scene, survivor: 0 in scene.state.monster.area.gap(survivor.space.area),
    Criterion.IN_RING: lambda scene, survivor, most: scene.ring(survivor) <= most,
    Criterion.WITHIN: lambda scene, survivor, most: scene.distance(survivor) <= most,
    Criterion.AHEAD: _in_band(lambda facing: facing),
    Criterion.BEHIND: _in_band(lambda facing: facing.opposite),
    Criterion.LEFT: _in_band(lambda facing: facing.sideways[0]),
    Criterion.RIGHT: _in_band(lambda facing: facing.sideways[1]),
}


def _fits(scene: Scene, survivor: Survivor, line: Line) -> bool:
    seen = (term for term in line.terms if scene.on_board or term.criterion not in POSITIONAL)
    return all(
        _TESTS[term.criterion](scene, survivor, *term.numbers) == term.wanted
        for term in seen
        if term.criterion in _TESTS
    ) and not (line.conditions and all_hold(scene.view(survivor), line.conditions) is False)


def _best(survivors: list[Survivor], measure: Callable[[Survivor], int], *, most: bool) -> list[Survivor]:
    best = (max if most else min)(map(measure, survivors), default=0)
    return [survivor for survivor in survivors if measure(survivor) == best]


def fitting(scene: Scene, text: str, own: str = "") -> list[Survivor]:
    """Those who fit a line of a card. With miniatures, all who might: only the players can see where they stand."""
    line = read(text)
    among = scene.state.living if Criterion.OFF_BOARD in line else scene.state.present
    found = [each for each in among if _fits(scene, each, line) and not (Criterion.OTHER in line and each.key == own)]
    if line.extreme:
        end, amount = line.extreme
        found = _best(found, lambda each: amount.value(scene.view(each).count) or 0, most=end == "most")
    if scene.on_board and (Criterion.CLOSEST in line or Criterion.FURTHEST in line):
        found = _best(found, scene.distance, most=Criterion.FURTHEST in line)
    return found


def _is_unseen(scene: Scene, text: str) -> bool:
    return not scene.on_board and any(term.criterion in POSITIONAL for term in read(text).terms)


def pick(fight: Fight, lines: tuple[str, ...], *, then_moves: bool = False) -> str:
    """The target's key, if there is a target."""
    priority = next((each.key for each in fight.state.present if each.key == fight.state.priority), "")
    fight.change_monster(reaches="")
    key = priority or one(fight, lines, then_moves=then_moves)
    fight.change_monster(target=key)
    if not key:
        fight.say(f"{fight.sheet.name} finds no target.")
        return ""
    target = fight.survivor(key)
    fight.say(f"{fight.sheet.name} targets {target.name}{', the priority target' if priority else ''}.")
    if priority:
        fight.change(priority="")
    if key == fight.state.controller:
        fight.say(f"{target.name} is the monster controller’s own survivor.")
        changes.change(fight, key, "insanity", 1)
    moments.report(fight, "targeted", key)
    return key


def one(fight: Fight, lines: Sequence[str], own: str = "", *, then_moves: bool = False) -> str:
    """The one who fits the first line that anyone does."""
    for index, line in enumerate(lines):
        if not (survivors := fitting(fight, line, own)):
            continue
        if _is_unseen(fight, line):
            return _ask_the_table(fight, lines[index:], own, then_moves=then_moves)
        if Criterion.RANDOM in read(line):
            return fight.dice.pick(survivors).key
        return fight.break_tie(f"Who is it: {line}?", [Option(s.key, s.name) for s in survivors])
    return ""


def _ask_the_table(fight: Fight, lines: Sequence[str], own: str, *, then_moves: bool) -> str:
    """One question settles both who it is and whether the monster gets to them."""
    names = {survivor.key: survivor.name for line in lines for survivor in fitting(fight, line, own)}
    options = (*(Option(key, name) for key, name in names.items()), NOBODY)
    text = f"Who is the {'; or else the '.join(lines)}?"
    choice, *ticked = fight.ask(Question(text, options=options, ticks=(TOO_FAR,) * then_moves)).picks or ("",)
    if then_moves:
        fight.change_monster(reaches="no" if ticked else "yes")
    return choice if choice in names else ""


def each(fight: Fight, lines: Sequence[str], own: str = "") -> list[Survivor]:
    """Everyone who fits any of the lines, or the one whom they pick."""
    if any(read(line).picks_one for line in lines):
        key = one(fight, lines, own)
        return [fight.survivor(key)] if key else []
    keys = {survivor.key for line in lines for survivor in fitting(fight, line, own)}
    survivors = [survivor for survivor in fight.state.living if survivor.key in keys]
    if any(_is_unseen(fight, line) for line in lines):
        return fight.tick_survivors(f"Tick each {'; and each '.join(lines)}.", survivors)
    return survivors
