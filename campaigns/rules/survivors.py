"""A survivor's numbers and cards."""

from collections.abc import Mapping

from django.dispatch import Signal

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import ATTRIBUTES, TRACKS, Card, Kind, Survivor, Trait
from campaigns.rules import milestones
from campaigns.rules.words import label, signed

MOST_HELD = {Kind.FIGHTING_ART: 3, Kind.DISORDER: 3}
SPECIALIST, MASTER = 3, TRACKS["weapon_proficiency"]
FATAL_BLEEDING = 5

# Sent with `survivor`, `attribute` and `by`, for one who is away: a showdown may be holding a copy of their sheet.
changed_while_away = Signal()


def allowed_change(survivor: Survivor, field: str, by: int) -> tuple[int, str]:
    """How much of a change the rules allow, and why not the rest."""
    now: int = getattr(survivor, field)
    span = Survivor.counters[field]
    low = 1 if field == "movement" else span[0]
    high = span[-1]
    why = f"{label(field)} stops at {high if by > 0 else low}"
    if field == "survival" and by > 0:
        high = survivor.settlement.survival_limit
        why = f"the survival limit is {high}"
        if card := survivor.forbidden("gain_survival"):
            return 0, f"{card} forbids gaining survival"
    if field == "weapon_proficiency" and by > 0 and not survivor.weapon_type_id:
        return 0, "no weapon type is chosen"
    allowed = min(by, max(0, high - now)) if by > 0 else max(by, min(0, low - now))
    return allowed, "" if allowed == by else why


def change(survivor: Survivor, field: str, by: int) -> None:
    """Change a number as a rule does: it stops at its limit, and says so."""
    allowed, why = allowed_change(survivor, field, by)
    if allowed:
        _write(survivor, field, allowed, why)
    elif why:
        tell(f"{survivor}: no change to {label(field)}, as {why}.")


def change_by_hand(survivor: Survivor, field: str, by: int) -> None:
    """Change a number as the table says, which may overrule a limit."""
    span = Survivor.counters[field]
    if getattr(survivor, field) + by not in span:
        raise Refused(f"{survivor}’s {label(field)} must stay from {span[0]} to {span[-1]}.")
    if not survivor.settlement.copying and (why := allowed_change(survivor, field, by)[1]):
        object_to(f"{survivor}: {why}.")
    if by:
        _write(survivor, field, by)


def change_all(survivor: Survivor, changes: Mapping[str, int], sign: int = 1) -> None:
    for field, by in changes.items():
        if field in Survivor.counters:
            change(survivor, field, sign * by)


def _write(survivor: Survivor, field: str, by: int, why: str = "") -> None:
    was = getattr(survivor, field)
    survivor.change(**{field: was + by})
    tell(f"{survivor}: {signed(by)} {label(field)} (now {was + by}{f'; {why}' if why else ''}).")
    if survivor.departing and field in ATTRIBUTES:
        changed_while_away.send(Survivor, survivor=survivor, attribute=field, by=by)
    milestones.check_survivor(survivor, field, was)
    if survivor.settlement.copying or by < 0:
        return
    if field == "hunt_xp" and survivor.hunt_xp == TRACKS["hunt_xp"]:
        retire(survivor)
    if field == "weapon_proficiency" and survivor.weapon_proficiency == MASTER and survivor.weapon_type_id:
        from campaigns.rules import innovations  # innovations change survivors in turn

        innovations.gain_mastery(survivor.settlement, survivor.settlement.catalogue[survivor.weapon_type_id])


def retire(survivor: Survivor) -> None:
    if not survivor.retired:
        survivor.change(retired=True)
        tell(f"{survivor} retires.")


def rename(survivor: Survivor, name: str) -> None:
    tell(f"{survivor.name or 'A survivor'} is named {name}." if name else f"{survivor} has no name now.")
    survivor.change(name=name)
    if name and not survivor.was_named:
        survivor.change(was_named=True)
        if not survivor.settlement.copying:
            change(survivor, "survival", 1)


def choose_weapon_type(survivor: Survivor, weapon_type: Card | None) -> None:
    changing = survivor.weapon_type_id not in (None, weapon_type and weapon_type.pk)
    survivor.change(weapon_type=weapon_type)
    tell(f"{survivor} trains with: {weapon_type or 'no weapon type'}.")
    if changing and not survivor.settlement.copying:
        change(survivor, "weapon_proficiency", -survivor.weapon_proficiency)


def is_duplicate(survivor: Survivor, card: Card) -> bool:
    """Injuries and impairments can be suffered again. Other cards are held once."""
    return card.kind not in (Kind.INJURY, Kind.IMPAIRMENT) and card in survivor.traits


def has_no_room(survivor: Survivor, kind: str) -> bool:
    return kind in MOST_HELD and len(survivor.cards(kind)) >= MOST_HELD[Kind(kind)]


def must_make_room(survivor: Survivor, card: Card) -> bool:
    return has_no_room(survivor, card.kind) and not is_duplicate(survivor, card)


def gain(survivor: Survivor, card: Card) -> None:
    """Put a card on the sheet, with its lasting effects. The caller first makes room for it."""
    if is_duplicate(survivor, card):
        tell(f"{survivor} already has {card}.")
        return
    survivor.traits = [*survivor.traits, card]
    Trait.objects.create(survivor=survivor, card=card)
    tell(f"{survivor} gains {card}.")
    if survivor.settlement.copying:
        return
    change_all(survivor, card.attributes)
    if card.retires:
        retire(survivor)
    if card.skip_next_hunt:
        survivor.change(skip_next_hunt=True)
        tell(f"{survivor} skips the next hunt.")


def lose(survivor: Survivor, card: Card) -> None:
    if card not in survivor.traits:
        raise Refused(f"{survivor} does not have {card}.")
    survivor.traits.remove(card)
    survivor.trait_links.filter(card=card).latest("pk").delete()
    tell(f"{survivor} loses {card}.")
    if not survivor.settlement.copying:
        change_all(survivor, card.attributes, sign=-1)


def specializations(survivor: Survivor) -> list[str]:
    """The weapon types that a survivor specialises in: their own, and for the living every mastery."""
    settlement = survivor.settlement
    types = [card.mastery_of for card in settlement.cards(Kind.INNOVATION) if card.mastery_of and survivor.alive]
    if survivor.weapon_type_id and survivor.weapon_proficiency >= SPECIALIST:
        types.insert(0, settlement.catalogue[survivor.weapon_type_id].name)
    return list({name.lower(): name for name in types}.values())
