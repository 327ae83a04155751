"""Fights each printed monster at each level: `python -m benchmarks.monsters [FIGHTS] [MONSTER]`, from the root.

The party and its player are those of `tests/showdowns/printed.py`. Every fight must keep its cards and end each
of its rounds, and every fifth is replayed from its log.
"""

import os
import sys
from statistics import median
from tempfile import TemporaryDirectory

import django


def report(fights: int, only: str) -> None:
    from kdm_site.startup import prepare
    from showdowns.engine.play import replay
    from tests.showdowns.printed import build_all, fight

    prepare()
    print(f"{'':34}{'won':>5}{'rounds':>8}{'deaths':>8}")
    for (monster, level), built in build_all().items():
        if only not in monster:
            continue
        ends = []
        for seed in range(fights):
            setup, log, state = fight(built, seed)
            if not state.outcome:
                print(f"{monster}, {level}: fight {seed} is undecided in round {state.round}")
            assert seed % 5 or replay(setup, log) == state, f"{monster}, {level}: fight {seed} replays differently"
            ends.append(state)
        won = sum(state.outcome == "victory" for state in ends) / fights
        deaths = sum(each.dead for state in ends for each in state.survivors) / fights
        print(f"{f'{monster}, {level}':34}{won:5.0%}{median(end.round for end in ends):8.0f}{deaths:8.1f}", flush=True)


def main(fights: str = "100", only: str = "") -> None:
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"DJANGO_SETTINGS_MODULE": "kdm_site.settings", "DATA_DIR": folder}
        django.setup()
        report(int(fights), only)


if __name__ == "__main__":
    main(*sys.argv[1:])
