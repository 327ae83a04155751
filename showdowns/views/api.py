"""Showdowns in the JSON API. They are played through the `showdown.*` commands, like everything else."""

from typing import Any

from django.http import HttpRequest
from ninja import Path, Router
from ninja.errors import HttpError

from campaigns.ledger.access import open_subject
from campaigns.ledger.values import Id
from campaigns.models import Settlement
from showdowns.bridge import public

router = Router()


@router.get("/settlements/{id}/showdowns", response=list[dict[str, Any]])
def list_showdowns(request: HttpRequest, id: Path[Id]) -> Any:
    """The showdowns fought in the app. At most the last is unfinished."""
    return [public.summary(showdown) for showdown in open_subject(request, Settlement, id).showdowns.all()]


@router.get("/settlements/{id}/showdowns/{number}", response=dict[str, Any])
def read_showdown(request: HttpRequest, id: Path[Id], number: Path[Id]) -> Any:
    """What anyone at the table could see, the waiting question and the last moves. Face-down cards are only counted."""
    showdown = open_subject(request, Settlement, id).showdowns.select_related("move").filter(number=number).first()
    if showdown is None:
        raise HttpError(404, "This settlement has no showdown with that number.")
    return public.view(showdown)
