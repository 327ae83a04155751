"""The showdowns' part of each box, merged with its folder in `campaigns/packs`."""

from pathlib import Path

from campaigns.packs import Section, Shape
from showdowns import version1
from showdowns.models import AICard, HitLocationCard, MonsterSetUp, Tactic, Terrain
from showdowns.models.cards import ShowdownCard

FOLDER = Path(__file__).parent
# Suggestions in the editor.
TARGET_LINES = [
    *("closest threat", "closest threat, facing, in range", "closest threat, in field of view", "closest survivor"),
    *("furthest threat", "random threat", "random survivor", "last to wound", "closest knocked down survivor"),
    *("closest survivor, in blind spot", "one survivor"),
]


def _section(key: str, model: type[ShowdownCard], *known_by: str) -> Section:
    names = [field.name for field in model._meta.fields if field.name not in ("id", "card_set", "shipped")]
    names.sort(key=lambda name: name != "name")
    return Section(
        key, model.PREFIX, Shape(model, tuple(names)), known_by=known_by or ("name",), upgrade=version1.upgrade_card
    )


SECTIONS = (
    _section("terrain", Terrain),
    _section("tactics", Tactic),
    _section("ai_cards", AICard, "monster", "name"),
    _section("hit_locations", HitLocationCard, "monster", "name"),
    _section("set_ups", MonsterSetUp),
)
