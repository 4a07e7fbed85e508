"""Connecting to the screen, with a plain message where Qt would abort."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from ratna_mela import __version__
from ratna_mela.command_line import PROGRAM


def connect() -> QGuiApplication:
    QGuiApplication.setApplicationName(PROGRAM)
    QGuiApplication.setApplicationVersion(__version__)
    previous = qInstallMessageHandler(_exit_if_fatal)
    application = QGuiApplication([PROGRAM])
    qInstallMessageHandler(previous)
    return application


def _exit_if_fatal(kind: QtMsgType, _context: QMessageLogContext, _message: str) -> None:
    if kind != QtMsgType.QtFatalMsg:
        return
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
    print(f"{PROGRAM}: {cause}", file=sys.stderr, flush=True)
    # Qt aborts as soon as this handler returns.
    os._exit(1)
