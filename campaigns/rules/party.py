"""Who departs, and with what."""

from collections.abc import Sequence

from django.db.models import Q

from campaigns.language.words import listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Kind, Settlement, Survivor
from campaigns.rules import grid, snapshots, storage
from campaigns.rules.moments import Occasion

PARTY_SIZE = 4


def why_not_depart(survivor: Survivor, occasion: Occasion | None = None) -> str:
    """Empty if the survivor may depart. Some cards ask about the monster, which the occasion names."""
    if not survivor.alive:
        return "is dead" if survivor.counts_as_death else "is gone"
    view = snapshots.evaluate(survivor, **(occasion.known if occasion and occasion.monster else {}))
    if view.allows("depart_always"):
        return ""
    if survivor.retired and not view.allows("depart_retired"):
        return "is retired"
    if survivor.exhausted_as:
        return f"is exhausted ({survivor.exhausted_as})"
    if survivor.skip_next_hunt and not view.forbids("skip_hunt"):
        return "skips this hunt"
    return f"is kept home by {card}" if (card := view.forbids("depart")) else ""


def choose(settlement: Settlement, party: Sequence[Survivor]) -> None:
    if len(party) > PARTY_SIZE:
        object_to(f"A party is at most {PARTY_SIZE} survivors.")
    for survivor in party:
        if not survivor.alive:
            raise Refused(f"{survivor} is dead.")
        if not survivor.departing and (why := why_not_depart(survivor)):
            object_to(f"{survivor} {why} and cannot depart.")
    if set(party) != set(before := settlement.roster.party()):
        for survivor in {*before, *party}:
            survivor.change(departing=survivor in party)
        tell(f"The party is {listed(party) or 'empty'}.")


def likely(settlement: Settlement) -> list[Survivor]:
    """Those who must depart, then those who came home, so that an unchanged party costs no taps."""
    found = settlement.survivors.filter(Q(must_depart=True) | Q(returning=True)).order_by("-must_depart", "name")
    candidates = settlement.roster.with_cards(settlement.roster.adopt(found))
    return [each for each in candidates if not why_not_depart(each)][:PARTY_SIZE]


def propose(settlement: Settlement) -> None:
    if not settlement.roster.party():
        choose(settlement, likely(settlement))


def check_ready(settlement: Settlement, party: Sequence[Survivor], occasion: Occasion) -> None:
    if not party:
        raise Refused("Choose who departs first.")
    for survivor in settlement.roster.with_cards(list(party)):
        if why := why_not_depart(survivor, occasion):
            object_to(f"{survivor} {why} and cannot depart.")
        view = snapshots.evaluate(survivor)
        for why in filter(None, (grid.why_not_wear(view, gear) for gear in view.hand.gear)):
            object_to(why)
    bound = [each for each in settlement.roster.where(must_depart=True) if not why_not_depart(each, occasion)]
    left_home = [survivor for survivor in bound if survivor not in party]
    if left_home and len(bound) - len(left_home) < PARTY_SIZE:
        object_to(f"{listed(left_home)} must depart.")
    carried = {card for survivor in party for card in survivor.grid.values()}
    for card in settlement.catalogue.in_play(Kind.GEAR):
        if card.rules and card.has_rule("Vital") and card not in carried and storage.owns(settlement, card):
            object_to(f"{card} is Vital, and must depart with the party.")
