"""A campaign file being put together from another tracker's data."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from campaigns.exchange import layout, limits
from campaigns.exchange.importers.names import OPEN_NEMESIS, Names, readable
from campaigns.language.modifiers import Modifier
from campaigns.language.terms import DEEDS
from campaigns.language.words import MASTER, SPECIALIST
from campaigns.models import GRID_SIZE, OF_SURVIVOR, STORED, Edition, EntryKind, Kind, Settlement, Survivor, fold
from campaigns.models.settlement import LAST_POSSIBLE_YEAR

LANTERN = "People of the Lantern"
# Abilities that stand for a box of the weapon proficiency track, as trackers spell them.
_PROFICIENCIES = {
    ("Specialization", SPECIALIST): re.compile(r"(?i)spec[-_ ](.+)|specialization\W+(.+)|(.+)[-_ ]specialization"),
    ("Mastery", MASTER): re.compile(r"(?i)mastery[\W_]+(.+)|(.+)[-_ ]mastery"),
}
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


def _permanent(affinities: dict[str, int], modifiers: list[Modifier]) -> dict[str, int]:
    """A tracker's affinities, less those that a card such as a savior's gives by itself here."""
    given = Counter(colour for each in modifiers if not each.proviso for colour in each.add)
    left = {colour: count - min(max(count, 0), given[colour]) for colour, count in affinities.items()}
    return {colour: count for colour, count in left.items() if count}


class Draft:
    def __init__(
        self, name: str, campaign: str, *, names: Names, edition: str = "", variants: Sequence[str] = (), **numbers: Any
    ) -> None:
        self.names = names
        self.remarks: list[str] = []
        self.notes: list[str] = []
        self.sets = {"Core": None}
        self.storage: Counter[str] = Counter()
        self._facts: dict[tuple[str, str], dict[str, Any]] = {}
        self.plan = names.shared.plan(readable(campaign), variants)
        self.file: dict[str, Any] = {
            "name": self._short(name, self.notes),
            "campaign": readable(campaign) or LANTERN,
            "variants": list(variants),
            "edition": self._edition(edition),
            **self._in_range("The settlement", numbers, self.notes),
            **{key: [] for key in ("timeline", "encounters", "survivors", "loadouts", "milestones")},
            **{key: [] for key in ("innovations", "principles", "locations")},
            "levels_faced": {},
            "fields": {},
        }
        if self.plan.not_automated and (variants or self.file["campaign"] != LANTERN):
            self.remarks.append(f"Not automated in this campaign: {self.plan.not_automated}")

    def _edition(self, theirs: str) -> str:
        """The latest of ours that is no later than theirs."""
        if not theirs or theirs in Edition.values:
            return theirs or Edition.V1_5.value
        ours = max((each for each in Edition.values if each <= theirs), default=min(Edition.values))
        self.remarks.append(f"Its rules are of version “{theirs[:40]}”, which plays as {ours} here.")
        return ours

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

    def stack_innovations(self, theirs: list[str]) -> None:
        """Make the innovation deck theirs, by putting in and taking out what differs from the consequences."""
        cards = {name: self.names.card(name, Kind.INNOVATION) for name in theirs}
        deck = {card.name for card in cards.values() if card}
        held = [card for name in self.file["innovations"] if (card := self.names.card(name, Kind.INNOVATION))]
        named = [name for card in held for name in (*card.consequences, *self.plan.consequences.get(card.name, ()))]
        ours = {
            card.name
            for name in named
            if (card := self.names.card(name, Kind.INNOVATION)) and self.names.set_of(card) in self.sets
        }
        taken_out = ours - deck - {card.name for card in held} if deck else set()
        self.file["innovation_deck"] = {name: name in deck for name in sorted((deck - ours) | taken_out)}
        self.notes += lines(also_in_the_innovation_deck=[readable(name) for name in cards if not cards[name]])

    def fields(self, of: str, written: Mapping[str, Any], notes: list[str]) -> dict[str, Any]:
        """The values that the campaign's extra fields take. Any others go into the notes."""
        declared = {fold(each.name): each for each in self.plan.fields_of(of)}
        taken = {}
        for name, value in written.items():
            if not value:
                continue
            try:
                extra = declared[fold(name)]
                taken[extra.name] = extra.clean(dict.fromkeys(value, True) if isinstance(value, list) else value)
            except (KeyError, ValueError):
                notes += lines(**{readable(name): "yes" if value is True else value})
        return taken

    def grid_cells(self, ticked: Iterable[tuple[int | str, int | str]]) -> dict[str, list[str]]:
        """The campaign's grid of ticks, from the rows and columns of those that are ticked: headings, or from 0."""
        grid = next((each for each in self.plan.fields_of("survivor") if each.rows), None)
        cells: dict[tuple[int | str, int | str], str] = {}
        for at, cell in enumerate(grid.cells if grid else ()):
            assert grid
            row, column = divmod(at, len(grid.columns))
            cells[row, column] = cells[grid.rows[row], grid.columns[column]] = cell.name
        names = [cells.get(place, f"{place[0]} {place[1]}") for place in ticked]
        return {grid.name if grid else "Dragon traits": names}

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
        if keys := [milestone.key for milestone in self.plan.milestones if fold(milestone.event) == fold(event)]:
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

    def survivor(self, their_id: str, notes: list[str], bans: Iterable[str] = (), **sheet: Any) -> dict[str, Any]:
        """Add a survivor from values under the campaign file's keys.

        Parents are given by the tracker's ids, and `bans` are deeds of the card language that the sheet forbids.
        """
        sheet["name"] = self._short(sheet["name"], notes)
        sheet["cause_of_death"] = self._short(sheet.get("cause_of_death", ""), notes)
        sheet = self._in_range(sheet["name"] or "A survivor", sheet, notes)
        if sheet["sex"].upper() not in ("F", "M"):
            notes += lines(sex=sheet.pop("sex"))
        sheet |= {role: key_for(sheet[role]) if sheet.get(role) else None for role in ("mother", "father")}
        sheet["weapon_type"] = (sheet["weapon_type"] and self.card(sheet["weapon_type"], Kind.WEAPON_TYPE)) or None
        self._sort_abilities(sheet)
        for key, kinds in (layout.TRAITS | {"gear": (Kind.GEAR,)}).items():
            sheet[key] = [self.card(name, *kinds) for name in sheet.get(key, [])]
        held = [self.names.card(name, *kinds) for key, kinds in layout.TRAITS.items() for name in sheet[key]]
        modifiers = [modifier for card in held if card for modifier in card.does.modifiers]
        self._forbid(sheet, bans, modifiers)
        sheet["card_notes"] = self._card_notes(sheet, notes)
        sheet["fields"] = self.fields("survivor", sheet["fields"], notes)
        sheet["adjustments"] = _permanent(sheet.get("adjustments", {}), modifiers)
        if sheet["alive"]:
            notes += lines(cause_of_death=sheet.pop("cause_of_death"), died_in_year=sheet.pop("died_year", None))
        else:
            sheet |= {"departing": False, "returning": False, "bleeding": 0}
        if their_id:
            sheet["key"] = key_for(their_id)
        self.file["survivors"].append(sheet | {"notes": "\n".join(notes)})
        return sheet

    def _sort_abilities(self, sheet: dict[str, Any]) -> None:
        """Trackers list among abilities what we keep as a status, as an extra field, or on the proficiency track."""
        ticks = {fold(each.name) for each in self.plan.fields_of("survivor") if each.type == "tick"}
        written, sheet["abilities"], sheet["statuses"] = sheet.get("abilities", []), [], []
        for name in written:
            if self.names.card(name, *layout.TRAITS["abilities"]):
                sheet["abilities"].append(name)
            elif fold(name) in ticks:
                sheet["fields"][name] = True
            elif self.names.card(name, Kind.STATUS):
                sheet["statuses"].append(name)
            else:
                sheet["abilities"] += self._unless_on_the_track(sheet, name)

    def _unless_on_the_track(self, sheet: dict[str, Any], name: str) -> list[str]:
        for (box, needs), pattern in _PROFICIENCIES.items():
            if match := pattern.fullmatch(name):
                weapon = readable(next(filter(None, match.groups())))
                weapon = getattr(self.names.card(weapon, Kind.WEAPON_TYPE), "name", weapon)
                is_shown = weapon == sheet["weapon_type"] and sheet.get("weapon_proficiency", 0) >= needs
                return [] if is_shown else [f"{weapon} {box}"]
        return [name]

    def _forbid(self, sheet: dict[str, Any], bans: Iterable[str], modifiers: list[Modifier]) -> None:
        """A ban that none of the survivor's cards explains becomes an impairment, which can be taken away again."""
        explained = {deed for modifier in modifiers for deed in modifier.forbid}
        for deed in (deed for deed in bans if deed not in explained):
            name = f"Cannot {DEEDS[deed]}"
            sheet["impairments"].append(self.card(name, Kind.IMPAIRMENT, modifiers=[{"forbid": [deed]}]))

    def _card_notes(self, sheet: dict[str, Any], notes: list[str]) -> dict[str, str]:
        """What is written on a card that the survivor does not hold goes into their notes."""
        held, found = {name for key in layout.TRAITS for name in sheet[key]}, {}
        for name, note in sheet.get("card_notes", {}).items():
            name = getattr(self.names.card(name, *OF_SURVIVOR), "name", readable(name))
            if note and name in held:
                found[name] = self._short(note, notes)
            elif note:
                notes.append(f"{name}: {note}")
        return found

    def _add_first_locations(self) -> None:
        """Trackers take them for granted, but without them a settlement cannot innovate."""
        for name in self.plan.starts_with:
            is_there = any(fold(name) in fold(held) for held in self.file["locations"])  # perhaps exhausted by now
            if self.names.card(name, Kind.LOCATION) and not is_there:
                self.file["locations"].append(name)
                self.remarks.append(f"{name} was not among its locations. It is added, as the campaign starts with it.")

    def finish(self, *, year_is_a_guess: bool = False) -> Candidate:
        file = self.file
        self._add_first_locations()
        keys = {sheet.get("key") for sheet in file["survivors"]}
        for sheet in file["survivors"]:  # a parent whom the group deleted leaves only an id
            for role in (role for role in ("mother", "father") if sheet[role] and sheet[role] not in keys):
                sheet[role] = None
                self.remarks.append(f"The {role} of {sheet['name'] or 'a survivor'} is not in the file.")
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
