"""Large work does not hold up other groups. These tests count work and locks; `benchmarks/neighbours.py` times it."""

import asyncio
import json
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.exchange import importers, preview
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import Card, Kind
from campaigns.rules import payment
from kdm_site import turns
from tests.loop import run


def queries(work):
    with CaptureQueriesContext(connection) as made:
        result = work()
    return len(made), result


@pytest.mark.parametrize("command", ["history.undo", "history.rewind"])
def test_taking_back_a_roster_makes_no_query_for_each_row(group, command):
    before = group.standing
    sheets = [{"name": f"S{n}", "fighting_arts": ["Tumble"], "gear": ["Cloth"]} for n in range(500)]
    entry = group.do("survivor.import", survivors=sheets)
    after = group.standing
    undoing, undone = queries(lambda: group.do(command, revision=entry.revision))
    assert group.standing == before
    redoing, _ = queries(lambda: group.undo(undone))
    assert group.standing == after
    assert max(undoing, redoing) < 150


def test_an_imported_price_of_999_bones_is_shown_and_paid(group_of):
    price = {"card": "Bone Axe", "amounts": {"bone": 999}}
    group = group_of(locations=["Bone Smith"], prices=[price], storage={"Monster Bone": 1000, "Skull": 5})
    assert "Bone Axe" in group.page("crafting/")
    assert "999" in group.page("crafting/make/?card=Bone Axe")
    group.do("develop.craft", card="Bone Axe")
    assert group.storage == {"Bone Axe": 1, "Monster Bone": 1, "Skull": 5}
    with pytest.raises(Objection, match="993 bone is missing"):
        group.do("develop.craft", card="Bone Axe")


def test_a_payment_moves_whole_heaps_along_a_long_chain():
    """Each card pays for its own word or the next. The dearest pays only for the first, so all the others move up."""
    words = [f"word{n:04}" for n in range(1500)]
    cards = [Card(pk=n, kind=Kind.RESOURCE, name=f"Card {n}", keywords=words[n : n + 2]) for n in range(1499)]
    cards.append(Card(pk=1499, kind=Kind.RESOURCE, name="Dearest", keywords=words[:1], deck="strange"))
    stored = Counter(dict.fromkeys(cards, 9999))
    assert payment.propose(stored, dict.fromkeys(words, 9999)) == payment.Payment(stored, Counter())


def test_a_preview_expires_and_is_then_erased(user, monkeypatch):
    found = importers.read(json.dumps({"name": "Ashfall"}).encode())
    fresh = preview.put_aside(found, user)
    monkeypatch.setattr(preview, "KEPT_FOR", timedelta(seconds=-5))
    asked_for, forgotten = preview.put_aside(found, user), preview.put_aside(found, user)
    with pytest.raises(Refused, match="over an hour old"):
        preview.take_back(asked_for, user)
    preview.clear_expired()
    assert not preview._store().exists(forgotten)
    assert preview.take_back(fresh, user) == found


def test_a_groups_waiting_taps_take_one_thread_and_all_writes_leave_some_for_pages():
    async def admitted(paths):
        inside = []

        async def write(path):
            async with turns.turn_to_write(path):
                inside.append(path)
                await asyncio.Event().wait()

        tasks = [asyncio.create_task(write(path)) for path in paths]
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        return inside

    async def both():
        taps = ["/groups/1/do/a", "/api/v1/settlements/1/commands/a"] * 10
        assert await admitted([*taps, "/groups/2/do/a"]) == ["/groups/1/do/a", "/groups/2/do/a"]
        crowd = ["/import/"] * 10 + [f"/groups/{pk}/do/a" for pk in range(10)]
        assert len(await admitted(crowd)) == turns.THREADS - turns.FOR_PAGES

    run(both())
