"""The report on the screen, and saving it as a file."""

from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files_model import attempt
from ratna_models.classroom.job_model import JobModel
from ratna_models.classroom.reports import records
from ratna_models.classroom.reports.figures import Standing
from ratna_models.classroom.reports.records import ChildResults, ClassResults, Report, TurnRow
from ratna_models.classroom.reports.writer import ReportWriter
from ratna_models.classroom.steps import Steps
from ratna_models.play.ledger import believable
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, Standing, records.Pupil, records.TopicCell, records.Trail, TurnRow)
expose(QML_IMPORT_NAME, records.GameTotal, records.WeekTotal, ChildResults)
expose(QML_IMPORT_NAME, records.HelpNeed, records.TopicBar, records.StrandChart, ClassResults)


@QmlElement
class ReportsModel(QObject):
    changed = Signal()
    childChanged = Signal()

    def __init__(self, store: AppStore, writer: ReportWriter) -> None:
        super().__init__()
        self._store, self._writer = store, writer
        self._report: ClassResults | None = None
        self._child: ChildResults | None = None
        self._turns: list[TurnRow] = []
        self._rows = RecordList[ChildResults](self)
        self._job = JobModel()
        self._job.setParent(self)

    @qml_property(constant=True)
    def job(self) -> JobModel:
        """The last report stays until this has worked out the next."""
        return self._job

    @qml_property(notify=changed)
    def report(self) -> ClassResults | None:
        return self._report

    @qml_property(notify=changed)
    def clockIsWrong(self) -> bool:
        return not believable(self._store.today())

    @qml_property(constant=True)
    def rows(self) -> RecordList[ChildResults]:
        """One for each child after `showEveryone`. There may be a thousand."""
        return self._rows

    @qml_property(notify=childChanged)
    def child(self) -> ChildResults | None:
        return self._child

    @qml_property(notify=childChanged)
    def turns(self) -> list[TurnRow]:
        return self._turns

    @Slot(str, int)
    def showClass(self, group: str, weeks_back: int) -> None:
        self._prepare(self._writer.preparing(group, weeks_back, with_rows=False))

    @Slot(str)
    def showEveryone(self, group: str) -> None:
        self._prepare(self._writer.preparing(group, 0, everyone=True))

    @Slot(str, result=bool)
    def showChild(self, profile_id: str) -> bool:
        """False if they are no longer here."""
        found = [each for each in self._store.roster.players if profile_id in each.ids]
        self._child, self._turns = self._writer.of_child(found[0]) if found else (None, [])
        self.childChanged.emit()
        return bool(found)

    @Slot(str, int, QUrl, result=int)
    def saveClass(self, group: str, weeks_back: int, file: QUrl) -> int:
        """Gives a `FileProblem`, as the next does."""
        return attempt(lambda: self._writer.write([group], Path(file.toLocalFile()), weeks_back))

    @Slot("QStringList", QUrl, result=int)
    def saveSheets(self, profile_ids: list[str], file: QUrl) -> int:
        children = [self._store.roster[each] for each in profile_ids]
        return attempt(lambda: self._writer.write_children(children, Path(file.toLocalFile())))

    def _prepare(self, report: Steps[Report]) -> None:
        self._job.stop()
        self._job.begin(report, self._show)

    def _show(self, report: Report) -> None:
        self._report = report.summary
        self._rows.show(report.rows)
        self.changed.emit()
