"""Steps that take cards from a deck. The players may always pick what they drew at the table instead."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Literal

from pydantic import Field

from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.control import Choose
from campaigns.language.steps.sheet import Gain
from campaigns.language.words import amounts, counted, label, listed
from campaigns.language.writing import Copies, Mention, Title
from campaigns.ledger.actions import object_to, tell
from campaigns.models import OF_SURVIVOR, Card, Kind, Price, fold
from campaigns.rules import (
    dice,
    innovations,
    payment,
    storage,
    survivors,
)
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene


class DrawResources(StoryStep):
    """Gain random resources from a full deck."""

    do: ClassVar = "draw_resources"
    deck: str
    count: Copies = 1

    def outcome(self) -> str:
        return counted(self.count, f"{self.deck} resource")

    def describe(self) -> str:
        return f"Draw {self.outcome()}"

    def ask(self, scene: "Scene") -> Question | None:
        deck = Counter(storage.deck(scene.settlement, self.deck))
        options = [Option(card.name, card.name, ", ".join(card.keywords)) for card in deck]
        return (
            Question(f"{self.describe()}.", options=tuple(options), form="draw_resources", least=self.count)
            if deck
            else None
        )

    def play(self, scene: "Scene", answer: Answer) -> None:
        deck = storage.deck(scene.settlement, self.deck)
        drawn = payment.named_cards(scene.settlement, answer.amounts)
        if drawn and drawn.total() != min(self.count, len(deck)):
            object_to(f"The draw is {self.outcome()}, not {drawn.total()}.")
        if extra := drawn - Counter(deck):
            object_to(f"The {self.deck} deck does not hold that many of: {listed(extra)}.")
        tell(f"Drew {self.outcome()}." if deck else f"The card data has no {self.deck} deck; add its cards by hand.")
        for card, copies in (drawn or Counter(dice.draw(deck, self.count))).items():
            storage.add(scene.settlement, card, copies)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("deck", self.deck)


class DrawCard(StoryStep):
    """Draw fighting arts, disorders or innovations, and keep one. Each nominee draws their own."""

    do: ClassVar = "draw_card"
    kind: Literal["fighting_art", "disorder", "innovation"]
    count: Copies = 1

    def outcome(self) -> str:
        return f"a {label(self.kind)}"

    def describe(self) -> str:
        what = label(self.kind)
        return f"Gain a random {what}" if self.count == 1 else f"Draw {self.count} {what}s and keep one"

    def _deck(self, scene: "Scene") -> list[Card]:
        if self.kind == "innovation":
            return innovations.deck(scene.settlement)
        return [card for card in scene.settlement.catalogue.in_play(self.kind) if not card.secret]

    def _count(self, scene: "Scene") -> int:
        if self.kind == "innovation":
            return max(1, self.count + scene.view().total("innovation_draws").value)
        extra = scene.view().total("fighting_art_draws").value if self.kind == "fighting_art" else 0
        return max(self.count, 1 + extra)

    def _why_not(self, scene: "Scene") -> str:
        return scene.view(scene.living[0]).why_not("gain_disorder") if self.kind == "disorder" else ""

    def ask(self, scene: "Scene") -> Question | None:
        deck = self._deck(scene)
        if not deck or (self.kind != "innovation" and len(scene.survivors) != 1) or self._why_not(scene):
            return None
        who = "" if self.kind == "innovation" else f"{scene.survivors[0]}: "
        prompt = self.model_copy(update={"count": self._count(scene)}).describe()
        return Question(f"{who}{prompt}.", options=tuple(Option(card.name, card.name) for card in deck), form="draw")

    def play(self, scene: "Scene", answer: Answer) -> None:
        if self.kind != "innovation" and len(scene.survivors) != 1:
            for survivor in reversed(scene.survivors):
                scene.push([self], [survivor.key])
            return
        if why := self._why_not(scene):
            tell(why)
            return
        drawn = list(answer.picks) or [card.name for card in dice.draw(self._deck(scene), self._count(scene))]
        tell(f"Drew {listed(drawn) or 'nothing: the deck is empty'}.")
        if len(drawn) > 1:
            options = {name: [Gain(card=name, kind=self.kind)] for name in drawn}
            scene.push([Choose.model_validate({"prompt": "Keep one.", "options": options})])
        else:
            scene.push([Gain(card=name, kind=self.kind) for name in drawn])


class PickCard(StoryStep):
    """Gain cards of the players' own choice."""

    do: ClassVar = "pick_card"
    kind: Literal["fighting_art", "disorder", "ability", "innovation", "principle"]
    category: str = Field("", description="Only cards of this type, or of this principle.")
    up_to: Copies | None = Field(None, description="With this the players may stop early. Without it they take one.")

    def outcome(self) -> str:
        what = f"{self.category} {label(self.kind)}".strip()
        return f"up to {counted(self.up_to, what)}" if self.up_to else f"one {what}"

    def describe(self) -> str:
        return f"Choose {self.outcome()}"

    def ask(self, scene: "Scene") -> Question | None:
        settlement = scene.settlement
        cards = [card for card in settlement.catalogue.in_play(self.kind) if not card.secret]
        cards = [card for card in cards if fold(self.category) in ("", fold(card.category))]
        if self.kind in OF_SURVIVOR:
            cards = [card for each in scene.survivors[:1] for card in cards if not survivors.is_duplicate(each, card)]
        elif self.kind == "principle" and self.category and any(card in settlement.cards() for card in cards):
            cards = []
        options = [Option(card.name, card.name) for card in cards if card not in settlement.cards()]
        return Question(f"{self.describe()}.", options=tuple(options), least=int(not self.up_to)) if options else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        for name in answer.picks:
            again = [self.model_copy(update={"up_to": self.up_to - 1})] if self.up_to and self.up_to > 1 else []
            scene.push([Gain(card=name, kind=self.kind), *again])


class Rewards(StoryStep):
    """A monster's rewards that the card data lacks. The players enter them once, and the settlement remembers."""

    do: ClassVar = "rewards"
    monster: Title
    level: Title

    def describe(self) -> str:
        return f"Gain the rewards of {self.monster}, {self.level}"

    def _known(self, scene: "Scene") -> Price | None:
        monster = scene.settlement.catalogue.find(self.monster, Kind.MONSTER)
        return scene.settlement.prices.filter(card=monster, level=self.level).first() if monster else None

    def ask(self, scene: "Scene") -> Question | None:
        if self._known(scene):
            return None
        decks = [name for name in ("basic", self.monster) if storage.deck(scene.settlement, name)]
        hint = "Read it from the showdown’s page. It is asked only once for this level."
        options = [Option(name, name) for name in decks]
        return Question(
            "How many resources does this victory give?", options=tuple(options), form="rewards", least=0, hint=hint
        )

    def play(self, scene: "Scene", answer: Answer) -> None:
        settlement = scene.settlement
        known = self._known(scene)
        counts = known.amounts if known else {deck: min(count, 99) for deck, count in answer.amounts.items() if count}
        if answer.amounts and not known:
            monster = settlement.catalogue.find_or_add(self.monster, Kind.MONSTER)
            Price.objects.create(settlement=settlement, card=monster, level=self.level, amounts=counts)
        tell(f"The rewards are {amounts(counts) or 'no'} resources.")
        scene.push([DrawResources(deck=deck, count=count) for deck, count in counts.items()])

    def mentions(self) -> Iterator[Mention]:
        yield Mention("card", self.monster, (Kind.MONSTER,))
