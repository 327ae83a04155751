"""A full disk is named, keeps the data, and needs only room to recover."""

import secrets
import time
from contextlib import closing, suppress

import psycopg
import pytest

from tests.disk import small_disk
from tests.hosting.players import Player
from tests.postgres import Postgres
from tests.server import Server

pytestmark = pytest.mark.slow


def tap(table):
    return table.owner.by_page(table, "storage.change", {"card": "Skull"})


def skulls(table):
    """As many as storage has, which must be as many as the history tells of."""
    file = table.file
    assert file["storage"].get("Skull", 0) == sum("Skull" in entry["sentence"] for entry in file["history"])
    return file["storage"].get("Skull", 0)


def says_so(response):
    return (response.status_code, "disk is full" in response.text) == (507, True)


def fills_and_recovers(server, disk):
    with closing(Player(server)) as owner:
        table, saved = owner.found(), 0
        assert table.read()["storage"] == {}  # and the token is made while there is room for it
        disk.fill()
        while (response := tap(table)).status_code == 200:  # until the room in the database's own files is used up
            saved += 1
        assert says_so(response), response.text
        long_note = {"value": secrets.token_hex(10_000)}
        assert says_so(owner.by_api(table, "settlement.notes", long_note))
        assert owner.get(table.address).status_code == 200
        assert skulls(table) == saved
        disk.clear()
        assert tap(table).status_code == 200
        server.restart()
        assert (skulls(table), table.file["notes"]) == (saved + 1, "")


def test_on_sqlite(tmp_path):
    with small_disk(tmp_path, megabytes=16) as disk:
        server = Server(tmp_path, postgres="", empty=True)
        server.program[:0] = disk.prefix
        with server:
            fills_and_recovers(server, disk)


def test_on_postgresql(tmp_path):
    with Postgres(megabytes=120) as postgres, Server(tmp_path, postgres=postgres.url, empty=True) as server:
        fills_and_recovers(server, postgres.disk)


def test_postgresql_stops_when_its_log_has_no_room_and_loses_nothing(tmp_path):
    with (
        Postgres(megabytes=120) as postgres,
        Server(tmp_path, postgres=postgres.url, empty=True) as server,
        closing(Player(server)) as owner,
    ):
        table = owner.found()
        assert tap(table).status_code == 200
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            postgres.disk.fill()
            with suppress(psycopg.OperationalError):
                connection.execute("SELECT pg_switch_wal()")  # as after 16 MB of play: the next write needs a new file
        assert tap(table).status_code in (503, 507)
        deadline = time.monotonic() + 60
        while postgres.is_running():
            assert time.monotonic() < deadline
        refusal = tap(table)
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "2")
        postgres.disk.clear()
        postgres.start()
        assert tap(table).status_code == 200
        assert skulls(table) == 2
