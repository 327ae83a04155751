"""An action: one locked transaction, one new revision, one entry in history."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, singledispatch
from typing import Any

from django.apps import apps
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from campaigns.ledger import live
from campaigns.ledger.errors import Conflict, Objection, OutsideAction
from campaigns.ledger.models import Entry, Ledger, Subject, new_token
from campaigns.ledger.recording import Change, NullRecorder, Recorder, recording


@dataclass
class Action:
    ledger: Ledger
    user: Any
    recorder: Recorder
    anyway: bool = False
    year: int | None = None
    title: str = ""
    lines: list[str] = field(default_factory=list)
    dice: list[dict[str, Any]] = field(default_factory=list)
    overruled: list[str] = field(default_factory=list)
    toggles: list[int] = field(default_factory=list)
    entry: Entry | None = None
    steps: int = 0  # a game counts its work here, so that it can refuse what would never end

    @property
    def author_name(self) -> str:
        return self.user.get_username() if self.user else "Lantern Ledger"

    @property
    def sentence(self) -> str:
        return ": ".join(filter(None, [self.title, *self.lines[:1]])) or "A correction."


# Sent with the `subject` when a command has done its work, while its action is still open.
command_done = Signal()


@singledispatch
def keeping_in_step(subject: Subject) -> AbstractContextManager[None]:
    """Surrounds an undo that leaves later play standing. A game registers how it works out what follows from that."""
    return nullcontext()


_action: ContextVar[Action] = ContextVar("action")


@contextmanager
def action(
    ledger_id: int, user: Any, *, key: str = "", anyway: bool = False, undoable: bool = True
) -> Iterator[Action]:
    """Lock the ledger and record all that the block changes. Load rows inside the block, after the lock.

    A block that changes nothing and tells nothing leaves no entry.
    """
    recorder = Recorder() if undoable else NullRecorder()
    with transaction.atomic(), recording(recorder):
        act = Action(Ledger.objects.select_for_update().get(pk=ledger_id), user, recorder, anyway)
        token = _action.set(act)
        try:
            yield act
        finally:
            _action.reset(token)
        changes = recorder.changes() if undoable else None
        if changes != [] or act.lines:
            act.entry = _write_entry(act, changes, key)


def _write_entry(act: Action, changes: list[Change] | None, key: str) -> Entry:
    ledger = act.ledger
    ledger.revision += 1
    ledger.changed = timezone.now()
    ledger.versions |= {table._meta.label_lower: secrets.token_urlsafe(6) for table in act.recorder.tables}
    ledger.save(update_fields=["revision", "changed", "versions"])
    transaction.on_commit(lambda: live.feed.announce(ledger.pk, ledger.revision))
    return Entry.objects.create(
        ledger=ledger,
        revision=ledger.revision,
        key=key or new_token(),
        author=act.user,
        author_name=act.author_name,
        year=act.year,
        sentence=act.sentence,
        details=act.lines[1:],
        dice=act.dice,
        house_ruling=" ".join(act.overruled),
        changes=changes,
        shape=shape_of(changes) if changes else "",
        toggles=act.toggles,
    )


def shape_of(changes: list[Change]) -> str:
    """A digest of the changed tables' columns. When an upgrade alters them, the changes no longer fit."""
    return _shape(frozenset(change["model"] for change in changes))


@lru_cache(maxsize=1024)  # a rewind asks for each of its entries
def _shape(labels: frozenset[str]) -> str:
    tables = [(name, sorted(column.attname for column in apps.get_model(name)._meta.fields)) for name in sorted(labels)]
    return hashlib.blake2b(repr(tables).encode(), digest_size=8).hexdigest()


def open_action() -> Action | None:
    return _action.get(None)


def current() -> Action:
    if act := open_action():
        return act
    raise OutsideAction("No action is open.")


def tell(line: str) -> None:
    """Say what happened. The first line is the entry's sentence, and the rest are its details."""
    current().lines.append(line)


@contextmanager
def untold() -> Iterator[None]:
    """For a change that has been told already, in other words."""
    said = len(lines := current().lines)
    yield
    del lines[said:]


def note_die(purpose: str, face: int, *, typed: bool, sides: int = 10) -> None:
    current().dice.append({"for": purpose, "sides": sides, "face": face, "typed": typed})


def object_to(rule: str) -> None:
    """Refuse in the name of a rule. If the table said "do it anyway", mark a house ruling and carry on."""
    act = current()
    if not act.anyway:
        raise Objection(rule)
    if rule not in act.overruled:
        act.overruled.append(rule)


def check_unchanged(now: object, *, seen: object, wanted: object) -> None:
    """Protect an absolute value from overwriting an edit that the player never saw. No `seen`, no check."""
    if seen is not None and str(now) not in {str(seen), str(wanted)}:
        raise Conflict(now)
