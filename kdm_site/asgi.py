import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kdm_site.settings")
django_application = get_asgi_application()

from campaigns.ledger import live  # noqa: E402  (it needs the models, which the line above loads)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http" and scope["path"].startswith(live.PREFIX):
        await live.stream(scope, receive, send)
    else:
        await django_application(scope, receive, send)
