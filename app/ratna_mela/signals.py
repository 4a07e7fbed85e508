"""Ctrl+C, SIGTERM and a logout's SIGHUP end the event loop, so that the app closes as usual."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QSocketNotifier


@contextmanager
def quitting_on_signals() -> Iterator[None]:
    # Python runs its handlers only between bytecodes, and an idle Qt loop runs none.
    sender, receiver = socket.socketpair()
    with sender, receiver:
        sender.setblocking(False)
        notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: QCoreApplication.exit(0))
        signal.set_wakeup_fd(sender.fileno())
        for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            signal.signal(number, lambda *_: None)
        try:
            yield
        finally:
            signal.set_wakeup_fd(-1)
            notifier.setEnabled(False)
