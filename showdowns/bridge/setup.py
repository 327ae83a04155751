"""From the campaign to the engine: a party and a monster level become a `Setup`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError

from campaigns.language.cards import CardRules
from campaigns.language.moments import Side
from campaigns.language.steps.base import Step, Steps, parse, side_faults, walk
from campaigns.language.steps.injuries import INJURY_TABLES, GainRandom, InShowdown
from campaigns.language.steps.sheet import GAINABLE, CardStep
from campaigns.language.tables import Table
from campaigns.language.words import Location
from campaigns.ledger.errors import Refused
from campaigns.models import OF_SURVIVOR, Card, Kind, MonsterLevel, Settlement, Survivor
from campaigns.models.catalogue import Index
from campaigns.rules import dice, snapshots, storage
from campaigns.story.state import tables_of
from showdowns.bridge import monsters, practice, sheets
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.sheets import Deployment, MonsterSheet, Setup
from showdowns.engine.verbs.spoils import Loot
from showdowns.models import MonsterSetUp, Tactic, Terrain

UNNAMED = "No."  # short enough for a tab, once it is numbered


def build(
    settlement: Settlement,
    level: MonsterLevel,
    set_up: MonsterSetUp,
    fighters: Sequence[Survivor],
    **options: Any,
) -> Setup:
    """With no fighters, the stand-ins take their place."""
    catalogue, terrain = settlement.catalogue, Index(Terrain.seen_in(settlement.catalogue))
    set_up = set_up.at_level(level.name)
    monster = monsters.sheet_of(level, set_up, catalogue)
    tables, events = _injury_tables(settlement), _events(settlement)
    party = [snapshots.snapshot(survivor) for survivor in fighters] or practice.stand_ins()
    arriving = [sheets.sheet_of(*each) for each in zip(fighters, party, strict=False)]
    arriving = [replace(sheet, name=each.name or UNNAMED) for each, sheet in zip(fighters, arriving, strict=True)]
    injuries = [(card.does, card.category.lower()) for card in catalogue.in_play(Kind.INJURY)]
    if set_up.practice:
        injuries = [(card, "") for card in practice.injuries()]
    cards = [card for each in party for card in sheets.cards_of(each.hand)]
    cards += [*(card for card, _ in injuries), *(card.does for card in catalogue.in_play(Kind.STATUS))]
    tactics = [each.name for each in Tactic.seen_in(catalogue) if each.card_set_id in catalogue.set_ids]
    rows = (step for table in tables.values() for row in table.rows for step in row.steps)
    steps = [*walk([*monster.steps, *rows, *(step for each in events.values() for step in each)])]
    decks = _decks(settlement, monster, [*steps, *(step for card in cards for step in card.steps())])
    cards += [card.does for deck in decks.values() for card in deck if card.kind in OF_SURVIVOR]
    return Setup(
        monster=monster,
        party=_told_apart(arriving or [Sheet.of(each) for each in party]),
        cards=_with_all_they_name(settlement, cards, steps),
        settlement=tuple(map(key_of, party[0].hand.settlement)),
        deployment=_deployment(set_up, terrain, monster.size),
        terrain={tile.name: tile.for_engine() for tile in terrain},
        injuries=tuple((card.name, location) for card, location in injuries),
        injury_table=practice.INJURY_TABLE if set_up.practice else (),
        injury_tables=tables,
        events=events,
        decks={name: tuple(card.name for card in deck) for name, deck in decks.items()},
        terrain_deck=tuple(
            tile.name for tile in terrain if tile.card_set_id in catalogue.set_ids for _ in range(min(tile.copies, 20))
        ),
        by_hand=_last_played(settlement, monster),
        tactics=tuple(tactics),
        event_damage={each.key: {Location(at): n for at, n in each.damage.items()} for each in fighters},
        year=settlement.year,
        population=settlement.roster.population(),
        seed=dice.new_seed(),
        **options,
    )


def _injury_tables(settlement: Settlement) -> dict[str, Table]:
    """One that has been given steps which only the story can play is left to the players."""
    event = settlement.catalogue.events.find(INJURY_TABLES)
    return {
        name: table
        for name, table in (tables_of(event) if event else {}).items()
        if table.rows and not any(side_faults((step for row in table.rows for step in row.steps), Side.FIGHT))
    }


def _events(settlement: Settlement) -> dict[str, Steps]:
    """Those that happen only in a showdown."""
    return {
        event.name: parse(event.steps)
        for event in settlement.catalogue.events
        if event.steps and all(isinstance(step, dict) and step.get("do") == InShowdown.do for step in event.steps)
    }


def _decks(settlement: Settlement, monster: MonsterSheet, steps: Sequence[Step]) -> dict[str, list[Card]]:
    """Those from which these steps draw."""
    kinds = sorted({step.kind for step in steps if isinstance(step, GainRandom)})
    resources = sorted({step.deck or monster.name for step in steps if isinstance(step, Loot) and not step.resource})
    decks: dict[str, list[Card]] = {name: storage.deck(settlement, name) for name in resources}
    return decks | {kind: [card for card in settlement.catalogue.in_play(kind) if not card.secret] for kind in kinds}


def _last_played(settlement: Settlement, monster: MonsterSheet) -> dict[str, Steps]:
    fights = settlement.showdowns.filter(monster=monster.name).select_related("move")
    last = None if monster.runs_itself else fights.last()
    return last.state.by_hand if last else {}


def _with_all_they_name(settlement: Settlement, cards: list[CardRules], steps: Iterable[Step]) -> tuple[CardRules, ...]:
    """The cards, and those that they or the monster's steps can give or take, however far that goes."""
    found = {key_of(card): card for card in cards}
    waiting = [*steps, *(step for card in found.values() for step in card.steps())]
    for step in (step for step in waiting if isinstance(step, CardStep)):
        kinds = [(step.kind,)] if step.kind else [OF_SURVIVOR, GAINABLE]
        card = next(filter(None, (settlement.catalogue.find(step.card, *each) for each in kinds)), None)
        if card and key_of(card.does) not in found:
            found[key_of(card.does)] = card.does
            waiting += card.does.steps()
    return tuple(found.values())


def _deployment(set_up: MonsterSetUp, terrain: Index[Terrain], size: int) -> Deployment:
    try:
        return set_up.deployment(terrain, size)
    except ValidationError as problem:
        raise Refused(f"The set-up of {set_up} needs mending in the card editor. {problem.message}") from None


def _told_apart(party: list[Sheet]) -> tuple[Sheet, ...]:
    """Namesakes, such as founders who have no names yet, are numbered."""
    names = [UNNAMED, *(each.name for each in party)]
    return tuple(
        replace(each, name=f"{each.name} {number}") if names.count(each.name) > 1 else each
        for number, each in enumerate(party, 1)
    )
