"""Reads other trackers' JSON, where keys go missing and numbers come as text."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

from campaigns.exchange import limits
from campaigns.ledger.errors import Refused

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


class Loose:
    """A value that knows where in the file it stands. What is missing reads as empty; what is wrong is refused.

    Loose({"sheet": {"year": "3"}})["sheet"]["year"].number() is 3.
    """

    def __init__(self, value: Any, path: tuple[object, ...] = ()) -> None:
        self.value, self.path = value, path

    def __bool__(self) -> bool:
        return bool(self.value) and self.value not in ("false", "0")

    def _refuse(self, wanted: str) -> NoReturn:
        where = " › ".join(str(part)[:40] for part in self.path)
        raise Refused(f"This file cannot be read at {where}: it has {str(self.value)[:40]!r} where {wanted} belongs.")

    def _as(self, kind: type, wanted: str) -> Any:
        if not self.value:
            return kind()
        return self.value if isinstance(self.value, kind) else self._refuse(wanted)

    def __getitem__(self, key: str) -> "Loose":
        return Loose(self._as(dict, "an object").get(key), (*self.path, key))

    def __iter__(self) -> Iterator["Loose"]:
        limits.check_rows(len(self), self.path[-1])
        return (Loose(each, (*self.path, index)) for index, each in enumerate(self._as(list, "a list"), 1))

    def __len__(self) -> int:
        return len(self.value) if isinstance(self.value, list | dict) else 0

    def items(self) -> list[tuple[str, "Loose"]]:
        return [(key, self[key]) for key in self._as(dict, "an object")]

    @property
    def text(self) -> str:
        if isinstance(self.value, dict | list):
            return self._as(str, "text")  # type: ignore[no-any-return]
        return "" if self.value is None or self.value is False else _CONTROL.sub("", str(self.value)).strip()

    @property
    def name(self) -> str:
        """Text, or what an object is called: trackers write one card as "tough", {"id": ...} or {"name": ...}."""
        if isinstance(self.value, dict):
            return (self["name"] or self["handle"] or self["id"] or self["$oid"]).text
        return self.text

    @property
    def names(self) -> list[str]:
        return [each.name for each in self if each.name]

    def number(self, default: Any = 0) -> Any:
        if self.value is None or self.value == "":
            return default
        try:
            return int(float(self.value))
        except (TypeError, ValueError, OverflowError):
            self._refuse("a number")
