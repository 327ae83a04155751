"""Steps that roll many dice at once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.conditions import Condition, all_hold
from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.steps.control import ForEach
from campaigns.language.steps.rolls import Modified
from campaigns.language.tables import FACES
from campaigns.language.words import listed
from campaigns.language.writing import Several, Title
from campaigns.ledger.actions import tell
from campaigns.story.steps.base import StoryStep

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene


class Contest(Modified):
    """Everyone in the party rolls. The steps are played for each of those whom the dice single out."""

    do: ClassVar = "contest"
    side: ClassVar = Side.STORY
    role: Title = Field("straggler", description="What they are called, by later steps and by cards in `rolling …`.")
    pick: Literal["lowest", "highest", "matching"] = "lowest"
    break_ties: bool = Field(False, description="Those who tie roll again, until one is left.")
    where: Several[Condition] = Field((), description="Only those who fit take part.")
    among: Literal["party", "nominees"] = "party"
    steps: Steps = ()

    @property
    def table_name(self) -> str:
        return self.role

    def describe(self) -> str:
        fitting = listed(each.words(of_someone=True) for each in self.where)
        rolls = f"Everyone{f' who {fitting}' if fitting else ''} rolls {self.dice_words}"
        if self.pick == "matching":
            return f"{rolls}. Each whose result matches another’s is a {self.role}"
        ties = "a tie is rolled again" if self.break_ties else "so is anyone who ties"
        return f"{rolls}. Whoever has the {self.pick} result is the {self.role}, and {ties}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("", self.steps)] * bool(self.steps)

    def _rivals(self, scene: "Scene") -> list[str]:
        return [key for key in scene.group(self.among) if all_hold(scene.view(key), self.where)]

    def ask(self, scene: "Scene") -> Question | None:
        rivals = self._rivals(scene)
        if len(rivals) < 2:
            return None
        rollers = tuple(scene.name_of(key) for key in rivals for _ in range(self.dice))
        return Question(f"{self.describe()}.", dice=len(rollers), form="roll", rollers=rollers) if rollers else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        faces = iter(answer.faces)
        totals = {
            key: sum(next(faces, 0) for _ in range(self.dice)) + self.modifier(scene.view(key))
            for key in self._rivals(scene)
        }
        if answer.faces:
            tell(f"Rolled: {listed(f'{scene.name_of(key)} {total}' for key, total in totals.items())}.")
        if self.pick == "matching":
            marks = [total for total, times in Counter(totals.values()).items() if times > 1]
        else:
            marks = [(min if self.pick == "lowest" else max)(totals.values(), default=0)]
        picked = [key for key, total in totals.items() if total in marks]
        if self.break_ties and len(picked) > 1 and self.dice:
            scene.push([self.model_copy(update={"among": "nominees"})], picked)
            return
        scene.state.result = max(marks, default=0)
        scene.cast(self.role.lower(), picked)
        tell(f"The {self.role}: {listed(map(scene.name_of, picked)) or 'nobody'}.")
        scene.push([ForEach(steps=self.steps)], picked)


class RollMany(StoryStep):
    """Roll as many d10 as the player likes. Their sum is the `result`, unless any two are alike."""

    do: ClassVar = "roll_many"
    dice: Annotated[int, Field(ge=1, le=10)] | None = Field(None, description="Left out, the player chooses.")
    then: Steps = ()
    alike: Steps = ()

    def describe(self) -> str:
        return f"Roll {self.dice or 'any number of '}d10, hoping that no two are alike"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((caption, steps) for caption, steps in (("If none", self.then), ("If any", self.alike)) if steps)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path.fated(halted=True)]

    def ask(self, scene: "Scene") -> Question:
        who = f"{scene.subject}: " if scene.subject else ""
        if self.dice:
            return Question(f"{who}{self.describe()}.", dice=self.dice, form="roll")
        options, safe = [], 1.0
        for count in FACES[:8]:
            safe *= (len(FACES) - count + 1) / len(FACES)
            options.append(Option(str(count), f"{count}d10", f"{safe:.0%} that no two are alike"))
        return Question(f"{who}{self.describe()}.", options=tuple(options))

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not self.dice:
            scene.push([self.model_copy(update={"dice": int(answer.picks[0])})])
            return
        is_clean = len(set(answer.faces)) == len(answer.faces)
        scene.state.result = sum(answer.faces) if is_clean else 0
        outcome = f"{scene.state.result} in all" if is_clean else "two are alike"
        tell(f"{scene.subject or 'The settlement'} rolled {listed(answer.faces)}: {outcome}.")
        scene.push(self.then if is_clean else self.alike)
