"""Steps that follow one piece of gear into the ground and out again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import AfterValidator

from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.writing import Mention, Title
from campaigns.ledger.actions import tell
from campaigns.models import Kind
from campaigns.rules import (
    calcification,
    storage,
)
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene


def _piece(name: str, holder: str = "") -> str:
    """Names a piece of gear by its carrier's key, or by nobody's for storage and the ground."""
    return f"{holder}/{name}"


class PickGear(StoryStep):
    """Pick gear with a keyword, from storage or any grid, for the steps inside. No piece is picked twice."""

    do: ClassVar = "pick_gear"
    keyword: Annotated[Title, AfterValidator(str.lower)] = calcification.MINERAL
    steps: Steps

    def describe(self) -> str:
        return f"Pick 1 {self.keyword} gear"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield "", self.steps

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.steps

    def mentions(self) -> Iterator[Mention]:
        yield Mention("gear", self.keyword)

    def supply(self, scene: "Scene") -> int:
        """How many pieces there are to pick from."""
        carried = (card for _, _, gear in storage.carried(scene.settlement) for card in gear)
        pieces = (*storage.contents(scene.settlement).elements(), *carried)
        return sum(card.kind == Kind.GEAR and self.keyword in card.keywords for card in pieces)

    def options(self, scene: "Scene") -> list[Option]:
        places = [("", "in storage", list(storage.contents(scene.settlement).elements()))]
        places += [(key, f"carried by {name}", gear) for key, name, gear in storage.carried(scene.settlement)]
        tried = Counter(scene.state.tried)
        return [
            Option(_piece(card.name, holder), card.name, where)
            for holder, where, cards in places
            for card, copies in Counter(cards).items()
            if card.kind == Kind.GEAR and self.keyword in card.keywords and copies > tried[_piece(card.name, holder)]
        ]

    def ask(self, scene: "Scene") -> Question | None:
        options = self.options(scene)
        return (
            Question(f"{scene.subject or 'The settlement'}: {self.describe()}.", options=tuple(options))
            if options
            else None
        )

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not answer.picks:
            tell(f"{scene.subject or 'The settlement'} finds no gear to pick.")
        for piece in answer.picks:
            tell(f"{scene.subject or 'The settlement'} picks {piece.partition('/')[2]}.")
            scene.state.tried.append(piece)
            scene.push(self.steps, piece=piece)


class PickBuried(PickGear):
    """Pick a piece of buried gear for the steps inside."""

    do: ClassVar = "pick_buried"

    def describe(self) -> str:
        return "Pick 1 buried gear"

    def supply(self, scene: "Scene") -> int:
        return len(storage.buried(scene.settlement))

    def options(self, scene: "Scene") -> list[Option]:
        cards = dict.fromkeys(scene.settlement.catalogue[piece.card_id] for piece in storage.buried(scene.settlement))
        return [
            Option(_piece(card.name), card.name, card.calcifies_to and f"becomes {card.calcifies_to}") for card in cards
        ]


class Bury(StoryStep):
    """Bury the picked gear."""

    do: ClassVar = "bury"

    def describe(self) -> str:
        return "Bury the gear"

    def outcome(self) -> str:
        return "buried"

    def play(self, scene: "Scene", answer: Answer) -> None:
        settlement = scene.settlement
        holder, _, name = scene.block.piece.partition("/")
        if card := settlement.catalogue.find(name, Kind.GEAR):
            carrier = next(iter(settlement.roster.some([holder])), None)
            calcification.bury(settlement, card, scene.subject, carrier)
            scene.state.tried = list((Counter(scene.state.tried) - Counter([scene.block.piece])).elements())


class Unbury(StoryStep):
    """The picked buried gear comes up calcified, or ruined."""

    do: ClassVar = "unbury"
    fate: Literal["calcified", "ruined"]

    def describe(self) -> str:
        return f"The gear is {self.fate}"

    def outcome(self) -> str:
        return "calcifies" if self.fate == "calcified" else "ruined"

    def play(self, scene: "Scene", answer: Answer) -> None:
        card = scene.settlement.catalogue.find(scene.block.piece.partition("/")[2], Kind.GEAR)
        pieces = [piece for piece in storage.buried(scene.settlement) if card and piece.card_id == card.pk]
        for piece in pieces[:1]:
            (calcification.calcify if self.fate == "calcified" else calcification.ruin)(piece, scene.subject)
