"""A campaign file being put together from another tracker's data."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from campaigns.exchange import layout, limits
from campaigns.exchange.importers.names import OPEN_NEMESIS, Names, readable
from campaigns.language.words import SPECIALIST
from campaigns.models import GRID_SIZE, STORED, Edition, EntryKind, Kind, Settlement, Survivor, fold
from campaigns.models.catalogue import shared
from campaigns.models.settlement import LAST_POSSIBLE_YEAR

LANTERN = "People of the Lantern"
_SPECIALIZATION = re.compile(r"spec[-_ ](.+)|specialization\W+(.+)|(.+)[-_ ]specialization", re.IGNORECASE)
_RANGES = Survivor.counters | Settlement.counters | {"year": range(LAST_POSSIBLE_YEAR + 1)}
_RANGES |= dict.fromkeys(("survival_limit", "born_year", "died_year"), range(1000))


@dataclass
class Candidate:
    """One settlement that a file holds, as a campaign file, with what the player should know about it."""

    document: dict[str, Any]
    remarks: list[str] = field(default_factory=list)
    year_is_a_guess: bool = False


def key_for(their_id: str) -> str:
    return hashlib.blake2b(their_id.encode(), digest_size=5).hexdigest()


def lines(notes: Iterable[str] = (), **labelled: Any) -> list[str]:
    """Notes, and a line for each labelled thing that has a value: `next_departure=["Rest"]`."""
    texts = {label: ", ".join(value) if isinstance(value, list) else value for label, value in labelled.items()}
    written = [f"{label.replace('_', ' ').capitalize()}: {text}" for label, text in texts.items() if text]
    return [*filter(None, notes), *written]


class Draft:
    def __init__(self, names: Names, name: str, campaign: str, edition: str = "", **numbers: int | None) -> None:
        self.names = names
        self.remarks: list[str] = []
        self.notes: list[str] = []
        self.sets = {"Core": None}
        self.storage: Counter[str] = Counter()
        self._facts: dict[tuple[str, str], dict[str, Any]] = {}
        self.file: dict[str, Any] = {
            "name": self._short(name, self.notes),
            "campaign": readable(campaign) or LANTERN,
            "edition": edition if edition in Edition.values else Edition.V1_5.value,
            **self._in_range("The settlement", numbers, self.notes),
            **{key: [] for key in ("timeline", "encounters", "survivors", "loadouts", "milestones")},
            "levels_faced": {},
        }
        if self.file["campaign"] != LANTERN:
            self.remarks.append(
                f"{self.file['campaign']} keeps its own timeline. Its special rules are not automated: its story events"
                f" wait as reminders, and milestones and births follow {LANTERN}."
            )

    @property
    def year(self) -> int:
        return int(self.file.get("year", 0))

    def _short(self, text: str, notes: list[str]) -> str:
        text = " ".join(text.split())
        if len(text) > 100:
            notes.append(text)
        return text[:100].strip()

    def _in_range(self, who: str, values: dict[str, Any], notes: list[str]) -> dict[str, Any]:
        values = {key: value for key, value in values.items() if value is not None}
        for key in values.keys() & _RANGES.keys():
            was, allowed = values[key], _RANGES[key]
            values[key] = max(allowed[0], min(allowed[-1], was))
            if values[key] != was:
                notes.append(f"{key.replace('_', ' ').capitalize()} was {was}.")
                self.remarks.append(f"{who} has {key.replace('_', ' ')} {was}, which is kept as {values[key]}.")
        return values

    def card(self, name: str, *kinds: str, **facts: Any) -> str:
        """Our name for a card. If we have none, the settlement gets its own, of the first kind and with these facts."""
        if card := self.names.card(name, *kinds):
            return card.name
        name = readable(name)
        self._facts.setdefault((fold(name), kinds[0]), {"kind": str(kinds[0]), "name": name, **facts})
        return name

    def add_set(self, name: str) -> None:
        found = self.names.shared.sets.find(name) or self.names.shared.sets.find(f"{name} armor")
        self.sets[found.name if found else readable(name)] = None

    def hold(self, key: str, names: Iterable[str]) -> None:
        """Add innovations, principles, locations, quarries or nemeses."""
        for name in names:
            name = self.names.fight(name)[0] if layout.HOLDINGS[key] == Kind.MONSTER else name
            if name != OPEN_NEMESIS:
                facts = {"nemesis": True} if key == "nemeses" else {}
                self.file.setdefault(key, []).append(self.card(name, layout.HOLDINGS[key], **facts))

    def faced(self, nemesis: str, levels: Iterable[int | None]) -> None:
        monster = self.names.fight(nemesis)[0]
        self.hold("nemeses", [monster])
        known = {*self.file["levels_faced"].get(monster, []), *(level for level in levels if level)}
        self.file["levels_faced"][monster] = sorted(known)

    def store(self, name: str, count: int, kind: str, **facts: Any) -> None:
        if name and count > 0:
            self.storage[self.card(name, kind, *STORED, **facts)] += count

    def entry(self, year: int, text: str, kind: EntryKind | None, *, done: bool) -> dict[str, Any]:
        """Put something on the timeline. With no kind, its name has to tell."""
        limits.check_rows(len(self.file["timeline"]) + 1, "a timeline")
        entry: dict[str, Any] = {"year": year, "event": readable(text), "kind": kind or EntryKind.NOTE, "done": done}
        is_event = kind in (None, EntryKind.STORY, EntryKind.SETTLEMENT_EVENT)
        ranked = re.fullmatch(r"(.+?)\W+(?:part |level )?(\d)", readable(text), re.IGNORECASE)
        if is_event and (event := self.names.event(text)):
            entry |= {"event": event.name, "kind": kind or event.kind, "rank": 1 if event.ranks else None}
        elif is_event and ranked and (event := self.names.event(ranked[1])) and 0 < int(ranked[2]) <= event.ranks:
            entry |= {"event": event.name, "kind": event.kind, "rank": int(ranked[2])}
        elif (not is_event and kind != EntryKind.NOTE) or (kind is None and self.names.is_fight(text)):
            name, level = self.names.fight(text)
            monster = self.names.card(name, Kind.MONSTER)
            nemesis = monster.nemesis if monster else fold(text).startswith("nemesis")
            entry |= {"event": name, "level": level}
            entry["kind"] = kind or (EntryKind.NEMESIS if nemesis else EntryKind.SHOWDOWN)
        elif kind != EntryKind.NOTE:
            self.remarks.append(f"No set has the event “{entry['event']}”, so it stays on the timeline as a reminder.")
        if len(text) > 100:
            self.notes.append(f"Year {year}: {text}")
        self.file["timeline"].append(entry | {"kind": str(entry["kind"])})
        return entry

    def fought(self, text: str, **details: Any) -> None:
        name, level = self.names.fight(text)
        self.file["encounters"].append({"monster": self.card(name, Kind.MONSTER), "level": level, **details})

    def milestone(self, event: str) -> None:
        """Mark a milestone as reached, by the event that it triggers."""
        listed = shared().plan(self.file.get("campaign", ""), self.file.get("variants", ())).milestones
        if keys := [milestone.key for milestone in listed if fold(milestone.event) == fold(event)]:
            self.file["milestones"] += keys
        else:
            self.notes += lines(milestone_reached=readable(event))

    def loadout(self, name: str, cells: list[str]) -> None:
        gear = [self.card(cell, Kind.GEAR) if cell else None for cell in [*cells, *[""] * GRID_SIZE][:GRID_SIZE]]
        taken = {each["name"]: each["gear"] for each in self.file["loadouts"]}
        name = " ".join(name.split())[:90].strip() or "Loadout"
        if any(gear) and taken.get(name) != gear:
            name = name if name not in taken else f"{name} {len(taken) + 1}"
            self.file["loadouts"].append({"name": name, "gear": gear})

    def survivor(self, their_id: str, notes: list[str], **sheet: Any) -> dict[str, Any]:
        """Add a survivor from values under the campaign file's keys. Parents are given by the tracker's ids."""
        sheet["name"] = self._short(sheet["name"], notes)
        sheet["cause_of_death"] = self._short(sheet.get("cause_of_death", ""), notes)
        sheet = self._in_range(sheet["name"] or "A survivor", sheet, notes)
        if sheet["sex"].upper() not in ("F", "M"):
            notes += lines(sex=sheet.pop("sex"))
        sheet |= {role: key_for(sheet[role]) if sheet.get(role) else None for role in ("mother", "father")}
        sheet["weapon_type"] = (sheet["weapon_type"] and self.card(sheet["weapon_type"], Kind.WEAPON_TYPE)) or None
        sheet["abilities"] = self._abilities(sheet)
        for key, kinds in (layout.TRAITS | {"gear": (Kind.GEAR,)}).items():
            sheet[key] = [self.card(name, *kinds) for name in sheet.get(key, [])]
        if not sheet["alive"]:
            sheet |= {"departing": False, "returning": False, "bleeding": 0}
        if their_id:
            sheet["key"] = key_for(their_id)
        self.file["survivors"].append(sheet | {"notes": "\n".join(notes)})
        return sheet

    def _abilities(self, sheet: dict[str, Any]) -> list[str]:
        """A specialization needs no card where the proficiency track already shows it."""
        abilities = []
        for name in sheet.get("abilities", []):
            if match := _SPECIALIZATION.fullmatch(name):
                weapon = readable(next(filter(None, match.groups())))
                weapon = getattr(self.names.card(weapon, Kind.WEAPON_TYPE), "name", weapon)
                if weapon == sheet["weapon_type"] and sheet.get("weapon_proficiency", 0) >= SPECIALIST:
                    continue
                name = f"{weapon} Specialization"
            abilities.append(name)
        return abilities

    def finish(self, *, year_is_a_guess: bool = False) -> Candidate:
        file = self.file
        keys = {sheet.get("key") for sheet in file["survivors"]}
        for sheet in file["survivors"]:  # a parent whom the group deleted leaves only an id
            sheet |= {role: None for role in ("mother", "father") if sheet[role] not in keys}
        # Stored totals go stale, and a group may also have deleted its dead.
        dead = sum(not sheet["alive"] for sheet in file["survivors"])
        file["death_count"] = max(dead, file.get("death_count", 0))
        file |= {
            "sets": list(self.sets),
            "storage": dict(self.storage),
            "card_facts": list(self._facts.values()),
            "notes": "\n".join(self.notes),
        }
        return Candidate(file, list(dict.fromkeys(self.remarks)), year_is_a_guess)
