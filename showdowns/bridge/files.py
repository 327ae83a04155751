"""Showdowns in the campaign file: each one's set-up, log and present state.

A file is read by players, so it holds no seed and its face-down piles are sorted. They are shuffled again on import.
"""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, TypeAdapter

from campaigns.exchange.dumping import without_mail
from campaigns.ledger.errors import Refused
from campaigns.ledger.values import Name, Text
from campaigns.models import Settlement
from campaigns.models.settlement import Year
from campaigns.rules.dice import new_seed
from showdowns import version1
from showdowns.engine.checks import check
from showdowns.engine.dice import Dice
from showdowns.engine.errors import Illegal
from showdowns.engine.monster.decks import Deck
from showdowns.engine.play import SETUP, STATE
from showdowns.engine.state import State
from showdowns.models import LoggedMove, Showdown
from showdowns.models.showdown import read_setup

FACTS = ("year", "monster", "level_name", "practice", "special", "unconfirmed", "finished", "outcome")


class Line(BaseModel):
    text: Text
    dice: list[Annotated[int, Field(ge=1, le=10)]] = []
    heading: bool = False


class Logged(BaseModel):
    who: Annotated[Text, Field(max_length=150)] = ""
    happenings: list[Line]


class Saved(BaseModel):
    year: Year
    monster: Name
    level_name: Name
    practice: bool = False
    special: bool = False
    unconfirmed: bool = False
    finished: bool = True
    outcome: Literal["", "victory", "defeat"] = ""
    setup: JsonValue
    state: JsonValue
    log: Annotated[list[Logged], Field(min_length=1)]


_SECTION = TypeAdapter(dict[Literal["showdowns"], Annotated[list[Saved], Field(max_length=1000)]])


def dump(settlement: Settlement) -> list[dict[str, Any]]:
    return [
        {
            **{name: getattr(showdown, name) for name in FACTS},
            "setup": SETUP.dump(replace(showdown.setup, seed=0)),
            "state": STATE.dump(_with_face_down_piles(showdown.state, sorted)),
            "log": [
                {"who": without_mail(move.author_name), "happenings": move.happenings}
                for move in reversed(showdown.moves())
            ],
        }
        for showdown in settlement.showdowns.select_related("move")
    ]


def _with_face_down_piles(state: State, order: Any) -> State:
    def ordered(deck: Deck, *piles: str) -> Deck:
        return replace(deck, **{pile: tuple(order(getattr(deck, pile))) for pile in piles})

    return replace(
        state, ai=ordered(state.ai, "draw", "removed", "unused"), hit_locations=ordered(state.hit_locations, "draw")
    )


def load(settlement: Settlement, section: Any) -> None:
    showdowns = _SECTION.validate_python({"showdowns": section})["showdowns"]
    if sum(not saved.finished for saved in showdowns) > 1:
        raise Refused("This file has more than one unfinished showdown.")
    for number, saved in enumerate(showdowns, 1):
        try:
            move = _restore(saved)
        except Illegal as fault:
            raise Refused(f"Showdown {number} in this file is damaged. {fault}") from None
        Showdown.objects.create(settlement=settlement, number=number, move=move, **saved.model_dump(include=set(FACTS)))


def _upgraded(saved: Saved) -> tuple[Any, Any]:
    old: Any = saved.setup
    state: Any = saved.state
    if not version1.is_old(old):
        return old, state
    try:
        setup = version1.upgrade_setup(old, practice=saved.practice)
        return setup, version1.upgrade_state(state, old, setup)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Illegal("Its set-up or its state is not as version 1 wrote them.") from None


def _restore(saved: Saved) -> LoggedMove:
    written_setup, written_state = _upgraded(saved)
    setup, state = read_setup(written_setup), STATE.load(written_state)
    check(setup, state)
    if saved.practice != (setup.writes_sheets == "never"):
        setup = replace(setup, writes_sheets="never" if saved.practice else "at once")
    moves = [{"author_name": each.who, **each.model_dump(exclude={"who"})} for each in saved.log]
    moves[0]["command"] = SETUP.dump(setup)
    moves[-1]["state"] = STATE.dump(_with_face_down_piles(state, Dice(new_seed()).shuffled))
    return LoggedMove.restore(moves)
