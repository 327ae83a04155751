"""Times the site over HTTP on SQLite and on PostgreSQL: `python -m benchmarks.web`, from the project's root, on Linux.

It starts servers and a PostgreSQL of its own on loopback, and prints the tables of docs/performance.md.
"""

import argparse
import asyncio
import platform
import re
import resource
import signal
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep
from urllib.parse import urljoin

import psycopg

from benchmarks import crowd, slow_phone
from benchmarks.neighbours import Giant, Neighbour
from benchmarks.table import COPIES, PAGES, Phone, Table
from tests.hosting.long_campaign import long_campaign
from tests.postgres import Postgres
from tests.server import Server

ACTIONS = {"Counter tap": 2.5, "Story answer": 5, "Board move": 5, "Undo": 5}
PARTS = ["pages", "phone", "crowd", "files", "neighbours"]
WARM_UP = 3
NUMBER = re.compile(r"\d+(?:\.\d+)?")


def p95(times):
    return quantiles(times, n=20)[-1]


def judged(value, target, unit, digits=0):
    """A cell of the table, in bold if it misses its target."""
    text = f"{value:.{digits}f} {unit}".strip()
    return text if value <= target else f"**{text}**"


def pages_and_actions(usual, large, rounds):
    times = {usual: defaultdict(list), large: defaultdict(list)}
    for number in range(WARM_UP + rounds):
        for table, taken in times.items():
            for name, ms in table.one_round():
                taken[name] += [ms] * (number >= WARM_UP)
    medians = {name: median(each) for name, each in times[usual].items()}
    for bare, targets in (("Bare read", dict.fromkeys(PAGES, 5)), ("Bare write", ACTIONS)):
        yield bare, "", f"{medians[bare]:.1f} ms"
        for name, target in targets.items():
            yield (
                name,
                f"{target} ×",
                f"{medians[name]:.0f} ms, {judged(medians[name] / medians[bare], target, '×', 1)}",
            )
    growth, worst = max((median(times[large][name]) / medians[name], name) for name in [*PAGES, *ACTIONS])
    print(f"The size counts most for: {worst}", file=sys.stderr)
    yield "Ten times the size: the worst of these", "1.5 ×", judged(growth, 1.5, "×", 2)


def weights(table):
    def first_visit(page):
        """The page, and all that it, its stylesheets and its scripts refer to."""
        waiting, sizes = [table.address(page)], {}
        while waiting:
            if (address := waiting.pop()) not in sizes:
                text, sizes[address] = table.phone.ask(address), table.phone.size
                links = re.findall(r'"(/static/[^"#]+)', text) + re.findall(r'from "(\./[^"]+)"', text)
                waiting += [urljoin(address, link) for link in links]
        return sum(sizes.values()), sizes[table.address(page)]

    visits, updates = zip(*map(first_visit, PAGES), strict=True)
    yield "First visit, heaviest page", "120 KB", judged(max(visits) / 1000, 120, "KB")
    yield "Live update, heaviest page", "15 KB", judged(max(updates) / 1000, 15, "KB", 1)


def files(server, client):
    def seconds(work, thing):
        began = perf_counter()
        work(thing)
        return perf_counter() - began

    def megabytes(work, thing):
        client.get("/bare/memory/")
        work(thing)
        return int(client.get("/bare/memory/").text) / 1e6

    def load(file):
        loaded.append(server.import_campaign(file, client.username))

    def export(pk):
        client.get(f"/settlements/{pk}/files/campaign.json").raise_for_status()

    loaded = []
    for name, work, things in (("import", load, [long_campaign(), long_campaign(10)]), ("export", export, loaded)):
        # The sizes take turns, since a machine's speed drifts. Memory is traced apart, since that is slow.
        turns = [[seconds(work, thing) for thing in things[:2]] for _ in range(3)]
        times, peaks = map(median, zip(*turns, strict=True)), [megabytes(work, thing) for thing in things[:2]]
        for what, unit, (small, big) in (("time", "s", times), ("memory", "MB", peaks)):
            cell = f"{small:.2f} to {big:.2f} {unit}, {judged(big / small, 12, '×', 1)}"
            yield f"Ten times the size: {name} {what}", "12 ×", cell


def four_phones(server, client, pk):
    _, shown = asyncio.run(crowd.play(client, [pk], [pk], taps=100, per_second=4))
    yield (
        "Tap to new content on four clients, p95",
        "300 / 200 ms",
        judged(p95(shown), 200 if server.postgres else 300, "ms"),
    )


def in_a_browser(client, phone, pk):
    counter, pad = slow_phone.counter_and_die_pad(client, phone, pk)
    yield "On a slow phone: a counter’s new value", "50 ms", judged(counter, 50, "ms")
    yield "On a slow phone: the next die pad", "500 ms", judged(pad, 500, "ms")


def thousand_pages(server, client, seconds):
    playing = [Table(Phone(client), server.import_campaign(long_campaign(), client.username)).pk for _ in range(5)]
    founded = [client.post("/settlements/new/", data={"edition": "1.5"}) for _ in range(245)]
    idle = [int(each.headers["Location"].split("/")[-2]) for each in founded]
    server.restart()  # so that its memory is that of serving, not of the imports
    held = {}

    def look():
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        held["memory"] = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
        if server.postgres:
            with psycopg.connect(server.postgres) as connection:
                counting = (
                    "SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND backend_type = 'client backend'"
                )
                [held["connections"]] = connection.execute(counting, [server.database]).fetchone()

    answered, _ = asyncio.run(
        crowd.play(client, idle + playing, playing, taps=5 * seconds, per_second=5, meanwhile=look)
    )
    yield "1,000 open pages: peak memory", "150 MB", judged(held["memory"], 150, "MB")
    yield "1,000 open pages: connections", "15", judged(held["connections"], 15, "") if server.postgres else ""
    yield "1,000 open pages: action p95, with no error", "250 ms", judged(p95(answered), 250, "ms")


def neighbours(server):
    def slow_end(times):
        """A tap that waits is followed by few others, so with few the slowest stands for the p95."""
        return p95(times) if len(times) >= 20 else max(times)

    other, giant = Neighbour(server), Giant(server)
    with other.playing() as idle:
        sleep(10)
    yield "Another group, idle: p95 of a tap, and of a page", "", f"{p95(idle.taps):.0f} ms, {p95(idle.pages):.0f} ms"
    for name, work in giant.work().items():
        with other.playing() as during:
            began = perf_counter()
            work()
            seconds = perf_counter() - began
        tap = slow_end(during.taps) / p95(idle.taps)
        taps = judged(tap, 10, "×", 1) if server.postgres else f"{tap:.1f} ×"
        longest = f"longest {max(during.taps) / 1000:.1f} s"
        cell = f"{seconds:.1f} s: taps {taps}, {longest}; pages {slow_end(during.pages):.0f} ms"
        yield f"During {name}", "10 × on PostgreSQL", cell
    for name in ("payment", "roster"):
        action, undo = (median(giant.seconds[each]) for each in (name, f"undo of a {name}"))
        yield (
            f"The largest {name}, and its undo",
            "3 ×",
            f"{action:.2f} s, {undo:.2f} s, {judged(undo / action, 3, '×', 1)}",
        )


def copies(server, client, times):
    """A long history is slow to import, so only the first copy has all of it."""
    whole = long_campaign(times)
    files = [whole, *[whole | {"history": whole["history"][::10]}] * (len(COPIES) - 1)]
    return [server.import_campaign(file, client.username) for file in files]


def pages(server, client, tables, rounds):
    yield from pages_and_actions(*tables, rounds)
    yield from weights(tables[0])
    yield from four_phones(server, client, tables[0].pk)


def ranges(server, phone, runs, rows):
    """Each figure from its lowest to its highest in several runs, each in a new process. One miss makes it bold."""
    results = []
    for _ in range(runs):
        server.restart()
        phone.connection.close()  # it opens again by itself
        results.append(list(rows()))
    for alike in zip(*results, strict=True):
        name, target, _ = alike[0]
        cells = [cell for _, _, cell in alike]
        figures = [sorted(each, key=float) for each in zip(*map(NUMBER.findall, cells), strict=True)]
        spans = ["–".join(dict.fromkeys([each[0], each[-1]])) for each in figures]
        yield name, target, NUMBER.sub("{}", max(cells, key=lambda cell: cell.count("*"))).format(*spans)


def measure(postgres, options):
    settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings"}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), postgres=postgres, **settings) as server:
        client = server.sign_up()
        if "pages" in options.parts:
            phone = Phone(client)
            tables = [Table(phone, *copies(server, client, times)) for times in (1, 10)]
            yield from ranges(server, phone, options.runs, lambda: pages(server, client, tables, options.rounds))
        if "phone" in options.parts:
            phone, pk = Phone(client), server.import_campaign(long_campaign(), client.username)
            slow_phone.ask_for_dice(phone, pk)
            yield from ranges(server, phone, options.runs, lambda: in_a_browser(client, phone, pk))
        if "crowd" in options.parts:
            yield from thousand_pages(server, client, seconds=30)
        if "files" in options.parts:
            yield from files(server, client)
        if "neighbours" in options.parts:
            yield from neighbours(server)


def collected(rows):
    """A run takes minutes, so show each row as it comes."""
    done = []
    for name, target, figure in rows:
        print(f"{name}: {figure}", file=sys.stderr)
        done.append((name, target, figure))
    return done


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="How often a run times each page and action.")
    parser.add_argument("--runs", type=int, default=3, help="How often the parts `pages` and `phone` are run.")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="Measure only these.")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers stop with it
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    on_sqlite = collected(measure("", options))
    with Postgres() as postgres:
        on_postgres = collected(measure(postgres.url, options))
    print(f"\nPython {platform.python_version()} on {platform.machine()}. A figure in bold misses its target.\n")
    print("| Measure | Target | SQLite | PostgreSQL |\n|---|---|---|---|")
    for (name, target, first), (_, _, second) in zip(on_sqlite, on_postgres, strict=True):
        print(f"| {name} | {target} | {first} | {second} |")


if __name__ == "__main__":
    main()
