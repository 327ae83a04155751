"""Requests wait for their turn on the event loop, where waiting holds no thread.

So however many taps wait for one lock in the database, threads are left for pages and for other groups. And however
many pages wait to be drawn, a tap does not queue behind them.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from django.urls import reverse

FOR_PAGES, FOR_WRITES, FOR_SLOW_FORMS = 2, 4, 2
THREADS = FOR_PAGES + FOR_WRITES + FOR_SLOW_FORMS
PAGES_AT_ONCE = 4  # they share one interpreter, so more would only take more memory and slow the taps

_GROUP = re.compile(r"/(?:groups|api/v1/settlements)/([0-9]+)/")
_SLOW_FORMS = (reverse("import"), reverse("password_reset"))  # one reads a large file, and one waits for a mail server

_writes, _slow_forms = asyncio.Semaphore(FOR_WRITES), asyncio.Semaphore(FOR_SLOW_FORMS)
turn_to_read = asyncio.Semaphore(PAGES_AT_ONCE)
_groups: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def turn_to_write(path: str) -> AsyncIterator[None]:
    if group := _GROUP.match(path):  # its commands would take turns at its ledger anyway
        async with _groups.setdefault(group[1], asyncio.Lock()), _writes:
            yield
    else:
        async with _slow_forms if path in _SLOW_FORMS else _writes:
            yield
