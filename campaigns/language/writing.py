"""What all written parts of a card have in common: they are strict, they never change, and they name things."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import core_schema

from campaigns.language.words import did_you_mean

T = TypeVar("T")

_STORABLE = r"^[^\x00]*$"
Title = Annotated[str, Field(max_length=100, pattern=_STORABLE)]  # of a card or an event, which may be stored under it
Sentence = Annotated[str, Field(min_length=1, max_length=1000, pattern=_STORABLE)]
Small = Annotated[int, Field(ge=-99, le=99)]
Copies = Annotated[int, Field(ge=1, le=99)]
# A list, of which a single item may be written without brackets.
Several = Annotated[tuple[T, ...], BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value)]


class Mention(NamedTuple):
    """A name in card data, which the checks of a pack look up."""

    what: Literal[
        "card",
        "gear",
        "event",
        "entry",
        "deck",
        "table",
        "payment",
        "memory",
        "tally",
        "mark",
        "role",
        "terrain",
        "field",
    ]
    name: str
    kinds: tuple[str, ...] = ()  # that the card may be of
    rank: int | None = None


@dataclass(frozen=True)
class OneOf(AfterValidator):
    known: Collection[str] = field(default=(), compare=False)  # for a form to offer


def one_of(known: Collection[str], noun: str) -> AfterValidator:
    """Accepts a word of a vocabulary in any letter case, with spaces or underscores."""

    def check(word: str) -> str:
        plain = "_".join(word.lower().split())
        if plain not in known:
            hint = did_you_mean(plain, known) or f" Use one of: {', '.join(known)}."
            shown = word.encode(errors="replace").decode()  # Pydantic cannot carry half an emoji in a message
            raise ValueError(f"“{shown}” is not {noun}.{hint}".removesuffix("."))
        return plain

    return OneOf(check, known)


class Phrase(str):
    """A few words with a grammar, such as a condition. It is stored as it is written, and checked when it is read."""

    __slots__ = ()

    def check(self) -> None:
        """Raises ValueError, in words for whoever wrote it."""
        raise NotImplementedError

    def mentions(self) -> Iterator[Mention]:
        return iter(())

    @classmethod
    def _read(cls, text: str) -> Self:
        phrase = cls(" ".join(text.split()))
        phrase.check()
        return phrase

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        text = core_schema.str_schema(max_length=300, pattern=_STORABLE, coerce_numbers_to_str=True)
        return core_schema.no_info_after_validator_function(
            cls._read,
            text,
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda phrase: int(phrase) if phrase.removeprefix("-").isdecimal() else str(phrase)
            ),
        )


class Written(BaseModel):
    """A step, a modifier, a trigger or an action."""

    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, defer_build=True)

    def written(self) -> dict[str, Any]:
        """As a pack has it, without the keys that are at their default."""
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)

    def phrases(self) -> Iterator[Phrase]:
        """Its own conditions, amounts and selectors, without those of the steps inside it."""
        for _, value in self:
            parts = (
                (*value, *value.values()) if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
            )
            yield from (part for part in parts if isinstance(part, Phrase))

    def mentions(self) -> Iterator[Mention]:
        for phrase in self.phrases():
            yield from phrase.mentions()
