"""Reads names as they are pasted from a spreadsheet or a message."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ratna_models.core.names import NAME_LIMIT, ROLL_LIMIT, name_key, roll_key, tidy
from ratna_models.core.roster import Roster

_BULLET = re.compile(r"[•·●▪◦‣►➤]\s*|[-–—*]\s+")
_NUMBER = re.compile(r"[(\[#]?(\d{1,4})(?:(\s*[.)\]:।\-–—]+\s*)|\s+)(?=[^\d\s])")
_ROLL = re.compile(r"[A-Za-z]{0,3}[-/]?\d[\w/-]*")
_ROLL_AFTER = re.compile(r"(.+?)(?:\s[-–—:]\s*(\d+)|\s*\((\d+)\))")
_PHONE = re.compile(r"\d{10}")
_NAME_HEADING = re.compile(
    r"((the )?(student|child|pupil|first|last|full)('?s)? )?names?( of (the )?(student|child)s?)?"
    r"|surname|students?|((छात्र|छात्रा|विद्यार्थी|बच्चे|बच्चों) (का |के )?)?नाम"
)
_ROLL_HEADING = re.compile(r"roll( ?(no|num|number|#))?|r no|रोल( (नं|नंबर|नम्बर|न))?|अनुक्रमांक")


class Entry(NamedTuple):
    name: str
    roll: str = ""
    # Its number in a numbered list, which is no roll number unless the teacher says so.
    number: str = ""


def read(text: str) -> list[Entry]:
    lines = [line for line in text.splitlines() if re.search(r"[^\s,;|\"]", name_key(line))]
    rows = [_cells(line) for line in lines]
    for place, row in enumerate(rows):
        headings = [" ".join(re.sub(r"[.:_]", " ", name_key(cell)).split()) for cell in row]
        if any(map(_NAME_HEADING.fullmatch, headings)):
            return list(_under_headings(headings, rows[place], rows[place + 1 :]))
    if len(rows) == 1 and len(rows[0]) > 2 and not any(map(_ROLL.fullmatch, rows[0])):
        rows = [[cell] for cell in rows[0] if cell]
    return _with_bare_numbers_judged([_guess(row) for row in rows])


def problems(entries: list[Entry], roster: Roster) -> list[str]:
    """Why each can't be added, or "". A "same-roll" is added all the same."""
    here = {profile.key for profile in roster.players}
    listed: set[tuple[str, str]] = set()
    rolls: set[str] = set()
    found = []
    for name, roll, _ in entries:
        key = name_key(name), roll_key(roll)
        checks = {
            "empty": not key[0],
            "long-name": len(name) > NAME_LIMIT,
            "long-roll": len(roll) > ROLL_LIMIT,
            "already-here": key in here,
            "repeated": key in listed,
            "same-roll": bool(roll) and key[1] in rolls,
        }
        found.append(next((problem for problem, holds in checks.items() if holds), ""))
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


def _under_headings(headings: list[str], head: list[str], rows: list[list[str]]) -> Iterator[Entry]:
    for row in rows:
        if row != head and len(headings) == 1:
            yield _guess(row)[0]
        elif row != head:
            cells = list(zip(headings, row, strict=False))
            name = " ".join(cell for heading, cell in cells if _NAME_HEADING.fullmatch(heading))
            roll = next((cell for heading, cell in cells if _ROLL_HEADING.fullmatch(heading)), "")
            yield Entry(tidy(name), roll)


def _guess(row: list[str]) -> tuple[Entry, bool]:
    """The entry, and whether its number stood bare before the name."""
    cells = [cell for cell in row if cell and not _PHONE.fullmatch(cell)]
    # Of a serial number and a roll number, the roll comes later.
    rolls = [cell for cell in cells if _ROLL.fullmatch(cell) and (len(cells) > 1 or cell.isdigit())]
    name = " ".join(cell for cell in cells if cell not in rolls)
    roll, number, bare = rolls[-1] if rolls else "", "", False
    if bullet := _BULLET.match(name):
        name = name[bullet.end() :]
    if numbered := _NUMBER.match(name):
        name, number, bare = name[numbered.end() :], numbered[1], not numbered[2]
    if not roll and (after := _ROLL_AFTER.fullmatch(name)):
        name, roll = after[1], after[2] or after[3]
    return Entry(tidy(re.sub(r"^\*(.+)\*$", r"\1", name)), roll, number), bare


def _with_bare_numbers_judged(guesses: list[tuple[Entry, bool]]) -> list[Entry]:
    """In "7 Asha" the number is a roll number, unless the lines count up from 1."""
    numbers = [int(entry.number) for entry, _ in guesses if entry.number]
    counting = all(later == earlier + 1 for earlier, later in pairwise([0, *numbers]))
    return [
        Entry(entry.name, entry.number) if bare and not counting and not entry.roll else entry
        for entry, bare in guesses
    ]
