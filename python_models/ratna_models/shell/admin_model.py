"""Everything behind the admin lock. QML gets it only while that is open."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups.backups_model import BackupsModel
from ratna_models.classroom.children_model import ChildrenModel
from ratna_models.classroom.class_model import ClassModel
from ratna_models.classroom.files_model import FilesModel
from ratna_models.classroom.job_model import JobModel
from ratna_models.classroom.lists.class_list_model import ClassListModel
from ratna_models.classroom.reports.reports_model import ReportsModel
from ratna_models.classroom.set_work_model import SetWorkModel
from ratna_models.classroom.sync.sync_model import SyncModel
from ratna_models.playing_time.time_limits_model import TimeLimitsModel
from ratna_models.qt.properties import qml_property
from ratna_models.shell.policy_model import PolicyModel

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


class Parts(NamedTuple):
    policy: PolicyModel
    files: FilesModel
    job: JobModel
    shown_class: ClassModel
    pupils: ChildrenModel
    class_list: ClassListModel
    work: SetWorkModel
    reports: ReportsModel
    backups: BackupsModel
    sync: SyncModel
    time_limits: TimeLimitsModel


@QmlElement
class AdminModel(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        for part in parts:
            part.setParent(self)

    @qml_property(constant=True)
    def policy(self) -> PolicyModel:
        return self._parts.policy

    @qml_property(constant=True)
    def files(self) -> FilesModel:
        return self._parts.files

    @qml_property(constant=True)
    def job(self) -> JobModel:
        return self._parts.job

    @qml_property(constant=True)
    def shownClass(self) -> ClassModel:
        return self._parts.shown_class

    @qml_property(constant=True)
    def pupils(self) -> ChildrenModel:
        return self._parts.pupils

    @qml_property(constant=True)
    def classList(self) -> ClassListModel:
        return self._parts.class_list

    @qml_property(constant=True)
    def work(self) -> SetWorkModel:
        return self._parts.work

    @qml_property(constant=True)
    def reports(self) -> ReportsModel:
        return self._parts.reports

    @qml_property(constant=True)
    def backups(self) -> BackupsModel:
        return self._parts.backups

    @qml_property(constant=True)
    def sync(self) -> SyncModel:
        return self._parts.sync

    @qml_property(constant=True)
    def timeLimits(self) -> TimeLimitsModel:
        return self._parts.time_limits

    @Slot()
    def leaveKiosk(self) -> None:
        # Not `quit`, which asks the window to close, and is refused.
        QCoreApplication.exit(0)
