"""Real clients against a real server with two workers. Only PostgreSQL can show a missing lock."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from kdm_site.turns import PAGES_AT_ONCE
from tests.group import campaign


@pytest.fixture(scope="module")
def table(server):
    with closing(server.sign_up()) as client:
        client.pk = server.import_campaign(campaign(storage={"Monster Bone": 1}), client.username)
        yield client


def at_once(table, clients, times, command, **arguments):
    def tap(_):
        with httpx.Client(
            base_url=table.base_url, cookies=table.cookies, headers=table.headers, timeout=60, trust_env=False
        ) as phone:
            return [phone.post(f"/groups/{table.pk}/do/{command}", data=arguments).status_code for _ in range(times)]

    with ThreadPoolExecutor(clients) as phones:
        return sorted(status for statuses in phones.map(tap, range(clients)) for status in statuses)


def stored(server, table):
    return json.loads(server.manage("export_campaign", table.pk))["storage"]


def test_eight_clients_adding_twenty_five_each_end_at_exactly_200(server, table):
    assert at_once(table, 8, 25, "storage.change", card="Monster Hide", by=1) == [200] * 200
    assert stored(server, table)["Monster Hide"] == 200


def test_of_two_players_who_spend_the_last_bone_one_is_refused(server, table):
    assert at_once(table, 2, 1, "storage.change", card="Monster Bone", by=-1) == [200, 409]
    assert "Monster Bone" not in stored(server, table)


def test_pages_that_wait_their_turn_are_all_answered(table):
    paths = [f"/settlements/{table.pk}/", "/no-such-page/"] * PAGES_AT_ONCE * 2
    with ThreadPoolExecutor(len(paths)) as phones:
        assert [page.status_code for page in phones.map(table.get, paths)] == [200, 404] * PAGES_AT_ONCE * 2


def test_the_stream_tells_each_new_revision(table):
    address = re.search('data-stream="([^"]+)"', table.get(f"/settlements/{table.pk}/").text)[1]
    with table.stream("GET", address) as stream:
        revisions = (int(line.removeprefix("data: ")) for line in stream.iter_lines() if line)
        first = next(revisions)
        table.post(f"/groups/{table.pk}/do/storage.change", data={"card": "Skull"})
        assert next(revisions) == first + 1


def test_the_stream_refuses_a_token_that_it_did_not_sign(table):
    assert table.get(f"/live/{table.pk}").status_code == 403
