"""Makes the mouse's right button a second left one."""

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QMouseEvent

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def send_as_left(window: QObject, event: QMouseEvent) -> bool:
    """False if the event should stand. Both buttons together make one press."""
    button, held = event.button(), event.buttons()
    # Windows makes a right click of a long touch, which has already counted.
    made_up = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
    if made_up or not (button | held) & _RIGHT:
        return False
    if button in (_LEFT, _RIGHT) and held & (_LEFT | _RIGHT) & ~button:
        return True
    left = QMouseEvent(
        event.type(),
        event.position(),
        event.scenePosition(),
        event.globalPosition(),
        _as_left(button),
        _as_left(held),
        event.modifiers(),
        event.pointingDevice(),
    )
    left.setTimestamp(event.timestamp())
    QCoreApplication.sendEvent(window, left)
    return True


def _as_left(buttons: Qt.MouseButton) -> Qt.MouseButton:
    return buttons & ~_RIGHT | _LEFT if buttons & _RIGHT else buttons
