"""The notes of the settlement and of its survivors.

An import drops nothing, so a note may hold more than a player could type. It must stay editable all the same.
"""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from campaigns.commands.values import Key, Storable
from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import BadArgument
from campaigns.ledger.registry import command
from campaigns.models import Settlement, Survivor

LONGEST = 20_000


def _as_in_a_box(text: str) -> str:
    """A browser turns every kind of line break into one."""
    return re.sub(r"\r\n?", "\n", text)


Note = Annotated[
    str,
    Storable,
    AfterValidator(_as_in_a_box),
    Field(description=f"At most {LONGEST} characters, unless it is longer already."),
]


def _write(owner: Settlement | Survivor, whose: str, value: str, seen: str | None) -> None:
    now = _as_in_a_box(owner.notes)
    if len(now) <= LONGEST < len(value):
        raise BadArgument(f"A note can be at most {LONGEST} characters long.")
    check_unchanged(now, seen=seen, wanted=value)
    if value != now:
        owner.change(notes=value)
        tell(f"{whose}’s notes are changed.")


@command("settlement.notes")
def of_settlement(settlement: Settlement, value: Note, seen: Note | None = None) -> None:
    """Replace the settlement's notes."""
    _write(settlement, "The settlement", value, seen)


@command("survivor.notes")
def of_survivor(settlement: Settlement, survivor: Key, value: Note, seen: Note | None = None) -> None:
    """Replace a survivor's notes."""
    found = settlement.roster[survivor]
    _write(found, str(found), value, seen)
