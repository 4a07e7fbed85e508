"""Takes the fingers and the mouse off whatever they held when a dialog opened."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QMouseEvent, QPointerEvent, QTouchEvent


class StalePresses:
    """It waits for the next event, since a dialog often opens in the middle of delivering one."""

    def __init__(self) -> None:
        self._touches_stale = self._mouse_stale = False

    def mark(self) -> None:
        self._touches_stale = self._mouse_stale = True

    def cancel_before(self, window: QObject, event: QPointerEvent) -> None:
        if self._touches_stale and isinstance(event, QTouchEvent):
            self._touches_stale = False
            cancel = QTouchEvent(QEvent.Type.TouchCancel, event.pointingDevice())
            QCoreApplication.sendEvent(window, cancel)
        elif self._mouse_stale and isinstance(event, QMouseEvent):
            self._mouse_stale = False
            # PySide's stubs don't know that None lets go.
            event.setExclusiveGrabber(event.point(0), None)  # type: ignore[arg-type]
