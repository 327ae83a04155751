from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaigns.ledger.models import Entry


class Refused(Exception):
    """The action does not happen. The message tells a player why."""


class BadArgument(Refused):
    """An argument is not of the kind or size that its command takes."""


class Objection(Refused):
    """The rules say no, but the table may do it anyway."""


class Conflict(Refused):
    """Someone changed a value after the player saw it."""

    def __init__(self, theirs: object) -> None:
        super().__init__(f"Someone changed this meanwhile to “{theirs}”. What you entered is not saved yet.")
        self.theirs = theirs


class Entangled(Refused):
    """An entry cannot be undone alone, because a later one builds on it."""

    def __init__(self, entry: "Entry", later: "Entry | None") -> None:
        cause = f"{later.author_name} has since done this: “{later.sentence}”" if later else "Later play builds on it."
        super().__init__(f"That cannot be undone on its own. {cause}")
        self.entry = entry


class OutsideAction(RuntimeError):
    """A programming error: recorded data was written with no action open."""
