"""What each list and mapping of card data may hold. Packs, the admin and own cards are all held to it."""

from functools import cache
from typing import Annotated, Any, Literal

import pydantic
from django.core.exceptions import ValidationError
from django.db import models
from pydantic import Field, JsonValue, TypeAdapter

from campaigns.language.conditions import Condition
from campaigns.language.plans import Plan
from campaigns.language.steps.control import Choose
from campaigns.ledger.values import Count, Line, Name, Text, in_plain_words
from campaigns.models.cards import RULE_LISTS

Colour = Literal["red", "green", "blue"]
Names = Annotated[list[Name], Field(max_length=100)]

_NAME_LISTS = (
    *("aliases", "replaces", "keywords", "rules", "pieces", "stands_in_for", "consequences", "provides"),
    *("needs", "named_ai_cards", "traits"),
)
_TYPES: dict[str, Any] = {
    **dict.fromkeys(_NAME_LISTS, Names),
    "armor": dict[Literal["head", "arms", "body", "waist", "legs"], Count],
    "affinities": dict[Literal["top", "left", "right", "bottom"], Colour],
    "bonus_needs": dict[Literal["puzzle", "complete"], dict[Colour, Count]],
    "cost": dict[Name, Annotated[int, Field(ge=1, le=99)]],
    "rank_ups": Annotated[list[Count], Field(max_length=16)],
    "editions": list[Literal["1.3", "1.5", "1.6"]],
}
# Every word in these is one of the app's own, so its letter case means nothing.
_LOWER_CASE = ("keywords", "armor", "affinities", "bonus_needs")
_IN_THE_LANGUAGE: dict[str, TypeAdapter[Any]] = RULE_LISTS | {
    "requires": TypeAdapter(list[Condition]),
    "plan": TypeAdapter(Plan),
}
MOST_RULES = 50


def lower_case(value: Any) -> Any:
    if isinstance(value, dict):
        return {lower_case(key): lower_case(each) for key, each in value.items()}
    return (
        [lower_case(each) for each in value]
        if isinstance(value, list)
        else value.lower()
        if isinstance(value, str)
        else value
    )


def is_short(column: "models.Field[Any, Any]") -> bool:
    """Whether a list or a mapping fits on one line of a form."""
    return column.name in _TYPES


def type_of(column: "models.Field[Any, Any]") -> Any:
    """What a column accepts, as pydantic reads it. A foreign key is written as a name."""
    kind: Any
    if column.is_relation:
        kind = Name
    elif column.choices:
        kind = Literal[(*(choice for choice, _ in column.flatchoices), *([""] if column.blank else []))]
    elif isinstance(column, models.JSONField):
        kinds: dict[type, Any] = {dict: dict[str, JsonValue], list: list[JsonValue]}
        kind = _TYPES.get(column.name, kinds.get(type(column.get_default()), JsonValue))
    elif isinstance(column, models.BooleanField):
        kind = bool
    elif isinstance(column, models.IntegerField):
        positive = isinstance(column, models.PositiveSmallIntegerField | models.PositiveIntegerField)
        allowed = getattr(column.model, "counters", {}).get(column.name, range(0 if positive else -999, 10_000))
        kind = Annotated[int, Field(ge=allowed[0], le=allowed[-1])]
    elif column.name == "name" and column.max_length == 100:
        kind = Line if column.blank else Name
    else:
        kind = Annotated[Text, Field(max_length=column.max_length)] if column.max_length else Text
    return kind | None if column.null else kind


@cache
def _adapter(column: "models.Field[Any, Any]") -> TypeAdapter[Any]:
    kind = type_of(column)
    config = pydantic.ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)
    return TypeAdapter(kind, config=config)


def clean(column: "models.Field[Any, Any]", value: Any) -> Any:
    """The value as it is stored, or a ValueError that says what is wrong with it."""
    if column.name in ("edition", "editions"):  # YAML reads an unquoted 1.5 as a number
        value = [str(each) for each in value] if isinstance(value, list) else str(value)
    try:
        value = _adapter(column).validate_python(lower_case(value) if column.name in _LOWER_CASE else value)
        if column.name in _IN_THE_LANGUAGE:
            if len(value) > MOST_RULES:
                raise ValueError(f"a card can have at most {MOST_RULES}.")
            _IN_THE_LANGUAGE[column.name].validate_python(value)
        column.run_validators(value)
    except ValidationError as error:
        raise ValueError(" ".join(error.messages)) from None
    except pydantic.ValidationError as error:
        raise ValueError(in_plain_words(error)) from None
    if "\\x00" in repr(value):
        raise ValueError("holds a control character, which cannot be stored.")
    return _with_choices_in_order(value)


def _with_choices_in_order(value: Any) -> Any:
    if isinstance(value, dict):
        inside = {key: _with_choices_in_order(each) for key, each in value.items()}
        return Choose.in_order(inside) if value.get("do") == "choose" else inside
    return [_with_choices_in_order(each) for each in value] if isinstance(value, list) else value
