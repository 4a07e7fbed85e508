"""Keeps a kiosk's window on the screen, whatever a visitor does."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow

from ratna_models.shell.activity_model import ActivityModel
from ratna_models.shell.games_model import GamesModel

_RECOVERY_GAP_SECONDS = 10


class KioskGuard(QObject):
    def __init__(self, window: QWindow, activity: ActivityModel, games: GamesModel) -> None:
        super().__init__(window)
        self._window, self._activity, self._games = window, activity, games
        self._logging_out = False
        self._recovered_at = -float("inf")
        window.installEventFilter(self)
        window.windowStateChanged.connect(self._restore_soon)
        activity.changed.connect(self._follow_pointer)
        qt = QCoreApplication.instance()
        assert isinstance(qt, QGuiApplication)
        qt.commitDataRequest.connect(self._allow_logout)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        refused = event.type() == QEvent.Type.Close and not self._logging_out
        if refused:
            event.ignore()
        return refused

    @Slot()
    def recover(self) -> None:
        """After an error. A locked game is opened again, but not over and over."""
        if self._games.locked and time.monotonic() < self._recovered_at + _RECOVERY_GAP_SECONDS:
            return
        self._recovered_at = time.monotonic()
        self._games.close()
        self._games.open_due()

    @Slot()
    def _allow_logout(self) -> None:
        self._logging_out = True
        # The logout may be called off.
        QTimer.singleShot(30_000, self, self._guard_again)

    @Slot()
    def _guard_again(self) -> None:
        self._logging_out = False

    @Slot()
    def _restore_soon(self) -> None:
        # Not at once: the window manager is still in the middle of its change.
        QTimer.singleShot(100, self, self._restore)

    @Slot()
    def _restore(self) -> None:
        if (
            self._window.isVisible()
            and self._window.windowStates() != Qt.WindowState.WindowFullScreen
        ):
            self._window.showFullScreen()
            self._window.requestActivate()

    @Slot()
    def _follow_pointer(self) -> None:
        hidden = QGuiApplication.overrideCursor() is not None
        if self._activity.usingTouch and not hidden:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BlankCursor)
        elif hidden and not self._activity.usingTouch:
            QGuiApplication.restoreOverrideCursor()
