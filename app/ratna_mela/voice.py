"""The process that speaks for `NameVoice`.

It reads one JSON order a line, and answers "SERIAL speaking", "SERIAL done" or "SERIAL no-voice".
An order with no text only stops the last, and makes the engine ready.
"""

import json
import os
import sys
import threading

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Signal, Slot
from PySide6.QtTextToSpeech import QTextToSpeech


def engines_in_order(offered: list[str]) -> list[str]:
    """Qt lists them in no set order. On Windows, only winrt has the Hindi voices."""
    return sorted(set(offered) - {"mock"}, key=lambda name: (name != "winrt", name))


class Voice(QObject):
    ordered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._serial = 0
        self._language = ""
        self._speech: QTextToSpeech | None = None
        self._engines: dict[str, QTextToSpeech] = {}
        self.ordered.connect(self._obey)

    def read_orders(self) -> None:
        for line in sys.stdin:
            self.ordered.emit(line)
        self.ordered.emit("")

    @Slot(str)
    def _obey(self, line: str) -> None:
        self._serial = 0
        if self._speech:
            self._speech.stop()
        if not line:
            QCoreApplication.exit(0)
            return
        order = json.loads(line)
        self._serial = order["serial"]
        if not (speech := self._speech_in(order["language"])):
            self._tell("no-voice")
        elif order["text"]:
            speech.setVolume(order["volume"])
            speech.say(order["text"])

    def _speech_in(self, language: str) -> QTextToSpeech | None:
        if self._speech and language == self._language:
            return self._speech
        wanted = QLocale(f"{language}_IN")
        for speech in map(self._engine, engines_in_order(QTextToSpeech.availableEngines())):
            offered = [e for e in speech.availableLocales() if e.language() == wanted.language()]
            if offered:
                usual = (wanted, QLocale(f"{language}_GB"), QLocale(language))
                speech.setLocale(next((each for each in usual if each in offered), offered[0]))
                speech.setRate(-0.15)
                self._speech, self._language = speech, language
                return speech
        return None

    def _engine(self, name: str) -> QTextToSpeech:
        if name not in self._engines:
            self._engines[name] = QTextToSpeech(name)
            self._engines[name].stateChanged.connect(self._report)
        return self._engines[name]

    @Slot(QTextToSpeech.State)
    def _report(self, state: QTextToSpeech.State) -> None:
        states = QTextToSpeech.State
        self._tell({states.Ready: "done", states.Error: "no-voice"}.get(state, "speaking"))

    def _tell(self, news: str) -> None:
        print(self._serial, news, flush=True)


def serve() -> int:
    # On macOS the engine answers through CoreFoundation's loop, which Qt runs only for windows.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    qt = QCoreApplication([])
    voice = Voice()
    threading.Thread(target=voice.read_orders, daemon=True).start()
    return qt.exec()
