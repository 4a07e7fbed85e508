"""The report on the screen, and saving it as a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.reports.figures import Standing
from ratna_models.classroom.reports.records import (
    ChildResults,
    ClassResults,
    GameTotal,
    HelpNeed,
    IdeaCell,
    WeekTotal,
)
from ratna_models.classroom.reports.writer import ReportWriter
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

expose(
    QML_IMPORT_NAME, Standing, IdeaCell, GameTotal, WeekTotal, ChildResults, HelpNeed, ClassResults
)


@QmlElement
class ReportsModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, writer: ReportWriter) -> None:
        super().__init__()
        self._store, self._writer = store, writer
        self._report: ClassResults | None = None
        self._child: ChildResults | None = None
        self._rows = RecordList[ChildResults](self)

    @qml_property(notify=changed)
    def report(self) -> ClassResults | None:
        return self._report

    @qml_property(constant=True)
    def rows(self) -> RecordList[ChildResults]:
        """The report's rows, of which there may be a thousand."""
        return self._rows

    @qml_property(notify=changed)
    def child(self) -> ChildResults | None:
        return self._child

    @Slot(str)
    def showClass(self, group: str) -> None:
        self.clear()
        self._report = self._writer.of(group)
        self._rows.show(self._report.rows)
        self.changed.emit()

    @Slot(int)
    def showChild(self, row: int) -> None:
        self._child = self._rows.rows[row]
        self.changed.emit()

    @Slot()
    def clear(self) -> None:
        self._report = self._child = None
        self._rows.show([])
        self.changed.emit()

    @Slot(str, QUrl, result=int)
    def saveClass(self, group: str, file: QUrl) -> int:
        """Gives a `FileProblem`."""
        return _attempt(lambda: self._writer.write([group], Path(file.toLocalFile())))

    @Slot(str, QUrl, result=int)
    def saveChild(self, profile_id: str, file: QUrl) -> int:
        """Gives a `FileProblem`."""
        profile = self._store.roster[profile_id]
        return _attempt(lambda: self._writer.write_child(profile, Path(file.toLocalFile())))


def _attempt(work: Callable[[], object]) -> int:
    try:
        work()
    except FileProblemError as error:
        return number_of(error.problem)
    except MemoryError:
        return number_of(FileProblem.OUT_OF_MEMORY)
    return number_of(FileProblem.NONE)
