"""Properties that hold for any run of actions."""

import random
from contextlib import suppress

import pytest
from django.apps import apps

from campaigns.ledger.errors import Refused
from campaigns.ledger.recording import Recorded, read_rows
from campaigns.models import Card, Stage
from campaigns.rules import dice
from tests.group import survivors

GEAR = ["Zanbato", "Digging Claw", "Cloth", "Hidden Crimson Jewel", "A Stick"]
EVENTS = ["Rumbling in the Dark", "Spelunking of Death", "Underground Sow", "Black Harvest", "Secret Meeting", "Murder"]


def random_command(group, chance):
    settlement, pick = group.settlement, chance.choice
    keys = list(settlement.survivors.order_by("pk").values_list("key", flat=True))
    entry = pick([0, *settlement.timeline.values_list("pk", flat=True)])
    if (question := group.question) and chance.random() < 0.7:
        values = [option.value for option in question.open_options]
        return "story.answer", {"run": group.run.key, "picks": chance.sample(values, min(1, len(values)))}
    return pick(
        [
            ("storage.change", {"card": pick([*GEAR, "Skull", "Preserved Caustic Dung"]), "by": pick([-1, 1, 2])}),
            (
                "survivor.count",
                {"survivor": pick(keys), "field": pick(["courage", "hunt_xp", "luck"]), "by": pick([-1, 3])},
            ),
            ("survivor.gain", {"survivor": pick(keys), "kind": "injury", "card": pick(["Broken arm", "A Limp"])}),
            ("survivor.die", {"survivor": pick(keys), "cause": "Bad luck"}),
            ("survivor.remove", {"survivor": pick(keys)}),
            ("survivor.birth", {"mother": pick(keys), "father": pick(keys), "sex": "F", "name": "Child"}),
            ("survivor.add", {"sexes": {"1": "M", "2": "F"}}),
            ("grid.equip", {"survivor": pick(keys), "card": pick(GEAR), "slot": pick([0, 1])}),
            ("grid.swap", {"survivor": keys[0], "slot": pick([0, 1]), "other": pick([0, 1, 2])}),
            ("settlement.gain", {"kind": "principle", "card": pick(["Graves", "Barbaric", "Cannibalize"])}),
            ("settlement.notes", {"value": pick(["one", "two"])}),
            ("timeline.add", {"name": pick(EVENTS), "year": pick([10, 11])}),
            ("timeline.remove", {"entry": entry}),
            ("timeline.advance", {}),
            ("sets.add", {"name": pick(["Gorm", "Slenderman"])}),
            ("story.play", {"event": pick(EVENTS)}),
            ("phase.go", {"step": pick(Stage.values)}),
            (
                "showdown.record",
                {
                    "monster": "Dung Beetle Knight",
                    "level": 1,
                    "outcome": pick(["victory", "defeat"]),
                    "party": [pick(keys)],
                },
            ),
            ("history.undo", {"revision": chance.randint(1, settlement.ledger.revision)}),
            ("history.rewind", {"revision": max(1, settlement.ledger.revision - chance.randint(0, 3))}),
        ]
    )


def play(group, seed, length):
    chance = random.Random(seed)
    with dice.seeded(seed):
        for _ in range(length):
            name, arguments = random_command(group, chance)
            with suppress(Refused):
                entry = group.do(name, anyway=chance.random() < 0.5, **arguments)
                if entry and entry.changes:
                    yield entry


@pytest.fixture
def group(group_of):
    stored = {"Preserved Caustic Dung": 3, "Zanbato": 2, "Monster Bone": 2}
    return group_of(survivors=survivors(Ada={"gear": ["Cloth", "Digging Claw"]}), storage=stored, buried=["Zanbato"])


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_actions_undone_in_reverse_leaves_the_export_as_it_began(group, seed):
    began = group.standing
    entries = list(play(group, seed, 50))
    assert len(entries) > 20
    for entry in reversed(entries):
        group.undo(entry)
    assert group.standing == began


def test_rewinding_any_run_of_actions_leaves_the_export_as_it_began_and_undoing_that_as_it_ended(group):
    began = group.standing
    first, *_ = play(group, 10, 60)
    ended = group.standing
    rewound = group.do("history.rewind", revision=first.revision)
    assert group.standing == began
    group.undo(rewound)
    assert group.standing == ended


def snapshot():
    models = [model for model in apps.get_models() if issubclass(model, Recorded) and not model._meta.proxy]
    tables = [model.objects.exclude(settlement=None) if model is Card else model.objects.all() for model in models]
    return {(rows.model._meta.label_lower, pk): row for rows in tables for pk, row in read_rows(rows).items()}


def test_each_entry_is_exactly_the_difference_between_two_whole_snapshots(group):
    before = snapshot()
    for entry in play(group, 20, 60):
        after, expected = snapshot(), {}
        for row in before.keys() | after.keys():
            old, new = before.get(row), after.get(row)
            if old and new:
                old, new = ({name: side[name] for name in old if old[name] != new[name]} for side in (old, new))
            if old or new:
                expected[row] = (old, new)
        assert {(each["model"], each["pk"]): (each["before"], each["after"]) for each in entry.changes} == expected
        before = after
    assert group.settlement.ledger.revision > 20
