"""Plays one line's recording at a time. Importing it fails without the system's sound libraries."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

from ratna_models.audio import decoding, lines

_BYTES_A_SECOND = 2 * decoding.RATE
# A breath between lines, which also lets the sound card play out its own buffer.
_PAUSE_MS = 220


class ClipPlayer(QObject):
    finished = Signal()

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_folder = data_folder
        self._format = QAudioFormat()
        self._format.setSampleRate(decoding.RATE)
        self._format.setChannelCount(1)
        self._format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink: QAudioSink | None = None
        # By the clock, since a device that is unplugged in mid-line never says that it is done.
        self._end = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._end.timeout.connect(self.finished)
        # The first look for a device is the slow one.
        QMediaDevices.defaultAudioOutput()

    def play(self, language: str, line_id: str, volume: float) -> bool:
        """Gives whether there is a device to play it on."""
        self.stop()
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            return False
        samples = self._samples(language, line_id)
        self._sink = QAudioSink(device, self._format, self)
        # All of it at once, so that a slow frame can't make it stutter.
        self._sink.setBufferSize(len(samples))
        self._sink.setVolume(volume)
        if not (stream := self._sink.start()):
            return False
        stream.write(samples)
        self._end.start(1000 * len(samples) // _BYTES_A_SECOND + _PAUSE_MS)
        return True

    def stop(self) -> None:
        self._end.stop()
        if self._sink:
            self._sink.reset()
            self._sink.deleteLater()
            self._sink = None

    def _samples(self, language: str, line_id: str) -> bytes:
        for path in lines.own_recordings(self._data_folder, language):
            if lines.id_of(path) == line_id:
                # `--doctor` tells what is wrong with it. The child still hears the line.
                with suppress(decoding.UnplayableError):
                    return decoding.decode_file(path)
        return decoding.decode(lines.built_in(language, line_id))
