"""Recognises the later presses of a double or triple tap."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QInputDevice, QPointerEvent

# A child is slower and less exact than the system's own limits allow.
_WITHIN_MS = 450
_WITHIN_PIXELS = 48


class _Press(NamedTuple):
    device: QInputDevice.DeviceType
    at_ms: int
    spot: QPointF

    def repeats(self, earlier: "_Press") -> bool:
        return (
            self.device == earlier.device
            and 0 <= self.at_ms - earlier.at_ms < _WITHIN_MS
            and (self.spot - earlier.spot).manhattanLength() < _WITHIN_PIXELS
        )


class DoubleTaps:
    """It goes by the events' own times, so a slow frame between two presses changes nothing."""

    def __init__(self) -> None:
        self._last: _Press | None = None
        self.repeated = False

    def note(self, event: QPointerEvent) -> None:
        press = _Press(event.deviceType(), event.timestamp(), event.point(0).scenePosition())
        self.repeated = self._last is not None and press.repeats(self._last)
        self._last = press

    def forget(self) -> None:
        self._last = None
