"""What an import would bring, and where its files wait until the player has chosen."""

from dataclasses import asdict, dataclass, field
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Sum

from campaigns.exchange.importers import Found
from campaigns.exchange.importers.draft import Candidate
from campaigns.exchange.loading import load
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement

KEPT_FOR_SECONDS = 3600


@dataclass
class Glance:
    name: str
    remarks: list[str]
    year_is_a_guess: bool = False
    refusal: str = ""
    campaign: str = ""
    year: int = 0
    figures: dict[str, int] = field(default_factory=dict)
    first_names: list[str] = field(default_factory=list)


def glance(candidate: Candidate, user: Any) -> Glance:
    """Import it and roll back, so that the preview cannot differ from the import."""
    seen = Glance(str(candidate.document.get("name"))[:100], list(candidate.remarks), candidate.year_is_a_guess)
    with transaction.atomic():
        try:
            _describe(seen, load(candidate.document, user, seen.remarks))
        except Refused as refusal:
            seen.refusal = str(refusal)
        transaction.set_rollback(True)
    return seen


def _describe(seen: Glance, settlement: Settlement) -> None:
    seen.name, seen.campaign, seen.year = str(settlement), settlement.campaign, settlement.year
    seen.first_names = [str(survivor) for survivor in settlement.survivors.order_by("pk")[:12]]
    seen.figures = {
        "Living": settlement.roster.population(),
        "Dead": settlement.survivors.filter(alive=False).count(),
        "Items": settlement.stock.aggregate(total=Sum("count"))["total"] or 0,
        "Victories": settlement.encounters.filter(victory=True).count(),
    }


def put_aside(found: Found, user: Any) -> str:
    """Keep what was read, never the upload itself. A session of its own expires, and any worker can open it."""
    SessionStore.clear_expired()
    store = SessionStore()
    store.update({"importer": user.pk, "found": asdict(found)})
    store.set_expiry(KEPT_FOR_SECONDS)
    store.create()
    return str(store.session_key)


def take_back(ticket: str, user: Any) -> Found:
    """Call it in the import's transaction: a second press of the button then finds nothing."""
    store = SessionStore(ticket if ticket.isalnum() else None)
    if store.get("importer") != user.pk or not Session.objects.filter(pk=ticket).delete()[0]:
        raise Refused("That preview has been imported already, or is over an hour old. Choose the file again.")
    return Found(store["found"]["source"], [Candidate(**each) for each in store["found"]["settlements"]])
