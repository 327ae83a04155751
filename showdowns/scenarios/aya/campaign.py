"""Aya's challenge in a campaign: one try a year, her visit after a victory, and its part of the campaign file."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.values import Line, Text
from campaigns.models import EntryKind, Settlement
from campaigns.models.settlement import Year
from campaigns.rules import sets, timeline
from showdowns.models import DisplacedEvent, Game, LoggedMove, Rulebook
from showdowns.models.scenarios import as_json
from showdowns.scenarios.aya.rules import Challenge
from showdowns.scenarios.aya.rules.state import Phase

SET = "Aya the Survivor"
VISIT = "Aya's Visit"
SOURCE = "Aya’s challenge"
IN_PLACE_OF = f"{SOURCE}, in place of "


def why_not_try(settlement: Settlement) -> str:
    tries = list(Game.of(settlement, Rulebook.AYA))
    if any(game.state.phase is Phase.WON for game in tries) or timeline.ever_scheduled(settlement, VISIT):
        return "A settlement tries the challenge only until it is won."
    if any(game.year == settlement.year for game in tries):
        return "The challenge can be tried once each lantern year. Try again next year."
    return ""


def admit(settlement: Settlement) -> None:
    """Allow this year's try, and bring Aya's cards into the campaign."""
    if rule := why_not_try(settlement):
        object_to(rule)
    card_set = settlement.catalogue.shared.sets.find(SET)
    if card_set and card_set.pk not in settlement.catalogue.set_ids:
        sets.put_in_play(settlement, card_set)


def invite(settlement: Settlement) -> None:
    """Next year, her visit takes the place of the settlement event."""
    if timeline.ever_scheduled(settlement, VISIT):
        return
    events = settlement.timeline.filter(kind=EntryKind.SETTLEMENT_EVENT)
    year = settlement.year + 1
    while events.filter(year=year, done=True).exists():  # 1.3 plays it before the year is turned
        year += 1
    source = SOURCE
    DisplacedEvent.objects.filter(settlement=settlement).delete()  # of a visit that was removed by hand
    if displaced := events.filter(year=year).first():
        source = IN_PLACE_OF + displaced.name
        tell(f"{displaced} leaves year {year}.")
        DisplacedEvent.objects.create(settlement=settlement, name=displaced.name)
        displaced.delete()
    timeline.add_settlement_event(settlement, year, VISIT, source)


def call_off(settlement: Settlement) -> None:
    """A victory was corrected by hand."""
    if visit := timeline.coming(settlement, VISIT):
        tell(f"{visit} leaves year {visit.year}.")
        visit.delete()
        if displaced := DisplacedEvent.objects.filter(settlement=settlement).first():
            source = "Put back when Aya’s visit was called off"
            timeline.add_settlement_event(settlement, visit.year, displaced.name, source)
            displaced.delete()


class Try(BaseModel):
    """One try, as the campaign file holds it: what happened in each move, and where it stands."""

    year: Year
    log: Annotated[list[list[Text]], Field(min_length=1, max_length=10_000)]
    state: Challenge
    displaced: Annotated[Text, Field(max_length=100)] | None = None  # on the last try: what her visit replaced


def dump(settlement: Settlement) -> list[dict[str, Any]]:
    tries: list[dict[str, Any]] = [
        {"year": game.year, "log": [move.sentences for move in reversed(game.moves())], "state": game.move.state}
        for game in Game.of(settlement, Rulebook.AYA)
    ]
    if tries:
        displaced = DisplacedEvent.objects.filter(settlement=settlement).first()
        tries[-1]["displaced"] = displaced.name if displaced else ""
    return tries


def load(settlement: Settlement, section: Any) -> None:
    tries = TypeAdapter[list[Try]](Annotated[list[Try], Field(max_length=1000)]).validate_python(section)
    for each in tries:
        TypeAdapter(Line).validate_python(each.state.den.name)
        if fault := next(each.state.faults(), None):
            raise Refused(f"Aya’s challenge of year {each.year} cannot be read. {fault}")
        moves: list[dict[str, Any]] = [{"happenings": lines} for lines in each.log]
        moves[-1]["state"] = as_json(each.state)
        Game.objects.create(
            ledger=settlement.ledger, rulebook=Rulebook.AYA, year=each.year, move=LoggedMove.restore(moves)
        )
    if tries:
        displaced = _displaced_in_old_file(settlement) if tries[-1].displaced is None else tries[-1].displaced
        if displaced:
            DisplacedEvent.objects.create(settlement=settlement, name=displaced)


def _displaced_in_old_file(settlement: Settlement) -> str:
    """Files up to release 1.1 name the event only in the visit's caption."""
    visit = settlement.timeline.filter(done=False, source__startswith=IN_PLACE_OF).first()
    return visit.source.removeprefix(IN_PLACE_OF)[:100] if visit else ""
