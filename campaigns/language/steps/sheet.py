"""Steps that change survivors, in a showdown or outside one. They fall on the living nominees."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount
from campaigns.language.conditions import OF_SETTLEMENT, OF_SURVIVOR, STORED
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import Step, Steps, describe
from campaigns.language.steps.counted import HALF_A_D10, Counted
from campaigns.language.words import ARMORED, ATTRIBUTES, NUMBERS, label
from campaigns.language.writing import Mention, Title, one_of

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Forecast, Path

GAINABLE = (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)
MOST_COPIES = 99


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
        hint = HALF_A_D10 if "d5" in self.by else ""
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
    short: ClassVar = rf"(?P<by>[+-].+?) (?P<what>(?i:{'|'.join(map(label, NUMBERS))}))"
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


class Pay(Step):
    """Each survivor spends survival if they can, and otherwise suffers what follows."""

    do: ClassVar = "pay"
    survival: Amount = Field(Amount("1"), description="At least 1 is always needed.")
    optional: bool = Field(False, description="One who can pay is asked.")
    then: Steps = ()
    otherwise: Steps = ()

    def describe(self) -> str:
        price = f"as much survival as {self.survival.words()}"
        if self.survival == "survival" or self.survival.fixed is not None:
            price = f"{self.survival.fixed or 'all'} survival"
        return f"{'May spend' if self.optional else 'Spend'} {price}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((caption, steps) for caption, steps in (("If so", self.then), ("If not", self.otherwise)) if steps)

    def leads_to(self, option: str) -> Sequence[Step]:
        return self.then if option else self.otherwise

    def _price(self, view: "Evaluator") -> int | None:
        """None if the survivor cannot pay."""
        price = max(1, self.survival.value(view.count) or 0)
        return None if price > (view.count("survival") or 0) or view.forbids("spend_survival") else price

    def ask(self, runner: Runner) -> Question | None:
        if not self.optional or len(living := runner.living) != 1 or not (price := self._price(runner.view(living[0]))):
            return None
        option, hint = Option("pay", f"Spend {price} survival"), describe([self])
        return Question(
            f"{runner.name_of(living[0])}: spend survival?", living[0], options=(option,), least=0, hint=hint
        )

    def play(self, runner: Runner, answer: Answer) -> None:
        if len(living := runner.living) != 1:
            for key in reversed(living):
                runner.push([self], [key])
        elif (price := self._price(runner.view(living[0]))) and (answer.picks or not self.optional):
            runner.push(self.then, living)
            runner.change(living[0], "survival", -price)
        else:
            runner.say(f"{runner.name_of(living[0])} {'spends no' if price else 'cannot spend the'} survival.")
            runner.push(self.otherwise, living)

    def leaning(self, view: "Evaluator") -> Hashable:
        return view.count("survival"), self._price(view)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        if self.optional or not (price := self._price(forecast.view(path))):
            return forecast.walk(self.otherwise, path)
        return forecast.walk(self.then, forecast.changing(path, "survival", -price))

    def faults(self) -> Iterator[str]:
        if self.survival.dice:
            yield "A price cannot roll dice. Roll them first with “remember”."


class Token(ByAmount):
    """Gain attribute tokens, which last until the survivor is home again."""

    do: ClassVar = "token"
    short: ClassVar = r"(?P<by>[+-].+?) (?P<what>\w+) tokens?"
    what: Annotated[str, one_of(ATTRIBUTES, "an attribute")]

    def describe(self) -> str:
        return self.by.of(f"{self.what} token{'' if self.by.fixed in (1, -1) else 's'}")

    def apply(self, runner: Runner, key: str, by: int) -> None:
        by = abs(by) if by < 0 and runner.view(key).allows("reverse_tokens") else by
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


class CardStep(Counted):
    card: Title
    kind: Annotated[str, one_of(GAINABLE, "a kind of card to gain")] | None = None
    count: Amount = Amount("1")

    @property
    def amount(self) -> Amount:
        return self.count

    @property
    def named(self) -> str:
        if self.count == "1":
            return self.card
        return f"{self.card} × {self.count.words()}" if self.count.quantities else f"{self.count} {self.card}"

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield Mention("card", self.card, (self.kind,) if self.kind else GAINABLE)


class Gain(CardStep):
    """Gain a card. Its kind says who does: storage, each nominee, or the settlement."""

    do: ClassVar = "gain"
    short: ClassVar = r"gain (?:(?P<count>\d\w*) )?(?P<card>.+)"

    def describe(self) -> str:
        return f"Gain {self.named}"

    def outcome(self) -> str:
        return self.named

    def apply(self, runner: Runner, number: int) -> None:
        if number > 0:
            runner.gain(self.card, self.kind, min(number, MOST_COPIES))


class Lose(CardStep):
    """Lose a card, as far as there is one to lose."""

    do: ClassVar = "lose"
    short: ClassVar = r"lose (?:(?P<count>\d\w*) )?(?P<card>.+)"

    def describe(self) -> str:
        return f"Lose {self.named}"

    def outcome(self) -> str:
        return f"loses {self.named}"

    def apply(self, runner: Runner, number: int) -> None:
        if number > 0:
            runner.lose(self.card, self.kind, min(number, MOST_COPIES))


class ArchiveGear(Step):
    """Gear in the survivors' grids is gone, also that of the dead who still lie on the board."""

    do: ClassVar = "archive_gear"
    short: ClassVar = "archive (?P<gear>.+)"
    gear: Title = Field("", description="A name, a keyword, `head armor` and the like, or `this`. All, if left out.")

    def describe(self) -> str:
        named = f"Archive {self.gear}{' gear' if self.gear.islower() and 'armor' not in self.gear else ''}"
        return {"": "Archive all gear in the grid", "this": "Archive this gear"}.get(self.gear, named)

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
    short: ClassVar = "die"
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
