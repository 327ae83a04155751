from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.ledger.access import open_subject
from campaigns.ledger.views import text_in
from campaigns.models import Kind, Settlement, fold
from campaigns.rules.spoilers import Met

MOST_SUGGESTIONS = 12
SPELLED_OUT = 3  # letters. Whoever types these has met the card at the table, so its name is no spoiler.


@require_safe
def suggest(request: HttpRequest, pk: int) -> HttpResponse:
    """Names for a type-ahead box: from the sets in play, and from the others once something is typed."""
    settlement = open_subject(request, Settlement, pk)
    catalogue, kinds = settlement.catalogue, text_in(request, "kinds").split(",")
    typed = text_in(request, text_in(request, "field"))
    met = Met(settlement)
    is_spelled_out = len(typed) >= SPELLED_OUT or not met.hides
    things = [
        (
            card.name,
            ", ".join(card.keywords[:3])
            if card.kind == Kind.RESOURCE
            else card.source or Kind(card.kind).label.lower(),
            catalogue.is_in_play(card),
        )
        for card in (*catalogue.own, *catalogue.shared.cards)
        if card.kind in kinds and not card.retired and (is_spelled_out or card in met)
    ]
    things += [
        (event.name, event.get_kind_display().lower(), event.card_set_id in catalogue.set_ids)
        for event in catalogue.events
        if {"event", event.kind}.intersection(kinds) and not event.retired and is_spelled_out
    ]
    wanted = fold(typed)
    found = [(name, about, in_play) for name, about, in_play in things if wanted in fold(name) and (typed or in_play)]
    found.sort(key=lambda each: (not each[2], not fold(each[0]).startswith(wanted), each[0]))
    is_new = typed and all(fold(name) != wanted for name, _, _ in found)
    return render(request, "campaigns/suggestions.html", {"found": found[:MOST_SUGGESTIONS], "new": is_new and typed})
