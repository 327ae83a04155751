"""The names on a showdown's cards that must exist."""

from collections.abc import Iterator

from campaigns.language.steps.base import walk
from campaigns.language.words import did_you_mean
from campaigns.models import fold
from campaigns.packs.checks import Checker, Problem
from campaigns.packs.sections import Spec
from showdowns.models import AICard, HitLocationCard, MonsterSetUp, Terrain
from showdowns.models.cards import SHAPES, Shaped


def terrain_names(checker: Checker) -> list[str]:
    terrain = [each for each in Terrain.objects.all() if each != checker.without]
    own = [spec["name"] for spec in checker.beside if spec["handle"].startswith(f"{Terrain.PREFIX}.")]
    return [*own, *(name for each in terrain for name in (each.name, *each.other_names))]


def _levels(spec: Spec) -> list[Spec]:
    return list(spec.get("levels", {}).values()) if spec["handle"].startswith(f"{MonsterSetUp.PREFIX}.") else []


def unknown_names(checker: Checker, spec: Spec) -> Iterator[Problem]:
    for model in (AICard, HitLocationCard, MonsterSetUp):
        if spec["handle"].startswith(f"{model.PREFIX}."):
            for key in (column.name for column in model._meta.fields if Shaped("effects") in column.validators):
                for step in walk(SHAPES["effects"].load(spec.get(key, []))):
                    yield from (((key,), text) for text in (*checker.missing(step.mentions(), spec), *step.faults()))
    if tiles := [tile for part in (spec, *_levels(spec)) for tile in part.get("terrain", ())]:
        known = terrain_names(checker)
        for name in (tile["name"] for tile in tiles if fold(tile["name"]) not in map(fold, known)):
            yield ("terrain",), f"There is no terrain “{name}”.{did_you_mean(name, known)}"
