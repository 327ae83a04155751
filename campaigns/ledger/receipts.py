"""Plain forms that act once, however often a double tap or a reload sends them.

Commands have their keys in history. These forms make a ledger or stand outside any, so they leave a receipt instead.
"""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from campaigns.ledger.models import Receipt

KEPT_FOR = timedelta(days=7)


def once(request: HttpRequest, act: Callable[[], HttpResponse], repeated: str = "") -> HttpResponse:
    """Act on a form that holds `{% once %}`. Sent again unchanged, it leads to the same page and says `repeated`."""
    if "once" not in request.POST:
        return act()
    digest = hashlib.sha256(repr([request.user.pk, request.path, *request.POST.lists()]).encode()).hexdigest()
    with transaction.atomic():
        # A second request waits here for the first to commit.
        receipt, is_first = Receipt.objects.get_or_create(digest=digest)
        if is_first:
            response = act()
            receipt.led_to = response.get("Location", request.path)
            receipt.save()
            Receipt.objects.filter(when__lt=timezone.now() - KEPT_FOR).delete()
            return response
    if repeated:
        messages.info(request, repeated)
    return redirect(receipt.led_to)
