"""Tables as people save them, down to rows of text: encodings, separators and workbooks."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from campaigns.exchange import limits
from campaigns.ledger.errors import Refused

MAX_ROWS = 10 * limits.MAX_SURVIVORS
MAX_COLUMNS = 200
# A row's number, as its author's program shows it, and its cells.
Row = tuple[int, list[str]]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OLD_ENCODINGS = {"cp1252": "Windows Western", "mac_roman": "Mac Roman", "cp1251": "Windows Cyrillic"}
_NOT_TEXT = (
    "This is not a file that can be imported. Those are: our own campaign file, a Scribe backup, an Archivist export,"
    " KDM Manager's settlement.json, and a roster as CSV or xlsx."
)


def decode(content: bytes) -> tuple[str, list[str]]:
    """The text, and a remark if its encoding is a guess."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused("This is an old Excel file, or one with a password. Save it as xlsx or CSV.")
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in content[:2]:
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    remarks: list[str] = []
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8-sig" or (error.reason == "unexpected end of data" and content[:1] == b"{"):
            raise Refused("This file's text stops halfway, or is damaged. Save or download it again.") from None
        text, remarks = _guess(content)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise Refused(_NOT_TEXT)
    if not text.strip():
        raise Refused("This file is empty.")
    return text, remarks


def _guess(content: bytes) -> tuple[str, list[str]]:
    if re.search(b"[\x00-\x08\x0e-\x19]", content):
        raise Refused(_NOT_TEXT)
    for encoding, name in _OLD_ENCODINGS.items():
        text = content.decode(encoding, "replace")
        if all(_is_plausible(word) for word in set(text[:200_000].split()) if not word.isascii()):
            return text, [f"The file is not UTF-8, so it was read as {name}. Check the names that have accents."]
    raise Refused("This file's encoding cannot be told from its letters. Save it as “CSV UTF-8” or as xlsx.")


def _is_plausible(text: str) -> bool:
    """Whether a person could have written it. The wrong encoding gives "Zo‘", "RenŽe" or "Èâàí"."""
    for word in re.findall(r"[^\W\d_]+", text):
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
        all_accents = scripts == {"LATIN"} and len(word) > 2 and not re.search("[A-Za-z]", word)
        flips_case = any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
        if len(scripts) > 1 or all_accents or flips_case:
            return False
    return not re.search(r"[^\w\x00-\x7f’‘“”„–—…•·°×½€£«»\xa0]|\w[‘„]", text)


def readings(text: str) -> Iterator[Iterator[Row]]:
    """The rows under each separator that people use, the likeliest first."""
    for separator in "\t;,|:":
        yield _separated(text, separator)
    yield _aligned(text)
    yield _separated(text, " ")


def _separated(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if reader.line_num - start > 1 and cells[-1].endswith(text[-20:]) and text.count('"') % 2:
                raise Refused(f"Row {start} opens a quotation mark that is never closed.")
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise Refused(f"Row {start} is far too long, or opens a quotation mark that is never closed.") from None


def _aligned(text: str) -> Iterator[Row]:
    """Columns lined up with spaces. They start where the first line with several has its words."""
    starts: list[int] = []
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        cells = list(re.finditer(r"\S+(?: \S+)*", line[:2000]))
        starts = starts or ([cell.start() for cell in cells] if len(cells) > 1 else [])
        row = [""] * max(len(starts), 1)
        for cell in cells:
            column = max([0, *(index for index, start in enumerate(starts) if start < cell.end())])
            row[column] = f"{row[column]} {cell[0]}".strip()
        yield number, [cell[0] for cell in cells] if len(cells) >= len(row) else row


def workbook(content: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet."""
    import openpyxl  # here, since it would cost every worker 4 MB and few ever read a workbook

    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(content)))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no survivors
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            limits.check_settlements(len(book.worksheets))
            return {sheet.title: _rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except Refused:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise Refused("This is a damaged workbook, or a zip file of something else. Save it as xlsx or CSV.") from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.MAX_BYTES:
        raise Refused(f"This workbook unpacks to more than {limits.MAX_BYTES // 2**20} MB, which no roster does.")
    if any(b"<!ENTITY" in archive.read(member).replace(b"\0", b"") for member in archive.infolist()):
        raise Refused("This workbook defines XML entities, which can unpack to any size. Save it again as xlsx.")


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # many programs write them wrongly
    rows = []
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
            raise Refused(f"The sheet “{sheet.title}” has more than {MAX_ROWS:,} rows or {MAX_COLUMNS} columns.")
        rows.append((number, ["" if cell is None else str(cell) for cell in cells]))
    return rows
