"""Connecting to the screen, with a plain message where Qt would abort."""

import os
import sys

from PySide6.QtCore import QLoggingCategory, Qt, QtMsgType
from PySide6.QtGui import QGuiApplication

from ratna_mela import __version__, console
from ratna_mela.command_line import PROGRAM
from ratna_models.qt import messages

# Qt would warn that PipeWire is missing, though it then uses PulseAudio, and of every font in turn
# for a name in a script that none of them has.
_QUIETER = "qt.multimedia.*.info=false\nqt.multimedia.symbolsresolver=false\nqt.text.font.db=false"


def connect() -> QGuiApplication:
    QGuiApplication.setApplicationName(PROGRAM)
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName(PROGRAM)
    QLoggingCategory.setFilterRules(_QUIETER)
    with messages.intercepted(_exit_if_fatal):
        qt = QGuiApplication([PROGRAM])
    # A blinking text cursor would keep a still screen drawing.
    qt.styleHints().setCursorFlashTime(0)
    # macOS would let Tab reach only text fields.
    qt.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return qt


def _exit_if_fatal(kind: QtMsgType, message: str) -> bool:
    if kind != QtMsgType.QtFatalMsg:
        return True
    asked = [
        f"{name}={os.environ[name]}"
        for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
        if os.environ.get(name)
    ]
    cause = (
        f"can't open the display ({', '.join(asked)}): it is not there, or a library is missing"
        if asked
        else "no display to open a window on; start it from a desktop"
    )
    if sys.platform != "linux":
        cause = " ".join(message.split())
    # On Windows Qt has already shown a box of its own.
    console.complain(cause, starting=sys.platform != "win32")
    # Qt aborts as soon as this handler returns.
    os._exit(1)
