"""A second copy on the same data folder asks the first to come forward, and leaves."""

import os
import zlib
from pathlib import Path

from PySide6.QtCore import Signal, Slot
from PySide6.QtNetwork import QLocalServer, QLocalSocket


def _address(folder: Path) -> str:
    return f"ratna-mela-{zlib.crc32(os.fsencode(folder.resolve())):08x}"


def wake_first_copy(folder: Path) -> bool:
    """Whether a running copy heard."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folder))
    return socket.waitForConnected(500)


class WakeListener(QLocalServer):
    """A local socket, not a network one. Nothing is ever read from it."""

    woken = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        # A killed copy leaves its socket behind.
        QLocalServer.removeServer(_address(folder))
        self.listen(_address(folder))
        self.newConnection.connect(self._answer)

    @Slot()
    def _answer(self) -> None:
        while self.hasPendingConnections():
            self.nextPendingConnection().deleteLater()
        self.woken.emit()
