import os
from collections.abc import Mapping
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kdm_site.settings")
django_application = get_asgi_application()

from campaigns.ledger import live  # noqa: E402  (it needs the models, which the line above loads)


async def application(scope: Mapping[str, Any], receive: live.Receive, send: live.Send) -> None:
    if scope["type"] == "http" and scope["path"].startswith(live.PREFIX):
        await live.stream(scope, receive, send)
    else:
        await django_application(dict(scope), receive, send)
