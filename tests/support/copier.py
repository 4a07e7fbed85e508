"""Another program, which holds a text on the clipboard and as the selection."""

import subprocess
import sys
from contextlib import contextmanager

from PySide6.QtGui import QClipboard, QGuiApplication

from kit.testing.robot import wait_until
from support.process import environment


def modes():
    has_selection = QGuiApplication.clipboard().supportsSelection()
    return [QClipboard.Mode.Clipboard, *([QClipboard.Mode.Selection] if has_selection else [])]


def held():
    return {QGuiApplication.clipboard().text(mode) for mode in modes()}


def copy(text):
    for mode in modes():
        QGuiApplication.clipboard().setText(text, mode)


@contextmanager
def copied_elsewhere(text):
    command = [sys.executable, "-m", "support.copier", text]
    with subprocess.Popen(command, env=environment()) as program:
        try:
            # On Windows Qt changes the line ends.
            wait_until(lambda: [each.split() for each in held()] == [text.split()])
            wait_until(lambda: not QGuiApplication.clipboard().ownsClipboard())
            yield
        finally:
            program.kill()


if __name__ == "__main__":
    qt = QGuiApplication([])
    copy(sys.argv[1])
    qt.exec()
