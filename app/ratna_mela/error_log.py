"""Unexpected errors, of Python and of QML, go to a small file in the data folder."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QQmlEngine, QQmlError

LIMIT_BYTES = 100_000


class ErrorLog(QObject):
    # Not for a mere complaint about a layout, after which a page still works.
    failed = Signal()

    def __init__(self, folder: Path, engine: QQmlEngine) -> None:
        super().__init__()
        self._path = folder / "errors.log"
        self._usual_hook, sys.excepthook = sys.excepthook, self._note_exception
        engine.warnings.connect(self._note_warnings)

    def close(self) -> None:
        sys.excepthook = self._usual_hook

    def _note_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        self._note("".join(traceback.format_exception(error)))
        self._usual_hook(kind, error, trace)
        self.failed.emit()

    @Slot("QList<QQmlError>")
    def _note_warnings(self, warnings: list[QQmlError]) -> None:
        text = "\n".join(warning.toString() for warning in warnings)
        self._note(text)
        if not any(harmless in text for harmless in ("Binding loop", "Qt Quick Layouts")):
            self.failed.emit()

    def _note(self, text: str) -> None:
        entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text.strip()}\n".encode(errors="replace")
        # A full disk must not turn one error into two.
        with suppress(OSError):
            earlier = self._path.read_bytes() if self._path.exists() else b""
            self._path.write_bytes((earlier + entry)[-LIMIT_BYTES:])
