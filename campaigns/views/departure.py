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
    living = _on_offer(settlement, None if "all" in request.GET else SHOWN_AT_FIRST)
    chosen = hunt.current(settlement)
    special = "special" in request.GET or bool(chosen and chosen.special)
    called = hunt.called_fight(settlement, special=special)
    occasion = hunt.occasion(chosen)
    # Once the party has left, its bonuses are on its sheets. A special showdown gives none.
    gives_bonuses = settlement.stage != Stage.HUNT and not special
    by_hand = bonuses.acting_at(settlement, "depart") if gives_bonuses else []
    leaving = sorted((survivor for survivor in living if survivor.departing), key=str)
    preview = departing.preview(settlement, leaving, occasion) if gives_bonuses else None
    reasons = [(survivor, party.why_not_depart(survivor, occasion)) for survivor in living]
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
        candidates=[
            (each, glances.proficiency(each), glances.near_milestones(each)) for each, why in reasons if not why
        ],
        more=settlement.roster.population() - len(living),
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


def _on_offer(settlement: Settlement, count: int | None) -> list[Survivor]:
    """The likeliest, with all who are ticked. A tick plays no part in the order, so no row moves under a finger."""
    order = ("-must_depart", "-returning", "retired", "skip_next_hunt", "-hunt_xp")
    shown = settlement.roster.first_living(count, "-departing", *order)
    if count and shown and shown[-1].departing:  # a party as large as the list, by a house ruling
        shown = settlement.roster.first_living(None, *order)
    shown.sort(key=lambda it: (not it.name, it.name))
    shown.sort(key=lambda it: (-it.must_depart, -it.returning, it.retired, it.skip_next_hunt, -it.hunt_xp))
    return settlement.roster.with_cards(shown)


def _member(survivor: Survivor, preview: Preview | None) -> dict[str, Any]:
    """A survivor's numbers as they will be on the way, and where the changes come from."""
    view = preview.party[survivor.key] if preview else slots.evaluate(survivor)
    return {
        "survivor": survivor,
        "view": view,
        "attributes": [view.total(name) for name in ATTRIBUTES],
        "gains": preview.lines[survivor.key] if preview else [],
    }
