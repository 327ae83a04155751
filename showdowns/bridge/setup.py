"""From the campaign to the engine: a party and a monster level become a `Setup`."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError

from campaigns import version1
from campaigns.ledger.errors import Refused
from campaigns.models import HIT_LOCATIONS, Card, Kind, MonsterLevel, Settlement, Survivor
from campaigns.models.catalogue import Index
from campaigns.rules import snapshots, survivors
from showdowns.bridge import practice
from showdowns.engine.sheets import Deployment, Fighter, Injury, MonsterSheet, Setup, Weapon, ratings
from showdowns.engine.words import Attribute, Location, Statistic, SurvivalAction, Talent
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
    injuries = [
        Injury(card.name, _attributes(card.does.lasting), _old(card).get("bleeding", 0), tuple(_old(card).get("forbids", ())), card.category.lower())
        for card in catalogue.in_play(Kind.INJURY)
    ]
    tactics = Tactic.objects.filter(retired=False, card_set__in=catalogue.set_ids)
    setup = Setup(
        monster=monster,
        party=_told_apart([_fighter(survivor) for survivor in fighters]) or practice.STAND_INS,
        deployment=_deployment(set_up, terrain, monster.size),
        terrain={tile.name: tile.for_engine() for tile in terrain},
        injuries=tuple(injuries),
        tactics=tuple(tactics.values_list("name", flat=True)),
        survival_limit=settlement.survival_limit if fighters else practice.SURVIVAL_LIMIT,
        seed=new_seed(),
        **options,
    )
    return replace(setup, injuries=practice.INJURIES, injury_table=practice.INJURY_TABLE) if set_up.practice else setup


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
        beetle_strength_wounds=set_up.beetle_strength_wounds,
    )


def _deployment(set_up: MonsterSetUp, terrain: Index[Terrain], size: int) -> Deployment:
    try:
        return set_up.deployment(terrain, size)
    except ValidationError as problem:
        raise Refused(f"The set-up of {set_up} needs mending in the card editor. {problem.message}") from None


def _attributes(values: dict[str, int]) -> dict[Attribute, int]:
    return {Attribute(name): value for name, value in values.items()}


def _old(card: Card) -> dict[str, Any]:
    return version1.old_keys(card.kind, {"modifiers": card.modifiers, "triggers": card.triggers})


def _told_apart(fighters: list[Fighter]) -> tuple[Fighter, ...]:
    """Namesakes, such as founders who have no names yet, are numbered."""
    names = [UNNAMED, *(fighter.name for fighter in fighters)]
    return tuple(
        replace(fighter, name=f"{fighter.name} {number}") if names.count(fighter.name) > 1 else fighter
        for number, fighter in enumerate(fighters, 1)
    )


def _fighter(survivor: Survivor) -> Fighter:
    view, gear = snapshots.evaluate(survivor), list(survivor.grid.values())
    rated = {weapon.name: weapon for weapon in view.weapons}
    weapons = [
        Weapon(
            name=card.name,
            speed=card.speed or 0,
            accuracy=card.accuracy or 10,
            strength=card.strength or 0,
            rules=rated[card.name].rules,
            keywords=tuple(card.keywords),
            copies=gear.count(card),
            partner=str(rated[card.name].partner or ""),
        )
        for card in dict.fromkeys(gear)
        if card.is_weapon
    ]
    talents = {talent for talent in Talent if survivor.has(talent) or any(card.has_rule(talent) for card in gear)}
    actions = view.survival_actions
    return Fighter(
        key=survivor.key,
        name=survivor.name or UNNAMED,
        attributes={each: view.total(each).value for each in Attribute},
        survival=survivor.survival,
        insanity=survivor.insanity,
        armor={Location(at): view.total(f"{at}_armor").value for at in HIT_LOCATIONS},
        weapons=tuple(weapons),
        block=max((ratings(tuple(card.rules)).get("block", 0) for card in gear), default=0),
        actions=tuple(action for action in SurvivalAction if action in actions),
        talents=tuple(sorted(talents | ({Talent.STINKY} if view.is_("stinky") else set()))),
        forbids=tuple(sorted({deed for card in survivor.traits for deed in _old(card).get("forbids", ())})),
        gear=tuple(card.name for card in gear),
        reminders=(
            *(card.name for card in survivor.traits),
            *(f"{name.capitalize()} specialization" for name in survivors.specializations(survivor)),
        ),
        bleeding=survivor.bleeding,
        event_damage={Location(location): points for location, points in survivor.damage.items()},
    )
