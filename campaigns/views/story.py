"""An event in play, as a page shows it."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from campaigns.models import ATTRIBUTES, HIT_LOCATIONS, OF_SETTLEMENT, OF_SURVIVOR, Settlement, StoryRun, Survivor
from campaigns.rules import card_text
from campaigns.story import runner
from campaigns.story.asks import Roll, Spend
from campaigns.story.base import Option, Question
from campaigns.story.odds import Odds, Oracle, percent, row_chances
from campaigns.story.scene import Scene

LARGEST_GROUP_SHOWN = 6
MOST_BUTTONS = 8
LISTED = 50  # survivors, until a player asks for all


@dataclass
class EventView:
    # What the quick effects offer.
    numbers = (
        "survival",
        "insanity",
        "courage",
        "understanding",
        "hunt_xp",
        *ATTRIBUTES,
        "weapon_proficiency",
        "bleeding",
    )
    locations = (*HIT_LOCATIONS, "brain")

    run: StoryRun
    question: Question | None = None
    ruling: str = ""
    options: list[tuple[Option, str]] = field(default_factory=list)  # each with its odds
    odds: str = ""  # those of the roll, or of declining
    odds_by_count: list[tuple[int, str]] = field(default_factory=list)
    rows: list[tuple[Any, str]] = field(default_factory=list)  # the table to roll on, with each row's chance
    who: list[Survivor] = field(default_factory=list)
    others: list[Survivor] = field(default_factory=list)

    @property
    def turn(self) -> int:
        return len(self.run.log)

    @property
    def latest_lines(self) -> list[str]:
        """What the last answer changed. After the first answer that includes what came before any question."""
        turns = self.run.log if self.turn <= 2 else self.run.log[-1:]
        return [line for turn in turns for line in turn["lines"] if line != f"{self.run} begins."]

    @property
    def listed(self) -> int:
        """How many survivors there are to pick from on the page."""
        return len(self.question.options if self.question else ()) + len(self.who) + len(self.others)

    @property
    def is_long_list(self) -> bool:
        return len(self.options) > MOST_BUTTONS

    @property
    def last_roll(self) -> dict[str, Any] | None:
        """The table of the last answer, with its rolled row."""
        rolled = self.run.log[-1].get("rolled") if self.run.log else None
        if not rolled:
            return None
        table = Scene(self.run.settlement, self.run).table(rolled["table"], rolled["event"])
        return {"name": rolled["table"], "rows": table.rows, "lit": rolled["row"]}


def say(odds: Odds) -> str:
    """Such as "dies 18% · Hidden Crimson Jewel 4.8%", with death first."""
    ordered = sorted(odds.items(), key=lambda each: each[0] != "dies")
    return " · ".join(f"{outcome} {percent(chance)}" for outcome, chance in ordered)


def event_view(settlement: Settlement, run: StoryRun, *, list_all: bool = False) -> EventView:
    scene = Scene(settlement, run, None if list_all else LISTED)
    question = runner.question(scene)
    told = EventView(run, question)
    if question is None:
        return told
    step, *rest = scene.block.steps
    told.ruling = step.ruling
    oracle = Oracle.of(scene)
    if question.kind == "nominate":
        _weigh_nominees(told, oracle, rest, settlement.roster.some(each.value for each in question.open_options))
    elif question.kind == "by_hand":
        told.who = scene.living
        told.others = [each for each in settlement.roster.first_living(scene.listed) if each not in told.who]
    elif isinstance(step, Roll):
        table = scene.table(step.table)
        told.rows = list(zip(table.rows, map(percent, row_chances(table, question.modifier)), strict=True))
        told.odds = say(oracle.odds([step, *rest], scene.who))
    else:
        # What a choice leads to may lie in the list of steps around this one, as the Restorers' rolls do for the Scell.
        outer = [block for block in scene.state.blocks[-2:-1] if block.who == scene.block.who]
        rest += [each for block in outer for each in block.steps]
        for option in map(partial(_explained, settlement), question.options):
            told.options.append(
                (option, say(oracle.odds(option.leads_to + rest, scene.who)) if option.leads_to else "")
            )
        if isinstance(step, Spend) and step.optional:
            told.odds = say(oracle.odds(step.otherwise + rest, scene.who))
    return told


def _explained(settlement: Settlement, option: Option) -> Option:
    """An option that is a card for the settlement or a survivor says what the card does."""
    card = settlement.catalogue.find(option.name, *OF_SETTLEMENT, *OF_SURVIVOR)
    return replace(option, detail=card_text.reminder(card)) if card and option.detail in ("", card.text) else option


def _weigh_nominees(told: EventView, oracle: Oracle, rest: list[Any], eligible: list[Survivor]) -> None:
    assert told.question
    options = told.question.open_options
    for_each = oracle.odds_for_each(rest, eligible)
    counts = range(1, min(len(eligible), told.question.most or LARGEST_GROUP_SHOWN, LARGEST_GROUP_SHOWN) + 1)
    by_count = [(count, say(oracle.odds(rest, eligible[:count]))) for count in counts]
    if len({odds for _, odds in by_count}) > 1:
        told.odds_by_count, told.options = by_count, [(option, "") for option in options]
    else:
        told.options = list(zip(options, map(say, for_each), strict=True))
