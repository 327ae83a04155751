from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import PAGE_SIZE, number_in, text_in
from campaigns.models import GridSlot, Settlement, Sex, Survivor, Trait
from campaigns.rules import party
from campaigns.views import glances

SHOWN = {
    "living": ("Living", Q(alive=True)),
    "can_depart": ("Can depart", Q(alive=True)),
    "women": ("Women", Q(alive=True, sex=Sex.FEMALE)),
    "men": ("Men", Q(alive=True, sex=Sex.MALE)),
    "dead": ("Dead", Q(alive=False, counts_as_death=True)),
    "gone": ("Exiled or lost", Q(alive=False, counts_as_death=False)),
    "all": ("Everyone", Q()),
}


@require_safe
def roster(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    search, least = text_in(request, "q"), number_in(request, "least")
    show = text_in(request, "show") if text_in(request, "show") in SHOWN else "living"
    sort = text_in(request, "sort") if text_in(request, "sort") in glances.COLUMNS else ""
    is_reversed = text_in(request, "order") == "reversed"
    found = _matching(settlement, search).filter(SHOWN[show][1])
    if show == "can_depart":
        living = settlement.roster.with_cards(settlement.roster.living())
        found = found.exclude(pk__in=[each.pk for each in living if party.why_not_depart(each)])
    if sort and least is not None:
        found = found.filter(**{f"{sort}__gte": least})
    found = found.order_by(f"-{sort}" if sort else "-departing", "name", "pk")
    page = Paginator(found.reverse() if is_reversed else found, PAGE_SIZE).get_page(number_in(request, "page"))
    return live_page(
        request,
        settlement,
        "campaigns/roster.html",
        page=page,
        survivors=settlement.roster.with_cards(list(page)),
        search=search,
        show=show,
        sort=sort,
        is_reversed=is_reversed,
        least=least,
        shows=[(key, text) for key, (text, _) in SHOWN.items()],
        sorts=glances.COLUMNS,
    )


def _matching(settlement: Settlement, search: str) -> QuerySet[Survivor]:
    """Survivors with the text in their name, their notes, or the name of one of their cards."""
    everyone = settlement.survivors.all()
    if not search:
        return everyone
    catalogue = settlement.catalogue
    named = [card.pk for card in (*catalogue.shared.cards, *catalogue.own) if search.casefold() in card.name.casefold()]
    holding = Q(weapon_type__in=named)
    for link in (Trait, GridSlot):
        holding |= Q(pk__in=link.objects.filter(survivor__settlement=settlement, card__in=named).values("survivor"))
    return everyone.filter(Q(name__icontains=search) | Q(notes__icontains=search) | holding)
