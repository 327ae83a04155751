"""The fixed limits on sizes, on a real server. Those that a host can set are in `slow/`."""

import socket
import time
from contextlib import ExitStack

from kdm_site.limits import MINUTE, Allowance, visitor
from tests.group import survivors


def test_a_name_holds_100_characters_and_a_note_20000(sign_up):
    table = sign_up().found()
    for command, key, most in (("settlement.name", "name", 100), ("settlement.notes", "notes", 20_000)):
        table.do(command, value="🏮" * most)
        for send in (table.owner.by_page, table.owner.by_api):
            assert f"at most {most} characters" in send(table, command, {"value": "x" * (most + 1)}).json()["message"]
        assert table.read()[key] == "🏮" * most


def test_a_note_that_was_imported_can_be_edited_whatever_it_holds(sign_up):
    imported = "A bell\x07 and three kinds\r\nof line\rbreak\n" + "x" * 20_000
    in_the_box = imported.replace("\r\n", "\n").replace("\r", "\n")  # as a browser reads it
    table = sign_up().found(notes=imported, survivors=survivors(Ada={"key": "ada", "notes": imported}))
    for command, whose in (("settlement.notes", {}), ("survivor.notes", {"survivor": "ada"})):
        table.do(command, **whose, value=f"{in_the_box} and more", seen=in_the_box)
        stale = table.owner.by_page(table, command, whose | {"value": "Short", "seen": in_the_box})
        assert stale.json()["theirs"] == f"{in_the_box} and more"
    file = table.file
    assert file["notes"] == file["survivors"][0]["notes"] == f"{in_the_box} and more"


def test_an_oversized_form_or_upload_is_refused_with_the_limit(sign_up):
    table = sign_up().found()
    player, too_long = table.owner, {"value": "x" * 3_000_000}
    for response in (
        player.by_page(table, "settlement.notes", too_long),
        player.by_api(table, "settlement.notes", too_long),
        player.by_page(table, "settlement.notes", {"value": ["x"] * 1001}),
    ):
        assert (response.status_code, "2.5 MB and 1,000 fields" in response.json()["message"]) == (413, True)
    response = player.post("/import/", content=b"x" * (25 * 2**20 + 1))
    assert (response.status_code, "at most 20 MB" in response.text) == (413, True)


def test_senders_who_stall_hold_up_nobody(server, sign_up):
    with ExitStack() as stack:
        for _ in range(40):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nusername=")
        assert sign_up().get("/").status_code == 200


def test_an_allowance_starts_afresh_when_its_time_is_up(settings, monkeypatch):
    """In process, to move the clock."""
    settings.REQUESTS_PER_MINUTE, allowance = 1, Allowance("REQUESTS_PER_MINUTE", MINUTE, "requests")
    waits = []
    for now in (1000, 1000.5, 1059.5, 1060):
        monkeypatch.setattr(time, "monotonic", lambda now=now: now)
        waits.append(allowance.spend("a phone"))
    assert waits == [0, 60, 1, 0]


def test_an_ipv6_network_counts_as_one_and_the_servers_own_machine_not_at_all():
    assert visitor("2001:db8::1") == visitor("2001:db8::2") != visitor("2001:db8:1::1")
    assert visitor("::ffff:203.0.113.1") == visitor("203.0.113.1")
    assert visitor("127.0.0.1") is visitor("::1") is None
