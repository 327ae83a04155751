"""The sheets on paper. They hold all that the screen does."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.language.evaluator import Evaluator
from campaigns.language.words import COLOURS, MASTER, SPECIALIST, amounts, signed
from campaigns.ledger.access import open_subject
from campaigns.ledger.views import number_in, text_in
from campaigns.models import ATTRIBUTES, GRID_SIZE, HIT_LOCATIONS, TRACKS, Kind, Settlement, Survivor
from campaigns.rules import bonuses, innovations, milestones, party, storage, survivors
from campaigns.views import fields, slots
from campaigns.views.gear import shelves
from campaigns.views.sheet import defeated
from campaigns.views.survivors import CARD_GROUPS, forbidden
from campaigns.views.timeline import entries_by_year

SHEETS_AT_ONCE = 100


@require_safe
def print_settlement(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    stored, reached = storage.contents(settlement), milestones.reached(settlement)
    context = {
        "field_groups": fields.groups(settlement),
        "years": entries_by_year(settlement),
        "milestones": [(each, each.key in reached) for each in settlement.plan.milestones],
        "lists": {
            "Innovations": settlement.cards(Kind.INNOVATION),
            "Principles": settlement.cards(Kind.PRINCIPLE),
            "Locations": settlement.cards(Kind.LOCATION),
            "Quarries": settlement.quarries,
            "Defeated monsters": [title for title, _ in defeated(settlement)],
            "Buried gear": [settlement.catalogue[piece.card_id] for piece in storage.buried(settlement)],
        },
        "lines": {
            "In the innovation deck": innovations.deck(settlement),
            "Survival actions": innovations.survival_actions(settlement),
            "In effect": [f"{bonuses.describe(each)} ({each.source})" for each in settlement.effects],
            "Noted by events": [f"{name} {count}" for name, count in settlement.tallies.items()],
            "Gone": settlement.roster.where(alive=False, counts_as_death=False),
        },
        "nemeses": [holding for holding in settlement.holdings if holding.card.nemesis],
        "shelves": {title: cards for title, _, cards in shelves(stored)},
        "totals": storage.keyword_totals(stored),
        "living": settlement.roster.living(),
        "dead": settlement.roster.where(alive=False, counts_as_death=True),
    }
    return render(
        request, "exchange/print_settlement.html", {"settlement": settlement, "subject": settlement} | context
    )


@require_safe
def print_survivors(request: HttpRequest, pk: int) -> HttpResponse:
    """The living, or with `?only=` the party or one survivor's key."""
    settlement = open_subject(request, Settlement, pk)
    roster, only = settlement.roster, text_in(request, "only")
    wanted = roster.party() if only == "party" else roster.some([only]) if only else roster.living()
    page = Paginator(wanted, SHEETS_AT_ONCE).get_page(number_in(request, "page"))
    sheets = [_sheet(survivor) for survivor in roster.with_cards(list(page))]
    context = {"settlement": settlement, "subject": settlement, "sheets": sheets, "page": page}
    return render(request, "exchange/print_survivors.html", context)


def _sheet(survivor: Survivor) -> dict[str, Any]:
    view = slots.evaluate(survivor)
    heavy = {**fields.heavy_boxes(survivor), "weapon_proficiency": (SPECIALIST, MASTER)}
    totals = [view.total(name) for name in ATTRIBUTES]
    return {
        "survivor": survivor,
        "field_groups": fields.groups(survivor),
        "numbers": {name: getattr(survivor, name) for name in ("survival", "insanity", *ATTRIBUTES)},
        "armor": {location: view.total(f"{location}_armor").value for location in HIT_LOCATIONS},
        "totals": [total for total in totals if total.from_cards],
        "weapons": [(weapon, view.strike(weapon)) for weapon in view.weapons],
        "tracks": {
            name: [(box <= getattr(survivor, name), box in heavy[name]) for box in range(1, length + 1)]
            for name, length in TRACKS.items()
        },
        "cards": {
            title: [card for card in survivor.traits if card.kind in kinds] for title, kinds in CARD_GROUPS.items()
        },
        "grid": [survivor.grid.get(position) for position in range(GRID_SIZE)],
        "lines": _lines(survivor, view),
    }


def _lines(survivor: Survivor, view: Evaluator) -> dict[str, list[Any]]:
    """What most survivors have little of. A line that is empty is left out."""
    affinities = {colour: count for colour in COLOURS if (count := view.total(colour).value)}
    now = {
        party.why_not_depart(survivor): True,
        "must depart": survivor.must_depart,
        f"dies of {survivor.dying_of} when this phase ends": survivor.dying_of,
        f"{survivor.cause_of_death}, year {survivor.died_year}": survivor.cause_of_death and not survivor.alive,
        f"{survivor.bleeding} bleeding": survivor.bleeding,
    }
    family = {"born in year": survivor.born_year, "mother": survivor.mother, "father": survivor.father}
    return {
        "Survival actions": [each for each in view.survival_actions if not view.forbids(each)],
        "Cannot": [f"{deed} ({card})" for deed, card in forbidden(view)],
        "Specialises in": list(survivors.specializations(survivor)),
        "Armor set": list(view.hand.armor_sets),
        "Affinities": [amounts(affinities)] if affinities else [],
        "Noted on cards": [f"{card}: {note}" for card, note in survivor.card_notes.items()],
        "Now": [*(text for text, holds in now.items() if text and holds), *survivor.cards(Kind.STATUS)],
        "Tokens": [f"{signed(count)} {name}" for name, count in survivor.tokens.items() if count],
        "Damage": [f"{points} to {location}" for location, points in survivor.damage.items()],
        "Family": [f"{word} {value}" for word, value in family.items() if value is not None],
    }
