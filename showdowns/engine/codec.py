"""Frozen dataclasses to JSON and back."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from showdowns.engine.errors import Illegal

T = TypeVar("T")


class Codec(Generic[T]):
    """Reads and writes one type. The members of a union need a `kind: Literal[...]` field to tell them apart.

    >>> from showdowns.engine.board.geometry import Area
    >>> Codec[Area](Area).load({"column": 3, "row": 4})
    Area(column=3, row=4, width=1, height=1)
    """

    def __init__(self, shape: Any) -> None:
        self.shape = shape

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)

    def dump(self, value: T) -> Any:
        """Every field is written, so that changing a default cannot change what is stored."""
        return self._adapter.dump_python(value, mode="json")

    def load(self, data: Any) -> T:
        """Raises `Illegal`, naming the first field that is wrong."""
        try:
            return self._adapter.validate_python(data)
        except ValidationError as error:
            fault = error.errors()[0]
            where = " › ".join(str(part) for part in fault["loc"])
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
            raise Illegal(f"{where}: {message}." if where else f"{message}.") from None
