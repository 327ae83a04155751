from typing import Any

from django.http import HttpRequest


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Names match in any letter case, so attempts on "Ada" and "ada" count together."""
    return str((credentials or request.POST).get("username", "")).casefold().replace("\0", "")[:150]
