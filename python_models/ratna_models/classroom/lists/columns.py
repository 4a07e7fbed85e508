"""What a table's columns seem to be. The teacher sees this, and has the last word."""

import re
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ratna_models.classroom.lists.table import Rows
from ratna_models.profiles.names import search_key

_HEADING_ROWS = 20
_CHILD = r"(the )?(student|child|children|pupil|candidate|learner)s?"
_CHILD_IN_HINDI = r"((छात्र|छात्रा|छात्रों|विद्यार्थी|विद्यार्थियों|बच्चे|बच्चों|बालक|बालिका) ?)+"


class Role(StrEnum):
    NONE = ""
    NAME = "name"
    # Put after the name. Only a teacher ever chooses it.
    SURNAME = "surname"
    ROLL = "roll"
    CLASS = "class"
    # Put after the class, likewise.
    SECTION = "section"


_HEADINGS = {
    Role.NAME: re.compile(
        rf"({_CHILD} )?(full )?names?( of {_CHILD})?|{_CHILD}"
        rf"|({_CHILD_IN_HINDI}(का |के )?)?(पूरा )?नाम( {_CHILD_IN_HINDI})?|नाम name|name नाम"
        "|छात्र छात्रा|विद्यार्थी"
    ),
    Role.ROLL: re.compile(
        r"(class )?roll( ?(no|num|number))?|r no|रोल( (नं|नंबर|नम्बर|न|संख्या))?|अनुक्रमांक"
    ),
    Role.CLASS: re.compile(r"(class|grade|std|standard)( (and )?sec(tion)?)?|कक्षा( (व )?वर्ग)?"),
}
_SECTION = re.compile("sec(tion)?|div(ision)?|वर्ग|अनुभाग|सेक्शन")
# These show that a row is a heading, but not that any column holds a whole name.
_OTHER_HEADINGS = re.compile(r"\b(sur|first|last)?names?\b|(^| )(उप)?नाम( |$)|^sr? ?no$|^क्र सं$")
# नाम, छात्र and पिता as the keys of Kruti Dev and its kin spell them.
_OLD_FONT = re.compile(
    r"\b(uke|Nk=|firk)(\s|$)|^[a-z'\[\]{};/\\=<>Ø]\S*(kk|[jgd]k|[a-z]['\[][a-z])"
)


class Guess(NamedTuple):
    # Those of the heading row, or empty texts if there is none.
    headings: list[str]
    # All that follows the heading row.
    rows: Rows
    roles: list[Role]
    # Whether the names can be taken without asking.
    sure: bool


def guess(table: Rows) -> Guess:
    top = table[:_HEADING_ROWS]
    headed = [place for place, row in enumerate(top) if Role.NAME in map(role_of, row)]
    if headed:
        # "Name" may stand over two columns, with "Student" and "Father" beneath it.
        first, last = headed[0], headed[0] + (headed[0] + 1 in headed)
        headings = [below or above for above, below in zip(table[first], table[last], strict=True)]
        return _by_headings(headings, table[last + 1 :])
    if (place := _unknown_heading_row(top)) is not None:
        known = _by_headings(table[place], table[place + 1 :])
        roles = [x or y for x, y in zip(known.roles, _name_by_cells(known.rows), strict=True)]
        return known._replace(roles=roles)
    return _by_cells(table)


def role_of(heading: str) -> Role:
    words = _words(heading)
    return next((role for role, kind in _HEADINGS.items() if kind.fullmatch(words)), Role.NONE)


def is_section(heading: str) -> bool:
    return bool(_SECTION.fullmatch(_words(heading)))


def in_old_font(cells: list[str]) -> bool:
    """Hindi that was typed in a font from before Unicode is really Latin letters."""
    return any(_OLD_FONT.search(cell) for cell in cells)


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"\d{1,6}\.?", cell))


def _words(heading: str) -> str:
    plain = re.sub(r"'s?\b|\(.*\)", "", search_key(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)))
    return " ".join(re.sub(r"[.:_/*#&'०-]", " ", plain).split())


def _by_headings(headings: list[str], rows: Rows) -> Guess:
    found = [role_of(each) for each in headings]
    roles = [Role.NONE if role in found[:place] else role for place, role in enumerate(found)]
    return Guess(headings, rows, roles, sure=found.count(Role.NAME) == 1)


def _unknown_heading_row(top: Rows) -> int | None:
    """One with a heading's word in it, or a full row of words above the first numbered one."""
    for place, (row, below) in enumerate(pairwise(top)):
        if any(map(is_number, row)):
            break
        is_full = sum(map(bool, row)) > 1
        over_number = any(cell and is_number(under) for cell, under in zip(row, below, strict=True))
        if is_full and (over_number or any(_OTHER_HEADINGS.search(_words(x)) for x in row)):
            return place
    return None


def _by_cells(rows: Rows) -> Guess:
    """A register numbers its rows, and has the child's name before any other."""
    roles, words = _name_by_cells(rows), _columns(rows, numbers=False)
    numbers = _columns(rows, numbers=True)
    sure = len(words) == 1 or bool(words and numbers and numbers[0] < words[0])
    # Numbers that count the rows are only roll numbers if the teacher says so.
    rolls = [x for x in numbers if not (words and x < words[0] and _counts_up(rows, x))]
    if len(rolls) == 1 and len(words) == 1:
        roles[rolls[0]] = Role.ROLL
    return Guess([""] * len(roles), rows, roles if sure else [Role.NONE] * len(roles), sure)


def _name_by_cells(rows: Rows) -> list[Role]:
    first = _columns(rows, numbers=False)[:1]
    return [Role.NAME if place in first else Role.NONE for place in range(len(rows[0]))]


def _columns(rows: Rows, *, numbers: bool) -> list[int]:
    """Those that mostly hold numbers, or else words."""

    def fits(cell: str) -> bool:
        return is_number(cell) if numbers else sum(map(str.isdigit, cell)) * 2 < len(cell)

    filled = ([cell for cell in column if cell] for column in zip(*rows, strict=True))
    return [place for place, cells in enumerate(filled) if 2 * sum(map(fits, cells)) > len(cells)]


def _counts_up(rows: Rows, column: int) -> bool:
    numbers = [int(row[column].rstrip(".")) for row in rows if is_number(row[column])]
    return numbers == list(range(1, len(numbers) + 1))
