"""Puts the API together."""

from http import HTTPStatus
from typing import Any

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from ninja import NinjaAPI, Swagger
from ninja.errors import HttpError, ValidationError
from ninja.security import HttpBearer

from campaigns.api import acting, reading, schemas, views
from campaigns.api.models import Token
from campaigns.ledger.errors import BadArgument, Refused
from campaigns.ledger.values import explain_one
from campaigns.ledger.views import ways_out

PROBLEMS = (400, 401, 403, 404, 409, 422)


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if found := Token.presented(token):
            request.user = found.user
        return found


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> Any:
        description = super().get_openapi_schema(**options)
        _list_problems(description)
        acting.list_commands(description)
        return description


def _list_problems(description: dict[str, Any]) -> None:
    """Any route may give these. Declared as its `response`, each would cost a worker a model of its own."""
    description["components"]["schemas"]["Problem"] = schemas.Problem.model_json_schema()
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    problems = {code: {"description": HTTPStatus(code).phrase, "content": content} for code in PROBLEMS}
    for operations in description["paths"].values():
        for operation in operations.values():
            operation["responses"] |= problems


api = Api(
    title="Lantern Ledger",
    version="1",
    urls_namespace="api",
    description="Read and play your games. Make a token at [/tokens/](/tokens/), then press Authorize.",
    auth=PersonalToken(),
    docs=Swagger(settings={"validatorUrl": None, "docExpansion": "none", "defaultModelsExpandDepth": -1}),
    docs_decorator=csp_update({"style-src": [SELF, UNSAFE_INLINE]}),  # Swagger UI styles its own elements
)
api.add_router("", reading.router)
api.add_router("", acting.router)


def _problem(request: HttpRequest, error: Any) -> HttpResponse:
    match error:
        case BadArgument():
            return JsonResponse({"message": str(error)}, status=422)
        case Refused():
            return JsonResponse({"message": str(error)} | ways_out(error), status=409)
        case ValidationError():
            faults = [each | {"loc": each["loc"][1:]} for each in error.errors[:3]]
            return JsonResponse({"message": " ".join(map(explain_one, faults))}, status=422)
        case PermissionDenied():
            return JsonResponse({"message": str(error)}, status=403)
        case Http404():
            return JsonResponse({"message": "You have no settlement or scenario with that id."}, status=404)
        case HttpError(status_code=401):
            message = "Send a personal token, as “Authorization: Bearer …”."
            return JsonResponse({"message": message}, status=401, headers={"WWW-Authenticate": "Bearer"})
    return JsonResponse({"message": str(error)}, status=error.status_code)


for _kind in (Refused, ValidationError, PermissionDenied, Http404, HttpError):
    api.add_exception_handler(_kind, _problem)

urlpatterns = [
    path("api/v1/", api.urls),
    path("tokens/", views.tokens, name="tokens"),
    path("tokens/<int:token>/revoke/", views.revoke, name="revoke_token"),
]
