"""The showdowns' part of each box, merged with its folder in `campaigns/packs`."""

from pathlib import Path

from campaigns.packs import Section, Shape, add_folder, add_section
from campaigns.packs.checks import Checker
from showdowns.models import AICard, HitLocationCard, Lair, Tactic, Terrain
from showdowns.models.cards import ShowdownCard
from showdowns.packs.checks import unknown_names


def register() -> None:
    add_folder(Path(__file__).parent)
    _add("terrain", Terrain)
    _add("tactics", Tactic)
    _add("ai_cards", AICard, "monster", "name")
    _add("hit_locations", HitLocationCard, "monster", "name")
    _add("set_ups", Lair)
    Checker.MORE.append(unknown_names)


def _add(key: str, model: type[ShowdownCard], *known_by: str) -> None:
    names = [field.name for field in model._meta.fields if field.name not in ("id", "card_set", "shipped")]
    names.sort(key=lambda name: name != "name")
    add_section(Section(key, model.PREFIX, Shape(model, tuple(names)), known_by=known_by or ("name",)))
