"""Backing up and merging as QML sees them."""

from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.merge_preview_model import MergePreviewModel
from ratna_models.classroom.backups.transfer import Preview, Transfer
from ratna_models.classroom.job_model import JobModel
from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class BackupsModel(QObject):
    changed = Signal()
    # A job that doesn't fail ends with one of these.
    saved = Signal(QUrl, arguments=["file"])
    opened = Signal()
    merged = Signal()
    undone = Signal(int, arguments=["playedSince"])

    def __init__(self, store: AppStore, transfer: Transfer, job: JobModel) -> None:
        super().__init__()
        self._store, self._transfer = store, transfer
        self._preview: Preview | None = None
        self._preview_model = MergePreviewModel(self)
        self._job = job
        job.busyChanged.connect(self.changed)

    @qml_property(constant=True)
    def limitMegabytes(self) -> int:
        return backup_file.LIMIT_MEGABYTES

    @qml_property(constant=True)
    def preview(self) -> MergePreviewModel:
        return self._preview_model

    @qml_property(notify=changed)
    def lastMerged(self) -> str:
        return self._transfer.last_merged

    @qml_property(notify=changed)
    def cutShort(self) -> str:
        return "" if self._job.busy else self._transfer.cut_short

    @Slot("QStringList", QUrl)
    def save(self, profile_ids: list[str], file: QUrl) -> None:
        wanted = set(profile_ids)
        chosen = [profile for profile in self._store.roster.players if profile.id in wanted]
        steps = self._transfer.export(chosen, Path(file.toLocalFile()))
        self._job.begin(steps, lambda _: self.saved.emit(file))

    @Slot(QUrl)
    def open(self, file: QUrl) -> None:
        self._job.begin(self._transfer.preview(Path(file.toLocalFile())), self._show)

    @Slot()
    def merge(self) -> None:
        if self._preview:
            steps = self._transfer.merge(self._preview, self._preview_model.apart_ids)
            self._job.begin(steps, lambda _: self.merged.emit())

    @Slot()
    def undo(self) -> None:
        self._job.begin(self._transfer.undo(), self.undone.emit)

    def _show(self, preview: Preview) -> None:
        self._preview = preview
        self._preview_model.show(preview.arrivals, self._store.today())
        self.opened.emit()
