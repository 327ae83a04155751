"""Real servers are killed and stopped, and share a database."""

import random
import secrets
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import pytest

from tests.group import campaign, survivors
from tests.hosting.players import stream_on
from tests.server import Server

pytestmark = pytest.mark.slow
KILLS = 50


def stream_of(client, pk):
    return stream_on(client.get(f"/settlements/{pk}/"))


def exported(client, pk):
    return client.get(f"/settlements/{pk}/files/campaign.json").raise_for_status().json()


class Writer:
    """Behaves as the outbox does: a request keeps its key until it is answered.

    It moves one Cloth between storage and its survivor's grid, which writes two tables, and counts bones.
    """

    def __init__(self, server, owner, pk, survivor):
        self.client = server.client(**server.sessions[owner])
        self.pk, self.survivor, self.key = pk, survivor, secrets.token_hex(8)
        self.acknowledged = []

    def send(self):
        command, form = [
            ("grid.equip", {"survivor": self.survivor, "card": "Cloth", "slot": 0}),
            ("storage.change", {"card": "Monster Bone", "by": 1}),
            ("grid.unequip", {"survivor": self.survivor, "slot": 0}),
        ][len(self.acknowledged) % 3]
        response = self.client.post(f"/groups/{self.pk}/do/{command}", data=form, headers={"Idempotency-Key": self.key})
        outcome = response.raise_for_status().json()
        self.acknowledged.append((outcome["undo"], outcome["message"]))
        self.key = secrets.token_hex(8)

    def until_the_server_dies(self):
        with suppress(httpx.TransportError):
            while True:
                self.send()


def test_fifty_kills_lose_no_acknowledged_action_and_leave_none_half_done(tmp_path, database):
    chance, party = random.Random(7), [sheet | {"key": sheet["name"]} for sheet in survivors()[:4]]
    with Server(tmp_path, postgres=database) as server, closing(server.sign_up()) as client:
        pk = server.import_campaign(campaign(survivors=party, storage={"Cloth": 4}), client.username)
        began = exported(client, pk)
        writers = [Writer(server, client.username, pk, sheet["key"]) for sheet in party]
        for _ in range(KILLS):
            with ThreadPoolExecutor(len(writers)) as threads:
                writing = [threads.submit(writer.until_the_server_dies) for writer in writers]
                time.sleep(chance.uniform(0.05, 0.25))
                server.stop(signal.SIGKILL)
            for each in writing:
                each.result()
            server.start()
            file = exported(client, pk)
            history = [entry["sentence"] for entry in file["history"]]
            assert all(history[revision - 1] == said for each in writers for revision, said in each.acknowledged)
            assert file["storage"].get("Cloth", 0) + sum(len(sheet["gear"]) for sheet in file["survivors"]) == 4
            assert file["storage"].get("Monster Bone", 0) == sum("Monster Bone" in said for said in history)

        for writer in writers:  # what was in the air at the last kill acts once, whether or not it had landed
            writer.send()
            writer.client.close()
        actions = sum(len(writer.acknowledged) for writer in writers)
        assert len(exported(client, pk)["history"]) - len(began["history"]) == actions > KILLS
        client.post(f"/groups/{pk}/do/history.rewind", data={"revision": len(began["history"]) + 1}).raise_for_status()
        assert exported(client, pk) | {"history": None} == began | {"history": None}


def seconds_to_stop(folder, workers):
    with Server(folder, "--workers", workers, postgres="") as server, ExitStack() as stack:
        client = stack.enter_context(closing(server.sign_up()))
        address = stream_of(client, server.import_campaign(campaign(), client.username))
        streams = [stack.enter_context(client.stream("GET", address)).iter_lines() for _ in range(50)]
        assert {next(lines) for lines in streams} == {"data: 1"}
        began = time.monotonic()
        server.stop(signal.SIGINT)
        assert server.process.returncode == 0
        return time.monotonic() - began


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_stops_the_server_within_a_second_with_streams_open(tmp_path, workers):
    # A busy machine can slow one try. A stream that holds the server up slows every try by five seconds.
    assert any(seconds_to_stop(tmp_path, workers) < 1 for _ in range(5))


def test_two_servers_on_one_database_act_as_one(tmp_path, database):
    shared = {"SECRET_KEY": secrets.token_urlsafe(50)}
    with Server(tmp_path / "a", postgres=database, **shared) as first, closing(first.sign_up()) as here:
        second = Server(tmp_path / ("b" if database else "a"), postgres="", **shared)
        second.env["DATABASE_URL"] = first.env["DATABASE_URL"]
        with second, second.client(**first.sessions[here.username]) as there:
            pk = first.import_campaign(campaign(), here.username)
            for card, writer, reader in (("Skull", here, there), ("Love Juice", there, here)):
                with reader.stream("GET", stream_of(writer, pk)) as stream:
                    lines = filter(None, stream.iter_lines())
                    next(lines)
                    revision = writer.post(f"/groups/{pk}/do/storage.change", data={"card": card}).json()["revision"]
                    assert next(lines) == f"data: {revision}"
                assert card in reader.get(f"/settlements/{pk}/storage/").text


def test_servers_that_start_together_migrate_one_after_the_other(tmp_path, postgres):
    first, second = Server(tmp_path / "a", postgres=postgres.url, empty=True), Server(tmp_path / "b", postgres="")
    first.start = lambda: None
    with first, ThreadPoolExecutor() as threads:
        second.env["DATABASE_URL"] = first.env["DATABASE_URL"]
        try:
            list(threads.map(Server.start, [first, second]))
            assert {httpx.get(each.url, trust_env=False).status_code for each in (first, second)} == {200}
        finally:
            second.stop()
