"""Steps that roll dice to decide what happens."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple

from pydantic import Field

from campaigns.language.amounts import FixedAmount
from campaigns.language.conditions import Condition, in_words
from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.runner import Runner
from campaigns.language.steps.base import AnyStep, Step, Steps, describe, read_step
from campaigns.language.tables import FACES, Rider, Row, Rows, Table
from campaigns.language.terms import CAUSES
from campaigns.language.words import listed, on_table, signed
from campaigns.language.writing import Mention, Phrase, Several, Small, Title

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Fate, Forecast, Path


class Outcome(NamedTuple):
    """A roll that has been made."""

    roll: "DieRoll"
    table: Table
    total: int


class Modified(Step):
    """A roll with its modifiers, which the roller's cards may add to."""

    dice: Annotated[int, Field(ge=0, le=3)] = Field(1, description="How many d10. With 0, `add` alone is looked up.")
    add: Several[FixedAmount] = Field((), description="Such as `half courage`, `nominees` or `remembered NAME`.")
    plus: dict[Condition, Small] = Field({}, description="Added while a condition holds: {anyone carries whip: 4}.")
    counts_as: Several[Title] = Field((), description="What cards may call this roll, in `rolling …`.")

    @property
    def table_name(self) -> str:
        return ""

    @property
    def dice_words(self) -> str:
        """Such as "1d10, adding strength, +4 if someone carries whip gear"."""
        added = listed(amount.words() for amount in self.add)
        parts = [f"{self.dice}d10", *[f"adding {added}"] * bool(added)] if self.dice else [added]
        return ", ".join([*parts, *(f"{signed(by)} if {in_words([when])}" for when, by in self.plus.items())])

    def _cards(self, view: "Evaluator", total: str, face: int = FACES[-1]) -> int:
        if not self.dice or not (view.hand.modifiers("total", total) or view.situation.lent):
            return 0
        # A roll that a severe injury has set off is not itself the roll for that injury.
        about = (view.situation.about or frozenset()).difference(CAUSES)
        rolling = view.given(about=about | {self.table_name or view.card_name, *self.counts_as})
        return rolling.counting(die=face).total(total).value

    def _added(self, view: "Evaluator") -> int:
        added = sum(amount.value(view.count) or 0 for amount in self.add)
        return added + sum(by for when, by in self.plus.items() if when.holds(view))

    def modifier(self, view: "Evaluator", face: int = FACES[-1]) -> int:
        return self._added(view) + self._cards(view, "roll", face)


class DieRoll(Modified):
    """A roll on a table."""

    riders: tuple[Rider, ...] = Field((), description="Such as {rows: 4-7, if: settlement has Drums, as_row: 8}.")
    from_1_3: bool = Field(False, description="Later editions have other rows, so there the table confirms the result.")

    def own_table(self) -> Table | None:
        raise NotImplementedError

    def describe(self) -> str:
        on = f" {on_table(self.table_name)}" if self.table_name else ""
        return (
            f"Roll {self.dice_words.replace('d10', f'd10{on}', 1)}" if self.dice else f"Look up {self.dice_words}{on}"
        )

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        for rider in self.riders:
            way = f"as {rider.as_row}" if rider.as_row else "also" if rider.also else "instead"
            yield f"On {rider.span}, if {rider.proviso}, {way}", rider.steps

    def phrases(self) -> Iterator[Phrase]:
        yield from super().phrases()
        yield from (phrase for rider in self.riders for phrase in rider.phrases())

    def table_for(self, view: "Evaluator", printed: Table) -> Table:
        return printed.with_riders(rider for rider in self.riders if view.holds(rider))

    def table_in(self, runner: Runner) -> Table:
        return self.table_for(runner.view(), self.own_table() or runner.table(self.table_name))

    def _spare_dice(self, view: "Evaluator") -> int:
        """Extra dice, of which one counts: any one if this is positive, and the lowest if it is negative."""
        spare = self._cards(view, "keep_either") - self._cards(view, "keep_lower") if self.dice == 1 else 0
        return max(-2, min(spare, 2))

    def totals(self, view: "Evaluator") -> tuple[int, ...]:
        """One for each way in which the dice can fall. Players who may keep any die are taken to keep the highest."""
        spare = self._spare_dice(view)
        counts = sum if not spare else max if spare > 0 else min
        rolled = [counts(faces) for faces in product(FACES, repeat=self.dice + abs(spare))]
        added, by_cards = self._added(view), {number: self._cards(view, "roll", number) for number in set(rolled)}
        return tuple(number + added + by_cards[number] for number in rolled)

    def leaning(self, view: "Evaluator") -> Hashable:
        return self.totals(view)

    def ask(self, runner: Runner) -> Question | None:
        if not self.dice:
            return None
        who, view = runner.names, runner.view()
        words = self.describe() if runner.shows_tables else f"{runner.title}. {describe([self]).removesuffix('.')}"
        spare = self._spare_dice(view)
        return Question(
            f"{who}: {words}." if who else f"{words}.",
            view.survivor.key,
            self.dice + abs(spare),
            form="roll",
            table=self.table_name,
            modifier=self.modifier(view),
            hint=f"Roll {1 + abs(spare)} dice, and keep {'any one' if spare > 0 else 'the lowest'}." if spare else "",
        )

    def play(self, runner: Runner, answer: Answer) -> None:
        spare = self._spare_dice(runner.view())
        if spare:
            runner.say(f"The dice show {listed(answer.faces)}.", answer.faces)
        if spare > 0:
            runner.push([Keep(roll=self, faces=tuple(sorted(set(answer.faces), reverse=True)))])
        else:
            self.resolve(runner, (min(answer.faces),) if spare else answer.faces)

    def resolve(self, runner: Runner, faces: Sequence[int]) -> None:
        table, rolled = self.table_in(runner), sum(faces)
        modifier = self.modifier(runner.view(), rolled)
        total = rolled + modifier
        who = runner.names or "The settlement"
        shown = " + ".join(map(str, faces)) + (f" {signed(modifier)}" if modifier else "")
        shown += f" = {total}" if modifier or len(faces) > 1 else ""
        on = on_table(self.table_name) if self.table_name else f"for {runner.title}"
        runner.say(f"{who} rolled {shown} {on}." if faces else f"The total is {total}.", faces)
        runner.note_roll(Outcome(self, table, total))
        steps = table.rows[table.index_for(total)].steps
        is_proposal = self.from_1_3 and Condition("not edition 1.3").holds(runner.view())
        runner.push([read_step({"do": "propose", "steps": steps})] if is_proposal else steps)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        printed, view = self.own_table() or forecast.tables.get(self.table_name), forecast.view(path)
        if printed is None or not printed.rows:
            return [path]
        table, totals = self.table_for(view, printed), self.totals(view)
        ways: Counter[tuple[int, Fate]] = Counter()
        for total, times in Counter(totals).items():
            ways[table.index_for(total), forecast.setting(path, "result", total).fate] += times
        return [
            end
            for (index, fate), times in sorted(ways.items(), key=lambda way: way[0][0])
            for end in forecast.walk(
                table.rows[index].steps, replace(path.scaled(Fraction(times, len(totals))), fate=fate)
            )
        ]


class Keep(Step):
    """The players keep one of the dice that a roll has shown."""

    do: ClassVar = "keep"
    is_internal: ClassVar = True
    roll: AnyStep
    faces: Annotated[tuple[int, ...], Field(min_length=1)]

    def describe(self) -> str:
        return "Keep one die"

    def ask(self, runner: Runner) -> Question | None:
        if not isinstance(self.roll, DieRoll):
            return None
        table, view = self.roll.table_in(runner), runner.view()
        rows = {face: table.rows[table.index_for(face + self.roll.modifier(view, face))] for face in self.faces}
        options = tuple(Option(str(face), str(face), row.text) for face, row in rows.items())
        differ = len({row.low for row in rows.values()}) > 1
        return Question(f"{self.describe()}.", view.survivor.key, options=options) if differ else None

    def play(self, runner: Runner, answer: Answer) -> None:
        if isinstance(self.roll, DieRoll):
            self.roll.resolve(runner, [int(answer.picks[0]) if answer.picks else self.faces[0]])


class Roll(DieRoll):
    """Roll on one of the event's tables, and play the row."""

    do: ClassVar = "roll"
    side: ClassVar = Side.STORY
    short: ClassVar = "roll on (?P<table>.+)"
    table: Title

    @property
    def table_name(self) -> str:
        return self.table

    def own_table(self) -> None:
        return None

    def mentions(self) -> Iterator[Mention]:
        yield Mention("table", self.table)
        yield from super().mentions()


class RollRows(DieRoll):
    """Roll on a table that is written in the step itself, as a card's is: `rows: {1-5: [die], 6+: []}`."""

    do: ClassVar = "roll_rows"
    rows: Annotated[Rows, Field(min_length=1)]

    def own_table(self) -> Table:
        return Table(rows=self.rows)

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((row.span, row.steps) for row in self.rows)
        yield from super().branches()

    def faults(self) -> Iterator[str]:
        return (f"In this roll {fault}" for fault in self.own_table().faults(self.dice or 1))


class Chance(DieRoll):
    """Roll, and play one list of steps if the result reaches a number, and another if not."""

    do: ClassVar = "chance"
    needs: Annotated[int, Field(ge=2, le=99)]
    then: Steps = ()
    otherwise: Steps = ()

    def own_table(self) -> Table:
        return Table(rows=(Row(low=1, high=self.needs - 1, steps=self.otherwise), Row(low=self.needs, steps=self.then)))

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from ((f"On {row.span}", row.steps) for row in reversed(self.own_table().rows) if row.steps)
        yield from super().branches()
