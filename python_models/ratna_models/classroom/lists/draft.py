"""A class list while it is being checked. Only its chosen columns are ever stored."""

import re
from collections import Counter
from enum import StrEnum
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

# How a title, a total or a note begins or ends.
_NO_CHILD = re.compile(
    r"(class|grade|std|(grand |sub ?)?total|note|page|कक्षा|कुल|योग)(\W|\d|$)|#\D|.*:$", re.IGNORECASE
)


class RowProblem(StrEnum):
    NONE = ""
    # It was switched off: by the teacher, or as a title, a total or a repeated heading.
    LEFT_OUT = "left-out"
    EMPTY = "empty"
    LONG_NAME = "long-name"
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

    @property
    def in_old_font(self) -> bool:
        names = [self._text(row, Role.NAME) for row in self.rows]
        headed = columns.in_old_font(self.headings) and any(x[:1].islower() for x in names)
        return headed or 3 * sum(columns.in_old_font([name]) for name in names) > len(names)

    @property
    def groups(self) -> list[str]:
        """Those in its class column."""
        kept = (row for place, row in enumerate(self.rows) if place not in self.left_out)
        named = (self._text(row, Role.CLASS) for row in kept if self._text(row, Role.NAME))
        return list({group_key(each): each for each in named if each}.values())

    def choose(self, column: int, role: Role) -> None:
        """The column that had this role gives it up."""
        self.roles = [Role.NONE if each is role else each for each in self.roles]
        self.roles[column] = role
        if role is Role.NAME:
            self.sure, self.left_out = True, self._not_children()

    def entries(self, roster: Roster) -> list[Entry]:
        """One for each row."""
        here = {each.class_key for each in roster.players}
        rolls = {key[1:] for key in here}
        listed: set[tuple[str, str, str]] = set()
        found = []
        for place, row in enumerate(self.rows):
            name = tidy(f"{self._text(row, Role.NAME)} {self._text(row, Role.SURNAME)}")
            roll = self._text(row, Role.ROLL).rstrip(".")
            group = self._text(row, Role.CLASS) or tidy(self.group)
            key = name_key(name), roll_key(roll), group_key(group)
            checks = {
                RowProblem.LEFT_OUT: place in self.left_out,
                RowProblem.EMPTY: not key[0],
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
