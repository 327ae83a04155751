"""An event under way: what is left of it, who it is about, and how its steps reach the settlement."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from campaigns.language.amounts import REMEMBERED
from campaigns.language.cards import CardRules
from campaigns.language.costs import Cost, Limit
from campaigns.language.evaluator import Evaluator
from campaigns.language.runner import Runner
from campaigns.language.selectors import Group
from campaigns.language.steps.base import Step, Steps, parse, walk
from campaigns.language.steps.injuries import INJURY_TABLES
from campaigns.language.steps.rolls import Outcome
from campaigns.language.steps.sheet import GAINABLE, MARKS
from campaigns.language.tables import Table
from campaigns.language.words import counted, fold
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import OF_SETTLEMENT, STORED, Card, Encounter, Kind, Settlement, Stage, StoryRun, Survivor
from campaigns.rules import deaths, dice, endeavors, grid, holdings, moments, snapshots, storage, survivors
from campaigns.story import roles
from campaigns.story.state import Block, Rolled, State, tables_of
from campaigns.story.steps.controls import ByHand, Play
from campaigns.story.steps.sheets import Replace

DEEPEST_EVENT = 20


class Scene(Runner):
    """What a step sees of its run.

    A question about survivors lists all the living. To cost the same in any population, it may be asked to list only
    about `listed` of them, and those `named`.
    """

    shows_tables = True

    def __init__(self, settlement: Settlement, run: StoryRun, listed: int | None = None, named: Sequence[str] = ()):
        self.settlement = settlement
        self.run = run
        self.listed, self.named = listed, named
        self.state = State.model_validate(run.state)
        self.rolled: Rolled | None = None
        self.to_name: list[str] = []

    # Who and what it is about

    @property
    def block(self) -> Block:
        return self.state.blocks[-1]

    @property
    def title(self) -> str:
        block = self.block
        return (
            f"{block.event} {block.rank}" if block.event and block.rank else block.event or self.card or str(self.run)
        )

    @property
    def card(self) -> str:
        return self.state.card

    @property
    def holder(self) -> str:
        return next((each.key for each in self.settlement.roster.some(filter(None, [self.state.holder]))), "")

    @property
    def who(self) -> list[Survivor]:
        return self.settlement.roster.some(self.block.who)

    @property
    def nominees(self) -> list[str]:
        return [survivor.key for survivor in self.who]

    @property
    def survivors(self) -> list[Survivor]:
        """The living nominees."""
        return [survivor for survivor in self.who if survivor.alive]

    @property
    def subject(self) -> Survivor | None:
        return next(iter(self.who), None)

    def one_at_a_time(self, step: Step) -> Survivor | None:
        """The one living nominee. If there are several, the step is played again for each of them."""
        if len(self.survivors) == 1:
            return self.survivors[0]
        for survivor in reversed(self.survivors):
            self.push([step], [survivor.key])
        return None

    @cached_property
    def _last_showdown(self) -> Encounter | None:
        return self.settlement.encounters.exclude(party=[]).last()

    @property
    def victors(self) -> list[str]:
        """The keys of the last showdown's party, if it won."""
        return self._last_showdown.party if self._last_showdown and self._last_showdown.victory else []

    def role(self, name: str) -> list[str]:
        roster = self.settlement.roster
        found = roster.some(self.state.roles[name]) if name in self.state.roles else roles.find(self.settlement, name)
        return [survivor.key for survivor in roster.with_cards(found) if survivor.alive]

    def cast(self, role: str, keys: Sequence[str]) -> None:
        self.state.roles[role] = list(keys)

    def welcome(self, role: str, arrivals: Sequence[Survivor]) -> None:
        self.cast(role, [each.key for each in arrivals])
        self.to_name += self.state.roles[role]

    def group(self, group: Group) -> list[str]:
        roster = self.settlement.roster
        if group == "dead":
            fought = roster.some(self._last_showdown.party if self._last_showdown else ())
            return [survivor.key for survivor in fought if not survivor.alive and survivor.counts_as_death]
        if group == "nominees":
            found = self.who
        elif group == "party" and self.state.party:
            found = roster.with_cards(roster.some(self.state.party))
        else:
            # An event that has waited through the aftermath is still about those who fought.
            party = "returning" if self.settlement.stage == Stage.SET_UP else "departing"
            found = roster.members({"living": "", "party": party}.get(group, group))
        return [survivor.key for survivor in found if survivor.alive]

    def view(self, key: str | None = None) -> Evaluator:
        block, occasion = self.block, self.state.occasion
        numbers = {"level": 1, **occasion.numbers, "rank": block.rank or 1, "nominees": len(block.who)}
        numbers["result"] = self.state.result
        numbers |= {REMEMBERED + name: value for name, value in self.state.memory.items()}
        known: dict[str, Any] = occasion.known | {
            "numbers": numbers,
            "about": frozenset([*occasion.about, block.event]),
            "others": self._others,
        }
        if block.piece and (gear := self.settlement.catalogue.find(block.piece.partition("/")[2], Kind.GEAR)):
            known["gear"] = gear.does
        view = snapshots.evaluate((self.settlement.roster[key] if key else self.subject) or self.settlement, **known)
        return view.for_card(view.hand.find(self.card) or CardRules(self.card)) if self.card else view

    def _others(self, group: str) -> list[Evaluator]:
        return snapshots.views_of(self.settlement, tuple(self.group("living" if group == "living" else "party")))

    def name_of(self, key: str) -> str:
        return str(self.settlement.roster[key])

    def adjacent(self, key: str, other: str) -> bool:
        return False

    def table(self, name: str, event: str | None = None) -> Table:
        event = self.block.event if event is None else event
        table = self.run.tables.get(event, {}).get(name)
        if not table or not table.get("rows"):
            raise Refused(f"{event or self.run} has no table “{name}”.")
        return Table.model_validate(table)

    def injury_tables(self) -> dict[str, Table]:
        event = self.settlement.catalogue.events.find(INJURY_TABLES)
        return tables_of(event) if event else {}

    def find(self, name: str, kind: str | None) -> Card:
        return self.settlement.catalogue.find_or_add(name, *([kind] if kind else GAINABLE))

    # Going on

    def next_step(self) -> Step | None:
        blocks = self.state.blocks
        while blocks and not blocks[-1].steps:
            blocks.pop()
        return blocks[-1].steps[0] if blocks else None

    def take_step(self) -> Step:
        step, self.block.steps = self.block.steps[0], self.block.steps[1:]
        if isinstance(step, ByHand):
            self.state.by_hand = []
        return step

    def push(self, steps: Sequence[Step], who: Sequence[str] | None = None, **changes: Any) -> None:
        changes |= {} if who is None else {"who": list(who)}
        self.state.blocks.append(self.block.model_copy(update={"steps": tuple(steps), **changes}))

    def enter(self, event: str, rank: int | None) -> None:
        if self.block.depth >= DEEPEST_EVENT:
            raise Refused(f"{event} is played by events that call each other without end.")
        self.push(self.state.events[event], event=event, rank=rank, depth=self.block.depth + 1)

    def become(self, event: str) -> None:
        """Go on as another event, under its name."""
        self.run.name = event
        self.push(step := (Play(event=event),))
        self.copy_events(step)

    def end(self) -> None:
        """End the innermost event."""
        depth = self.block.depth
        self.state.blocks = [block for block in self.state.blocks if block.depth < depth]

    def copy_events(self, steps: Steps) -> None:
        """Copy every event that these steps can play, so that no later edit can derail the run."""
        for step in walk(steps):
            if isinstance(step, Play) and step.event not in self.state.events:
                event = self.settlement.catalogue.events.find(self.settlement.plan.event_for(step.event) or step.event)
                own = parse(event.steps) if event and event.steps else (ByHand(),)
                tables = tables_of(event) if event else {}
                self.state.events[step.event] = own
                self.run.tables |= {step.event: {name: table.written() for name, table in tables.items()}}
                self.copy_events(
                    (*own, *(each for table in tables.values() for row in table.rows for each in row.steps))
                )

    def say(self, text: str, dice: Sequence[int] = ()) -> None:
        tell(text)

    def pick_at_random(self, keys: Sequence[str]) -> str:
        return dice.draw(keys)[0]

    def note_roll(self, roll: Outcome) -> None:
        self.state.result = roll.total
        rolled = self.note_dice(roll.roll.table_name, *roll.roll.counts_as)
        rolled.rows, rolled.row = [(row.span, row.text) for row in roll.table.rows], roll.table.index_for(roll.total)
        if not roll.roll.dice:
            rolled.by, rolled.about = [], []

    def note_dice(self, table: str, *counts_as: str) -> Rolled:
        about = [*filter(None, [table, *counts_as, self.block.event]), *self.state.occasion.about]
        self.rolled = Rolled(event=self.block.event, table=table, row=0, by=self.block.who, about=about)
        return self.rolled

    # Limits and costs

    def times_used(self, key: str, name: str, limit: Limit) -> int:
        return moments.times_used(self.settlement, key, name, limit)

    def use(self, key: str, name: str, limit: Limit) -> None:
        for survivor in self.settlement.roster.some([key or self.holder]):
            moments.note_use(survivor, name)

    def why_not_pay(self, key: str, cost: Cost) -> str:
        wanted, left = cost.parts.endeavor, self.settlement.endeavors
        return f"That takes {counted(wanted, 'endeavor')}, and the settlement has {left}." if wanted > left else ""

    def pay(self, key: str, cost: Cost) -> None:
        payer = self.settlement.roster[key] if key else None
        if cost.parts.endeavor:
            endeavors.spend(self.settlement, cost.parts.endeavor, payer)
        for what in ("survival", "insanity") if payer else ():
            self.change(key, what, -getattr(cost.parts, what))

    # Changing survivors

    def _record(self, survivor: Survivor, field: str, by: int) -> None:
        """What a card does when it is gained is remembered, so that losing it can reverse that."""
        if by and self.state.is_gain and (card := self.settlement.catalogue.find(self.card, self.state.card_kind)):
            survivors.note_applied(survivor, card, field, int(by))

    def change(self, key: str, what: str, by: int) -> None:
        survivor = self.settlement.roster[key]
        self._record(survivor, what, survivors.change(survivor, what, by, self.card))
        if what == "bleeding" and survivor.bleeding >= self.view(key).total("bleeding_limit").value:
            deaths.kill(survivor, "Bled out")

    def give_tokens(self, key: str, attribute: str, by: int) -> None:
        survivors.give_tokens(self.settlement.roster[key], attribute, by, self.card)

    def add_armor(self, key: str, locations: Sequence[str], by: int) -> None:
        survivors.add_armor(self.settlement.roster[key], locations, by, self.card)

    def gain(self, name: str, kind: str | None, count: int) -> None:
        card = self.find(name, kind)
        if fold(card.name) in self.settlement.plan.removed:
            tell(f"This campaign is played without {card}.")
        elif card.kind in STORED:
            storage.add(self.settlement, card, count)
        elif card.kind in OF_SETTLEMENT:
            holdings.gain(self.settlement, card)
        else:
            for survivor in self.survivors:
                if why := survivors.why_not_gain(survivor, card):
                    tell(why)
                elif survivors.must_make_room(survivor, card):
                    self.push([Replace(card=name, kind=card.kind)], [survivor.key])
                else:
                    survivors.gain(survivor, card)

    def lose(self, name: str, kind: str | None, count: int) -> None:
        card, settlement = self.find(name, kind), self.settlement
        if card.kind in STORED and (copies := min(count, storage.count(settlement, card))):
            storage.spend(settlement, card, copies)
        if card in settlement.cards():
            holdings.lose(settlement, card)
        for survivor in self.survivors:
            if card in survivor.traits:
                survivors.lose(survivor, card)

    def archive(self, key: str, position: int) -> None:
        grid.archive(self.settlement.roster[key], position)

    def mark(self, key: str, box: str) -> None:
        survivor = self.settlement.roster[key]
        self._record(survivor, box, not getattr(survivor, box))
        if box == "retired":
            survivors.retire(survivor)
        else:
            survivor.change(**{box: True})
            tell(f"{survivor} {MARKS[box]}{f' ({self.card})' if self.card else ''}.")

    def kill(self, key: str, cause: str) -> None:
        deaths.kill(self.settlement.roster[key], cause)
