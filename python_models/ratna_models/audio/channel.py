"""The streams to the sound card. Importing it fails without the system's sound libraries.

They are opened together and never again, and QSoundEffect is not used: docs/sound.md says why.
"""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QIODevice, QObject, QTimer, Slot
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices, QtAudio

from ratna_models.audio.lines import VOICE_RATE
from ratna_models.qt import messages

# That of tools/sounds/.
_SOUND_RATE = 22_050
# Long enough that a slow frame, or a page that is loading, can't make it stutter.
_BUFFER_MICROSECONDS = 900_000
_FEED_MS = 60
# Then it is suspended, so that the sound card can sleep.
_IDLE_FEEDS = 40


class Channel(QObject):
    """It takes 16-bit samples, in mono."""

    def __init__(self, rate: int, parent: QObject) -> None:
        super().__init__(parent)
        self._format = QAudioFormat()
        self._format.setSampleRate(rate)
        self._format.setChannelCount(1)
        self._format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink: QAudioSink | None = None
        self._stream: QIODevice | None = None
        self._waiting = self._loop = memoryview(b"")
        self._volume = 0.0
        # What was stopped can't be taken out of the buffer, so it runs out in silence.
        self._draining = False
        self._idle_feeds = 0
        self._feeder = QTimer(self, interval=_FEED_MS)
        self._feeder.timeout.connect(self._feed)

    @property
    def backlog(self) -> int:
        """In bytes. It is free at 0."""
        sink = self._sink if self._stream else None
        buffered = sink.bufferSize() - sink.bytesFree() if sink else 0
        return max(0, buffered) + len(self._waiting)

    def open(self) -> None:
        """On the default device, if there is one."""
        if self._sink:
            self._sink.reset()
            self._sink.deleteLater()
        self._sink = self._stream = None
        if not (device := QMediaDevices.defaultAudioOutput()).isNull():
            self._sink = QAudioSink(device, self._format, self)
            self._sink.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
            self._stream = self._sink.start()
            self._feeder.start()

    def play(self, samples: bytes, volume: float, *, loop: bool = False) -> bool:
        """In place of whatever it is playing. Gives whether there is a device to play on."""
        self.stop()
        self._volume, self._idle_feeds = volume, 0
        self._loop = memoryview(samples if loop else b"")
        self._waiting = memoryview(samples)
        self._feeder.start()
        self._feed()
        return self._stream is not None

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._sink and not self._draining:
            self._sink.setVolume(volume)

    def stop(self) -> None:
        self._waiting = self._loop = memoryview(b"")
        if self._sink and self.backlog:
            self._draining = True
            self._sink.setVolume(0)

    @Slot()
    def _feed(self) -> None:
        sink = self._sink
        # A stream is deleted when its device goes.
        if not (sink and self._stream) or sink.state() == QtAudio.State.StoppedState:
            self._stream, self._waiting = None, memoryview(b"")
            self._feeder.stop()
            return
        self._idle_feeds = 0 if self.backlog else self._idle_feeds + 1
        if self._idle_feeds > _IDLE_FEEDS:
            self._feeder.stop()
            sink.suspend()
            return
        self._draining &= self.backlog > len(self._waiting)
        if self._waiting and not self._draining:
            sink.setVolume(self._volume)
            sink.resume()
            written = self._stream.write(bytes(self._waiting[: sink.bytesFree()]))
            self._waiting = self._waiting[max(0, written) :] or self._loop


class Channels(QObject):
    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.voice = [Channel(VOICE_RATE, self) for _ in range(2)]
        self.effects = [Channel(_SOUND_RATE, self) for _ in range(3)]
        self.music = Channel(_SOUND_RATE, self)
        self._device = b""
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._follow_device()

    @Slot()
    def _follow_device(self) -> None:
        """Headphones came or went: everything moves to the new default device."""
        device = bytes(QMediaDevices.defaultAudioOutput().id().data())
        if device != self._device:
            self._device = device
            for channel in (*self.voice, *self.effects, self.music):
                channel.open()


@cache
def channels() -> Channels:
    if sys.platform == "linux":
        _do_without_ffmpeg()
    return Channels()


def _do_without_ffmpeg() -> None:
    """Qt looks for it once, when first asked for a device. A stream of samples doesn't need it."""
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    with messages.intercepted(lambda _, message: message.startswith("No QtMultimedia backends")):
        QMediaDevices.defaultAudioOutput()
    QCoreApplication.setLibraryPaths(plugin_folders)


def freest(among: list[Channel]) -> Channel:
    return min(among, key=lambda channel: channel.backlog)
