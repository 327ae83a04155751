"""What goes on while a lock is held, as a long import holds it. The test holds it, so nothing depends on speed."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.group import campaign

pytestmark = pytest.mark.slow


@contextmanager
def locked(server, table):
    """On SQLite it is the whole database, and on PostgreSQL that group's ledger."""
    if server.postgres:
        with psycopg.connect(server.env["DATABASE_URL"]) as database:
            database.execute("SELECT 1 FROM ledger_ledger WHERE id = %s FOR UPDATE", [table.pk])
            yield
    else:
        with closing(sqlite3.connect(server.folder / "lantern-ledger.sqlite3", timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


def test_pages_load_while_twenty_taps_wait_and_every_tap_then_counts(server, sign_up):
    busy, other = sign_up().found(), sign_up().found()
    with ThreadPoolExecutor(20) as threads:
        with locked(server, busy):
            taps = [threads.submit(busy.do, "storage.change", card="Skull", by=1) for _ in range(20)]
            assert not wait(taps, timeout=2).done
            for table in (other, busy):
                assert table.owner.get(table.address, timeout=15).status_code == 200
            if server.postgres:
                other.do("storage.change", card="Skull", by=1)
            assert not any(tap.done() for tap in taps)
        assert len({tap.result()["revision"] for tap in taps}) == 20
    assert busy.file["storage"] == {"Skull": 20}


def test_a_preview_needs_no_write_lock_and_leaves_nothing_behind(server, sign_up):
    busy, importer = sign_up().found(), sign_up()
    with locked(server, busy):
        preview = importer.post("/import/", files={"file": json.dumps(campaign(name="Glimpsed"))}, timeout=15)
    assert "Glimpsed" in preview.text
    assert 'name="ticket"' in preview.text
    assert "Glimpsed" not in importer.get("/").text
    assert not list(server.folder.glob("*/copy*"))
