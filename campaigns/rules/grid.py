"""Moving gear between storage and a survivor's 3 × 3 grid."""

from collections.abc import Sequence

from campaigns.language.cards import CardRules
from campaigns.language.evaluator import Evaluator
from campaigns.language.named_rules import ratings
from campaigns.language.words import listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import once_a_page
from campaigns.models import GRID_SIZE, Card, GridSlot, Kind, Settlement, Stage, Survivor
from campaigns.rules import snapshots, storage

LOST_IN_DEATH = ("Irreplaceable", "Cursed")


@once_a_page
def armor_sets(settlement: Settlement) -> list[Card]:
    return [card for card in settlement.catalogue.in_play(Kind.ARMOR_SET) if card.pieces]


def set_slot(survivor: Survivor, position: int, card: Card | None) -> None:
    """Write one slot. The caller says where the gear comes from or goes."""
    if card is None:
        survivor.grid.pop(position, None)
        survivor.slots.filter(position=position).delete()
    else:
        survivor.grid[position] = card
        GridSlot.objects.update_or_create(survivor=survivor, position=position, defaults={"card": card})


def equip(survivor: Survivor, position: int, card: Card) -> None:
    """Take gear from storage. Whatever was in the slot goes back."""
    if not survivor.alive:
        raise Refused(f"{survivor} is dead and carries nothing.")
    _check_may_rearrange(survivor)
    if position in survivor.grid:
        unequip(survivor, position)
    settlement = survivor.settlement
    if storage.count(settlement, card):
        storage.move(settlement, card, -1)
    elif not settlement.copying:
        object_to(f"Storage has no {card}.")
    if not settlement.copying and (why := why_not_carry(survivor, card)):
        object_to(why)
    set_slot(survivor, position, card)
    tell(f"{survivor} takes {card}.")


def why_not_carry(survivor: Survivor, card: Card, in_place_of: Card | None = None) -> str:
    staying = [held for held in survivor.grid.values() if held != in_place_of]
    if card in staying and not card.is_weapon:
        return f"Only weapons may be repeated in a grid, and {survivor} already has {card}."
    for worn in staying:
        if shared := shared_locations(card, worn):
            return f"One piece of armor for each location: {worn} already covers the {listed(shared)}."
        for selfish, other in ((card, worn), (worn, card)):
            if selfish.has_rule("Selfish") and "other" in other.keywords:
                return f"{selfish} is Selfish, and shares no grid with {other}."
    return why_not_wear(snapshots.evaluate(survivor), card.does)


def why_not_wear(view: Evaluator, gear: CardRules) -> str:
    bans = [name for name in view.given(gear=gear).bans("wear") if name != gear.name]
    return f"{view.survivor.name} cannot have {gear} in the grid, because of {bans[0]}." if bans else ""


def shared_locations(card: Card, other: Card) -> set[str]:
    """Where two pieces of armor would both be worn."""
    return card.armor.keys() & other.armor.keys() if _is_armor(card) and _is_armor(other) else set()


def _is_armor(card: Card) -> bool:
    return bool(card.armor) and "item" not in card.keywords and not card.has_rule("Accessory")


def _is_cursed(survivor: Survivor, card: Card) -> bool:
    return card.has_rule("Cursed") and "cursed" in ratings(snapshots.evaluate(survivor).rules_of(card.does))


def unequip(survivor: Survivor, position: int) -> None:
    _check_may_rearrange(survivor)
    card = _at(survivor, position)
    if _is_cursed(survivor, card) and not survivor.settlement.copying:
        object_to(f"{card} is Cursed, and stays in {survivor}’s grid.")
    set_slot(survivor, position, None)
    storage.move(survivor.settlement, card, 1)
    tell(f"{survivor} returns {card} to storage.")


def swap(survivor: Survivor, position: int, other: int) -> None:
    _check_may_rearrange(survivor)
    moved, displaced = _at(survivor, position), survivor.grid.get(other)
    set_slot(survivor, position, displaced)
    set_slot(survivor, other, moved)
    tell(f"{survivor} moves {moved}.")


def archive(survivor: Survivor, position: int) -> None:
    tell(f"{survivor}’s {_at(survivor, position)} is archived.")
    set_slot(survivor, position, None)


def stow(survivor: Survivor, positions: Sequence[int]) -> None:
    """Put what is in some slots into storage, as a rule does."""
    stowed = {position: survivor.grid[position] for position in positions if position in survivor.grid}
    if stowed:
        tell(f"Back in storage: {listed(stowed.values())}.")
    for position, card in stowed.items():
        set_slot(survivor, position, None)
        storage.move(survivor.settlement, card, 1)


def is_lost_in_death(card: Card) -> bool:
    return any(map(card.has_rule, LOST_IN_DEATH))


def empty(survivor: Survivor) -> None:
    stow(survivor, list(survivor.grid))


def leave_behind(survivor: Survivor) -> None:
    """The gear of the dead returns to storage, unless it is Irreplaceable or Cursed."""
    for position, card in list(survivor.grid.items()):
        if is_lost_in_death(card):
            archive(survivor, position)
    empty(survivor)


def wear(survivor: Survivor, names: Sequence[str | None]) -> None:
    """Fill a grid from a saved loadout. Gear that storage lacks is taken from those who stay home."""
    _check_may_rearrange(survivor)
    for position, held in list(survivor.grid.items()):
        if not _is_cursed(survivor, held):
            unequip(survivor, position)
    settlement = survivor.settlement
    for position, name in enumerate(names[:GRID_SIZE]):
        card = settlement.catalogue.find(name, Kind.GEAR) if name else None
        if position in survivor.grid:
            tell(f"{survivor.grid[position]} is Cursed, and stays.")
        elif card and (storage.count(settlement, card) or _fetch_from_home(survivor, card)):
            equip(survivor, position, card)
        elif name:
            tell(f"No {name} is free, so its slot stays empty.")


def take_over(survivor: Survivor, holder: Survivor) -> None:
    """Wear another's whole grid, laid out as it is, since a player's gear outlasts their choice of survivor."""
    if holder == survivor or not holder.grid:
        raise Refused(f"{holder} has no gear to hand over.")
    tell(f"{survivor} takes over {holder}’s gear.")
    handed = {position: card for position, card in holder.grid.items() if not _is_cursed(holder, card)}
    for position in handed:
        unequip(holder, position)
    wear(survivor, [handed[position].name if position in handed else None for position in range(GRID_SIZE)])


def left_at_home(survivor: Survivor) -> dict[Survivor, list[Card]]:
    """The gear of the others who are not in the party, which storage does not show."""
    settlement = survivor.settlement
    slots = GridSlot.objects.filter(survivor__settlement=settlement, survivor__departing=False)
    held: dict[Survivor, list[Card]] = {}
    for slot in slots.exclude(survivor=survivor).select_related("survivor").order_by("survivor__name", "position"):
        held.setdefault(slot.survivor, []).append(settlement.catalogue[slot.card_id])
    return held


def _fetch_from_home(survivor: Survivor, card: Card) -> bool:
    at_home = GridSlot.objects.filter(card=card, survivor__settlement=survivor.settlement, survivor__departing=False)
    found = at_home.exclude(survivor=survivor).values_list("survivor__key", "position").first()
    if found is None or card.has_rule("Cursed"):
        return False
    unequip(survivor.settlement.roster[found[0]], found[1])
    return True


def _at(survivor: Survivor, position: int) -> Card:
    if position not in survivor.grid:
        raise Refused("That slot is empty.")
    return survivor.grid[position]


def _check_may_rearrange(survivor: Survivor) -> None:
    settlement = survivor.settlement
    if settlement.stage == Stage.HUNT and survivor.departing and settlement.year and not settlement.copying:
        object_to("Gear grids are rearranged only in the settlement phase.")
