"""A long job, such as a sync or a backup. There is one at a time, worked on between frames."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.steps import Steps
from ratna_models.qt.properties import number_of, qml_property

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

T = TypeVar("T")

_SLICE_SECONDS = 0.04


@QmlElement
class JobModel(QObject):
    busyChanged = Signal()
    progressed = Signal()
    # The problem is a `FileProblem`.
    failed = Signal(int, arguments=["problem"])

    def __init__(self) -> None:
        super().__init__()
        self._job: tuple[Steps[Any], Callable[[Any], None]] | None = None
        self._progress = 0.0
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)

    @qml_property(notify=busyChanged)
    def busy(self) -> bool:
        return self._job is not None

    @qml_property(notify=progressed)
    def progress(self) -> float:
        return self._progress

    @Slot()
    def stop(self) -> None:
        self._timer.stop()
        if self._job:
            self._job[0].close()
            self._job = None
            self.busyChanged.emit()

    def begin(self, steps: Steps[T], then: Callable[[T], None]) -> None:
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
                self._progress = max(self._progress, next(steps))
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
