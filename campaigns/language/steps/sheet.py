"""Steps that change survivors, in a showdown or outside one. They fall on the living nominees."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.conditions import OF_SETTLEMENT, OF_SURVIVOR, STORED
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step
from campaigns.language.words import ARMORED, ATTRIBUTES, NUMBERS, label
from campaigns.language.writing import Copies, Mention, Title, one_of

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path

GAINABLE = (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)


class ByAmount(Step):
    """Gives each survivor so much of something. With dice in the amount, each rolls their own."""

    by: Amount = Amount("1")

    def apply(self, runner: Runner, key: str, by: int) -> None:
        raise NotImplementedError

    def outcome(self) -> str:
        return self.describe()

    def ask(self, runner: Runner) -> Question | None:
        if not self.by.dice or len(living := runner.living) != 1:
            return None
        hint = "1d5 is half of a d10, rounded up." if "d5" in self.by else ""
        return Question(
            f"{runner.name_of(living[0])}: {self.describe()}.", living[0], self.by.dice, form="roll", hint=hint
        )

    def play(self, runner: Runner, answer: Answer) -> None:
        living = runner.living
        if self.by.dice and len(living) != 1:
            for key in reversed(living):
                runner.push([self], [key])
            return
        for key in living:
            if (by := self.by.fixed) is None:
                by = self.by.value(runner.view(key).count, answer.faces) or 0
            if answer.faces:
                runner.say(f"{self.by.words()} comes to {by}.", answer.faces)
            self.apply(runner, key, max(-999, min(by, 999)))


class Change(ByAmount):
    """Change one of the numbers on the sheet. It stops at its limit."""

    do: ClassVar = "change"
    what: Annotated[str, one_of(NUMBERS, "a number of the sheet")]

    def describe(self) -> str:
        if self.by == "survival_limit":
            return f"{label(self.what).capitalize()} up to the limit"
        return f"Lose all {label(self.what)}" if self.by == f"-{self.what}" else self.by.of(label(self.what))

    def apply(self, runner: Runner, key: str, by: int) -> None:
        runner.change(key, self.what, by)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        count, ways = forecast.view(path).count, 10**self.by.dice
        forecast.spend(ways)
        totals = Counter(self.by.value(count, faces) or 0 for faces in product(range(1, 11), repeat=self.by.dice))
        return [forecast.changing(path.scaled(Fraction(n, ways)), self.what, by) for by, n in totals.items()]


class Token(ByAmount):
    """Gain attribute tokens, which last until the survivor is home again."""

    do: ClassVar = "token"
    what: Annotated[str, one_of(ATTRIBUTES, "an attribute")]

    def describe(self) -> str:
        return self.by.of(f"{self.what} token{'' if self.by in ('1', '-1') else 's'}")

    def apply(self, runner: Runner, key: str, by: int) -> None:
        if why := runner.view(key).about(self.what).counting(amount=by).why_not("gain_token"):
            runner.say(why)
        elif by:
            runner.give_tokens(key, self.what, by)


class LoseTokens(Step):
    """Lose the tokens of one attribute, or of all."""

    do: ClassVar = "lose_tokens"
    what: Annotated[str, one_of(ATTRIBUTES, "an attribute")] | None = None
    which: Literal["all", "positive", "negative"] = "all"

    def describe(self) -> str:
        return " ".join(filter(None, ["Lose all", "" if self.which == "all" else self.which, self.what, "tokens"]))

    def play(self, runner: Runner, answer: Answer) -> None:
        for key in runner.living:
            for attribute, held in dict(runner.view(key).survivor.tokens).items():
                fits = {"all": held != 0, "positive": held > 0, "negative": held < 0}[self.which]
                if fits and self.what in (None, attribute):
                    runner.give_tokens(key, attribute, -held)


class Armor(ByAmount):
    """Gain armor points, which last until the survivor is home again."""

    do: ClassVar = "armor"
    location: Literal["head", "arms", "body", "waist", "legs"] | None = Field(None, description="All, if left out.")
    wearing: Title = Field("", description="Only where the survivor wears armor with this keyword.")

    def describe(self) -> str:
        where = f"the {self.location}" if self.location else "every location"
        return self.by.of(f"armor at {where}{f' with {self.wearing} armor' if self.wearing else ''}")

    def apply(self, runner: Runner, key: str, by: int) -> None:
        gear = runner.view(key).hand.gear
        worn = {at for card in gear if card.is_("armor") and card.is_(self.wearing) for at in card.armor}
        locations = [at for at in map(str, ARMORED) if self.location in (None, at) and (at in worn or not self.wearing)]
        if locations and by:
            runner.add_armor(key, locations, by)

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from [Mention("gear", self.wearing)] * bool(self.wearing)


class CardStep(Step):
    card: Title
    kind: Annotated[str, one_of(GAINABLE, "a kind of card to gain")] | None = None
    count: Copies = 1

    @property
    def named(self) -> str:
        return f"{self.count} {self.card}" if self.count > 1 else self.card

    def mentions(self) -> Iterator[Mention]:
        yield Mention("card", self.card, (self.kind,) if self.kind else GAINABLE)


class Gain(CardStep):
    """Gain a card. Its kind says who does: storage, each nominee, or the settlement."""

    do: ClassVar = "gain"

    def describe(self) -> str:
        return f"Gain {self.named}"

    def outcome(self) -> str:
        return self.named

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.gain(self.card, self.kind, self.count)


class Lose(CardStep):
    """Lose a card, as far as there is one to lose."""

    do: ClassVar = "lose"

    def describe(self) -> str:
        return f"Lose {self.named}"

    def outcome(self) -> str:
        return f"loses {self.named}"

    def play(self, runner: Runner, answer: Answer) -> None:
        runner.lose(self.card, self.kind, self.count)


class ArchiveGear(Step):
    """Gear in the survivors' grids is gone, also that of the dead who still lie on the board."""

    do: ClassVar = "archive_gear"
    gear: Title = Field("", description="A name, a keyword, `head armor` and the like, or `this`. All, if left out.")

    def describe(self) -> str:
        return {"": "Archive all gear in the grid", "this": "Archive this gear"}.get(self.gear, f"Archive {self.gear}")

    def play(self, runner: Runner, answer: Answer) -> None:
        wanted = runner.card if self.gear == "this" else self.gear
        for key in [runner.holder] if self.gear == "this" else runner.nominees:
            positions = [at for at, card in runner.view(key).hand.grid.items() if not wanted or card.is_(wanted)]
            for position in positions[:1] if self.gear == "this" else positions:
                runner.archive(key, position)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("gear", self.gear)] * (self.gear not in ("", "this"))


class Die(Step):
    """The survivors die."""

    do: ClassVar = "die"
    cause: Title = ""

    def describe(self) -> str:
        return f"Die ({self.cause})" if self.cause else "Die"

    def outcome(self) -> str:
        return "dies"

    def play(self, runner: Runner, answer: Answer) -> None:
        for key in runner.living:
            runner.kill(key, (self.cause or runner.title)[:100])


MARKS = {"must_depart": "must depart next, if able", "skip_next_hunt": "skips the next hunt", "retired": "retires"}


class Mark(Step):
    """Tick a box on the survivors' sheets."""

    do: ClassVar = "mark"
    box: Literal["must_depart", "skip_next_hunt", "retired"]

    def describe(self) -> str:
        return f"The survivor {MARKS[self.box]}"

    def play(self, runner: Runner, answer: Answer) -> None:
        for key in runner.living:
            if self.box == "skip_next_hunt" and (why := runner.view(key).why_not("skip_hunt")):
                runner.say(why)
            else:
                runner.mark(key, self.box)
