"""Scribe's backup: every settlement of a device, with camelCase ids."""

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import Candidate, Draft, key_for, lines
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.importers.names import Names, readable
from campaigns.models import EntryKind, Kind
from campaigns.models.events import FIGHTS

_CAMPAIGNS = {"PotLantern": "People of the Lantern", "PotSun": "People of the Sun", "PotStars": "People of the Stars"}
_ATTRIBUTES = {"MOV": "movement", "ACC": "accuracy", "STR": "strength", "EVA": "evasion", "LCK": "luck", "SPD": "speed"}
_ENTRIES = {
    "settlementEvents": EntryKind.SETTLEMENT_EVENT,
    "storyEvents": EntryKind.STORY,
    "specialShowdowns": EntryKind.SPECIAL_SHOWDOWN,
    "nemesisEncounters": EntryKind.NEMESIS,
    "showdowns": EntryKind.SHOWDOWN,
}
_MILESTONES = {
    "firstBirth": "Principle: New Life",
    "firstDeath": "Principle: Death",
    "population": "Principle: Society",
    "hoodedKnight": "Hooded Knight",
}
_BANS = {
    "canSpendSurvival": "spend survival",
    "canGainSurvival": "gain survival",
    "canUseFightingArts": "use fighting arts",
}


def read(backup: Loose) -> list[Candidate]:
    limits.check_survivors(sum(len(roster) for _, roster in backup["survivors"].items()))
    names = Names()
    return [
        _settlement(names, sheet, backup["survivors"][uuid], backup["timelines"][uuid])
        for uuid, sheet in backup["settlements"].items()
    ]


def _settlement(names: Names, sheet: Loose, survivors: Loose, timeline: Loose) -> Candidate:
    draft = Draft(
        names,
        sheet["name"].text,
        _CAMPAIGNS.get(sheet["campaign"].text, sheet["campaign"].text),
        sheet["gameVersion"].text,
        year=sheet["ly"].number(),
        survival_limit=sheet["survivalLimit"].number(None),
        death_count=sheet["deathCount"].number(),
        endeavors=sheet["endeavors"].number(),
    )
    draft.notes += lines(
        [sheet["notes"].text],
        inspirational_statue=readable(sheet["inspirationalStatue"].name),
        pillars=[pillar for pillar, used in sheet["pillars"].items() if used],
        custom_story_events=sheet["customStoryEvents"].names,
    )
    for expansion, used in sheet["expansions"].items():
        # The core box's monsters are listed as if they were expansions.
        if used and (names.shared.sets.find(expansion) or not names.card(expansion, Kind.MONSTER)):
            draft.add_set(expansion)
    draft.hold("innovations", sheet["innovations"].names)
    draft.hold("principles", [choice.name for _, choice in sheet["principles"].items() if choice.name])
    draft.hold("locations", sheet["locations"].names)
    draft.hold("quarries", sheet["quarryShowdowns"].names)
    draft.hold("nemeses", sheet["nemeses"].names)
    for key, milestone in sheet["milestones"].items():
        if milestone["complete"]:
            draft.milestone(_MILESTONES.get(key, key))
    for shelf, kind in (("resources", Kind.RESOURCE), ("gear", Kind.GEAR)):
        for _, group in sheet["storage"][shelf].items():
            for item, count in group.items():
                draft.store(item, count.number(), kind)
    for _, loadout in sheet["loadouts"].items():
        draft.loadout(loadout["name"].text, _cells(loadout))
    for uuid, survivor in survivors.items():
        _survivor(draft, uuid, survivor)
    _timeline(draft, timeline, events_played=bool(sheet["currentShowdown"]))
    return draft.finish()


def _cells(loadout: Loose) -> list[str]:
    return [cell.name for row in loadout["gear"] for cell in row]


def _timeline(draft: Draft, years: Loose, *, events_played: bool) -> None:
    """Kills are read from here, since Scribe leaves its list of defeated monsters empty.

    Events have no tick. This year's count as played once the group has gone on to a showdown.
    """
    for year, lists in enumerate(years):
        for key, kind in _ENTRIES.items():
            for written in filter(lambda each: each.name, lists[key]):
                past = year < draft.year or (year == draft.year and events_played and kind not in FIGHTS)
                entry = draft.entry(year, written.name, kind, done=past or bool(written["complete"]))
                if written["complete"]:
                    party = [key_for(uuid) for uuid in written["survivors"].names]
                    draft.fought(written.name, year=year, victory=bool(written["victory"]), party=party)
                if kind in (EntryKind.NEMESIS, EntryKind.SPECIAL_SHOWDOWN) and year <= draft.year:
                    draft.faced(written.name, [entry["level"]] if entry["done"] else [])


def _survivor(draft: Draft, uuid: str, sheet: Loose) -> None:
    dead = bool(sheet["dead"])
    cards = [*sheet["fightingArts"], *sheet["disorders"], *sheet["abilities"]]
    details = [(card, value) for card in cards if isinstance(card.value, dict) for _, value in card["values"].items()]
    notes = lines(
        [sheet["notes"].text, *(f"{readable(card.name)}: {value.text}" for card, value in details)],
        epithet=sheet["epithet"].text,
        savior=sheet["savior"].text,
        constellation=sheet["constellation"].name,
        dragon_traits_marked=sum(bool(cell) for row in sheet["constellationMap"] for cell in row),
        cannot=[deed for key, deed in _BANS.items() if sheet[key].value is False],
    )
    log = list(sheet["log"])
    deaths = [line for line in log if isinstance(line["a"].value, dict) and "cause" in line["a"].value]
    draft.survivor(
        uuid,
        notes,
        name=sheet["name"].text,
        sex=sheet["gender"].text,
        **{ours: sheet["attributes"][theirs].number(None) for theirs, ours in _ATTRIBUTES.items()},
        **{key: sheet[key].number() for key in ("survival", "courage", "understanding", "bleeding")},
        insanity=sheet["insanity"]["value"].number(),
        hunt_xp=sheet["xp"].number(),
        weapon_type=sheet["weaponProficiency"]["weapon"].text,
        weapon_proficiency=sheet["weaponProficiency"]["rank"].number(),
        fighting_arts=sheet["fightingArts"].names,
        disorders=sheet["disorders"].names,
        abilities=sheet["abilities"].names,
        severe_injuries=sheet["severeInjuries"].names,
        gear=sheet["cursedItems"].names,
        marks=["Reroll"] if sheet["reroll"] else [],
        **{role: sheet["parents"][role].text for role in ("mother", "father")},
        **{flag: bool(sheet[flag]) for flag in ("retired", "departing", "returning")},
        skip_next_hunt=bool(sheet["skipNextHunt"]),
        alive=not dead,
        cause_of_death=sheet["causeOfDeath"].text if dead else "",
        died_year=deaths[-1]["ly"].number(None) if dead and deaths else None,
    )
    if not dead and any(cells := _cells(sheet["loadout"])):
        # Scribe's storage also counts what is worn, and several grids may name one copy.
        draft.loadout(f"As {sheet['name'].text} wore it", cells)
        draft.remarks.append(
            "All gear is in storage. What survivors wore is kept as saved loadouts, under their names."
        )
