"""A settlement as a campaign file."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from django.db import transaction

from campaigns.exchange import layout
from campaigns.exchange.cards import facts_of
from campaigns.exchange.tables import Table
from campaigns.ledger.models import Entry, Ledger
from campaigns.models import BuriedGear, Card, Hunt, Settlement, Survivor, Trait
from campaigns.own import files as own_files
from campaigns.rules import fields, party
from campaigns.rules.survivors import on_paper

T = TypeVar("T")

# Some people sign up with their e-mail address as their name, and history names them.
_MAIL_DOMAIN = re.compile(r"(?<=\S)@[\w-]+(\.[\w-]+)+")


def dump(settlement: Settlement) -> dict[str, Any]:
    return at_one_revision(settlement.pk, lambda fresh: Writer(fresh).document())


def at_one_revision(pk: int, read: Callable[[Settlement], T]) -> T:
    """Read without holding up the group. Only if someone acted meanwhile, read again under the lock."""
    ledger = Ledger.objects.filter(pk=pk)
    settlement = Settlement.objects.select_related("ledger").get(pk=pk)
    with suppress(LookupError):  # a row that points at one which was not there a moment before
        result = read(settlement)
        if ledger.get().revision == settlement.ledger.revision:
            return result
    with transaction.atomic():
        ledger.select_for_update().get()
        return read(Settlement.objects.get(pk=pk))


def as_text(settlement: Settlement) -> str:
    """The file as it is saved: a line for each key, and for each survivor, entry or other row of a list."""
    lines = []
    for key, value in dump(settlement).items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rows = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in value)
            lines.append(f'  "{key}": [\n{rows}\n  ]')
        else:
            lines.append(f'  "{key}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


class Writer:
    def __init__(self, settlement: Settlement, *, with_ids: bool = False) -> None:
        self.settlement, self.with_ids = settlement, with_ids
        self.survivors = settlement.roster.with_cards(settlement.roster.adopt(settlement.survivors.order_by("pk")))
        self.keys = {survivor.pk: survivor.key for survivor in self.survivors}
        self.stock = {
            settlement.catalogue[card]: count
            for card, count in settlement.stock.filter(count__gt=0).values_list("card", "count")
        }

    @cached_property
    def applied(self) -> dict[int, dict[str, list[Any]]]:
        """For each survivor, what each copy of a card changed, where that is not what the card says."""
        found: dict[int, dict[Card, list[Any]]] = {}
        traits = Trait.objects.filter(survivor__settlement=self.settlement).order_by("pk")
        for survivor, card, applied in traits.values_list("survivor", "card", "applied"):
            found.setdefault(survivor, {}).setdefault(self.settlement.catalogue[card], []).append(applied)
        return {
            survivor: {card.name: copies for card, copies in cards.items() if copies != [on_paper(card)] * len(copies)}
            for survivor, cards in found.items()
        }

    def rows(self, table: Table, *order: str) -> list[dict[str, Any]]:
        rows = table.model.objects.filter(settlement=self.settlement).order_by(*order, "pk")
        return [table.write(row, self.settlement, self.keys) | self.id_of(row) for row in rows]

    def id_of(self, row: Any) -> dict[str, int]:
        return {"id": row.pk} if self.with_ids else {}

    def document(self) -> dict[str, Any]:
        entries = self.settlement.ledger.entries.defer("changes").order_by("revision")
        return {
            "format": layout.FORMAT,
            "version": layout.VERSION,
            **self.sheet(),
            "own_rules": own_files.dump(self.settlement),
            "card_facts": [facts_of(card) for card in sorted(self.homebrew(), key=_by_name)],
            "runs": self.rows(layout.RUNS),
            **{key: section.dump(self.settlement) for key, section in layout.SECTIONS.items()},
            "history": [told(entry) for entry in entries.iterator()],
        }

    def sheet(self) -> dict[str, Any]:
        """What the players can see, without the inner state of events and showdowns."""
        settlement = self.settlement
        encounters, burials = self.rows(layout.ENCOUNTERS), self.rows(layout.BURIALS)
        return {
            **layout.SETTLEMENT.write(settlement, settlement, {}),
            "sets": [each.name for each in sorted(settlement.catalogue.sets, key=lambda each: each.handle != "core")],
            "fields": fields.shown(settlement),
            "survival_limit": settlement.survival_limit,
            "timeline": [
                {key: value for key, value in entry.items() if value is not None}
                for entry in self.rows(layout.TIMELINE, "year")
            ],
            "milestones": sorted(settlement.milestones.values_list("key", flat=True)),
            **self.holdings(),
            "defeated": [
                {"monster": each["monster"], "level": each["level"]} for each in encounters if each["victory"]
            ],
            "encounters": encounters,
            "storage": self.storage(),
            "buried": [each["gear"] for each in burials if each["fate"] == BuriedGear.Fate.BURIED],
            "burials": burials,
            "survivors": [self.survivor(survivor) for survivor in self.survivors],
            "own_cards": [facts_of(card) | self.id_of(card) for card in sorted(settlement.catalogue.own, key=_by_name)],
            "hunt": next(iter(self.rows(layout.HUNT)), None),
            **{key: self.rows(table) for key, table in layout.PLAIN.items()},
        }

    def holdings(self) -> dict[str, Any]:
        held = self.settlement.holdings
        lists = {
            key: [card.name for card in self.settlement.cards(kind) if card.nemesis == (key == "nemeses")]
            for key, kind in layout.HOLDINGS.items()
        }
        return lists | {
            "gained_in": dict(sorted((each.card.name, each.year) for each in held if each.year is not None)),
            "levels_faced": dict(sorted((each.card.name, each.levels) for each in held if each.levels)),
            "applied": {each.card.name: each.applied for each in held if each.applied},
        }

    def storage(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for card in sorted(self.stock, key=_by_name):
            counts[card.name] = counts.get(card.name, 0) + self.stock[card]
        return counts

    def survivor(self, survivor: Survivor) -> dict[str, Any]:
        return {
            **layout.SURVIVORS.write(survivor, self.settlement, self.keys),
            "fields": fields.shown(survivor),
            "can_depart": not party.why_not_depart(survivor),
            **{key: [card.name for card in survivor.cards(kinds[0])] for key, kinds in layout.TRAITS.items()},
            "card_notes": survivor.card_notes,
            "applied": self.applied.get(survivor.pk, {}),
            "gear": [card.name for card in survivor.grid.values()],
            "gear_positions": list(survivor.grid),
        }

    def homebrew(self) -> set[Card]:
        """The cards in use that this server's admins made."""
        settlement = self.settlement
        used = {*self.stock, *settlement.cards()}
        for survivor in self.survivors:
            used |= {*survivor.traits, *survivor.grid.values()}
        used |= {settlement.catalogue[pk] for pk in settlement.burials.values_list("card", flat=True)}
        used |= {settlement.catalogue[hunt.monster_id] for hunt in Hunt.objects.filter(settlement=settlement)}
        return {card for card in used if card.card_set_id and not card.is_shipped}


def _by_name(card: Card) -> tuple[str, str]:
    return card.name, card.kind


def without_mail(text: str) -> str:
    return _MAIL_DOMAIN.sub("", text)


def told(entry: Entry) -> dict[str, Any]:
    return {
        "who": without_mail(entry.author_name),
        "when": entry.when.isoformat(),
        "year": entry.year,
        "sentence": without_mail(entry.sentence),
        "details": [without_mail(line) for line in entry.details],
        "dice": entry.dice,
        "house_ruling": entry.house_ruling,
        "undone": entry.undone,
    }
