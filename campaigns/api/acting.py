"""The API's acting half: one route for each registered command, so it can do all that the pages can."""

import inspect
from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from ninja import Path, Router
from ninja.params import functions as param_functions

from campaigns.api import schemas
from campaigns.api.reading import answers, entry_of
from campaigns.ledger.access import open_subject
from campaigns.ledger.registry import COMMANDS, Command, perform
from campaigns.ledger.values import Id
from campaigns.models import Settlement

_ANYWAY = param_functions.Query(False, description="Overrule the rules' objection, as a house ruling.")
_KEY = param_functions.Header(
    "", alias="Idempotency-Key", pattern=r"^[!-~]{0,64}$", description="A request that repeats it acts once."
)


def _view(command: Command) -> Callable[..., Any]:
    schema: Any = command.schema
    is_optional = not any(field.is_required() for field in schema.model_fields.values())
    body = param_functions.Body(None if is_optional else ...)

    def view(request: Any, id: Path[Id], arguments: schema = body, anyway: bool = _ANYWAY, key: str = _KEY) -> Any:
        open_subject(request, Settlement, id)
        if request.auth.read_only:
            raise PermissionDenied("This token may only read.")
        given = arguments.model_dump(exclude_unset=True) if arguments else {}
        outcome = perform(request.user, id, command.name, given, key=key, anyway=anyway)
        return {"revision": outcome.revision, "entry": outcome.entry and entry_of(outcome.entry)}

    return view


def command_router() -> Router:
    """Call it once every app is ready, since any of them may register commands."""
    router = Router()
    for name, command in sorted(COMMANDS.items()):
        if issubclass(Settlement, command.subject_type):
            summary, _, more = (inspect.getdoc(command.function) or name).partition("\n\n")
            router.post(
                f"/settlements/{{id}}/commands/{name}",
                response=answers(schemas.Done),
                operation_id=name,
                url_name=name,
                summary=summary.partition(". ")[0].rstrip("."),
                description=f"{summary} {more} Needs the role {command.role}.",
                tags=[name.partition(".")[0]],
            )(_view(command))
    return router
