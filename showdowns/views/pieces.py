"""What showdowns put on the campaign's own pages."""

from campaigns.language.evaluator import Evaluator
from campaigns.ledger.remembering import once_a_page
from campaigns.models import Settlement, Stage, Survivor
from campaigns.rules import hunt
from campaigns.views import slots
from showdowns.models import Showdown

_under_way = once_a_page(Showdown.under_way)


def showdown_under_way(settlement: Settlement) -> slots.Piece | None:
    if settlement.playing and settlement.stage != Stage.HUNT and not hunt.current(settlement):
        return None  # it can only be practice, and an event has the floor
    showdown = _under_way(settlement)
    return ("showdowns/under_way.html", {"showdown": showdown}) if showdown else None


def ways_to_fight(settlement: Settlement) -> slots.Piece | None:
    showdown = _under_way(settlement)
    return None if showdown and not showdown.practice else ("showdowns/ways_to_fight.html", {})


def in_the_fight(survivor: Survivor) -> Evaluator | None:
    """So that a sheet shows the fight's own totals."""
    showdown = _under_way(survivor.settlement)
    if not showdown or showdown.setup.writes_sheets != "at once":
        return None
    return next((showdown.scene.view(each) for each in showdown.state.survivors if each.key == survivor.key), None)


def menu_link(settlement: Settlement) -> slots.Piece:
    return "showdowns/menu.html", {}
