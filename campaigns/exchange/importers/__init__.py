"""Readers of the files that players bring. Each turns its file into campaign files, which `load` then stores."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.db import transaction

from campaigns.exchange import encodings, layout, limits
from campaigns.exchange.importers import archivist, kdm_manager, roster, scribe
from campaigns.exchange.importers.draft import Candidate
from campaigns.exchange.importers.loose import Loose
from campaigns.exchange.loading import load
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Subject

ROSTER = "a roster of survivors"
OURS = "a Lantern Ledger campaign file"
# What a chat puts around a pasted file.
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
# JSON after a comment is still JSON, so that its fault is named as such. A roster's title may be in brackets.
_JSON = re.compile(r'\s*+(?:(?://|#).*+\s*+){0,20}(?:\{|\[\s*+[\[\]{"])')


@dataclass
class Found:
    source: str
    settlements: list[Candidate]
    encoding: str = ""  # a workbook has none to choose


@dataclass(frozen=True)
class Format:
    """A file of our own that holds something other than a settlement."""

    called: str
    load: Callable[[Any, Any], Subject]  # takes the file's JSON and its owner


FORMATS: dict[str, Format] = {}  # by the file's "format"


def read(content: bytes, file_name: str = "", encoding: str | None = None) -> Found:
    """Recognise a file by its content. Its name only serves as the name of a roster's settlement."""
    limits.check_size(len(content))
    name = " ".join("".join(filter(str.isprintable, PurePath(file_name).stem)).split())[:100] or "Roster"
    if content.startswith(b"PK\x03\x04"):
        found = Found(ROSTER, roster.read_workbook(content, name))
    else:
        text, encoding = encodings.as_text(content, encoding)
        text = _FENCE.sub("", text)
        if _JSON.match(text):
            found = _recognise(limits.read_json(text))
        else:
            found = Found(ROSTER, [roster.read_text(text, name)])
        found.encoding = encoding
    if not found.settlements:
        raise Refused(f"This is {found.source}, but it holds no settlement.")
    lists = [each.document.get("survivors") for each in found.settlements]
    limits.check_survivors(sum(len(survivors) for survivors in lists if isinstance(survivors, list)))
    return found


def _recognise(document: Any) -> Found:
    keys = document if isinstance(document, dict) else {}
    if keys.get("format") == layout.FORMAT:
        return Found(OURS, [Candidate(document)])
    if other := FORMATS.get(str(keys.get("format"))):
        return Found(other.called, [Candidate(document)])
    if isinstance(settlements := keys.get("settlements"), dict | list):
        limits.check_settlements(len(settlements))
        if isinstance(settlements, dict):
            return Found("a Scribe backup", scribe.read(Loose(document)))
        return Found("an Archivist export", archivist.read(Loose(document)))
    if "sheet" in keys:
        return Found("a KDM Manager settlement", [kdm_manager.read(Loose(document))])
    if roster.is_one_survivor(keys):
        raise Refused("This is one survivor, not a settlement. Import the whole backup, or paste them as a roster.")
    if "name" in keys:
        return Found(OURS, [Candidate(document)])
    raise Refused(
        "This is JSON, but not from Scribe, Archivist or KDM Manager. A campaign file of our own needs a “name”."
    )


def load_any(document: dict[str, Any], owner: Any, remarks: list[str]) -> Subject:
    other = FORMATS.get(str(document.get("format")))
    return other.load(document, owner) if other else load(document, owner, remarks)


def store(candidates: list[Candidate], owner: Any) -> list[tuple[Subject, list[str]]]:
    """Import all of them or none. Each comes back with what was not understood."""
    imported = []
    with transaction.atomic():
        for candidate in candidates:
            remarks = list(candidate.remarks)
            try:
                imported.append((load_any(candidate.document, owner, remarks), remarks))
            except Refused as refusal:
                raise Refused(f"{candidate.document['name']}: {refusal}") if len(candidates) > 1 else refusal from None
    return imported
