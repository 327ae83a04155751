"""Archivist's export: every settlement of a browser, with names as free text."""

from collections import defaultdict
from itertools import chain, product

from campaigns.exchange import limits
from campaigns.exchange.importers.draft import LANTERN, Candidate, Draft, lines
from campaigns.exchange.importers.leftovers import BOOKKEEPING, CARD_TEXT, FIGHT, WORKED_OUT, Leftovers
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
    *("King's Man", "Lion Knight", "Lonely Tree", "Manhunter", "Pariah", "Red Witches", "Slenderman", "Great Devourer"),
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
_DRAGON_TRAITS = [*product(("Gambler", "Absolute", "Sculptor", "Goblin"), ("Witch", "Rust", "Storm", "Reaper"))]
_BANS = {"canSpendSurvival": "spend_survival", "canUseFightingArtsOrKnowledges": "use_fighting_arts"}
# An Arc survivor's keys, with our fields.
_KNOWLEDGES = {"tenetKnowledge": "Tenet knowledge", "knowledge1": "Knowledge 1", "knowledge2": "Knowledge 2"}
_ARC_WORDS = {"philosophy": "Philosophy", "neurosis": "Neurosis", "disposition": "Disposition", **_KNOWLEDGES}
_ARC_NUMBERS = {"lumi": "Lumi", "torment": "Torment", "systemicPressure": "Systemic Pressure"}
_ARC_NUMBERS["philosophyRank"] = "Philosophy rank"
for _theirs, _ours in _KNOWLEDGES.items():
    _ARC_WORDS |= {f"{_theirs}Rules": f"{_ours} rules", f"{_theirs}ObservationConditions": f"{_ours} condition"}
    _ARC_NUMBERS |= {f"{_theirs}ObservationRank": f"{_ours} observations", f"{_theirs}RankUp": f"{_ours} ranks up at"}
_LISTS_KEPT_AS_NOTES = ("arrivalBonuses", "departingBonuses", "patterns", "seedPatterns", "monsterVolumes", "wanderers")
_WITH_PROLOGUE = (LANTERN, "People of the Dream Keeper")
_WITH_EMPTY_PROLOGUE = ("People of the Sun", "People of the Stars")
_MONSTER = "(quarries|nemeses)"
LEFTOVERS = Leftovers(
    {
        FIGHT: ["(head|arm|body|waist|leg|brain)(Armor|LightDamage|HeavyDamage)"],
        "how far a hunt, a showdown or a settlement phase had come": [
            r"^(hunts|showdowns|settlementPhases)\.[^.]+",
            r"^(hunts|showdowns)\.monsters?\.[^.]+",
        ],
        "what is not unlocked, chosen or reached yet": [
            *(r"(locations|ccRewards)\.name", r"milestones\.(name|event)", r"principles\.(name|option[12]Name)")
        ],
        "which victories gave collective cognition, whose total is kept": [rf"{_MONSTER}\.cc(Prologue|Level\d)"],
        WORKED_OUT: ["population", "can(Dodge|Dash|Surge|Encourage|Endure|FistPump)", "huntXPRankUp"],
        CARD_TEXT: [
            *("^custom(Quarries|Nemeses|Monsters)", r"^customMonsters\..+", r"wanderers\.[^.]+", r"ccRewards\.cc"),
            *(r"resources\.(category|monsterName|monsterNode)", r"knowledges\.philosophy"),
            rf"{_MONSTER}\.(node|type|multiMonster|prologue|level\d|timeline|locations|ccRewards|huntBoard)",
            rf"{_MONSTER}\.(alternate|vignette)",
        ],
        BOOKKEEPING: ["^version", "^settings", "^selected[A-Za-z]+", "^default", "id", "color"],
    }
)


def read(export: Loose) -> list[Candidate]:
    limits.check_survivors(len(export["survivors"]))
    names, sheets = Names(), list(export["settlements"])
    # Survivors and fights stand in lists of their own, and point at their settlement.
    rows: dict[str, dict[str, list[Loose]]] = defaultdict(lambda: defaultdict(list))
    for key in ("survivors", "hunts", "showdowns", "settlementPhases"):
        for row in export[key]:
            rows[row["settlementId"].text][key].append(row)
    candidates = [_settlement(names, export, sheet, rows[sheet["id"].text]) for sheet in sheets]
    parts = [[sheet, *chain(*rows[sheet["id"].text].values())] for sheet in sheets]
    ids = {sheet["id"].text for sheet in sheets}
    strays = [row for their_id in rows.keys() - ids for row in rows[their_id]["survivors"]]
    for row in strays:
        row.pass_over()
    for candidate in candidates if strays else ():
        candidate.remarks.append(f"Left out: survivors of no settlement ({len(strays)}).")
    return LEFTOVERS.name_in(candidates, parts, export)


def _settlement(names: Names, export: Loose, sheet: Loose, its: dict[str, list[Loose]]) -> Candidate:
    years = _years(sheet)
    draft = Draft(
        sheet["name"].text,
        sheet["campaignType"].text,
        names=names,
        variants=["Arc Survivors"] * (sheet["survivorType"].text == "Arc") + ["Scouts"] * bool(sheet["usesScouts"]),
        year=next((year for year, row in years.items() if not row["completed"]), max(years, default=0)),
        survival_limit=sheet["survivalLimit"].number(None),
        death_count=sheet["deathCount"].number(),
        lost_settlements=sheet["lostSettlements"].number(),
        endeavors=sum(phase["endeavors"].number() for phase in its["settlementPhases"]),
    )
    draft.remarks.append(f"Archivist stores no year. Year {draft.year} is the first that is not ticked off: check it.")
    draft.notes += lines(
        [sheet["notes"].text],
        **{readable(key): sheet[key].names for key in _LISTS_KEPT_AS_NOTES},
        lantern_research_level=sheet["lanternResearchLevel"].number(),
    )
    arc = {
        "Collective cognition": sheet["ccValue"].number(),
        "Cognition rewards": _unlocked(sheet["ccRewards"]),
        **{key.title(): ", ".join(sheet[key].names) for key in ("philosophies", "knowledges")},
    }
    draft.file["fields"] = draft.fields("settlement", arc, draft.notes)
    _cards(draft, export, sheet)
    for year, row in years.items():
        done = bool(row["completed"])
        for text in row["entries"].names:
            draft.entry(year, text, None, done=done)
    for survivor in its["survivors"]:
        _survivor(draft, survivor)
    for fight in ("hunt", "showdown"):
        for each in its[f"{fight}s"]:
            monsters = " and ".join(each["monsters"].names or [each["monster"].name])
            draft.notes += lines(**{f"{fight} under way": monsters})
            draft.remarks.append(f"A {fight} was under way. It is kept as a note: set it up again here.")
    return draft.finish(year_is_a_guess=True)


def _years(sheet: Loose) -> dict[int, Loose]:
    """The rows by year. Some campaigns start with year 1, unless their first row plainly is the prologue."""
    rows, campaign = list(sheet["timeline"]), sheet["campaignType"].text or LANTERN
    first = {fold(text) for row in rows[:1] for text in row["entries"].names}
    has_prologue = campaign in _WITH_PROLOGUE or (first == {"whitelion"} if first else campaign in _WITH_EMPTY_PROLOGUE)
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
        levels = [n for n in range(1, 5) if each[f"level{n}Defeated"] or each[f"level{n}"].value is True]
        if each["unlocked"] or levels:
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
            draft.add_set(draft.names.set_of(card))


def _survivor(draft: Draft, sheet: Loose) -> None:
    notes = lines(
        [sheet["notes"].text],
        next_departure=sheet["nextDeparture"].names,
        wanderer="yes" if sheet["wanderer"] else "",
    )
    fields = {
        **{ours: sheet[theirs].text for theirs, ours in _ARC_WORDS.items() if sheet[theirs]},
        **{ours: sheet[theirs].number() for theirs, ours in _ARC_NUMBERS.items()},
        **draft.grid_cells((row, column) for row, column in _DRAGON_TRAITS if sheet[f"has{row}{column}"]),
    }
    abilities = sheet["abilitiesAndImpairments"].names
    draft.survivor(
        "",
        notes,
        bans=[deed for key, deed in _BANS.items() if sheet[key].is_off],
        fields=fields,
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
