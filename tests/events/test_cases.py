"""The shipped events, endeavors and aftermaths, against the printed rules."""

import json
from collections import defaultdict
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import pytest
import yaml
from django.db import transaction

import campaigns.packs
from campaigns.language.steps.base import parse, walk
from campaigns.language.steps.injuries import INJURY_TABLES
from campaigns.language.steps.rolls import DieRoll
from campaigns.ledger.actions import action
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Settlement
from campaigns.models.catalogue import shared
from campaigns.story.scene import Scene
from campaigns.story.state import tables_of
from tests.events import sheet, table
from tests.events.player import Player

CORE = Path(campaigns.packs.__file__).parent / "core"
# The Knight's own story has its tests in tests/story.
EXPANSIONS = [path for path in sorted(CORE.parent.glob("*/cards.yaml")) if path.parent.name != "dung-beetle-knight"]
FILES = sorted(table.FOLDER.glob("*.txt"))
QUICK = ("story", "milestones", "resources")  # the other files have some 1,500 plays between them


def written(rows):
    return json.dumps([row.written() for row in rows], sort_keys=True)


def every_step(steps):
    for step in walk(steps):
        yield step
        yield from (each for each in step.lent_steps())


def tables_in(path):
    """Each table of a pack file: whose it is, its rows, and the riders of one roll on it."""
    pack, data = yaml.safe_load(path.read_text(encoding="utf-8")), shared()
    for event in (data.events.find(each["name"]) for each in pack.get("events", ())):
        named = tables_of(event)
        steps = [*parse(event.steps), *(step for it in named.values() for row in it.rows for step in row.steps)]
        yield from ((event.name, each.rows, ()) for each in named.values())
        for roll in (step for step in every_step(steps) if isinstance(step, DieRoll)):
            yield event.name, (roll.own_table() or named[roll.table_name]).rows, roll.riders
    for card in (card for cards in pack.values() if isinstance(cards, list) for card in cards):
        for endeavor in card.get("endeavors", ()) if isinstance(card, dict) else ():
            rolls = (step for step in every_step(parse(endeavor.get("steps", []))) if isinstance(step, DieRoll))
            yield from ((endeavor["name"], roll.own_table().rows, roll.riders) for roll in rolls)


@pytest.fixture
def rolled(monkeypatch):
    """By a table's rows: the event, the total and the riders that held, of each roll on it."""
    rolls, note_roll = defaultdict(list), Scene.note_roll

    def noting(scene, outcome):
        roll, event = outcome.roll, scene.block.event
        rows = (roll.own_table() or scene.table(roll.table_name)).rows
        held = [rider for rider in roll.riders if scene.view().holds(rider)]
        rolls[written(rows)].append((event, outcome.total, held))
        note_roll(scene, outcome)

    monkeypatch.setattr(Scene, "note_roll", noting)
    monkeypatch.setattr(Scene, "pick_at_random", lambda scene, keys: keys[-1])
    return rolls


def fault_of(case, pk, before):
    player = Player(pk, case.answers)
    try:
        player.play(case.start)
    except (Objection, Refused) as refusal:
        is_meant = "refused" in case.changes and "come to an end" not in str(refusal)
        return "" if is_meant else f"Refused: {refusal}"
    except AssertionError as error:
        return str(error).splitlines()[0]
    after = sheet.observe(Settlement.objects.get(pk=pk))
    after.update(player.seen)
    after.subtract(before)
    got = {key: by for key, by in after.items() if by and player.unseen.isdisjoint([key.split()[0], key[2:]])}
    wanted = sheet.expected(case.changes, before)
    keys = sorted(key for key in {*got, *wanted} if got.get(key) != wanted.get(key))
    return "; ".join(f"{key} {got.get(key, 0):+}, not {wanted.get(key, 0):+}" for key in keys)


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def faults_of(cases, user):
    """All in one action, going back to a savepoint after each."""
    pk = sheet.found(user)
    with action(pk, user, undoable=False) as act:
        sheet.settle_in(Settlement.objects.get(pk=pk))
        for given, alike in groupby(sorted(cases, key=lambda case: case.given), lambda case: case.given):
            with taken_back():
                sheet.give(Settlement.objects.get(pk=pk), given)
                before = sheet.observe(Settlement.objects.get(pk=pk))
                for case in alike:
                    with taken_back():
                        if fault := fault_of(case, pk, before):
                            yield f"{case} → {fault}"
        act.lines.clear()


def unplayed(path, rolled, unreachable):
    for owner, rows, riders in tables_in(path):
        rolls = [(total, held) for event, total, held in rolled[written(rows)] if event in ("", owner)]
        for part in (*rows, *riders):
            totals = {total for total, held in rolls if part in held or (part in rows and not covered(total, held))}
            for edge in {part.low, part.high} - {None} - totals:
                if not any(owner.removesuffix(" Victory") in start and edge == it for start, it in unreachable):
                    yield f"{owner}: no case plays {edge} of {part.span}."


def covered(total, riders):
    return any(rider.covers(total) for rider in riders)


def marked(path):
    return pytest.param(path, id=path.stem, marks=() if path.stem in QUICK else pytest.mark.slow)


@pytest.mark.parametrize("path", [marked(path) for path in FILES])
def test_each_case_changes_what_the_rules_say_and_every_row_is_played_at_both_edges(path, user, rolled):
    cases, unreachable = table.read(path)
    faults = list(faults_of(cases, user))
    for pack in EXPANSIONS if path.stem == "expansions" else [CORE / f"{path.stem}.yaml"]:
        faults += unplayed(pack, rolled, unreachable)
    assert not faults, "\n".join(sorted(set(faults)))


def test_every_core_file_with_a_table_has_its_cases(db):
    """The injury tables and the events of a showdown are played in a showdown, by its own tests."""
    owners = {path.stem: {owner for owner, *_ in tables_in(path)} for path in CORE.glob("*.yaml")}
    with_tables = {name for name, found in owners.items() if found - {INJURY_TABLES}}
    assert with_tables - {"showdown-events"} <= {path.stem for path in FILES}
