"""A third, small runner, which shows what a moment would do without doing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from campaigns.language.costs import Cost, Limit
from campaigns.language.evaluator import Evaluator
from campaigns.language.firing import Firing, firings
from campaigns.language.moments import Side
from campaigns.language.questions import Answer
from campaigns.language.runner import Runner
from campaigns.language.selectors import Group
from campaigns.language.steps.base import Step, describe
from campaigns.language.words import ARMORED, label, listed, signed

MOST_STEPS = 2000
DEEPEST = 3  # cards that act on what other cards have given


class Preview(Runner):
    """Plays on copies of the survivors. A step that asks, or that only the story can play, is put in words instead."""

    def __init__(self, party: Mapping[str, Evaluator], times_used: Callable[[str, str, Limit], int]) -> None:
        self.party, self._times_used = dict(party), times_used
        self.lines: dict[str, list[tuple[str, str]]] = {key: [] for key in party}  # each with its source
        self._stack: list[tuple[Step, Firing, tuple[str, ...], int]] = []
        self._chain: tuple[str, ...] = ()
        self._amount = 0

    def play(self, moment: str, amount: int = 0) -> None:
        self._fire(moment, list(self.party), amount)
        for _ in range(MOST_STEPS):
            if not self._stack:
                break
            step, self._firing, self._chain, self._amount = self._stack.pop()
            if step.side is not Side.BOTH:
                self._note(self.holder, describe([step]))
            elif question := step.ask(self):
                self._note(self.holder, f"If you wish: {question.hint}" if step.is_internal else describe([step]))
            else:
                step.play(self, Answer())

    def _fire(self, moment: str, keys: Sequence[str], amount: int = 0) -> None:
        for firing in reversed(list(firings(moment, Side.STORY, keys, list(self.party), self.party.__getitem__))):
            name = firing.card.name
            if name not in self._chain and len(self._chain) < DEEPEST:
                self._stack.append((firing.trigger.step(name), firing, (*self._chain, name), amount))

    def _note(self, key: str, text: str) -> None:
        self.lines[key].append((self.card, text.removesuffix(".")))

    def _replace(self, key: str, **changes: Mapping[str, int]) -> None:
        view = self.party[key]
        self.party[key] = Evaluator(replace(view.survivor, **changes), view.situation)  # type: ignore[arg-type]

    @property
    def nominees(self) -> list[str]:
        return list(self._firing.who)

    @property
    def holder(self) -> str:
        return self._firing.holder

    @property
    def card(self) -> str:
        return self._firing.card.name

    def group(self, group: Group) -> list[str]:
        return self.nominees if group == "nominees" else list(self.party)

    def view(self, key: str | None = None) -> Evaluator:
        view = self.party[key or self._firing.who[0]]
        return view.counting(amount=self._amount).for_card(self._firing.card)

    def adjacent(self, key: str, other: str) -> bool:
        return False

    def times_used(self, key: str, name: str, limit: Limit) -> int:
        return self._times_used(key, name, limit)

    def why_not_pay(self, key: str, cost: Cost) -> str:
        return ""

    def push(self, steps: Sequence[Step], who: Sequence[str] | None = None) -> None:
        firing = self._firing if who is None else self._firing._replace(who=tuple(who))
        self._stack += [(step, firing, self._chain, self._amount) for step in reversed(steps)]

    def say(self, text: str, dice: Sequence[int] = ()) -> None:
        self._note(self.holder, text)

    def pick_at_random(self, keys: Sequence[str]) -> str:
        self._note(self.holder, "What follows falls on a random survivor")
        return keys[0]

    def use(self, key: str, name: str, limit: Limit) -> None:
        """Nothing is used up by looking."""

    def pay(self, key: str, cost: Cost) -> None:
        """What has a cost is offered, so it is never played here."""

    def change(self, key: str, what: str, by: int) -> None:
        allowed, why = self.party[key].allowed_change(what, by)
        numbers = self.party[key].survivor.numbers
        self._replace(key, numbers={**numbers, what: numbers.get(what, 0) + allowed})
        if allowed or why:
            self._note(key, f"{signed(allowed) if allowed else 'no'} {label(what)}{f', as {why}' if why else ''}")
        if allowed > 0:
            self._fire(f"gains_{what}", [key], allowed)

    def give_tokens(self, key: str, attribute: str, by: int) -> None:
        tokens = self.party[key].survivor.tokens
        self._replace(key, tokens={**tokens, attribute: tokens.get(attribute, 0) + by})
        self._note(key, f"{signed(by)} {attribute} in tokens")

    def add_armor(self, key: str, locations: Sequence[str], by: int) -> None:
        extra = self.party[key].survivor.extra_armor
        self._replace(key, extra_armor={**extra, **{at: extra.get(at, 0) + by for at in locations}})
        where = "every location" if len(locations) == len(ARMORED) else f"the {listed(locations)}"
        self._note(key, f"{signed(by)} armor at {where}")

    def gain(self, name: str, kind: str | None, count: int) -> None:
        for key in self.living:
            self._note(key, f"gains {name}")

    def lose(self, name: str, kind: str | None, count: int) -> None:
        for key in self.living:
            self._note(key, f"loses {name}")

    def archive(self, key: str, position: int) -> None:
        self._note(key, f"archives {self.party[key].hand.grid[position]}")

    def mark(self, key: str, box: str) -> None:
        self._note(key, label(box))

    def kill(self, key: str, cause: str) -> None:
        self._note(key, "dies")
