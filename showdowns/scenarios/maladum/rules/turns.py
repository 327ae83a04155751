"""Commands for rounds, turns and what a character does in one."""

from dataclasses import dataclass, replace
from typing import TypeVar

from campaigns.language.words import counted
from showdowns.engine.board.geometry import Space
from showdowns.engine.errors import Illegal
from showdowns.scenarios.maladum.rules.grid import adjacent, in_range, routes, squares_between
from showdowns.scenarios.maladum.rules.resolution import (
    MOST_HITS,
    EncounterCommand,
    attack,
    check_free,
    first,
    halted,
    reactions,
    strike,
)
from showdowns.scenarios.maladum.rules.state import (
    Encounter,
    EnteredPit,
    Figure,
    FreeAttack,
    Item,
    Keyword,
    Phase,
    Side,
    SprungTrap,
    Trap,
    Walk,
)
from showdowns.scenarios.play import Say, check_range, find, swapped, without

Question = TypeVar("Question", FreeAttack, SprungTrap, EnteredPit)


@dataclass(frozen=True)
class NextRound(EncounterCommand):
    """Begin the encounter, or leave the Assessment Phase."""

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        _check_nothing_waits(encounter)
        if encounter.phase is Phase.SETUP and {figure.side for figure in encounter.figures} != set(Side):
            raise Illegal("Place at least one adventurer and one beast.")
        if encounter.phase not in (Phase.SETUP, Phase.ASSESSMENT):
            self.forbid("The round ends when everyone has had a turn.")
            encounter = _assess(encounter, say)
        say(f"Round {encounter.round + 1} begins.")
        fresh = replace(encounter, round=encounter.round + 1, active=None, acted=(), reacted=(), worn_down=())
        return _next_phase_if_done(replace(fresh, phase=Phase.ADVENTURERS), say)


@dataclass(frozen=True)
class StartTurn(EncounterCommand):
    figure: int

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = _ready(encounter, self.figure)
        if encounter.active is not None:
            raise Illegal(f"End {encounter.figure(encounter.active).name}’s turn first.")
        if figure.id in encounter.acted:
            self.forbid(f"{figure.name} has had a turn this round.")
        elif figure not in encounter.yet_to_act:
            self.forbid(f"It is not the {figure.side}’ phase.")
        say(f"{figure.name}’s turn begins.")
        encounter = replace(encounter, active=figure.id, acted=(*encounter.acted, figure.id), reacted=())
        encounter = replace(encounter, actions_taken=0, move_left=0)
        if figure.has(Keyword.MALACYTIC_CONDUIT):
            encounter = replace(encounter, blue_pegs=encounter.blue_pegs + 1)
            say(f"Malacytic Conduit: a blue peg brings the Dread to {encounter.dread}.")
        return first(encounter, *reactions(encounter, figure))


@dataclass(frozen=True)
class EndTurn(EncounterCommand):
    def act(self, encounter: Encounter, say: Say) -> Encounter:
        _check_nothing_waits(encounter)
        if encounter.active is not None:
            say(f"{encounter.figure(encounter.active).name}’s turn ends.")
        elif encounter.yet_to_act or encounter.phase in (Phase.SETUP, Phase.ASSESSMENT):
            raise Illegal("Nobody is taking a turn.")
        return _next_phase_if_done(replace(encounter, active=None, reacted=()), say)


@dataclass(frozen=True)
class Action(EncounterCommand):
    """Something that a character does in its own turn."""

    figure: int

    def actor(self, encounter: Encounter) -> Figure:
        figure = _ready(encounter, self.figure)
        if encounter.active != figure.id:
            self.forbid(f"It is not {figure.name}’s turn.")
        return figure

    def spend(self, encounter: Encounter, figure: Figure) -> Encounter:
        """Use one of the turn's actions. What the table allows out of turn is nobody's."""
        if encounter.active != figure.id:
            return encounter
        allowed = figure.character.actions
        if allowed is not None and encounter.actions_taken >= allowed:
            self.forbid(f"{figure.name} has taken its {counted(allowed, 'action')} this turn.")
        return replace(encounter, actions_taken=encounter.actions_taken + 1, move_left=0)


@dataclass(frozen=True)
class OtherAction(Action):
    """An action of the base game that the app does not play."""

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = self.actor(encounter)
        say(f"{figure.name} takes another kind of action.")
        return self.spend(encounter, figure)


@dataclass(frozen=True)
class MoveFigure(Action):
    logged_as = "Move"

    to: Space
    forced: bool = False  # pushed or dragged by a rule: at any time, any distance, with no attack of opportunity

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = _ready(encounter, self.figure) if self.forced else self.actor(encounter)
        check_free(encounter, self.to)
        if figure.has(Keyword.IMMOBILE):
            self.forbid(f"{figure.name} is Immobile: it cannot Move or be moved unless a rule says so.")
        path = None if self.forced else routes(encounter, figure, figure.character.move).get(self.to)
        if path is None:
            anywhere = encounter.grid.width * encounter.grid.height
            # Nobody steers round a pit while being pushed.
            path = routes(replace(encounter, pits=()), figure, anywhere).get(self.to)
            if path is None:
                raise Illegal(f"{figure.name} has no way through to {self.to}.")
            if not self.forced:
                self.forbid(f"{figure.name} has Move {figure.character.move}, and {self.to} is {len(path)} away.")
        if self.forced:
            say(f"{figure.name} is forced to move.")
        elif encounter.active == figure.id:
            left = encounter.move_left
            if len(path) > left:
                encounter, left = self.spend(encounter, figure), left + figure.character.move
            encounter = replace(encounter, move_left=max(left - len(path), 0))
        return first(encounter, Walk(figure.id, path, provokes=not self.forced))


@dataclass(frozen=True)
class Attack(Action):
    defender: int
    hits: int
    prone: bool = False  # the attack would knock its target prone

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        attacker, defender = self.actor(encounter), _ready(encounter, self.defender)
        if attacker == defender:
            raise Illegal(f"{attacker.name} needs someone else to attack.")
        if attacker.side is defender.side:
            self.forbid(f"{defender.name} is not an enemy.")
        if attacker.out_of_harpoons and not adjacent(attacker.at, defender.at):
            self.forbid(f"{attacker.name} has no harpoons left.")
        elif not in_range(encounter, attacker, defender.at):
            self.forbid(f"{defender.name} is out of {attacker.name}’s range of {attacker.reach}, or behind a wall.")
        return attack(self.spend(encounter, attacker), attacker, defender, self.hits, say, prone=self.prone)


@dataclass(frozen=True)
class SetTrap(Action):
    item: int
    at: Space

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = self.actor(encounter)
        item = find(figure.items, self.item, "item")
        if not item.trap:
            raise Illegal(f"{item.name} is not a trap.")
        if figure.side is not Side.ADVENTURERS:
            self.forbid("Only an adventurer can set a trap.")
        check_free(encounter, self.at)
        if not adjacent(figure.at, self.at):
            self.forbid("A trap is set in an adjacent square.")
        say(f"{figure.name} sets {item.name} on {self.at}.")
        encounter = self.spend(encounter, figure).with_figure(replace(figure, items=without(figure.items, item)))
        return replace(encounter, traps=(*encounter.traps, Trap(item, self.at, figure.side)))


@dataclass(frozen=True)
class PickUpTrap(Action):
    trap: int

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure, trap = self.actor(encounter), find(encounter.traps, self.trap, "trap")
        assert figure.at
        if figure.side is not Side.ADVENTURERS:
            self.forbid("Only an adventurer can pick a trap up.")
        if squares_between(figure.at, trap.at) > 1:
            self.forbid(f"{figure.name} must be on or next to the trap.")
        say(f"{figure.name} picks up {trap.item.name}.")
        encounter = self.spend(encounter, figure).with_figure(replace(figure, items=(*figure.items, trap.item)))
        return replace(encounter, traps=without(encounter.traps, trap))


@dataclass(frozen=True)
class Withdraw(Action):
    """A Bloodwyrm withdraws into its tunnel, and leaves a Small Pit where it stood."""

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        figure = _ready(encounter, self.figure)
        assert figure.at
        if not figure.character.bloodwyrm:
            self.forbid(f"{figure.name} is not a Bloodwyrm.")
        say(f"{figure.name} withdraws into its tunnel, leaving a Small Pit on {figure.at}.")
        pits = tuple(dict.fromkeys((*encounter.pits, figure.at)))
        return replace(encounter.with_figure(replace(figure, at=None, prone=False)), pits=pits)


@dataclass(frozen=True)
class ResolveAttack(EncounterCommand):
    """The hits rolled for the Reactive attack or attack of opportunity that is waiting."""

    hits: int
    prone: bool = False

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        encounter, free = _answered(encounter, FreeAttack)
        check_range("Hits", self.hits, 0, MOST_HITS)
        attacker, defender, hits = encounter.figure(free.attacker), encounter.figure(free.figure), self.hits
        if not free.opportunity:
            say(f"Reactive: {attacker.name} makes a free attack on {defender.name}.")
            encounter = replace(encounter, reacted=(*encounter.reacted, attacker.id))
        else:
            say(f"{attacker.name} makes an attack of opportunity on {defender.name}.")
            if hits and defender.character.flies:
                say(f"{defender.name} flies, and ignores the first hit.")
                hits -= 1
        return attack(encounter, attacker, defender, hits, say, prone=self.prone)


@dataclass(frozen=True)
class WaiveAttack(EncounterCommand):
    def act(self, encounter: Encounter, say: Say) -> Encounter:
        encounter, free = _answered(encounter, FreeAttack)
        if not free.opportunity:
            self.forbid("A Reactive character makes its attack at once: it is not a choice.")
            encounter = replace(encounter, reacted=(*encounter.reacted, free.attacker))
        say(f"{encounter.figure(free.attacker).name} makes no attack.")
        return encounter


@dataclass(frozen=True)
class ResolveTrap(EncounterCommand):
    hits: int
    skull: bool = False  # on the die rolled each time that a trap resolves
    prone: bool = False
    stops: bool = False  # the trap's effects end the move

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        encounter, sprung = _answered(encounter, SprungTrap)
        trap, victim = find(encounter.traps, sprung.trap, "trap"), encounter.figure(sprung.figure)
        encounter = strike(encounter, trap.item.name, victim, self.hits, victim.character.armour, say, prone=self.prone)
        if self.stops:
            say(f"{victim.name} stops on {victim.at}.")
            encounter = halted(encounter, victim.id)
        if self.skull:
            say(f"A skull: {trap.item.name} is discarded.")
            return replace(encounter, traps=without(encounter.traps, trap))
        say(f"{trap.item.name} is face down until the Assessment Phase.")
        flipped = replace(trap, item=replace(trap.item, face_down=True))
        return replace(encounter, traps=swapped(encounter.traps, flipped))


@dataclass(frozen=True)
class ResolvePit(EncounterCommand):
    """The players have applied the starter set's Pit rules, and say whether the move goes on."""

    stops: bool

    def act(self, encounter: Encounter, say: Say) -> Encounter:
        encounter, pit = _answered(encounter, EnteredPit)
        say(f"{encounter.figure(pit.figure).name} {'stops in' if self.stops else 'gets past'} the Small Pit.")
        return halted(encounter, pit.figure) if self.stops else encounter


def _answered(encounter: Encounter, kind: type[Question]) -> tuple[Encounter, Question]:
    if not encounter.pending or not isinstance(question := encounter.pending[0], kind):
        raise Illegal("That is no longer waiting to be resolved.")
    return replace(encounter, pending=encounter.pending[1:]), question


def _check_nothing_waits(encounter: Encounter) -> None:
    if encounter.winner:
        raise Illegal(f"The encounter is over: the {encounter.winner} won.")
    if encounter.pending:
        raise Illegal("Resolve the interruption first.")


def _ready(encounter: Encounter, id: int) -> Figure:
    _check_nothing_waits(encounter)
    if encounter.phase is Phase.SETUP:
        raise Illegal("The encounter has not begun.")
    figure = encounter.figure(id)
    if not figure.in_play:
        raise Illegal(f"{figure.name} {'has withdrawn' if figure.health else 'is defeated'}.")
    return figure


def _next_phase_if_done(encounter: Encounter, say: Say) -> Encounter:
    if encounter.phase is Phase.ADVENTURERS and not encounter.yet_to_act:
        say("The beasts’ phase begins.")
        encounter = replace(encounter, phase=Phase.BEASTS)
    if encounter.phase is Phase.BEASTS and not encounter.yet_to_act:
        return _assess(encounter, say)
    return encounter


def _assess(encounter: Encounter, say: Say) -> Encounter:
    def face_up(item: Item) -> Item:
        if item.face_down:
            say(f"{item.name} is face up again.")
        return replace(item, face_down=False)

    say("The Assessment Phase begins.")
    return replace(
        encounter,
        phase=Phase.ASSESSMENT,
        traps=tuple(replace(trap, item=face_up(trap.item)) for trap in encounter.traps),
        figures=tuple(replace(figure, items=tuple(map(face_up, figure.items))) for figure in encounter.figures),
    )
