"""Steps that ask the players who it is about, and what they pay."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from django.db.models import Case, When
from pydantic import Field

from campaigns.language.amounts import half
from campaigns.language.conditions import Condition
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.steps.control import ForEach
from campaigns.language.words import capital, counted, label, listed
from campaigns.language.writing import Copies, Mention, Several, Title
from campaigns.ledger.actions import object_to, tell
from campaigns.models import STORED, Survivor
from campaigns.rules import endeavors, payment, storage, timeline
from campaigns.story.steps.base import StoryStep
from campaigns.story.steps.burial import PickGear

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene


class Nominate(StoryStep):
    """Pick who the following steps of this list are about. If nobody is eligible, steps on survivors do nothing."""

    do: ClassVar = "nominate"
    role: str = "survivor"
    among: Literal["living", "victors", "returning", "departing"] = "living"
    where: Several[Condition] = ()
    lowest: Literal["hunt_xp", "courage", "understanding", "insanity", "survival"] | None = None
    least: Annotated[int, Field(ge=0, le=99)] = 1
    most: Copies | None = 1
    exhausts: bool = Field(False, description="Only for the fresh, who then cannot endeavor or depart this phase.")
    one_per: str = Field("", description="A resource that storage needs one of for each nominee.")
    unless_named: bool = Field(False, description="Do not ask if the event is already about someone.")
    or_end: bool = Field(False, description="End the event if nobody is eligible.")

    def describe(self) -> str:
        many = f"{self.least} or more" if self.least else "any number of"
        if self.most:
            many = str(self.most) if self.most == self.least else f"up to {self.most}"
        lowest = f" with the least {label(self.lowest)}" if self.lowest else ""
        return f"Nominate {many} {self.role}{'' if self.most == 1 else 's'}{self._demands()}{lowest}"

    def _demands(self) -> str:
        among = "" if self.among == "living" else f" among the {self.among}"
        return among + (f" who {listed(each.words() for each in self.where)}" if self.where else "")

    def _why_not(self, survivor: Survivor, scene: "Scene") -> str:
        if self.among == "victors" and survivor.key not in scene.victors:
            return "was not a victor of the last showdown"
        if self.among in ("returning", "departing") and not getattr(survivor, self.among):
            return f"is not {self.among}"
        if failed := [each for each in self.where if each.holds(scene.view(survivor.key)) is False]:
            return failed[0].words(holds=False)
        return endeavors.why_not_work(survivor) if self.exhausts else ""

    def _likeliest_first(self, scene: "Scene") -> Iterator[Any]:
        if self.among == "victors":
            yield Case(When(key__in=scene.victors, then=0), default=1)
        elif self.among != "living":
            yield f"-{self.among}"
        if self.lowest:
            yield self.lowest

    def _weigh(self, scene: "Scene", count: int | None) -> dict[Survivor, str]:
        """The likeliest of the living and those named, by name, each with why they cannot be nominated."""
        roster = scene.settlement.roster
        likeliest = roster.first_living(count, *self._likeliest_first(scene))
        weighed = {*likeliest, *(each for each in roster.some(scene.named) if each.alive)}
        by_name = sorted(weighed, key=lambda each: (each.name, each.pk))
        if self.where or self.exhausts:
            roster.with_cards(by_name)
        reasons = {survivor: self._why_not(survivor, scene) for survivor in by_name}
        if len(likeliest) == count and sum(not reasons[each] for each in likeliest) < max(self.least, 1):
            return self._weigh(scene, None)
        eligible = [survivor for survivor, why in reasons.items() if not why]
        if self.lowest:
            floor = min((getattr(each, self.lowest) for each in eligible), default=0)
            higher = [each for each in eligible if getattr(each, self.lowest) > floor]
            reasons |= dict.fromkeys(higher, f"has more than {floor} {label(self.lowest)}")
        return reasons

    def ask(self, scene: "Scene") -> Question | None:
        if self.unless_named and scene.survivors:
            return None
        reasons = self._weigh(scene, scene.listed)
        eligible = list(reasons.values()).count("")
        if not eligible:
            return None
        options = tuple(Option(survivor.key, str(survivor), barred=why) for survivor, why in reasons.items())
        hint = f"Each needs 1 {self.one_per}; storage has {self._supply(scene)}." if self.one_per else ""
        if (pieces := self._gear(scene, scene.block.steps[1:])) is not None:
            hint = f"{hint} There is gear for {pieces}.".strip()
        return Question(
            f"{self.describe()}.",
            options=options,
            form="nominate",
            least=min(self.least, eligible),
            most=self.most,
            hint=hint,
        )

    def _gear(self, scene: "Scene", following: Steps) -> int | None:
        """How many pieces there are, if each nominee is to pick gear."""
        theirs = takewhile(lambda step: not isinstance(step, Nominate), following)
        each = [step for loop in theirs if isinstance(loop, ForEach) for step in loop.steps]
        return next((step.supply(scene) for step in each if isinstance(step, PickGear)), None)

    def _supply(self, scene: "Scene") -> int:
        card = scene.settlement.catalogue.find(self.one_per, *STORED)
        return storage.count(scene.settlement, card) if card else 0

    def play(self, scene: "Scene", answer: Answer) -> None:
        if self.unless_named and scene.survivors:
            return
        nominees = scene.settlement.roster.some(answer.picks)
        if self.one_per and len(nominees) > (supply := self._supply(scene)):
            object_to(f"Each {self.role} needs 1 {self.one_per}, and storage has {supply}.")
        if (pieces := self._gear(scene, scene.block.steps)) is not None and len(nominees) > pieces:
            object_to(f"Each {self.role} needs a piece of gear, and there is gear for {pieces}.")
        scene.block.who = [nominee.key for nominee in nominees]
        role = capital(self.role) + ("" if len(nominees) == 1 else "s")
        if nominees or not self.least:
            tell(f"{role} nominated: {listed(nominees) or 'none'}.")
        else:
            tell(f"There is no {self.role}{self._demands()} to nominate.")
        if self.exhausts:
            for nominee in nominees:
                nominee.change(exhausted_as=self.role[:100])
        if self.or_end and not nominees:
            tell("The event ends.")
            scene.end()

    def skip(self, scene: "Scene") -> None:
        # Otherwise the steps that follow would fall on the nominees before these.
        scene.block.who = []

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path.fated(halted=True)]

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from [Mention("card", self.one_per, STORED)] * bool(self.one_per)

    def faults(self) -> Iterator[str]:
        if self.most and self.least > self.most:
            yield f"Nobody can nominate at least {self.least} and at most {self.most}. Set “most” too."


class Spend(StoryStep):
    """Spend one resource: a named card, a keyword in lower case, or `any`."""

    do: ClassVar = "spend"
    what: str
    optional: bool = False
    then: Steps = ()
    otherwise: Steps = ()

    def describe(self) -> str:
        return f"{'May spend' if self.optional else 'Spend'} 1 {'resource' if self.what == payment.ANY else self.what}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((caption, steps) for caption, steps in (("If so", self.then), ("If not", self.otherwise)) if steps)

    def ways(self, stored: Mapping[Any, int]) -> tuple[Option, ...]:
        cards = sorted((card for card in stored if payment.pays_for(card, self.what)), key=payment.worth)
        return tuple(Option(card.name, card.name, f"{stored[card]} in storage") for card in cards)

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.then if option else self.otherwise

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return forecast.walk(self.otherwise if self.optional else self.then, path)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("payment", self.what)

    def ask(self, scene: "Scene") -> Question | None:
        ways = self.ways(storage.contents(scene.settlement))
        if len(ways) < (1 if self.optional else 2):
            return None
        return Question(f"{self.describe().replace('May', 'You may')}.", options=ways, least=int(not self.optional))

    def play(self, scene: "Scene", answer: Answer) -> None:
        if answer.picks or not self.optional:
            payment.pay(scene.settlement, {self.what: 1}, dict.fromkeys(answer.picks, 1))
            scene.push(self.then)
        else:
            tell(f"No {self.what} is spent.")
            scene.push(self.otherwise)


class Schedule(StoryStep):
    """Put an event on the timeline, some years from now."""

    do: ClassVar = "schedule"
    event: Title
    years: Annotated[int, Field(ge=0, le=99)]
    plus_d5: bool = False
    rank: Annotated[int, Field(ge=1, le=9)] | None = None

    def outcome(self) -> str:
        delay = f"{self.years} + 1d5 years" if self.plus_d5 else counted(self.years, "year")
        return f"{self.event}{f' {self.rank}' if self.rank else ''} in {delay}"

    def describe(self) -> str:
        return f"Add to the timeline: {self.outcome()}"

    def ask(self, scene: "Scene") -> Question | None:
        hint = "1d5 is half of a d10, rounded up."
        return Question(f"{self.describe()}. Roll a d10.", dice=1, form="roll", hint=hint) if self.plus_d5 else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        settlement = scene.settlement
        years = self.years + sum(map(half, answer.faces))
        source = f"{scene.title}, year {settlement.year}"
        entry = timeline.draft(settlement, settlement.year + years, self.event, source, self.rank)
        if timeline.is_repeat(entry):
            tell(f"Year {entry.year} already has {entry.name}.")
        else:
            timeline.add(entry)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("entry", self.event, rank=self.rank)


class ByHand(StoryStep):
    """The players read the event in their own book, and apply it with quick effects."""

    do: ClassVar = "by_hand"
    tick: ClassVar = "Played through."

    def describe(self) -> str:
        return "Read the event in the book, and apply what it says"

    def ask(self, scene: "Scene") -> Question:
        return Question(f"{self.describe()}.", form="by_hand", least=0)

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell(self.tick)
