"""Says a name with the system's voice, in a process of its own: Qt's engine is slow to start."""

import json

from PySide6.QtCore import QObject, QProcess, QTimer, Signal, Slot

# A name that comes later than this would no longer belong to its sentence.
_PATIENCE_MS = 2500
_LONGEST_MS = 6000
_IDLE_MS = 60_000


class NameVoice(QObject):
    finished = Signal()

    def __init__(self, command: list[str], parent: QObject) -> None:
        super().__init__(parent)
        self._command = command
        self._serial = 0
        self._language = ""
        # Those for which this computer has no voice. Names are then left out.
        self._lacking: set[str] = set()
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._listen)
        self._waiting = QTimer(self, singleShot=True)
        self._waiting.timeout.connect(self._give_up)
        # The process takes as much memory as a game, so it doesn't stay.
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._dismiss)

    def prepare(self, language: str) -> bool:
        """Starts the engine ahead of need. Gives false if it is known to lack the language."""
        if language in self._lacking:
            return False
        self._language = language
        self._idle.start()
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._process.start(self._command[0], self._command[1:])
            self._send("")
        return True

    def say(self, name: str, language: str, volume: float) -> bool:
        if not self.prepare(language):
            return False
        self._waiting.start(_PATIENCE_MS)
        self._send(name, volume)
        return True

    def stop(self) -> None:
        if self._waiting.isActive():
            self._waiting.stop()
            self._send("")

    def close(self) -> None:
        self._waiting.stop()
        self._process.kill()
        self._process.waitForFinished()

    def _send(self, name: str, volume: float = 0) -> None:
        self._serial += 1
        order = {"serial": self._serial, "text": name, "language": self._language, "volume": volume}
        if self._process.isWritable():
            self._process.write(json.dumps(order).encode() + b"\n")

    @Slot()
    def _listen(self) -> None:
        while self._process.canReadLine():
            serial, _, news = bytes(self._process.readLine().data()).strip().partition(b" ")
            if news == b"no-voice":
                self._lacking.add(self._language)
            if serial != b"%d" % self._serial or not self._waiting.isActive():
                continue
            if news == b"speaking":
                self._waiting.start(_LONGEST_MS)
            else:
                self._waiting.stop()
                self.finished.emit()

    @Slot()
    def _dismiss(self) -> None:
        self._process.closeWriteChannel()

    @Slot()
    def _give_up(self) -> None:
        self._send("")
        self.finished.emit()
