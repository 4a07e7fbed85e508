"""Backing up and merging as QML sees them: one job at a time, worked on between frames."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.merge_preview_model import MergePreviewModel
from ratna_models.classroom.backups.steps import Steps
from ratna_models.classroom.backups.transfer import Preview, Transfer
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.qt.properties import number_of, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

T = TypeVar("T")

_SLICE_SECONDS = 0.04


@QmlElement
class BackupsModel(QObject):
    busyChanged = Signal()
    progressed = Signal()
    # A job ends with one of these. The problem is a `FileProblem`.
    failed = Signal(int, arguments=["problem"])
    saved = Signal(QUrl, arguments=["file"])
    opened = Signal()
    merged = Signal()
    undone = Signal(int, arguments=["playedSince"])

    def __init__(self, store: AppStore, transfer: Transfer) -> None:
        super().__init__()
        self._store, self._transfer = store, transfer
        self._preview: Preview | None = None
        self._preview_model = MergePreviewModel(self)
        self._job: tuple[Steps[Any], Callable[[Any], None]] | None = None
        self._progress = 0.0
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)

    @qml_property(constant=True)
    def limitMegabytes(self) -> int:
        return backup_file.LIMIT_MEGABYTES

    @qml_property(constant=True)
    def preview(self) -> MergePreviewModel:
        return self._preview_model

    @qml_property(notify=busyChanged)
    def busy(self) -> bool:
        return self._job is not None

    @qml_property(notify=progressed)
    def progress(self) -> float:
        return self._progress

    @qml_property(notify=busyChanged)
    def lastMerged(self) -> str:
        return self._transfer.last_merged

    @qml_property(notify=busyChanged)
    def cutShort(self) -> str:
        return "" if self.busy else self._transfer.cut_short

    @Slot("QStringList", QUrl)
    def save(self, profile_ids: list[str], file: QUrl) -> None:
        wanted = set(profile_ids)
        chosen = [profile for profile in self._store.roster.players if profile.id in wanted]
        steps = self._transfer.export(chosen, Path(file.toLocalFile()))
        self._begin(steps, lambda _: self.saved.emit(file))

    @Slot(QUrl)
    def open(self, file: QUrl) -> None:
        self._begin(self._transfer.preview(Path(file.toLocalFile())), self._show)

    @Slot()
    def merge(self) -> None:
        if self._preview:
            steps = self._transfer.merge(self._preview, self._preview_model.apart_ids)
            self._begin(steps, lambda _: self.merged.emit())

    @Slot()
    def undo(self) -> None:
        self._begin(self._transfer.undo(), self.undone.emit)

    @Slot()
    def stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job[0].close()
            self._job = None
            self.busyChanged.emit()

    def _show(self, preview: Preview) -> None:
        self._preview = preview
        self._preview_model.show(preview.arrivals, self._store.today())
        self.opened.emit()

    def _begin(self, steps: Steps[T], then: Callable[[T], None]) -> None:
        if not self._job:
            self._job, self._progress = (steps, then), 0
            self._timer.start()
            self.progressed.emit()
            self.busyChanged.emit()

    @Slot()
    def _work(self) -> None:
        assert self._job
        (steps, then), deadline = self._job, time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < deadline:
                self._progress = next(steps)
            self.progressed.emit()
        except StopIteration as end:
            self.stop()
            then(end.value)
        except FileProblemError as error:
            self._fail(error.problem)
        except MemoryError:
            self._fail(FileProblem.OUT_OF_MEMORY)

    def _fail(self, problem: FileProblem) -> None:
        self.stop()
        self.failed.emit(number_of(problem))
