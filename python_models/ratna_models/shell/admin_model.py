"""Everything behind the admin lock. QML gets it only while that is open."""

from PySide6.QtCore import QCoreApplication, QObject, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups.backups_model import BackupsModel
from ratna_models.classroom.class_list_model import ClassListModel
from ratna_models.classroom.classroom_model import ClassroomModel
from ratna_models.classroom.reports.reports_model import ReportsModel
from ratna_models.qt.properties import qml_property
from ratna_models.shell.policy_model import PolicyModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class AdminModel(QObject):
    def __init__(
        self,
        store: AppStore,
        policy: PolicyModel,
        classroom: ClassroomModel,
        class_list: ClassListModel,
        reports: ReportsModel,
        backups: BackupsModel,
    ) -> None:
        super().__init__()
        self._store = store
        self._policy, self._classroom, self._class_list = policy, classroom, class_list
        self._reports, self._backups = reports, backups
        for part in (policy, classroom, class_list, reports, backups):
            part.setParent(self)

    @qml_property(constant=True)
    def policy(self) -> PolicyModel:
        return self._policy

    @qml_property(constant=True)
    def classroom(self) -> ClassroomModel:
        return self._classroom

    @qml_property(constant=True)
    def classList(self) -> ClassListModel:
        return self._class_list

    @qml_property(constant=True)
    def reports(self) -> ReportsModel:
        return self._reports

    @qml_property(constant=True)
    def backups(self) -> BackupsModel:
        return self._backups

    @Slot(str)
    def resetPlayer(self, profile_id: str) -> None:
        self._store.reset(profile_id)

    @Slot(str)
    def deletePlayer(self, profile_id: str) -> None:
        self._store.delete(profile_id)

    @Slot()
    def leaveKiosk(self) -> None:
        # Not `quit`, which asks the window to close, and is refused.
        QCoreApplication.exit(0)
