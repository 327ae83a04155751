"""A settlement's showdowns: starting one, playing a command in it, and calling it off."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Max

from campaigns.language.words import listed
from campaigns.ledger.actions import note_die, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, MonsterLevel, Settlement, Stage, Survivor
from campaigns.models.cards import title_of
from campaigns.rules import departure, hunt, party
from showdowns.bridge import setup
from showdowns.engine import commands, play
from showdowns.engine.start import start as first_state
from showdowns.engine.state import Happening, State
from showdowns.engine.words import Attribute
from showdowns.models import LoggedMove, Showdown
from showdowns.models.moves import refereed

LARGEST_PARTY = 12


def under_way(settlement: Settlement) -> Showdown:
    showdown = Showdown.under_way(settlement)
    if showdown is None:
        raise Refused("No showdown is under way. It may just have been finished.")
    showdown.settlement = settlement
    return showdown


def start(
    settlement: Settlement,
    monster: Card,
    level: MonsterLevel,
    fighters: Sequence[Survivor],
    *,
    on_board: bool,
    practice: bool = False,
    bonuses: bool = True,
) -> Showdown:
    """Sets up a fight. A party that is still at home departs first, unless this is practice."""
    set_up = setup.set_up_of(monster)
    practice = practice or set_up.practice
    if len(fighters) > LARGEST_PARTY:
        raise Refused(f"The board has room for at most {LARGEST_PARTY} survivors.")
    tell(f"{'Practice' if practice else 'Showdown'}: {title_of(monster, level.name)}.")
    _clear_the_board(settlement)
    if not practice:
        _depart(settlement, monster, level, fighters, bonuses=bonuses)
    quarry = None if practice else hunt.current(settlement)
    ambush = quarry.ambush if quarry else ""
    built = setup.build(settlement, level, set_up, fighters, on_board=on_board, ambush=ambush)
    state = refereed(lambda anyway: first_state(built))
    lines = [Happening(f"{listed(each.name for each in built.party)} face {monster}.", heading=True)]
    lines += [Happening(f"{each.name} draws the tactic {each.tactic}.") for each in state.survivors if each.tactic]
    for line in lines:
        tell(line.text)
    move = LoggedMove.first(play.STATE.dump(state), play.HAPPENINGS.dump(tuple(lines)), command=play.SETUP.dump(built))
    number = (settlement.showdowns.aggregate(last=Max("number"))["last"] or 0) + 1
    return Showdown.objects.create(
        settlement=settlement,
        number=number,
        year=settlement.year,
        monster=monster.name,
        level_name=level.name,
        practice=practice,
        special=bool(quarry and quarry.special),
        unconfirmed=set_up.unconfirmed,
        move=move,
    )


def _clear_the_board(settlement: Settlement) -> None:
    if earlier := Showdown.under_way(settlement):
        if not earlier.practice:
            raise Refused(f"A showdown is already under way: {earlier}. Finish it or call it off first.")
        object_to(f"A practice fight is under way: {earlier}. This would end it.")
        call_off(earlier)


def _depart(
    settlement: Settlement, monster: Card, level: MonsterLevel, fighters: Sequence[Survivor], *, bonuses: bool
) -> None:
    if not fighters:
        raise Refused("Choose who fights.")
    chosen = hunt.current(settlement)
    if not chosen or (chosen.monster_id, chosen.level_name) != (monster.pk, level.name):
        special = chosen.special if chosen else settlement.stage == Stage.SPECIAL_SHOWDOWN
        hunt.choose(settlement, monster, level, special=special)
    party.choose(settlement, fighters)
    if settlement.stage != Stage.HUNT and not hunt.under_way(settlement).special:
        if bonuses:
            departure.depart(settlement, fighters)
        else:
            departure.end_unguided(settlement)
        if fallen := [survivor for survivor in fighters if not survivor.alive]:
            raise Refused(f"{listed(fallen)} would die as the settlement phase ends, and cannot depart.")


def perform(settlement: Settlement, command: commands.Command) -> None:
    """The seed is drawn here and never leaves the server, so no player can foresee a shuffle."""
    showdown = under_way(settlement)
    seed = setup.new_seed()

    def attempt(anyway: bool) -> tuple[commands.Command, State, tuple[Happening, ...]]:
        seeded = replace(command, seed=seed, anyway=anyway)
        return seeded, *play.apply(showdown.setup, showdown.state, seeded)

    played, state, happenings = refereed(attempt)
    showdown.append(play.COMMAND.dump(played), play.HAPPENINGS.dump(happenings), play.STATE.dump(state))
    asked = showdown.state.question
    typed = len(command.faces) if isinstance(command, commands.Answer) and asked and asked.sides == 10 else 0
    for index, (happening, face) in enumerate((each, face) for each in happenings for face in each.dice):
        note_die(happening.text, face, typed=index < typed)


def follow_sheet(survivor: Survivor, attribute: str, by: int, **signal: Any) -> None:
    """A permanent gain or loss, as from a critical wound, counts for the rest of the fight."""
    showdown = Showdown.under_way(survivor.settlement)
    if showdown and not showdown.practice and any(each.key == survivor.key for each in showdown.state.living):
        perform(survivor.settlement, commands.ChangeForGood(survivor.key, Attribute(attribute), by))


def call_off(showdown: Showdown) -> None:
    showdown.change(finished=True)
    tell(f"Called off: {showdown}. Nothing of it reaches the campaign.")
