from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet, Value
from django.db.models.functions import NullIf

from campaigns.ledger.errors import Refused
from campaigns.ledger.prepared import prepared
from campaigns.ledger.remembering import until_changed
from campaigns.models.cards import Card, Kind
from campaigns.models.settlement import Settlement
from campaigns.models.survivors import GridSlot, Survivor, Trait


def _count_living(settlement: int) -> int:
    return Survivor.objects.filter(settlement=settlement, alive=True).count()


def _traits_of(*survivors: int) -> list[tuple[int, int, str]]:
    return list(Trait.objects.filter(survivor__in=survivors).order_by("pk").values_list("survivor", "card", "note"))


def _gear_of(*survivors: int) -> list[tuple[int, int, int]]:
    slots = GridSlot.objects.filter(survivor__in=survivors).order_by("position")
    return list(slots.values_list("survivor", "position", "card"))


def _holders(settlement: int, *cards: int) -> list[int]:
    traits, slots = (
        model.objects.filter(survivor__settlement=settlement, card__in=cards).values_list("survivor", flat=True)
        for model in (Trait, GridSlot)
    )
    return list(traits.union(slots))


BY_NAME = NullIf("name", Value("")).asc(nulls_last=True)  # with the unnamed last


def _with_keys(settlement: int, *keys: str) -> QuerySet[Survivor]:
    return Survivor.objects.filter(settlement=settlement, key__in=keys).order_by("pk")


def _first_living(settlement: int, count: int | None, *order: Any) -> QuerySet[Survivor]:
    return Survivor.objects.filter(settlement=settlement, alive=True).order_by(*order, BY_NAME, "pk")[:count]


class Roster:
    """Hands out one instance for each survivor, since two instances of one row would lose an update."""

    def __init__(self, settlement: Settlement) -> None:
        self._settlement = settlement
        self._known: dict[str, Survivor] = {}
        self._read: set[str] = set()

    def __getitem__(self, key: str) -> Survivor:
        found = self.some([key])
        if not found:
            raise Refused("That survivor is not in this settlement, or was just removed.")
        return found[0]

    def some(self, keys: Iterable[str]) -> list[Survivor]:
        """Those of the keys that still exist, in the order given."""
        keys = list(dict.fromkeys(keys))
        if missing := [key for key in keys if key not in self._known]:
            self.adopt(prepared(_with_keys, self._settlement.pk, *missing))
        return [self._known[key] for key in keys if key in self._known]

    def where(self, **filters: object) -> list[Survivor]:
        found = self.adopt(self._settlement.survivors.filter(**filters).order_by("pk"))
        return sorted(found, key=lambda each: (not each.name, each.name.casefold()))

    def adopt(self, survivors: QuerySet[Survivor] | list[Survivor]) -> list[Survivor]:
        for survivor in survivors:
            survivor.settlement = self._settlement
        return [self._known.setdefault(survivor.key, survivor) for survivor in survivors]

    def living(self) -> list[Survivor]:
        return self.where(alive=True)

    def first_living(self, count: int | None, *order: Any) -> list[Survivor]:
        """The first in some order, and then by name. With no count, all."""
        return self.adopt(prepared(_first_living, self._settlement.pk, count, *order))

    def party(self) -> list[Survivor]:
        return self.where(alive=True, departing=True)

    def members(self, mark: str = "") -> list[Survivor]:
        """The living with their cards: all of them, or those who are `returning` or `departing`.

        They are read once. Whoever joins them later does so by a change, and so is among the loaded.
        """
        if mark not in self._read:
            self._read.add(mark)
            self.where(alive=True, **({mark: True} if mark else {}))
        found = (each for each in self.loaded if each.pk and each.alive and (not mark or getattr(each, mark)))
        return self.with_cards(sorted(found, key=lambda each: (each.name, each.pk)))

    def population(self) -> int:
        return until_changed(self._settlement, [Survivor], _count_living, self._settlement.pk)

    @property
    def loaded(self) -> list[Survivor]:
        """Those whom this request has read, and so all whom it can have changed."""
        return list(self._known.values())

    def with_cards(self, survivors: list[Survivor]) -> list[Survivor]:
        """Load the traits and grids of those who lack them."""
        catalogue = self._settlement.catalogue
        by_pk = {survivor.pk: survivor for survivor in survivors if "grid" not in vars(survivor)}
        if not by_pk:
            return survivors
        for survivor in by_pk.values():
            survivor.traits, survivor.card_notes, survivor.grid = [], {}, {}
        for pk, card, note in until_changed(self._settlement, [Trait], _traits_of, *by_pk):
            by_pk[pk].traits.append(catalogue[card])
            by_pk[pk].card_notes |= {catalogue[card].name: note} if note else {}
        for pk, position, card in until_changed(self._settlement, [GridSlot], _gear_of, *by_pk):
            by_pk[pk].grid[position] = catalogue[card]
        return survivors

    def holding(self, cards: list[Card]) -> list[Survivor]:
        """The living who have any of these cards on their sheet or in their grid."""
        types = [card.pk for card in cards if card.kind == Kind.WEAPON_TYPE]
        settlement, others = self._settlement, [card.pk for card in cards if card.pk not in types]
        holders = until_changed(settlement, [Trait, GridSlot], _holders, settlement.pk, *others) if others else []
        if not (holders or types):
            return []
        found = settlement.survivors.filter(Q(pk__in=holders) | Q(weapon_type__in=types), alive=True)
        return self.adopt(found.order_by("name", "pk"))
