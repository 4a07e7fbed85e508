"""A class list while it is being checked. Only its chosen columns are ever stored."""

import re
from collections import Counter
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from ratna_models.classroom.lists import columns
from ratna_models.classroom.lists.columns import Role
from ratna_models.classroom.lists.table import Rows
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, group_key, name_key, roll_key, tidy
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from ratna_models.storage.ids import new_id

# How a title, a total, a greeting or a note begins or ends. `\b` would end a word at a matra.
_NO_CHILD = re.compile(
    r"(class|grade|std|(grand |sub ?)?total|note|page|sign(ature)?|principal|teacher|girls|boys"
    r"|good (morning|afternoon|evening)|thanks?|कक्षा|कुल|योग|हस्ताक्षर|प्रधानाध्यापक|धन्यवाद|नमस्ते)"
    r"([\s\d:.,!\-–]|$)|#\D|.*:$",
    re.IGNORECASE,
)
# A caste, a parent, a phone number or a date, none of which may reach the children's screen.
_MORE_THAN_A_NAME = re.compile(
    r"(^|[\s(,/-])(OBC|SC|ST|GEN|EWS|(?i:[sdc]/o)|ओबीसी|सामान्य|पुत्र|पुत्री|पिता)($|[\s).,:])"
    r"|\d{5}|\d[/.-]\d\d?[/.-]\d"
)


class RowProblem(StrEnum):
    NONE = ""
    # It was switched off: by the teacher, or as a title, a total or a repeated heading.
    LEFT_OUT = "left-out"
    EMPTY = "empty"
    LONG_NAME = "long-name"
    MORE_THAN_A_NAME = "more-than-a-name"
    LONG_ROLL = "long-roll"
    NO_CLASS = "no-class"
    ALREADY_HERE = "already-here"
    REPEATED = "repeated"
    SAME_ROLL = "same-roll"

    @property
    def addable(self) -> bool:
        return self in (RowProblem.NONE, RowProblem.SAME_ROLL)


class Entry(NamedTuple):
    name: str
    roll: str
    group: str
    problem: RowProblem


class Draft:
    def __init__(self, table: Rows) -> None:
        self.headings, self.rows, self.roles, self.sure = columns.guess(table)
        # For the rows that have no class of their own.
        self.group = ""
        self.left_out = self._not_children()
        self._fill_classes_down()

    @property
    def in_old_font(self) -> bool:
        names = [self._text(row, Role.NAME) for row in self.rows]
        headed = columns.in_old_font(self.headings) and any(x[:1].islower() for x in names)
        return headed or 3 * sum(columns.in_old_font([name]) for name in names) > len(names)

    @property
    def groups(self) -> list[str]:
        """Those of its rows."""
        kept = (row for place, row in enumerate(self.rows) if place not in self.left_out)
        named = (self.group_of(row) for row in kept if self._text(row, Role.NAME))
        return list({group_key(each): each for each in named if each}.values())

    @property
    def unused_section(self) -> int | None:
        """A column that tells sections apart, and has not been chosen."""
        for column, heading in enumerate(self.headings):
            several = len({row[column] for row in self.rows} - {"", heading}) > 1
            if columns.is_section(heading) and several and Role.SECTION not in self.roles:
                return column
        return None

    def group_of(self, row: list[str]) -> str:
        group = self._text(row, Role.CLASS) or tidy(self.group)
        return group and tidy(f"{group} {self._text(row, Role.SECTION)}")

    def choose(self, column: int, role: Role) -> None:
        """The column that had this role gives it up."""
        self.roles = [Role.NONE if each is role else each for each in self.roles]
        self.roles[column] = role
        if role is Role.NAME:
            self.sure, self.left_out = True, self._not_children()
        self._fill_classes_down()

    def entries(self, roster: Roster) -> list[Entry]:
        """One for each row."""
        here = {each.class_key for each in roster.players}
        rolls = {key[1:] for key in here}
        listed: set[tuple[str, str, str]] = set()
        found = []
        for place, row in enumerate(self.rows):
            name = tidy(f"{self._text(row, Role.NAME)} {self._text(row, Role.SURNAME)}")
            roll = self._text(row, Role.ROLL).rstrip(".")
            group = self.group_of(row)
            key = name_key(name), roll_key(roll), group_key(group)
            checks = {
                RowProblem.LEFT_OUT: place in self.left_out,
                RowProblem.EMPTY: not key[0],
                RowProblem.MORE_THAN_A_NAME: bool(_MORE_THAN_A_NAME.search(name)),
                RowProblem.LONG_NAME: len(name) > NAME_LIMIT,
                RowProblem.LONG_ROLL: len(roll) > ROLL_LIMIT,
                RowProblem.NO_CLASS: not key[2] or len(group) > NAME_LIMIT,
                RowProblem.ALREADY_HERE: key in here,
                RowProblem.REPEATED: key in listed,
                RowProblem.SAME_ROLL: bool(roll) and key[1:] in rolls,
            }
            problem = next((each for each, holds in checks.items() if holds), RowProblem.NONE)
            found.append(Entry(name, roll, group, problem))
            if problem.addable:
                listed.add(key)
                rolls.add(key[1:])
        return found

    def _text(self, row: list[str], role: Role) -> str:
        return row[self.roles.index(role)] if role in self.roles else ""

    def _fill_classes_down(self) -> None:
        """A register names each class once, in a cell that is merged down its rows."""
        kept = [row for place, row in enumerate(self.rows) if place not in self.left_out]
        for column, role in enumerate(self.roles):
            if role in (Role.CLASS, Role.SECTION):
                for above, row in pairwise(kept):
                    row[column] = row[column] or above[column]

    def _not_children(self) -> set[int]:
        """Titles, totals and notes, and in a register whatever stands alone outside its numbers."""
        numbered = [n for n, row in enumerate(self.rows) if columns.is_number(row[0])]
        is_register = 2 * len(numbered) > len(self.rows)
        return {
            place
            for place, row in enumerate(self.rows)
            if row == self.headings
            or _NO_CHILD.match(self._text(row, Role.NAME))
            or (self.roles[0] is not Role.CLASS and _NO_CHILD.match(row[0]))
            or (
                is_register
                and sum(map(bool, row)) == 1
                and not numbered[0] <= place <= numbered[-1]
            )
        }


def as_profiles(entries: list[Entry], roster: Roster) -> list[Profile]:
    """Those that can be added, each with a picture that nobody in their class has."""
    language = roster.current.preferences.language if roster.profiles else "en"
    worn = Counter((group_key(each.group), each.avatar) for each in roster.players)
    found = []
    for name, roll, group, problem in entries:
        if problem.addable:
            key = group_key(group)
            avatar = min(AVATARS, key=lambda each: worn[key, each])
            worn[key, avatar] += 1
            found.append(
                Profile(new_id(), name, roll, avatar, Preferences.new(language), group=group)
            )
    return found
