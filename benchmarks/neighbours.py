"""One group does the largest things that are allowed, while another taps and opens a page."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import perf_counter
from types import SimpleNamespace

from benchmarks.table import Phone
from tests.hosting.long_campaign import long_campaign, survivor

PATIENCE = 600  # seconds; on SQLite a tap waits for a whole import
PAUSE = 0.05
MAX_BYTES, MAX_SURVIVORS = 20 * 2**20, 5000  # of an import
KINDS, COPIES = 100, 99  # the most that a cost can be typed with


class Neighbour:
    """The other group: one phone taps, and one opens the front page. A request that fails stops the run."""

    def __init__(self, server):
        self.client = server.sign_up()
        self.pk = server.import_campaign(long_campaign(), self.client.username)

    @contextmanager
    def playing(self):
        """Yields the milliseconds of each tap and each page, which are complete after the block."""
        done, times = threading.Event(), SimpleNamespace(taps=[], pages=[])

        def repeat(request, taken):
            phone = Phone(self.client, timeout=PATIENCE)
            while not (taken and done.wait(PAUSE)):
                request(phone)
                taken.append(phone.ms)

        with ThreadPoolExecutor() as threads:
            phones = [
                threads.submit(repeat, lambda phone: phone.do(self.pk, "storage.change", card="Skull"), times.taps),
                threads.submit(repeat, lambda phone: phone.ask(f"/settlements/{self.pk}/"), times.pages),
            ]
            try:
                yield times
            finally:
                done.set()
        for phone in phones:
            phone.result()


def largest_file():
    """As many survivors as can be imported, and as much history as then fits."""
    campaign = long_campaign(MAX_SURVIVORS // 100)
    history = campaign.pop("history")
    room = MAX_BYTES - len(json.dumps(campaign)) - 100
    return json.dumps(campaign | {"history": history[: room // (len(json.dumps(history[-1])) + 2)]})


class Giant:
    """The group that does the large things."""

    def __init__(self, server):
        self.client = server.sign_up()
        self.client.timeout = PATIENCE
        self.file = largest_file()
        self.seconds = {}
        page = self.client.post("/tokens/", data={"name": "Benchmark", "access": "play"}).text
        self.token = re.search(r'value="(ll_[^"]+)"', page)[1]
        cost = {f"Stone {number}": COPIES for number in range(KINDS)}
        mine = {"name": "Quarry", "locations": ["Bone Smith"], "storage": dict.fromkeys(cost, 9999)}
        mine["prices"] = [{"card": "Bone Axe", "amounts": cost}]
        self.pk = server.import_campaign(mine, self.client.username)

    def do(self, what, command, **arguments):
        """Returns the command's revision, and notes its time under `what`."""
        address = f"/api/v1/settlements/{self.pk}/commands/{command}"
        began = perf_counter()
        answer = self.client.post(address, json=arguments, headers={"Authorization": f"Bearer {self.token}"})
        self.seconds.setdefault(what, []).append(perf_counter() - began)
        return answer.raise_for_status().json()["revision"]

    def preview(self):
        page = self.client.post("/import/", files={"file": ("campaign.json", self.file)}).text
        self.ticket = re.search('name="ticket" value="([^"]+)"', page)[1]

    def keep(self):
        if not self.client.post("/import/", data={"ticket": self.ticket, "chosen": "0"}).is_redirect:
            raise RuntimeError("The largest file was not imported.")

    def pay(self):
        for _ in range(10):
            revision = self.do("payment", "develop.craft", card="Bone Axe")
            self.do("undo of a payment", "history.undo", revision=revision)

    def add_roster(self):
        sheets = [survivor(number) for number in range(MAX_SURVIVORS)]
        self.roster = self.do("roster", "survivor.import", survivors=sheets)

    def undo(self):
        undone = self.do("undo of a roster", "history.undo", revision=self.roster)
        self.do("redo", "history.undo", revision=undone)

    def rewind(self):
        self.do("rewind", "history.rewind", revision=2)

    def work(self):
        """Each large thing, in an order in which they can be done."""
        return {
            "the largest preview": self.preview,
            "the largest import": self.keep,
            "the largest payments": self.pay,
            "the largest roster": self.add_roster,
            "its undo and redo": self.undo,
            "a rewind of all that": self.rewind,
        }
