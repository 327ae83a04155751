"""Steps that draw, spend and lose resources."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field

from campaigns.language.amounts import Amount, FixedAmount, half
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.words import amounts, counted, listed
from campaigns.language.writing import Copies, Mention, Title
from campaigns.ledger.actions import object_to, tell
from campaigns.models import Card, Kind, Price
from campaigns.rules import dice, payment, storage
from campaigns.story.steps.base import Attempt, StoryStep

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene

SHARES: dict[str | None, str] = {"resources": "all resources", "resources / 2": "half of all resources, rounded down"}


class DrawResources(StoryStep):
    """Gain random resources from a full deck. Players who draw real cards tap them, one at a time."""

    do: ClassVar = "draw_resources"
    short: ClassVar = r"draw (?P<count>\d+) (?P<deck>.+)"
    deck: str
    count: FixedAmount = Field("1", validate_default=True)
    drawn: tuple[Title, ...] = ()  # so far. Nobody types it.

    def outcome(self) -> str:
        if self.count.fixed is None:
            return f"as many {self.deck} resources as {self.count.words()}"
        return counted(self.count.fixed, f"{self.deck} resource")

    def describe(self) -> str:
        return f"Draw {self.outcome()}"

    def _left(self, scene: "Scene") -> tuple[Counter[Card], int]:
        """The rest of the deck, and how many are still to be drawn from it."""
        deck = Counter(storage.deck(scene.settlement, self.deck))
        deck -= Counter({card: self.drawn.count(card.name) for card in deck})
        count = self.count.fixed or self.count.value(scene.view().count) or 0
        return deck, max(0, min(count - len(self.drawn), deck.total()))

    def ask(self, scene: "Scene") -> Question | None:
        deck, count = self._left(scene)
        options = tuple(Option(card.name, card.name, ", ".join(card.keywords)) for card in deck)
        text = f"{self.describe()}{f': {count} to go' if self.drawn else ''}."
        hint = f"So far: {listed(self.drawn)}." if self.drawn else ""
        return Question(text, options=options, form="draw_resources", least=count, hint=hint) if count else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        deck, count = self._left(scene)
        drawn = payment.named_cards(scene.settlement, Counter(answer.picks) or answer.amounts)
        if answer.amounts and drawn.total() != count:
            object_to(f"The draw is {counted(count, f'{self.deck} resource')}, not {drawn.total()}.")
        if extra := drawn - deck:
            object_to(f"The {self.deck} deck does not hold that many of: {listed(extra)}.")
        if not deck and not self.drawn:
            tell(f"The card data has no {self.deck} deck; add its cards by hand.")
        elif count and not answer.picks:
            tell(f"Drew {counted(count, f'{self.deck} resource')}.")
        for card, copies in (drawn or Counter(dice.draw(list(deck.elements()), count))).items():
            storage.add(scene.settlement, card, copies)
        if answer.picks:
            scene.push([self.model_copy(update={"drawn": (*self.drawn, *answer.picks)})])

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield Mention("deck", self.deck)


class Rewards(StoryStep):
    """A monster's random resources. What a group has entered for the level comes first; with nothing, it is asked."""

    do: ClassVar = "rewards"
    monster: Title = Field("", description="With `level`. Left out, they are those of the aftermath.")
    level: Title = ""
    decks: dict[Title, Copies] = Field({}, description="How many from each deck: {basic: 4, White Lion: 4}.")

    def describe(self) -> str:
        if self.decks:
            return f"Draw {amounts(self._in_order(self.decks))} resources"
        return f"Gain the rewards{f' of {self.monster}, {self.level}' if self.monster else ''}"

    def _in_order(self, decks: Mapping[str, int]) -> dict[str, int]:
        return dict(sorted(decks.items(), key=lambda deck: (deck[0] != "basic", deck[0].islower(), deck[0])))

    def _settled(self, scene: "Scene") -> "Rewards":
        occasion = scene.state.occasion
        return (
            self
            if self.monster
            else self.model_copy(update={"monster": occasion.monster, "level": "".join(occasion.about)})
        )

    def _entered(self, scene: "Scene") -> Price | None:
        monster = scene.settlement.catalogue.find(self.monster, Kind.MONSTER)
        return scene.settlement.prices.filter(card=monster, level=self.level).first() if monster else None

    def ask(self, scene: "Scene") -> Question | None:
        if self.decks or not self.monster or self._entered(scene):
            return None
        decks = [name for name in ("basic", self.monster) if storage.deck(scene.settlement, name)]
        hint = "Read it from the showdown’s page. It is asked only once for this level."
        options = tuple(Option(name, name) for name in decks)
        return Question(
            "How many resources does this victory give?", options=options, form="rewards", least=0, hint=hint
        )

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not self.monster and (settled := self._settled(scene)).monster:
            scene.push([settled])
            return
        settlement, entered = scene.settlement, self._entered(scene)
        typed = {deck: min(count, 99) for deck, count in answer.amounts.items() if count}
        counts = self._in_order(entered.amounts if entered else self.decks or typed)
        if answer.amounts and not entered:
            monster = settlement.catalogue.find_or_add(self.monster, Kind.MONSTER)
            Price.objects.create(settlement=settlement, card=monster, level=self.level, amounts=counts)
        tell(f"The rewards are {amounts(counts) or 'no'} resources.")
        if scene.view().forbids("full_rewards"):
            counts = {deck: half(count) if deck in ("basic", self.monster) else count for deck, count in counts.items()}
            tell(f"{scene.view().forbids('full_rewards')} halves them.")
        scene.push([DrawResources(deck=deck, count=Amount(count)) for deck, count in counts.items()])

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.monster, (Kind.MONSTER,))] * bool(self.monster)
        yield from (Mention("deck", deck) for deck in self.decks)


class Spend(Attempt):
    """Spend one resource: a named card, a keyword in lower case, `monster` for any of a monster's, or `any`."""

    do: ClassVar = "spend"
    what: str
    again: bool = Field(False, description="It is offered again, until the players decline.")

    def describe(self) -> str:
        what = {payment.ANY: "resource", payment.MONSTER: "monster resource"}.get(self.what, self.what)
        return f"{self.verb('spend')} 1 {what}{', as often as you like' * self.again}"

    def ways(self, stored: Mapping[Any, int]) -> tuple[Option, ...]:
        cards = sorted((card for card in stored if payment.pays_for(card, self.what)), key=payment.worth)
        return tuple(Option(card.name, card.name, f"{stored[card]} in storage") for card in cards)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return forecast.walk(self.otherwise if self.optional else self.then, path)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("payment", self.what)

    def faults(self) -> Iterator[str]:
        if self.again and not self.optional:
            yield "A cost that is offered again must be optional."

    def ask(self, scene: "Scene") -> Question | None:
        ways = self.ways(storage.contents(scene.settlement))
        if len(ways) < (1 if self.optional else 2):
            return None
        return Question(f"{self.describe().replace('May', 'You may')}.", options=ways, least=int(not self.optional))

    def play(self, scene: "Scene", answer: Answer) -> None:
        if answer.picks or not self.optional:
            payment.pay(scene.settlement, {self.what: 1}, dict.fromkeys(answer.picks, 1))
            scene.push([*self.then, *[self] * (self.again and self.optional)])
        else:
            tell(f"No {'more ' * self.again}{self.what} is spent.")
            scene.push(self.otherwise)


def _so_many(count: Amount, part: str) -> str:
    if count.fixed is None:
        return f"as many {'resources' if part == payment.ANY else part} as {count.words()}"
    return counted(count.fixed, "resource") if part == payment.ANY else f"{count} {part}"


class PayResources(Attempt):
    """Pay several resources at once. The app proposes which, and the `result` is how many were paid."""

    do: ClassVar = "pay_resources"
    cost: Annotated[dict[Title, FixedAmount], Field(min_length=1)] = Field(description="As in a recipe.")
    partly: bool = Field(False, description="It is a loss, which takes as much as there is.")
    again: bool = Field(False, description="With `optional`, it is offered until the players decline.")

    def describe(self) -> str:
        if (wanted := self.cost.get(payment.ANY)) in SHARES:
            return f"Lose {SHARES[wanted]}"
        parts = (_so_many(count, part) for part, count in self.cost.items())
        return f"{self.verb('lose' if self.partly else 'pay')} {listed(parts)}"

    def _due(self, scene: "Scene") -> tuple[Counter[Card], dict[str, int], payment.Payment]:
        """What could go towards it, what is due, and the proposal."""
        count, stored = scene.view().count, storage.contents(scene.settlement)
        cost = {part: max(0, amount.value(count) or 0) for part, amount in self.cost.items()}
        useful = Counter({card: n for card, n in stored.items() if any(payment.pays_for(card, part) for part in cost)})
        proposal = payment.propose(useful, cost)
        if self.partly:
            cost, proposal = dict(Counter(cost) - proposal.missing), payment.Payment(proposal.spent, Counter())
        return useful, cost, proposal

    def ask(self, scene: "Scene") -> Question | None:
        useful, cost, proposal = self._due(scene)
        has_one_way = len(useful) < 2 or proposal.spent == useful
        if proposal.missing or not proposal.spent or (has_one_way and not self.optional):
            return None
        purse = sorted(useful, key=payment.worth)
        return Question(
            f"{self.verb('lose' if self.partly else 'pay').replace('May', 'You may')} {amounts(cost)}.",
            options=(Option("pay", amounts({card.name: n for card, n in proposal.spent.items()})),),
            ticks=tuple(Option(it.name, it.name, f"{useful[it]} in storage", count=proposal.spent[it]) for it in purse),
            form="pay",
            least=int(not self.optional),
            hint=self.sequel,
        )

    def play(self, scene: "Scene", answer: Answer) -> None:
        _, cost, proposal = self._due(scene)
        if proposal.missing or (self.optional and not (answer.picks or answer.amounts)):
            tell(f"Nothing is paid{f': {amounts(proposal.missing)} is missing' if proposal.missing else ''}.")
            scene.push(self.otherwise)
            return
        payment.pay(scene.settlement, cost, answer.amounts)
        scene.state.result = sum(answer.amounts.values()) or proposal.spent.total()
        scene.push([*self.then, *[self] * (self.again and self.optional)])

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from (Mention("payment", part) for part in self.cost)
