"""A survivor's rows, as the evaluator takes them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaigns.language.amounts import REMEMBERED, TALLY
from campaigns.language.cards import CardRules
from campaigns.language.evaluator import Evaluator
from campaigns.language.snapshot import Hand, Situation, Snapshot
from campaigns.language.words import NUMBERS
from campaigns.ledger.remembering import once_a_page
from campaigns.models import HIT_LOCATIONS, STORED, Card, Kind, Settlement, Sex, Stage, Survivor, fold
from campaigns.rules import bonuses, counters, hunt, storage, timeline

# An Outfit stands in for a piece of a set only if the two share one of these.
MATERIALS = ("bone", "feather", "fur", "gormskin", "leather", "metal", "rawhide", "scale", "silk")


def _stands_in(outfit: Card, piece: Card) -> bool:
    is_alike = any(material in outfit.keywords and material in piece.keywords for material in MATERIALS)
    return is_alike and outfit.armor.keys() == piece.armor.keys()


def armor_sets(survivor: Survivor) -> Iterator[Card]:
    """Those that the grid completes. A calcified piece still counts as the piece that it was."""
    catalogue, gear = survivor.settlement.catalogue, set(survivor.grid.values())
    outfits = [card for card in gear if card.does.is_("outfit")]
    names = {name for card in gear for name in card.does.names}

    def is_worn(name: str) -> bool:
        piece = catalogue.find(name, Kind.GEAR)
        if piece is None or piece in gear:
            return piece is not None
        is_calcified = piece.calcifies_to and any(card.does.is_(piece.calcifies_to) for card in gear)
        return bool(is_calcified) or any(_stands_in(outfit, piece) for outfit in outfits)

    for armor_set in catalogue.of_every_set(Kind.ARMOR_SET) if gear else ():
        is_begun = outfits or not names.isdisjoint(map(fold, armor_set.pieces))
        if is_begun and armor_set.pieces and all(map(is_worn, armor_set.pieces)) and catalogue.counts(armor_set):
            yield armor_set


@once_a_page
def _of_settlement(settlement: Settlement) -> tuple[tuple[CardRules, ...], list[Card], int]:
    """Its cards, the weapon types that it has mastered, and its survival limit."""
    cards = settlement.cards(Kind.INNOVATION, Kind.PRINCIPLE, Kind.LOCATION, Kind.CAMPAIGN)
    mastered = [settlement.catalogue.find(card.mastery_of, Kind.WEAPON_TYPE) for card in cards if card.mastery_of]
    shared = (*(card.does for card in cards), *bonuses.cards(settlement))
    return shared, list(filter(None, mastered)), settlement.survival_limit


def snapshot(survivor: Survivor, also: Sequence[CardRules] = ()) -> Snapshot:
    """`also` are cards that count as the settlement's for the occasion."""
    plain = _snapshot(survivor.settlement, survivor)
    return replace(plain, hand=replace(plain.hand, settlement=(*plain.hand.settlement, *also))) if also else plain


@once_a_page
def _snapshot(settlement: Settlement, survivor: Survivor) -> Snapshot:
    shared, mastered, limit = _of_settlement(settlement)
    own_type = [settlement.catalogue[survivor.weapon_type_id]] if survivor.weapon_type_id else []
    hand = Hand(
        traits=(
            *(card.does for card in (*survivor.traits, *survivor.field_cards)),
            *bonuses.cards(settlement, survivor),
        ),
        grid={position: card.does for position, card in sorted(survivor.grid.items())},
        armor_sets=tuple(card.does for card in armor_sets(survivor)),
        weapon_types=tuple(card.does for card in dict.fromkeys(own_type + mastered)),
        settlement=shared,
        weapon_type=own_type[0].name if own_type else "",
        notes=dict(survivor.card_notes),
        adjustments=survivor.adjustments,
    )
    ticks = [name for name in ("retired", "returning", "departing") if getattr(survivor, name)]
    ticks += ["named"] * bool(survivor.name)
    this_year = (name for name, years in survivor.used.items() if settlement.year in years)
    filled_in = settlement.plan.marks(survivor.fields) if survivor.fields else ()
    return Snapshot(
        key=survivor.key,
        name=str(survivor),
        numbers={name: getattr(survivor, name) for name in NUMBERS} | {"survival_limit": limit},
        hand=hand,
        tokens=survivor.tokens,
        extra_armor={at: survivor.extra_armor + survivor.extra_armor_at.get(at, 0) for at in HIT_LOCATIONS},
        ticks=frozenset(["female" if survivor.sex == Sex.FEMALE else "male", *ticks]),
        marks=frozenset(map(fold, (*survivor.marks, *this_year, *filled_in))),
    )


def _judge(settlement: Settlement, form: str, name: str = "", rank: str = "") -> bool:
    match form:
        case "settlement has CARD":
            return settlement.has(name)
        case "owns CARD":
            card = settlement.catalogue.find(name, *STORED)
            return bool(card and storage.owns(settlement, card))
        case "scheduled EVENT":
            return timeline.ever_scheduled(settlement, name)
        case "fought MONSTER":
            return settlement.encounters.filter(monster__in=settlement.catalogue.named(name)).exists()
        case "edition EDITION":
            return settlement.edition == name
        case "past darkness":
            return bool((walk := hunt.current(settlement)) and walk.party_space > walk.darkness)
        case "gear buried":
            return bool(storage.buried(settlement))
    entry = timeline.coming(settlement, name)
    return entry is not None and (not rank or (entry.rank or 1) < int(rank))


def _count(settlement: Settlement, quantity: str) -> int | None:
    match quantity:
        case "population":
            return settlement.roster.population()
        case "deaths":
            return settlement.death_count
        case "births":
            return settlement.survivors.exclude(mother=None, father=None).count()
        case "roster":
            return settlement.survivors.count()
        case "nemesis_defeats":
            return settlement.encounters.filter(victory=False, monster__nemesis=True).count()
        case "innovations":
            return len(settlement.cards(Kind.INNOVATION))
        case "year" | "endeavors" | "lost_settlements":
            return int(getattr(settlement, quantity))
        case "distance":
            return walk.distance if (walk := hunt.current(settlement)) else 0
        case "resources":
            return sum(copies for card, copies in storage.contents(settlement).items() if card.kind == Kind.RESOURCE)
    if quantity.startswith(TALLY):
        return counters.tallied(settlement, quantity.removeprefix(TALLY))
    return 0 if quantity.startswith(REMEMBERED) else None


def is_on_hunt(survivor: Survivor) -> bool:
    """Until the return step, the party is still on its way home."""
    stage = survivor.settlement.stage
    return (
        survivor.returning
        if stage == Stage.SET_UP
        else survivor.departing and stage in (Stage.HUNT, Stage.SPECIAL_SHOWDOWN)
    )


def evaluate(
    subject: Survivor | Settlement,
    *,
    facts: Mapping[str, bool] | None = None,
    numbers: Mapping[str, int] | None = None,
    also: Sequence[CardRules] = (),
    **known: Any,
) -> Evaluator:
    """A survivor outside a fight, or with a settlement nobody. `known` is the rest of the `Situation`."""
    if isinstance(subject, Survivor):
        settlement, survivor, on_hunt = subject.settlement, snapshot(subject, also), is_on_hunt(subject)
    else:
        shared, _, limit = _of_settlement(subject)
        settlement, on_hunt = subject, False
        survivor = Snapshot(numbers={"survival_limit": limit}, hand=Hand(settlement=(*shared, *also)))

    def count(quantity: str) -> int | None:
        return numbers[quantity] if numbers and quantity in numbers else _count(settlement, quantity)

    def living(group: str) -> list[Evaluator]:
        return views_of(settlement, tuple(each.key for each in members(settlement, "departing" * (group != "living"))))

    def judge(form: str, *named: str) -> bool:
        return _judge(settlement, form, *named)

    known.setdefault("others", living)
    return Evaluator(
        survivor,
        Situation({"on hunt": on_hunt, **(facts or {})}, count, settlement=judge, **known),
    )


@once_a_page
def members(settlement: Settlement, mark: str = "") -> list[Survivor]:
    """The living with their cards: all of them, or those who are `returning` or `departing`."""
    return settlement.roster.with_cards(settlement.roster.where(alive=True, **({mark: True} if mark else {})))


@once_a_page
def views_of(settlement: Settlement, keys: tuple[str, ...]) -> list[Evaluator]:
    return [evaluate(survivor) for survivor in settlement.roster.some(keys)]
