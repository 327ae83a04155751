"""The quick hand: what the players apply themselves, under the name of the event that is open."""

from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns.commands.values import HitLocation, Key, SheetNumber, run_of
from campaigns.language.words import ATTRIBUTES, LOCATION_DIE
from campaigns.language.writing import Small
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Maybe, Name
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, Kind, Settlement
from campaigns.rules import dice
from campaigns.story import runner

GROUPS = {
    "everyone": "every living survivor",
    "returning": "every returning survivor",
    "departing": "every departing survivor",
    "random": "a random living survivor",
    "random_departing": "a random departing survivor",
}
Who = Annotated[Key, Field(description=f"A survivor's `key`, or one of: {', '.join(GROUPS)}.")]
Effect = Literal["random_art", "random_disorder", "damage", "death", "exile"]


def _apply(settlement: Settlement, run: str, step: Any, who: str | None = None) -> None:
    """What is for those who depart waits for the departure, unless they have left."""
    if who == "departing" and not settlement.is_away:
        step = {"do": "later", "when": "depart", "steps": [step]}
    elif who in GROUPS:
        step = {"do": "for_each", "who": GROUPS[who], "steps": [step]}
    runner.interject(run_of(settlement, run), [step], [settlement.roster[who]] if who and who not in GROUPS else [])


@command("hand.change")
def change(
    settlement: Settlement,
    run: Key,
    who: Who,
    what: SheetNumber | Effect,
    by: Small = 1,
    token: bool = False,
    location: HitLocation | Literal["random"] = "random",
) -> None:
    """Change a number of some survivors, or let something befall them. With `token`, an attribute gets tokens."""
    if by < 0 and (what in ("death", "exile") or (what == "damage" and location in ("random", "brain"))):
        raise Refused("To take that back, undo it, or correct it on the survivor’s sheet.")
    steps: dict[str, Any] = {
        "random_art": "random fighting art" if by > 0 else "remove one fighting art",
        "random_disorder": "random disorder" if by > 0 else "remove one disorder",
        "damage": {"do": "event_damage", "location": location, "points": by},
        "death": "die",
        "exile": "exiled",
    }
    number = {"do": "token" if token and what in ATTRIBUTES else "change", "what": what, "by": by}
    _apply(settlement, run, steps.get(what, number), who)


@command("hand.card")
def card(
    settlement: Settlement, run: Key, card: Name, who: Maybe[Who] = None, by: Small = 1, kind: Maybe[Kind] = None
) -> None:
    """Gain any card, or with a negative `by` lose it. `kind` is read only for a name that no pack knows."""
    found = settlement.catalogue.find(card, *(OF_SURVIVOR if who else (*STORED, *OF_SETTLEMENT)))
    found = found or settlement.catalogue.find(card, *STORED, *OF_SURVIVOR, *OF_SETTLEMENT)
    if not found and (by < 0 or kind not in (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)):
        raise Refused(f"No pack knows {card}.{' Say what kind of card it is.' * (by > 0)}")
    kind = Kind(found.kind) if found else kind
    if kind in OF_SURVIVOR and not who:
        raise Refused(f"{card} goes on a survivor’s sheet. Say whose.")
    step = {"do": "lose" if by < 0 else "gain", "card": card, "kind": kind, "count": max(1, abs(by))}
    _apply(settlement, run, step, who if kind in OF_SURVIVOR else None)


@command("hand.settlement")
def for_settlement(
    settlement: Settlement, run: Key, what: Literal["population", "endeavors", "resource"], by: Small = 1
) -> None:
    """Add unnamed survivors, endeavors or random basic resources, or take endeavors or resources away."""
    if what == "population" and by < 0:
        raise Refused("Pick “Death” or “Exile”, and say who it is.")
    gains = {"population": f"+{by} population", "endeavors": f"{by:+} endeavors", "resource": f"draw {by} basic"}
    loss = {"do": "pay_resources", "cost": {"any": -by}, "partly": True}
    _apply(settlement, run, loss if what == "resource" and by < 0 else gains[what])


@command("hand.roll")
def roll(settlement: Settlement, run: Key, die: Literal["d10", "location"] = "d10") -> None:
    """Let the app roll a d10 or the hit location die, and write the result under the event."""
    face = dice.d10("A roll by hand") if die == "d10" else dice.draw(LOCATION_DIE)[0]
    _apply(settlement, run, {"do": "say", "text": f"The die shows {face}."})
