"""The whole site: live streams on the event loop, and Django on a few lasting threads.

Django's own ASGI handler would start a thread and open a database connection for each request, and cross between
the loop and that thread twice for each middleware. Every view here is synchronous, so it would gain nothing by that.
"""

import asyncio
import atexit
import gc
import sys
from collections import Counter
from tempfile import SpooledTemporaryFile
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.urls import reverse

from kdm_site import wsgi  # first, since it sets Django up

# isort: split
from campaigns.exchange.limits import MAX_BYTES
from campaigns.ledger import live
from kdm_site.limits import visitor
from kdm_site.turns import THREADS, turn_to_read, turn_to_write

CHUNK = 2**20
MAX_BODY = MAX_BYTES + 5 * 2**20  # room above the largest import, so that its page can name that limit itself

# With an unbounded queue, a slow reader holds no thread.
django_application: Any = WSGIMiddleware(wsgi.application, workers=THREADS, send_queue_size=0)  # type: ignore[arg-type]
open_pages: Counter[str | None] = Counter()

reverse("home")  # imports every view now, and not under the first player's tap
# What is loaded by now lasts as long as the process. Sweeping it would only pause requests, and delay Ctrl-C.
gc.freeze()
atexit.register(gc.freeze)
# A page makes thousands of objects, so the default sweeps too often. At ten times this, one sweep outlasts a page.
# A full sweep holds every request for a tenth of a second, so those are made rare.
gc.set_threshold(2000, 10, 100)
# After each query a tap waits this long for a thread that is computing, such as an import's. The default is 5 ms.
sys.setswitchinterval(0.0005)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] != "http":
        await django_application(scope, receive, send)
    elif scope["path"].startswith(live.PREFIX):
        await stream(scope, receive, send)
    else:
        await with_whole_body(scope, receive, send)


async def stream(scope: Any, receive: Any, send: Any) -> None:
    who = visitor(scope["client"][0]) if scope.get("client") else None
    if who and 0 < settings.OPEN_PAGES <= open_pages[who]:
        await refuse(send, 429, "Too many pages are open from this address.")
        return
    open_pages[who] += 1
    try:
        await live.stream(scope, receive, send)
    finally:
        open_pages[who] -= 1
        if not open_pages[who]:
            del open_pages[who]


async def with_whole_body(scope: Any, receive: Any, send: Any) -> None:
    """Take in the body before Django sees the request, so that a slow sender holds no thread."""
    with SpooledTemporaryFile(CHUNK) as body:
        message: dict[str, Any] = {"more_body": True}
        while message.get("more_body"):
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body.write(message.get("body", b""))
            if body.tell() > MAX_BODY:
                await refuse(send, 413, f"That is too large. A file can be at most {MAX_BYTES // 2**20} MB.")
                return
        size = body.tell()
        body.seek(0)

        async def replay() -> dict[str, Any]:
            return {"type": "http.request", "body": body.read(CHUNK), "more_body": body.tell() < size}

        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        await in_turn(scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}, replay, send)


async def in_turn(scope: Any, receive: Any, send: Any) -> None:
    """The answer is sent after the turn, so that a slow reader keeps nobody waiting."""
    answer: asyncio.Queue[Any] = asyncio.Queue()
    async with turn_to_write(scope["path"]) if scope["method"] == "POST" else turn_to_read:
        await django_application(scope, receive, answer.put)
    while not answer.empty():
        await send(answer.get_nowait())


async def refuse(send: Any, status: int, message: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain")]})
    await send({"type": "http.response.body", "body": message.encode()})
