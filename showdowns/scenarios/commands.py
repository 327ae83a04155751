"""Commands that every stand-alone scenario has, and the bridge from a pure command to the ledger's."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Annotated, Any, get_args, get_type_hints

from pydantic import Field

from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Line, Maybe, Name
from showdowns.engine.board.geometry import Space
from showdowns.models import SavedProfile, Scenario
from showdowns.scenarios.damsel.rules.state import Point
from showdowns.scenarios.play import Command

# The games check their own, narrower ranges and name the rule.
Whole = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Inches = Annotated[float, Field(ge=-999, le=999)]

_ACCEPTED: dict[Any, Any] = {int: Whole, str: Line}
_COORDINATES: dict[Any, Any] = {Space: Whole, Point: Inches}


def expose(play: Callable[[Any, Any], None], name: str, pure: type[Command[Any]], summary: str) -> None:
    """Register a pure command under a name. Its fields are the parameters, and a place is `column` and `row`."""
    hints = get_type_hints(pure)
    accepted = {"subject": next(iter(get_type_hints(play).values()))}
    defaults, place = {}, ""
    for field in fields(pure):
        hint = hints[field.name]
        if hint in _COORDINATES:
            place = field.name
            accepted |= dict.fromkeys(("column", "row"), _COORDINATES[hint])
        elif field.name != "anyway":
            accepted[field.name] = _accepted(hint)
            if field.default is not MISSING:
                defaults[field.name] = field.default

    def function(subject: Any, **values: Any) -> None:
        if place:
            values[place] = hints[place](values.pop("column"), values.pop("row"))
        play(subject, pure(**values))

    parameter = inspect.Parameter
    signature = [parameter(key, parameter.KEYWORD_ONLY, default=defaults.get(key, parameter.empty)) for key in accepted]
    function.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    function.__annotations__, function.__doc__ = accepted, summary
    command(name)(function)


def _accepted(hint: Any) -> Any:
    if type(None) in get_args(hint):
        return Maybe[_accepted(get_args(hint)[0])]  # type: ignore[misc]
    return _ACCEPTED.get(hint, hint)


@command("scenario.rename")
def rename(scenario: Scenario, value: Name, seen: Maybe[Line] = None) -> None:
    """Change a scenario's name."""
    check_unchanged(scenario.name, seen=seen, wanted=value)
    scenario.change(name=value)
    tell(f"The scenario is now called {value}.")


@command("scenario.forget")
def forget(scenario: Scenario, name: Name) -> None:
    """Stop keeping one of your characters or unit types. Games that use it keep their copy."""
    deleted, _ = SavedProfile.objects.filter(user=scenario.member.user, rulebook=scenario.rulebook, name=name).delete()
    if not deleted:
        raise Refused(f"You have kept nothing called {name}.")
    tell(f"{scenario.member.user} no longer keeps {name}.")
