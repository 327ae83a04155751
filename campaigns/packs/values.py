"""What each list and mapping of card data may hold. Packs, the admin and own cards are all held to it."""

from functools import cache
from typing import Annotated, Any, Literal

import pydantic
from django.core.exceptions import ValidationError
from django.db import models
from pydantic import Field, JsonValue, TypeAdapter
from typing_extensions import TypedDict

from campaigns.ledger.values import Count, Line, Name, Number, Text, explain

Colour = Literal["red", "green", "blue"]
Attribute = Literal["movement", "accuracy", "strength", "evasion", "luck", "speed"]
Gain = Literal[Attribute, "survival", "insanity", "hunt_xp", "courage", "understanding"]
Names = Annotated[list[Name], Field(max_length=100)]


@pydantic.with_config(extra="forbid")
class Bonus(TypedDict, total=False):
    attributes: dict[Attribute, Number]
    rules: Names
    armor_everywhere: Number


_NAME_LISTS = (
    *("aliases", "replaces", "keywords", "rules", "pieces", "stands_in_for", "consequences", "provides", "forbids"),
    *("needs", "named_ai_cards", "traits"),
)
_TYPES: dict[str, Any] = {
    **dict.fromkeys(_NAME_LISTS, Names),
    **dict.fromkeys(("newborns", "new_survivors", "living_survivors"), dict[Gain, Number]),
    "armor": dict[Literal["head", "arms", "body", "waist", "legs"], Count],
    "affinities": dict[Literal["top", "left", "right", "bottom"], Colour],
    "bonus_needs": dict[Literal["puzzle", "complete"], dict[Colour, Count]],
    "bonus": Bonus,
    "attributes": dict[Attribute, Number],
    "departing_survival": dict[Literal["general", "nemesis", "special"], Number],
    "cost": dict[Name, Annotated[int, Field(ge=1, le=99)]],
    "editions": list[Literal["1.3", "1.5", "1.6"]],
}


@cache
def _adapter(column: "models.Field[Any, Any]") -> TypeAdapter[Any]:
    if isinstance(column, models.JSONField):
        anything = dict[str, JsonValue] if column.get_default() == {} else list[JsonValue]
        kind: Any = _TYPES.get(column.name, anything if column.has_default() else JsonValue)
    elif isinstance(column, models.BooleanField):
        kind = bool
    elif isinstance(column, models.IntegerField):
        positive = isinstance(column, models.PositiveSmallIntegerField | models.PositiveIntegerField)
        kind = Annotated[int, Field(ge=0 if positive else -999, le=9999)]
    else:
        kind = Line if column.is_relation else Text
    config = pydantic.ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)
    return TypeAdapter(kind | None if column.null else kind, config=None if kind is Bonus else config)


def clean(column: "models.Field[Any, Any]", value: Any) -> Any:
    """The value as it is stored, or a ValueError that says what is wrong with it. A reference stays a name."""
    try:
        value = _adapter(column).validate_python(value)
        if not column.is_relation:
            column.clean(value, None)
    except pydantic.ValidationError as error:
        raise ValueError(explain(error).replace(" › [key]", "")) from None
    except ValidationError as error:
        choices = ", ".join(str(choice) for choice, _ in column.flatchoices)
        raise ValueError(f"must be one of {choices}." if choices else " ".join(error.messages)) from None
    if "\\x00" in repr(value):
        raise ValueError("holds a control character, which cannot be stored.")
    return value
