"""The live feed: server-sent events that carry nothing but a ledger's revision.

It is a bare ASGI route, because a Django view would hold a thread for each open page. One poller for each process
serves both databases, and it needs no recovery after a database restart.
"""

import asyncio
import contextvars
import signal
import threading
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from types import FrameType
from typing import Any

from django.core import signing
from django.db import Error, connection
from django.db.models.expressions import RawSQL

from campaigns.ledger.models import Ledger

PREFIX = "/live/"
POLL_SECONDS = 0.08
HEARTBEAT_SECONDS = 10
TOKEN_LIFE = timedelta(hours=1)

DATABASE_DOWN = -1  # what a stream says in place of a revision

Ticket = int | str  # what lets a page listen: its member's id, or the ledger's share token
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]


def stream_url(ledger_id: int, ticket: Ticket) -> str:
    return PREFIX + signing.dumps([ledger_id, ticket], salt="stream")


@dataclass(eq=False, slots=True)
class Listener:
    """One open page. Only the latest news matters to it, so a slow reader has no backlog."""

    ledger_id: int
    ticket: Ticket
    heard: int = DATABASE_DOWN
    has_news: bool = False
    is_open: bool = True
    waiting: asyncio.Timeout | None = None
    checked_at: int | None = None  # the last revision at which its ticket held. It hears nothing before the first.

    def tell(self, revision: int) -> None:
        if self.checked_at is not None and revision > self.heard:
            self.hear(revision)

    def hear(self, news: int) -> None:
        self.heard, self.has_news = news, True
        self._wake()

    def close(self) -> None:
        self.is_open = False
        self._wake()

    def _wake(self) -> None:
        if self.waiting and not self.waiting.expired():
            self.waiting.reschedule(0)

    async def next_news(self, receive: Receive) -> int | None:
        """None once the page has gone, or is shut out and has been told all.

        It waits for the page to leave, and news cuts that wait short, so that a stream takes only one task.
        """
        if self.is_open and not self.has_news:
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS) as self.waiting:
                    while (await receive())["type"] != "http.disconnect":
                        pass
                    self.is_open = False
            except TimeoutError:
                pass  # a quiet stream repeats its last news, so that a page can tell silence from a dead connection
            finally:
                self.waiting = None
        had_news, self.has_news = self.has_news, False
        return self.heard if had_news or self.is_open else None


class Feed:
    def __init__(self) -> None:
        self.listeners: dict[int, set[Listener]] = {}
        self.loop: asyncio.AbstractEventLoop | None = None

    def subscribe(self, listener: Listener) -> None:
        if self.loop is None:
            self._start()
        self.listeners.setdefault(listener.ledger_id, set()).add(listener)

    def unsubscribe(self, listener: Listener) -> None:
        self.listeners[listener.ledger_id].discard(listener)
        if not self.listeners[listener.ledger_id]:
            del self.listeners[listener.ledger_id]

    def everyone(self) -> list[Listener]:
        return [listener for group in self.listeners.values() for listener in group]

    def announce(self, ledger_id: int, revision: int) -> None:
        """Tell this process's streams at once, from any thread. Other processes find out by polling."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._publish, ledger_id, revision)

    def _publish(self, ledger_id: int, revision: int) -> None:
        for listener in self.listeners.get(ledger_id, ()):
            listener.tell(revision)

    def _close_all(self) -> None:
        for listener in self.everyone():
            listener.close()

    def _start(self) -> None:
        self.loop = loop = asyncio.get_running_loop()
        self._poller = loop.create_task(self._poll(), context=contextvars.Context())
        if threading.current_thread() is not threading.main_thread():
            return
        # A server waits for its responses to end before it stops, and these never would.
        for number in (signal.SIGINT, signal.SIGTERM):
            stop_server = signal.getsignal(number)

            def stop(number: int, frame: FrameType | None, stop_server: Any = stop_server) -> None:
                loop.call_soon_threadsafe(self._close_all)
                if callable(stop_server):
                    stop_server(number, frame)

            signal.signal(number, stop)

    async def _poll(self) -> None:
        thread = ThreadPoolExecutor(max_workers=1)
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not (listeners := self.everyone()):
                continue
            changes = await asyncio.wrap_future(thread.submit(_look, listeners))
            if changes is None:
                for listener in self.everyone():
                    listener.hear(DATABASE_DOWN)
                await asyncio.sleep(1)
            for listener, revision, may_listen in changes or []:
                if may_listen:
                    listener.checked_at = revision
                listener.tell(revision)  # even if it is the last, so that the page finds that it is shut out
                if not may_listen:
                    listener.close()


def _look(listeners: list[Listener]) -> list[tuple[Listener, int, bool]] | None:
    """Those who are behind, with their ledger's revision and whether their ticket still holds. None with no database.

    Only an action can void a ticket, so a quiet table costs no more than the first query.
    """
    try:
        # As hundreds of parameters, the ids would take half of the poller's time.
        ids = ",".join(f"{pk:d}" for pk in {each.ledger_id for each in listeners})
        ledgers = Ledger.objects.filter(pk__in=RawSQL(ids, ()))
        revisions = defaultdict(int, ledgers.values_list("pk", "revision"))
        behind = [each for each in listeners if not each.checked_at == each.heard == revisions[each.ledger_id]]
        tickets = _tickets({each.ledger_id for each in behind}) if behind else set()
    except Error:
        connection.close()
        return None
    return [(each, revisions[each.ledger_id], (each.ledger_id, each.ticket) in tickets) for each in behind]


def _tickets(ledger_ids: set[int]) -> set[tuple[int, Ticket]]:
    rows = Ledger.objects.filter(pk__in=ledger_ids, deleted=None).values_list("pk", "members", "share_token")
    return {(pk, ticket) for pk, member, share_token in rows for ticket in (member, share_token) if ticket}


feed = Feed()


async def stream(scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
    try:
        listener = Listener(*signing.loads(scope["path"].removeprefix(PREFIX), salt="stream", max_age=TOKEN_LIFE))
    except signing.BadSignature:
        await send({"type": "http.response.start", "status": 403, "headers": []})
        await send({"type": "http.response.body"})
        return
    headers = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    feed.subscribe(listener)
    try:
        while (news := await listener.next_news(receive)) is not None:
            await send({"type": "http.response.body", "body": b"data: %d\n\n" % news, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        feed.unsubscribe(listener)
