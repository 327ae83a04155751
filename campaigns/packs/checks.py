"""Whether card data makes sense as a whole: tables without gaps, names that exist, events that end.

The checks read what is stored, so a caller writes first, inside a transaction that a problem rolls back.
"""

import copy
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from pydantic import TypeAdapter, ValidationError

from campaigns.ledger.values import explain
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, EntryKind, Kind, StoryEvent, Survivor, fold
from campaigns.models.catalogue import Index, shared
from campaigns.packs.sections import Spec, did_you_mean
from campaigns.rules.conditions import Condition
from campaigns.rules.payment import ANY
from campaigns.story import asks, controls, draws, effects
from campaigns.story.base import Step
from campaigns.story.steps import Steps, parse, tables_of, walk

# The keys that lead to a problem in a spec, and what it is.
Path = tuple[str | int, ...]
Problem = tuple[Path, str]

_NAMES_A_CARD = {
    "calcifies_to": Kind.GEAR,
    "pairs_with": Kind.GEAR,
    "pieces": Kind.GEAR,
    "stands_in_for": Kind.RESOURCE,
    "consequences": Kind.INNOVATION,
    "mastery_of": Kind.WEAPON_TYPE,
}
_TESTS_A_CARD = {"has": OF_SURVIVOR, "settlement_has": OF_SETTLEMENT, "owns": STORED}
_TESTS_AN_EVENT = ("coming", "coming_below_rank", "ever_scheduled")
STEP_LISTS = ("steps", "on_death", "victory", "defeat")
_CONDITIONS = TypeAdapter(list[Condition])


def step_problems(error: ValidationError) -> Iterator[Problem]:
    for each in error.errors()[:5]:
        *around, last = each["loc"] or ("",)
        if each["type"] == "union_tag_invalid":
            tag, known = each["ctx"]["tag"], each["ctx"]["expected_tags"].replace("'", "").split(", ")
            yield each["loc"], f"There is no step “{tag}”.{did_you_mean(tag, known)}"
        elif each["type"] in ("union_tag_not_found", "model_attributes_type"):
            yield each["loc"], "A step starts with what it does, such as “do: gain”."
        else:
            step = next((f"{part} › " for part in reversed(around) if isinstance(part, str)), "")
            alone = ValidationError.from_exception_data("", [each | {"loc": (last,)}])  # type: ignore[list-item]
            yield each["loc"], step + explain(alone)


def _parsed(steps: Any) -> Steps:
    try:
        return parse(steps)
    except ValidationError:
        return []  # its own check reports it


def _every_step(event: StoryEvent) -> list[Step]:
    lists = [event.steps, *(row.steps for table in event.tables.all() for row in table.rows.all())]
    return [step for steps in lists for step in walk(_parsed(steps))]


class Checker:
    # Another app's checks of its own sections.
    MORE: ClassVar[list[Callable[["Checker", Spec], Iterator[Problem]]]] = []

    def __init__(self, without: Any = None) -> None:
        """`without` is a row to treat as deleted."""
        self.without, self.shared = without, copy.copy(shared())
        if without:
            self.shared.cards = Index(card for card in self.shared.cards if card != without)
            self.shared.events = Index(event for event in self.shared.events if event != without)

    def problems(self, spec: Spec) -> list[Problem]:
        found = [*self._within(spec, (), spec), *(problem for check in self.MORE for problem in check(self, spec))]
        event = self._event_of(spec)
        return list(self._endless(event)) if event and not found else found

    def _event_of(self, spec: Spec) -> StoryEvent | None:
        return next((each for each in self.shared.events.named(spec["name"]) if each.handle == spec["handle"]), None)

    def _within(self, part: Spec, path: Path, whole: Spec) -> Iterator[Problem]:
        for key, value in part.items():
            here = (*path, key)
            if key in STEP_LISTS:
                yield from self._steps(value, here, whole)
            elif key == "tables":
                for name, rows in value.items():
                    yield from (((*here, name), f"{name}: {text}") for text in _table_problems(rows))
                    for index, row in enumerate(rows):
                        yield from self._steps(row.get("steps", []), (*here, name, index, "steps"), whole)
            elif key in ("recipes", "endeavors", "levels") and isinstance(value, list):
                for index, child in enumerate(value):
                    yield from self._within(child, (*here, index), whole)
            elif key == "timeline":
                yield from (((*here, at), text) for at, entry in enumerate(value) for text in self._planned(entry))
            else:
                yield from ((here, text) for text in self._fact(key, value, part))

    def _fact(self, key: str, value: Any, part: Spec) -> Iterator[str]:
        if key in _NAMES_A_CARD:
            for name in value if isinstance(value, list) else [value]:
                yield from self.card(name, _NAMES_A_CARD[key])
        elif key == "cost":
            for name in value:
                yield from self._payment(name)
        elif key == "needs":
            for name in value:
                yield from () if fold(name) in self._provided else self.card(name, *OF_SETTLEMENT)
        elif key == "requires":
            try:
                yield from self._conditions(_CONDITIONS.validate_python(value))
            except ValidationError as error:
                yield explain(error)
        elif key == "handle" and value.startswith("gear.") and 0 < len({"speed", "accuracy", "strength"} & {*part}) < 3:
            yield "A weapon needs all three of speed, accuracy and strength."
        elif key == "handle" and value.startswith("event.") and self._has_namesake(part):
            yield "Another event has this name. Steps and timelines could not tell them apart."

    def _has_namesake(self, event: Spec) -> bool:
        named = self.shared.events.named(event["name"])
        return any(each.handle != event["handle"] and fold(each.name) == fold(event["name"]) for each in named)

    def _planned(self, entry: Spec) -> Iterator[str]:
        kind = entry.get("kind", EntryKind.STORY)
        if kind in (EntryKind.STORY, EntryKind.SETTLEMENT_EVENT):
            yield from (f"{text} For free text, use the kind “note”." for text in self._event(entry["name"]))
        elif kind != EntryKind.NOTE and fold(entry["name"]) != "nemesisencounter":
            yield from self.card(entry["name"], Kind.MONSTER)

    def card(self, name: str, *kinds: str) -> Iterator[str]:
        if not any(card.kind in kinds for card in self.shared.cards.named(name)):
            what = Kind(kinds[0]).label.lower() if len(kinds) == 1 else "card"
            known = [card.name for card in self.shared.cards if card.kind in kinds]
            yield f"There is no {what} “{name}”.{did_you_mean(name, known)}"

    def _event(self, name: str, rank: int | None = None) -> Iterator[str]:
        if (event := self.shared.events.find(name)) is None:
            yield f"There is no event “{name}”.{did_you_mean(name, [each.name for each in self.shared.events])}"
        elif rank and not 0 < rank <= max(event.ranks, 1):
            yield f"{event} has no rank {rank}."

    def _payment(self, name: str) -> Iterator[str]:
        if not name.islower():
            yield from self.card(name, *STORED)
        elif name not in self._keywords:
            yield f"No resource has the keyword “{name}”.{did_you_mean(name, self._keywords)}"

    def _conditions(self, conditions: list[Condition]) -> Iterator[str]:
        for condition in conditions:
            if condition.test in _TESTS_A_CARD:
                yield from self.card(condition.name, *_TESTS_A_CARD[condition.test])
            elif condition.test in _TESTS_AN_EVENT:
                yield from self._event(condition.name)

    def _steps(self, written: Any, path: Path, whole: Spec) -> Iterator[Problem]:
        try:
            steps = parse(written)
        except ValidationError as error:
            yield from (((*path, *inner), text) for inner, text in step_problems(error))
            return
        for index, outer in enumerate(steps):
            yield from (((*path, index), text) for step in walk([outer]) for text in self._step(step, whole))

    def _step(self, step: Step, whole: Spec) -> Iterator[str]:
        match step:
            case effects.CardStep():
                yield from self.card(step.card, *([step.kind] if step.kind else effects.GAINABLE))
            case effects.Bonus(gives="card"):
                yield from self.card(step.name, *effects.GAINABLE)
            case asks.Schedule() if not list(self.card(step.event, Kind.MONSTER)):
                pass
            case controls.Play() | controls.Trigger() | asks.Schedule():
                yield from self._event(step.event, step.rank)
            case effects.RaiseRank():
                yield from self._event(step.event, 2)
            case controls.If():
                yield from self._conditions(step.all)
            case asks.Nominate():
                yield from self._conditions(step.where)
                yield from self.card(step.one_per, *STORED) if step.one_per else ()
                if step.most and step.least > step.most:
                    yield f"Nobody can nominate at least {step.least} and at most {step.most}. Set “most” too."
            case asks.Spend():
                yield from self._payment(step.what)
            case draws.DrawResources() if fold(step.deck) not in map(fold, self._decks):
                yield f"There is no resource deck “{step.deck}”.{did_you_mean(step.deck, self._decks)}"
            case draws.Rewards():
                yield from self.card(step.monster, Kind.MONSTER)
            case asks.Roll():
                yield from self._roll(step, whole)

    def _roll(self, step: asks.Roll, whole: Spec) -> Iterator[str]:
        tables = whole.get("tables", {})
        if not whole["handle"].startswith("event."):
            yield "Only an event has tables. Put this roll in an event, and use “do: play” here."
        elif step.table not in tables:
            yield f"This event has no table “{step.table}”.{did_you_mean(step.table, tables)}"
        known = ["nominees", *Survivor.counters, *self._remembered]
        for part in step.add:
            if part not in known and part.removeprefix("half_") not in Survivor.counters:
                yield f"A roll cannot add “{part}”: no sheet has it, no step remembers it.{did_you_mean(part, known)}"

    def _endless(self, event: StoryEvent) -> Iterator[Problem]:
        if circle := self._circle([event], set()):
            names = " → ".join(each.name for each in circle)
            yield ("steps",), f"These events call each other without end: {names}. To come back later, schedule one."
        tables = tables_of(event)
        ending: set[str] = set()
        for _ in tables:
            ending |= {name for name in tables if any(_ends(row.steps, ending) for row in tables[name].rows)}
        for name in tables.keys() - ending:
            yield ("tables", name), f"{name}: every row rolls again, so it never ends."

    def _circle(self, trail: list[StoryEvent], seen: set[int]) -> list[StoryEvent]:
        """A way from the first event back to itself. A trigger counts only where nothing can avoid it."""
        calls = [step.event for step in _every_step(trail[-1]) if isinstance(step, controls.Play)]
        calls += [step.event for step in _parsed(trail[-1].steps) if isinstance(step, controls.Trigger)]
        for event in filter(None, map(self.shared.events.find, calls)):
            if event == trail[0]:
                return [*trail, event]
            if event.pk not in seen and len(trail) < 100:
                seen.add(event.pk)
                if circle := self._circle([*trail, event], seen):
                    return circle
        return []

    @cached_property
    def _all_steps(self) -> list[Step]:
        lists = [endeavor.steps for card in self.shared.cards for endeavor in card.endeavors.all()]
        of_cards = [step for steps in lists for step in walk(_parsed(steps))]
        return of_cards + [step for event in self.shared.events for step in _every_step(event)]

    @cached_property
    def _remembered(self) -> set[str]:
        return {step.name for step in self._all_steps if isinstance(step, controls.Remember)}

    @cached_property
    def _provided(self) -> set[str]:
        bonuses = [step for step in self._all_steps if isinstance(step, effects.Bonus) and step.gives == "ingredient"]
        from_cards = [name for card in self.shared.cards for name in card.provides]
        return {fold(name) for name in (*from_cards, *(step.name for step in bonuses))}

    @cached_property
    def _keywords(self) -> set[str]:
        resources = [card for card in self.shared.cards if card.kind == Kind.RESOURCE]
        return {ANY, *(word for card in resources for word in (*card.keywords, card.name.lower()))}

    @cached_property
    def _decks(self) -> set[str]:
        return {card.deck for card in self.shared.cards} - {""}


def _ends(steps: Steps, ending: set[str]) -> bool:
    """Whether there is a way through the steps that rolls only on tables known to end."""
    for step in steps:
        if isinstance(step, controls.End):
            return True
        if isinstance(step, asks.Roll) and step.table not in ending:
            return False
        if isinstance(step, controls.ForEach) and not _ends(step.steps, ending):
            return False
    return True


def _table_problems(rows: list[Spec]) -> Iterator[str]:
    if not rows:
        yield "it has no rows."
        return
    spans = [(row["low"], row.get("high")) for row in rows]
    yield from (
        f"a row runs backwards, from {low} to {high}." for low, high in spans if high is not None and high < low
    )
    for (low, high), (next_low, _) in pairwise([(0, spans[0][0] - 1 if spans[0][0] < 1 else 0), *spans]):
        if high is None:
            yield f"the rows overlap: “{low} or more” also covers {next_low}. Give it an upper end."
        elif high >= next_low:
            yield f"the rows overlap: two of them cover {next_low}."
        elif high + 1 < next_low:
            yield f"there is a gap: no row covers {_span(high + 1, next_low - 1)}."
    if (top := spans[-1][1]) is not None and top < 10:
        yield f"there is a gap: no row covers {_span(top + 1, 10)}."


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
