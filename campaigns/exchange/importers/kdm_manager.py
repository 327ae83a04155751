"""KDM Manager's settlement.json: one settlement, with snake_case handles. Its e-mail addresses are never read."""

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import Candidate, Draft, lines
from campaigns.exchange.importers.leftovers import BOOKKEEPING, CARD_TEXT, FIGHT, WORKED_OUT, Leftovers
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.importers.names import Names, readable
from campaigns.language.words import COLOURS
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
_VERSIONS = {"gamblers_chest": "1.7"}  # as KDM Manager numbers it
_BANS = ("spend_survival", "gain_survival", "use_fighting_arts", "consume")
# The ticks of the Sun's and the Stars' sheets start so.
_CAMPAIGN_TICKS = ("potsun_", "potstars_")
LEFTOVERS = Leftovers(
    {
        "e-mail addresses, and who wrote each note when": [
            *("admins", "email", "players", r"(settlement_)?notes\.(author|lantern_year|pinned)")
        ],
        FIGHT: ["attribute_detail", "Head|Arms|Body|Waist|Legs", "[a-z]+_damage_(light|heavy)"],
        "the gear grids of the dead": ["gear_grid"],
        "groups, colours and pictures": ["(survivor_)?groups", "favorite", "color_scheme", "avatar", "public"],
        WORKED_OUT: [
            *("population(_by_sex)?", "minimum_[a-z_]+", "enforce_survival_limit", "max_bleeding_tokens", "founder"),
            *("inherited", "survival_actions", "dragon_traits", "can_(be_nominated_for_intimacy|gain_bleeding_tokens)"),
            *("^eligible_parents", "^survivor_[a-z_]+"),
        ],
        CARD_TEXT: ["^game_assets", r"timeline\.[a-z_]+\.(ly|page|expansion|(sub_)?type)", "[a-z_]+_pretty"],
        BOOKKEEPING: [
            *("meta", "_id", "settlement(_id)?", "survivor_(id|oids_list)", "created_(on|by)", "died_on"),
            *("last_accessed", "abandoned", "removed", "operation|form_id|modify"),
        ],
    }
)


def read(file: Loose) -> Candidate:
    sheet, survivors = file["sheet"], file["user_assets"]["survivors"]
    limits.check_survivors(len(survivors))
    version = sheet["version"].text
    draft = Draft(
        sheet["name"].text,
        sheet["campaign"].text,
        names=Names(),
        edition=_VERSIONS.get(version, version.removeprefix("core_").replace("_", ".")),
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
        current_quarry=sheet["current_quarry"].name,
        showdown_type=sheet["showdown_type"].text,
        hunt_started="yes" if sheet["hunt_started"] else "",
    )
    sheet["hunt_started"].pass_over()  # a date
    reached = [*sheet["innovation_levels"].items(), *sheet["location_levels"].items()]
    draft.file["fields"] = draft.fields(
        "settlement", {f"{readable(name)} level": level.number() for name, level in reached}, draft.notes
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
    called = {each["sheet"]["_id"].name: each["sheet"]["name"].text for each in survivors}
    for survivor in survivors:
        if survivor["sheet"]["removed"]:
            survivor.pass_over()
            draft.remarks.append(f"{survivor['sheet']['name'].text[:100]} was removed there, and is left out.")
        else:
            _survivor(draft, survivor["sheet"], _notes(survivor["notes"]), called)
    return LEFTOVERS.name_in([draft.finish()], [[]], file)[0]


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


def _survivor(draft: Draft, sheet: Loose, notes: list[str], called: dict[str, str]) -> None:
    dead, partner = bool(sheet["dead"]), sheet["partner_id"].name
    cannot = [key.removeprefix("cannot_") for key, value in sheet.items() if key.startswith("cannot_") and value]
    cannot += ["gain_survival"] * sheet["can_gain_survival"].is_off
    returned = [year.number() for year in sheet["returning_survivor"]]
    sex, born_as = (sheet["effective_sex"] or sheet["sex"]).text, sheet["sex"].text
    notes = lines(
        notes,
        tags=[readable(tag) for tag in sheet["tags"].names + sheet["epithets"].names],
        savior=readable(sheet["savior"].name),
        sword_oath=[value.text for _, value in sheet["sword_oath"].items()],
        levels=_levels(sheet["fighting_arts_levels"]),
        cannot=[deed.replace("_", " ") for deed in cannot if deed not in _BANS],
        retired_in_year=sheet["retired_in"].text,
        returned_in_years=list(map(str, returned)),
        born_as=born_as if born_as != sex else "",
    )
    ticks = {key: bool(value) for key, value in sheet.items() if key.startswith(_CAMPAIGN_TICKS)}
    ticks |= {key: bool(value) for key, value in sheet["expansion_attribs"].items()}
    fields = {key.partition("_")[2] if key.startswith(_CAMPAIGN_TICKS) else key: it for key, it in ticks.items()}
    card_notes = {"Weak Spot": readable(sheet["weak_spot"].name), "Partner": called.get(partner, "")}
    draft.survivor(
        sheet["_id"].name,
        notes,
        bans=[deed for deed in _BANS if deed in cannot],
        name=sheet["name"].text,
        sex=sex,
        **{key: sheet[key.title()].number(None) for key in (*ATTRIBUTES, "insanity", "courage", "understanding")},
        survival=sheet["survival"].number(),
        hunt_xp=sheet["hunt_xp"].number(),
        bleeding=sheet["bleeding_tokens"].number(),
        weapon_type=sheet["weapon_proficiency_type"].text,
        weapon_proficiency=sheet["Weapon Proficiency"].number(),
        fighting_arts=sheet["fighting_arts"].names,
        disorders=sheet["disorders"].names,
        abilities=sheet["abilities_and_impairments"].names,
        card_notes=card_notes | {name: note.text for name, note in sheet["ability_customizations"].items()},
        fields=fields | {"Constellation": readable(sheet["constellation"].name)},
        adjustments={colour: sheet["affinities"][colour].number() for colour in COLOURS},
        returning=draft.year in returned,
        gear=sheet["cursed_items"].names,
        marks=["Reroll"] if sheet["sotf_reroll"] else [],
        **{role: sheet[role].name for role in ("mother", "father")},
        **{flag: bool(sheet[flag]) for flag in ("retired", "departing", "skip_next_hunt")},
        born_year=sheet["born_in_ly"].number(sheet["born_in"].number(None)),
        alive=not dead,
        cause_of_death=sheet["cause_of_death"].text,
        died_year=sheet["died_in"].number(None),
    )
    if not dead:
        draft.loadout(f"As {sheet['name'].text} wore it", [sheet["gear_grid"][cell].name for cell in _GRID])
