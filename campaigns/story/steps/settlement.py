"""Steps that change the settlement's sheet and its timeline."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount, FixedAmount
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.words import counted, label, signed
from campaigns.language.writing import Mention, Small, Title
from campaigns.ledger.actions import object_to, tell
from campaigns.models import EntryKind, Kind
from campaigns.rules import counters, dice, holdings, hunt, innovations, milestones, survivors, timeline
from campaigns.story.steps.base import CountedStoryStep, StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

Rank = Annotated[int, Field(ge=1, le=9)]


class ChangeSettlement(CountedStoryStep):
    """Change the settlement's endeavors or its survival limit."""

    do: ClassVar = "change_settlement"
    short: ClassVar = r"(?P<by>[+-]\S+) (?P<what>endeavors)"
    what: Literal["endeavors", "survival_limit"]
    by: Amount

    @property
    def amount(self) -> Amount:
        return self.by

    def describe(self) -> str:
        if self.what == "endeavors" and self.by != "-endeavors":
            return self.by.of("endeavor" if self.by.fixed in (1, -1) else "endeavors")
        return (
            "Lose all endeavors" if self.by == "-endeavors" else self.by.of(f"to the settlement’s {label(self.what)}")
        )

    def apply(self, scene: "Scene", number: int) -> None:
        limit = scene.settlement.survival_limit
        counters.add(scene.settlement, "limit_adjustment" if self.what == "survival_limit" else self.what, number)
        tell(f"{signed(number)} to the settlement’s {label(self.what)}.")
        survivors.keep_to_limit(scene.settlement, limit)


class Tally(StoryStep):
    """Count something on the settlement's sheet, or in a campaign's number. The amount `tally …` reads it."""

    do: ClassVar = "tally"
    short: ClassVar = "tally (?P<name>.+)"
    name: Annotated[Title, Field(min_length=1)]
    by: Small = 1

    def describe(self) -> str:
        return f"Note {signed(self.by)} {self.name} on the settlement’s sheet"

    def play(self, scene: "Scene", answer: Answer) -> None:
        counters.tally(scene.settlement, self.name, self.by)
        milestones.check(scene.settlement)


class IntoDeck(StoryStep):
    """An innovation goes into the innovation deck. If the settlement has it, it loses it."""

    do: ClassVar = "into_deck"
    card: Title = Field("", description="Left out, it is a random one of the settlement's.")

    def describe(self) -> str:
        return f"{self.card or 'A random innovation'} goes into the innovation deck"

    def outcome(self) -> str:
        return f"loses {self.card or 'an innovation'}"

    def ask(self, scene: "Scene") -> Question | None:
        options = tuple(Option(card.name, card.name) for card in scene.settlement.cards(Kind.INNOVATION))
        return Question(f"{self.describe()}.", options=options, form="draw") if options and not self.card else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        settlement, named = scene.settlement, answer.picks or tuple(filter(None, [self.card]))
        held = settlement.cards(Kind.INNOVATION)
        for card in [scene.find(name, Kind.INNOVATION) for name in named] or dice.draw(held):
            if card in held:
                holdings.lose(settlement, card)
            innovations.set_in_deck(settlement, card, True)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.card, (Kind.INNOVATION,))] * bool(self.card)


class Schedule(CountedStoryStep):
    """Put an event or a nemesis encounter on the timeline, some years from now."""

    do: ClassVar = "schedule"
    short: ClassVar = r"schedule (?P<event>.+) in (?P<years>\d\w*)"
    event: Title
    years: Amount
    rank: Rank | None = Field(None, description="The event's rank, or the monster's level.")

    @property
    def amount(self) -> Amount:
        return self.years

    def outcome(self) -> str:
        delay = f"{self.years.words()} years" if self.years.fixed is None else counted(self.years.fixed, "year")
        return f"{self.event}{f' {self.rank}' if self.rank else ''} in {delay}"

    def describe(self) -> str:
        return f"Add to the timeline: {self.outcome()}"

    def apply(self, scene: "Scene", number: int) -> None:
        settlement = scene.settlement
        source = f"{scene.title}, year {settlement.year}"
        if not (name := settlement.plan.event_for(self.event)):
            tell(f"This campaign is played without {self.event}.")
            return
        entry = timeline.draft(settlement, settlement.year + max(number, 0), name, source, self.rank)
        if timeline.is_repeat(entry):
            tell(f"Year {entry.year} already has {entry.name}.")
        else:
            timeline.add(entry)

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield Mention("entry", self.event, rank=self.rank)


class SpecialShowdown(StoryStep):
    """A special showdown is fought in this settlement phase, or in a later one."""

    do: ClassVar = "special_showdown"
    monster: Title = Field(
        "", description="Left out, the players choose a nemesis, at its highest level not yet faced."
    )
    level: Rank = 1
    years: FixedAmount = Field("0", validate_default=True, description="From now. One that would be past comes now.")

    def describe(self) -> str:
        foe = f"{self.monster}, level {self.level}" if self.monster else "a nemesis, at its highest level not yet faced"
        return f"Fight a special showdown {'this year' if self.years == '0' else 'later'}: {foe}"

    def outcome(self) -> str:
        return "special showdown"

    def _levels(self, scene: "Scene") -> dict[str, int]:
        nemeses = [holding for holding in scene.settlement.holdings if holding.card.nemesis]
        unfaced = {each.card.name: {it.level for it in hunt.levels(each.card)} - {*each.levels} for each in nemeses}
        return {name: max(levels) for name, levels in unfaced.items() if levels}

    def ask(self, scene: "Scene") -> Question | None:
        options = tuple(Option(name, name, f"Level {level}") for name, level in self._levels(scene).items())
        return Question(f"{self.describe()}.", options=options) if options and not self.monster else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        name, settlement = next(iter(answer.picks), self.monster), scene.settlement
        if not name:
            tell("No nemesis is left to face.")
            return
        level = self.level if self.monster else self._levels(scene)[name]
        year = settlement.year + max(0, self.years.value(scene.view().count) or 0)
        entry = timeline.draft(settlement, year, name, scene.title, level)
        entry.kind = EntryKind.SPECIAL_SHOWDOWN
        timeline.add(entry)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.monster, (Kind.MONSTER,))] * bool(self.monster)


class Reschedule(StoryStep):
    """Move the next coming entry of the timeline that has a name, or tick it off."""

    do: ClassVar = "reschedule"
    event: Title
    years: Annotated[int, Field(ge=1, le=99)] | Literal["now", "never"] = Field(description="How many years later.")

    def describe(self) -> str:
        ways = {"now": "moves to this year", "never": "is ticked off"}
        return f"The coming {self.event} {ways.get(str(self.years), f'moves {self.years} years later')}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not (entry := timeline.coming(scene.settlement, self.event)):
            return
        settlement = scene.settlement
        if self.years == "now" and entry.kind == EntryKind.NEMESIS and entry.year != settlement.year:
            for other in settlement.timeline.filter(year=settlement.year, kind=EntryKind.NEMESIS)[:1]:
                object_to(f"This year already has a nemesis encounter: {other}.")
        if self.years == "never":
            entry.change(done=True)
            tell(f"{entry} is ticked off.")
        else:
            timeline.move(entry, scene.settlement.year if self.years == "now" else entry.year + self.years)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("entry", self.event)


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
