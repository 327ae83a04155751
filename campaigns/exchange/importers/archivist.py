"""Archivist's export: every settlement of a browser, with names as free text."""

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import LANTERN, Candidate, Draft, lines
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.importers.names import Names, readable
from campaigns.models import ATTRIBUTES, Kind, fold

# Versions 0.13 wrote a monster as its place in these lists.
_QUARRIES = (
    *("Crimson Crocodile", "Dragon King", "Dung Beetle Knight", "Flower Knight", "Frogdog", "Gorm", "King", "Lion God"),
    *("Phoenix", "Screaming Antelope", "Smog Singers", "Spidicules", "Sunstalker", "White Lion"),
)
_NEMESES = (
    *("Atnas", "Black Knight", "Butcher", "Dying God", "Gambler", "Godhand", "Gold Smoke Knight", "The Hand"),
    *("King's Man", "Lion God", "Lonely Tree", "Manhunter", "Pariah", "Red Witches", "Slenderman", "Great Devourer"),
    *("", "The Tyrant", "Watcher"),
)
_INJURIES = {
    "armBroken": "Broken Arm",
    "armContracture": "Contracture",
    "armDismembered": "Dismembered Arm",
    "armRupturedMuscle": "Ruptured Muscle",
    "bodyBrokenRib": "Broken Rib",
    "bodyDestroyedBack": "Destroyed Back",
    "bodyGapingChestWound": "Gaping Chest Wound",
    "headBlind": "Blind",
    "headDeaf": "Deaf",
    "headIntracranialHemorrhage": "Intracranial Hemorrhage",
    "headShatteredJaw": "Shattered Jaw",
    "legBroken": "Broken Leg",
    "legDismembered": "Dismembered Leg",
    "legHamstrung": "Hamstrung",
    "waistBrokenHip": "Broken Hip",
    "waistDestroyedGenitals": "Destroyed Genitals",
    "waistIntestinalProlapse": "Intestinal Prolapse",
    "waistWarpedPelvis": "Warped Pelvis",
}
_TICKED_ABILITIES = ("Stalwart", "Prepared", "Matchmaker", "Analyze", "Explore", "Tinker")
_DRAGON_TRAITS = [
    f"{row}{column}"
    for row in ("Absolute", "Gambler", "Goblin", "Sculptor")
    for column in ("Reaper", "Rust", "Storm", "Witch")
]
_ARC = ("philosophy", "neurosis", "tenetKnowledge", "knowledge1", "knowledge2", "lumi", "systemicPressure", "torment")
_LISTS_KEPT_AS_NOTES = (
    *("arrivalBonuses", "departingBonuses", "patterns", "seedPatterns", "monsterVolumes", "philosophies"),
    *("knowledges", "wanderers"),
)
_WITH_PROLOGUE = (LANTERN, "People of the Dream Keeper")


def read(export: Loose) -> list[Candidate]:
    limits.check_survivors(len(export["survivors"]))
    names = Names()
    return [_settlement(names, export, sheet) for sheet in export["settlements"]]


def _settlement(names: Names, export: Loose, sheet: Loose) -> Candidate:
    def its(key: str) -> list[Loose]:
        return [each for each in export[key] if each["settlementId"].text == sheet["id"].text]

    years = _years(sheet)
    draft = Draft(
        names,
        sheet["name"].text,
        sheet["campaignType"].text,
        year=next((year for year, row in years.items() if not row["completed"]), max(years, default=0)),
        survival_limit=sheet["survivalLimit"].number(None),
        death_count=sheet["deathCount"].number(),
        lost_settlements=sheet["lostSettlements"].number(),
        endeavors=sum(phase["endeavors"].number() for phase in its("settlementPhases")),
    )
    draft.remarks.append(f"Archivist stores no year. Year {draft.year} is the first that is not ticked off: check it.")
    draft.notes += lines(
        [sheet["notes"].text],
        **{readable(key): sheet[key].names for key in _LISTS_KEPT_AS_NOTES},
        lantern_research_level=sheet["lanternResearchLevel"].number(),
        collective_cognition=sheet["ccValue"].number(),
        cognition_rewards=_unlocked(sheet["ccRewards"]),
    )
    _cards(draft, export, sheet)
    for year, row in years.items():
        for text in row["entries"].names:
            draft.entry(year, text, None, done=bool(row["completed"]))
    for survivor in its("survivors"):
        _survivor(draft, survivor)
    for fight in ("hunt", "showdown"):
        for each in its(f"{fight}s"):
            monsters = " and ".join(each["monsters"].names or [each["monster"].name])
            draft.notes += lines(**{f"{fight} under way": monsters})
            draft.remarks.append(f"A {fight} was under way. It is kept as a note: set it up again here.")
    if sheet["survivorType"].text == "Arc" or sheet["usesScouts"]:
        draft.remarks.append("Scouts, philosophies and knowledges are not automated. They are kept as notes.")
        draft.notes += lines(survivors=sheet["survivorType"].text, scouts="yes" if sheet["usesScouts"] else "")
    return draft.finish(year_is_a_guess=True)


def _years(sheet: Loose) -> dict[int, Loose]:
    """The rows by year. Some campaigns start with year 1, unless their first row plainly is the prologue."""
    rows = list(sheet["timeline"])
    first = {fold(text) for row in rows[:1] for text in row["entries"].names}
    has_prologue = (sheet["campaignType"].text or LANTERN) in _WITH_PROLOGUE or first <= {"whitelion"}
    return dict(enumerate(rows, 0 if has_prologue else 1))


def _unlocked(things: Loose) -> list[str]:
    return [each.name for each in things if each["unlocked"] and each.name]


def _monster(export: Loose, monster: Loose, numbered: tuple[str, ...]) -> str:
    by_id = {str(number): name for number, name in enumerate(numbered, 1)}
    their_id = monster["id"].text
    custom = export["customMonsters"][their_id]
    return (
        monster["name"].text or by_id.get(their_id) or custom["main"]["name"].text or custom.name or "Unknown monster"
    )


def _cards(draft: Draft, export: Loose, sheet: Loose) -> None:
    draft.hold("innovations", sheet["innovations"].names)
    draft.hold("locations", _unlocked(sheet["locations"]))
    options = [(each, f"option{number}") for each in sheet["principles"] for number in (1, 2)]
    draft.hold("principles", filter(None, [each[f"{key}Name"].text for each, key in options if each[f"{key}Selected"]]))
    quarries = {_monster(export, each, _QUARRIES): each for each in sheet["quarries"]}
    nemeses = {_monster(export, each, _NEMESES): each for each in sheet["nemeses"]}
    draft.hold("quarries", [name for name, each in quarries.items() if each["unlocked"]])
    for name, each in nemeses.items():
        # From version 0.14, `level1` holds statistics and the tick has a key of its own.
        levels = [n for n in range(1, 5) if each[f"level{n}"].value is True or each[f"level{n}Defeated"]]
        if levels or each["unlocked"]:
            draft.faced(name, levels)
    for milestone in sheet["milestones"]:
        if milestone["complete"]:
            draft.milestone(milestone["event"].text or milestone.name)
    for name in sheet["gear"].names:
        draft.store(name, 1, Kind.GEAR)
    for each in sheet["resources"]:
        keywords = [keyword.lower() for keyword in each["types"].names]
        draft.store(each.name, each["amount"].number(), Kind.RESOURCE, keywords=keywords)
    # Archivist has no list of expansions, so the cards have to tell.
    for name in (*quarries, *nemeses, *sheet["innovations"].names, *sheet["locations"].names):
        card = draft.names.card(name, Kind.MONSTER, Kind.INNOVATION, Kind.LOCATION)
        if card and card.card_set_id:
            draft.add_set(draft.names.shared.sets.by_pk[card.card_set_id].name)


def _survivor(draft: Draft, sheet: Loose) -> None:
    notes = lines(
        [sheet["notes"].text],
        next_departure=sheet["nextDeparture"].names,
        dragon_traits=[readable(f"_{trait}") for trait in _DRAGON_TRAITS if sheet[f"has{trait}"]],
        **{readable(key): value.text for key, value in sheet.items() if key.startswith(_ARC) and value},
        disposition=sheet["disposition"].number(),
    )
    abilities = sheet["abilitiesAndImpairments"].names
    draft.survivor(
        "",
        notes,
        name=sheet["name"].text,
        sex=sheet["gender"].text,
        **{key: sheet[key].number(None) for key in (*ATTRIBUTES, "survival", "insanity", "courage", "understanding")},
        hunt_xp=sheet["huntXP"].number(),
        weapon_type=sheet["weaponProficiencyType"].text,
        weapon_proficiency=sheet["weaponProficiency"].number(),
        fighting_arts=sheet["fightingArts"].names + sheet["secretFightingArts"].names,
        disorders=sheet["disorders"].names,
        abilities=abilities + [name for name in _TICKED_ABILITIES if sheet[f"has{name}"] and name not in abilities],
        severe_injuries=[name for key, name in _INJURIES.items() for _ in range(min(sheet[key].number(), 5))],
        gear=sheet["cursedGear"].names,
        marks=[*map(readable, sheet["oncePerLifetime"].names), *(["Reroll"] if sheet["rerollUsed"] else [])],
        retired=bool(sheet["retired"]),
        skip_next_hunt=bool(sheet["skipNextHunt"]),
        alive=not sheet["dead"],
    )
