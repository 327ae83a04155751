"""How often two scripted players win Aya's challenge in our den: `python -m benchmarks.den [--games N]`."""

import argparse

from showdowns.scenarios.aya.rules.den import OUR_DEN
from showdowns.scenarios.aya.rules.players import careful, straight, wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games for each player, with seeds 0, 1, 2 ...")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    for player in (careful, straight):
        won = wins(OUR_DEN, player, games)
        print(f"{player.__name__:8} wins {won} of {games} games ({won / games:.1%})")


if __name__ == "__main__":
    main()
