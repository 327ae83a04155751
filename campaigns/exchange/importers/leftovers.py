"""Names in the preview whatever an importer has not read, so that no field vanishes unseen."""

import re
from collections.abc import Iterable
from typing import Any

from campaigns.exchange.importers.draft import Candidate
from campaigns.exchange.importers.loose import Loose, Path

WORKED_OUT = "totals, bonuses and lists that are worked out again here"
FIGHT = "the tokens, armor points and wound boxes of a showdown"
BOOKKEEPING = "the tracker’s own ids, dates and settings"
CARD_TEXT = "the tracker’s own facts about cards and monsters"
_MOST_NAMED = 30


class Leftovers:
    """`known` has, for each thing that is left out on purpose, patterns for the ends of its keys' dotted paths."""

    def __init__(self, known: dict[str, Iterable[str]]) -> None:
        self._known = {what: re.compile(rf"(^|\.)({'|'.join(keys)})$") for what, keys in known.items()}

    def label(self, path: Path) -> str | None:
        dotted = ".".join(key[:100] for key in path if isinstance(key, str))
        return next((what for what, pattern in self._known.items() if pattern.search(dotted)), None)

    def name_in(self, candidates: list[Candidate], parts: Iterable[Iterable[Loose]], file: Loose) -> list[Candidate]:
        """Add the remarks on each candidate's own parts of the file, and on all that is in nobody's part."""
        unread = [[field for part in its for field in part.unread()] for its in parts]
        shared = list(file.unread())
        for candidate, fields in zip(candidates, unread, strict=True):
            candidate.remarks += self._remarks([*fields, *shared])
        return candidates

    def _remarks(self, fields: list[Loose]) -> list[str]:
        labels: set[str] = set()
        unknown: dict[str, None] = {}
        for field in fields:
            label = self.label(field.path)
            if label and _holds_something(field.value):
                labels.add(label)
            elif not label and field.value not in (None, "", [], {}):  # under a key that is new, false may say a lot
                unknown[f"“{next(key for key in reversed(field.path) if isinstance(key, str))[:40]}”"] = None
        remarks = [f"Left out: {'; '.join(what for what in self._known if what in labels)}."] if labels else []
        if unknown:
            more = f" and {len(unknown) - _MOST_NAMED} more" if len(unknown) > _MOST_NAMED else ""
            remarks.append(f"Left out, since we do not know them: {', '.join([*unknown][:_MOST_NAMED])}{more}.")
        return remarks


def _holds_something(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_holds_something, value.values() if isinstance(value, dict) else value))
    return bool(value)
