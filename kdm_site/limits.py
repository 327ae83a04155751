"""How much one address may ask for. Each worker counts for itself, in memory, so that counting costs no query."""

import ipaddress
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse

from campaigns.ledger.errors import Refused
from kdm_site.views import trouble

MINUTE, HOUR = 60, 3600


@lru_cache(maxsize=4096)
def visitor(address: str) -> str | None:
    """Whom a request counts against: an IPv4 address or an IPv6 network. The server's own machine is not counted."""
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return address
    if ip.version == 6:
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback:
        return None
    return str(ip if ip.version == 4 else ipaddress.ip_network((int(ip), 64), strict=False))


class Allowance:
    """So many requests in each window of time. The setting of the given name says how many."""

    def __init__(self, setting: str, seconds: int, what: str) -> None:
        self.setting, self.seconds, self.what = setting, seconds, what
        self.used: Counter[str] = Counter()
        self.ends = 0.0
        self.lock = threading.Lock()

    def spend(self, who: str) -> int:
        """Count a request, and return the seconds to wait if it was one too many."""
        with self.lock:
            now = time.monotonic()
            if now >= self.ends:
                self.used.clear()
                self.ends = now + self.seconds
            self.used[who] += 1
            return int(self.ends - now) + 1 if 0 < getattr(settings, self.setting) < self.used[who] else 0


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.requests = Allowance("REQUESTS_PER_MINUTE", MINUTE, "requests")
        sign_ups = Allowance("SIGN_UPS_PER_HOUR", HOUR, "sign-ups")
        passwords = Allowance("SIGN_INS_PER_HOUR", HOUR, "passwords")
        # Forms that cost much or can annoy others, by the name of their route.
        self.forms = {
            **dict.fromkeys(["sign_up", "join"], sign_ups),
            **dict.fromkeys(["login", "password_change", "email", "close_account"], passwords),
            "password_reset": Allowance("RESETS_PER_HOUR", HOUR, "password resets"),
            "import": Allowance("IMPORTS_PER_HOUR", HOUR, "imports"),
        }

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.spend(request, self.requests) or self.check_size(request) or self.get_response(request)

    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        route = request.resolver_match.url_name if request.resolver_match else None
        return self.spend(request, self.forms[route]) if request.method == "POST" and route in self.forms else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """A limit met outside any command, such as on the settlements of one account."""
        return trouble(request, 409, "That was not done", str(error)) if isinstance(error, Refused) else None

    def spend(self, request: HttpRequest, allowance: Allowance) -> HttpResponse | None:
        who = visitor(request.META.get("REMOTE_ADDR", ""))
        if not who or not (wait := allowance.spend(who)):
            return None
        when = f"{wait} seconds" if wait <= 2 * MINUTE else f"{wait // MINUTE + 1} minutes"
        message = f"Too many {allowance.what} have come from your address. Try again in {when}."
        response = trouble(request, 429, "Not so fast", message)
        response["Retry-After"] = wait
        return response

    def check_size(self, request: HttpRequest) -> HttpResponse | None:
        try:
            if request.method == "POST":
                _ = request.POST if request.content_type == "multipart/form-data" else (request.body, request.POST)
        except (RequestDataTooBig, TooManyFieldsSent):
            message = "That is too much to send at once: a form holds at most 2.5 MB and 1,000 fields."
            return trouble(request, 413, "Too large", message)
        return None
