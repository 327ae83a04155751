"""The card editor's pages for what only showdowns use."""

from functools import cache
from typing import Any

from django.contrib import admin

from campaigns.admin import ShippedAdmin
from campaigns.admin.explaining import Reading, Reference, lines_of, step_reference
from campaigns.language.moments import Side
from campaigns.language.steps.base import VOCABULARY
from showdowns.engine.monster.criteria import Criterion
from showdowns.models import AICard, DenMap, HitLocationCard, MonsterSetUp, Tactic, Terrain
from showdowns.models.cards import SHAPES, Shaped
from showdowns.scenarios.aya.editor import DenMapAdmin

admin.site.register(DenMap, DenMapAdmin)


@cache
def _effect_reference() -> Reference:
    steps = step_reference()
    verbs = [verb for verb in steps.verbs if verb.name in VOCABULARY and Side.FIGHT in VOCABULARY[verb.name].side]
    return Reference(
        "effects",
        "- {do: target, lines: [closest threat in range]}\n- {do: move}\n"
        "- {do: attack, speed: 2, accuracy: 4, damage: 1}",
        "An amount is a number or dice, such as 3 or 2d10. On a hit location, the target is the attacker. "
        f"A target’s lines, and the “who” of “each”, are made of these words: {', '.join(Criterion)}.",
        verbs,
    )


@admin.register(Terrain, Tactic)
class ShowdownCardAdmin(ShippedAdmin):
    def effect_columns(self) -> list[Any]:
        return [column for column in self.model._meta.fields if Shaped("effects") in column.validators]

    def get_fields(self, request: Any, obj: Any = None) -> Any:
        return sorted(super().get_fields(request, obj), key=lambda name: name in ("aliases", "retired"))

    def reference(self, fields: set[str]) -> Reference | None:
        return _effect_reference() if self.effect_columns() else None

    def read_back(self, whole: Any) -> Reading | None:
        scripts = {
            column.verbose_name.capitalize(): lines_of(SHAPES["effects"].load(written))
            for column in self.effect_columns()
            if (written := getattr(whole, column.name))
        }
        return Reading(scripts, []) if scripts else None


@admin.register(HitLocationCard, MonsterSetUp)
class MonsterCardAdmin(ShowdownCardAdmin):
    list_display = ["name", "monster", "card_set", "state"]
    list_filter = [*ShippedAdmin.list_filter, ("monster", admin.RelatedOnlyFieldListFilter)]
    search_fields = ["name", "aliases", "monster__name"]


@admin.register(AICard)
class AICardAdmin(MonsterCardAdmin):
    list_display = ["name", "monster", "tier", "kind", "card_set", "state"]
