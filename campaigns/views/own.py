"""The editor of a group's own content, and its pack."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaigns.exchange import encodings, scratch
from campaigns.language.words import capital
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import perform
from campaigns.ledger.views import text_in
from campaigns.models import Kind, Settlement, fold
from campaigns.own import adopting, advice, limits, spoilers, things
from campaigns.own.parts import Part
from campaigns.own.schema import step_help
from campaigns.own.things import Thing
from campaigns.packs.sections import SECTIONS
from campaigns.views import slots
from campaigns.views.own_cards import list_page
from campaigns.views.own_controls import Sheet


def _wanted(request: HttpRequest, settlement: Settlement) -> Thing | None:
    """By its handle, or by the name of a card or an event."""
    name, catalogue = text_in(request, "name"), settlement.catalogue
    if name and (card := catalogue.find(name, *filter(None, [text_in(request, "kind")]))):
        return things.of_card(settlement, card)
    event = catalogue.events.find(name) if name else None
    return things.find(settlement, event.handle if event else request.GET.get("it", "").replace("\0", "")[:140])


@require_http_methods(["GET", "HEAD", "POST"])
def editor(request: HttpRequest, pk: int) -> HttpResponse:
    """One part of one thing. A thing that has just gone leaves its page on the list."""
    settlement, refusal = open_subject(request, Settlement, pk), ""
    if (thing := _wanted(request, settlement)) is None:
        return list_page(request, settlement)
    if "reveal" in request.POST:
        request.session["revealed"] = [pk, thing.handle]
        return redirect(request.get_full_path())
    if spoilers.would_spoil(thing) and request.session.get("revealed") != [pk, thing.handle]:
        return live_page(request, settlement, "own/hidden.html", thing=thing)
    if request.method == "POST":
        try:
            return _try_or_adopt(request, thing)
        except Refused as error:
            refusal = str(error)
    whole = Part.whole(thing.section, thing.written)
    part = whole.nearest(request.GET.get("at", "")).page

    def linked(notes: list[advice.Note]) -> list[tuple[str, str]]:
        return [(text, "" if about.page is part else thing.page(about.page.path)) for about, text in notes]

    return live_page(
        request,
        settlement,
        "own/editor.html",
        thing=thing,
        it=thing.handle,
        part=part,
        sheet=Sheet(thing, part),
        above=[(each.title, thing.page(each.path)) for each in part.trail[:-1] if each.has_page],
        about=step_help(part.verb) if part.verb else "",
        odds=advice.outcomes(part),
        faults=linked(advice.faults(thing, whole, thing.draft) if thing.draft else []),
        warnings=linked(advice.warnings(thing, whole)),
        refusal=refusal,
        **({} if part.parent else _about_the_whole(request, thing)),
    )


def _try_or_adopt(request: HttpRequest, thing: Thing) -> HttpResponse:
    if "adopt" in request.POST:
        adopting.adopt(request.user, thing)
        return redirect(thing.page())
    if not (thing.settlement.member.can_play and scratch.can_try(thing)):
        raise PermissionDenied
    return redirect(scratch.try_thing(thing, request.user))


def _about_the_whole(request: HttpRequest, thing: Thing) -> dict[str, Any]:
    is_ours = bool(thing.spec) and thing.spec != thing.below and not thing.draft
    return {
        "difference": advice.difference(thing),
        "can_try": scratch.can_try(thing) and not thing.draft,
        "can_adopt": is_ours and adopting.may_adopt(request.user, thing),
        "decks": _decks(thing) if thing.section.prefix == Kind.MONSTER else [],
    }


def _decks(thing: Thing) -> list[dict[str, Any]]:
    """A monster's cards: those that are entered, and the names of those that are not."""
    assert thing.card
    printed = {
        key: names for of in slots.printed_names for key, names in of(thing.card, thing.settlement.catalogue).items()
    }
    decks = []
    for key, section in ((key, each) for key, each in SECTIONS.items() if "monster" in each.shape.columns):
        entered = things.of_monster(thing.settlement, section, thing.card)
        known = {fold(str(each)) for each in entered}
        lacking = sorted({name for name in printed.get(key, ()) if fold(name) not in known})
        noun, is_deck = things.noun_of(section), "monster" in section.known_by
        decks.append({"key": key, "noun": noun, "title": capital(noun) + "s" * is_deck, "is_deck": is_deck})
        decks[-1] |= {"entered": entered, "lacking": lacking if is_deck or not entered else []}
    return decks


@require_http_methods(["GET", "HEAD", "POST"])
def pack(request: HttpRequest, pk: int) -> HttpResponse:
    settlement, refusal = open_subject(request, Settlement, pk), ""
    if request.method == "POST":
        try:
            perform(request.user, pk, "own_pack.import", {"text": _uploaded(request)})
            return redirect("own_cards", pk)
        except Refused as error:
            refusal = str(error)
    others = Settlement.seen_by(request.user).exclude(pk=pk)
    return live_page(request, settlement, "own/pack.html", others=others, refusal=refusal)


def _uploaded(request: HttpRequest) -> str:
    file: Any = request.FILES.get("file")
    if file is None or file.size > limits.MOST_LETTERS:
        raise Refused("Choose a pack’s file, of at most 1 MB.")
    return encodings.as_text(file.read())[0]
