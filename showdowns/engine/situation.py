"""What the evaluator is told about a survivor in a showdown."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from campaigns.language.cards import CardRules
from campaigns.language.conditions import Verdict
from campaigns.language.evaluator import Evaluator
from campaigns.language.modifiers import Modifier
from campaigns.language.snapshot import Lent, Situation, Snapshot
from showdowns.engine.pending import Occasion
from showdowns.engine.state import Survivor
from showdowns.engine.words import Outcome, Phase, Statistic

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


# The facts of an attack come with its moments.
_FACTS: dict[str, Callable[["Scene", Survivor], Verdict]] = {
    "in showdown": lambda scene, survivor: True,
    "on hunt": lambda scene, survivor: True,
    "nemesis": lambda scene, survivor: scene.sheet.nemesis,
    "special showdown": lambda scene, survivor: scene.setup.special,
    "victory": lambda scene, survivor: scene.state.outcome is Outcome.VICTORY if scene.state.outcome else None,
    "standing": lambda scene, survivor: not survivor.knocked_down,
    "adjacent": lambda scene, survivor: scene.distance(survivor) == 1 if scene.on_board else None,
    "blind spot": lambda scene, survivor: survivor.space in scene.blind_spot if scene.on_board else None,
    "flank": lambda scene, survivor: _flank(scene, survivor) if scene.on_board else None,
    "alone": lambda scene, survivor: all(other.key == survivor.key for other in scene.state.living),
    "controller": lambda scene, survivor: scene.state.controller == survivor.key,
    "priority target": lambda scene, survivor: scene.state.priority == survivor.key,
    "own act": _own_act,
    "monster knocked down": lambda scene, survivor: scene.state.monster.knocked_down,
}


class Facts(Mapping[str, bool]):
    """Each is worked out only when a card asks for it."""

    def __init__(self, scene: "Scene", survivor: Survivor, given: Mapping[str, bool]) -> None:
        self._scene, self._survivor, self._given = scene, survivor, given

    def __getitem__(self, fact: str) -> bool:
        verdict = self._given[fact] if fact in self._given else _FACTS[fact](self._scene, self._survivor)
        if verdict is None:
            raise KeyError(fact)
        return verdict

    def __iter__(self) -> Iterator[str]:
        return (fact for fact in {**_FACTS, **self._given} if fact in self)

    def __len__(self) -> int:
        return len(list(iter(self)))


def count(scene: "Scene", quantity: str) -> int | None:
    match quantity:
        case "level":
            return scene.sheet.level
        case "monster_damage":
            return scene.statistic(Statistic.DAMAGE)
        case "monster_size":
            return scene.sheet.size
        case "population":
            return scene.setup.population
    return None


def _of_settlement(scene: "Scene", form: str, *named: str) -> Verdict:
    """The fight knows the settlement's cards, but not its storage or its timeline."""
    if form != "settlement has CARD":
        return None
    return any(scene.card(key).is_(named[0]) for key in scene.setup.settlement)


def nobody(scene: "Scene", **more: Any) -> Situation:
    """What is the same for every survivor."""
    return Situation(
        count=partial(count, scene),
        monster=scene.sheet.name,
        party=tuple(each.name for each in scene.state.living),
        terrain=tuple(tile.name for tile in scene.state.tiles),
        others=lambda group: [scene.view(each) for each in scene.state.living] if group == "party" else None,
        settlement=partial(_of_settlement, scene),
        **more,
    )


@lru_cache(maxsize=64)
def _cover(name: str, evasion: int) -> Lent:
    return Lent(CardRules(name, "terrain"), Modifier.model_validate({"add": {"evasion": evasion}}))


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
        *auras,
    )
    return Evaluator(snapshot, nobody(scene, facts=Facts(scene, survivor, {}), lent=lent))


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


def at(scene: "Scene", view: Evaluator, occasion: Occasion) -> Evaluator:
    """The same survivor at a moment."""
    given = occasion.facts
    if "attack" in occasion.about and occasion.gear and view.allows("attack_unseen"):
        given = {**given, "blind spot": True}
    view = view.given(
        facts=Facts(scene, scene.survivor(view.survivor.key), given),
        about=frozenset(occasion.about),
        count=lambda quantity: occasion.amount if quantity == "amount" else count(scene, quantity),
    )
    if not occasion.gear:
        return view
    gear = scene.gear(occasion.gear)
    return view.using(view.weapon(gear)) if gear.pairs_with else view.given(gear=gear)
