"""Keeps a kiosk's window on the screen, whatever a visitor does."""

import sys
import time

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow

from ratna_models.shell.activity_model import ActivityModel
from ratna_models.shell.games_model import GamesModel

_RECOVERY_GAP_SECONDS = 10
_SETTLE_MS = 100


class KioskGuard(QObject):
    def __init__(self, window: QWindow, activity: ActivityModel, games: GamesModel) -> None:
        super().__init__(window)
        self._window, self._activity, self._games = window, activity, games
        self._logging_out = False
        self._recovered_at = -float("inf")
        self._was_seen = False
        # Not at once: the window manager is still in the middle of its change.
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._restore)
        window.installEventFilter(self)
        window.windowStateChanged.connect(self._restore_soon)
        activity.changed.connect(self._follow_pointer)
        qt = QCoreApplication.instance()
        assert isinstance(qt, QGuiApplication)
        # macOS sends this before any quit, so there Cmd+Q would pass for a logout.
        if sys.platform != "darwin":
            qt.commitDataRequest.connect(self._allow_logout)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        # X11's "show desktop" takes the window away without changing its state. Other systems
        # also send this event when a window is only covered, or the screen sleeps.
        if event.type() == QEvent.Type.Expose and QGuiApplication.platformName() == "xcb":
            self._follow_exposure()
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

    def _follow_exposure(self) -> None:
        if self._window.isExposed():
            self._was_seen = True
        else:
            self._restore_soon()

    @Slot()
    def _restore_soon(self) -> None:
        self._settle.start()

    @Slot()
    def _restore(self) -> None:
        window = self._window
        if not window.isVisible():
            return
        if window.windowStates() != Qt.WindowState.WindowFullScreen:
            self._show()
        elif self._was_seen and not window.isExposed():
            # One try for each disappearance, so a window manager that refuses starts no loop.
            self._was_seen = False
            # Openbox ignores a request to activate, but leaves the desktop for a new window.
            # Shown again at once, that window can lose its place above the others.
            window.hide()
            QTimer.singleShot(_SETTLE_MS, self, self._show)

    @Slot()
    def _show(self) -> None:
        self._window.showFullScreen()
        self._window.requestActivate()

    @Slot()
    def _follow_pointer(self) -> None:
        hidden = QGuiApplication.overrideCursor() is not None
        if self._activity.usingTouch and not hidden:
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BlankCursor)
        elif hidden and not self._activity.usingTouch:
            QGuiApplication.restoreOverrideCursor()
