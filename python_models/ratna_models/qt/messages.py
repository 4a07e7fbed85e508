"""Listening to Qt's log for a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler


@contextmanager
def intercepted(takes: Callable[[QtMsgType, str], bool]) -> Iterator[None]:
    """A message for which `takes` gives true goes no further."""

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if takes(kind, message):
            return
        if callable(previous):
            previous(kind, context, message)
        else:
            print(message, file=sys.stderr)

    previous = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


def everything(_kind: QtMsgType, _message: str) -> bool:
    return True
