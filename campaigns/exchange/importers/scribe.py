"""Scribe's backup: every settlement of a device, with camelCase ids."""

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import Candidate, Draft, key_for, lines
from campaigns.exchange.importers.leftovers import BOOKKEEPING, FIGHT, WORKED_OUT, Leftovers
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.importers.names import Names, readable
from campaigns.language.words import COLOURS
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
    "canSpendSurvival": "spend_survival",
    "canGainSurvival": "gain_survival",
    "canUseFightingArts": "use_fighting_arts",
}
LEFTOVERS = Leftovers(
    {
        "its log, which holds no text": ["logs?", r"log\.(t|m|ly|a)", r"log\.a\.[^.]+"],
        FIGHT: ["tempAttributes", "armor", r"insanity\.light", "earned", "showdownRoundTracking"],
        "the gear grids of the dead": ["loadout"],
        "survivors and timelines of no settlement": [r"^(survivors|timelines)\.[^.]+"],
        WORKED_OUT: [
            *("population", "conditions", "survivalActions", "hasReroll", "all[A-Z][A-Za-z]+"),
            *("armorSet", "departureBonus", "arrivalBonus", r"loadout(s\.[^.]+)?\.attributes", r"gear\.location"),
        ],
        BOOKKEEPING: [
            *("^version", "^settings", "id", "key", "settlement", "archived", "timeOfDeath", "departingColor"),
            *("survivorSearch", "survivorSort[A-Za-z]+", r"loadout\.(name|unsaved)", r"^settlements\.[^.]+\.departing"),
        ],
    }
)


def read(backup: Loose) -> list[Candidate]:
    limits.check_survivors(sum(len(roster) for _, roster in backup["survivors"].items()))
    names = Names()
    parts = [
        (sheet, backup["survivors"][uuid], backup["timelines"][uuid]) for uuid, sheet in backup["settlements"].items()
    ]
    candidates = [_settlement(names, *each) for each in parts]
    return LEFTOVERS.name_in(candidates, parts, backup)


def _settlement(names: Names, sheet: Loose, survivors: Loose, timeline: Loose) -> Candidate:
    draft = Draft(
        sheet["name"].text,
        _CAMPAIGNS.get(sheet["campaign"].text, sheet["campaign"].text),
        names=names,
        edition=sheet["gameVersion"].text,
        year=sheet["ly"].number(),
        survival_limit=sheet["survivalLimit"].number(None),
        death_count=sheet["deathCount"].number(),
        endeavors=sheet["endeavors"].number(),
    )
    fight = sheet["currentShowdown"]
    draft.notes += lines(
        [sheet["notes"].text],
        inspirational_statue=readable(sheet["inspirationalStatue"].name),
        pillars=[pillar for pillar, used in sheet["pillars"].items() if used],
        custom_story_events=sheet["customStoryEvents"].names,
        collective_cognition_this_year=sheet["ccThisLy"].number(),
        only_the_cards_of=[readable(box) for box, used in sheet["expansions"].items() if used.value == "cards"],
        chosen_showdown=[readable(fight[key].text) for key in ("monster", "type") if fight[key]],
    )
    _cards(draft, sheet)
    for key, milestone in sheet["milestones"].items():
        if milestone["complete"]:
            draft.milestone(_MILESTONES.get(key, key))
    for _, loadout in sheet["loadouts"].items():
        draft.loadout(loadout["name"].text, _cells(loadout))
    for uuid, survivor in survivors.items():
        _survivor(draft, uuid, survivor)
    _timeline(draft, timeline, events_played=bool(fight))
    return draft.finish()


def _cards(draft: Draft, sheet: Loose) -> None:
    for expansion, used in sheet["expansions"].items():
        # The core box's monsters are listed as if they were expansions.
        if used and (draft.names.shared.sets.find(expansion) or not draft.names.card(expansion, Kind.MONSTER)):
            draft.add_set(expansion)
    draft.hold("innovations", sheet["innovations"].names)
    draft.stack_innovations(sheet["innovationDeck"].names + sheet["drawnInnovations"].names)
    draft.hold("principles", [choice.name for _, choice in sheet["principles"].items() if choice.name])
    draft.hold("locations", sheet["locations"].names)
    draft.hold("quarries", sheet["quarryShowdowns"].names)
    draft.hold("nemeses", sheet["nemeses"].names)
    for shelf, kind in (("resources", Kind.RESOURCE), ("gear", Kind.GEAR)):
        for _, group in sheet["storage"][shelf].items():
            for item, count in group.items():
                draft.store(item, count.number(), kind)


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
                entry = draft.entry(year, written.name, kind, done=bool(written["complete"]) or past)
                victory, party = bool(written["victory"]), written["survivors"].names
                if written["complete"]:
                    party = [key_for(uuid) for uuid in party]
                    draft.fought(written.name, year=year, victory=victory, party=party)
                if kind in (EntryKind.NEMESIS, EntryKind.SPECIAL_SHOWDOWN) and year <= draft.year:
                    draft.faced(written.name, [entry["level"]] if entry["done"] else [])


def _survivor(draft: Draft, uuid: str, sheet: Loose) -> None:
    dead = bool(sheet["dead"])
    cards = [*sheet["fightingArts"], *sheet["disorders"], *sheet["abilities"]]
    written_on = {card.name: card["values"].items() for card in cards if isinstance(card.value, dict)}
    abilities = sheet["abilities"].names
    # A constellation is a key of its own, or one of the abilities.
    stars = [name for name in abilities if name.startswith("constellation")]
    constellation = sheet["constellation"].name or "".join(stars[:1]).removeprefix("constellation")
    ticked = [(y, x) for y, row in enumerate(sheet["constellationMap"]) for x, cell in enumerate(row) if cell]
    deaths = [line for line in sheet["log"] if isinstance(line["a"].value, dict) and "cause" in line["a"].value]
    draft.survivor(
        uuid,
        lines([sheet["notes"].text], epithet=sheet["epithet"].text, savior=sheet["savior"].text),
        bans=[deed for key, deed in _BANS.items() if sheet[key].is_off],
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
        abilities=[name for name in abilities if name not in stars[:1]],
        severe_injuries=sheet["severeInjuries"].names,
        card_notes={name: ", ".join(value.text for _, value in values) for name, values in written_on.items()},
        fields={"Constellation": readable(constellation), **draft.grid_cells(ticked)},
        adjustments={colour: sheet["affinities"][colour].number() for colour in COLOURS},
        gear=sheet["cursedItems"].names,
        marks=["Reroll"] if sheet["reroll"] else [],
        **{role: sheet["parents"][role].text for role in ("mother", "father")},
        **{flag: bool(sheet[flag]) for flag in ("retired", "departing", "returning")},
        skip_next_hunt=bool(sheet["skipNextHunt"]),
        alive=not dead,
        cause_of_death=sheet["causeOfDeath"].text,
        died_year=deaths[-1]["ly"].number(None) if dead and deaths else None,
    )
    if not dead and any(cells := _cells(sheet["loadout"])):
        # Scribe's storage also counts what is worn, and several grids may name one copy.
        draft.loadout(f"As {sheet['name'].text} wore it", cells)
        draft.remarks.append(
            "All gear is in storage. What survivors wore is kept as saved loadouts, under their names."
        )
