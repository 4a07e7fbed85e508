"""Tells typing from playing."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodQueryEvent


def in_text_field() -> bool:
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    if focused := QGuiApplication.focusObject():
        QCoreApplication.sendEvent(focused, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))
