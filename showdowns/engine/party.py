"""A survivor as both their sheet and a showdown know them. Cards are named here; their rules are in the set-up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, TypeAdapter

from campaigns.language.cards import CardRules
from campaigns.language.modifiers import Modifier
from campaigns.language.snapshot import Hand, Snapshot
from campaigns.language.triggers import Trigger
from campaigns.language.words import Location

COUNTERS = ("survival", "insanity", "bleeding")
SLOTS = range(9)


@cache
def _cards() -> TypeAdapter[CardRules]:
    return TypeAdapter(CardRules)


def _written(card: CardRules) -> Any:
    return _cards().dump_python(card, mode="json", exclude_defaults=True, by_alias=True)


StoredCard = Annotated[CardRules, PlainSerializer(_written)]
StoredModifier = Annotated[Modifier, PlainSerializer(Modifier.written)]


def key_of(card: CardRules) -> str:
    """Cards of two kinds may share a name, as a Twilight Sword's three do."""
    return f"{card.kind}:{card.name}"


@dataclass(frozen=True)
class Holding:
    """A `Hand`, with each card as its key."""

    traits: tuple[str, ...] = ()
    grid: tuple[str, ...] = ("",) * len(SLOTS)
    armor_sets: tuple[str, ...] = ()
    weapon_types: tuple[str, ...] = ()
    weapon_type: str = ""
    notes: tuple[tuple[str, str], ...] = ()
    adjustments: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, hand: Hand) -> "Holding":
        return cls(
            traits=tuple(sorted(map(key_of, hand.traits))),
            grid=tuple(key_of(hand.grid[slot]) if slot in hand.grid else "" for slot in SLOTS),
            armor_sets=tuple(map(key_of, hand.armor_sets)),
            weapon_types=tuple(map(key_of, hand.weapon_types)),
            weapon_type=hand.weapon_type,
            notes=tuple(sorted(hand.notes.items())),
            adjustments=tuple(sorted(hand.adjustments.items())),
        )

    def __iter__(self) -> Iterator[str]:
        return filter(None, (*self.traits, *self.grid, *self.armor_sets, *self.weapon_types))

    def opened(self, card: Callable[[str], CardRules], settlement: tuple[str, ...]) -> "OpenHand":
        hand = Hand(
            traits=tuple(map(card, self.traits)),
            grid={slot: card(key) for slot, key in enumerate(self.grid) if key},
            armor_sets=tuple(map(card, self.armor_sets)),
            weapon_types=tuple(map(card, self.weapon_types)),
            settlement=tuple(map(card, settlement)),
            weapon_type=self.weapon_type,
            notes=dict(self.notes),
            adjustments=dict(self.adjustments),
        )
        triggers: dict[str, list[tuple[str, int, Trigger]]] = {}
        for held in (*hand.settlement, *hand.gear, *hand.armor_sets, *hand.own_skills):
            for index, trigger in enumerate(held.triggers):
                triggers.setdefault(trigger.when, []).append((key_of(held), index, trigger))
        return OpenHand(hand, triggers)


class OpenHand(NamedTuple):
    hand: Hand
    triggers: dict[str, list[tuple[str, int, Trigger]]]  # by moment, each with its card's key and its place there


@dataclass(frozen=True)
class Sheet:
    key: str
    name: str
    survival: int = 0
    insanity: int = 0
    bleeding: int = 0
    numbers: dict[str, int] = field(default_factory=dict)  # the other numbers that are not 0, and the survival limit
    tokens: dict[str, int] = field(default_factory=dict)
    extra_armor: dict[str, int] = field(default_factory=dict)
    holding: Holding = Holding()
    ticks: tuple[str, ...] = ()
    years_used: dict[str, tuple[int, ...]] = field(default_factory=dict)  # of rules limited by the year or for life
    cause_of_death: str = ""

    @classmethod
    def of(cls, survivor: Snapshot, **more: Any) -> "Sheet":
        return Sheet(
            key=survivor.key,
            name=survivor.name,
            survival=survivor.numbers.get("survival", 0),
            insanity=survivor.numbers.get("insanity", 0),
            bleeding=survivor.numbers.get("bleeding", 0),
            numbers={what: n for what, n in survivor.numbers.items() if n and what not in COUNTERS},
            tokens={what: n for what, n in survivor.tokens.items() if n},
            extra_armor={str(at): n for at, n in survivor.extra_armor.items() if n},
            holding=Holding.of(survivor.hand),
            ticks=tuple(sorted(survivor.ticks)),
            **more,
        )

    @property
    def dead(self) -> bool:
        return bool(self.cause_of_death)

    @property
    def all_numbers(self) -> dict[str, int]:
        return {**self.numbers, "survival": self.survival, "insanity": self.insanity, "bleeding": self.bleeding}

    @property
    def shared(self) -> dict[str, Any]:
        """Its fields, without those that a survivor has only in the fight."""
        return {each.name: getattr(self, each.name) for each in fields(Sheet)}


EventDamage = dict[str, dict[Location, int]]  # suffered on the hunt, by the survivor's key


def added(counts: dict[Any, int], what: Any, by: int) -> dict[Any, int]:
    """
    >>> added({"luck": 1, "speed": 2}, "luck", -1)
    {'speed': 2}
    """
    return {name: n for name, n in {**counts, what: counts.get(what, 0) + by}.items() if n}
