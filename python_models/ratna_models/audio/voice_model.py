"""Reads aloud, through a process of its own: Qt's speech engine blocks for seconds as it starts."""

import json
import unicodedata

from PySide6.QtCore import QObject, QProcess, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1

_PATIENCE_MS = 20_000


def speakable(text: str) -> str:
    """Without emoji and arrows, whose names a voice would read out."""
    kept = (c for c in text if unicodedata.category(c) != "So" and c not in "\ufe0f→↻")
    return " ".join("".join(kept).split())


@QmlElement
class VoiceModel(QObject):
    changed = Signal()
    voiceMissing = Signal()

    def __init__(self, store: AppStore, command: list[str], muted: bool) -> None:
        super().__init__()
        self._store, self._command, self._muted = store, command, muted
        self._words = ""
        self._told_missing = False
        self._serial = 0
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._listen)
        self._process.errorOccurred.connect(self._fail)
        self._process.finished.connect(self._fail)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._process.kill)

    @qml_property(notify=changed)
    def words(self) -> str:
        """What is being said."""
        return self._words

    @Slot(str, bool)
    def say(self, words: str, asked: bool) -> None:
        """Unless `asked` by a press, a missing voice is mentioned only once."""
        if self._muted or (self._told_missing and not asked):
            return
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._process.start(self._command[0], self._command[1:])
        self._patience.start()
        self._send(words)

    @Slot()
    def stop(self) -> None:
        if self._words:
            self._send("")

    def close(self) -> None:
        self.stop()
        self._process.closeWriteChannel()
        if not self._process.waitForFinished(500):
            self._process.kill()
            self._process.waitForFinished()

    def _send(self, words: str) -> None:
        self._serial += 1
        order = {
            "serial": self._serial,
            "text": speakable(words),
            "language": self._store.roster.current.preferences.language,
            "volume": self._store.policy.volume_cap / 100,
        }
        self._set_words(words)
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._fail()
        else:
            self._process.write(json.dumps(order).encode() + b"\n")

    @Slot()
    def _listen(self) -> None:
        self._patience.stop()
        while self._process.canReadLine():
            serial, _, news = bytes(self._process.readLine().data()).strip().partition(b" ")
            if serial == b"%d" % self._serial and news == b"done":
                self._told_missing = False
                self._set_words("")
            elif serial == b"%d" % self._serial and news == b"no-voice":
                self._fail()

    @Slot()
    def _fail(self) -> None:
        if self._words:
            self._set_words("")
            self._told_missing = True
            self.voiceMissing.emit()

    def _set_words(self, words: str) -> None:
        self._words = words
        self.changed.emit()
