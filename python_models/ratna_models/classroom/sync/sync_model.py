"""Syncing as QML sees it: finding the stick, what came, and when each computer was last seen."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files import FileProblem
from ratna_models.classroom.job_model import JobModel
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.sync import rescue, stick
from ratna_models.classroom.sync.news import Change, News, PassedOver
from ratna_models.classroom.sync.sync import Sync
from ratna_models.profiles.names import natural_order
from ratna_models.qt.properties import expose, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


class NewsItem(NamedTuple):
    computer: str
    change: Change
    amount: int


class ComputerRow(NamedTuple):
    name: str
    is_this: bool
    # By its own clock, as an ISO date, and in days before today. Below 0, one clock is wrong.
    day: str
    days_ago: int


expose(QML_IMPORT_NAME, FileProblem, Change, NewsItem, PassedOver, ComputerRow)


@QmlElement
class SyncModel(QObject):
    changed = Signal()
    synced = Signal()

    def __init__(self, store: AppStore, files: ProgressFiles, job: JobModel) -> None:
        super().__init__()
        self._store, self._files, self._job = store, files, job
        self._news = News()

    @qml_property(notify=changed)
    def computers(self) -> list[ComputerRow]:
        store = self._store
        return [
            ComputerRow(
                x.name, x.computer == store.computer_id, str(x.day), (store.today() - x.day).days
            )
            for x in sorted(store.sightings.latest, key=lambda each: natural_order(each.name))
        ]

    @qml_property(notify=changed)
    def news(self) -> list[NewsItem]:
        changes = self._news.changes
        return [
            NewsItem(computer, change, changes[computer][change])
            for computer in sorted(changes, key=natural_order)
            for change in Change
            if changes[computer][change]
        ]

    @qml_property(notify=changed)
    def passedOver(self) -> list[PassedOver]:
        return self._news.passed_over

    @qml_property(notify=changed)
    def notLeft(self) -> FileProblem:
        return self._news.not_left

    @qml_property(notify=changed)
    def rescueFolder(self) -> str:
        return self._news.rescue

    @qml_property(constant=True)
    def rescueDays(self) -> int:
        return rescue.KEPT_DAYS

    @qml_property(notify=changed)
    def place(self) -> str:
        return self._store.settings.stick_folder

    @Slot(result=QUrl)
    def findStick(self) -> QUrl:
        """Empty if there is none, or no telling which."""
        last_used = self._store.settings.stick_folder or self._store.policy.export_folder
        place = stick.find(stick.removable_drives(), last_used)
        return QUrl.fromLocalFile(place) if place else QUrl()

    @Slot(QUrl)
    def sync(self, place: QUrl) -> None:
        self._job.begin(Sync(self._store, self._files, Path(place.toLocalFile())).run(), self._show)

    def _show(self, news: News) -> None:
        self._news = news
        self.changed.emit()
        self.synced.emit()
