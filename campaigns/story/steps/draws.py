"""Steps that take cards from a deck. The players may always pick what they drew at the table instead."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.control import Choose
from campaigns.language.steps.sheet import Gain
from campaigns.language.words import counted, label, listed
from campaigns.language.writing import Copies, Title, one_of
from campaigns.ledger.actions import tell
from campaigns.models import OF_SURVIVOR, Card, fold
from campaigns.rules import dice, innovations, survivors
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene


class FromDeck(StoryStep):
    kind: str
    category: str = Field("", description="Only cards of this type, principle, deck or crafting location.")
    keyword: Title = Field("", description="Only cards with this keyword.")

    @property
    def what(self) -> str:
        return " ".join(filter(None, [self.category, self.keyword, label(self.kind)]))

    def cards(self, scene: "Scene") -> list[Card]:
        return [
            card
            for card in scene.settlement.catalogue.in_play(self.kind)
            if not card.secret
            and (not self.category or fold(self.category) in map(fold, (card.category, card.deck, card.source)))
            and (not self.keyword or card.does.is_(self.keyword))
        ]


class DrawCard(FromDeck):
    """Draw fighting arts, disorders, innovations or gear, and keep one. Each nominee draws their own."""

    do: ClassVar = "draw_card"
    short: ClassVar = "random (?P<kind>fighting art|disorder)"
    kind: Annotated[str, one_of(("fighting_art", "disorder", "innovation", "gear"), "a kind of card to draw")]
    count: Copies = 1
    exactly: bool = Field(False, description="No card adds to the number drawn.")

    def outcome(self) -> str:
        return f"a {self.what}"

    def describe(self) -> str:
        return f"Gain a random {self.what}" if self.count == 1 else f"Draw {self.count} {self.what}s and keep one"

    def _deck(self, scene: "Scene") -> list[Card]:
        return innovations.deck(scene.settlement) if self.kind == "innovation" else self.cards(scene)

    def _count(self, scene: "Scene") -> int:
        if self.exactly:
            return self.count
        if self.kind == "innovation":
            return max(1, self.count + scene.view().total("innovation_draws").value)
        extra = scene.view().total("fighting_art_draws").value if self.kind == "fighting_art" else 0
        return max(self.count, 1 + extra)

    def _why_not(self, scene: "Scene") -> str:
        return scene.view(scene.living[0]).why_not("gain_disorder") if self.kind == "disorder" else ""

    def ask(self, scene: "Scene") -> Question | None:
        deck = self._deck(scene)
        if not deck or (self.kind in OF_SURVIVOR and len(scene.survivors) != 1) or self._why_not(scene):
            return None
        who = f"{scene.survivors[0]}: " if self.kind in OF_SURVIVOR else ""
        prompt = self.model_copy(update={"count": self._count(scene)}).describe()
        return Question(f"{who}{prompt}.", options=tuple(Option(card.name, card.name) for card in deck), form="draw")

    def play(self, scene: "Scene", answer: Answer) -> None:
        if self.kind in OF_SURVIVOR and not scene.one_at_a_time(self):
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


class PickCard(FromDeck):
    """Gain cards of the players' own choice."""

    do: ClassVar = "pick_card"
    kind: Literal["fighting_art", "disorder", "ability", "innovation", "principle", "resource", "gear"]
    hint: Title = ""
    up_to: Copies | None = Field(None, description="With this the players may stop early. Without it they take one.")

    def outcome(self) -> str:
        return f"up to {counted(self.up_to, self.what)}" if self.up_to else f"one {self.what}"

    def describe(self) -> str:
        return f"Choose {self.outcome()}"

    def ask(self, scene: "Scene") -> Question | None:
        settlement, cards = scene.settlement, self.cards(scene)
        if self.kind in OF_SURVIVOR:
            cards = [card for each in scene.survivors[:1] for card in cards if not survivors.is_duplicate(each, card)]
        elif self.kind == "principle" and self.category and any(card in settlement.cards() for card in cards):
            cards = []
        options = [Option(card.name, card.name) for card in cards if card not in settlement.cards()]
        text = f"{self.describe()}{f': {self.hint}' if self.hint else ''}."
        return Question(text, options=tuple(options), least=int(not self.up_to)) if options else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        for name in answer.picks:
            again = [self.model_copy(update={"up_to": self.up_to - 1})] if self.up_to and self.up_to > 1 else []
            scene.push([Gain(card=name, kind=self.kind), *again])
