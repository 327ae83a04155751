import errno
import sqlite3
import sys

from django.db import Error, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Settlement

POSTGRESQL_DISK_FULL = "53100"  # by its code, so that a server on SQLite need not load psycopg


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "welcome.html")
    context = {"settlements": Settlement.seen_by(request.user), "deleted": Settlement.deleted_for(request.user)}
    return render(request, "home.html", context)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")


def trouble(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """Say why a request failed, as JSON to commands and the API and otherwise as a page. It needs no database."""
    if request.path.startswith("/api/") or "/do/" in request.path:
        return JsonResponse({"message": message}, status=status)
    return HttpResponse(render_to_string("trouble.html", {"title": title, "message": message}), status=status)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if _is_full_disk(error):
        message = "The server’s disk is full, so that was not saved. All before it is safe. Tell whoever hosts it."
        return trouble(request, 507, "The disk is full", message)
    if isinstance(error, OperationalError | InterfaceError):
        response = trouble(request, 503, "Back in a moment", "The database does not answer. Try again in a moment.")
        response["Retry-After"] = "2"
        return response
    return defaults.server_error(request)


def _is_full_disk(error: BaseException | None) -> bool:
    match error:
        case None:
            return False
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return True
        case _ if getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL:
            return True
        case sqlite3.Error(sqlite_errorcode=sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR_SHMSIZE):
            return True
    return _is_full_disk(error.__cause__ or error.__context__)
