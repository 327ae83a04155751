"""Steps on the gear in a survivor's own grid."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Steps
from campaigns.language.writing import Mention, Title
from campaigns.ledger.actions import tell
from campaigns.models import GRID_SIZE, Card, Kind, Survivor
from campaigns.rules import crafting, grid, storage
from campaigns.story.steps.base import Attempt, StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene


class Wear(StoryStep):
    """New gear goes straight into the grid. What it displaces goes to storage."""

    do: ClassVar = "wear"
    short: ClassVar = "wear (?P<card>.+)"
    card: Title

    def describe(self) -> str:
        return f"Put {self.card} into the gear grid"

    def outcome(self) -> str:
        return self.card

    def _slot(self, survivor: Survivor, card: Card | None) -> int | None:
        clashing = [at for at, worn in survivor.grid.items() if card and grid.shared_locations(card, worn)]
        return next(iter(clashing or [at for at in range(GRID_SIZE) if at not in survivor.grid]), None)

    def ask(self, scene: "Scene") -> Question | None:
        card = scene.settlement.catalogue.find(self.card, Kind.GEAR)
        if len(scene.survivors) != 1 or self._slot(survivor := scene.survivors[0], card) is not None:
            return None
        options = tuple(Option(str(at), each.name) for at, each in sorted(survivor.grid.items()))
        return Question(f"{survivor}’s grid is full. What makes room for {self.card}?", options=options)

    def play(self, scene: "Scene", answer: Answer) -> None:
        if survivor := scene.one_at_a_time(self):
            card = scene.find(self.card, Kind.GEAR)
            position = int(answer.picks[0]) if answer.picks else self._slot(survivor, card) or 0
            grid.stow(survivor, [position])
            grid.set_slot(survivor, position, card)
            tell(f"{card} goes into {survivor}’s grid.")

    def mentions(self) -> Iterator[Mention]:
        yield Mention("card", self.card, (Kind.GEAR,))


class Stow(StoryStep):
    """Gear of a keyword goes from the grid to storage."""

    do: ClassVar = "stow"
    gear: Title

    def describe(self) -> str:
        return f"Put all {self.gear} gear into storage"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            grid.stow(survivor, [at for at, card in survivor.grid.items() if card.does.is_(self.gear)])

    def mentions(self) -> Iterator[Mention]:
        yield Mention("gear", self.gear)


class TakeGear(StoryStep):
    """The nominee takes over another survivor's grid."""

    do: ClassVar = "take_gear"
    role: Title

    def describe(self) -> str:
        return f"Take over the {self.role}’s gear"

    def play(self, scene: "Scene", answer: Answer) -> None:
        holders = scene.settlement.roster.some(scene.role(self.role.lower()))
        for survivor, holder in zip(scene.survivors, holders, strict=False):
            grid.stow(survivor, list(survivor.grid))
            for position, card in list(holder.grid.items()):
                grid.set_slot(holder, position, None)
                grid.set_slot(survivor, position, card)
            tell(f"{survivor} takes over {holder}’s gear.")

    def mentions(self) -> Iterator[Mention]:
        yield Mention("role", self.role.lower())


class ArchivePicked(StoryStep):
    """Archive the piece that `own_gear` has picked."""

    do: ClassVar = "archive_picked"
    for_resources: bool = Field(False, description="Storage gains the resources of its recipe.")

    def describe(self) -> str:
        return f"Archive it{', for the resources of its recipe' * self.for_resources}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        holder, _, name = scene.block.piece.partition("/")
        if not (card := scene.settlement.catalogue.find(name, Kind.GEAR)):
            return
        if not holder and storage.count(scene.settlement, card):
            storage.spend(scene.settlement, card)
        for survivor in scene.settlement.roster.some(filter(None, [holder])):
            for position in [at for at, held in survivor.grid.items() if held == card][:1]:
                grid.archive(survivor, position)
        if self.for_resources:
            crafting.refund(scene.settlement, card)


class OwnGear(Attempt):
    """Pick one piece of gear that is not Cursed. Conditions such as `with weapon` are then about it."""

    do: ClassVar = "own_gear"
    short: ClassVar = "give up one gear"
    gear: Title = Field("", description="A keyword that it must have.")
    anywhere: bool = Field(False, description="From storage or any grid, and not only from those of the nominees.")
    then: Steps = (ArchivePicked(),)

    def describe(self) -> str:
        return f"{self.verb('pick')} one piece of {f'{self.gear} ' if self.gear else ''}gear"

    def _options(self, scene: "Scene") -> tuple[Option, ...]:
        places = [(each.key, str(each), list(each.grid.values())) for each in scene.survivors]
        if self.anywhere:
            places = [("", "storage", list(storage.contents(scene.settlement))), *storage.carried(scene.settlement)]
        return tuple(
            Option(f"{key}/{card}", card.name, where if len(places) > 1 else "")
            for key, where, cards in places
            for card in dict.fromkeys(cards)
            if card.kind == Kind.GEAR and not card.has_rule("Cursed") and (not self.gear or card.does.is_(self.gear))
        )

    def ask(self, scene: "Scene") -> Question | None:
        if len(options := self._options(scene)) < (1 if self.optional else 2):
            return None
        who = f"{scene.survivors[0]}: " if len(scene.survivors) == 1 else ""
        return Question(f"{who}{self.describe()}.", options=options, least=int(not self.optional), hint=self.sequel)

    def play(self, scene: "Scene", answer: Answer) -> None:
        picks = answer.picks or [option.value for option in self._options(scene) if not self.optional]
        if picks:
            scene.push(self.then, piece=picks[0])
        else:
            scene.push(self.otherwise)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("gear", self.gear)] * bool(self.gear)
