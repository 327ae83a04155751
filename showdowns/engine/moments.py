"""The rules report moments here, and the survivors' cards answer. The rules know nothing of what follows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from campaigns.language.moments import MOMENTS, SHARED_MOMENTS, Side
from campaigns.language.steps.base import side_faults
from campaigns.language.triggers import Trigger
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Listener, Occasion, Pending, Report, Script


def cause(holder: str, card: str) -> str:
    return f"{holder} {card}"


def report(fight: Fight, moment: str, *keys: str, only: str = "", **details: Any) -> None:
    """`keys` are those whose moment it is. With `only`, no other card hears of it."""
    if listeners := tuple(_listeners(fight, moment, keys, only)):
        fight.soon(Report(Occasion(moment, **details), listeners))


def report_to_all(fight: Fight, moment: str) -> None:
    report(fight, moment, *(survivor.key for survivor in fight.state.living))


def announced(fight: Fight, coming: Pending, moment: str, *keys: str, **details: Any) -> tuple[Pending, ...]:
    """What is about to happen, under its report. It then happens, marked if a card has prevented it."""
    listeners = tuple(_listeners(fight, moment, keys))
    return (Report(Occasion(moment, **details), listeners, guards=True), coming) if listeners else (coming,)


def before(fight: Fight, coming: Pending, moment: str, *keys: str, **details: Any) -> None:
    fight.soon(*announced(fight, coming, moment, *keys, **details))


def _is_played_here(fight: Fight, trigger: Trigger) -> bool:
    """The story plays its own triggers when it hears from the sheet. In practice it never does, so we stand in."""
    if Side.FIGHT in trigger.side:
        return True
    stands_in = fight.setup.writes_sheets == "never" and MOMENTS[trigger.when].side is Side.BOTH
    return stands_in and not any(side_faults(trigger.steps, Side.FIGHT))


def _listeners(fight: Fight, moment: str, keys: Sequence[str], only: str = "") -> Iterator[Listener]:
    heard_by_party = set()
    for survivor in fight.state.survivors:
        holder = survivor.key
        if survivor.dead and holder not in keys:
            continue
        for card, index, trigger in fight.opened(survivor).triggers.get(moment, ()):
            if only not in ("", card) or cause(holder, card) in fight.causes or not _is_played_here(fight, trigger):
                continue
            if trigger.of == "holder":
                yield from [Listener(holder, card, index, (holder,))] * (holder in keys)
            elif trigger.of == "party":
                if holder in keys and (card, index) not in heard_by_party:
                    heard_by_party.add((card, index))
                    yield Listener(holder, card, index, tuple(keys))
            else:
                for other in (key for key in keys if key != holder or trigger.of == "anyone"):
                    near = fight.adjacent(holder, other) if trigger.of == "adjacent" else True
                    if near is not False:
                        yield Listener(holder, card, index, (holder,), other, unsure=near is None)
    for held in () if only else fight.cards_in_play():
        for index, trigger in enumerate(held.rules.triggers if held.rules else ()):
            if trigger.when == moment:
                subjects = [()] if moment in SHARED_MOMENTS or not keys else [(key,) for key in keys]
                yield from (Listener("", held.name, index, who) for who in subjects)


def report_to_monster(fight: Fight, moment: str, key: str) -> None:
    """For what the app has not seen, and that only the monster's cards would ask about."""
    if listeners := tuple(each for each in _listeners(fight, moment, [key]) if not each.holder):
        fight.soon(Report(Occasion(moment), listeners))


def _hear_for_monster(fight: Fight, listener: Listener, occasion: Occasion) -> None:
    card = fight.sheet.cards_by_name[listener.card]
    if card.rules and card.name in fight.names_in_play():
        use, is_over = card.rules.triggers[listener.trigger].step(card.name), bool(fight.state.outcome)
        fight.then(Script((use,), listener.who, occasion=occasion, source=card.name, outlasts=is_over))


def hear(fight: Fight, step: Report) -> None:
    """One trigger at a time, since each may change what the next one finds."""
    if not step.listeners:
        return
    listener = step.listeners[0]
    fight.then(replace(step, listeners=step.listeners[1:]))
    if not listener.holder:
        _hear_for_monster(fight, listener, step.occasion)
        return
    holder, card = fight.survivor(listener.holder), fight.card(listener.card)
    view = fight.view(holder)
    if not view.works(card) or card.name not in (held.name for held in view.hand.cards):
        return
    use = card.triggers[listener.trigger].step(card.name)
    if listener.unsure:
        use = use.model_copy(update={"optional": True})
    occasion = replace(step.occasion, other=listener.other or step.occasion.other)
    causes = (*step.causes, cause(holder.key, listener.card))
    fight.then(Script((use,), listener.who, holder.key, listener.card, occasion, causes=causes))


def prevent(fight: Fight, moment: str) -> bool:
    """Whether there was still something to prevent. The triggers that have not had their turn lose it."""
    pending = fight.state.pending
    for step, guarded in pairwise(pending):
        if isinstance(step, Report) and step.guards and step.occasion.moment == moment:
            fight.amend(guarded, prevented=True)
            fight.drop(step)
            return True
    return False


def sift(pending: Sequence[Pending], keep: Callable[[Pending], bool]) -> tuple[Pending, ...]:
    """A report that guards something is kept or dropped with it."""
    judged = [pending[at + 1] if isinstance(step, Report) and step.guards else step for at, step in enumerate(pending)]
    return tuple(step for step, stands_for in zip(pending, judged, strict=True) if keep(stands_for))
