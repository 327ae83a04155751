"""Whom a step falls on: `every other non-deaf returning survivor`, `self or adjacent`, `the victim`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from campaigns.language.conditions import Condition, Verdict, all_hold
from campaigns.language.terms import STATES
from campaigns.language.words import did_you_mean
from campaigns.language.writing import Mention, Phrase

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator

Group = Literal["party", "nominees", "living", "returning", "departing", "dead"]
_GROUPS: tuple[Group, ...] = ("nominees", "living", "returning", "departing", "dead")
_FILTERS = {
    **{word: word for word in (*STATES, "standing", "female", "male")},
    **{f"non-{state}": f"not {state}" for state in STATES},
    "fallen": "not standing",
}
_FILLERS = ("a", "an", "one", "survivor", "survivors")
WORDS = ("every", "everyone", "random", "other", "adjacent", "self or", *_GROUPS, *_FILTERS, *_FILLERS)


class Selection(NamedTuple):
    how_many: Literal["every", "one", "random"]
    group: Group  # the party is whoever takes part in the moment or the fight
    with_self: bool | None  # True whatever the filters say, False never
    adjacent: bool
    conditions: tuple[Condition, ...]
    role: str = ""  # in place of the group: those whom an earlier step has given this name


@lru_cache(maxsize=512)
def _selection(text: str) -> Selection:
    if text.lower().startswith("the "):
        return Selection("every", "party", None, False, (), text[4:].lower())
    words = re.findall(r"self or|\S+", text.lower())
    for word in words:
        if word not in WORDS:
            hint = did_you_mean(word, WORDS) or f" Use: {', '.join(WORDS)}."
            raise ValueError(f"“{word}” does not say who.{hint}".removesuffix("."))
    if not words:
        raise ValueError("Say who, such as “every other survivor”")
    every = not {"every", "everyone", "nominees"}.isdisjoint(words)
    return Selection(
        how_many="random" if "random" in words else "every" if every else "one",
        group=next((group for group in _GROUPS if group in words), "party"),
        with_self=True if "self or" in words else False if "other" in words or "adjacent" in words else None,
        adjacent="adjacent" in words,
        conditions=tuple(Condition(_FILTERS[word]) for word in words if word in _FILTERS),
    )


class Selector(Phrase):
    __slots__ = ()

    def check(self) -> None:
        _selection(self)

    @property
    def selection(self) -> Selection:
        return _selection(self)

    def fits(
        self, key: str, own: str, view: Callable[[str], "Evaluator"], adjacent: Callable[[str, str], Verdict]
    ) -> Verdict:
        """Whether one of the group is meant, where `own` is the survivor whose card it is."""
        selection = self.selection
        if key == own and selection.with_self is not None:
            return selection.with_self
        verdicts: Sequence[Verdict] = (
            all_hold(view(key), selection.conditions) if selection.conditions else True,
            adjacent(own, key) if selection.adjacent else True,
        )
        return False if False in verdicts else None if None in verdicts else True

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("role", self.selection.role)] * bool(self.selection.role)

    def words(self) -> str:
        return "each nominee in turn" if self == "nominees" else self.lower()
