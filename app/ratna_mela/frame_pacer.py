"""Without a GPU nothing makes Qt wait for the screen, so it would draw frames that nobody sees."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QWindow

# Qt's own timer for animations runs a little faster than 60 a second, and must not be held back.
_SLACK_MS = 2


class FramePacer(QObject):
    """Puts off a frame that comes too soon after the last."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._window, self._due = window, 0.0
        self._later = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._later.timeout.connect(window.requestUpdate)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        now = 1000 * monotonic()
        if now < self._due - _SLACK_MS:
            self._later.start(round(self._due - now))
            return True
        self._due = max(now, self._due) + 1000 / self._window.screen().refreshRate()
        return False
