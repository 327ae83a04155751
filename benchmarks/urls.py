"""The site, plus the bare views that its speed is compared with."""

import tracemalloc

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse
from django.urls import include, path
from django.utils import timezone

from campaigns.ledger.models import Ledger


@login_required
def bare_read(request, pk):
    return HttpResponse(Ledger.objects.get(pk=pk).revision)


@login_required
@transaction.atomic
def bare_write(request, pk):
    ledger = Ledger.objects.select_for_update().get(pk=pk)
    ledger.changed = timezone.now()
    ledger.save(update_fields=["changed"])
    return HttpResponse(ledger.revision)


def memory(request):
    """The first call starts tracing. The second stops, and gives the most bytes that Python held meanwhile."""
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop() if tracemalloc.is_tracing() else tracemalloc.start()
    return HttpResponse(peak)


urlpatterns = [
    path("", include("kdm_site.urls")),
    path("bare/<int:pk>/read/", bare_read),
    path("bare/<int:pk>/write/", bare_write),
    path("bare/memory/", memory),
]
