"""Reads names as they are pasted from a spreadsheet or a message."""

import csv
import re
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, name_key, roll_key, tidy
from ratna_models.profiles.roster import Roster

_BULLET = re.compile(r"[•·●▪◦‣►➤]\s*|[-–—*]\s+")
_NUMBER = re.compile(r"[(\[#]?(\d{1,4})(?:(\s*[.)\]:।\-–—]+\s*)|\s+)(?=[^\d\s])")
_ROLL = re.compile(r"[A-Za-z]{0,3}[-/]?\d[\w/-]*")
_ROLL_WORD = r"roll( ?(no|num|number|#))?|r no|रोल( (नं|नंबर|नम्बर|न))?|अनुक्रमांक"
_ROLL_BEFORE = re.compile(
    rf"(?:{_ROLL_WORD})\.? ?(?P<roll>\d+)[ .:\-–—]+(?P<name>.+)", re.IGNORECASE
)
_ROLL_AFTER = re.compile(r"(?P<name>.+?)(?:\s[-–—:]\s*|\s*\()(?P<roll>\d+)\)?")
_NUMBER_AFTER = re.compile(r"(?P<name>.*[^\s-])[ -](?P<roll>\d{1,4})")
# A register's other columns: a phone number, a date, or boy or girl.
_OTHER_COLUMN = re.compile(
    r"\d{10}|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|[mf]|(fe)?male|boy|girl", re.IGNORECASE
)
_NAME_WORD = (
    r"((the )?(student|child|pupil|first|last|full)('?s)? )?names?( of (the )?(student|child)s?)?"
    r"|surname|students?|((छात्र|छात्रा|विद्यार्थी|बच्चे|बच्चों)(/\S+)? (का |के )?)?नाम"
)
_NAME_HEADING = re.compile(_NAME_WORD)
# The better ones first.
_ROLL_HEADINGS = re.compile(_ROLL_WORD), re.compile(r"no|#|adm(ission)? no|क्रमांक")
_HEADINGS_IN_ONE = re.compile(
    rf"({_ROLL_WORD}|(sr? )?no) ({_NAME_WORD})|({_NAME_WORD}) ({_ROLL_WORD})"
)


class Entry(NamedTuple):
    name: str
    roll: str = ""
    # Its number in a numbered list, which is no roll number unless the teacher says so.
    number: str = ""


class LineProblem(StrEnum):
    NONE = ""
    EMPTY = "empty"
    LONG_NAME = "long-name"
    LONG_ROLL = "long-roll"
    ALREADY_HERE = "already-here"
    REPEATED = "repeated"
    SAME_ROLL = "same-roll"

    @property
    def addable(self) -> bool:
        return self in (LineProblem.NONE, LineProblem.SAME_ROLL)


def read(text: str) -> list[Entry]:
    # A keycap emoji is a list's number too.
    text = re.sub(r"(\d)\ufe0f?\u20e3(?!\d)", r"\1.", text).replace("\ufe0f\u20e3", "")
    lines = [line for line in text.splitlines() if re.search(r"[^\s,;|\"]", name_key(line))]
    # A line that ends in a colon introduces the list.
    rows = [_cells(line) for line in lines if not line.rstrip(" \t*").endswith(":")]
    for place, row in enumerate(rows):
        headings = [" ".join(re.sub(r"[.:_]", " ", name_key(cell)).split()) for cell in row]
        if len(row) > 1 and any(map(_NAME_HEADING.fullmatch, headings)):
            return [_under(headings, each) for each in rows[place + 1 :] if each != row]
        if _NAME_HEADING.fullmatch(headings[0]) or _HEADINGS_IN_ONE.fullmatch(headings[0]):
            rows = rows[place + 1 :]
            break
    if len(rows) == 1 and len(rows[0]) > 2 and not any(map(_ROLL.fullmatch, rows[0])):
        rows = [[cell] for cell in rows[0] if cell]
    return _with_numbers_judged([_guess(row) for row in _without_class_column(rows)])


def problems(entries: list[Entry], roster: Roster) -> list[LineProblem]:
    here = {profile.key for profile in roster.players}
    listed: set[tuple[str, str]] = set()
    rolls: set[str] = set()
    found = []
    for name, roll, _ in entries:
        key = name_key(name), roll_key(roll)
        checks = {
            LineProblem.EMPTY: not key[0],
            LineProblem.LONG_NAME: len(name) > NAME_LIMIT,
            LineProblem.LONG_ROLL: len(roll) > ROLL_LIMIT,
            LineProblem.ALREADY_HERE: key in here,
            LineProblem.REPEATED: key in listed,
            LineProblem.SAME_ROLL: bool(roll) and key[1] in rolls,
        }
        found.append(next((each for each, holds in checks.items() if holds), LineProblem.NONE))
        listed.add(key)
        rolls.add(key[1])
    return found


def _cells(line: str) -> list[str]:
    line = re.sub(r"(?<=\d) {2,}(?=\D)|(?<=[^\d\s]) {2,}(?=\d+\s*$)", "\t", line.strip(" "))
    separator = next((each for each in "\t;|," if each in line), "\t")
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    # A spreadsheet may write 12 as 12.0.
    return [re.sub(r"^(\d+)\.0+$", r"\1", tidy(cell)) for cell in cells]


def _under(headings: list[str], row: list[str]) -> Entry:
    cells = list(zip(headings, row, strict=False))
    name = " ".join(cell for heading, cell in cells if _NAME_HEADING.fullmatch(heading))
    rolls = (cell for kind in _ROLL_HEADINGS for heading, cell in cells if kind.fullmatch(heading))
    serial = row[0].rstrip(".")
    return Entry(tidy(name), next(rolls, ""), serial if serial.isdecimal() else "")


def _without_class_column(rows: list[list[str]]) -> list[list[str]]:
    """A column that is the same for everyone says nothing of anyone."""
    if len(set(map(tuple, rows))) < 2 or any(len(row) < 3 for row in rows):
        return rows
    same = {place for place, cells in enumerate(zip(*rows, strict=False)) if len(set(cells)) == 1}
    return [[cell for place, cell in enumerate(row) if place not in same] for row in rows]


def _guess(row: list[str]) -> tuple[Entry, bool]:
    """The entry, and whether its number stood bare before the name."""
    cells = [cell for cell in row if cell and not (len(row) > 2 and _OTHER_COLUMN.fullmatch(cell))]
    rolls = [cell for cell in cells if _ROLL.fullmatch(cell) and (len(cells) > 1 or cell.isdigit())]
    name = " ".join(cell for cell in cells if cell not in rolls)
    # Of a serial number and a roll number, the roll comes later.
    roll = ["", *rolls, *filter(str.isdecimal, rolls)][-1]
    number, bare = "", False
    if bullet := _BULLET.match(name):
        name = name[bullet.end() :]
    if numbered := _NUMBER.match(name):
        name, number, bare = name[numbered.end() :], numbered[1], not numbered[2]
    if not roll and (both := _ROLL_BEFORE.fullmatch(name) or _ROLL_AFTER.fullmatch(name)):
        name, roll = both["name"], both["roll"]
    return Entry(tidy(re.sub(r"^\*(.+)\*$", r"\1", name)), roll, number), bare


def _with_numbers_judged(guesses: list[tuple[Entry, bool]]) -> list[Entry]:
    """In "7 Asha" the number is a roll number, unless the lines count up from 1.

    In "Asha 7" it is one if every line is like that, unless all are one name, as "Child 7" is.
    """
    ends = [_NUMBER_AFTER.fullmatch(entry.name) for entry, _ in guesses if not entry.roll]
    split = [Entry(end["name"], end["roll"]) for end in ends if end]
    if len(split) == len(guesses) and len({entry.name for entry in split}) > 1:
        return split
    numbers = [int(entry.number) for entry, _ in guesses if entry.number]
    counting = all(later == earlier + 1 for earlier, later in pairwise([0, *numbers]))
    return [
        Entry(entry.name, entry.number) if bare and not counting and not entry.roll else entry
        for entry, bare in guesses
    ]
