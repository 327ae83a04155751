"""The live feed: server-sent events that carry nothing but a ledger's revision.

It is a bare ASGI route, because a Django view would hold a thread for each open page. One poller for each process
serves both databases, and it needs no recovery after a database restart.
"""

import asyncio
import contextvars
import signal
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from types import FrameType
from typing import Any

from django.core import signing
from django.db import Error, connection

from campaigns.ledger.models import Ledger

PREFIX = "/live/"
POLL_SECONDS = 0.08
HEARTBEAT_SECONDS = 10
TOKEN_LIFE = timedelta(hours=1)

# What a stream can be told, besides a revision.
DATABASE_DOWN, CLOSE = -1, -2

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]


def stream_url(ledger_id: int) -> str:
    return PREFIX + signing.dumps(ledger_id, salt="live")


class Feed:
    def __init__(self) -> None:
        self.streams: dict[int, set[asyncio.Queue[int]]] = {}
        self.revisions: dict[int, int] = {}
        self.loop: asyncio.AbstractEventLoop | None = None

    def subscribe(self, ledger_id: int) -> asyncio.Queue[int]:
        if self.loop is None:
            self._start()
        queue: asyncio.Queue[int] = asyncio.Queue()
        self.streams.setdefault(ledger_id, set()).add(queue)
        if ledger_id in self.revisions:
            queue.put_nowait(self.revisions[ledger_id])
        return queue

    def unsubscribe(self, ledger_id: int, queue: asyncio.Queue[int]) -> None:
        self.streams[ledger_id].discard(queue)
        if not self.streams[ledger_id]:
            del self.streams[ledger_id]
            self.revisions.pop(ledger_id, None)

    def announce(self, ledger_id: int, revision: int) -> None:
        """Tell this process's streams at once, from any thread. Other processes find out by polling."""
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self._publish, ledger_id, revision)

    def _publish(self, ledger_id: int, revision: int) -> None:
        if ledger_id in self.streams and revision > self.revisions.get(ledger_id, -1):
            self.revisions[ledger_id] = revision
            for queue in self.streams[ledger_id]:
                queue.put_nowait(revision)

    def _broadcast(self, news: int) -> None:
        for queues in self.streams.values():
            for queue in queues:
                queue.put_nowait(news)

    def _start(self) -> None:
        self.loop = loop = asyncio.get_running_loop()
        self._poller = loop.create_task(self._poll(), context=contextvars.Context())
        if threading.current_thread() is not threading.main_thread():
            return
        # A server waits for its responses to end before it stops, and these never would.
        for number in (signal.SIGINT, signal.SIGTERM):
            stop_server = signal.getsignal(number)

            def stop(number: int, frame: FrameType | None, stop_server: Any = stop_server) -> None:
                loop.call_soon_threadsafe(self._broadcast, CLOSE)
                if callable(stop_server):
                    stop_server(number, frame)

            signal.signal(number, stop)

    async def _poll(self) -> None:
        thread = ThreadPoolExecutor(max_workers=1)
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not self.streams:
                continue
            found = await asyncio.wrap_future(thread.submit(_read_revisions, list(self.streams)))
            if found is None:
                self.revisions.clear()
                self._broadcast(DATABASE_DOWN)
                await asyncio.sleep(1)
            for ledger_id, revision in found or []:
                self._publish(ledger_id, revision)


def _read_revisions(ledger_ids: list[int]) -> list[tuple[int, int]] | None:
    try:
        return list(Ledger.objects.filter(pk__in=ledger_ids).values_list("pk", "revision"))
    except Error:
        connection.close()
        return None


feed = Feed()


async def stream(scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
    try:
        ledger_id = signing.loads(scope["path"].removeprefix(PREFIX), salt="live", max_age=TOKEN_LIFE)
    except signing.BadSignature:
        await send({"type": "http.response.start", "status": 403, "headers": []})
        await send({"type": "http.response.body"})
        return
    headers = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    queue = feed.subscribe(ledger_id)

    async def close_on_disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        queue.put_nowait(CLOSE)

    listener = asyncio.create_task(close_on_disconnect())
    try:
        news = DATABASE_DOWN
        while True:
            # On a quiet stream the last news is repeated, so that a page can tell silence from a dead connection.
            with suppress(TimeoutError):
                news = await asyncio.wait_for(queue.get(), HEARTBEAT_SECONDS)
            if news == CLOSE:
                break
            await send({"type": "http.response.body", "body": b"data: %d\n\n" % news, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        listener.cancel()
        feed.unsubscribe(ledger_id, queue)
