"""Plays the effects and the music. Importing it fails without the system's sound libraries."""

import io
import wave

from PySide6.QtCore import QResource

from ratna_models.audio.channel import channels, freest


def _gain(percent: int) -> float:
    """Squared, so that the slider's steps sound about equal."""
    return (percent / 100) ** 2


def _samples(name: str) -> bytes:
    content = QResource(f":/sounds/{name}.wav").uncompressedData().data()
    with wave.open(io.BytesIO(content)) as file:
        return bytes(file.readframes(file.getnframes()))


class Speaker:
    def __init__(self) -> None:
        self._channels = channels()
        self._effects_volume = 0
        self._tune = ""

    def set_effects_volume(self, percent: int) -> None:
        self._effects_volume = percent
        if not percent:
            for channel in self._channels.effects:
                channel.stop()

    def play(self, name: str) -> None:
        channel = freest(self._channels.effects)
        # One more would only come late.
        if self._effects_volume and not channel.backlog:
            channel.play(_samples(f"effects/{name}"), _gain(self._effects_volume))

    def loop(self, name: str, percent: int) -> None:
        tune, music = name if percent else "", self._channels.music
        if not tune:
            music.stop()
        elif tune != self._tune:
            music.play(_samples(f"music/{tune}"), _gain(percent), loop=True)
        music.set_volume(_gain(percent))
        self._tune = tune
