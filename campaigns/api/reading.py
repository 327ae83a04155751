"""The API's reading half."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest
from ninja import Path, Query, Router

from campaigns import version1
from campaigns.api import schemas
from campaigns.exchange.dumping import Writer, at_one_revision, told
from campaigns.language.questions import Question
from campaigns.language.words import COLOURS
from campaigns.ledger.access import open_subject
from campaigns.ledger.models import Entry, Member, Subject
from campaigns.ledger.values import Id
from campaigns.models import ATTRIBUTES, HIT_LOCATIONS, Card, Kind, Settlement, StoryRun, Survivor, fold
from campaigns.models.catalogue import Shared, shared
from campaigns.packs.sections import section_of
from campaigns.story import runner
from campaigns.story.scene import Scene
from campaigns.views import slots

router = Router(tags=["reading"])


def _summary(settlement: Settlement, role: str) -> dict[str, Any]:
    return {
        "id": settlement.pk,
        "name": settlement.name,
        "year": settlement.year,
        "revision": settlement.ledger.revision,
        "role": role,
    }


def entry_of(entry: Entry) -> dict[str, Any]:
    return told(entry) | {"revision": entry.revision, "can_undo": entry.can_undo}


@router.get("/settlements", response=list[schemas.Summary])
def list_settlements(request: HttpRequest) -> Any:
    """Your settlements, the last played first."""
    user: Any = request.user
    roles = dict(Member.objects.filter(user=user).values_list("ledger", "role"))
    return [_summary(each, roles[each.pk]) for each in Settlement.seen_by(user) if each.pk in roles]


@router.get("/settlements/{id}", response=schemas.Sheet)
def read_settlement(request: HttpRequest, id: Path[Id]) -> Any:
    """The whole sheet, the survivors, and the question of each event under way."""
    role = open_subject(request, Settlement, id).member.role

    def read(settlement: Settlement) -> dict[str, Any]:
        events = [_event(settlement, run) for run in settlement.runs.exclude(status=StoryRun.Status.DONE)]
        settlement.remembered = {}
        writer = Writer(settlement, with_ids=True)
        sheet = writer.sheet()
        for row, survivor in zip(sheet["survivors"], writer.survivors, strict=True):
            row["totals"] = _totals(survivor) if survivor.alive else {}
        return sheet | _summary(settlement, role) | {"events": events}

    return at_one_revision(id, read)


def _event(settlement: Settlement, run: StoryRun) -> dict[str, Any]:
    question = runner.question(Scene(settlement, run))
    return {
        "run": run.key,
        "name": run.name,
        "rank": run.rank,
        "status": run.status,
        "turn": len(run.log),
        "question": question and _question(question),
    }


def _question(question: Question) -> dict[str, Any]:
    options = [vars(option) | {"name": option.label} for option in question.options]
    return vars(question) | {"kind": question.form, "prompt": question.text, "options": options}


def _totals(survivor: Survivor) -> dict[str, Any]:
    """What the survivor's cards add up to, as the pages show it."""
    view = slots.evaluate(survivor)
    names = (*ATTRIBUTES, *(f"{location}_armor" for location in HIT_LOCATIONS), *COLOURS)
    totals = {name: view.total(name) for name in names}
    return {
        name: {"value": each.value, "sources": dict(each.sources), "left_out": each.left_out}
        for name, each in totals.items()
    }


@router.get("/settlements/{id}/history", response=list[schemas.Entry])
def read_history(request: HttpRequest, id: Path[Id], span: Query[schemas.Span]) -> Any:
    """The newest entries first. With `after`, those that follow that revision, the oldest first."""
    return history_of(open_subject(request, Settlement, id), span)


def history_of(subject: Subject, span: schemas.Span) -> list[dict[str, Any]]:
    entries = subject.ledger.entries.defer("changes").order_by("-revision")
    if span.before is not None:
        entries = entries.filter(revision__lt=span.before)
    if span.after is not None:
        entries = entries.filter(revision__gt=span.after).order_by("revision")
    return [entry_of(entry) for entry in entries[: span.limit]]


@router.get("/settlements/{id}/group", response=schemas.Group)
def read_group(request: Any, id: Path[Id]) -> Any:
    """The members, and for an owner the invitations."""
    return group_of(request, open_subject(request, Settlement, id))


def group_of(request: Any, subject: Subject) -> dict[str, Any]:
    members = subject.ledger.members.select_related("user").order_by("pk")
    may_invite = subject.member.is_owner and not request.auth.read_only
    return {
        "members": [{"id": each.pk, "name": each.user.get_username(), "role": each.role} for each in members],
        "invitations": [
            {"id": each.pk, "role": each.role, "link": request.build_absolute_uri(each.get_absolute_url())}
            for each in (subject.ledger.invitations.order_by("pk") if may_invite else [])
        ],
    }


def _card(card: Card, data: Shared) -> dict[str, Any]:
    if card.card_set_id is None:
        spec = section_of(card).shape.spec_of(card) | {"id": card.pk, "set": None}
    else:
        spec = section_of(card).shape.spec_of(card) | {"set": data.sets.by_pk[card.card_set_id].name}
        spec.setdefault("text", " ".join(card.does.sentences))  # release 1.1 had in words what is now in rules
    return spec | version1.old_keys(card.kind, spec) | {"kind": card.kind, "words": card.does.sentences}


def _cards(cards: Iterable[Card], data: Shared, wanted: schemas.CardFilter) -> list[dict[str, Any]]:
    named = [card for card in cards if wanted.kind in (None, card.kind) and fold(wanted.search) in fold(card.name)]
    written = [_card(card, data) for card in named]
    return [card for card in written if fold(wanted.set) in ("", fold(card["set"] or ""))]


@router.get("/cards", response=list[schemas.Card])
def list_cards(request: HttpRequest, wanted: Query[schemas.CardFilter]) -> Any:
    """The cards of every set."""
    data = shared()
    return _cards(data.cards, data, wanted)


@router.get("/settlements/{id}/cards", response=list[schemas.Card])
def list_cards_in_play(request: HttpRequest, id: Path[Id], wanted: Query[schemas.CardFilter]) -> Any:
    """The cards of the sets that this settlement plays with, and its own."""
    catalogue = open_subject(request, Settlement, id).catalogue
    return _cards(catalogue.in_play(*Kind.values), catalogue.shared, wanted)
