"""The log of a game that is played by a pure function: a showdown, or a scenario.

Each command appends a `LoggedMove` with what happened and the state that it left. The ledger records only the game's
pointer to its current move, so history stays small, undo runs newest first, and a fix to a rule cannot change an old
game.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from django.db import models

from campaigns.ledger.actions import current, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Ledger, new_token
from campaigns.ledger.recording import Recorded
from showdowns.engine.errors import AgainstTheRules, Illegal

T = TypeVar("T")
# A sentence, or a mapping with the sentence under "text" and whatever else the game keeps beside it.
Line = str | dict[str, Any]


class LoggedMove(models.Model):
    """Never changed or removed: a move that is undone stays, off the game's path, so that it can be redone."""

    ledger = models.ForeignKey(Ledger, models.CASCADE, related_name="+")
    game = models.CharField(max_length=32, help_text="The same for every move of one game.")
    number = models.PositiveIntegerField(help_text="0 is the set-up.")
    previous = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+", db_index=False)
    revision = models.PositiveIntegerField(null=True, help_text="Its entry in history, for undo. Null if imported.")
    author_name = models.CharField(max_length=150, blank=True)
    command = models.JSONField(null=True)
    happenings = models.JSONField(default=list)
    state = models.JSONField(null=True, help_text="Null for the earlier moves of an imported game.")

    class Meta:
        indexes = [models.Index(fields=["game", "number"])]

    @property
    def sentences(self) -> list[str]:
        return [line if isinstance(line, str) else line["text"] for line in self.happenings]

    @classmethod
    def first(cls, state: Any, happenings: Sequence[Line] = (), command: Any = None) -> "LoggedMove":
        """The set-up of a new game, in the open action."""
        act = current()
        return cls.objects.create(
            ledger=act.ledger,
            game=new_token(),
            number=0,
            author_name=act.author_name,
            command=command,
            happenings=list(happenings),
            state=state,
        )

    @classmethod
    def restore(cls, moves: Iterable[dict[str, Any]]) -> "LoggedMove":
        """Store a game from a file, given each move's author_name, command, happenings and state. Returns the last."""
        ledger, game = current().ledger, new_token()
        rows = LoggedMove.objects.bulk_create(
            LoggedMove(ledger=ledger, game=game, number=n, **move) for n, move in enumerate(moves)
        )
        for previous, row in pairwise(rows):
            row.previous = previous
        LoggedMove.objects.bulk_update(rows[1:], ["previous"], batch_size=300)
        return rows[-1]


class Played(Recorded):
    """A game with a move log. Create it with `move=LoggedMove.first(state)`; its state is always `move.state`."""

    move = models.ForeignKey(LoggedMove, models.CASCADE, related_name="+")

    class Meta(Recorded.Meta):
        abstract = True

    def append(self, command: Any, happenings: Sequence[Line], state: Any, *, told: bool = True) -> LoggedMove:
        """Log a command, all three as JSON, and tell history what happened unless it knows already."""
        last = self.move
        move = LoggedMove.objects.create(
            ledger_id=last.ledger_id,
            game=last.game,
            number=last.number + 1,
            previous=last,
            revision=current().ledger.revision + 1,
            author_name=current().author_name,
            command=command,
            happenings=list(happenings),
            state=state,
        )
        self.change(move=move)
        for sentence in move.sentences if told else ():
            tell(sentence)
        return move

    def moves(self, last: int | None = None) -> list[LoggedMove]:
        """The moves that led here, newest first, in one query. Commands and states are deferred."""
        head = self.move
        rows = LoggedMove.objects.filter(game=head.game, number__lte=head.number)
        if last is not None:
            rows = rows.filter(number__gt=head.number - last)
        by_pk: dict[int | None, LoggedMove] = {row.pk: row for row in rows.defer("command", "state")}
        path, move = [], by_pk.get(head.pk)
        while move:
            path.append(move)
            move = by_pk.get(move.previous_id)
        return path


def refereed(play: Callable[[bool], T]) -> T:
    """Run `play(anyway)` in an action, turning a game's refusals into the ledger's.

    What the rules forbid becomes an objection. If the table has said "do it anyway", history marks the house ruling
    and the command is played again with the rule set aside.
    """
    try:
        try:
            return play(False)
        except AgainstTheRules as rule:
            object_to(str(rule))
            return play(True)
    except Illegal as refusal:
        raise Refused(str(refusal)) from None
