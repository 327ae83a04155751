"""A survivor's numbers and cards."""

from collections.abc import Mapping, Sequence
from copy import copy

from campaigns.language.moments import GAINS
from campaigns.language.words import MASTER, NUMBERS, SPECIALIST, TRACKS, label, listed, signed
from campaigns.ledger.actions import object_to, tell, untold
from campaigns.ledger.errors import Refused
from campaigns.models import HIT_LOCATIONS, OF_SETTLEMENT, Card, Kind, Settlement, Survivor, Trait
from campaigns.rules import counters, fields, milestones, moments, snapshots
from campaigns.rules.moments import Occasion

MOST_HELD = {Kind.FIGHTING_ART: 3, Kind.DISORDER: 3}


def allowed_change(survivor: Survivor, field: str, by: int) -> tuple[int, str]:
    return snapshots.evaluate(survivor).allowed_change(field, by)


def change(survivor: Survivor, field: str, by: int, source: str = "") -> int:
    """Change a number as a rule does: it stops at its limit, and says so. Returns the change that was made."""
    allowed, why = allowed_change(survivor, field, by)
    source = f" from {source}" if source else ""
    if allowed:
        _write(survivor, field, allowed, why, source)
    elif why:
        tell(f"{survivor}: no change to {label(field)}{source}, as {why}.")
    return allowed


def change_by_hand(survivor: Survivor, field: str, by: int) -> None:
    """Change a number as the table says, which may overrule a limit."""
    span = Survivor.counters[field]
    if getattr(survivor, field) + by not in span:
        raise Refused(f"{survivor}’s {label(field)} must stay from {span[0]} to {span[-1]}.")
    if not survivor.settlement.copying and (why := allowed_change(survivor, field, by)[1]):
        object_to(f"{survivor}: {why}.")
    before = copy(survivor)
    if by:
        _write(survivor, field, by)
    if by < 0:
        milestones.correct_survivor(survivor, before)


def keep_to_limit(settlement: Settlement, was: int) -> None:
    """When the survival limit falls, survival falls with it."""
    limit = max(0, settlement.survival_limit)
    if limit < was and not settlement.copying:
        for survivor in settlement.roster.where(alive=True, survival__gt=limit):
            _store(survivor, "survival", limit - survivor.survival, f"the survival limit is {limit}")


def record(survivor: Survivor, field: str, by: int) -> None:
    """Write a change that a showdown has already held to the rules, and told."""
    if by := counters.after(survivor, field, by) - getattr(survivor, field):
        with untold():
            _store(survivor, field, by)
        _follow(survivor, field, by)


def change_all(survivor: Survivor, changes: Mapping[str, int]) -> None:
    for field, by in changes.items():
        change(survivor, field, by)


def take_back(survivor: Survivor, applied: Mapping[str, int]) -> None:
    """Reverse what a card did to the sheet. No limit and no other card has a say in that."""
    for field, by in applied.items():
        if field in NUMBERS:
            was = getattr(survivor, field)
            if change := counters.after(survivor, field, -by) - was:
                _store(survivor, field, change)
        elif getattr(survivor, field):
            survivor.change(**{field: False})
            tell(f"{survivor}, {label(field)}: cleared.")


def _store(survivor: Survivor, field: str, by: int, why: str = "", source: str = "") -> None:
    now = getattr(survivor, field) + by
    survivor.change(**{field: now})
    tell(f"{survivor}: {signed(by)} {label(field)}{source} (now {now}{f'; {why}' if why else ''}).")


def _write(survivor: Survivor, field: str, by: int, why: str = "", source: str = "") -> None:
    _store(survivor, field, by, why, source)
    _follow(survivor, field, by)


def _follow(survivor: Survivor, field: str, by: int) -> None:
    """What comes of a number that has just changed: milestones, triggers, retiring and mastery."""
    settlement, was = survivor.settlement, getattr(survivor, field) - by
    milestones.check_survivor(survivor, field, was)
    fields.settle(survivor)
    if settlement.copying or by < 0:
        return
    if field in GAINS:
        moments.report(settlement, f"gains_{field}", [survivor], Occasion(numbers={"amount": by}))
    if field == "hunt_xp" and survivor.hunt_xp == TRACKS["hunt_xp"]:
        retire(survivor)
    if field == "weapon_proficiency" and survivor.weapon_proficiency == MASTER and survivor.weapon_type_id:
        from campaigns.rules import innovations  # innovations change survivors in turn

        innovations.gain_mastery(survivor)


def retire(survivor: Survivor) -> None:
    if not survivor.retired:
        survivor.change(retired=True)
        tell(f"{survivor} retires.")
        moments.report(survivor.settlement, "retired", [survivor])


def give_tokens(survivor: Survivor, attribute: str, by: int, source: str = "") -> None:
    survivor.change(tokens=counters.added(survivor.tokens, [attribute], by))
    tell(f"{survivor}: {signed(by)} {attribute} in tokens{f' from {source}' if source else ''}.")


def add_armor(survivor: Survivor, locations: Sequence[str], by: int, source: str = "") -> None:
    everywhere = len(locations) == len(HIT_LOCATIONS)
    if everywhere:
        survivor.change(extra_armor=max(-999, min(survivor.extra_armor + by, 999)))
    else:
        survivor.change(extra_armor_at=counters.added(survivor.extra_armor_at, locations, by))
    where = "every location" if everywhere else f"the {listed(locations)}"
    tell(f"{survivor}: {signed(by)} armor at {where}{f' from {source}' if source else ''}.")


def rename(survivor: Survivor, name: str) -> None:
    tell(f"{survivor.name or 'A survivor'} is named {name}." if name else f"{survivor} has no name now.")
    survivor.change(name=name)
    if name and not survivor.was_named:
        survivor.change(was_named=True)
        if not survivor.settlement.copying:
            change(survivor, "survival", 1)


def may_train(survivor: Survivor, weapon_type: Card) -> bool:
    view = snapshots.evaluate(survivor, also=[weapon_type.does]).for_card(weapon_type.does)
    return weapon_type.name not in view.bans("choose_weapon_type")


def choose_weapon_type(survivor: Survivor, weapon_type: Card | None) -> None:
    is_new = weapon_type and weapon_type.pk != survivor.weapon_type_id
    if weapon_type and is_new and not survivor.settlement.copying and not may_train(survivor, weapon_type):
        object_to(f"{survivor} cannot choose {weapon_type} as a weapon type.")
    train(survivor, weapon_type)


def train(survivor: Survivor, weapon_type: Card | None) -> None:
    changing = survivor.weapon_type_id not in (None, weapon_type and weapon_type.pk)
    survivor.change(weapon_type=weapon_type)
    tell(f"{survivor} trains with: {weapon_type or 'no weapon type'}.")
    if changing and not survivor.settlement.copying:
        change(survivor, "weapon_proficiency", -survivor.weapon_proficiency)


def is_duplicate(survivor: Survivor, card: Card) -> bool:
    """Injuries, impairments and statuses can be suffered again. Other cards are held once."""
    return card.kind not in (Kind.INJURY, Kind.IMPAIRMENT, Kind.STATUS) and card in survivor.traits


def has_no_room(survivor: Survivor, kind: str) -> bool:
    return kind in MOST_HELD and len(survivor.cards(kind)) >= MOST_HELD[Kind(kind)]


def why_not_gain(survivor: Survivor, card: Card) -> str:
    return snapshots.evaluate(survivor).why_not("gain_disorder") if card.kind == Kind.DISORDER else ""


def must_make_room(survivor: Survivor, card: Card) -> bool:
    return has_no_room(survivor, card.kind) and not is_duplicate(survivor, card)


def gain(survivor: Survivor, card: Card) -> None:
    """Put a card on the sheet, with its lasting effects. The caller first makes room for it."""
    if is_duplicate(survivor, card):
        tell(f"{survivor} already has {card}.")
        return
    survivor.traits = [*survivor.traits, card]
    from_paper = survivor.settlement.copying
    Trait.objects.create(survivor=survivor, card=card, applied=on_paper(card) if from_paper else {})
    tell(f"{survivor} gains {card}.")
    fields.settle(survivor)
    moments.report(survivor.settlement, "gained", [survivor], card=card)


def on_paper(card: Card) -> dict[str, int] | None:
    """What a sheet from elsewhere is taken to include of a card. None if nobody knows what the card does."""
    return None if card.does.is_unknown else card.does.lasting


def note_applied(survivor: Survivor, card: Card, field: str, by: int) -> None:
    """Record that gaining a card has changed a number, or with `by` 1 ticked a box."""
    if card.kind in OF_SETTLEMENT:
        for holding in (each for each in survivor.settlement.holdings if each.card == card):
            theirs = counters.added(holding.applied.get(survivor.key, {}), [field], by)
            holding.change(applied=holding.applied | {survivor.key: theirs})
    elif trait := survivor.trait_links.filter(card=card).order_by("pk").last():
        trait.change(applied=counters.added(trait.applied or {}, [field], by))


def lose(survivor: Survivor, card: Card) -> None:
    if card not in survivor.traits:
        raise Refused(f"{survivor} does not have {card}.")
    fields.settle(survivor)
    tell(f"{survivor} loses {card}.")
    trait = survivor.trait_links.filter(card=card).latest("pk")
    trait.delete()
    survivor.traits.remove(card)
    if card not in survivor.traits:
        survivor.card_notes.pop(card.name, None)
    if not survivor.settlement.copying:
        take_back(survivor, card.does.lasting if trait.applied is None else trait.applied)
    moments.report(survivor.settlement, "lost", [survivor], card=card)


def write_on(survivor: Survivor, card: Card, note: str) -> None:
    if card not in survivor.traits:
        raise Refused(f"{survivor} does not have {card}.")
    survivor.trait_links.filter(card=card).update(note=note)
    survivor.card_notes[card.name] = note
    tell(f"{survivor}’s {card}: {note or 'nothing is noted'}.")


def specializations(survivor: Survivor) -> list[str]:
    """The weapon types that a survivor specialises in: their own, and for the living every mastery."""
    settlement = survivor.settlement
    types = [card.mastery_of for card in settlement.cards(Kind.INNOVATION) if card.mastery_of and survivor.alive]
    if survivor.weapon_type_id and survivor.weapon_proficiency >= SPECIALIST:
        types.insert(0, settlement.catalogue[survivor.weapon_type_id].name)
    return list({name.lower(): name for name in types}.values())
