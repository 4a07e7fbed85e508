"""Plays one line's recording at a time. Importing it fails without the system's sound libraries."""

import itertools
import wave
from collections import deque
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTemporaryDir, QTimer, QUrl, Signal
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from ratna_models.audio import decoding, lines

# A breath between lines, which also lets the sound card play out its own buffer.
_PAUSE_MS = 260


class ClipPlayer(QObject):
    """Through QSoundEffect and a WAV file, so that all lines share one stream that stays open.

    With a QAudioSink for each line, closing one can leave Qt's event loop spinning for ever.
    """

    finished = Signal()

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_folder = data_folder
        self._scratch = QTemporaryDir()
        # Qt remembers a sound by its file's name.
        self._numbers = itertools.count()
        # An old one is kept until a newer one has loaded, since it holds the stream open.
        self._effects: deque[QSoundEffect] = deque()
        # By the clock, since a device that is unplugged in mid-line never says that it is done.
        self._end = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._end.timeout.connect(self.finished)

    def play(self, language: str, line_id: str, volume: float) -> bool:
        """Gives false if there is no device to play it on, or no room for its file."""
        self.stop()
        if QMediaDevices.defaultAudioOutput().isNull() or not self._scratch.isValid():
            return False
        samples = self._samples(language, line_id)
        path = self._scratch.filePath(f"{next(self._numbers)}.wav")
        try:
            with Path(path).open("wb") as raw, wave.open(raw, "wb") as file:
                file.setparams((1, 2, decoding.RATE, 0, "NONE", ""))
                file.writeframes(samples)
        except OSError:
            return False
        self._discard_old()
        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(path))
        effect.setVolume(volume)
        effect.play()
        self._effects.append(effect)
        self._end.start(1000 * len(samples) // (2 * decoding.RATE) + _PAUSE_MS)
        return True

    def stop(self) -> None:
        self._end.stop()
        for effect in self._effects:
            effect.stop()

    def close(self) -> None:
        self.stop()
        self._scratch.remove()

    def _discard_old(self) -> None:
        while any(each.isLoaded() for each in list(self._effects)[1:]):
            effect = self._effects.popleft()
            with suppress(OSError):
                Path(effect.source().toLocalFile()).unlink()
            effect.deleteLater()

    def _samples(self, language: str, line_id: str) -> bytes:
        for path in lines.own_recordings(self._data_folder, language):
            if lines.id_of(path) == line_id:
                # `--doctor` tells what is wrong with it. The child still hears the line.
                with suppress(decoding.UnplayableError):
                    return decoding.decode_file(path)
        return decoding.decode(lines.built_in(language, line_id))
