"""A phone, and the pages and actions that are timed with it."""

import gzip
import html
import json
import re
import secrets
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlencode

from tests.hosting.long_campaign import LIVING_PARTY

# Each page, with the copy of the campaign that it is opened in.
PAGES = {
    "Front page": ("fighting", ""),
    "Front page, nominating": ("nominating", ""),
    "Front page, at Develop": ("at home", ""),
    "Front page, a hunt event": ("hunting", ""),
    "Timeline": ("fighting", "timeline/"),
    "Roster": ("fighting", "survivors/"),
    "Settlement sheet": ("fighting", "sheet/"),
    "Survivor's sheet": ("fighting", "survivors/s0/"),
    "Storage": ("fighting", "storage/"),
    "Develop": ("at home", "develop/"),
    "Departure": ("at home", "departure/"),
    "Crafting": ("at home", "crafting/"),
    "Board, on a phone": ("fighting", "showdowns/1/?as=s0"),
    "Board, the Table view": ("fighting", "showdowns/1/"),
    "Board, on the shared screen": ("fighting", "screen/"),
}
COPIES = list(dict.fromkeys(copy for copy, _ in PAGES.values()))


class Phone:
    """One kept-alive connection. It is as thin as can be, so that the client's own time does not pad the baseline."""

    def __init__(self, client, timeout=60):
        self.port = client.base_url.port
        self.connection = HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items()),
            "X-CSRFToken": client.cookies["csrftoken"],
            "Accept-Encoding": "gzip",
        }

    def ask(self, path, form=None):
        """The answer's text. `ms` and `size` then say how long it took, and how many bytes came."""
        headers, body = self.headers, None
        if form is not None:
            extra = {"Content-Type": "application/x-www-form-urlencoded", "Idempotency-Key": secrets.token_hex(16)}
            headers, body = headers | extra, urlencode(form, doseq=True).encode()
        began = perf_counter()
        self.connection.request("GET" if form is None else "POST", path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.ms, self.size = (perf_counter() - began) * 1000, len(content)
        text = (gzip.decompress(content) if response.getheader("Content-Encoding") else content).decode(
            errors="replace"
        )
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}: {text[:300]}")
        return text

    def do(self, pk, command, **form):
        return json.loads(self.ask(f"/groups/{pk}/do/{command}", form))


class Table:
    """A campaign with a fight on the board and a story event waiting for its die.

    With `others`, it has the rest of the `COPIES` too.
    """

    def __init__(self, phone, pk, *others):
        self.phone, self.pk, self.copies = phone, pk, dict(zip(COPIES, [pk, *others], strict=False))
        if others:
            self._set_up_others()
        self.do("showdown.start", monster="Dung Beetle Knight", level=1, party=LIVING_PARTY, on_board=1, anyway=1)
        self.do("showdown.place", piece="s0", column=11, row=5)
        self.do("showdown.end_turn")
        self.do("showdown.end_turn")
        self.do("story.play", event="Underground Sow", anyway=1)
        arguments = re.search('story.answer" data-args="([^"]+)"', self.open("Front page"))[1]
        self.run = json.loads(html.unescape(arguments))["run"]
        self.do("story.answer", run=self.run, picks="s8", anyway=1)

    def _set_up_others(self):
        do, copies = self.phone.do, self.copies
        do(copies["nominating"], "story.play", event="Underground Sow", anyway=1)
        do(copies["at home"], "settlement.count", field="endeavors", by=4)
        for pk in (copies["at home"], copies["hunting"]):
            do(pk, "hunt.choose", monster="White Lion", level=2, anyway=1)
            for survivor in LIVING_PARTY:
                do(pk, "party.tick", survivor=survivor, value="true", anyway=1)
        do(copies["hunting"], "phase.depart", anyway=1)
        do(copies["hunting"], "story.play", event="Golden Light", anyway=1)

    def do(self, command, **form):
        return self.phone.do(self.pk, command, **form)

    def address(self, page):
        copy, path = PAGES[page]
        return f"/settlements/{self.copies[copy]}/{path}"

    def open(self, page):
        return self.phone.ask(self.address(page))

    def tap(self):
        return self.do("storage.change", card="Monster Bone", by=1)

    def one_round(self):
        """Ask for each thing once, between bare requests, and leave the campaign as it was. Yields names and times."""
        phone = self.phone
        for pk in self.copies.values():  # as in play, the pages follow a change
            tap = phone.do(pk, "survivor.count", survivor="s2", field="insanity", by=1)
            phone.do(pk, "history.undo", revision=tap["undo"])
        for page in PAGES:
            phone.ask(f"/bare/{self.pk}/read/")
            yield "Bare read", phone.ms
            self.open(page)
            yield page, phone.ms
        actions = {
            "Counter tap": self.tap,
            "Story answer": lambda: self.do("story.answer", run=self.run, face=8),
            "Board move": lambda: self.do("showdown.walk", survivor="s0", column=12, row=4),
        }
        for name, act in actions.items():
            phone.ask(f"/bare/{self.pk}/write/", {})
            yield "Bare write", phone.ms
            revision = act()["undo"]
            yield name, phone.ms
            self.do("history.undo", revision=revision)
            yield "Undo", phone.ms
