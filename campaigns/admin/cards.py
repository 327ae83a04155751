"""A page for each kind of card, and lists of the rows that cards are made of."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from campaigns.admin.base import PartAdmin, PartInline, ShippedAdmin
from campaigns.models import MODEL_OF_KIND, Card, Endeavor, Kind, MonsterLevel, Recipe
from campaigns.models.cards import CalcifiedPair
from campaigns.packs.sections import section_of
from campaigns.packs.text import write_line

_LEVEL_FIELDS = (
    ("name", "level"),
    ("basic", "advanced", "legendary", "life"),
    ("movement", "toughness", "speed", "damage"),
    ("accuracy", "evasion", "luck"),
    ("hunt_space", "proficiency"),
)


def level_fields() -> list[Any]:
    grouped = {"id", "monster", *(name for row in _LEVEL_FIELDS for name in row)}
    return [*_LEVEL_FIELDS, *(each.name for each in MonsterLevel._meta.fields if each.name not in grouped)]


class RecipeInline(PartInline):
    model = Recipe


class EndeavorInline(PartInline):
    model = Endeavor


class LevelInline(PartInline):
    model = MonsterLevel
    fields = level_fields()


_INLINES = {"recipes": RecipeInline, "endeavors": EndeavorInline, "levels": LevelInline}
_LISTED: dict[str, list[str]] = {
    Kind.GEAR: ["source", "its_keywords"],
    Kind.RESOURCE: ["deck", "its_keywords", "copies"],
    Kind.INNOVATION: ["category"],
    Kind.PRINCIPLE: ["category"],
    Kind.FIGHTING_ART: ["secret"],
    Kind.MONSTER: ["nemesis"],
}


class CardAdmin(ShippedAdmin):
    search_fields = ["name", "aliases", "keywords", "rules", "source", "deck", "text"]

    def __init__(self, model: type[Card], site: admin.AdminSite) -> None:
        super().__init__(model, site)
        self.list_display = ["name", "card_set", *_LISTED.get(str(model.KIND), []), "state"]

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return [_INLINES[name] for name in section_of(self.model(kind=self.model.KIND)).shape.children]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return [
            (None, {"fields": ["name", "card_set", "text", *self.model.FIELDS]}),
            (
                "Other names, edition and retirement",
                {"fields": ["aliases", "edition", "retired"], "classes": ["collapse"]},
            ),
        ]

    @admin.display(description="Keywords")
    def its_keywords(self, card: Card) -> str:
        return ", ".join(card.keywords)


admin.site.register(list(MODEL_OF_KIND.values()), CardAdmin)


@admin.register(CalcifiedPair)
class CalcifiedPairAdmin(ShippedAdmin):
    """Any gear becomes a pair once it is mineral, or names its calcified side, on its own page."""

    list_display = ["name", "calcifies_to", "card_set", "state"]
    search_fields = ["name", "calcifies_to"]
    fields = ["name", "keywords", "calcifies_to"]
    readonly_fields = ["name"]
    actions: Any = None

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(~Q(calcifies_to="") | Q(keywords__icontains='"mineral"'))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Recipe)
class RecipeAdmin(PartAdmin):
    parent = "card"
    list_display = ["card", "its_cost", "its_needs"]
    list_filter = ["card__card_set"]
    search_fields = ["card__name", "cost", "needs"]
    ordering = ["card__name"]

    @admin.display(description="Cost")
    def its_cost(self, recipe: Recipe) -> str:
        return write_line(recipe.cost)

    @admin.display(description="Needs")
    def its_needs(self, recipe: Recipe) -> str:
        return ", ".join(recipe.needs)


@admin.register(Endeavor)
class EndeavorAdmin(PartAdmin):
    parent = "card"
    list_display = ["name", "card", "endeavors"]
    list_filter = ["card__card_set"]
    search_fields = ["name", "card__name"]
    ordering = ["name"]


@admin.register(MonsterLevel)
class MonsterLevelAdmin(PartAdmin):
    parent = "monster"
    list_display = ["monster", "name", "movement", "toughness", "speed", "damage"]
    list_display_links = ["monster", "name"]
    list_filter = ["monster__card_set", "level"]
    search_fields = ["name", "monster__name", "traits"]
    fields = ["monster", *level_fields()]
    ordering = ["monster__name", "level"]
