"""A class list as a table that the teacher checks and edits."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from ratna_models.classroom import lettering
from ratna_models.classroom.lists import draft, table
from ratna_models.classroom.lists.columns import Role
from ratna_models.classroom.lists.draft import Draft, Entry, RowProblem
from ratna_models.classroom.lists.table import ListError, ListProblem, Rows
from ratna_models.profiles.names import tidy
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.qt.properties import expose, member_of, number_of, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

# A cell may hold a whole document, and laying that out would hold up the window.
_SHOWN_LETTERS = 120


class ListColumn(NamedTuple):
    heading: str
    role: Role


class ListRow(NamedTuple):
    cells: list[str]
    problem: RowProblem


expose(QML_IMPORT_NAME, ListProblem, Role, RowProblem, ListColumn, ListRow)


@QmlElement
class ClassListModel(QObject):
    changed = Signal()
    pasted = Signal(str)

    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        self._rows = RecordList[ListRow](self)
        self._sheets: dict[str, Rows] = {}
        self._sheet = self._group = ""
        self._draft: Draft | None = None
        self._entries: list[Entry] = []

    @qml_property(constant=True)
    def limitMegabytes(self) -> int:
        return table.LIMIT_MEGABYTES

    @qml_property(constant=True)
    def rowLimit(self) -> int:
        return table.ROW_LIMIT

    @qml_property(constant=True)
    def columnLimit(self) -> int:
        return table.COLUMN_LIMIT

    @qml_property(constant=True)
    def rows(self) -> RecordList[ListRow]:
        return self._rows

    @qml_property(notify=changed)
    def columns(self) -> list[ListColumn]:
        """Empty until a list has been read."""
        found = zip(self._draft.headings, self._draft.roles, strict=True) if self._draft else ()
        return [ListColumn(heading[:_SHOWN_LETTERS], role) for heading, role in found]

    @qml_property(notify=changed)
    def sheets(self) -> list[str]:
        return list(self._sheets)

    @qml_property(notify=changed)
    def sheet(self) -> str:
        return self._sheet

    @qml_property(notify=changed)
    def sure(self) -> bool:
        return bool(self._draft and self._draft.sure and Role.NAME in self._draft.roles)

    @qml_property(notify=changed)
    def className(self) -> str:
        return self._group

    @qml_property(notify=changed)
    def hasUnusedSection(self) -> bool:
        return bool(self._draft and self._draft.unused_section is not None)

    @qml_property(notify=changed)
    def holdsMoreThanNames(self) -> bool:
        return any(each.problem is RowProblem.MORE_THAN_A_NAME for each in self._entries)

    @qml_property(notify=changed)
    def inOldFont(self) -> bool:
        return bool(self._draft and self._draft.in_old_font)

    @qml_property(notify=changed)
    def withoutFont(self) -> list[str]:
        return lettering.without_font(each.name for each in self._entries if each.problem.addable)

    @qml_property(notify=changed)
    def chosenCount(self) -> int:
        """Also those who only wait for the class's name."""
        return sum(x.problem.addable or x.problem is RowProblem.NO_CLASS for x in self._entries)

    @qml_property(notify=changed)
    def lacksClass(self) -> bool:
        return any(each.problem is RowProblem.NO_CLASS for each in self._entries)

    @qml_property(notify=changed)
    def overLimit(self) -> bool:
        return len(self._store.roster.players) + self.chosenCount > PROFILE_LIMIT

    @Slot(result=int)
    def paste(self) -> int:
        """Gives a `ListProblem`, as `open` does."""
        text = QGuiApplication.clipboard().text()
        self.pasted.emit(text)
        return self._read(lambda: {"": table.read_text(text)})

    @Slot(QUrl, result=int)
    def open(self, file: QUrl) -> int:
        return self._read(lambda: table.read_file(Path(file.toLocalFile())))

    @Slot()
    def beginEmpty(self) -> None:
        self._begin([["name", "roll"], ["", ""]])
        assert self._draft
        self._draft.headings, self._draft.left_out = ["", ""], set()
        self._review()

    @Slot(str)
    def showSheet(self, name: str) -> None:
        self._sheet = name
        self._begin(self._sheets[name])

    @Slot()
    def takeEveryCell(self) -> None:
        """For names that were written side by side."""
        self._begin([[cell] for row in self._sheets[self._sheet] for cell in row if cell])

    @Slot()
    def splitAtSpaces(self) -> None:
        """For a list whose columns ran together. Each word of a name gets a column of its own."""
        listed = self._open
        at = listed.roles.index(Role.NAME)
        widest = max([1, *(len(row[at].split()) for row in listed.rows)])
        rows = [listed.headings, *listed.rows] if any(listed.headings) else listed.rows
        words = ((row[at].split() if row is not listed.headings else [row[at]]) for row in rows)
        self._begin(
            [
                [*row[:at], *(parts + [""] * widest)[:widest], *row[at + 1 :]]
                for row, parts in zip(rows, words, strict=True)
            ]
        )

    @Slot()
    def clear(self) -> None:
        self._sheets, self._draft, self._group = {}, None, ""
        self._review()

    @Slot(str)
    def setClass(self, name: str) -> None:
        self._group = name
        self._review()

    @Slot(int, int)
    def setRole(self, column: int, role: int) -> None:
        self._open.choose(column, member_of(Role, role))
        self._review()

    @Slot(int, int, result=str)
    def cell(self, row: int, column: int) -> str:
        """Empty for the row after the last, which `setCell` adds."""
        rows = self._open.rows
        return rows[row][column][:_SHOWN_LETTERS] if row < len(rows) else ""

    @Slot(int, int, str)
    def setCell(self, row: int, column: int, text: str) -> None:
        listed = self._open
        if row == len(listed.rows) and tidy(text):
            listed.rows.append([""] * len(listed.roles))
        if row < len(listed.rows):
            listed.rows[row][column] = tidy(text)
        self._review()

    @Slot(int, bool)
    def setChosen(self, row: int, chosen: bool) -> None:
        listed = self._open
        listed.left_out = listed.left_out - {row} if chosen else listed.left_out | {row}
        self._review()

    @Slot(result=str)
    def add(self) -> str:
        """Gives the class of the first child."""
        added = draft.as_profiles(self._entries, self._store.roster)
        self._store.update(*added)
        self.clear()
        return self._store.roster[added[0].id].group

    @property
    def _open(self) -> Draft:
        assert self._draft
        return self._draft

    def _read(self, read: Callable[[], dict[str, Rows]]) -> int:
        try:
            self._sheets = read()
        except ListError as error:
            return number_of(error.problem)
        self.showSheet(next(iter(self._sheets)))
        return number_of(ListProblem.NONE)

    def _begin(self, rows: Rows) -> None:
        self._draft = Draft([list(row) for row in rows])
        self._rows.show([])
        self._review()

    def _review(self) -> None:
        self._entries, rows = [], []
        if listed := self._draft:
            listed.group = self._group
            self._entries = listed.entries(self._store.roster)
            rows = [
                ListRow([cell[:_SHOWN_LETTERS] for cell in row], entry.problem)
                for row, entry in zip(listed.rows, self._entries, strict=True)
            ]
        self._rows.show(rows)
        self.changed.emit()
