"""A campaign file as a new settlement. What is written is taken as it stands: it sets off no event or bonus."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from django.db import DataError, IntegrityError, transaction
from pydantic import ValidationError

from campaigns.exchange import layout, limits
from campaigns.exchange.cards import Cards
from campaigns.exchange.survivors import Arrivals, with_unknown_keys
from campaigns.language.steps.base import walk
from campaigns.language.steps.rolls import Roll
from campaigns.ledger.actions import action, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Entry, Ledger
from campaigns.ledger.values import explain
from campaigns.models import (
    STORED,
    BuriedGear,
    Card,
    CardSet,
    Encounter,
    EntryKind,
    Holding,
    Kind,
    ReachedMilestone,
    SetInPlay,
    Settlement,
    Stock,
    StoryRun,
    TimelineEntry,
    fold,
)
from campaigns.models.catalogue import shared
from campaigns.own import files as own_files
from campaigns.rules import founding, milestones, sets
from campaigns.story.scene import Scene
from campaigns.story.state import log_of
from campaigns.story.steps.controls import Play


def load(document: Any, owner: Any, remarks: list[str] | None = None) -> Settlement:
    """Store the whole file or, with `Refused`, none of it. What was not understood is added to `remarks`."""
    file = parse(document)
    try:
        with transaction.atomic():
            ledger = Settlement.open_ledger(owner)
            with action(ledger.pk, owner, undoable=False) as act:
                _Reader(file, ledger, [] if remarks is None else remarks).read()
                tell(f"Imported {file.name or 'a settlement'}.")
                act.year = file.year
            restore_history(ledger, file.history)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    except IntegrityError:
        raise Refused("This file gives one card, loadout or price twice. Each may stand only once.") from None
    except DataError:
        raise Refused("This file holds a name or a number that is too long to be stored.") from None
    return Settlement.objects.get(pk=ledger.pk)


def parse(document: Any) -> Any:
    if not isinstance(document, dict):
        raise Refused('A campaign file is one JSON object, such as {"name": "Ashfall"}.')
    if isinstance(version := document.get("version"), int) and version > layout.VERSION:
        raise Refused("This file is from a later release of Lantern Ledger. Upgrade this server to import it.")
    if isinstance(survivors := document.get("survivors"), list):
        limits.check_survivors(len(survivors))
    limits.check_values(document)
    try:
        return layout.SETTLEMENT.schema.model_validate(document)
    except ValidationError as error:
        raise Refused(explain(error)) from None


def restore_history(ledger: Ledger, history: list[layout.Told]) -> None:
    """A file's history takes the place of the import's own entry, so that a campaign is the same after a move."""
    if not history:
        return
    ledger.entries.all().delete()
    Entry.objects.bulk_create(
        Entry(ledger=ledger, revision=revision, author_name=told.who, **told.model_dump(exclude={"who"}, by_alias=True))
        for revision, told in enumerate(history, 1)
    )
    Ledger.objects.filter(pk=ledger.pk).update(revision=len(history))


def _whole(run: StoryRun) -> StoryRun:
    """Refuse an event that lacks its own copy of a table that it shows, or of an event that it plays."""
    scene = Scene(run.settlement, run)
    for rolled in filter(None, (turn.rolled for turn in log_of(run))):
        if rolled.table and not rolled.about:  # an older log names its table, and holds no rows
            scene.table(rolled.table, rolled.event)
    upcoming = scene.next_step()
    if upcoming is None and run.status == StoryRun.Status.PLAYING:
        raise Refused(f"{run} is being played, but the file holds none of its steps.")
    if isinstance(upcoming, Roll):
        scene.table(upcoming.table)
    scripts = [*(block.steps for block in scene.state.blocks), *scene.state.events.values()]
    for step in walk([step for script in scripts for step in script]):
        if isinstance(step, Play) and step.event not in scene.state.events:
            raise Refused(f"{run} plays {step.event}, but the file does not hold its steps.")
    return run


def _reconcile(details: list[Any], summary: list[Any] | None, listed: Callable[[Any], Hashable | None]) -> list[Any]:
    """Where a short list repeats a detailed one, the short one decides, since it is the one that people edit.

    `listed` gives what identifies a row in the short list, or None if it has no place there.
    """
    if summary is None:
        return details
    left = Counter(map(listed, summary))
    kept = []
    for row in [*details, *summary]:
        if listed(row) is None or left[listed(row)] > 0:
            left[listed(row)] -= 1
            kept.append(row)
    return kept


class _Reader:
    def __init__(self, file: Any, ledger: Ledger, remarks: list[str]) -> None:
        self.file, self.remarks = file, remarks
        self.unknown = {key: value for key, value in file.model_extra.items() if key not in layout.SECTIONS}
        remarks += [f"A settlement has nothing called “{key}”, so it is kept in the notes." for key in self.unknown]
        card_sets = self.card_sets()
        values = {column.name: getattr(file, key) for key, column in layout.SETTLEMENT.columns.items()}
        values["was_named"] = bool(file.name) if file.was_named is None else file.was_named
        values["campaign"], values["fields"] = founding.campaign_name(file.campaign), {}
        values["notes"] = with_unknown_keys(file.notes, self.unknown)
        settlement = Settlement.objects.create(ledger=ledger, **values)
        SetInPlay.objects.bulk_create(SetInPlay(settlement=settlement, card_set=each) for each in card_sets)
        self.settlement = settlement
        self.cards = Cards(settlement, file.own_cards, file.card_facts)
        remarks += own_files.load(settlement, file.own_rules)
        self.finder = Arrivals(settlement, self.cards, remarks)
        settlement.forget_campaign()  # the file's own cards and rules may have changed it
        if not settlement.campaign_is_known:
            remarks.append(
                f"This server has no rules for {settlement.campaign}, so it plays as {settlement.played.campaign}."
            )
        if unknown := [name for name in file.variants if not settlement.catalogue.campaigns.find(name, variant=True)]:
            remarks.append(f"This server has no rules for the variant {', '.join(unknown)}.")

    def card_sets(self) -> set[CardSet]:
        found = {name: shared().sets.find(name) for name in (CardSet.CORE, *self.file.sets)}
        if missing := ", ".join(name for name, card_set in found.items() if card_set is None):
            self.unknown["Sets that this server lacks"] = missing
            self.remarks.append(f"This server has no set called {missing}. That is kept in the notes.")
        return {card_set for card_set in found.values() if card_set}

    def read(self) -> None:
        file = self.file
        survivors = self.finder.add(file.survivors)
        self.holdings()
        self.burials()
        self.storage()
        self.encounters()
        self.settlement.change(fields=self.finder.fields(self.settlement, file.fields))
        for key, table in layout.PLAIN.items():
            table.model.objects.bulk_create([table.build(row, self.finder) for row in getattr(file, key)])
        StoryRun.objects.bulk_create([_whole(layout.RUNS.build(row, self.finder)) for row in file.runs])
        if file.hunt:
            layout.HUNT.build(file.hunt, self.finder).save()
        self.remarks += self.cards.remarks

        # From here the rules are asked, so they get a settlement that has cached nothing half-built.
        self.settlement = self.finder.settlement = settlement = Settlement.objects.get(pk=self.settlement.pk)
        if file.survival_limit is not None:
            from_cards = sum(amount for _, amount in settlement.survival_limit_sources)
            settlement.change(limit_adjustment=file.survival_limit - from_cards)
        self.timeline()
        self.milestones()
        for survivor in survivors:
            survivor.settlement = settlement
        self.finder.keep_home(survivors, file.survivors)
        for key, section in layout.SECTIONS.items():
            if key in file.model_extra:
                section.load(Settlement.objects.get(pk=settlement.pk), file.model_extra[key])

    def holdings(self) -> None:
        starting = [card for card in map(self.settlement.catalogue.find, self.settlement.plan.starts_with) if card]
        cards: list[Card] = []
        for key, kind in layout.HOLDINGS.items():
            names, nemesis = getattr(self.file, key), key == "nemeses"
            if names is None:
                cards += [card for card in starting if card.kind == kind and card.nemesis == nemesis]
            else:
                cards += [self.cards.find(name, kind, **{"nemesis": True} if nemesis else {}) for name in names]
        years = {fold(name): year for name, year in self.file.gained_in.items()}
        levels = {fold(name): faced for name, faced in self.file.levels_faced.items()}
        applied = {fold(name): changes for name, changes in self.file.applied.items()}
        Holding.objects.bulk_create(
            Holding(
                settlement=self.settlement,
                card=card,
                year=years.get(name),
                levels=levels.get(name, []),
                applied=applied.get(name, {}),
            )
            for card, name in {card: fold(card.name) for card in cards}.items()
        )

    def storage(self) -> None:
        counts: Counter[Card] = Counter()
        for name, count in self.file.storage.items():
            if count:
                counts[self.cards.find(name, *STORED)] += count
        Stock.objects.bulk_create(Stock(settlement=self.settlement, card=card, count=n) for card, n in counts.items())

    def burials(self) -> None:
        details = [layout.BURIALS.build(row, self.finder) for row in self.file.burials]
        summary = self.file.buried and [
            BuriedGear(settlement=self.settlement, card=self.cards.find(name, Kind.GEAR)) for name in self.file.buried
        ]
        rows = _reconcile(details, summary, lambda row: row.card if row.fate == BuriedGear.Fate.BURIED else None)
        BuriedGear.objects.bulk_create(rows)

    def encounters(self) -> None:
        details = [layout.ENCOUNTERS.build(row, self.finder) for row in self.file.encounters]
        summary = self.file.defeated and [layout.ENCOUNTERS.build(row, self.finder) for row in self.file.defeated]
        rows = _reconcile(details, summary, lambda row: (row.monster, row.level) if row.victory else None)
        Encounter.objects.bulk_create(rows)

    def timeline(self) -> None:
        given = self.file.timeline
        entries = sets.default_timeline(self.settlement) if given is None else [self.entry(row) for row in given]
        TimelineEntry.objects.bulk_create(entries)

    def entry(self, row: Any) -> TimelineEntry:
        done = row.year < self.file.year if row.done is None else row.done
        entry: TimelineEntry = layout.TIMELINE.build(row, self.finder, done=done)
        if row.kind is None:  # typed by a person, so the name has to tell
            catalogue = self.settlement.catalogue
            if event := catalogue.events.find(row.event):
                entry.name, entry.kind = event.name, event.entry_kind
                entry.rank = row.rank or (1 if event.ranks else None)
            elif monster := catalogue.find(row.event, Kind.MONSTER):
                entry.name, entry.kind = monster.name, EntryKind.NEMESIS if monster.nemesis else EntryKind.SHOWDOWN
            else:
                entry.kind = EntryKind.NEMESIS if fold(row.event).startswith("nemesis") else EntryKind.NOTE
        return entry

    def milestones(self) -> None:
        keys = dict.fromkeys(self.file.milestones or [])
        ReachedMilestone.objects.bulk_create(ReachedMilestone(settlement=self.settlement, key=key) for key in keys)
        if self.file.milestones is None or not self.file.history:  # an export has them all, as the group left them
            milestones.mark_reached(self.settlement)
