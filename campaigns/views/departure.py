from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Settlement, Stage
from campaigns.rules import hunt, party
from campaigns.rules.founding import FIRST_STORY
from campaigns.rules.outfit import Outfit


@require_safe
def departure(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    living = settlement.roster.with_cards(settlement.roster.living())
    chosen = hunt.current(settlement)
    special = "special" in request.GET or bool(chosen and chosen.special)
    called = hunt.called_fight(settlement, special=special)
    nemesis = bool(chosen and settlement.catalogue[chosen.monster_id].nemesis)
    # Once the party has left, its bonuses are on its sheets. A special showdown gives none.
    gives_bonuses = settlement.stage != Stage.HUNT and not special
    bonuses = party.bonuses(settlement, nemesis=nemesis) if gives_bonuses else []
    leaving = [survivor for survivor in living if survivor.departing]
    # In a special showdown that the timeline does not call for, any monster will do.
    open_choice = special and not called
    monsters = [
        (
            monster,
            [
                (each, not open_choice and hunt.why_not(settlement, monster, each, called))
                for each in hunt.levels(monster)
                if not settlement.year or (monster.name, each.name) != FIRST_STORY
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
        candidates=[survivor for survivor in living if not party.why_not_depart(survivor)],
        barred=[(survivor, why) for survivor in living if (why := party.why_not_depart(survivor))],
        party=[(each, Outfit(each), gives_bonuses and party.gains(each, bonuses, nemesis=nemesis)) for each in leaving],
        bonuses=[(bonus, party.describe(bonus)) for bonus in bonuses],
        total_survival=sum(bonus.amount for bonus in bonuses if bonus.gives == bonus.Gives.SURVIVAL),
        gives_bonuses=gives_bonuses,
        hunt=chosen,
        special=special,
        called=called,
        likely=likely,
        unlikely=[each for each in monsters if each not in likely],
    )
