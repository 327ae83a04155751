"""A roster of survivors from a spreadsheet or pasted text: a header row, then a row for each survivor."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice, product
from typing import Any

from campaigns.exchange import layout, limits
from campaigns.exchange.importers import sheets
from campaigns.exchange.importers.draft import Candidate
from campaigns.exchange.importers.sheets import Row
from campaigns.language.words import listed
from campaigns.ledger.errors import Refused
from campaigns.models import Survivor, fold

# The campaign file's key for each column, and what else people call it.
_COLUMNS = {
    "name": ("survivor", "survivor name", "survivors", "names", "character"),
    "sex": ("gender", "m/f", "f/m"),
    "alive": ("living",),
    "dead": ("deceased",),
    "status": (),
    "hunt_xp": ("xp", "hunt experience", "experience", "hxp"),
    "survival": ("surv",),
    "insanity": ("ins",),
    "courage": ("cou",),
    "understanding": ("und",),
    "weapon_type": ("weapon", "weapon proficiency type", "proficiency type"),
    "weapon_proficiency": ("proficiency", "wp", "weapon xp"),
    "movement": ("mov", "move", "mvt"),
    "accuracy": ("acc",),
    "strength": ("str",),
    "evasion": ("eva",),
    "luck": ("lck", "luk"),
    "speed": ("spd",),
    "fighting_arts": ("fighting art", "arts", "secret fighting art", "secret fighting arts", "fa"),
    "disorders": ("disorder",),
    "abilities": ("ability", "abilities and impairments"),
    "impairments": ("impairment",),
    "severe_injuries": ("severe injury", "injuries", "injury"),
    "gear": (),
    "mother": (),
    "father": (),
    "born_year": ("born", "born in", "year born", "birth year"),
    "died_year": ("died in", "year died", "death year", "year of death"),
    "cause_of_death": ("cause",),
    "retired": (),
    "skip_next_hunt": ("skip hunt",),
    "can_depart": (),
    "notes": ("note", "comment", "comments"),
}
_KEY_OF = {fold(name): key for key, names in _COLUMNS.items() for name in (key, *names)}
_LISTS = (*layout.TRAITS, "gear")
_PARENTS = ("mother", "father")
_NUMBERS = Survivor.counters | dict.fromkeys(("born_year", "died_year"), range(1000))
_YES_OR_NO = {
    **dict.fromkeys(
        ("yes", "y", "true", "t", "x", "1", "✓", "✔", "☑", "☒", "✅", "ja", "wahr", "oui", "vrai", "sí"), True
    ),
    **dict.fromkeys(("no", "n", "false", "f", "0", "☐", "nein", "falsch", "non", "faux"), False),
}
_FLAG = {"alive": _YES_OR_NO | {"alive": True, "dead": False}, "dead": _YES_OR_NO | {"dead": True, "alive": False}}
_WORDS: dict[str, dict[str, Any]] = {
    **_FLAG,
    **dict.fromkeys(("retired", "skip_next_hunt", "can_depart"), _YES_OR_NO),
    "sex": dict.fromkeys(("f", "female", "w", "woman", "♀"), "F") | dict.fromkeys(("m", "male", "man", "♂"), "M"),
    "status": {"alive": "alive", "living": "alive", "dead": "dead", "deceased": "dead", "retired": "retired"},
}
_UNKNOWN = ("n/a", "#n/a", "na", "null", "nan")
_BLANK = ("", "-", "–", "—", "none", *_UNKNOWN)
# What a spreadsheet shows in a row that was prepared and never filled in.
_UNTOUCHED = {*_BLANK, *(word for word, ticked in _YES_OR_NO.items() if not ticked)} - {"f"}
# Columns in which a survivor without a tick is not what a new survivor would be.
_TICKED_BY_DEFAULT = {"alive": "dead", "can_depart": "unable to depart"}
_HEADER_WITHIN = 100
_NO_HEADER = (
    "No campaign and no roster was found. A roster needs a header row with a column called Name, such as:"
    " Name, Sex, Hunt XP, Fighting arts."
)


def read_text(text: str, name: str) -> Candidate:
    scores = [_header(rows) for rows in sheets.readings(text)]
    best = max(range(len(scores)), key=lambda index: scores[index][0])
    if not scores[best][0]:
        raise Refused(_NO_HEADER)
    return _Roster(next(islice(sheets.readings(text), best, None)), scores[best][1]).candidate(name)


def read_workbook(content: bytes, name: str) -> list[Candidate]:
    """Each sheet that has a roster is offered as a settlement. Only a fault in the likeliest one refuses the file."""
    book = {title: rows for title, rows in sheets.workbook(content).items() if rows}
    headers = {title: _header(rows) for title, rows in book.items()}
    if not (best := max((score for score, _ in headers.values()), default=0)):
        raise Refused(_NO_HEADER)
    found, remarks = {}, []
    for title, (score, row) in headers.items():
        try:
            if not score:
                raise Refused("It has no column called Name.")
            found[title] = _Roster(book[title], row).candidate(title)
        except Refused as refusal:
            if score == best:
                raise Refused(f"In the sheet “{title}”: {refusal}") from None
            remarks.append(f"The sheet “{title}” is left out. {refusal}")
    candidates = list(found.values())
    candidates[0].remarks += remarks
    if len(candidates) == 1:
        candidates[0].document["name"] = name
    return candidates


def is_one_survivor(keys: Iterable[str]) -> bool:
    """Whether an object with these keys is a survivor's sheet rather than a settlement's."""
    ours = layout.SETTLEMENT.schema.model_fields.keys()
    a_survivors = [key for key in keys if key not in ours and _key(key) not in (None, "name", "notes", "gear")]
    return bool(a_survivors) and (ours - {"name", "notes", "version"}).isdisjoint(keys)


def _key(heading: str) -> str | None:
    """ "Fighting Art 2" is one more column of fighting arts."""
    plain = fold(heading[:100])
    return _KEY_OF.get(plain) or next((key for key in _LISTS if _KEY_OF.get(plain.rstrip("0123456789")) == key), None)


def _header(rows: Iterable[Row]) -> tuple[int, int]:
    """How many known columns the likeliest header has, and its row's number. A title may stand above it."""
    best = (0, 0)
    try:
        for number, cells in islice(rows, _HEADER_WITHIN):
            keys = {_key(cell) for cell in cells[: sheets.MAX_COLUMNS]} - {None}
            score = 2 * len(keys) + ("name" in map(fold, cells[: sheets.MAX_COLUMNS]))
            if "name" in keys and score > best[0]:
                best = (score, number)
    except Refused:
        pass  # under the wrong separator; under the right one it comes again when the rows are read
    return best


def _text(cell: str) -> str:
    """A cell without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    cell = unicodedata.normalize("NFC", cell).replace("\u200b", "").replace("\ufeff", "").strip()
    return re.sub(r"\r\n?|_x000D_\n?", "\n", re.sub(r"^'(?=[\s']*[=+@-])", "", cell)).strip()


class _Roster:
    def __init__(self, rows: Iterable[Row], header_row: int) -> None:
        self.remarks: list[str] = []
        self.notes: list[str] = []
        self.survivors: list[dict[str, Any]] = []
        self.headings: list[str] = []
        self.keys: list[str | None] = []
        self.unknown: dict[str, list[int]] = {}
        last_filled = 0
        for count, (number, raw) in enumerate(row for row in rows if any(row[1])):
            if count >= sheets.MAX_ROWS:
                raise Refused(f"This file has more than {sheets.MAX_ROWS:,} rows.")
            if len(raw) > sheets.MAX_COLUMNS and any(raw[sheets.MAX_COLUMNS :]):
                raise Refused(f"Row {number} has more than {sheets.MAX_COLUMNS} columns.")
            cells = [_text(cell) for cell in raw[: sheets.MAX_COLUMNS]]
            if number == header_row:
                self.read_header(cells)
            elif number > header_row and not re.fullmatch(r"[\s:=+|-]*", "".join(cells)):
                self.read_row(number, cells, after_gap=number > last_filled + 1)
                limits.check_survivors(len(self.survivors))
            last_filled = number if any(cells) else last_filled

    def read_header(self, cells: list[str]) -> None:
        self.headings, self.keys = cells, [_key(cell) for cell in cells]
        for key in dict.fromkeys(self.keys):
            same = [heading for heading, other in zip(cells, self.keys, strict=True) if other == key]
            if key and key not in (*_LISTS, "notes") and len(same) > 1:
                raise Refused(f"The columns “{same[0]}” and “{same[1]}” mean the same. Remove or rename one.")

    def read_row(self, number: int, cells: list[str], after_gap: bool) -> None:
        if [*map(fold, filter(None, cells))] == [*map(fold, filter(None, self.headings))]:
            return  # the header again, as on a second page
        filled = [cell for cell in cells if cell]
        is_named = any(cell for key, cell in zip(self.keys, cells, strict=False) if key == "name")
        if not is_named and all(cell.lower() in _UNTOUCHED for cell in filled):
            return
        is_total = fold(filled[0]) in ("total", "totals", "sum", "average")
        is_aside = len(filled) == 1 < len(self.keys) and (
            filled[0].startswith("#") or (after_gap and len(filled[0].split()) > 2)
        )
        if is_total or is_aside:
            self.notes.append(" ".join(filled))
            self.remarks.append(f"Row {number}, “{filled[0][:60]}”, is no survivor, so it is kept in the notes.")
            return
        if any(cells[len(self.keys) :]):
            raise Refused(
                f"Row {number} has more cells than the header. Put quotation marks around a cell that holds a list."
            )
        sheet: dict[str, Any] = {"name": ""}
        for heading, key, cell in zip(self.headings, self.keys, cells, strict=False):
            if cell.lower() not in _BLANK or (cell and key in ("name", "notes", *_PARENTS)):
                try:
                    self.read_cell(sheet, heading, key, cell)
                except ValueError as error:
                    raise Refused(f"Row {number}, {heading}: “{cell[:60]}” {error}.") from None
            elif key in Survivor.counters and cell.lower() in _UNKNOWN:
                self.unknown.setdefault(heading, []).append(number)
        if not sheet["name"]:
            self.remarks.append(f"Row {number} has no name, so its survivor is unnamed.")
        self.survivors.append(sheet)

    def read_cell(self, sheet: dict[str, Any], heading: str, key: str | None, cell: str) -> None:
        if key in _LISTS:
            names = [name.strip() for name in re.split(r"[;\n]" if re.search("[;\n]", cell) else "[,|/]", cell)]
            sheet[key] = [*sheet.get(key, []), *filter(None, names)]
        elif key in _NUMBERS:
            sheet[key] = _number(cell, _NUMBERS[key])
        elif key in _WORDS:
            if cell.lower() not in _WORDS[key]:
                raise ValueError(
                    "is not " + {"sex": "F or M", "status": "alive, dead or retired"}.get(key, "yes or no")
                )
            sheet[key] = _WORDS[key][cell.lower()]
        elif key in (None, "notes"):
            line = f"{heading}: {cell}" if heading and not key else cell
            sheet["notes"] = "\n".join(filter(None, [sheet.get("notes"), line]))
            if key is None:
                self.remarks.append(f"The sheet has no place for the column “{heading}”, so it is kept in the notes.")
        elif len(cell) > 100:
            raise ValueError("is longer than 100 characters")
        else:
            sheet[key] = " ".join(cell.split())

    def read_missing_ticks(self) -> None:
        """Where a column has only ticks and empty cells, an empty cell means no."""
        for key, meaning in _TICKED_BY_DEFAULT.items():
            said = {key, "status", "dead"} if key == "alive" else {key}
            unticked = [sheet for sheet in self.survivors if said.isdisjoint(sheet)]
            if unticked and {sheet[key] for sheet in self.survivors if key in sheet} == {True}:
                for sheet in unticked:
                    sheet[key] = False
                heading = self.headings[self.keys.index(key)]
                self.remarks.append(f"Those with no tick under “{heading}” are entered as {meaning}: {len(unticked)}.")

    def candidate(self, name: str) -> Candidate:
        if not self.survivors:
            raise Refused("This roster has a header, but no survivors under it.")
        self.read_missing_ticks()
        self.survivors = [_with_fate(sheet) for sheet in self.survivors]
        for heading, numbers in self.unknown.items():
            rows = f"row{'s' * (len(numbers) > 1)} {listed(numbers[:20])}{' among others' * (len(numbers) > 20)}"
            self.remarks.append(f"“{heading}” has no number in {rows}, so a new survivor's is entered.")
        names = {sheet["name"] for sheet in self.survivors}
        for sheet, role in product(self.survivors, _PARENTS):
            if role in sheet and sheet[role].lower() in _BLANK and sheet[role] not in names:  # Nan may be a mother
                del sheet[role]
        if unsexed := sum("sex" not in sheet for sheet in self.survivors):
            self.remarks.append(f"No sex is given for {unsexed} of the survivors, who are entered as female.")
        dead = sum(not sheet["alive"] for sheet in self.survivors)
        document = {"name": name, "death_count": dead, "notes": "\n".join(self.notes), "survivors": self.survivors}
        return Candidate(document, list(dict.fromkeys(self.remarks)))


def _with_fate(sheet: dict[str, Any]) -> dict[str, Any]:
    """A year or a cause of death tells who is dead only where no column says so outright."""
    status, dead = sheet.pop("status", None), sheet.pop("dead", None)
    if dead or status == "dead":
        sheet["alive"] = False
    elif status == "alive" or dead is False:
        sheet.setdefault("alive", True)
    if sheet.setdefault("alive", not ("died_year" in sheet or "cause_of_death" in sheet)) and not sheet.get(
        "died_year"
    ):
        sheet.pop("died_year", None)  # a spreadsheet's 0 for nothing
    return sheet | ({"retired": True} if status == "retired" else {})


def _number(cell: str, allowed: range) -> int:
    plain = re.sub(
        r"^\((\d+)\)$|^(\d+)-$", r"-\1\2", unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    )
    if not (match := re.fullmatch(r"'?([+-]?) ?([0-9]{1,9})(?:[.,]0{1,2}|\.0{4,})?", plain)):
        raise ValueError("is not a whole number")
    if (number := int(match[1] + match[2])) not in allowed:
        raise ValueError(f"is not between {allowed[0]} and {allowed[-1]}")
    return number
