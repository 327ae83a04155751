import socket
import time
from contextlib import ExitStack, closing

import pytest
from django.db import OperationalError
from django.test import Client

from campaigns.rules import storage
from kdm_site.limits import visitor
from tests.server import PASSWORD

# Labels on requests that never leave this process.
HERE, ELSEWHERE = {"REMOTE_ADDR": "203.0.113.1"}, {"REMOTE_ADDR": "203.0.113.2"}


def test_too_many_requests_wait_a_minute_and_hold_up_nobody_else(group, settings, monkeypatch):
    settings.REQUESTS_PER_MINUTE = 3
    client = group.client

    def tap(**where):
        return client.post(f"/groups/{group.pk}/do/storage.change", {"card": "Skull"}, **where)

    assert [tap(**HERE).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert "Too many requests" in tap(**HERE).json()["message"]
    assert 0 < int(tap(**HERE)["Retry-After"]) <= 61
    assert tap(**ELSEWHERE).status_code == 200
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert tap(**HERE).status_code == 200
    assert group.storage == {"Skull": 5}


def test_one_address_makes_only_so_many_accounts(db, client, settings, django_user_model):
    settings.SIGN_UPS_PER_HOUR = 2
    for name in ("Ada", "Bram", "Cyra"):
        response = client.post("/sign-up/", {"username": name, "password": PASSWORD}, **HERE)
        client.post("/sign-out/")
    assert "Too many sign-ups" in response.text
    assert django_user_model.objects.count() == 2


def test_an_ipv6_network_counts_as_one_and_the_servers_own_machine_not_at_all():
    assert visitor("2001:db8::1") == visitor("2001:db8::2") != visitor("2001:db8:1::1")
    assert visitor("::ffff:203.0.113.1") == visitor("203.0.113.1")
    assert visitor("127.0.0.1") is visitor("::1") is None


def test_an_account_owns_only_so_many_groups(group, settings):
    settings.GROUPS_PER_ACCOUNT = 1
    for address, form in [("/settlements/new/", {"edition": "1.5"}), ("/scenarios/", {"rulebook": "aya"})]:
        assert "One account can own 1 " in group.client.post(address, form).text
    assert group.user.memberships.count() == 1


@pytest.mark.parametrize("form", ["value=" + "x" * 3_000_000, "a=1&" * 1001], ids=["bytes", "fields"])
def test_an_oversized_form_is_refused_with_the_limit(group, form):
    response = group.client.post(f"/groups/{group.pk}/do/settlement.notes", form, "application/x-www-form-urlencoded")
    assert (response.status_code, "2.5 MB" in response.json()["message"]) == (413, True)


def test_a_lost_database_asks_for_a_retry(group, monkeypatch):
    def fail(*arguments):
        raise OperationalError("server closed the connection unexpectedly")

    client = Client(raise_request_exception=False)
    client.force_login(group.user)
    monkeypatch.setattr(storage, "move", fail)
    response = client.post(f"/groups/{group.pk}/do/storage.change", {"card": "Odd Pebble"})
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert group.file["own_cards"] == []


def test_an_upload_past_the_limit_never_reaches_django(server):
    with closing(server.sign_up()) as client:
        response = client.post("/import/", content=b"x" * (25 * 2**20 + 1))
    assert (response.status_code, "at most 20 MB" in response.text) == (413, True)


def test_senders_who_stall_hold_up_nobody(server):
    with ExitStack() as stack, closing(server.sign_up()) as client:
        for _ in range(40):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nusername=")
        assert client.get("/").status_code == 200
