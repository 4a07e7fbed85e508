"""Plays one line's recording at a time. Importing it fails without the system's sound libraries."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ratna_models.audio import decoding, lines
from ratna_models.audio.channel import channels, freest

# A breath between lines, which also lets the sound card play out its own buffer.
_PAUSE_MS = 260


class ClipPlayer(QObject):
    finished = Signal()

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_folder = data_folder
        self._channels = channels().voice
        # By the clock, since a device that is unplugged in mid-line never says that it is done.
        self._end = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._end.timeout.connect(self.finished)

    def play(self, language: str, line_id: str, volume: float) -> bool:
        """Gives whether there is a device to play it on."""
        self.stop()
        samples = self._samples(language, line_id)
        channel = freest(self._channels)
        if playing := channel.play(samples, volume):
            self._end.start(1000 * channel.backlog // (2 * lines.VOICE_RATE) + _PAUSE_MS)
        return playing

    def stop(self) -> None:
        self._end.stop()
        for channel in self._channels:
            channel.stop()

    def _samples(self, language: str, line_id: str) -> bytes:
        for path in lines.own_recordings(self._data_folder, language):
            if lines.id_of(path) == line_id:
                # `--doctor` tells what is wrong with it. The child still hears the line.
                with suppress(decoding.UnplayableError):
                    return decoding.decode_file(path)
        return decoding.decode(lines.built_in(language, line_id))
