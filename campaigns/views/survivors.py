from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.commands.survivors import MOST_AT_ONCE
from campaigns.language.evaluator import Evaluator
from campaigns.language.terms import DEEDS
from campaigns.language.words import MASTER, SPECIALIST
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import number_in
from campaigns.models import ATTRIBUTES, Kind, Settlement, Sex, Survivor
from campaigns.rules import dice, names, party, survivors
from campaigns.story import cards
from campaigns.views import fields, slots

CARD_GROUPS = {
    "Fighting arts": [Kind.FIGHTING_ART],
    "Disorders": [Kind.DISORDER],
    "Abilities and impairments": [Kind.ABILITY, Kind.IMPAIRMENT],
    "Severe injuries": [Kind.INJURY],
}


_SAID_ELSEWHERE = ("depart", "share_mastery", "choose_weapon_type")


def forbidden(view: Evaluator) -> list[tuple[str, str]]:
    """What a survivor cannot do, each with the card that says so."""
    return [(DEEDS[deed], name) for deed in DEEDS if deed not in _SAID_ELSEWHERE and (name := view.forbids(deed))]


def open_survivor(request: HttpRequest, pk: int, key: str) -> Survivor:
    found = open_subject(request, Settlement, pk).roster.some([key])
    if not found:
        raise Http404
    return found[0]


@require_safe
def newcomers(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    count = min(number_in(request, "count") or 4, MOST_AT_ONCE)
    # Seeded, so that the names hold still while the page updates itself.
    with dice.seeded(pk + settlement.survivors.count()):
        suggested = {sex: names.suggest(settlement, sex, MOST_AT_ONCE) for sex in Sex}
    sexes = [list(Sex)[row % 2] for row in range(count)]
    rows = [(suggested[sex].pop() if suggested[sex] else "", sex) for sex in sexes]
    return live_page(request, settlement, "campaigns/newcomers.html", rows=rows, counts=range(1, MOST_AT_ONCE + 1))


@require_safe
def survivor_sheet(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    survivor = open_survivor(request, pk, key)
    settlement = survivor.settlement
    view = slots.evaluate(survivor)
    # Parents are chosen from the whole roster, so that list is fetched only on request.
    kin = (
        settlement.survivors.exclude(pk=survivor.pk).order_by("name").only("key", "name", "sex", "alive", "settlement")
    )
    family = list(
        kin.filter(Q(pk__in=[survivor.mother_id, survivor.father_id]) | Q(mother=survivor) | Q(father=survivor))
    )
    heavy = fields.heavy_boxes(survivor)
    parents = {"mother": survivor.mother_id, "father": survivor.father_id}
    return live_page(
        request,
        settlement,
        "campaigns/survivor.html",
        survivor=survivor,
        view=view,
        is_insane=view.is_("insane"),
        offers=cards.offers(survivor, view),
        statuses=survivor.cards(Kind.STATUS),
        notes=[(card, view.hand.notes.get(card.name, "")) for card in view.hand.own_skills if card.takes_note],
        silenced=[(card, by) for card in view.hand.own_skills if (by := view.silenced_by(card))],
        tokens=[(name, survivor.tokens.get(name, 0)) for name in ATTRIBUTES],
        why_not_depart=party.why_not_depart(survivor),
        attributes=[(name, getattr(survivor, name), view.total(name)) for name in ATTRIBUTES],
        marks=heavy,
        explained={track: fields.explained(boxes) for track, boxes in heavy.items()},
        field_groups=fields.groups(survivor),
        proficiency_marks=(SPECIALIST, MASTER),
        weapon_types=settlement.catalogue.in_play(Kind.WEAPON_TYPE),
        weapon_type=settlement.catalogue[survivor.weapon_type_id] if survivor.weapon_type_id else None,
        specializations=survivors.specializations(survivor),
        survival_actions=[each for each in view.survival_actions if not view.forbids(each)],
        forbidden=forbidden(view),
        card_groups=[
            (
                title,
                kinds[0],
                ",".join(kinds),
                [card for card in survivor.traits if card.kind in kinds],
                survivors.has_no_room(survivor, kinds[0]),
            )
            for title, kinds in CARD_GROUPS.items()
        ],
        parents=[(side, next((each for each in family if each.pk == pk), None)) for side, pk in parents.items()],
        children=[each for each in family if each.pk not in parents.values()],
        kin=kin if "parents" in request.GET else None,
    )
