"""The kinds of value that commands and files accept, each with its limits."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationError

T = TypeVar("T")

_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def _storable(text: str) -> str:
    if _UNSTORABLE.search(text):
        raise ValueError("holds a control character, which cannot be stored")
    return text.replace("\r\n", "\n")


def _one_line(text: str) -> str:
    return " ".join(_storable(text).split())


def _blank_is_none(value: Any) -> Any:
    return None if value == "" else value


Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100), AfterValidator(_one_line)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), AfterValidator(_one_line)]
Text = Annotated[str, StringConstraints(max_length=20_000), AfterValidator(_storable)]
Number = Annotated[int, Field(ge=-999, le=999)]
Count = Annotated[int, Field(ge=0, le=999)]
Id = Annotated[int, Field(ge=0, lt=2**31)]
# An optional value. A form sends an empty box as "".
Maybe = Annotated[T | None, BeforeValidator(_blank_is_none)]


def explain(error: ValidationError) -> str:
    """A validation error as sentences that name each field, such as "Name: cannot be empty."."""
    return " ".join(explain_one(problem) for problem in error.errors()[:3])


def in_plain_words(error: ValidationError) -> str:
    """For the value of one box, where a word that is not on offer is the likeliest slip."""
    problems = error.errors()
    if problems[0]["type"] == "literal_error":
        known = problems[0]["ctx"]["expected"].replace("'", "")
        return f"“{problems[0]['input']}” is not known here. Use {known}."
    return explain(error).replace(" › [key]", "")


def explain_one(problem: Any) -> str:
    limits = problem.get("ctx", {})
    plain = {
        "missing": "is needed",
        "string_too_short": "cannot be empty",
        "string_too_long": f"can be at most {limits.get('max_length')} characters long",
        "too_short": f"needs at least {limits.get('min_length')}",
        "int_parsing": "must be a whole number",
        "less_than_equal": f"can be at most {limits.get('le')}",
        "greater_than_equal": f"must be at least {limits.get('ge')}",
        "extra_forbidden": "is not known here",
    }
    message = plain.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    where = " › ".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"])
    where = where.replace("_", " ").capitalize()
    return f"{where}: {message}." if where else f"{message}."
