"""Reads a paste, a CSV file or an XLSX file into rows of cells. It gives the cells no meaning."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing
from enum import StrEnum
from itertools import islice
from pathlib import Path

import charset_normalizer

from ratna_models.profiles.names import name_key, tidy

LIMIT_MEGABYTES = 2
ROW_LIMIT = 2000
COLUMN_LIMIT = 100
_UNPACKED_LIMIT = 20 * LIMIT_MEGABYTES * 1_000_000
# A sheet may be formatted, though empty, down to its millionth row.
_ROWS_SEARCHED = 5 * ROW_LIMIT
# Those in which Excel, Notepad and Google Sheets save.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]

Rows = list[list[str]]

# What a chat app puts before each message that is copied: its date, its time and its sender.
_CHAT_STAMP = re.compile(
    r"^\W*(?:[\d/.-]{3,10}, )?\d\d?:\d\d[^\]\n-]{0,16}(?:, [\d/.-]{3,10})?(?:\]| -) [^:\n]{1,60}: ",
    re.MULTILINE,
)
_BULLET = re.compile(r"^([•·●▪◦‣►➤]\s*|[-–—*]\s+)")
_NUMBER_BEFORE = re.compile(r"[(\[#]?(\d{1,4})(?:\s*[.)\]:।\-–—\ufe0f\u20e3]+\s*|\s+)(\D.*)")
_NUMBER_AFTER = re.compile(r"(.+?)[\s:(\-–—]+(\d{1,4})\)?")


class ListProblem(StrEnum):
    NONE = ""
    UNREADABLE = "unreadable"
    OVERSIZED = "oversized"
    FOREIGN = "foreign"
    OPEN_QUOTE = "open-quote"
    EMPTY = "empty"


class ListError(Exception):
    def __init__(self, problem: ListProblem) -> None:
        super().__init__(problem)
        self.problem = problem


def read_file(path: Path) -> dict[str, Rows]:
    """Each sheet that has anything in it, by its name. A text file is one sheet with no name."""
    try:
        with path.open("rb") as file:
            content = file.read(LIMIT_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise ListError(ListProblem.UNREADABLE) from error
    _require_small(len(content) <= LIMIT_MEGABYTES * 1_000_000)
    if content.startswith(b"PK\3\4"):
        return _sheets(content)
    text = charset_normalizer.from_bytes(content, threshold=1, cp_isolation=_ENCODINGS).best()
    if text is None or "\0" in str(text) or content.startswith((b"%PDF", b"<", b"{\\rtf")):
        raise ListError(ListProblem.FOREIGN)
    return {"": read_text(str(text))}


def read_text(text: str) -> Rows:
    _require_small(len(text) <= LIMIT_MEGABYTES * 1_000_000)
    text = _CHAT_STAMP.sub("", re.sub(r"\Asep=.\s*", "", text.lstrip("\ufeff")))
    if "\t" not in text:
        # A table that was lined up with spaces.
        text = re.sub(r"(?<=[^\s,;|]) {3,}(?=[^\s,;|])", "\t", text)
    tables = [_split(text, separator) for separator in "\t;,|"]
    rows = max(tables, key=lambda table: sum(len(row) > 1 for row in table or ()))
    if rows is None or (None in tables and all(len(row) == 1 for row in rows)):
        raise ListError(ListProblem.OPEN_QUOTE)
    if not (rows := _squared(rows)):
        raise ListError(ListProblem.EMPTY)
    return _squared(_with_numbers_apart([row[0] for row in rows])) if len(rows[0]) == 1 else rows


def _split(text: str, separator: str) -> Rows | None:
    """None if a quote that is never closed would swallow the rest of the list."""
    reader = csv.reader(
        io.StringIO(f"{text}\n\n", newline=""), delimiter=separator, skipinitialspace=True
    )
    try:
        rows = list(islice(filter(None, reader), _ROWS_SEARCHED))
    except csv.Error as error:
        raise ListError(ListProblem.OVERSIZED) from error
    return None if rows and rows[-1][-1].endswith("\n\n") else rows


def _sheets(content: bytes) -> dict[str, Rows]:
    # Imported late: it takes a fifth of a second, and most lists are pasted.
    import openpyxl

    try:
        packed = zipfile.ZipFile(io.BytesIO(content))
        _require_small(sum(each.file_size for each in packed.infolist()) <= _UNPACKED_LIMIT)
        # It warns of each feature of a workbook that it doesn't know.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            with closing(book):
                sheets = {
                    tidy(sheet.title): _squared(
                        sheet.iter_rows(1, _ROWS_SEARCHED, 1, COLUMN_LIMIT + 1, values_only=True)
                    )
                    for sheet in book.worksheets
                    if sheet.sheet_state == "visible"
                }
    except ListError:
        raise
    # openpyxl has no error of its own for a damaged workbook: it lets its parsers' through.
    except Exception as error:
        raise ListError(ListProblem.FOREIGN) from error
    if not any(sheets.values()):
        raise ListError(ListProblem.EMPTY)
    return {name: rows for name, rows in sheets.items() if rows}


def _squared(rows: Iterable[Iterable[object]]) -> Rows:
    """Tidy, with no empty row, and all of one length. An empty column stays, as it has a number."""
    found: Rows = []
    for row in rows:
        cells = ["" if value is None else _cell(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        found += [cells] if cells else []
        _require_small(len(found) <= ROW_LIMIT and len(cells) <= COLUMN_LIMIT)
    width = max(map(len, found), default=0)
    return [row + [""] * (width - len(row)) for row in found]


def _cell(value: object) -> str:
    """A spreadsheet may write 12 as 12.0, and guard 007 as ="007" or '007."""
    text = re.sub(r'^="(.*)"$|^\'(\d.*)$|^(\d+)\.0+$', r"\1\2\3", tidy(str(value)))
    return text if name_key(text) else ""


def _with_numbers_apart(lines: list[str]) -> Rows:
    """A message has no columns, so a number that most lines have is given one."""
    lines = [re.sub(r"^\*(.+)\*$", r"\1", _BULLET.sub("", line)) for line in lines]
    before = [_NUMBER_BEFORE.fullmatch(line) for line in lines]
    if 2 * sum(map(bool, before)) >= len(lines):
        return [
            list(x.groups()) if x else ["", line] for x, line in zip(before, lines, strict=True)
        ]
    after = [_NUMBER_AFTER.fullmatch(line) for line in lines]
    # Not where all are one name, as "Child 7" and "Child 8" are.
    if 2 * sum(map(bool, after)) > len(lines) and len({x[1] for x in after if x}) > 1:
        return [list(x.groups()) if x else [line] for x, line in zip(after, lines, strict=True)]
    return [[line] for line in lines]


def _require_small(holds: bool) -> None:
    if not holds:
        raise ListError(ListProblem.OVERSIZED)
