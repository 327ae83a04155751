"""The survivors of a campaign file or a roster, put into a settlement exactly as they are written."""

import json
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from typing import Any

from campaigns.exchange import layout
from campaigns.exchange.cards import Cards
from campaigns.ledger.errors import Refused
from campaigns.models import Card, GridSlot, Kind, Settlement, Survivor, Trait, fold
from campaigns.rules import fields, party
from campaigns.rules.survivors import on_paper


def with_unknown_keys(notes: str, unknown: dict[str, Any]) -> str:
    """Nothing in a file is dropped: what has no place on the sheet goes into its notes."""
    lines = [f"{key}: {value if isinstance(value, str) else json.dumps(value)}" for key, value in unknown.items()]
    return "\n".join(filter(None, [notes, *lines]))


class Arrivals:
    """Finds cards and survivors for the rows being built, and collects what was not understood."""

    def __init__(self, settlement: Settlement, cards: Cards, remarks: list[str]) -> None:
        self.settlement, self.cards, self.remarks = settlement, cards, remarks
        self._by_key: dict[str, Survivor] = {}
        self._by_name: dict[str, list[Survivor]] = {}

    def card(self, name: str, *kinds: str) -> Card:
        return self.cards.find(name, *kinds)

    def survivor(self, key: str) -> Survivor | None:
        """By key, or by name where only one survivor has it."""
        namesakes = self._by_name.get(fold(key), [])
        return self._by_key.get(key) or (namesakes[0] if len(namesakes) == 1 else None)

    def add(self, sheets: list[Any]) -> list[Survivor]:
        for key, times in Counter(sheet.key for sheet in sheets).most_common(1):
            if times > 1:
                raise Refused(f"Two survivors have the key “{key}”. Each needs its own, or none.")
        survivors = Survivor.objects.bulk_create(self._build(sheet) for sheet in sheets)
        for key in dict.fromkeys(key for sheet in sheets for key in sheet.model_extra):
            self.remarks.append(f"Survivors have nothing called “{key}”, so it is kept in their notes.")
        pairs = list(zip(survivors, sheets, strict=True))
        Trait.objects.bulk_create([trait for pair in pairs for trait in self._traits(*pair)])
        GridSlot.objects.bulk_create([slot for pair in pairs for slot in self._grid(*pair)])
        self._link_parents(pairs)
        return survivors

    def keep_home(self, survivors: list[Survivor], sheets: list[Any]) -> None:
        """Whoever cannot depart, for no reason that the sheet shows, skips the next hunt."""
        staying = [survivor for survivor, sheet in zip(survivors, sheets, strict=True) if not sheet.can_depart]
        for survivor in self.settlement.roster.with_cards(staying):
            if not party.why_not_depart(survivor):
                survivor.change(skip_next_hunt=True)

    def _build(self, sheet: Any) -> Survivor:
        notes = with_unknown_keys(sheet.notes, sheet.model_extra)
        survivor: Survivor = layout.SURVIVORS.build(sheet, self, mother=None, father=None, notes=notes)
        survivor.fields = self.fields(survivor, sheet.fields)
        if survivor.entered_year is None:
            survivor.entered_year = self.settlement.year
        return survivor

    def fields(self, sheet: fields.Sheet, written: dict[str, Any]) -> dict[str, Any]:
        found = fields.read(sheet, written)
        for name in found:
            remark = f"This campaign has no field called “{name}”. It is kept, and shows in one that has."
            if (field := fields.find(sheet, name)) is None:
                self.remarks += [remark] * (remark not in self.remarks)
            elif field.kind:
                found[name] = self.card(str(found[name]), field.kind).name
        return found

    def _traits(self, survivor: Survivor, sheet: Any) -> list[Trait]:
        cards = [self.card(name, *kinds) for key, kinds in layout.TRAITS.items() for name in getattr(sheet, key)]
        notes = {fold(name): note for name, note in sheet.card_notes.items()}
        applied = {fold(name): iter(copies) for name, copies in sheet.applied.items()}
        return [
            Trait(
                survivor=survivor,
                card=card,
                note=notes.get(name, ""),
                applied=next(applied.get(name, iter(())), on_paper(card)),
            )
            for card, name in ((card, fold(card.name)) for card in cards)
        ]

    def _grid(self, survivor: Survivor, sheet: Any) -> list[GridSlot]:
        fits = len(set(sheet.gear_positions)) == len(sheet.gear_positions) == len(sheet.gear)
        positions = sheet.gear_positions if fits else range(len(sheet.gear))
        return [
            GridSlot(survivor=survivor, position=position, card=self.card(name, Kind.GEAR))
            for position, name in zip(positions, sheet.gear, strict=True)
        ]

    def _link_parents(self, pairs: list[tuple[Survivor, Any]]) -> None:
        arrivals = [survivor for survivor, _ in pairs]
        already_here = self.settlement.survivors.filter(pk__lt=arrivals[0].pk) if arrivals else []
        for survivor in (*already_here, *arrivals):
            self._know(survivor)
        children = []
        for child, sheet in pairs:
            named = {role: getattr(sheet, role) for role in ("mother", "father") if getattr(sheet, role)}
            for role, key in named.items():
                parent = self.survivor(key)
                if parent and parent is not child:
                    setattr(child, role, parent)
                else:
                    child.notes = with_unknown_keys(child.notes, {role: key})
                    self.remarks.append(f"{child}'s {role}, “{key}”, is not one other survivor, so it is a note.")
            if named:
                children.append(child)
        _check_ancestry(children)
        Survivor.objects.bulk_update(children, ["mother", "father", "notes"], batch_size=100)

    def _know(self, survivor: Survivor) -> None:
        self._by_key[survivor.key] = survivor
        self._by_name.setdefault(fold(survivor.name), []).append(survivor)


def _check_ancestry(children: list[Survivor]) -> None:
    try:
        TopologicalSorter({child: filter(None, [child.mother, child.father]) for child in children}).prepare()
    except CycleError as cycle:
        raise Refused(f"{cycle.args[1][0]} is their own ancestor. Check the mothers and fathers.") from None
