"""Whether anyone is at the window, and what they are playing with."""

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer, Signal, Slot
from PySide6.QtGui import QInputDevice, QInputEvent, QPointerEvent
from PySide6.QtQml import QmlElement

from ratna_models.input.input_filter import InputFilter
from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

REST_AFTER_MS = 20_000
_PRESSES = {QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin}
_MOVES = {QEvent.Type.MouseMove, QEvent.Type.TouchUpdate, QEvent.Type.Wheel}
_RELEASES = {QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease, QEvent.Type.TouchEnd}
_FOCUS_CHANGES = {QEvent.Type.FocusIn, QEvent.Type.FocusOut}
_TOUCHES = {QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd}


def _is_trackpad(event: QInputEvent) -> bool:
    """On macOS a finger that only moves the pointer is also sent as a touch, and would tap."""
    return event.deviceType() == QInputDevice.DeviceType.TouchPad


@QmlElement
class ActivityModel(QObject):
    """An event filter for the window: QML has no way to see every key and touch."""

    changed = Signal()
    awayChanged = Signal()
    doubleTapChanged = Signal()
    inputSeen = Signal()
    # A key, button or finger came up.
    released = Signal()
    # A `Shortcut` hears only the keys that come from the system, and so not these.
    latinKeyPressed = Signal(str, arguments=["sequence"])

    def __init__(self) -> None:
        super().__init__()
        self._using_keyboard = self._using_touch = self._away = False
        self._last_press = QPointF()
        self.input_filter = InputFilter(self)
        self.input_filter.doubleTapChanged.connect(self.doubleTapChanged)
        self.input_filter.latinKeyPressed.connect(self.latinKeyPressed)
        self.rest_timer = QTimer(self, singleShot=True, interval=REST_AFTER_MS)
        self.rest_timer.timeout.connect(self.changed)
        self.rest_timer.start()

    @qml_property(notify=changed)
    def resting(self) -> bool:
        return not self.rest_timer.isActive()

    @qml_property(notify=changed)
    def usingKeyboard(self) -> bool:
        return self._using_keyboard

    @qml_property(notify=changed)
    def usingTouch(self) -> bool:
        return self._using_touch

    @qml_property(notify=awayChanged)
    def away(self) -> bool:
        """From losing the keyboard to another window, until it comes back or anything is pressed.

        A window that was never active is not away: with no window manager it may never be.
        """
        return self._away

    @qml_property(notify=doubleTapChanged)
    def doubleTap(self) -> bool:
        """Whether the latest press came just after another, and in the same place."""
        return self.input_filter.double_taps.repeated

    @Slot(result=QPointF)
    def lastPress(self) -> QPointF:
        return self._last_press

    @Slot(QObject)
    def watch(self, window: QObject) -> None:
        """Again whenever a dialog opens: Qt's overlay then filters first, and keeps every touch."""
        window.installEventFilter(self)

    @Slot()
    def cancelPresses(self) -> None:
        """Whatever is down now does nothing more."""
        self.input_filter.stale_presses.mark()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _TOUCHES and isinstance(event, QInputEvent) and _is_trackpad(event):
            return True
        if kind in _PRESSES or kind in _FOCUS_CHANGES:
            self._set_away(kind == QEvent.Type.FocusOut)
        if kind in _RELEASES:
            self.released.emit()
        elif (kind in _PRESSES or kind in _MOVES) and isinstance(event, QInputEvent):
            before = (self.resting, self._using_keyboard, self._using_touch)
            self.rest_timer.start()
            if kind in _PRESSES:
                self._using_keyboard = kind == QEvent.Type.KeyPress
            if kind in _PRESSES and isinstance(event, QPointerEvent):
                self._last_press = event.point(0).scenePosition()
            if kind != QEvent.Type.KeyPress:
                self._using_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if before != (False, self._using_keyboard, self._using_touch):
                self.changed.emit()
            self.inputSeen.emit()
        return self.input_filter.takes(watched, event)

    def _set_away(self, away: bool) -> None:
        if away != self._away:
            self._away = away
            self.awayChanged.emit()
