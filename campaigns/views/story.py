"""An event in play, as a page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest
from typing import Any

from campaigns.language.evaluator import Evaluator
from campaigns.language.odds import Forecast, TooManyWays, percent
from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import Step, describe, walk
from campaigns.language.steps.rolls import DieRoll
from campaigns.language.tables import Table
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, Settlement, StoryEvent, StoryRun, Survivor
from campaigns.own import remembering
from campaigns.story import cards, runner
from campaigns.story.scene import Scene
from campaigns.story.state import Turn, log_of
from campaigns.story.steps.controls import UnknownRow
from campaigns.views.hand import HandView, hand_view

LARGEST_GROUP_SHOWN = 6
MOST_BUTTONS = 8
MOST_OUTCOMES = 8
LONGEST_DETAIL = 160
LISTED = 20  # survivors, until a player asks for all
NOT_SHOWN = "The odds are not shown, as the dice can fall in too many ways."


@dataclass
class EventView:
    run: StoryRun
    question: Question | None = None
    ruling: str = ""
    options: list[tuple[Option, str]] = field(default_factory=list)  # each with its odds
    odds: str = ""  # those of the roll, or of declining
    odds_by_count: list[tuple[int, str]] = field(default_factory=list)
    odds_left_out: str = ""
    rows: list[tuple[Any, str]] = field(default_factory=list)  # the table to roll on, with each row's chance
    title: str = ""
    event: StoryEvent | None = None
    faces: list[int] = field(default_factory=list)  # those already entered, of several dice
    hand: HandView | None = None
    lesson: remembering.Lesson | None = None
    rerolls: list[str] = field(default_factory=list)
    to_name: list[Survivor] = field(default_factory=list)

    @cached_property
    def log(self) -> list[Turn]:
        return log_of(self.run)

    @property
    def turn(self) -> int:
        return len(self.log)

    @property
    def latest_lines(self) -> list[str]:
        """What the last answer changed. After the first answer that includes what came before any question."""
        return [line for turn in (self.log if self.turn <= 2 else self.log[-1:]) for line in turn.lines]

    @property
    def listed(self) -> int:
        """How many survivors there are to pick from on the page."""
        return len(self.hand.likely + self.hand.others if self.hand else self.question.options if self.question else ())

    @property
    def page(self) -> str:
        return self.event.page_in(self.run.settlement.edition) if self.event else ""

    @property
    def is_long_list(self) -> bool:
        return len(self.options) > MOST_BUTTONS and not any(option.detail for option, _ in self.options)

    @property
    def dice(self) -> list[tuple[str, int | None]]:
        """Of a roll with several: what each die stands for, with its face once that is entered."""
        assert self.question
        names = self.question.rollers or [f"die {number + 1}" for number in range(self.question.dice)]
        return list(zip_longest(names, self.faces[: len(names)])) if len(names) > 1 else []

    @cached_property
    def last_roll(self) -> dict[str, Any] | None:
        """The row that the last answer rolled, and once the event is over its whole table."""
        rolled = self.log[-1].rolled if self.log else None
        if not rolled or not (rolled.rows or not rolled.about):
            return None
        rows = rolled.rows or [
            (row.span, row.text) for row in Scene(self.run.settlement, self.run).table(rolled.table, rolled.event).rows
        ]
        lit = [row for row in rows[rolled.row : rolled.row + 1] if not (self.question and row[1] in self.question.text)]
        is_hidden = self.question or self.run.settlement.no_spoilers
        return {"name": rolled.table, "lit": lit, "rows": [] if is_hidden else rows}


def _odds(forecast: Forecast, view: Evaluator, steps: Sequence[Step] | None = None) -> str:
    """Such as "dies 18% · Hidden Crimson Jewel 4.8%", with death first."""
    ordered = sorted(forecast.odds(view, steps).items(), key=lambda each: each[0] != "dies")
    if dict(ordered) == {UnknownRow().outcome(): Fraction(1)}:
        return ""
    return " · ".join(f"{outcome} {percent(chance)}" for outcome, chance in ordered[:MOST_OUTCOMES])


def newcomers_of(settlement: Settlement, run: StoryRun) -> list[Survivor]:
    """Those whom an event has left in need of a name."""
    return settlement.roster.some(key for turn in log_of(run) for key in turn.to_name)


def event_view(settlement: Settlement, run: StoryRun, *, list_all: bool = False, hand: bool = False) -> EventView:
    scene = Scene(settlement, run, None if list_all else LISTED)
    question = runner.question(scene)
    name = scene.block.event if question else ""
    shown = EventView(run, question, title=scene.title if name else str(run), faces=scene.state.faces)
    shown.event = settlement.catalogue.events.find(name or run.name)
    shown.to_name = newcomers_of(settlement, run)
    if run.revision == settlement.ledger.revision:
        shown.rerolls = [title for title, _ in cards.rerolls(settlement, run)]
    if question is None:
        return shown
    step, *rest = scene.block.steps
    shown.ruling = step.ruling
    shown.options = [(_explained(settlement, option, question), "") for option in question.open_options]
    if hand or question.form == "by_hand":
        shown.hand, shown.lesson = hand_view(scene), remembering.lesson(scene)
    if settlement.no_spoilers:
        return shown
    if isinstance(step, DieRoll):
        table = step.table_in(scene)
        shown.rows = list(zip(table.rows, map(percent, table.chances(step.totals(scene.view()))), strict=True))
    try:
        _add_odds(shown, scene, step, rest)
    except TooManyWays:
        shown.odds_left_out = NOT_SHOWN
    return shown


def _add_odds(shown: EventView, scene: Scene, step: Step, rest: list[Step]) -> None:
    assert shown.question
    copied = scene.run.tables.get(scene.block.event, {})
    tables = {name: Table.model_validate(rows) for name, rows in copied.items()}
    if shown.question.form == "nominate":
        _weigh_nominees(shown, scene, Forecast(rest, tables))
    elif isinstance(step, DieRoll):
        forecast = Forecast([step, *rest], tables)
        # With one roll alone, its rows say it all.
        if any(isinstance(each, DieRoll) for each in walk([*rest, *(it for row, _ in shown.rows for it in row.steps)])):
            shown.odds = _odds(forecast, scene.view())
    elif shown.question.form == "choose":
        # What a choice leads to may lie in the list of steps around this one, as the Restorers' rolls do for the Scell.
        rest += [each for block in scene.state.blocks[-2:-1] if block.who == scene.block.who for each in block.steps]
        forecast = Forecast([step, *rest], tables)

        def odds_of(steps: Sequence[Step]) -> str:
            return _odds(forecast, scene.view(), [*steps, *rest]) if forecast.has_dice else ""

        ways = [step.leads_to(option.value) for option, _ in shown.options]
        shown.options = [
            (option, odds_of(way) if way else "") for (option, _), way in zip(shown.options, ways, strict=True)
        ]
        if not any(odds for _, odds in shown.options):
            shown.options = [
                (_with_effect(option, way), "") for (option, _), way in zip(shown.options, ways, strict=True)
            ]
        shown.odds = "" if shown.question.least else odds_of(step.leads_to(""))


def _with_effect(option: Option, steps: Sequence[Step]) -> Option:
    is_short = steps and len(words := describe(steps)) <= LONGEST_DETAIL and option.label not in words
    return replace(option, detail=words) if is_short and not option.detail else option


def _explained(settlement: Settlement, option: Option, question: Question) -> Option:
    """An option that is a card for the settlement or a survivor says what the card does."""
    if option.detail or question.hint or question.form != "choose" or len(question.options) > MOST_BUTTONS:
        return option
    card = settlement.catalogue.find(option.label, *OF_SETTLEMENT, *OF_SURVIVOR)
    return replace(option, detail=" ".join(card.does.sentences)) if card else option


def _weigh_nominees(shown: EventView, scene: Scene, forecast: Forecast) -> None:
    assert shown.question
    if not forecast.has_dice:
        return
    keys = [option.value for option, _ in shown.options]
    if shown.question.least > 1:  # the odds of a group are not those of its members
        keys = keys[:1]
    most = min(len(shown.options), shown.question.most or LARGEST_GROUP_SHOWN, LARGEST_GROUP_SHOWN)
    by_count = [(count, _odds(forecast, scene.view(keys[0]).counting(nominees=count))) for count in range(1, most + 1)]
    if len({odds for _, odds in by_count}) > 1:
        shown.odds_by_count = by_count
        return
    odds = [_odds(forecast, scene.view(key).counting(nominees=1)) for key in keys]
    if len(set(odds)) == 1:
        shown.odds = odds[0]
    else:
        shown.options = [(option, each) for (option, _), each in zip(shown.options, odds, strict=True)]
