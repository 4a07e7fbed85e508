"""Drops or replaces the events that a child didn't mean as Qt would take them."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPointerEvent, QTouchEvent

from ratna_models.input import fingers, key_places, right_button
from ratna_models.input.double_taps import DoubleTaps
from ratna_models.input.held_keys import HeldKeys
from ratna_models.input.stale_presses import StalePresses

_PRESSES = {QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin}


class InputFilter(QObject):
    doubleTapChanged = Signal()  # noqa: N815
    latinKeyPressed = Signal(str)  # noqa: N815

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.double_taps, self.stale_presses = DoubleTaps(), StalePresses()
        self._held_keys = HeldKeys()

    def takes(self, window: QObject, event: QEvent) -> bool:
        """Whether the window must not see it. What is sent in its place comes through here too."""
        if isinstance(event, QKeyEvent):
            taken = self._held_keys.drops(event) or self._send_in_latin(window, event)
        else:
            taken = isinstance(event, QPointerEvent) and self._takes_pointer(window, event)
        if taken:
            # Or Qt would go on to try a key as a shortcut, and a touch as a click.
            event.accept()
        return taken

    def _takes_pointer(self, window: QObject, event: QPointerEvent) -> bool:
        self.stale_presses.cancel_before(window, event)
        if isinstance(event, QTouchEvent) and fingers.send_apart(window, event):
            return True
        if isinstance(event, QMouseEvent) and right_button.send_as_left(window, event):
            return True
        if event.type() in _PRESSES:
            self.double_taps.note(event)
            self.doubleTapChanged.emit()
        return False

    def _send_in_latin(self, window: QObject, event: QKeyEvent) -> bool:
        latin = key_places.in_latin(event)
        if latin is None:
            return False
        QCoreApplication.sendEvent(window, latin)
        if latin.type() == QEvent.Type.KeyPress:
            self.latinKeyPressed.emit(QKeySequence(latin.keyCombination()).toString())
        return True
