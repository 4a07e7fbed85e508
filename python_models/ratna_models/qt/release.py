"""Deletes the object of an old record once QML has finished with it."""

import shiboken6
from PySide6.QtCore import QObject, QTimer

_WAITS, _WAIT_MS = 6, 20
_waits_left: dict[QObject, int] = {}


def release(record: QObject) -> None:
    """Qt deletes old delegates later too, one depth at each turn of the event loop.

    Until then they read the record. One long wait won't do, since a slow frame can use it all up.
    """
    # All share one timer, since Windows gives a process only a few that are this short.
    if not _waits_left:
        QTimer.singleShot(_WAIT_MS, _count_down)
    _waits_left[record] = _WAITS


def _count_down() -> None:
    for record, waits in list(_waits_left.items()):
        if waits:
            _waits_left[record] = waits - 1
            continue
        del _waits_left[record]
        # Its model may have gone first, and taken it along.
        if shiboken6.isValid(record):
            record.deleteLater()
    if _waits_left:
        QTimer.singleShot(_WAIT_MS, _count_down)
