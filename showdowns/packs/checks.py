"""The names on a showdown's cards that must exist."""

from collections.abc import Iterator

from campaigns.language.words import did_you_mean
from campaigns.models import STORED, fold
from campaigns.packs.checks import Checker, Problem
from campaigns.packs.sections import Spec
from showdowns.engine.monster.effects import Loot, flattened
from showdowns.models import AICard, HitLocationCard, MonsterSetUp, Terrain
from showdowns.models.cards import SHAPES, Shaped


def unknown_names(checker: Checker, spec: Spec) -> Iterator[Problem]:
    for model in (AICard, HitLocationCard, MonsterSetUp):
        if spec["handle"].startswith(f"{model.PREFIX}."):
            for key in (column.name for column in model._meta.fields if Shaped("effects") in column.validators):
                loot = [each for each in flattened(SHAPES["effects"].load(spec.get(key, []))) if isinstance(each, Loot)]
                yield from (((key,), text) for each in loot for text in checker.card(each.resource, *STORED))
    if tiles := spec.get("terrain"):
        terrain = [each for each in Terrain.objects.all() if each != checker.without]
        known = {fold(name) for each in terrain for name in (each.name, *each.other_names)}
        for name in (tile["name"] for tile in tiles if fold(tile["name"]) not in known):
            yield ("terrain",), f"There is no terrain “{name}”.{did_you_mean(name, map(str, terrain))}"
