"""How the keywords resolve: attacks, and moves with everything that interrupts them."""

from dataclasses import replace

from campaigns.language.words import counted
from showdowns.engine.board.geometry import Space
from showdowns.engine.errors import Illegal
from showdowns.scenarios.maladum.rules.grid import adjacent, in_range, squares_between, straight_away
from showdowns.scenarios.maladum.rules.state import (
    Encounter,
    EnteredPit,
    Figure,
    FreeAttack,
    Keyword,
    Pending,
    SprungTrap,
    Walk,
)
from showdowns.scenarios.play import Command, Say, check_range

MOST_HITS = 99


class EncounterCommand(Command[Encounter]):
    """After any command, whatever needs no answer from the players carries on by itself."""

    def act(self, encounter: Encounter, say: Say, /) -> Encounter:
        raise NotImplementedError

    def play(self, before: Encounter, say: Say) -> Encounter:
        encounter = _carry_on(self.act(before, say), say)
        if encounter.winner and encounter.winner is not before.winner:
            say(f"The {encounter.winner} win the encounter.")
        return encounter


def first(encounter: Encounter, *pending: Pending) -> Encounter:
    """Put something ahead of all that is waiting: an interruption resolves before what it interrupted."""
    return replace(encounter, pending=(*pending, *encounter.pending))


def attack(
    encounter: Encounter, attacker: Figure, defender: Figure, hits: int, say: Say, *, prone: bool = False
) -> Encounter:
    melee = adjacent(attacker.at, defender.at)
    if not melee and attacker.harpoons:
        attacker = replace(attacker, harpoons=attacker.harpoons - 1)
        encounter = encounter.with_figure(attacker)
        say(f"{attacker.name} spends a harpoon and has {attacker.harpoons} left.")
    armour = encounter.armour_against(attacker, defender)
    if armour < defender.character.armour:
        say(f"Relentless: {defender.name}’s armour counts as {armour}.")
    if attacker.has(Keyword.RELENTLESS):
        encounter = replace(encounter, worn_down=(*encounter.worn_down, defender.id))
    encounter = strike(encounter, attacker.name, defender, hits, armour, say, prone=prone)
    still_engaged = any(adjacent(attacker.at, enemy.at) for enemy in encounter.enemies_of(attacker))
    if melee and still_engaged and attacker.has(Keyword.HIT_AND_RUN):
        return _hit_and_run(encounter, attacker, defender, say)
    return encounter


def strike(
    encounter: Encounter, source: str, defender: Figure, hits: int, armour: int, say: Say, *, prone: bool
) -> Encounter:
    """Each point of armour cancels a hit, and the rest cost health."""
    check_range("Hits", hits, 0, MOST_HITS)
    lost = min(max(hits - armour, 0), defender.health)
    defender = replace(defender, health=defender.health - lost)
    result = f"loses {lost} health" if lost else "is unhurt"
    say(f"{source} scores {counted(hits, 'hit')} against armour {armour}: {defender.name} {result}.")
    if not defender.health:
        say(f"{defender.name} is defeated.")
    elif prone and defender.character.flies:
        say(f"{defender.name} flies, and cannot be knocked prone.")
    elif prone:
        say(f"{defender.name} is knocked prone.")
        defender = replace(defender, prone=True)
    return encounter.with_figure(defender)


def reactions(encounter: Encounter, figure: Figure) -> list[FreeAttack]:
    """The Reactive enemies that have this character in range and have not reacted this turn."""
    return [
        FreeAttack(enemy.id, figure.id)
        for enemy in encounter.enemies_of(figure)
        if enemy.has(Keyword.REACTIVE) and enemy.id not in encounter.reacted and in_range(encounter, enemy, figure.at)
    ]


def check_free(encounter: Encounter, square: Space) -> None:
    if square not in encounter.grid:
        raise Illegal(f"{square} is off the grid.")
    if square in encounter.walls:
        raise Illegal(f"{square} is a wall.")
    if occupant := encounter.figure_at(square):
        raise Illegal(f"{occupant.name} is on {square}.")


def halted(encounter: Encounter, figure: int) -> Encounter:
    """Drop the rest of a character's move."""
    kept = (waiting for waiting in encounter.pending if not (isinstance(waiting, Walk) and waiting.figure == figure))
    return replace(encounter, pending=tuple(kept))


def _hit_and_run(encounter: Encounter, runner: Figure, defender: Figure, say: Say) -> Encounter:
    if runner.has(Keyword.IMMOBILE):
        say(f"{runner.name} is Immobile, so it cannot Hit and Run.")
    elif path := straight_away(encounter, runner, defender):
        say(f"Hit and Run: {runner.name} breaks away from {defender.name}.")
        return first(encounter, Walk(runner.id, path, provokes=False))
    else:
        say(f"{runner.name} has no space to Hit and Run.")
    return encounter


def _carry_on(encounter: Encounter, say: Say) -> Encounter:
    while encounter.pending:
        waiting, rest = encounter.pending[0], replace(encounter, pending=encounter.pending[1:])
        if not _still_applies(encounter, waiting):
            encounter = rest
        elif isinstance(waiting, Walk):
            encounter = _step(rest, waiting, say)
        else:
            break
    return encounter


def _still_applies(encounter: Encounter, waiting: Pending) -> bool:
    """An earlier answer or a correction by hand may have overtaken what is waiting."""
    figures = {figure.id: figure for figure in encounter.figures if figure.in_play}
    figure = figures.get(waiting.figure)
    if figure is None:
        return False
    match waiting:
        case FreeAttack():
            spent = not waiting.opportunity and waiting.attacker in encounter.reacted
            attacker = figures.get(waiting.attacker)
            return attacker is not None and not spent and in_range(encounter, attacker, figure.at)
        case SprungTrap():
            return any(trap.id == waiting.trap and not trap.item.face_down for trap in encounter.traps)
        case Walk():
            return adjacent(figure.at, waiting.path[0])
        case EnteredPit():
            return figure.at in encounter.pits


def _step(encounter: Encounter, walk: Walk, say: Say) -> Encounter:
    figure, square = encounter.figure(walk.figure), walk.path[0]
    if square in encounter.walls or encounter.figure_at(square):
        say(f"{figure.name} finds the way blocked, and stops on {figure.at}.")
        return encounter
    left_behind = [
        enemy.id
        for enemy in encounter.enemies_of(figure)
        if adjacent(enemy.at, figure.at) and not adjacent(enemy.at, square) and enemy.id not in walk.provoked
    ]
    if walk.provokes and left_behind:
        attacks = [FreeAttack(enemy, figure.id, opportunity=True) for enemy in left_behind]
        say(f"{figure.name} breaks away, and is open to an attack of opportunity.")
        return first(encounter, *attacks, replace(walk, provoked=(*walk.provoked, *left_behind)))

    figure = replace(figure, at=square)
    encounter = encounter.with_figure(figure)
    interruptions: list[Pending] = [EnteredPit(figure.id)] if square in encounter.pits else []
    interruptions += [
        SprungTrap(trap.id, figure.id)
        for trap in encounter.traps
        if trap.set_by is not figure.side and not trap.item.face_down and squares_between(trap.at, square) <= 1
    ]
    interruptions += reactions(encounter, figure)
    onward = [replace(walk, path=walk.path[1:])] if walk.path[1:] else []
    if interruptions or not onward:
        say(f"{figure.name} {'is interrupted on' if onward else 'moves to'} {square}.")
    return first(encounter, *interruptions, *onward)
