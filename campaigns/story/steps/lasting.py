"""Steps whose effects last: until the party departs, until it is home again, or for good."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from campaigns.language.lasting import Rules
from campaigns.language.moments import MOMENTS
from campaigns.language.questions import Answer
from campaigns.language.steps.base import Step, Steps, walk
from campaigns.language.steps.sheet import GAINABLE
from campaigns.language.terms import DEEDS
from campaigns.language.triggers import Trigger
from campaigns.language.writing import Mention, Small, one_of
from campaigns.ledger.actions import tell
from campaigns.models import PhaseBonus
from campaigns.rules import bonuses
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

Until = Literal["phase", "return", "campaign"]
_SPANS = {"phase": "Until the party next departs", "return": "Until the party is home", "campaign": "From now on"}


class Effect(StoryStep):
    them: bool = Field(False, description="It holds only for the nominees, and not for everyone.")

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    def lent_steps(self) -> Iterator[Step]:
        return walk(self.rules.steps())

    def mentions(self) -> Iterator[Mention]:
        return self.rules.mentions()

    def faults(self) -> Iterator[str]:
        return (fault for step in self.lent_steps() for fault in step.faults())

    def begin(self, scene: "Scene", until: Until) -> None:
        for survivor in scene.survivors if self.them else [None]:
            bonus = PhaseBonus(source=scene.title, gives=PhaseBonus.Gives.RULES, rules=self.rules.written())
            bonus.survivor, bonus.until_return, bonus.standing = survivor, until == "return", until == "campaign"
            bonuses.add(scene.settlement, bonus)
            tell(f"{bonuses.describe(bonus)}.")


class Lasting(Effect, Rules):
    """Lend modifiers, triggers and endeavors for a while, as if a card had them."""

    do: ClassVar = "lasting"
    until: Until = Field("phase", description="The end of the settlement phase, the party's return, or never.")

    @property
    def rules(self) -> Rules:
        return Rules(modifiers=self.modifiers, triggers=self.triggers, endeavors=self.endeavors)

    def describe(self) -> str:
        return f"{_SPANS[self.until]}{'' if self.them else ', for everyone'}: {self.rules.words()}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        self.begin(scene, self.until)


class Later(Effect):
    """Play steps at the next departure, showdown or return, for each survivor who is there."""

    do: ClassVar = "later"
    when: Annotated[str, one_of(MOMENTS, "a moment")]
    once: bool = Field(False, description="They are played once for the whole party.")
    steps: Annotated[Steps, Field(min_length=1)]

    @property
    def rules(self) -> Rules:
        return Rules(triggers=(Trigger(when=self.when, of="party" if self.once else "holder", steps=self.steps),))

    @model_validator(mode="after")
    def _fits_its_moment(self) -> Self:
        assert self.rules
        return self

    def describe(self) -> str:
        return self.rules.words()

    def play(self, scene: "Scene", answer: Answer) -> None:
        self.begin(scene, "phase" if self.when in ("depart", "departed", "stay_home") else "return")


class Bonus(StoryStep):
    """An effect that lasts for this settlement phase."""

    do: ClassVar = "bonus"
    gives: Literal["survival", "full_survival", "insanity", "armor", "card", "ingredient", "note"]
    amount: Small = 0
    name: str = ""
    if_can: Annotated[str, one_of(DEEDS, "something that a card can forbid")] | None = None
    unconfirmed: bool = False

    def _row(self) -> PhaseBonus:
        return PhaseBonus(
            gives=self.gives,
            amount=self.amount,
            name=self.name[:200],
            if_can=self.if_can or "",
            unconfirmed=self.unconfirmed,
        )

    def describe(self) -> str:
        return f"This phase: {bonuses.describe(self._row())}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        bonus = self._row()
        bonus.source = scene.title
        bonuses.add(scene.settlement, bonus)
        tell(f"{self.describe()}.")

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.name, GAINABLE)] * (self.gives == "card")
