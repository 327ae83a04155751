"""What one open page is told, with no server."""

import asyncio

import pytest

from campaigns.ledger import live
from tests.loop import run


async def staying():
    await asyncio.Event().wait()


async def leaving():
    return {"type": "http.disconnect"}


@pytest.fixture
def listener():
    return live.Listener(ledger_id=1, ticket=1, heard=3, checked_at=3)


def test_a_slow_reader_hears_only_the_latest_revision(listener):
    for revision in (4, 6, 5):
        listener.tell(revision)
    assert run(listener.next_news(staying)) == 6
    assert run(listener.next_news(leaving)) is None


def test_news_cuts_the_wait_short(listener, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", None)

    async def told_while_waiting():
        asyncio.get_running_loop().call_soon(listener.tell, 4)
        return await asyncio.wait_for(listener.next_news(staying), 30)

    assert run(told_while_waiting()) == 4


def test_a_quiet_stream_repeats_itself(listener, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0)
    assert [run(listener.next_news(staying)) for _ in range(2)] == [3, 3]


def test_a_page_that_is_shut_out_still_hears_the_last_revision(listener):
    listener.tell(4)
    listener.close()
    assert [run(listener.next_news(staying)) for _ in range(2)] == [4, None]
