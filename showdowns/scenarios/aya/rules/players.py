"""Two scripted players, for measuring how hard a den is."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from showdowns.engine.board.geometry import BOARD
from showdowns.engine.dice import Dice
from showdowns.scenarios.aya.rules.antelope import Patrol, Shift, patrol_risk, risk, shifts, start
from showdowns.scenarios.aya.rules.den import Den
from showdowns.scenarios.aya.rules.state import MOVEMENT, SPEAR_RANGE, Challenge, Gear, Phase
from showdowns.scenarios.aya.rules.turn import EndTurn, Lantern, MoveAya, Spear, Sword
from showdowns.scenarios.play import Command, apply

Plan = list[Command[Challenge]]
Player = Callable[[Challenge], Plan]

LONGEST_GAME = 60  # rounds; a player who is still hiding by then has not won

# What the careful player would give to avoid each thing, in steps of progress.
BEING_SEEN, BEING_CAUGHT = 20, 200
DASH, LANTERN, SPEAR, SWORD = 9, 9, 7, 3


def straight(challenge: Challenge) -> Plan:
    """Take the shortest way there and back, with no thought for the Antelope, and Dash when that wins."""
    move, after = min(_moves(challenge), key=lambda option: option[1].steps_to_go, default=([], challenge))
    return move + _winning_dash(after)


def careful(challenge: Challenge) -> Plan:
    """Weigh progress against the chances that the page shows, one turn ahead, and spend gear only when in danger."""
    options = [(_danger(after) + after.steps_to_go, plan, after) for plan, after in _moves(challenge)]
    options = sorted(options, key=lambda option: option[0]) or [(0, [], challenge)]
    in_danger = _danger(options[0][2])
    for _, move, after in (options[0], min(options, key=lambda option: option[2].steps_to_go)):
        if dash := _winning_dash(after):
            return move + dash
        if in_danger:
            options += [
                (_danger(end) + end.steps_to_go + DASH, move + dash, end) for dash, end in _moves(after, dash=True)
            ]
    boldest = sorted(options, key=lambda option: option[2].steps_to_go)[:3]
    for _, move, after in [options[0], *boldest]:
        spent = DASH if after.survival < challenge.survival else 0
        if _danger(after):
            options += [
                (_danger(end) + end.steps_to_go + spent + price, [*move, trick], end)
                for price, trick, end in _tricks(after)
            ]
    return min(options, key=lambda option: option[0])[1]


def play_out(den: Den, player: Player, seed: int) -> Challenge:
    """One whole game, through the same commands as a page sends."""
    dice, (challenge, _) = Dice(seed), start(den)
    while not challenge.over and challenge.round <= LONGEST_GAME:
        plan: Plan
        if challenge.phase is Phase.PATROL:
            plan = [Patrol(dice.roll())]
        elif challenge.rolled:
            plan = [Shift(min(shifts(challenge.rolled), key=lambda location: patrol_risk(challenge, location)))]
        else:
            plan = [*player(challenge), EndTurn()]
        for command in plan:
            if not challenge.over:
                challenge, _ = apply(challenge, command)
    return challenge


def wins(den: Den, player: Player, games: int) -> int:
    """How many of the games with seeds 0, 1, 2 ... the player wins."""
    plans: dict[Challenge, Plan] = {}

    def remembering(challenge: Challenge) -> Plan:
        position = replace(challenge, round=0)  # the same position comes up in many games
        if position not in plans:
            plans[position] = player(position)
        return plans[position]

    return sum(play_out(den, remembering, seed).phase is Phase.WON for seed in range(games))


def _moves(challenge: Challenge, *, dash: bool = False) -> Iterator[tuple[Plan, Challenge]]:
    if not challenge.over and (challenge.survival or not dash):
        for space in challenge.destinations():
            yield [MoveAya(space, dash)], apply(challenge, MoveAya(space, dash))[0]


def _winning_dash(challenge: Challenge) -> Plan:
    dashes = _moves(challenge, dash=True) if challenge.steps_to_go <= MOVEMENT else ()
    return next((dash for dash, end in dashes if end.phase is Phase.WON), [])


def _tricks(challenge: Challenge) -> Iterator[tuple[int, Command[Challenge], Challenge]]:
    tricks: list[tuple[int, Command[Challenge]]] = []
    if challenge.lantern is Gear.READY:
        tricks.append((LANTERN, Lantern()))
    if challenge.can_activate and not challenge.remembers and not challenge.in_view:
        if challenge.sword is Gear.READY:
            tricks.append((SWORD, Sword()))
        if challenge.spear is Gear.READY:
            tricks += [(SPEAR, Spear(space)) for space in BOARD if space.distance(challenge.aya) == SPEAR_RANGE]
    return ((price, trick, apply(challenge, trick)[0]) for price, trick in tricks)


def _danger(challenge: Challenge) -> float:
    if challenge.phase is Phase.WON:
        return 0
    seen, caught = risk(challenge, challenge.aya)
    return BEING_SEEN * float(seen) + BEING_CAUGHT * float(caught)
