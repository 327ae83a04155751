"""KDM Manager's settlement.json: one settlement, with snake_case handles. Its e-mail addresses are never read."""

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import Candidate, Draft, lines
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.importers.names import Names, readable
from campaigns.models import ATTRIBUTES, EntryKind, Kind, fold

_ENTRIES = {
    "settlement_event": EntryKind.SETTLEMENT_EVENT,
    "story_event": EntryKind.STORY,
    "special_showdown": EntryKind.SPECIAL_SHOWDOWN,
    "nemesis_encounter": EntryKind.NEMESIS,
    "showdown_event": EntryKind.SHOWDOWN,
}
# By `fold` of the handle, and of the text that older files have in its place.
_MILESTONES = {
    **dict.fromkeys(("firstchild", "firstchildisborn"), "Principle: New Life"),
    **dict.fromkeys(("firstdeath", "firsttimedeathcountisupdated"), "Principle: Death"),
    **dict.fromkeys(("pop15", "populationreaches15"), "Principle: Society"),
    **dict.fromkeys(("innovations5", "settlementhas5innovations"), "Hooded Knight"),
    **dict.fromkeys(("gameover", "populationreaches0"), "Game Over"),
}
_GRID = [f"{row}_{column}" for row in ("top", "middle", "bottom") for column in ("left", "middle", "right")]


def read(file: Loose) -> Candidate:
    sheet, survivors = file["sheet"], file["user_assets"]["survivors"]
    limits.check_survivors(len(survivors))
    draft = Draft(
        Names(),
        sheet["name"].text,
        sheet["campaign"].text,
        sheet["version"].text.removeprefix("core_").replace("_", "."),
        year=sheet["lantern_year"].number(),
        survival_limit=sheet["survival_limit"].number(None),
        death_count=sheet["death_count"].number(),
        endeavors=sheet["endeavor_tokens"].number(),
        lost_settlements=sheet["lost_settlements"].number(),
    )
    draft.notes += lines(
        _notes(sheet["settlement_notes"]),
        **{key: list(map(readable, sheet[key].names)) for key in ("patterns", "strain_milestones", "monster_volumes")},
        inspirational_statue=readable(sheet["inspirational_statue"].name),
        lantern_research_level=sheet["lantern_research_level"].number(),
        levels=_levels(sheet["innovation_levels"]) + _levels(sheet["location_levels"]),
        current_quarry=sheet["current_quarry"].name,
    )
    for expansion in sheet["expansions"].names:
        draft.add_set(expansion)
    for key in ("innovations", "principles", "locations", "quarries"):
        draft.hold(key, sheet[key].names)
    draft.hold("nemeses", sheet["nemesis_monsters"].names)
    for nemesis, levels in sheet["nemesis_encounters"].items():
        draft.faced(nemesis, [level.number() for level in levels])
    for milestone in sheet["milestone_story_events"].names:
        draft.milestone(_MILESTONES.get(fold(milestone), milestone))
    for item in sheet["storage"].names:
        draft.store(item, 1, Kind.RESOURCE)
    for kill in sheet["defeated_monsters"].names:
        draft.fought(kill)
    _timeline(draft, sheet["timeline"])
    for survivor in survivors:
        if not survivor["sheet"]["removed"]:
            _survivor(draft, survivor["sheet"], _notes(survivor["notes"]))
    return draft.finish()


def _notes(notes: Loose) -> list[str]:
    return [note["note"].text if isinstance(note.value, dict) else note.text for note in notes]


def _levels(levels: Loose) -> list[str]:
    written = {name: list(level) if isinstance(level.value, list) else [level] for name, level in levels.items()}
    return [f"{readable(name)} {'/'.join(each.text for each in found)}" for name, found in written.items() if found]


def _timeline(draft: Draft, years: Loose) -> None:
    for lists in years:
        year = lists["year"].number()
        for key, entries in lists.items():
            for name in entries.names if isinstance(entries.value, list) else []:
                draft.entry(year, name, _ENTRIES.get(key, EntryKind.NOTE), done=year < draft.year)


def _survivor(draft: Draft, sheet: Loose, notes: list[str]) -> None:
    dead = bool(sheet["dead"])
    notes = lines(
        notes,
        tags=[readable(tag) for tag in sheet["tags"].names + sheet["epithets"].names],
        **{key: readable(sheet[key].name) for key in ("savior", "constellation", "weak_spot")},
        sword_oath=[value.text for _, value in sheet["sword_oath"].items()],
        levels=_levels(sheet["fighting_arts_levels"]),
        cannot=[key[7:].replace("_", " ") for key, value in sheet.items() if key.startswith("cannot_") and value],
    )
    draft.survivor(
        sheet["_id"].name,
        notes,
        name=sheet["name"].text,
        sex=(sheet["effective_sex"] or sheet["sex"]).text,
        **{key: sheet[key.title()].number(None) for key in (*ATTRIBUTES, "insanity", "courage", "understanding")},
        survival=sheet["survival"].number(),
        hunt_xp=sheet["hunt_xp"].number(),
        bleeding=sheet["bleeding_tokens"].number(),
        weapon_type=sheet["weapon_proficiency_type"].text,
        weapon_proficiency=sheet["Weapon Proficiency"].number(),
        fighting_arts=sheet["fighting_arts"].names,
        disorders=sheet["disorders"].names,
        abilities=sheet["abilities_and_impairments"].names,
        gear=sheet["cursed_items"].names,
        marks=["Reroll"] if sheet["sotf_reroll"] else [],
        **{role: sheet[role].name for role in ("mother", "father")},
        **{flag: bool(sheet[flag]) for flag in ("retired", "departing", "skip_next_hunt")},
        born_year=sheet["born_in_ly"].number(None),
        alive=not dead,
        cause_of_death=sheet["cause_of_death"].text if dead else "",
        died_year=sheet["died_in"].number(None) if dead else None,
    )
    if not dead:
        draft.loadout(f"As {sheet['name'].text} wore it", [sheet["gear_grid"][cell].name for cell in _GRID])
