"""What the evaluator is told about a survivor in a showdown."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from campaigns.language.amounts import COUNTERS
from campaigns.language.cards import CardRules
from campaigns.language.conditions import Verdict
from campaigns.language.evaluator import Evaluator
from campaigns.language.modifiers import Modifier
from campaigns.language.snapshot import Lent, Situation, Snapshot
from campaigns.language.words import ARMORED
from showdowns.engine.board.geometry import BOARD
from showdowns.engine.pending import MonsterAttack, Occasion
from showdowns.engine.state import Survivor
from showdowns.engine.words import MONSTER, Outcome, Phase, Statistic

if TYPE_CHECKING:
    from showdowns.engine.scene import Scene


def _own_act(scene: "Scene", survivor: Survivor) -> bool:
    """Between actions it also holds for those who could begin theirs, since their numbers are for that."""
    state = scene.state
    could_begin = not (survivor.acted or survivor.extra or state.pending)
    records = bool(state.recorded and state.recorded.attacker == survivor.key and not survivor.acted)
    return state.phase is Phase.SURVIVORS and (state.acting == survivor.key or could_begin or records)


def _flank(scene: "Scene", survivor: Survivor) -> bool:
    monster, space = scene.state.monster, survivor.space
    return (
        scene.distance(survivor) == 1
        and space not in scene.blind_spot
        and not monster.area.faces(monster.facing, space)
    )


_SHARED_FACTS: dict[str, Callable[["Scene"], Verdict]] = {
    "in showdown": lambda scene: True,
    "on hunt": lambda scene: True,
    "nemesis": lambda scene: scene.sheet.nemesis,
    "special showdown": lambda scene: scene.setup.special,
    "victory": lambda scene: scene.state.outcome is Outcome.VICTORY if scene.state.outcome else None,
    "monster knocked down": lambda scene: scene.state.monster.knocked_down,
    "monster on the board": lambda scene: not scene.state.monster.off_board,
}
# The facts of an attack come with its moments.
_FACTS: dict[str, Callable[["Scene", Survivor], Verdict]] = {
    "on the board": lambda scene, survivor: not survivor.off_board,
    "standing": lambda scene, survivor: not survivor.knocked_down,
    "adjacent": lambda scene, survivor: scene.distance(survivor) == 1 if scene.on_board else None,
    "blind spot": lambda scene, survivor: survivor.space in scene.blind_spot if scene.on_board else None,
    "flank": lambda scene, survivor: _flank(scene, survivor) if scene.on_board else None,
    "alone": lambda scene, survivor: all(other.key == survivor.key for other in scene.state.living),
    "controller": lambda scene, survivor: scene.state.controller == survivor.key,
    "priority target": lambda scene, survivor: scene.state.priority == survivor.key,
    "own act": _own_act,
}


class Facts(Mapping[str, bool]):
    """Each is worked out only when a card asks for it."""

    def __init__(self, scene: "Scene", survivor: Survivor | None, given: Mapping[str, bool]) -> None:
        self._scene, self._survivor, self._given = scene, survivor, given

    def __getitem__(self, fact: str) -> bool:
        if fact in self._given:
            return self._given[fact]
        if fact in _SHARED_FACTS:
            verdict = _SHARED_FACTS[fact](self._scene)
        else:
            verdict = _FACTS[fact](self._scene, self._survivor) if self._survivor else None
        if verdict is None:
            raise KeyError(fact)
        return verdict

    def __iter__(self) -> Iterator[str]:
        return (fact for fact in (*_SHARED_FACTS, *_FACTS, *self._given) if fact in self)

    def __len__(self) -> int:
        return len(list(iter(self)))


_SHARED_COUNTS: dict[str, Callable[["Scene"], int | None]] = {
    "level": lambda scene: scene.sheet.level,
    "year": lambda scene: scene.setup.year,
    "population": lambda scene: scene.setup.population,
    "party": lambda scene: len(scene.state.living),
    "monster_damage": lambda scene: scene.statistic(Statistic.DAMAGE),
    "monster_movement": lambda scene: scene.statistic(Statistic.MOVEMENT),
    "monster_size": lambda scene: scene.sheet.size,
    "wounds_left": lambda scene: scene.state.wounds_left,
    "wound_stack": lambda scene: len(scene.state.ai.removed),
    "spaces_moved": lambda scene: scene.state.monster.moved if scene.on_board else None,
}


def _to_an_edge(survivor: Survivor) -> int:
    column, row = survivor.space
    return min(column - 1, row - 1, BOARD.width - column, BOARD.height - row)


_COUNTS: dict[str, Callable[["Scene", Survivor], int | None]] = {
    "monster_distance": lambda scene, survivor: scene.distance(survivor) if scene.on_board else None,
    "ring": lambda scene, survivor: scene.ring(survivor) if scene.on_board else None,
    "edge_distance": lambda scene, survivor: _to_an_edge(survivor) if scene.on_board else None,
    "armor_points": lambda scene, survivor: sum(scene.armor(survivor, at).value for at in ARMORED),
}


def count(scene: "Scene", survivor: Survivor | None, quantity: str) -> int | None:
    if quantity.endswith(COUNTERS):
        name = quantity.removesuffix(COUNTERS).lower()
        return (survivor.counters.get(name) if survivor else 0) or scene.state.monster.counters.get(name, 0)
    if quantity in _SHARED_COUNTS:
        return _SHARED_COUNTS[quantity](scene)
    return _COUNTS[quantity](scene, survivor) if survivor and quantity in _COUNTS else None


def _of_settlement(scene: "Scene", form: str, *named: str) -> Verdict:
    """The fight knows the settlement's cards, but not its storage or its timeline."""
    if form != "settlement has CARD":
        return None
    return any(scene.card(key).is_(named[0]) for key in scene.setup.settlement)


def _situation(scene: "Scene", survivor: Survivor | None, lent: tuple[Lent, ...] = ()) -> Situation:
    return Situation(
        facts=Facts(scene, survivor, {}),
        count=partial(count, scene, survivor),
        monster=scene.sheet.name,
        party=tuple(each.name for each in scene.state.living),
        terrain=tuple(tile.name for tile in scene.state.tiles),
        in_play=scene.names_in_play(),
        lent=(*lent, *scene.lent_by_monster()),
        others=lambda group: [scene.view(each) for each in scene.state.living] if group == "party" else None,
        settlement=partial(_of_settlement, scene),
    )


def nobody(scene: "Scene") -> Evaluator:
    """For what concerns only the monster."""
    return Evaluator(Snapshot(), _situation(scene, None))


@lru_cache(maxsize=64)
def _cover(name: str, evasion: int) -> Lent:
    return Lent(CardRules(name, "terrain"), Modifier.model_validate({"add": {"evasion": evasion}}))


@cache
def _doom() -> Lent:
    return Lent(CardRules("being doomed", "status"), Modifier(forbid=("spend_survival",)))


def _lent_by_attacks(scene: "Scene", survivor: Survivor) -> Iterator[Lent]:
    for step in scene.state.pending:
        if isinstance(step, MonsterAttack) and step.survivor == survivor.key:
            yield from (Lent(CardRules(step.source or "The attack", MONSTER), each) for each in step.modifiers)


def _evaluator(scene: "Scene", survivor: Survivor, auras: tuple[Lent, ...] = ()) -> Evaluator:
    states = {"doomed": survivor.doomed, "stinky": survivor.stinky}
    states["threat"] = not (survivor.knocked_down or survivor.hidden)
    snapshot = Snapshot(
        key=survivor.key,
        name=survivor.name,
        numbers=survivor.all_numbers,
        hand=scene.opened(survivor).hand,
        tokens=survivor.tokens,
        extra_armor=survivor.extra_armor,
        ticks=frozenset((*survivor.ticks, *(state for state, holds in states.items() if holds))),
    )
    boosts = (boost for boost in scene.state.boosts if boost.whose == survivor.key)
    lent = (
        *(Lent(scene.card(boost.card), modifier) for boost in boosts for modifier in boost.modifiers),
        *(_cover(tile.kind.name, tile.kind.evasion) for tile in scene.tiles_under(survivor) if tile.kind.evasion),
        *_lent_by_attacks(scene, survivor),
        *[_doom()] * survivor.doomed,
        *auras,
    )
    return Evaluator(snapshot, _situation(scene, survivor, lent))


def _auras(scene: "Scene", survivor: Survivor) -> Iterator[Lent]:
    """An aura's conditions are its holder's to meet. Those that turn on the moment go with it."""

    def without_auras(key: str) -> Evaluator:
        return _evaluator(scene, scene.survivor(key))

    for holder in scene.state.living:
        for card, modifier in scene.opened(holder).hand.auras:
            assert modifier.to
            fits = modifier.to.fits(survivor.key, holder.key, without_auras, scene.adjacent)
            if fits is False or not (view := without_auras(holder.key).for_card(card)).works(card):
                continue
            if view.holds(modifier) is not False:
                open_ = {
                    name: tuple(each for each in conditions if each.holds(view) is None)
                    for name, conditions in (("if_", modifier.if_), ("unless", modifier.unless))
                }
                yield Lent(card, modifier.model_copy(update=open_), is_sure=bool(fits))


def evaluator(scene: "Scene", survivor: Survivor) -> Evaluator:
    return _evaluator(scene, survivor, tuple(_auras(scene, survivor)))


_THIS_CARD = CardRules("The monster’s card", MONSTER)


def at(scene: "Scene", view: Evaluator, occasion: Occasion) -> Evaluator:
    """The same survivor at a moment."""
    given = occasion.facts
    if "attack" in occasion.about and occasion.gear and view.allows("attack_unseen"):
        given = {**given, "blind spot": True}
    survivor = scene.survivor(view.survivor.key) if view.survivor.key else None
    numbers = {"amount": occasion.amount, **occasion.numbers}
    gear = scene.gear(occasion.gear) if occasion.gear else None
    view = view.given(
        gear=gear if gear and not gear.pairs_with else view.situation.gear,
        facts=Facts(scene, survivor, given),
        about=frozenset(occasion.about),
        count=lambda quantity: numbers[quantity] if quantity in numbers else count(scene, survivor, quantity),
        lent=(*view.situation.lent, *(Lent(_THIS_CARD, modifier) for modifier in occasion.modifiers)),
    )
    return view.using(view.weapon(gear)) if gear and gear.pairs_with else view
