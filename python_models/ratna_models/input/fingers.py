"""Lets one finger tap while another rests on the screen."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QEventPoint, QTouchEvent

_ENDS = {
    QEventPoint.State.Pressed: QEvent.Type.TouchBegin,
    QEventPoint.State.Released: QEvent.Type.TouchEnd,
}


def send_apart(window: QObject, event: QTouchEvent) -> bool:
    """Sends each finger that lands or lifts in an event of its own. False if there is no need.

    Qt offers a touch to whatever lies under any of its fingers. A dialog's veil under a resting
    thumb then takes all of it.
    """
    points = event.points()
    ends = [point for point in points if point.state() in _ENDS]
    if len(points) == 1 or not ends:
        return False
    if moved := [point for point in points if point.state() is QEventPoint.State.Updated]:
        _send(window, event, QEvent.Type.TouchUpdate, moved)
    for point in ends:
        _send(window, event, _ENDS[point.state()], [point])
    return True


def _send(
    window: QObject, whole: QTouchEvent, kind: QEvent.Type, points: list[QEventPoint]
) -> None:
    part = QTouchEvent(kind, whole.pointingDevice(), whole.modifiers(), points)
    part.setTimestamp(whole.timestamp())
    QCoreApplication.sendEvent(window, part)
