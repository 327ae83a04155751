"""Times the showdown engine: `python -m benchmarks.engine`, from the project's root.

A seeded random player fights 40 showdowns, and each command that the engine accepts is timed once, with all that
follows from it (often a whole monster turn). Sight is timed on every tenth position of those fights.
"""

import platform
from collections import defaultdict
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from time import perf_counter

from showdowns.engine.board import sight
from showdowns.engine.errors import Illegal
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from tests.engine.random_play import random_command, random_table

TARGETS = {"any command": 1.0, "sight, whole board": 5.0}  # milliseconds, at the median


def measure() -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    for seed in range(40):
        table, random = random_table(seed), Random(seed)
        setup, state = table.setup, table.state
        for turn in range(300):
            if state.outcome:
                break
            command = random_command(random, setup, state)
            with suppress(Illegal):
                began = perf_counter()
                state, _ = apply(setup, state, command)
                took = (perf_counter() - began) * 1000
                times["any command"].append(took)
                if command.kind in ("answer", "end_turn", "play", "strike", "walk"):
                    times[f"  {command.kind}"].append(took)
            if turn % 10 == 0:
                sight._field_of_view.cache_clear()
                began = perf_counter()
                Scene(setup, state).field_of_view()
                times["sight, whole board"].append((perf_counter() - began) * 1000)
    return times


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}; milliseconds")
    print(f"{'':22}{'count':>7}{'median':>9}{'p95':>9}{'target':>9}")
    for name, times in sorted(
        measure().items(), key=lambda row: (row[0].startswith("sight"), row[0][0] == " ", row[0])
    ):
        print(f"{name:22}{len(times):7}{median(times):9.3f}{quantiles(times, n=20)[-1]:9.3f}{TARGETS.get(name, ''):>9}")


if __name__ == "__main__":
    main()
