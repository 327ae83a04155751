"""What showdowns put on the campaign's own pages."""

from campaigns.models import Settlement
from campaigns.rules import hunt
from campaigns.views import slots
from showdowns.models import Showdown
from showdowns.views import aya


def register() -> None:
    slots.under_way.add(showdown_under_way)
    slots.showdown.add(ways_to_fight)
    slots.menu.add(menu_link)
    slots.under_way.add(aya.unfinished)
    slots.menu.add(aya.menu_link)


def showdown_under_way(settlement: Settlement) -> slots.Piece | None:
    showdown = settlement.read_once(Showdown.under_way)
    return ("showdowns/under_way.html", {"showdown": showdown}) if showdown else None


def ways_to_fight(settlement: Settlement) -> slots.Piece | None:
    showdown = settlement.read_once(Showdown.under_way)
    real = showdown if showdown and not showdown.practice else None
    return "showdowns/ways_to_fight.html", {"showdown": real, "hunt": settlement.read_once(hunt.current)}


def menu_link(settlement: Settlement) -> slots.Piece:
    return "showdowns/menu.html", {}
