"""Steps that change the settlement, or change survivors in ways that no fight can."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.sheet import GAINABLE, CardStep
from campaigns.language.terms import DEEDS
from campaigns.language.words import label, signed
from campaigns.language.writing import Mention, Small, Title, one_of
from campaigns.ledger.actions import tell
from campaigns.models import OF_SURVIVOR, PhaseBonus
from campaigns.rules import bonuses, counters, hunt, survivors, timeline
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene


class ChangeSettlement(StoryStep):
    """Change the settlement's endeavors or its survival limit."""

    do: ClassVar = "change_settlement"
    what: Literal["endeavors", "survival_limit"]
    by: Small

    def describe(self) -> str:
        return f"{signed(self.by)} to the settlement’s {label(self.what)}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        field = "limit_adjustment" if self.what == "survival_limit" else self.what
        limit = scene.settlement.survival_limit
        counters.add(scene.settlement, field, self.by)
        tell(f"{self.describe()}.")
        survivors.keep_to_limit(scene.settlement, limit)


class Replace(CardStep):
    """Gain a fighting art or a disorder in place of one of the survivor's choice."""

    do: ClassVar = "replace"
    side: ClassVar = Side.STORY

    def describe(self) -> str:
        return f"Gain {self.card} in place of another card"

    def ask(self, scene: "Scene") -> Question | None:
        card = scene.settlement.catalogue.find(self.card, *([self.kind] if self.kind else OF_SURVIVOR))
        if not (card and scene.survivors and survivors.must_make_room(scene.survivors[0], card)):
            return None
        held = scene.survivors[0].cards(card.kind)
        options = [Option(each.name, each.name) for each in held] + [Option(card.name, card.name, "the new one")]
        return Question(f"{scene.survivors[0]} has no room for {card}. Which one goes?", options=tuple(options))

    def play(self, scene: "Scene", answer: Answer) -> None:
        card = scene.find(self.card, self.kind)
        for survivor in scene.survivors[:1]:
            if answer.picks == (card.name,):
                tell(f"{survivor} does not keep {card}.")
                continue
            for dropped in [each for each in survivor.cards(card.kind) if each.name in answer.picks]:
                survivors.lose(survivor, dropped)
            survivors.gain(survivor, card)


class DieLater(StoryStep):
    """The survivors die when the settlement phase ends."""

    do: ClassVar = "die_later"
    cause: Title = ""

    def describe(self) -> str:
        return "Die at the end of this settlement phase"

    def outcome(self) -> str:
        return "dies"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            survivor.change(dying_of=(self.cause or scene.title)[:100])
            tell(f"{survivor} will die when this settlement phase ends.")


class Record(StoryStep):
    """Write a word on the card that is being played, for its conditions to read as `noted`."""

    do: ClassVar = "record"
    note: Title

    def describe(self) -> str:
        return f"Note “{self.note}” on the card"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            for card in {card for card in survivor.traits if card.name == scene.card}:
                survivors.write_on(survivor, card, self.note)


class EventDamage(StoryStep):
    """Event damage, which the survivors carry into the showdown."""

    do: ClassVar = "event_damage"
    location: Literal["head", "arms", "body", "waist", "legs", "brain"]
    points: Small

    def describe(self) -> str:
        return f"{self.points} event damage to the {self.location}"

    def outcome(self) -> str:
        return self.describe()

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            hunt.hurt(survivor, self.location, self.points)


class RaiseRank(StoryStep):
    """Raise the next coming entry of an event by one rank."""

    do: ClassVar = "raise_rank"
    event: str

    def describe(self) -> str:
        return f"Raise the coming {self.event} by one rank"

    def play(self, scene: "Scene", answer: Answer) -> None:
        timeline.raise_rank(scene.settlement, self.event)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.event, rank=2)


class Bonus(StoryStep):
    """An effect that lasts for this settlement phase."""

    do: ClassVar = "bonus"
    gives: PhaseBonus.Gives
    amount: Small = 0
    name: str = ""
    if_can: Annotated[str, one_of(DEEDS, "something that a card can forbid")] | None = None
    unconfirmed: bool = False

    def _row(self) -> PhaseBonus:
        return PhaseBonus(
            gives=self.gives.value,
            amount=self.amount,
            name=self.name[:200],
            if_can=self.if_can or "",
            unconfirmed=self.unconfirmed,
        )

    def describe(self) -> str:
        return f"This phase: {bonuses.describe(self._row())}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        bonus = self._row()
        bonus.settlement, bonus.source = scene.settlement, scene.title
        bonus.save()
        tell(f"{self.describe()}.")

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.name, GAINABLE)] * (self.gives == PhaseBonus.Gives.CARD)
