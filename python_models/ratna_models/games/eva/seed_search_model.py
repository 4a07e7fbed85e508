"""Looks for an expedition between frames, so that the window never waits for it."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ratna_models.play.puzzle import Puzzle

_SLICE_SECONDS = 0.006


class SeedSearch(QObject):
    found = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._search: Iterator[Puzzle | None] = iter(())
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._go_on)

    @property
    def searching(self) -> bool:
        return self._timer.isActive()

    def begin(self, search: Iterator[Puzzle | None]) -> None:
        self._search = search
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()

    @Slot()
    def _go_on(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        for puzzle in self._search:
            if puzzle:
                self.cancel()
                self.found.emit(puzzle)
            if puzzle or time.monotonic() > deadline:
                return
