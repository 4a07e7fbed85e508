"""Shows the window at its remembered size, and remembers the next one."""

from dataclasses import replace

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QWindow

from ratna_mela.command_line import Options
from ratna_models.storage.app_store import LARGEST_SIDE, SMALLEST_SIDE, AppStore

_SETTLE_MS = 300


class WindowKeeper(QObject):
    def __init__(self, window: QWindow, store: AppStore, options: Options) -> None:
        super().__init__(window)
        self._window = window
        self._store = store
        remembered = QSize(store.settings.window_width, store.settings.window_height)
        fitting = remembered.boundedTo(window.screen().availableSize())
        window.setMinimumSize(QSize(SMALLEST_SIDE, SMALLEST_SIDE))
        window.resize(QSize(*options.size) if options.size else fitting)
        if options.kiosk:
            window.setFlag(Qt.WindowType.WindowStaysOnTopHint)
        if options.fullscreen or options.kiosk:
            window.showFullScreen()
        else:
            window.show()
        if not options.size:
            self._fit_frame()
            # An X11 window learns of its frame only once it is on the screen.
            QTimer.singleShot(_SETTLE_MS, self, self._fit_frame)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.remember)
        window.widthChanged.connect(self._resized)
        window.heightChanged.connect(self._resized)

    @Slot()
    def come_forward(self) -> None:
        window = self._window
        window.setWindowStates(window.windowStates() & ~Qt.WindowState.WindowMinimized)
        window.setVisible(True)
        window.raise_()
        window.requestActivate()

    @Slot()
    def remember(self) -> None:
        size = self._window.size().boundedTo(QSize(LARGEST_SIDE, LARGEST_SIDE))
        if self._window.windowStates() == Qt.WindowState.WindowNoState and not size.isEmpty():
            self._store.save_settings(
                replace(
                    self._store.settings, window_width=size.width(), window_height=size.height()
                )
            )

    @Slot()
    def _fit_frame(self) -> None:
        """The title bar and the borders need room on the screen too."""
        window = self._window
        room = window.screen().availableGeometry().marginsRemoved(window.frameMargins())
        area = window.geometry()
        if window.windowStates() == Qt.WindowState.WindowNoState and not room.contains(area):
            area.setSize(area.size().boundedTo(room.size()))
            area.moveLeft(max(room.left(), min(area.left(), room.right() + 1 - area.width())))
            area.moveTop(max(room.top(), min(area.top(), room.bottom() + 1 - area.height())))
            window.setGeometry(area)

    @Slot()
    def _resized(self) -> None:
        self._settle.start()
