"""The API's acting half. One route performs any registered command, so it can do all that the pages can.

A route for each command would cost every worker 20 MB, so only the API's description lists them one by one.
"""

import inspect
from typing import Annotated, Any

from django.core.exceptions import PermissionDenied
from ninja import Path, Router
from ninja.errors import HttpError
from ninja.params import functions as sent_in
from pydantic.json_schema import models_json_schema

from campaigns.api import schemas
from campaigns.api.reading import answers, entry_of
from campaigns.ledger.access import open_subject
from campaigns.ledger.registry import COMMANDS, Command, perform
from campaigns.ledger.values import Id
from campaigns.models import Settlement

Arguments = Annotated[dict[str, Any] | None, sent_in.Body(None)]
Anyway = Annotated[bool, sent_in.Query(False, description="Overrule the rules' objection, as a house ruling.")]
Key = Annotated[
    str,
    sent_in.Header(
        "", alias="Idempotency-Key", pattern=r"^[!-~]{0,64}$", description="A request that repeats it acts once."
    ),
]

router = Router()


def _is_offered(command: Command) -> bool:
    return issubclass(Settlement, command.subject_type)


@router.post("/settlements/{id}/commands/{name}", response=answers(schemas.Done))
def act(request: Any, id: Path[Id], name: str, arguments: Arguments, anyway: Anyway, key: Key) -> Any:
    if name not in COMMANDS or not _is_offered(COMMANDS[name]):
        raise HttpError(404, "There is no command of that name. /api/v1/docs lists them.")
    open_subject(request, Settlement, id)
    if request.auth.read_only:
        raise PermissionDenied("This token may only read.")
    outcome = perform(request.user, id, name, arguments or {}, key=key, anyway=anyway)
    return {"revision": outcome.revision, "entry": outcome.entry and entry_of(outcome.entry)}


def list_commands(description: dict[str, Any]) -> None:
    """In an OpenAPI description, replace the one route with a path for each command."""
    paths = description["paths"]
    route = next(path for path in paths if path.endswith("/commands/{name}"))
    shared = paths.pop(route)["post"]
    shared["parameters"] = [each for each in shared["parameters"] if each["name"] != "name"]
    commands = [command for _, command in sorted(COMMANDS.items()) if _is_offered(command)]
    references, bodies = models_json_schema(
        [(command.schema, "validation") for command in commands], ref_template="#/components/schemas/{model}"
    )
    description["components"]["schemas"] |= bodies["$defs"]
    for command in commands:
        own = _operation(command, references[command.schema, "validation"])
        paths[route.replace("{name}", command.name)] = {"post": shared | own}


def _operation(command: Command, body: dict[str, Any]) -> dict[str, Any]:
    summary, _, more = (inspect.getdoc(command.function) or command.name).partition("\n\n")
    return {
        "operationId": command.name,
        "summary": summary.partition(". ")[0].rstrip("."),
        "description": " ".join(filter(None, (summary, more, f"Needs the role {command.role}."))),
        "tags": [command.name.partition(".")[0]],
        "requestBody": {
            "content": {"application/json": {"schema": body}},
            "required": any(field.is_required() for field in command.schema.model_fields.values()),
        },
    }
