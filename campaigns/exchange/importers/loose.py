"""Reads other trackers' JSON, where keys go missing and numbers come as text."""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

from campaigns.exchange import limits
from campaigns.ledger.errors import Refused

Path = tuple[str | int, ...]
NAME_KEYS = ("name", "handle", "id", "$oid")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


class Loose:
    """A value that knows where in the file it stands. What is missing reads as empty; what is wrong is refused.

    Loose({"sheet": {"year": "3"}})["sheet"]["year"].number() is 3.

    It remembers what has been read, so that `unread` can name the rest.
    """

    def __init__(self, value: Any, path: Path = (), read: dict[Path, bool] | None = None) -> None:
        self.value, self.path = value, path
        self._read = {} if read is None else read  # for the whole file; true where all below is accounted for too

    def _touch(self) -> None:
        self._read.setdefault(self.path, False)

    def _child(self, key: str | int, value: Any) -> "Loose":
        return Loose(value, (*self.path, key), self._read)

    def pass_over(self) -> None:
        self._read[self.path] = True

    def unread(self) -> Iterator["Loose"]:
        """The outermost values in here that nothing has looked at. Each is given once."""
        if self.path not in self._read:
            yield self
        elif not self._read[self.path] and isinstance(self.value, dict | list):
            children = self.value.items() if isinstance(self.value, dict) else enumerate(self.value, 1)
            for key, value in children:
                yield from self._child(key, value).unread()
        self.pass_over()

    def __bool__(self) -> bool:
        self._touch()
        return bool(self.value) and self.value not in ("false", "0")

    def _refuse(self, wanted: str) -> NoReturn:
        where = " › ".join(str(part)[:40] for part in self.path)
        raise Refused(f"This file cannot be read at {where}: it has {str(self.value)[:40]!r} where {wanted} belongs.")

    def _as(self, kind: type, wanted: str) -> Any:
        self._touch()
        if not self.value:
            return kind()
        return self.value if isinstance(self.value, kind) else self._refuse(wanted)

    def __getitem__(self, key: str) -> "Loose":
        return self._child(key, self._as(dict, "an object").get(key))

    def __iter__(self) -> Iterator["Loose"]:
        limits.check_rows(len(self), self.path[-1])
        return (self._child(index, each) for index, each in enumerate(self._as(list, "a list"), 1))

    def __len__(self) -> int:
        return len(self.value) if isinstance(self.value, list | dict) else 0

    def items(self) -> list[tuple[str, "Loose"]]:
        return [(key, self[key]) for key in self._as(dict, "an object")]

    @property
    def text(self) -> str:
        self._touch()
        if isinstance(self.value, dict | list):
            return self._as(str, "text")  # type: ignore[no-any-return]
        return "" if self.value is None or self.value is False else _CONTROL.sub("", str(self.value)).strip()

    @property
    def name(self) -> str:
        """Text, or what an object is called: trackers write one card as "tough", {"id": ...} or {"name": ...}."""
        if isinstance(self.value, dict):
            return next((each.text for each in [*filter(None, map(self.__getitem__, NAME_KEYS))]), "")
        return self.text

    @property
    def is_off(self) -> bool:
        """Whether it says no, where a missing key means yes."""
        return not self and self.value is not None

    @property
    def names(self) -> list[str]:
        return [each.name for each in self if each.name]

    def number(self, default: Any = 0) -> Any:
        self._touch()
        if self.value is None or self.value == "":
            return default
        try:
            return int(float(self.value))
        except (TypeError, ValueError, OverflowError):
            self._refuse("a number")
