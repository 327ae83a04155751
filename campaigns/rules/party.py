"""Who departs, and with what."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import ATTRIBUTES, PhaseBonus, Settlement, Survivor
from campaigns.rules import events, innovations, survivors
from campaigns.rules.outfit import Outfit, Weapon
from campaigns.rules.words import listed, signed

PARTY_SIZE = 4
Gives = PhaseBonus.Gives
# `why_not_depart`, for the database.
CAN_DEPART = Q(alive=True, retired=False, exhausted_as="", skip_next_hunt=False)


def why_not_depart(survivor: Survivor) -> str:
    """Empty if the survivor may depart."""
    if not survivor.alive:
        return "is dead"
    if survivor.retired:
        return "is retired"
    if survivor.exhausted_as:
        return f"is exhausted ({survivor.exhausted_as})"
    return "skips this hunt" if survivor.skip_next_hunt else ""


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


def propose(settlement: Settlement) -> None:
    """Start from those who must depart, then those who came home, so that an unchanged party costs no taps."""
    able = settlement.survivors.filter(CAN_DEPART, Q(must_depart=True) | Q(returning=True))
    if not settlement.roster.party():
        choose(settlement, settlement.roster.adopt(able.order_by("-must_depart", "name")[:PARTY_SIZE]))


def check_ready(settlement: Settlement, party: Sequence[Survivor]) -> None:
    if not party:
        raise Refused("Choose who departs first.")
    for survivor in party:
        if why := why_not_depart(survivor):
            object_to(f"{survivor} {why} and cannot depart.")
    bound = [each for each in settlement.roster.where(must_depart=True) if not why_not_depart(each)]
    left_home = [survivor for survivor in bound if survivor not in party]
    if left_home and len(bound) - len(left_home) < PARTY_SIZE:
        object_to(f"{listed(left_home)} must depart.")


def bonuses(settlement: Settlement, *, nemesis: bool) -> list[PhaseBonus]:
    """Everything that the whole party gains on departing, each with its source. Those from cards are unsaved."""
    from_cards = [
        PhaseBonus(source=card.name, gives=Gives.SURVIVAL, amount=amount)
        for card in settlement.cards()
        if (amount := _departing_survival(card.departing_survival, nemesis))
    ]
    return from_cards + list(settlement.bonuses.exclude(gives__in=[Gives.INGREDIENT, Gives.NOTE]))


def _departing_survival(by_foe: dict[str, int], nemesis: bool) -> int:
    return by_foe.get("general", 0) + (by_foe.get("nemesis", 0) if nemesis else 0)


def describe(bonus: PhaseBonus) -> str:
    who = f"Departing survivors who can {bonus.if_can}" if bonus.if_can else "Departing survivors"
    text = {
        Gives.SURVIVAL: f"{who} gain {signed(bonus.amount)} survival",
        Gives.FULL_SURVIVAL: f"{who} gain survival up to the limit",
        Gives.INSANITY: f"{who} gain {signed(bonus.amount)} insanity",
        Gives.ARMOR: f"{who} gain {bonus.amount} armor at every location",
        Gives.CARD: f"{who} gain {bonus.name}",
        Gives.INGREDIENT: f"Gear that needs {bonus.name} can be crafted",
        Gives.NOTE: bonus.name.rstrip("."),
    }[Gives(bonus.gives)]
    return f"{text} (unconfirmed)" if bonus.unconfirmed else text


@dataclass
class Gains:
    """One survivor's total of departing bonuses."""

    survivor: Survivor
    survival: int
    insanity: int
    armor: int
    cards: list[str]
    notes: list[str]  # their own gear's part, and why they get less than the rest


def gains(survivor: Survivor, shared: Sequence[PhaseBonus], *, nemesis: bool) -> Gains:
    notes = [f"{card} forbids: {bonus.if_can}" for bonus in shared if (card := survivor.forbidden(bonus.if_can))]
    theirs = [bonus for bonus in shared if not survivor.forbidden(bonus.if_can)]

    def total(gives: str) -> int:
        return sum(bonus.amount for bonus in theirs if bonus.gives == gives)

    survival = total(Gives.SURVIVAL)
    for gear in Outfit(survivor).cards:
        if amount := _departing_survival(gear.departing_survival, nemesis):
            survival += amount
            notes.append(f"{gear}: {signed(amount)} survival")
    if any(bonus.gives == Gives.FULL_SURVIVAL for bonus in theirs):
        survival = max(survival, survivor.settlement.survival_limit - survivor.survival)
    survival, why = survivors.allowed_change(survivor, "survival", survival)
    cards = [bonus.name for bonus in theirs if bonus.gives == Gives.CARD]
    return Gains(survivor, survival, total(Gives.INSANITY), total(Gives.ARMOR), cards, notes + ([why] if why else []))


def grant_bonuses(settlement: Settlement, party: Sequence[Survivor], *, nemesis: bool) -> None:
    shared = bonuses(settlement, nemesis=nemesis)
    for survivor in party:
        gained = gains(survivor, shared, nemesis=nemesis)
        survivors.change_all(survivor, {"survival": gained.survival, "insanity": gained.insanity})
        survivor.change(extra_armor=gained.armor, bleeding=0, damage={})
        if gained.armor:
            tell(f"{survivor}: {signed(gained.armor)} armor at every location.")
        for note in gained.notes:
            tell(f"{survivor}: {note}.")
        for name in gained.cards:
            events.play_now(settlement, f"{survivor} departs", [{"do": "gain", "card": name}], [survivor])


@dataclass(frozen=True)
class Fighter:
    """A survivor as a showdown needs them. Damage from the hunt is in `survivor.damage`, not yet taken off `armor`."""

    survivor: Survivor
    attributes: dict[str, int]
    armor: dict[str, int]
    weapons: list[Weapon]
    survival_actions: list[str]
    stinky: bool


def fighter(survivor: Survivor) -> Fighter:
    outfit = Outfit(survivor)
    attributes = {name: getattr(survivor, name) + outfit.attributes.get(name, 0) for name in ATTRIBUTES}
    attributes["movement"] = max(1, attributes["movement"])
    actions = [] if survivor.forbidden("spend_survival") else innovations.survival_actions(survivor.settlement)
    allowed = [action for action in actions if not survivor.forbidden(action)]
    return Fighter(survivor, attributes, outfit.armor, outfit.weapons, allowed, outfit.carries("stinky"))
