"""From the campaign to the engine: a party and a monster level become a `Setup`."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError

from campaigns.language.cards import CardRules
from campaigns.language.steps.base import Step, walk
from campaigns.language.steps.sheet import GAINABLE, CardStep
from campaigns.language.words import Location
from campaigns.ledger.errors import Refused
from campaigns.models import OF_SURVIVOR, Card, Kind, MonsterLevel, Settlement, Survivor
from campaigns.models.catalogue import Index
from campaigns.rules import snapshots
from showdowns.bridge import practice, sheets
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.sheets import Deployment, MonsterSheet, Setup
from showdowns.engine.words import Statistic
from showdowns.models import AICard, HitLocationCard, MonsterSetUp, Tactic, Terrain
from showdowns.models.cards import SHAPES, base_size

MOST_COPIES = 20
UNNAMED = "No."  # short enough for a tab, once it is numbered
_SHARED_BY_TYPE = (
    *("monster_at", "survivors_at", "terrain", "unconfirmed"),
    *("basic_action", "instinct_name", "instinct", "keeps_ball"),
)
_PRINTED = (Statistic.MOVEMENT, Statistic.TOUGHNESS, Statistic.SPEED, Statistic.DAMAGE)


def new_seed() -> int:
    return secrets.randbits(48)


def set_up_of(monster: Card) -> MonsterSetUp:
    """Its showdown page. What it leaves empty comes from the monster whose type it shares."""
    set_ups = MonsterSetUp.objects.filter(retired=False)
    set_up = set_ups.filter(monster=monster.pk).first() or MonsterSetUp(monster_id=monster.pk)
    if set_up.same_type_as_id and (shared := set_ups.filter(monster=set_up.same_type_as_id).first()):
        for name in _SHARED_BY_TYPE:
            setattr(set_up, name, getattr(set_up, name) or getattr(shared, name))
    return set_up


def build(
    settlement: Settlement,
    level: MonsterLevel,
    set_up: MonsterSetUp,
    fighters: Sequence[Survivor],
    **options: Any,
) -> Setup:
    """With no fighters, the stand-ins take their place."""
    catalogue, terrain = settlement.catalogue, Index(Terrain.objects.filter(retired=False))
    monster = _monster(level, set_up)
    party = [snapshots.snapshot(survivor) for survivor in fighters] or practice.stand_ins()
    arriving = [sheets.sheet_of(*each) for each in zip(fighters, party, strict=False)]
    arriving = [replace(sheet, name=each.name or UNNAMED) for each, sheet in zip(fighters, arriving, strict=True)]
    injuries = [(card.does, card.category.lower()) for card in catalogue.in_play(Kind.INJURY)]
    if set_up.practice:
        injuries = [(card, "") for card in practice.injuries()]
    cards = [card for each in party for card in sheets.cards_of(each.hand)]
    cards += [*(card for card, _ in injuries), *(card.does for card in catalogue.in_play(Kind.STATUS))]
    tactics = Tactic.objects.filter(retired=False, card_set__in=catalogue.set_ids)
    return Setup(
        monster=monster,
        party=_told_apart(arriving or [Sheet.of(each) for each in party]),
        cards=_with_all_they_name(settlement, cards, walk(monster.steps)),
        settlement=tuple(map(key_of, party[0].hand.settlement)),
        deployment=_deployment(set_up, terrain, monster.size),
        terrain={tile.name: tile.for_engine() for tile in terrain},
        injuries=tuple((card.name, location) for card, location in injuries),
        injury_table=practice.INJURY_TABLE if set_up.practice else (),
        tactics=tuple(tactics.values_list("name", flat=True)),
        event_damage={each.key: {Location(at): n for at, n in each.damage.items()} for each in fighters},
        year=settlement.year,
        population=settlement.roster.population(),
        seed=new_seed(),
        **options,
    )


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


def _monster(level: MonsterLevel, set_up: MonsterSetUp) -> MonsterSheet:
    """Speed and damage are printed on a level; its accuracy, evasion and luck are tokens."""
    whose = {"retired": False, "monster__in": [set_up.monster_id, set_up.same_type_as_id]}
    ai_cards, hit_locations = AICard.objects.filter(**whose), HitLocationCard.objects.filter(**whose)
    return MonsterSheet(
        name=level.monster.name,
        level=level.level,
        size=base_size(level.monster),
        statistics={statistic: getattr(level, statistic) for statistic in _PRINTED},
        tokens={each: getattr(level, each) for each in Statistic if each not in _PRINTED and getattr(level, each)},
        life=level.life or None,
        deck={"basic": level.basic, "advanced": level.advanced, "legendary": level.legendary},
        named_deck=tuple(level.named_ai_cards),
        traits=tuple(level.traits),
        ai_cards=tuple(card.for_engine() for card in ai_cards for _ in range(min(card.copies, MOST_COPIES))),
        hit_locations=tuple(card.for_engine() for card in hit_locations for _ in range(min(card.copies, MOST_COPIES))),
        basic_action=SHAPES["effects"].load(set_up.basic_action),
        instinct_name=set_up.instinct_name,
        instinct=SHAPES["effects"].load(set_up.instinct),
        keeps_ball=set_up.keeps_ball,
        shove_wounds=set_up.beetle_strength_wounds,
        nemesis=level.monster.nemesis,
    )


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
