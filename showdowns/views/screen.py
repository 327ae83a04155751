"""The shared screen: one address that shows the settlement, the hunt or the fight, whichever is being played."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Settlement, Stage
from campaigns.rules import hunt, hunt_track, snapshots, timeline
from campaigns.views.story import event_view
from showdowns.models import Showdown
from showdowns.views.drawing import draw
from showdowns.views.figures import Figure
from showdowns.views.foe import Foe
from showdowns.views.prompt import Prompt

FEW = 4  # lines of a list, which is what can be read from across a room


@require_safe
def screen(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    told = event_view(settlement, settlement.playing[0]) if settlement.playing else None
    if fight := Showdown.under_way(settlement):
        return live_page(request, settlement, "showdowns/screen/fight.html", told=told, **_fight(fight))
    entries = settlement.ledger.entries.filter(undone=False).defer("changes").order_by("-revision")[:FEW]
    name, context = ("hunt", _hunt(settlement)) if settlement.stage == Stage.HUNT else ("home", _home(settlement))
    return live_page(request, settlement, f"showdowns/screen/{name}.html", told=told, entries=entries, **context)


def _fight(fight: Showdown) -> dict[str, Any]:
    scene = fight.scene
    return {
        "showdown": fight,
        "state": scene.state,
        "figures": [Figure(scene, survivor) for survivor in scene.state.survivors],
        "foe": Foe(scene),
        "prompt": scene.state.question and Prompt(scene, scene.state.question),
        "board": scene.on_board and draw(scene),
    }


def _hunt(settlement: Settlement) -> dict[str, Any]:
    chosen = hunt.current(settlement)
    party = settlement.roster.with_cards(settlement.roster.party())
    track = range(hunt_track.LAST_SPACE + 1)
    return {
        "hunt": chosen,
        "party": [(each, snapshots.evaluate(each).total("evasion").value) for each in party],
        "spaces": [hunt_track.events_on(chosen, at) for at in track]
        if chosen and chosen.quarry_space is not None
        else (),
    }


def _home(settlement: Settlement) -> dict[str, Any]:
    return {"population": settlement.roster.population(), "coming": list(timeline.to_come(settlement))[:FEW]}
