"""What an import would bring, and where its files wait until the player has chosen."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.sessions.backends.base import SessionBase
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Sum
from django.utils.module_loading import import_string

from campaigns.exchange.importers import FORMATS, OURS, ROSTER, Found, load_any
from campaigns.exchange.importers.draft import Candidate
from campaigns.exchange.loading import parse
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Subject
from campaigns.models import Settlement, Survivor, fold

KEPT_FOR = timedelta(hours=1)


class Upload(NamedTuple):
    content: bytes
    name: str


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


@contextmanager
def _without_the_write_lock() -> Iterator[None]:
    """SQLite has one write lock for all groups, so for the length of the block this thread works on a copy."""
    live = connections[DEFAULT_DB_ALIAS]
    if live.vendor != "sqlite" or live.in_atomic_block:  # a transaction holds the lock already
        yield
        return
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = live.copy()
        copy.settings_dict |= {"NAME": Path(folder) / "copy", "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}
        live.ensure_connection()
        copy.ensure_connection()
        try:
            with live.wrap_database_errors:
                live.connection.backup(copy.connection)
            connections[DEFAULT_DB_ALIAS] = copy
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = live
            copy.close()


def glance(candidate: Candidate, user: Any) -> Glance:
    """Import it and roll back, so that the preview cannot differ from the import."""
    seen = Glance(str(candidate.document.get("name"))[:100], list(candidate.remarks), candidate.year_is_a_guess)
    with _without_the_write_lock(), transaction.atomic():
        try:
            document = candidate.document
            if str(document.get("format")) not in FORMATS:
                parse(document)  # history is most of a long file, and storing it would show nothing more
                document = document | {"history": []}
            _describe(seen, load_any(document, user, seen.remarks))
        except Refused as refusal:
            seen.refusal = str(refusal)
        transaction.set_rollback(True)
    return seen


def _describe(seen: Glance, settlement: Subject) -> None:
    seen.name = str(settlement)
    if not isinstance(settlement, Settlement):
        return
    seen.campaign, seen.year = settlement.campaign, settlement.year
    names = [name for name in settlement.survivors.order_by("pk").values_list("name", flat=True) if name]
    seen.first_names = sorted(names, key=str.isascii)[:12]  # those that show a wrong encoding come first
    seen.figures = {
        "Living": settlement.roster.population(),
        "Dead": settlement.survivors.filter(alive=False, counts_as_death=True).count(),
        "Items": settlement.stock.aggregate(total=Sum("count"))["total"] or 0,
        "Victories": settlement.encounters.filter(victory=True).count(),
    }


def namesakes(found: Found, settlements: list[Settlement]) -> dict[Settlement, list[str]]:
    """For each settlement that a roster could join, the names that it has already."""
    arriving = {fold(sheet["name"]) for each in found.settlements for sheet in each.document["survivors"]} - {""}
    by_pk = {settlement.pk: settlement for settlement in settlements}
    known = Survivor.objects.filter(settlement__in=settlements).values_list("settlement", "name")
    shared: dict[Settlement, list[str]] = {}
    for pk, name in known.order_by("settlement", "name").distinct():
        if fold(name) in arriving:
            shared.setdefault(by_pk[pk], []).append(name)
    return shared


def _store(ticket: str | None = None) -> SessionBase:
    store: SessionBase = import_string(settings.PREVIEW_STORE)(ticket)
    return store


def clear_expired() -> None:
    _store().clear_expired()


def can_be_read_again(found: Found) -> bool:
    """Only a file that people write is kept whole. Another tracker's is UTF-8, and may hold e-mail addresses."""
    return bool(found.encoding) and found.source in (ROSTER, OURS)


def put_aside(found: Found, user: Any, upload: Upload | None = None) -> str:
    """A session of its own expires, and any worker can open it."""
    store = _store()
    store.update({"importer": user.pk, "found": asdict(found)})
    if upload:
        store["upload"] = [b64encode(upload.content).decode(), upload.name]
    store.set_expiry(KEPT_FOR)
    store.save()
    return str(store.session_key)


def _opened(ticket: str, user: Any, key: str) -> SessionBase:
    store = _store(ticket if ticket.isalnum() else None)
    if store.get("importer") != user.pk or key not in store:
        raise Refused("That preview has been imported already, or is over an hour old. Choose the file again.")
    return store


def upload_of(ticket: str, user: Any) -> Upload:
    content, name = _opened(ticket, user, "upload")["upload"]
    return Upload(b64decode(content), name)


def take_back(ticket: str, user: Any) -> Found:
    """Call it in the import's transaction: a second press of the button then finds nothing."""
    get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)  # so that the second waits for the first
    store = _opened(ticket, user, "found")
    store.delete()
    kept = store["found"]
    return Found(kept["source"], [Candidate(**each) for each in kept["settlements"]], kept.get("encoding", ""))
