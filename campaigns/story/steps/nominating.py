"""Steps that ask the players who it is about."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from django.db.models import Case, When
from pydantic import Field

from campaigns.language.conditions import Condition
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Steps
from campaigns.language.steps.control import ForEach
from campaigns.language.words import capital, label, listed
from campaigns.language.writing import Copies, Mention, Several, Title
from campaigns.ledger.actions import object_to, tell
from campaigns.models import STORED, Survivor
from campaigns.rules import endeavors, population, storage
from campaigns.story import roles
from campaigns.story.steps.base import StoryStep
from campaigns.story.steps.burial import PickGear

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene

AMONG = {"living": "", "party": " of the party", "victors": " among the victors"}


class Nominate(StoryStep):
    """Pick who the following steps of this list are about. If nobody is eligible, steps on survivors do nothing."""

    do: ClassVar = "nominate"
    short: ClassVar = "nominate"
    role: str = Field("survivor", description="What they are called, and found by later: `who: the farmer`.")
    among: Literal["living", "party", "victors", "returning", "departing"] = "living"
    besides: Title = Field("", description="A role whose survivors are not eligible.")
    couple: bool = Field(False, description="One female and one male survivor, who may be nominated for Intimacy.")
    where: Several[Condition] = ()
    lowest: Literal["hunt_xp", "courage", "understanding", "insanity", "survival"] | None = None
    least: Annotated[int, Field(ge=0, le=99)] = 1
    most: Copies | None = 1
    exhausts: bool = Field(False, description="Only for the fresh, who then cannot endeavor or depart this phase.")
    one_per: str = Field("", description="A resource that storage needs one of for each nominee.")
    unless_named: bool = Field(False, description="Do not ask if the event is already about someone.")
    or_end: bool = Field(False, description="End the event if nobody is eligible.")

    def describe(self) -> str:
        if self.couple:
            return "Nominate one female and one male survivor"
        many = f"{self.least} or more" if self.least else "any number of"
        if self.most:
            many = str(self.most) if self.most == self.least else f"up to {self.most}"
        lowest = f" with the least {label(self.lowest)}" if self.lowest else ""
        demands = self._demands(" who" if self.most == 1 else ", each of whom")
        return f"Nominate {many} {self.role}{'' if self.most == 1 else 's'}{demands}{lowest}"

    def _prompt(self) -> str:
        return f"{self.describe()}."

    def _named(self, scene: "Scene") -> list[Survivor]:
        """Those who need no nominating: the ones who have the role already, or whom the event is about."""
        role = self.role.lower()
        if not self.unless_named:
            return []
        return scene.settlement.roster.some(scene.role(role)) if role in roles.OF_AFTERMATH else scene.survivors

    def _demands(self, who: str = " who") -> str:
        among = AMONG.get(self.among, f" among the {self.among} survivors")
        return among + (f"{who} {listed(each.words(of_someone=True) for each in self.where)}" if self.where else "")

    def _why_not(self, survivor: Survivor, scene: "Scene") -> str:
        if self.among == "victors" and survivor.key not in scene.victors:
            return "was not a victor of the last showdown"
        if self.among in ("returning", "departing") and not getattr(survivor, self.among):
            return f"is not {self.among}"
        if self.among == "party" and survivor.key not in scene.group("party"):
            return "is not in the party"
        if self.besides and survivor.key in scene.role(self.besides.lower()):
            return f"is the {self.besides}"
        if self.couple and (card := scene.view(survivor.key).given(party=None).forbids("intimacy")):
            return f"has {card}"
        if failed := [each for each in self.where if each.holds(scene.view(survivor.key)) is False]:
            return failed[0].words(holds=False, of_someone=True)
        return endeavors.why_not_work(survivor) if self.exhausts else ""

    def _likeliest_first(self, scene: "Scene") -> Iterator[Any]:
        if self.among in ("victors", "party"):
            keys = scene.victors if self.among == "victors" else scene.group("party")
            yield Case(When(key__in=keys, then=0), default=1)
        elif self.among != "living":
            yield f"-{self.among}"
        if self.lowest:
            yield self.lowest

    def _weigh(self, scene: "Scene", count: int | None) -> dict[Survivor, str]:
        """The likeliest of the living and those named, by name, each with why they cannot be nominated."""
        roster = scene.settlement.roster
        likeliest = roster.first_living(count, *self._likeliest_first(scene))
        weighed = {*likeliest, *(each for each in roster.some(scene.named) if each.alive)}
        by_name = sorted(weighed, key=lambda each: (not each.name, each.name, each.pk))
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
        if self._named(scene):
            return None
        reasons = self._weigh(scene, None if self.couple else scene.listed)
        eligible = list(reasons.values()).count("")
        if not eligible or (self.couple and len({each.sex for each, why in reasons.items() if not why}) < 2):
            return None
        options = tuple(
            Option(survivor.key, str(survivor), survivor.sex * (self.couple or not survivor.name), why)
            for survivor, why in reasons.items()
        )
        hint = f"Each needs 1 {self.one_per}; storage has {self._supply(scene)}." if self.one_per else ""
        if (pieces := self._gear(scene, scene.block.steps[1:])) is not None:
            hint = f"{hint} There is gear for {pieces}.".strip()
        return Question(
            self._prompt(),
            options=options,
            form="nominate",
            least=2 if self.couple else min(self.least, eligible),
            most=2 if self.couple else self.most,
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
        if named := self._named(scene):
            scene.block.who = [each.key for each in named]
            scene.cast(self.role.lower(), scene.block.who)
            return
        nominees = scene.settlement.roster.some(answer.picks)
        if self.couple and nominees:
            population.check_couple(nominees)
        if self.one_per and len(nominees) > (supply := self._supply(scene)):
            object_to(f"Each {self.role} needs 1 {self.one_per}, and storage has {supply}.")
        if (pieces := self._gear(scene, scene.block.steps)) is not None and len(nominees) > pieces:
            object_to(f"Each {self.role} needs a piece of gear, and there is gear for {pieces}.")
        scene.block.who = [nominee.key for nominee in nominees]
        scene.cast(self.role.lower(), scene.block.who)
        role = capital(self.role) + ("" if len(nominees) == 1 else "s")
        if nominees or not self.least:
            tell(f"{role} nominated: {listed(nominees) or 'none'}.")
        else:
            tell(f"There is no {'couple' if self.couple else self.role}{self._demands()} to nominate.")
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


class Spender(Nominate):
    """In an endeavor: the steps that follow fall on whoever spent it, who is asked for if nobody was named."""

    do: ClassVar = "spender"
    short: ClassVar = "spender"
    role: str = "spender"
    unless_named: bool = True
    or_end: bool = True

    def describe(self) -> str:
        return f"It falls on its spender{f', who must be one{self._demands()}' if self.where else ''}"

    def _prompt(self) -> str:
        return "Who spends the endeavor?"

    def _why_not(self, survivor: Survivor, scene: "Scene") -> str:
        return super()._why_not(survivor, scene) or endeavors.why_not_spend(survivor)

    def _named(self, scene: "Scene") -> list[Survivor]:
        return scene.survivors

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            if why := Nominate._why_not(self, survivor, scene):
                object_to(f"{survivor} {why}.")
        super().play(scene, answer)
        for survivor in scene.settlement.roster.some(answer.picks):
            survivor.change(endeavored=True)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path]
