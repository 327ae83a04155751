"""Which triggers a moment sets off, and for whom."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from campaigns.language.cards import CardRules
from campaigns.language.evaluator import Evaluator
from campaigns.language.moments import Side
from campaigns.language.triggers import Trigger


class Firing(NamedTuple):
    card: CardRules
    trigger: Trigger
    holder: str
    who: tuple[str, ...]


def firings(
    moment: str, side: Side, subjects: Sequence[str], onlookers: Sequence[str], view: Callable[[str], Evaluator]
) -> Iterator[Firing]:
    """The moment has come to the `subjects`. The `onlookers` hold cards that may act on somebody else's."""
    shared: set[tuple[str, int]] = set()
    for key in dict.fromkeys([*subjects, *onlookers]):
        others = len(subjects) - (key in subjects)
        for card, trigger in view(key).triggers(moment, side):
            if trigger.of != "party":
                times = {"holder": key in subjects, "anyone": len(subjects)}.get(trigger.of, others)
                yield from [Firing(card, trigger, key, (key,) if key else ())] * times
            elif key in subjects and (once := (card.name, card.triggers.index(trigger))) not in shared:
                shared.add(once)
                yield Firing(card, trigger, key, tuple(filter(None, subjects)))
