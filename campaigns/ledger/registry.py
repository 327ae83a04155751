"""Commands: the named changes that pages and the API can ask for.

A command is a function whose first parameter is the subject. Its other parameters say what it accepts:

    @command("storage.change")
    def change_stock(settlement: Settlement, card: Name, by: Number) -> None: ...

It may return the address of the page to show next.

A command that answers a question names the model that asks it, as `answers=StoryRun`. An undo hands a question's number
out again, so such a command is refused if it comes from a page that was drawn before the undo.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_origin, get_type_hints

from django.core.exceptions import PermissionDenied
from django.http import Http404, QueryDict
from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from campaigns.ledger.access import membership
from campaigns.ledger.actions import action, command_done
from campaigns.ledger.errors import BadArgument, Refused
from campaigns.ledger.models import Entry, Member, Role, Subject
from campaigns.ledger.recording import Recorded
from campaigns.ledger.values import explain

F = TypeVar("F", bound=Callable[..., str | None])


@dataclass(frozen=True)
class Command:
    name: str
    role: Role
    function: Callable[..., str | None]
    answers: type[Recorded] | None = None

    @cached_property
    def subject_type(self) -> type[Subject]:
        subject_type: type[Subject] = next(iter(get_type_hints(self.function).values()))
        return subject_type

    @cached_property
    def schema(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            each.name: (hints[each.name], ... if each.default is each.empty else each.default) for each in parameters
        }
        title = self.name.replace(".", "_").title().replace("_", "")
        return create_model(title, __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)

    def read_form(self, form: QueryDict) -> dict[str, Any]:
        """A form's fields as arguments: repeated fields fill a list, and `cost.bone` fills a dict."""
        arguments: dict[str, Any] = {}
        for name, values in form.lists():
            name, _, item = name.partition(".")
            if (parameter := self.schema.model_fields.get(name)) is None:
                continue
            shape = get_origin(parameter.annotation)
            given = [value for value in values if value != ""]
            if shape is dict:
                arguments[name] = arguments.get(name, {}) | ({item: given[-1]} if given else {})
            else:
                arguments[name] = given if shape in (list, tuple) else values[-1]
        return arguments

    def parse(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        try:
            return dict(self.schema.model_validate(arguments))
        except ValidationError as error:
            raise BadArgument(explain(error)) from None


@dataclass(frozen=True)
class Outcome:
    revision: int
    entry: Entry | None  # None when there was nothing to change
    next_page: str | None = None


COMMANDS: dict[str, Command] = {}


def command(name: str, role: Role = Role.PLAYER, *, answers: type[Recorded] | None = None) -> Callable[[F], F]:
    def register(function: F) -> F:
        COMMANDS[name] = Command(name, role, function, answers)
        return function

    return register


def perform(
    user: Any,
    ledger_id: int,
    name: str,
    arguments: Mapping[str, Any],
    *,
    key: str = "",
    anyway: bool = False,
    shown: int | None = None,
) -> Outcome:
    """Run a command for a member, as one action. A repeated key gives the first outcome and acts no more.

    `shown` is the revision of the page that the player acted on.
    """
    if name not in COMMANDS:
        raise Http404
    wanted = COMMANDS[name]
    member = _admit(user, ledger_id, wanted.role)  # before the lock, so that no stranger can hold it
    values = wanted.parse(arguments)
    with action(ledger_id, user, key=key, anyway=anyway) as act:
        if act.ledger.revision != member.ledger.revision:
            member = _admit(user, ledger_id, wanted.role)  # the action that came first may have removed them
        if key and (earlier := Entry.objects.filter(ledger_id=ledger_id, key=key)).exists():
            return Outcome(act.ledger.revision, earlier.get())
        if wanted.answers and shown is not None and shown < act.ledger.revision:
            _check_same_question(ledger_id, wanted.answers, shown)
        subject = act.ledger.load_subject()
        if not isinstance(subject, wanted.subject_type):
            raise Http404
        subject.member = member
        next_page = wanted.function(subject, **values)
        command_done.send(type(subject), subject=subject)
        act.year = subject.history_year
    return Outcome(act.ledger.revision, act.entry, next_page)


def _check_same_question(ledger_id: int, asker: type[Recorded], shown: int) -> None:
    """A question's number tells it from the others only until its game is taken back, or a new one begins."""
    later = Entry.objects.filter(ledger_id=ledger_id, revision__gt=shown)
    for is_undo, changes in later.values_list("toggles", "changes"):
        for change in changes or ():
            if change["model"] == asker._meta.label_lower and (is_undo or change["before"] is None):
                raise Refused("The question changed before this answer arrived. Look at it again.")


def _admit(user: Any, ledger_id: int, role: Role) -> Member:
    member = membership(user, ledger_id)
    if not member.is_at_least(role):
        raise PermissionDenied("Only an owner can do that." if member.can_play else "Viewers cannot change anything.")
    return member
