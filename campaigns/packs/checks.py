"""Whether card data makes sense as a whole: tables without gaps, names that exist, events that end.

The checks read what is stored, so a caller writes first, inside a transaction that a problem rolls back.
"""

import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any, ClassVar

from pydantic import ValidationError

from campaigns.language.cards import FIST_AND_TOOTH
from campaigns.language.conditions import Condition
from campaigns.language.moments import Side
from campaigns.language.named_rules import NAMED_RULES
from campaigns.language.plans import Plan
from campaigns.language.steps.base import Step, Steps, parse, side_faults, walk
from campaigns.language.steps.control import ForEach
from campaigns.language.steps.rolls import Roll
from campaigns.language.tables import Row, Table
from campaigns.language.words import did_you_mean
from campaigns.language.writing import Mention
from campaigns.ledger.errors import Refused
from campaigns.ledger.values import explain_one
from campaigns.models import HIT_LOCATIONS, OF_SETTLEMENT, STORED, EntryKind, Kind, StoryEvent, fold
from campaigns.models.cards import RULE_LISTS
from campaigns.models.catalogue import Index, Shared, shared
from campaigns.packs.sections import Spec
from campaigns.packs.usefulness import idle_parts
from campaigns.rules import hunt
from campaigns.rules.payment import ANY, COMMON_DECKS, MONSTER
from campaigns.story import roles
from campaigns.story.state import tables_of
from campaigns.story.steps import controls, lasting, settlement, sheets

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
STEP_LISTS = ("steps", "victory", "defeat")
MOST_PROBLEMS = 20  # of one thing, since each looks for a likely spelling


def step_problems(error: ValidationError) -> Iterator[Problem]:
    for each in error.errors()[:5]:
        last = each["loc"][-1:] if each["loc"] and isinstance(each["loc"][-1], str) else ()
        yield each["loc"], explain_one(each | {"loc": last})


def _parsed(steps: Any) -> Steps:
    try:
        return parse(steps)
    except ValidationError:
        return ()  # its own check reports it


def _every_step(event: StoryEvent) -> list[Step]:
    lists = [event.steps, *(row.steps for table in event.tables.all() for row in table.rows.all())]
    return [step for steps in lists for step in walk(_parsed(steps))]


def _dice_for(table: str, event: Spec) -> int:
    """The fewest dice that are rolled on one of an event's tables."""
    lists = [event.get("steps", []), *(row.get("steps", []) for rows in event["tables"].values() for row in rows)]
    rolls = [step for steps in lists for step in walk(_parsed(steps)) if isinstance(step, Roll) and step.table == table]
    return min((roll.dice or 1 for roll in rolls), default=1)


class Checker:
    # Another app's checks of its own sections.
    MORE: ClassVar[list[Callable[["Checker", Spec], Iterator[Problem]]]] = []
    # Gives the names of the terrain, which another app keeps.
    TERRAIN: ClassVar[list[Callable[["Checker"], Iterable[str]]]] = []

    def __init__(self, without: Any = None, *, data: Shared | None = None, beside: Iterable[Spec] = ()) -> None:
        """`without` is a row to treat as deleted. A group has its own `data`, and other apps' things `beside` it."""
        self.without, self.shared, self.beside = without, copy.copy(data or shared()), list(beside)
        if without:
            self.shared.cards = Index(card for card in self.shared.cards if card != without)
            self.shared.events = Index(event for event in self.shared.events if event != without)

    def problems(self, spec: Spec) -> list[Problem]:
        every = chain(self._within(spec, (), spec), *(check(self, spec) for check in self.MORE))
        found = list(islice(every, MOST_PROBLEMS))
        event = self._event_of(spec)
        return list(self._endless(event)) if event and not found else found

    def _event_of(self, spec: Spec) -> StoryEvent | None:
        return next((each for each in self.shared.events.named(spec["name"]) if each.handle == spec["handle"]), None)

    def _within(self, part: Spec, path: Path, whole: Spec) -> Iterator[Problem]:
        for key, value in part.items():
            here = (*path, key)
            if key in STEP_LISTS:
                yield from self._steps(value, here, whole)
            elif key in RULE_LISTS:
                for index, rule in enumerate(RULE_LISTS[key].validate_python(value)):
                    faults = [fault for step in walk(getattr(rule, "steps", ())) for fault in step.faults()]
                    texts = chain(faults, idle_parts(whole, rule), self.missing(rule.mentions(), whole))
                    yield from (((*here, index), text) for text in texts)
            elif key == "tables":
                for name, rows in value.items():
                    table = Table(rows=tuple(Row(low=row["low"], high=row.get("high")) for row in rows))
                    yield from (((*here, name), f"{name}: {text}") for text in table.faults(_dice_for(name, part)))
                    for index, row in enumerate(rows):
                        yield from self._steps(row.get("steps", []), (*here, name, index, "steps"), whole)
            elif key in ("recipes", "endeavors", "levels") and isinstance(value, list):
                for index, child in enumerate(value):
                    yield from self._within(child, (*here, index), whole)
            elif key == "plan":
                yield from ((here, text) for text in self._plan(Plan.model_validate(value), whole))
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
                yield from () if fold(name) in self._provided else self.card(name, *OF_SETTLEMENT, Kind.GEAR)
        elif key == "requires":
            yield from self.missing((each for text in value for each in Condition(text).mentions()), part)
        elif key == "handle" and value.startswith("gear.") and 0 < len({"speed", "accuracy", "strength"} & {*part}) < 3:
            yield "A weapon needs all three of speed, accuracy and strength."
        elif key == "handle" and value.startswith("event.") and self._has_namesake(part):
            yield "Another event has this name. Steps and timelines could not tell them apart."

    def _has_namesake(self, event: Spec) -> bool:
        named = self.shared.events.named(event["name"])
        return any(each.handle != event["handle"] and fold(each.name) == fold(event["name"]) for each in named)

    def _plan(self, plan: Plan, whole: Spec) -> Iterator[str]:
        yield from self.missing(plan.mentions(), whole)
        yield from (text for line in plan.timeline for text in self._planned(line.written()))
        for name in plan.sets:
            yield from () if self.shared.sets.find(name) else [f"There is no set “{name}”."]
        for name in plan.removes:
            yield from () if self.shared.events.find(name) else self.card(name, *Kind.values)
        if monster := next((it for it in self.shared.cards.named(plan.first_monster) if it.kind == Kind.MONSTER), None):
            try:
                hunt.find_level(monster, plan.first_level or 1)
            except Refused as refusal:
                yield str(refusal)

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
        if name.lower() in self._keywords - {card.name.lower() for card in self.shared.cards} - {name}:
            yield f"Write the keyword “{name.lower()}” in lower case. A capital names a card."
        elif not name.islower():
            yield from self.card(name, *STORED)
        elif name not in self._keywords:
            yield f"No resource has the keyword “{name}”.{did_you_mean(name, self._keywords)}"

    def _steps(self, written: Any, path: Path, whole: Spec) -> Iterator[Problem]:
        try:
            steps = parse(written)
        except ValidationError as error:
            yield from (((*path, *inner), text) for inner, text in step_problems(error))
            return
        for index, outer in enumerate(steps):
            faults = [f"{fault}." for fault in side_faults([outer], Side.STORY)]
            inner_faults = (chain(self.missing(step.mentions(), whole), step.faults()) for step in walk([outer]))
            yield from (((*path, index), text) for text in chain(faults, *inner_faults))

    def missing(self, mentions: Iterable[Mention], whole: Spec) -> Iterator[str]:
        """Says of each name that it does not exist, unless it does. `whole` is the card or event that has them."""
        for what, name, kinds, rank in mentions:
            if what == "card":
                yield from self.card(name, *kinds)
            elif what == "event" or (what == "entry" and list(self.card(name, Kind.MONSTER))):
                yield from self._event(name, rank)
            elif what == "payment":
                yield from self._payment(name)
            elif what == "table" and not whole["handle"].startswith("event."):
                yield "Only an event has tables. Use “do: roll_rows” here, or put the roll in an event and play that."
            elif what != "entry":
                complaint, known = self._known(what, whole)
                if name not in known if what in ("table", "memory") else fold(name) not in map(fold, known):
                    yield f"{complaint} “{name}”.{did_you_mean(name, known)}"

    def _known(self, what: str, whole: Spec) -> tuple[str, Collection[str]]:
        match what:
            case "table":
                return "This event has no table", whole.get("tables", {})
            case "deck":
                return "There is no resource deck", self._decks
            case "memory":
                return "No step remembers", self._remembered
            case "tally":
                return "No step tallies", {
                    *self._fields,
                    *(it.name for it in self._all_steps if isinstance(it, settlement.Tally)),
                }
            case "mark":
                return "No step ticks", {
                    *self._fields,
                    *(it.what for it in self._all_steps if isinstance(it, sheets.Tick)),
                }
            case "field":
                return "No campaign has the field", self._fields
            case "role":
                cast = {getattr(step, "role", "") for step in self._all_steps}
                return "No step gives the role", {*cast, *roles.BUILT_IN, *roles.OF_AFTERMATH, "newcomer"}
            case "terrain":
                return "There is no terrain", [name for names in self.TERRAIN for name in names(self)]
        return "No gear has the name, keyword or rule", self._gear_words

    @cached_property
    def _fields(self) -> set[str]:
        declared = [field for card in self.shared.cards if card.plan for field in card.planned.fields]
        return {name for field in declared for name in (field.name, *field.lines)}

    @cached_property
    def _gear_words(self) -> set[str]:
        gear = [card for card in self.shared.cards if card.kind == Kind.GEAR]
        words = {word for card in gear for word in (card.name, *card.other_names, *card.keywords)}
        worn = [word for location in HIT_LOCATIONS for word in (location, f"{location} armor")]
        return {*words, *worn, *NAMED_RULES, *FIST_AND_TOOTH.keywords}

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
        lists += [steps for card in self.shared.cards for it in card.levels.all() for steps in (it.victory, it.defeat)]
        of_cards = [step for steps in lists for step in walk(_parsed(steps))]
        of_cards += [step for card in self.shared.cards if card.triggers or card.actions for step in card.does.steps()]
        found = of_cards + [step for event in self.shared.events for step in _every_step(event)]
        return found + [lent for step in found for lent in step.lent_steps()]

    @cached_property
    def _remembered(self) -> set[str]:
        return {step.name for step in self._all_steps if isinstance(step, controls.Remember)}

    @cached_property
    def _provided(self) -> set[str]:
        bonuses = [step for step in self._all_steps if isinstance(step, lasting.Bonus) and step.gives == "ingredient"]
        from_cards = [name for card in self.shared.cards for name in card.provides]
        return {fold(name) for name in (*from_cards, *(step.name for step in bonuses))}

    @cached_property
    def _keywords(self) -> set[str]:
        resources = [card for card in self.shared.cards if card.kind == Kind.RESOURCE]
        return {
            ANY,
            MONSTER,
            *COMMON_DECKS,
            *(word for card in resources for word in (*card.keywords, card.name.lower())),
        }

    @cached_property
    def _decks(self) -> set[str]:
        return {card.deck for card in self.shared.cards} - {""}


def _ends(steps: Steps, ending: set[str]) -> bool:
    """Whether there is a way through the steps that rolls only on tables known to end."""
    for step in steps:
        if isinstance(step, controls.End):
            return True
        if isinstance(step, Roll) and step.table not in ending:
            return False
        if isinstance(step, ForEach) and not _ends(step.steps, ending):
            return False
    return True
