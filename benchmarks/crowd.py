"""Open pages that behave as `live.js` does: hold a stream, and fetch themselves on each new revision."""

import asyncio
import re
from itertools import cycle
from time import perf_counter

import httpx


class OpenPage:
    def __init__(self, client, address, stream):
        self.client, self.address, self.stream = client, address, stream
        self.shown, self.changed = None, asyncio.Event()

    async def watch(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.client.base_url.port)
        writer.write(f"GET {self.stream} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        try:
            while line := await reader.readline():
                if line.startswith(b"data: "):
                    await self.catch_up(int(line[6:]))
            raise RuntimeError("The server closed a stream.")
        finally:
            writer.close()

    async def catch_up(self, revision):
        if revision < 0:
            raise RuntimeError("The server lost its database.")
        if self.shown is not None and revision > self.shown:
            page = (await self.client.get(self.address)).raise_for_status().text
            revision = int(re.search(r'data-revision="(\d+)"', page)[1])
        self.shown = max(revision, self.shown or 0)
        self.changed.set()

    async def shows(self, revision):
        while self.shown is None or self.shown < revision:
            self.changed.clear()
            await self.changed.wait()


async def play(signed_in, groups, playing, *, taps, per_second, meanwhile=lambda: None):
    """Open four pages for each group, and tap at a steady rate in the `playing` ones. Any error stops the run.

    Returns each tap's milliseconds until its answer, and until all four pages showed it.
    """
    session = {"base_url": signed_in.base_url, "cookies": signed_in.cookies, "headers": signed_in.headers}
    answered, shown = [], []
    async with httpx.AsyncClient(**session, trust_env=False, timeout=30) as client, asyncio.TaskGroup() as tasks:
        pages = {}
        for pk in groups:
            addresses = [f"/settlements/{pk}/{path}" for path in ("storage/", "", "survivors/s0/", "showdowns/1/")]
            stream = re.search('data-stream="([^"]+)"', (await client.get(addresses[0])).text)[1]
            pages[pk] = [OpenPage(client, address, stream) for address in addresses]
        everyone = [page for four in pages.values() for page in four]
        watchers = [tasks.create_task(page.watch()) for page in everyone]
        await asyncio.gather(*(page.shows(0) for page in everyone))

        async def tap(pk, delay):
            await asyncio.sleep(delay)
            began = perf_counter()
            response = await client.post(f"/groups/{pk}/do/storage.change", data={"card": "Monster Bone", "by": 1})
            answered.append((perf_counter() - began) * 1000)
            await asyncio.gather(*(page.shows(response.raise_for_status().json()["revision"]) for page in pages[pk]))
            shown.append((perf_counter() - began) * 1000)

        async with asyncio.timeout(taps / per_second + 60):
            await asyncio.gather(*(tap(pk, n / per_second) for n, pk in zip(range(taps), cycle(playing))))
        meanwhile()
        for watcher in watchers:
            watcher.cancel()
    return answered, shown
