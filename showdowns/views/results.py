from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import text_in
from campaigns.models import Kind, Settlement
from campaigns.rules import hunt


@require_safe
def record(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    catalogue, chosen = settlement.catalogue, hunt.current(settlement)
    monsters = list(dict.fromkeys(hunt.monsters(settlement, None) + catalogue.in_play(Kind.MONSTER)))
    expected = catalogue[chosen.monster_id] if chosen else monsters[0]
    monster = next((each for each in monsters if each.name == text_in(request, "monster")), expected)
    levels = hunt.levels(monster)
    level_name = chosen.level_name if chosen and monster == expected else "Level 1"
    living = settlement.roster.living()
    return live_page(
        request,
        settlement,
        "showdowns/record.html",
        monsters=dict.fromkeys([*monsters, monster]),
        monster=monster,
        levels=levels,
        level=next((level for level in levels if level.name == level_name), levels[0]),
        special=bool(chosen and chosen.special),
        party=[survivor for survivor in living if survivor.departing],
        others=[survivor for survivor in living if not survivor.departing],
        seen=settlement.encounters.count(),
    )
