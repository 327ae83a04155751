"""An event in play, as a page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from campaigns.language.evaluator import Evaluator
from campaigns.language.odds import Forecast, TooManyWays, percent
from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import Step
from campaigns.language.steps.rolls import DieRoll
from campaigns.language.tables import Table
from campaigns.models import ATTRIBUTES, HIT_LOCATIONS, OF_SETTLEMENT, OF_SURVIVOR, Settlement, StoryRun, Survivor
from campaigns.story import runner
from campaigns.story.scene import Scene
from campaigns.story.state import Turn, log_of

LARGEST_GROUP_SHOWN = 6
MOST_BUTTONS = 8
LISTED = 50  # survivors, until a player asks for all
NOT_SHOWN = "The odds are not shown, as the dice can fall in too many ways."


@dataclass
class EventView:
    # What the quick effects offer.
    numbers = (
        *("survival", "insanity", "courage", "understanding", "hunt_xp"),
        *(*ATTRIBUTES, "weapon_proficiency", "bleeding"),
    )
    locations = (*HIT_LOCATIONS, "brain")

    run: StoryRun
    question: Question | None = None
    ruling: str = ""
    options: list[tuple[Option, str]] = field(default_factory=list)  # each with its odds
    odds: str = ""  # those of the roll, or of declining
    odds_by_count: list[tuple[int, str]] = field(default_factory=list)
    odds_left_out: str = ""
    rows: list[tuple[Any, str]] = field(default_factory=list)  # the table to roll on, with each row's chance
    who: list[Survivor] = field(default_factory=list)
    others: list[Survivor] = field(default_factory=list)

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
        return len(self.question.options if self.question else ()) + len(self.who) + len(self.others)

    @property
    def is_long_list(self) -> bool:
        return len(self.options) > MOST_BUTTONS

    @property
    def dice(self) -> range:
        return range(1, (self.question.dice if self.question else 0) + 1)

    @property
    def last_roll(self) -> dict[str, Any] | None:
        """The table of the last answer, with its rolled row."""
        rolled = self.log[-1].rolled if self.log else None
        if not rolled:
            return None
        table = Scene(self.run.settlement, self.run).table(rolled.table, rolled.event)
        return {"name": rolled.table, "rows": table.rows, "lit": rolled.row}


def _odds(forecast: Forecast, view: Evaluator, steps: Sequence[Step] | None = None) -> str:
    """Such as "dies 18% · Hidden Crimson Jewel 4.8%", with death first."""
    ordered = sorted(forecast.odds(view, steps).items(), key=lambda each: each[0] != "dies")
    return " · ".join(f"{outcome} {percent(chance)}" for outcome, chance in ordered)


def event_view(settlement: Settlement, run: StoryRun, *, list_all: bool = False) -> EventView:
    scene = Scene(settlement, run, None if list_all else LISTED)
    question = runner.question(scene)
    shown = EventView(run, question)
    if question is None:
        return shown
    step, *rest = scene.block.steps
    shown.ruling = step.ruling
    shown.options = [(_explained(settlement, option, question), "") for option in question.open_options]
    if question.form == "by_hand":
        shown.who = scene.survivors
        shown.others = [each for each in settlement.roster.first_living(scene.listed) if each not in shown.who]
    elif isinstance(step, DieRoll):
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
        shown.odds = _odds(Forecast([step, *rest], tables), scene.view())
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
        shown.odds = "" if shown.question.least else odds_of(step.leads_to(""))


def _explained(settlement: Settlement, option: Option, question: Question) -> Option:
    """An option that is a card for the settlement or a survivor says what the card does."""
    if option.detail or question.hint or question.form != "choose":
        return option
    card = settlement.catalogue.find(option.label, *OF_SETTLEMENT, *OF_SURVIVOR)
    return replace(option, detail=" ".join(card.does.sentences)) if card else option


def _weigh_nominees(shown: EventView, scene: Scene, forecast: Forecast) -> None:
    assert shown.question
    if not forecast.has_dice:
        return
    keys = [option.value for option, _ in shown.options]
    scene.settlement.roster.with_cards(scene.settlement.roster.some(keys))
    most = min(len(keys), shown.question.most or LARGEST_GROUP_SHOWN, LARGEST_GROUP_SHOWN)
    by_count = [(count, _odds(forecast, scene.view(keys[0]).counting(nominees=count))) for count in range(1, most + 1)]
    if len({odds for _, odds in by_count}) > 1:
        shown.odds_by_count = by_count
    else:
        shown.options = [
            (option, _odds(forecast, scene.view(option.value).counting(nominees=1))) for option, _ in shown.options
        ]
