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
from campaigns.api.reading import entry_of
from campaigns.ledger.access import open_subject
from campaigns.ledger.models import Subject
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

# The kinds of subject that take commands, by the first part of their routes.
_SUBJECTS: dict[str, type[Subject]] = {}


def offer_commands(router: Router, plural: str, kind: type[Subject]) -> None:
    _SUBJECTS[plural] = kind

    @router.post(f"/{plural}/{{id}}/commands/{{name}}", response=schemas.Done, operation_id=plural)
    def act(request: Any, id: Path[Id], name: str, arguments: Arguments, anyway: Anyway, key: Key) -> Any:
        if name not in COMMANDS or not issubclass(kind, COMMANDS[name].subject_type):
            raise HttpError(404, "There is no command of that name. /api/v1/docs lists them.")
        open_subject(request, kind, id)
        if request.auth.read_only:
            raise PermissionDenied("This token may only read.")
        outcome = perform(request.user, id, name, arguments or {}, key=key, anyway=anyway)
        return {"revision": outcome.revision, "entry": outcome.entry and entry_of(outcome.entry)}


router = Router()
offer_commands(router, "settlements", Settlement)


def list_commands(description: dict[str, Any]) -> None:
    """In an OpenAPI description, replace each subject's one route with a path for each command."""
    paths = description["paths"]
    references, bodies = models_json_schema(
        [(command.schema, "validation") for command in COMMANDS.values()], ref_template="#/components/schemas/{model}"
    )
    description["components"]["schemas"] |= bodies["$defs"]
    for plural, kind in _SUBJECTS.items():
        route = next(path for path in paths if path.endswith(f"/{plural}/{{id}}/commands/{{name}}"))
        shared = paths.pop(route)["post"]
        shared["parameters"] = [each for each in shared["parameters"] if each["name"] != "name"]
        for name, command in sorted(COMMANDS.items()):
            if issubclass(kind, command.subject_type):
                own = _operation(command, references[command.schema, "validation"])
                if kind is not Settlement:  # some commands serve both, and an operation's id must be unique
                    own["operationId"] = f"{plural}.{name}"
                paths[route.replace("{name}", name)] = {"post": shared | own}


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
