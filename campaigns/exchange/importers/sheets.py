"""Tables as people save them, down to rows of text: separators and workbooks."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from campaigns.exchange import limits
from campaigns.ledger.errors import Refused

MAX_ROWS = 10 * limits.MAX_SURVIVORS
MAX_COLUMNS = 200
_MAX_CELLS = 50_000_000  # in a sheet, with the empty ones that only have a colour or a border
_LAST_ROW = 2**20
# A row's number, as its author's program shows it, and its cells.
Row = tuple[int, list[str]]


def readings(text: str) -> Iterator[Iterator[Row]]:
    """The rows under each separator that people use, the likeliest first."""
    for separator in "\t;,|:":
        yield _separated(text, separator)
    yield _aligned(text)
    yield _separated(text, " ")


def _separated(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number, lines_read = 0, 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num - lines_read > 1 and cells[-1].endswith(text[-20:]) and text.count('"') % 2:
                raise Refused(f"Row {number} opens a quotation mark that is never closed.")
            yield number, cells
            lines_read = reader.line_num
    except csv.Error:
        raise Refused(f"Row {number + 1} is far too long, or opens a quotation mark that is never closed.") from None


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
    """The rows that hold something. Of a sheet too large for a roster, just enough is kept to tell that it is."""
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # many programs write them wrongly
    rows: list[Row] = []
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if (seen := seen + len(cells)) > _MAX_CELLS or number > _LAST_ROW:
            raise Refused(f"The sheet “{sheet.title}” is far too large. Copy the roster into a new workbook.")
        if cells.count(None) < len(cells) and len(rows) <= MAX_ROWS:
            kept = [*cells[:MAX_COLUMNS], *islice(filter(None, cells[MAX_COLUMNS:]), 1)]
            rows.append((number, ["" if cell is None else unescape(str(cell)) for cell in kept]))
    return rows
