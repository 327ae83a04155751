"""The limits that a host can set, each made small, on a real server on each database."""

from contextlib import ExitStack
from itertools import count

import pytest

from tests.hosting.players import stream_on
from tests.server import PASSWORD, Server

pytestmark = pytest.mark.slow

HOURLY = ["SIGN_UPS_PER_HOUR", "SIGN_INS_PER_HOUR", "RESETS_PER_HOUR", "IMPORTS_PER_HOUR"]
LIMITS = {"REQUESTS_PER_MINUTE": "20", **dict.fromkeys([*HOURLY, "OPEN_PAGES", "GROUPS_PER_ACCOUNT"], "2")}
_visitors = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory, database):
    with Server(tmp_path_factory.mktemp("limited"), postgres=database, **LIMITS) as running:
        yield running


def new_visitor():
    """The header by which a proxy names a visitor. It is only a label: every request stays on loopback."""
    return {"X-Forwarded-For": f"203.0.113.{next(_visitors)}"}


def test_too_many_requests_are_told_to_wait_and_hold_up_nobody_else(server, sign_up):
    table, hasty = sign_up().found(), new_visitor()
    server.restart()  # so that the minute begins with the first tap

    def tap(headers):
        return table.owner.post(f"/groups/{table.pk}/do/storage.change", data={"card": "Skull"}, headers=headers)

    assert [tap(hasty).status_code for _ in range(21)] == [200] * 20 + [429]
    refusal = tap(hasty)
    assert "Too many requests" in refusal.json()["message"]
    assert 0 < int(refusal.headers["Retry-After"]) <= 61
    assert "Too many requests" in table.owner.get("/", headers=hasty).text
    assert tap(new_visitor()).status_code == 200
    assert table.file["storage"] == {"Skull": 21}


@pytest.mark.parametrize(
    ("what", "addresses"),
    [
        ("passwords", ["/sign-in/", "/admin/login/", "/password/", "/account/email/", "/account/delete/"]),
        ("password resets", ["/password/reset/"] * 3),
        ("imports", ["/import/"] * 3),
    ],
)
def test_one_address_sends_only_so_many_costly_forms(sign_up, what, addresses):
    player, visitor = sign_up(), new_visitor()
    responses = [player.post(address, headers=visitor) for address in addresses]
    assert [each.status_code for each in responses] == [200, 200, *[429] * (len(addresses) - 2)]
    assert f"Too many {what}" in responses[-1].text
    assert player.get(addresses[0], headers=visitor).status_code == 200


def makes_an_account(player, address, headers=None):
    player.sign_out()
    account = {"username": f"{player.name}-{next(_visitors)}", "password": PASSWORD}
    response = player.post(address, data=account, headers=headers)
    player.sign_out()
    assert player.post("/sign-in/", data=account).is_redirect == response.is_redirect
    player.sign_out()
    return response.is_redirect


def test_one_address_makes_only_so_many_accounts(sign_up):
    player, link, visitor = sign_up(), sign_up().found().invite(), new_visitor()
    assert [makes_an_account(player, each, visitor) for each in ["/sign-up/", link] * 2] == [True, True, False, False]


def test_the_host_decides_who_may_sign_up(server, sign_up):
    player, link = sign_up(), sign_up().found().invite()
    for mode, allowed in (("invited", [False, True]), ("closed", [False, False]), ("open", [True, True])):
        server.env["SIGN_UP"] = mode
        server.restart()
        assert [makes_an_account(player, each) for each in ("/sign-up/", link)] == allowed
        assert ("Sign-up is closed" in player.get("/sign-up/").text) == (mode != "open")


def test_an_account_owns_only_so_many_groups(sign_up):
    owner = sign_up()
    owner.found(), owner.open_scenario("aya")
    for address, form in [("/settlements/new/", {"edition": "1.5"}), ("/scenarios/", {"rulebook": "aya"})]:
        assert "One account can own 2 " in owner.post(address, data=form).text
    assert len(owner.api("/settlements").json()) == 1


def test_one_address_holds_only_so_many_streams(sign_up):
    player, visitor = sign_up(), new_visitor()
    address = stream_on(player.get(player.found().address))
    with ExitStack() as stack:
        streams = [stack.enter_context(player.browser.stream("GET", address, headers=visitor)) for _ in range(3)]
        assert [each.status_code for each in streams] == [200, 200, 429]
