"""From card data to the engine: a monster at one level, with its showdown page and its decks."""

from collections import Counter

from campaigns.models import Card, MonsterLevel
from campaigns.models.catalogue import Catalogue
from showdowns.engine import sheets
from showdowns.engine.words import Statistic
from showdowns.models import AICard, HitLocationCard, MonsterSetUp
from showdowns.models.cards import SHAPES, base_size

MOST_COPIES = 20
_SHARED_BY_TYPE = (
    *("monster_at", "survivors_at", "terrain", "unconfirmed", "ai_names", "special_names", "location_names"),
    *("basic_action", "instinct_name", "instinct", "keeps_ball"),
)
_PRINTED = (Statistic.MOVEMENT, Statistic.TOUGHNESS, Statistic.SPEED, Statistic.DAMAGE)


def set_up_of(monster: Card, catalogue: Catalogue) -> MonsterSetUp:
    """Its showdown page. What it leaves empty comes from the monster whose type it shares."""
    set_ups = MonsterSetUp.seen_in(catalogue)
    # An admin may have entered one before ours was shipped.
    own = [each for each in set_ups if each.monster_id == monster.pk]
    set_up = min(own, key=lambda each: each.is_shipped, default=None)
    set_up = set_up or MonsterSetUp(monster_id=monster.pk)
    if shared := next((each for each in set_ups if each.monster_id == set_up.same_type_as_id), None):
        for name in _SHARED_BY_TYPE:
            setattr(set_up, name, getattr(set_up, name) or getattr(shared, name))
    return set_up


def printed_names(monster: Card, catalogue: Catalogue) -> dict[str, list[str]]:
    """The names in its decks by section, whether or not their text is entered."""
    set_up = set_up_of(monster, catalogue)
    ai_cards = [*set_up.ai_names, *set_up.special_names]
    return {"ai_cards": ai_cards, "hit_locations": set_up.location_names, "set_ups": [set_up.name or monster.name]}


def _ai_cards(level: MonsterLevel, set_up: MonsterSetUp, catalogue: Catalogue) -> tuple[sheets.AICard, ...]:
    """A legendary monster borrows traits from others."""
    cards = AICard.seen_in(catalogue)
    own = [card for card in cards if card.monster_id in (set_up.monster_id, set_up.same_type_as_id)]
    lacking = set(level.traits) - {card.name for card in own} - {*set_up.ai_names, *set_up.special_names}
    borrowed = {card.name: card for card in cards if card.kind == "trait" and card.name in lacking}
    return tuple(
        each for card in (*own, *borrowed.values()) for each in [card.for_engine()] * min(card.copies, MOST_COPIES)
    )


def _hit_locations(set_up: MonsterSetUp, catalogue: Catalogue) -> tuple[sheets.HitLocation, ...]:
    """Once some are entered, the rest of the deck joins them by name."""
    monsters = (set_up.monster_id, set_up.same_type_as_id)
    rows = [card for card in HitLocationCard.seen_in(catalogue) if card.monster_id in monsters]
    entered = [each for card in rows for each in [card.for_engine()] * min(card.copies, MOST_COPIES)]
    if not 0 < len(entered) < len(set_up.location_names):
        return tuple(entered)
    unentered = Counter(set_up.location_names) - Counter(card.name for card in entered)
    return (*entered, *(sheets.HitLocation(name, critical=(), printed=True) for name in unentered.elements()))


def sheet_of(level: MonsterLevel, set_up: MonsterSetUp, catalogue: Catalogue) -> sheets.MonsterSheet:
    """Speed and damage are printed on a level; its accuracy, evasion and luck are tokens."""
    return sheets.MonsterSheet(
        name=level.monster.name,
        level=level.level,
        size=base_size(level.monster),
        statistics={statistic: getattr(level, statistic) for statistic in _PRINTED},
        tokens={each: getattr(level, each) for each in Statistic if each not in _PRINTED and getattr(level, each)},
        life=level.life or None,
        deck={"basic": level.basic, "advanced": level.advanced, "legendary": level.legendary},
        named_deck=tuple(level.named_ai_cards),
        traits=tuple(level.traits),
        ai_cards=_ai_cards(level, set_up, catalogue),
        hit_locations=_hit_locations(set_up, catalogue),
        ai_names=tuple(dict.fromkeys(sorted(level.named_ai_cards or set_up.ai_names))),
        location_names=tuple(dict.fromkeys(set_up.location_names)),
        opening=SHAPES["effects"].load(set_up.opening),
        basic_action=SHAPES["effects"].load(set_up.basic_action),
        instinct_name=set_up.instinct_name,
        instinct=SHAPES["effects"].load(set_up.instinct),
        keeps_terrain=set_up.keeps_ball,
        shove_wounds=set_up.beetle_strength_wounds,
        nemesis=level.monster.nemesis,
    )
