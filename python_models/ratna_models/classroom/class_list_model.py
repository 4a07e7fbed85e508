"""A pasted class list, from checking its lines to adding its children."""

import itertools
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom import class_list
from ratna_models.classroom.class_list import Entry, LineProblem
from ratna_models.profiles.names import NAME_LIMIT, name_key, tidy
from ratna_models.profiles.roster import AVATARS, PROFILE_LIMIT, Preferences, Profile
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


class ClassListProblem(Enum):
    NONE = auto()
    CLASS_NAME = auto()
    NO_NAMES = auto()
    TOO_MANY = auto()


class ClassListLine(NamedTuple):
    name: str
    roll: str
    problem: LineProblem
    chosen: bool


expose(QML_IMPORT_NAME, ClassListProblem, LineProblem, ClassListLine)


@QmlElement
class ClassListModel(QObject):
    changed = Signal()
    # QML emits it with the pasted text, at each change.
    edited = Signal(str)

    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        self._lines = RecordList[ClassListLine](self)
        self._class_name = ""
        self._entries: list[Entry] = []
        self._left_out: set[int] = set()
        self._numbers_are_rolls = False

    @qml_property(constant=True)
    def lines(self) -> RecordList[ClassListLine]:
        return self._lines

    @qml_property(notify=changed)
    def numbered(self) -> bool:
        return any(entry.number for entry in self._entries)

    @qml_property(notify=changed)
    def numbersAreRolls(self) -> bool:
        return self._numbers_are_rolls

    @qml_property(notify=changed)
    def flaggedCount(self) -> int:
        return sum(line.problem is not LineProblem.NONE for line in self._lines.rows)

    @qml_property(notify=changed)
    def chosenCount(self) -> int:
        return sum(line.chosen for line in self._lines.rows)

    @Slot(str, str, result=int)
    def check(self, class_name: str, text: str) -> int:
        """Reads the text into `lines`, and gives a `ClassListProblem`."""
        if not name_key(class_name) or len(tidy(class_name)) > NAME_LIMIT:
            return number_of(ClassListProblem.CLASS_NAME)
        self._class_name = tidy(class_name)
        self._entries, self._left_out = class_list.read(text), set()
        self._review()
        return number_of(ClassListProblem.NONE if self._entries else ClassListProblem.NO_NAMES)

    @Slot()
    def clear(self) -> None:
        self._entries = []
        self._review()

    @Slot(bool)
    def setNumbersAreRolls(self, on: bool) -> None:
        self._numbers_are_rolls = on
        self._review()

    @Slot(int, bool)
    def setChosen(self, row: int, chosen: bool) -> None:
        self._left_out = self._left_out - {row} if chosen else self._left_out | {row}
        self._review()

    @Slot(result=int)
    def add(self) -> int:
        """Gives a `ClassListProblem`. A class that is already here is added to."""
        roster, name = self._store.roster, self._class_name
        chosen = [line for line in self._lines.rows if line.chosen]
        if len(roster.players) + len(chosen) > PROFILE_LIMIT:
            return number_of(ClassListProblem.TOO_MANY)
        group = next((each for each in roster.groups if name_key(each) == name_key(name)), name)
        preferences = Preferences.new(roster.current.preferences.language)
        avatars = itertools.islice(itertools.cycle(AVATARS), len(roster.members(group)), None)
        self._store.update(
            *(
                Profile(new_id(), line.name, line.roll, avatar, preferences, group=group)
                for line, avatar in zip(chosen, avatars, strict=False)
            )
        )
        return number_of(ClassListProblem.NONE)

    def _review(self) -> None:
        entries = [
            Entry(name, roll or (number if self._numbers_are_rolls else ""))
            for name, roll, number in self._entries
        ]
        judged = zip(entries, class_list.problems(entries, self._store.roster), strict=True)
        self._lines.show(
            [
                ClassListLine(name, roll, problem, problem.addable and row not in self._left_out)
                for row, ((name, roll, _), problem) in enumerate(judged)
            ]
        )
        self.changed.emit()
