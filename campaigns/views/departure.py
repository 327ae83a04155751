from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.language.preview import Preview
from campaigns.language.words import ATTRIBUTES
from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Settlement, Stage, Survivor
from campaigns.rules import bonuses, hunt, party, phase, timeline
from campaigns.rules import departure as departing
from campaigns.views import glances, slots

SHOWN_AT_FIRST = 8


@require_safe
def departure(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    living = settlement.roster.with_cards(settlement.roster.living())
    chosen = hunt.current(settlement)
    special = "special" in request.GET or bool(chosen and chosen.special)
    called = hunt.called_fight(settlement, special=special)
    occasion = hunt.occasion(chosen)
    # Once the party has left, its bonuses are on its sheets. A special showdown gives none.
    gives_bonuses = settlement.stage != Stage.HUNT and not special
    by_hand = bonuses.acting_at(settlement, "depart") if gives_bonuses else []
    leaving = [survivor for survivor in living if survivor.departing]
    preview = departing.preview(settlement, leaving, occasion) if gives_bonuses else None
    reasons = [(survivor, party.why_not_depart(survivor, occasion)) for survivor in living]
    candidates = sorted((survivor for survivor, why in reasons if not why), key=_likeliest_first)
    # In a special showdown that the timeline does not call for, any monster will do.
    open_choice = special and not called
    monsters = [
        (
            monster,
            [
                (each, not open_choice and hunt.why_not(settlement, monster, each, called))
                for each in hunt.levels(monster)
                if not settlement.year or each.name.startswith("Level") or each.name != settlement.plan.first_level
            ],
        )
        for monster in hunt.monsters(settlement, called)
    ]
    likely = [
        (monster, levels)
        for monster, levels in monsters
        if not all(why_not for _, why_not in levels) or (chosen and chosen.monster_id == monster.pk)
    ]
    return live_page(
        request,
        settlement,
        "campaigns/departure.html",
        candidates=candidates,
        first=[_candidate(survivor) for survivor in candidates[:SHOWN_AT_FIRST]],
        others=[_candidate(survivor) for survivor in candidates[SHOWN_AT_FIRST:]],
        usual_party=party.likely(settlement) if gives_bonuses and not leaving else [],
        usual_monster=hunt.likely(settlement) if gives_bonuses and not chosen else None,
        barred=[(survivor, why) for survivor, why in reasons if why],
        party=[_member(survivor, preview) for survivor in leaving],
        from_cards=[
            (card, trigger.effect)
            for card in settlement.cards()
            for trigger in card.does.triggers
            if trigger.when == "depart"
        ],
        bonuses=[(bonus, bonuses.describe(bonus)) for bonus in by_hand],
        gives_bonuses=gives_bonuses,
        before_departing=phase.before_departing(settlement, timeline.triggered(settlement)) if gives_bonuses else "",
        hunt=chosen,
        special=special,
        called=called,
        likely=likely,
        unlikely=[each for each in monsters if each not in likely],
    )


def _likeliest_first(survivor: Survivor) -> tuple[bool, bool, int]:
    """Being ticked plays no part, so that no row moves under a finger."""
    return not survivor.must_depart, not survivor.returning, -survivor.hunt_xp


def _candidate(survivor: Survivor) -> tuple[Survivor, str, list[str]]:
    return survivor, glances.proficiency(survivor), glances.near_milestones(survivor)


def _member(survivor: Survivor, preview: Preview | None) -> dict[str, Any]:
    """A survivor's numbers as they will be on the way, and where the changes come from."""
    view = preview.party[survivor.key] if preview else slots.evaluate(survivor)
    return {
        "survivor": survivor,
        "view": view,
        "attributes": [view.total(name) for name in ATTRIBUTES],
        "gains": preview.lines[survivor.key] if preview else [],
    }
