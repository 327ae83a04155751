"""Aya's challenge, for practice or in a settlement."""

from functools import partial
from typing import Literal

from campaigns.commands.values import Face
from campaigns.ledger.actions import object_to
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Subject
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe
from campaigns.models import Settlement
from campaigns.rules import dice
from showdowns.models import DenMap, Game, Rulebook, Scenario
from showdowns.models.moves import refereed
from showdowns.models.scenarios import codec
from showdowns.scenarios.aya import campaign as aya
from showdowns.scenarios.aya.rules import Challenge, antelope, turn
from showdowns.scenarios.aya.rules.den import OUR_DEN
from showdowns.scenarios.aya.rules.state import Phase
from showdowns.scenarios.commands import expose
from showdowns.scenarios.play import Command

Correctable = Literal[
    "phase", "facing", "survival", "remembers", "has_necklace", "can_move", "can_activate", "sword", "spear", "lantern"
]


def play(subject: Subject, move: Command[Challenge], seen: int | None = None) -> None:
    game = Game.under_way(subject, Rulebook.AYA)
    had_won = game.state.phase is Phase.WON
    game.play(move, seen)
    if isinstance(subject, Settlement) and had_won != (game.state.phase is Phase.WON):
        (aya.call_off if had_won else aya.invite)(subject)


@command("aya.start")
def start(subject: Subject, den: Maybe[Id] = None) -> None:
    """Enter our den, or the map with this id."""
    if isinstance(subject, Scenario) and subject.rulebook != Rulebook.AYA:
        raise Refused(f"This table is for {subject.get_rulebook_display()}.")
    chosen = None if den is None else DenMap.objects.filter(pk=den).first()
    if den is not None and chosen is None:
        raise Refused("That map has been removed. Choose another.")
    if isinstance(subject, Settlement):
        aya.admit(subject)
    if (last := Game.of(subject, Rulebook.AYA).last()) and not last.state.over:
        object_to("Aya is still in the den. Starting again gives up that try.")
    Game.begin(Rulebook.AYA, *antelope.start(chosen.den if chosen else OUR_DEN), year=subject.history_year)


@command("aya.patrol", answers=Game)
def patrol(subject: Subject, face: Maybe[Face] = None, seen: Maybe[Id] = None) -> None:
    """Give the d10 for the Antelope's Patrol, or let the app roll it."""
    play(subject, antelope.Patrol(dice.d10("the Patrol", face)), seen)


@command("aya.correct")
def correct(subject: Subject, what: Correctable, value: Line) -> None:
    """Set one thing by hand."""
    play(subject, refereed(lambda anyway: codec(turn.Correct).load({what: value})))


offer = partial(expose, play)
offer("aya.shift", antelope.Shift, "Choose where the sword sends the Antelope.")
offer("aya.move", turn.MoveAya, "Move Aya, or Dash.")
offer("aya.sword", turn.Sword, "Reflect light off the sword, to shift the next Patrol roll.")
offer("aya.spear", turn.Spear, "Hurl the spear, to lure the Antelope.")
offer("aya.lantern", turn.Lantern, "Put out the lantern, to hide.")
offer("aya.end_turn", turn.EndTurn, "End Aya's turn. The Antelope plays its own as far as it can without a die.")
offer("aya.place", turn.PlaceAya, "Place Aya by hand.")
offer("aya.place_antelope", turn.PlaceAntelope, "Place the Antelope by hand.")
