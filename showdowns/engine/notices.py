"""Reminders and offers stand in sight until their moment has passed, and hold nothing up."""

from typing import Literal

from showdowns.engine.fight import Fight
from showdowns.engine.pending import Pending
from showdowns.engine.state import Notice

# After these moments play goes on for a while before the player looks. An action has no moment.
_FOR_THE_TURN = ("", "set_up", "arrival", "monster_turn", "survivors_turn", "act_start", "act_end", "gained", "died")


def post(
    fight: Fight, key: str, name: str, text: str, moment: str, *pending: Pending, compulsory: bool = False
) -> None:
    """The same reminder stands only once. Each offer is another chance."""
    state = fight.state
    if not pending and any((each.survivor, each.name, each.text) == (key, name, text) for each in state.notices):
        return
    lasts: Literal["deed", "turn"] = "turn" if moment in _FOR_THE_TURN else "deed"
    notice = Notice(state.noticed + 1, key, name, text, lasts, pending, compulsory)
    fight.change(notices=(*state.notices, notice), noticed=notice.number)


def remind(fight: Fight, key: str, name: str, text: str, moment: str = "") -> None:
    post(fight, key, name, text, moment)
    fight.say(f"{fight.survivor(key).name}’s {name}: {text}")


def next_deed(fight: Fight) -> None:
    if fight.state.notices:
        fight.change(notices=tuple(notice for notice in fight.state.notices if notice.lasts == "turn"))


def next_turn(fight: Fight) -> list[Pending]:
    """Clears them all, and returns what must still be played."""
    owed = [step for notice in fight.state.notices if notice.compulsory for step in notice.pending]
    fight.change(notices=())
    return owed
