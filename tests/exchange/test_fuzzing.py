"""Seeded damage to each kind of file. A reader takes the sound file, and takes or refuses the damaged one."""

import json
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from campaigns.exchange import importers
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Ledger
from tests.exchange import others
from tests.exchange.test_rosters import ROWS, saved, workbook

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "25"))
JUNK = [None, True, False, 0, -1, 1.5, 10**30, "", " ", "x", "9" * 200, "é" * 300, "a\tb\n", "\x07", "_", "-"]
JUNK += [[], {}, [[]], [None], ["x"], [1], {"id": []}, {"name": 3}, [{}], "Cloth", "White Lion", "level 99", "nan"]
OURS = Path(__file__).parent / "files" / "version-1.json"
DOCUMENTS = {
    "scribe": others.scribe,
    "archivist": others.archivist,
    "kdm manager": others.kdm_manager,
    "our own": lambda: json.loads(OURS.read_text("utf-8")),
}


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("source", DOCUMENTS)
def test_wrong_values_meet_only_clear_refusals(source, bring):
    chance = random.Random(source)
    refusals, stored = [], len(bring(DOCUMENTS[source]()))
    for _ in range(ROUNDS):
        document = DOCUMENTS[source]()
        holder, key = chance.choice(list(slots(document)))
        holder[key] = chance.choice(JUNK)
        try:
            stored += len(bring(document))
        except Refused as refusal:
            refusals.append(str(refusal))
    assert 0 < len(refusals) < ROUNDS
    assert all(0 < len(message) < 1000 for message in refusals)
    assert Ledger.objects.count() == stored


@pytest.mark.django_db
@pytest.mark.parametrize(
    "content",
    [saved(), saved(encoding="utf-16"), workbook(Roster=ROWS), OURS.read_bytes()],
    ids=["csv", "utf-16", "xlsx", "json"],
)
def test_damaged_bytes_meet_only_clear_refusals(content):
    chance, read = random.Random(len(content) // 1000), 0
    assert importers.read(content).settlements[0].document["survivors"]
    for _ in range(4 * ROUNDS):
        at = chance.randrange(len(content))
        damaged = content[:at] + chance.randbytes(chance.randrange(3)) + content[at + chance.choice([0, 1, 9, 10**6]) :]
        with suppress(Refused):
            read += bool(importers.read(damaged).settlements)
    assert 0 < read < 4 * ROUNDS
