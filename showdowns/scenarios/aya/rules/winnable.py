"""Whether a den can be won at all: a search for one winning game, with the dice on Aya's side."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from showdowns.engine.board.geometry import BOARD
from showdowns.engine.errors import Illegal
from showdowns.scenarios.aya.rules.antelope import Patrol, start
from showdowns.scenarios.aya.rules.den import LOCATIONS, Den
from showdowns.scenarios.aya.rules.state import SPEAR_RANGE, Challenge, Gear, Phase
from showdowns.scenarios.aya.rules.turn import EndTurn, Lantern, MoveAya, Spear
from showdowns.scenarios.play import Command, apply

MOST_POSITIONS = 20_000  # for each search, which keeps the editor's answer within seconds


def check_den(den: Den) -> None:
    """Raises `Illegal`, with the cause, unless the map can be laid out and won."""
    if faults := list(den.faults()):
        raise Illegal(" ".join(faults[:5]))
    if den.objective not in den.steps(den.entrance):
        raise Illegal("This den cannot be won: terrain closes every way from the entrance to the necklace.")
    if winning_game(den) is None:
        raise Illegal(
            "This den cannot be won: even with the best rolls, no way was found to the necklace and back "
            "before the Antelope catches Aya. Give her more cover, or move its locations away."
        )


def winning_game(den: Den) -> list[Command[Challenge]] | None:
    """Commands that win from the start. The sword is never needed, since the search picks the rolls."""
    opening, _ = start(den)
    # Each piece of gear multiplies the positions, so first try without.
    return (
        _search(replace(opening, survival=0, lantern=Gear.SPENT, spear=Gear.SPENT))
        or _search(replace(opening, spear=Gear.SPENT))
        or _search(opening)
    )


def _search(opening: Challenge) -> list[Command[Challenge]] | None:
    order = count()
    queue: list[tuple[int, int, Challenge, list[Command[Challenge]]]] = [(0, next(order), opening, [])]
    tried = {opening}
    while queue and len(tried) < MOST_POSITIONS:
        _, _, challenge, game = heappop(queue)
        for command in _options(challenge):
            after = replace(apply(challenge, command)[0], round=1)
            if after.phase is Phase.WON:
                return [*game, command]
            if not after.over and after not in tried:
                tried.add(after)
                # Newest first among equals, so that a promising turn is played to its end.
                heappush(queue, (after.steps_to_go, -next(order), after, [*game, command]))
    return None


def _options(challenge: Challenge) -> Iterator[Command[Challenge]]:
    if challenge.phase is Phase.PATROL:
        yield from (Patrol(2 * location) for location in range(1, LOCATIONS + 1))
    if challenge.phase is not Phase.AYA:
        return
    destinations = challenge.destinations()
    if challenge.can_move and destinations:
        yield from (MoveAya(space) for space in destinations)
        return
    if not challenge.hidden and not challenge.spear_at and challenge.survival:
        yield from (MoveAya(space, dash=True) for space in destinations)
    if challenge.lantern is Gear.READY:
        yield Lantern()
    if challenge.spear is Gear.READY and challenge.can_activate and not (challenge.remembers or challenge.in_view):
        yield from (Spear(space) for space in BOARD if 1 <= space.distance(challenge.aya) <= SPEAR_RANGE)
    yield EndTurn()
